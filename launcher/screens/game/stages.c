#include "screens/game/stages.h"

#include "base/files.h"
#include "base/language.h"
#include "base/paths.h"
#include "screens/game/bar.h"

enum {
    LEAD_IN_SECONDS = 30,
    PICTURE_SCALE = 2
};

ParlorStage *parlor_stage_on(ParlorDisplay *display, const ParlorMatch *match, int seat,
                             ParlorSeats people)
{
    return parlor_stage_create(
        &(ParlorStageDesc){match, seat, people, parlor_display_services(display)});
}

ParlorStage *parlor_stage_at(ParlorDisplay *display, const ParlorMatch *match, int seat)
{
    ParlorStage *stage = parlor_stage_on(display, match, seat, parlor_seat_bit(seat));
    parlor_stage_push(
        stage, parlor_batch_create(match, seat, parlor_play_history(match->play, seat).count));
    parlor_stage_pass_time(stage, 0);
    return stage;
}

ParlorGameChoice parlor_draw_result(ParlorDisplay *display, const ParlorStage *stage)
{
    const ParlorMatch *match = parlor_stage_match(stage);
    if (parlor_stage_flags(stage) & PARLOR_SCENE_SHOWS_RESULT)
        return parlor_result_bar(display, match->record, display->area);
    ParlorBreakdown breakdown = parlor_stage_breakdown(stage);
    return parlor_result_dialog(display, match->play->game, match->record, &breakdown);
}

void parlor_save_picture(ParlorDisplay *display, ParlorStage *stage, ParlorVec2 size)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *folder = parlor_pictures_folder(),
                    *time = g_date_time_format(now, "%Y-%m-%d-%H%M%S");
    g_autofree char *stem =
        g_strconcat(parlor_stage_match(stage)->play->game->plugin.id, "-", time, NULL);
    g_autofree char *path = parlor_unused_path(folder, stem, ".png");
    parlor_stage_draw_picture(stage,
                              parlor_canvas_begin(display->canvas, (int)(size.x * PICTURE_SCALE),
                                                  (int)(size.y * PICTURE_SCALE), PICTURE_SCALE));
    ParlorError error;
    bool saved = parlor_make_folder(folder, &error) &&
                 parlor_canvas_render_to_png(display->canvas, path, &error);
    g_autofree char *notice =
        g_strdup_printf(saved ? _("The picture is saved as %s") : _("The picture is not saved: %s"),
                        saved ? path : error.text);
    parlor_toolkit_notify(display->toolkit, notice);
}

double parlor_show_stage(ParlorDisplay *display, ParlorStage *stage)
{
    bool realtime = parlor_game_is_realtime(parlor_stage_match(stage)->play->game);
    ParlorGameBar bar = {parlor_stage_flags(stage) & PARLOR_SCENE_MENU_ON_TOP, realtime, !realtime,
                         true};
    parlor_display_begin(display, NULL);
    parlor_stage_draw(stage, (ParlorStageCue){display->area, parlor_game_bar_rect(display, &bar),
                                              parlor_result_bar_rect(display->area), true});
    if (!parlor_stage_is_finished(stage))
        parlor_game_bar_draw(display, &bar);
    else if (parlor_stage_flags(stage) & PARLOR_SCENE_SHOWS_RESULT)
        parlor_draw_result(display, stage);
    return parlor_display_show(display);
}

void parlor_play_on_stage(ParlorStage *stage, ParlorPlayback *playback, int until_tick)
{
    const ParlorPlay *play = playback->play;
    while (playback->tick < until_tick && parlor_playback_step(playback))
        parlor_stage_tick(stage, play->state, (const ParlorEvent *)(void *)play->events->data,
                          (int)play->events->len);
}

void parlor_seek_on_stage(ParlorStage *stage, ParlorPlayback *playback, int tick)
{
    const ParlorPlay *play = playback->play;
    parlor_playback_seek(playback, tick - LEAD_IN_SECONDS * play->game->realtime.tick_rate);
    parlor_stage_jump(stage, play->state);
    parlor_play_on_stage(stage, playback, tick);
    parlor_stage_advance(stage, 0, 1);
}
