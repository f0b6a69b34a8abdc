#include "screens/stages.h"

#include "screens/game_dialogs.h"

enum {
    LEAD_IN_SECONDS = 30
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

double parlor_show_stage(ParlorDisplay *display, ParlorStage *stage)
{
    parlor_display_begin(display, NULL);
    parlor_stage_draw(stage, display->area, parlor_menu_button_rect(display, false), true);
    parlor_menu_button(display, NULL, parlor_game_is_realtime(parlor_stage_bindings(stage)->game));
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
