/* parlor bench --frames: a game's busiest moment, drawn by the code that draws it in play. */

#include <unistd.h>

#include "base/clock.h"
#include "plugin/options.h"
#include "screens/game/stages.h"
#include "screens/graphics.h"
#include "table/series.h"

enum {
    USUAL_FRAMES = 240,
    FRAMES_A_PASS = 48,
    MOVES_SEARCHED = 2000,
    PLAIN_MOVES = 10,
    EFFORT = 100,
    SECONDS_SEARCHED = 300
};

typedef struct Moment {
    ParlorBatch *before, *batch;
    ParlorPlayback *playback;        /* in their place, in real time */
    double from_seconds, to_seconds; /* into the batch, or the match */
    int frames_a_pass;
} Moment;

static bool find_busiest_event(Moment *moment, const ParlorBench *hints)
{
    double start = 0;
    for (int i = 0; i < moment->batch->event_count; i++) {
        const ParlorEvent *event = &moment->batch->events[i];
        if (event->type == hints->busiest_event) {
            moment->from_seconds = start + hints->busiest_from_ms / 1000.0;
            moment->to_seconds = start + hints->busiest_to_ms / 1000.0;
            return true;
        }
        start += event->show_ms / 1000.0;
    }
    return false;
}

static void clear_moment(Moment *moment)
{
    parlor_batch_destroy(moment->before);
    parlor_batch_destroy(moment->batch);
    parlor_playback_destroy(moment->playback);
    *moment = (Moment){0};
}

/* A game that names no moment is measured some moves in. */
static bool play_to_moment(ParlorMatch *match, Moment *moment, ParlorError *error)
{
    ParlorBench hints = parlor_bench_hints(match->play->game);
    bool named = hints.busiest_to_ms > 0, played = true;
    ParlorLineup lineup = parlor_lineup_create(match, (ParlorBotLimits){.effort = EFFORT});
    for (int move = 0;
         played && move < (named ? MOVES_SEARCHED : PLAIN_MOVES) && !match->record->finished;
         move++) {
        clear_moment(moment);
        int shown = parlor_play_history(match->play, 0).count;
        moment->before = parlor_batch_create(match, 0, shown);
        played = parlor_lineup_move(&lineup, error);
        moment->batch = parlor_batch_create(match, 0, shown);
        if (named && find_busiest_event(moment, &hints))
            break;
    }
    parlor_lineup_clear(&lineup);
    moment->frames_a_pass = FRAMES_A_PASS;
    return played && (moment->batch || parlor_fail(error, "the game is over before it starts"));
}

/* A game that names no moment, or never has it, is measured at the end of the search. */
static bool tick_to_moment(ParlorMatch *match, Moment *moment, ParlorError *error)
{
    const ParlorGame *game = match->play->game;
    ParlorBench hints = parlor_bench_hints(game);
    const GArray *events = match->play->events;
    double rate = game->realtime.tick_rate, now = 0;
    bool played = true, found = false;
    *moment = (Moment){.from_seconds = SECONDS_SEARCHED - 5, .to_seconds = SECONDS_SEARCHED};
    ParlorLineup lineup = parlor_lineup_create(match, (ParlorBotLimits){.effort = EFFORT});
    for (guint seen = 0; played && now < moment->to_seconds && !match->record->finished;) {
        played = parlor_lineup_move(&lineup, error);
        now = parlor_record_length(match->record) / rate;
        for (; !found && hints.busiest_to_ms > 0 && seen < events->len; seen++) {
            found = g_array_index(events, ParlorEvent, seen).type == hints.busiest_event;
            if (found)
                *moment = (Moment){.from_seconds = now + hints.busiest_from_ms / 1000.0,
                                   .to_seconds = now + hints.busiest_to_ms / 1000.0};
        }
    }
    parlor_lineup_clear(&lineup);
    moment->playback = parlor_playback_create(match);
    moment->frames_a_pass = USUAL_FRAMES;
    return played;
}

static void move_on(ParlorStage *stage, const Moment *moment, int frame)
{
    double seconds = (moment->to_seconds - moment->from_seconds) / moment->frames_a_pass;
    if (!moment->playback) {
        parlor_stage_pass_time(stage, seconds);
        return;
    }
    double tick = (moment->from_seconds + seconds * (frame + 1)) *
                  moment->playback->play->game->realtime.tick_rate;
    parlor_play_on_stage(stage, moment->playback, (int)tick);
    parlor_stage_advance(stage, seconds, (float)fmod(tick, 1));
}

static void rewind_to(ParlorStage *stage, const ParlorGame *game, const Moment *moment)
{
    if (moment->playback) {
        parlor_seek_on_stage(stage, moment->playback,
                             (int)(moment->from_seconds * game->realtime.tick_rate));
        return;
    }
    parlor_stage_push(stage, parlor_batch_copy(moment->before, game));
    parlor_stage_catch_up(stage);
    parlor_stage_push(stage, parlor_batch_copy(moment->batch, game));
    parlor_stage_pass_time(stage, moment->from_seconds);
}

static void draw_frame(ParlorDisplay *display, ParlorStage *stage)
{
    parlor_show_stage(display, stage);
    parlor_canvas_finish(display->canvas);
    if (display->window)
        parlor_window_wait(display->window, 0);
}

static json_t *tenths(double value)
{
    return json_real(round(value * 10) / 10);
}

static void measure(ParlorDisplay *display, const ParlorMatch *match, const Moment *moment,
                    int frames, json_t *figures)
{
    ParlorStage *stage = parlor_stage_at(display, match, 0);
    double seconds = 0, cpu = 0, slowest = 0;
    /* A first pass compiles the shaders and fills the caches, as the first seconds of a game do. */
    for (int frame = -FRAMES_A_PASS; frame < frames; frame++) {
        int in_pass = frame < 0 ? frame + FRAMES_A_PASS : frame % moment->frames_a_pass;
        if (in_pass == 0)
            rewind_to(stage, match->play->game, moment);
        double start = parlor_now(), cpu_start = parlor_process_cpu_time(getpid());
        move_on(stage, moment, in_pass);
        draw_frame(display, stage);
        if (frame < 0)
            continue;
        double taken = parlor_now() - start;
        seconds += taken;
        slowest = fmax(slowest, taken);
        cpu += parlor_process_cpu_time(getpid()) - cpu_start;
    }
    parlor_stage_destroy(stage);
    g_autofree char *size = g_strdup_printf("%dx%d", display->size.width, display->size.height);
    json_object_update_new(
        figures, json_pack("{so so so si ss ss ss}", "fps", tenths(frames / seconds),
                           "cpu_ms_per_frame", tenths(1000 * cpu / frames), "slowest_frame_ms",
                           tenths(1000 * slowest), "seats", match->record->seat_count, "size", size,
                           "surface", display->window ? "window" : "offscreen", "renderer",
                           parlor_canvas_driver(display->canvas)));
}

bool parlor_measure_frames(const ParlorContext *context, const ParlorGame *game, json_t *figures,
                           ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    ParlorSetup setup = parlor_setup_default(game);
    int seats = parlor_bench_hints(game).busiest_seats;
    if (!parlor_setup_seats(game, &setup, seats ? seats : game->plugin.max_seats, error))
        return false;
    ParlorSeed seed = parlor_seed_from_number(arguments->seed);
    g_autoptr(ParlorMatch) match = parlor_unshuffled_match(game, &setup, &seed);
    ParlorDisplayDesc desc = {{arguments->width, arguments->height, .unthrottled = true},
                              .offscreen = !parlor_has_display()};
    ParlorDisplay display;
    Moment moment = {0};
    bool ready =
        (parlor_game_is_realtime(game) ? tick_to_moment : play_to_moment)(match, &moment, error) &&
        parlor_display_open(&display, desc, error);
    if (ready) {
        int frames = parlor_flag_number(arguments, PARLOR_FLAG_COUNT, USUAL_FRAMES);
        measure(&display, match, &moment, MAX(frames, 1), figures);
        parlor_display_close(&display);
    }
    clear_moment(&moment);
    return ready;
}
