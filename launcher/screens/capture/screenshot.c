/* parlor screenshot */
#include "plugin/options.h"
#include "screens/capture/soundtrack.h"
#include "screens/game/stages.h"
#include "screens/graphics.h"
#include "screens/shelf/shelf.h"
#include "table/series.h"

/* A picture settles within a few frames: first the focus, then the smoothing. */
enum {
    SETTLING_FRAMES = 3,
    USUAL_EFFORT = 1000,
    MOVING_SECONDS = 4
};

static void draw_launcher(ParlorDisplay *display, const ParlorContext *context)
{
    ParlorArchive archive = parlor_archive_open(NULL, (ParlorWaker){0});
    ParlorShelf *shelf = parlor_shelf_create(display, context, &archive);
    parlor_shelf_refresh(shelf, NULL);
    parlor_shelf_wait(shelf);
    for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
        parlor_display_begin(display, NULL);
        parlor_shelf_draw(shelf, &(ParlorOpening){0});
        parlor_display_show(display);
    }
    parlor_shelf_destroy(shelf);
    parlor_archive_close(&archive);
}

static ParlorMatch *deal(const ParlorContext *context, ParlorError *error)
{
    g_auto(ParlorSetup) setup = {0};
    const ParlorGame *game = parlor_chosen_game(context, &setup, error);
    if (!game ||
        !parlor_setup_seats(game, &setup,
                            parlor_flag_number(&context->arguments, PARLOR_FLAG_SEATS, setup.seats),
                            error) ||
        !parlor_setup_check(game, &setup, error))
        return NULL;
    ParlorSeed seed = parlor_chosen_seed(context);
    return parlor_unshuffled_match(game, &setup, &seed);
}

static bool make_moves(ParlorLineup *lineup, int moves, ParlorError *error)
{
    for (int move = 0; move < moves && !lineup->match->record->finished; move++)
        if (!parlor_lineup_move(lineup, error))
            return false;
    return true;
}

static bool draw_game(ParlorDisplay *display, const ParlorContext *context, ParlorMatch *match,
                      ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    int moves = parlor_flag_number(arguments, PARLOR_FLAG_MOVES, 0);
    bool animated = parlor_flag_given(arguments, PARLOR_FLAG_AT);
    ParlorBotLimits limits = parlor_chosen_limits(context, 1);
    limits.effort = limits.effort || limits.move_ms ? limits.effort : USUAL_EFFORT;
    ParlorLineup lineup = parlor_lineup_create(match, limits);
    bool played = make_moves(&lineup, moves - animated, error);
    ParlorStage *stage = parlor_stage_at(display, match, 0);
    if (played && animated) {
        int shown = moves > 0 ? parlor_play_history(match->play, 0).count : 0;
        played = make_moves(&lineup, moves > 0, error);
        parlor_stage_push(stage, parlor_batch_create(match, 0, shown));
        parlor_stage_pass_time(stage, parlor_flag_number(arguments, PARLOR_FLAG_AT, 0) / 1000.0);
    }
    for (int frame = 0; played && frame < SETTLING_FRAMES; frame++)
        parlor_show_stage(display, stage);
    parlor_stage_destroy(stage);
    parlor_lineup_clear(&lineup);
    return played;
}

/* The scene is shown every tick, but moves its camera and effects only in the last seconds. */
static bool draw_realtime_game(ParlorDisplay *display, const ParlorContext *context,
                               ParlorMatch *match, ParlorError *error)
{
    int ticks = parlor_flag_number(&context->arguments, PARLOR_FLAG_MOVES, 0),
        rate = match->play->game->realtime.tick_rate;
    const char *sound_path = parlor_flag_text(&context->arguments, PARLOR_FLAG_SOUND);
    if (sound_path && ticks / rate >= PARLOR_LONGEST_SOUNDTRACK)
        return parlor_fail_usage(error, "--sound records less than %d seconds, which is %d ticks",
                                 PARLOR_LONGEST_SOUNDTRACK, PARLOR_LONGEST_SOUNDTRACK * rate);
    ParlorLineup lineup = parlor_lineup_create(match, parlor_chosen_limits(context, 1));
    ParlorStage *stage = parlor_stage_at(display, match, 0);
    g_autoptr(GArray) soundtrack = parlor_soundtrack_create();
    const GArray *events = match->play->events;
    bool done = true;
    for (int tick = 1; done && tick <= ticks && !match->record->finished; tick++) {
        guint shown = events->len;
        done = parlor_lineup_move(&lineup, error);
        parlor_stage_tick(stage, match->play->state,
                          shown < events->len ? &g_array_index(events, ParlorEvent, shown) : NULL,
                          (int)(events->len - shown));
        if (sound_path || tick > ticks - MOVING_SECONDS * rate || match->record->finished)
            parlor_stage_advance(stage, 1.0 / rate, 1);
        if (sound_path)
            parlor_soundtrack_record(soundtrack, display->audio, (double)tick / rate);
    }
    for (int frame = 0; done && frame < SETTLING_FRAMES; frame++)
        parlor_show_stage(display, stage);
    parlor_stage_destroy(stage);
    parlor_lineup_clear(&lineup);
    return done && (!sound_path || parlor_soundtrack_save(soundtrack, sound_path, error));
}

bool parlor_take_screenshot(const ParlorContext *context, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    const char *path = parlor_flag_text(arguments, PARLOR_FLAG_OUT);
    bool of_launcher = g_ascii_strcasecmp(parlor_word(context, 0), "launcher") == 0;
    g_autoptr(ParlorMatch) match = of_launcher ? NULL : deal(context, error);
    if (!of_launcher && !match)
        return false;
    const char *report = g_getenv("PARLOR_UI_REPORT");
    if (!path && !(report && *report))
        return parlor_fail_usage(error, "`parlor screenshot` needs --out FILE.png");
    bool realtime = match && parlor_game_is_realtime(match->play->game),
         sound = parlor_flag_given(arguments, PARLOR_FLAG_SOUND);
    if (realtime ? parlor_flag_given(arguments, PARLOR_FLAG_AT) : sound)
        return parlor_fail_usage(error,
                                 "--at is for turn-based games, and --sound for real-time ones");
    ParlorDisplay display;
    if (!parlor_display_open(&display,
                             (ParlorDisplayDesc){{arguments->width, arguments->height},
                                                 .offscreen = true,
                                                 .records_sound = sound},
                             error))
        return false;
    display.only_lays_out = !path;
    if (of_launcher)
        draw_launcher(&display, context);
    bool done = (of_launcher ||
                 (realtime ? draw_realtime_game : draw_game)(&display, context, match, error)) &&
                (!path || parlor_canvas_save_png(display.canvas, path, error));
    parlor_display_close(&display);
    return done;
}
