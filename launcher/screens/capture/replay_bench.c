/* parlor bench replay FILE: how long the viewer takes to open it, and to jump about in it. */
#include "base/clock.h"
#include "match/replay.h"
#include "screens/graphics.h"
#include "screens/replay/reel.h"

enum {
    USUAL_SEEKS = 100
};

static double cpu_ms(void)
{
    return 1000 * parlor_thread_cpu_time();
}

static gint compare_times(gconstpointer first, gconstpointer second)
{
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

static void show(ParlorReel *reel)
{
    parlor_show_stage(reel->display, reel->stage);
    parlor_canvas_finish(reel->display->canvas);
}

/* Adds the median and the slowest. */
static void add_times(json_t *figures, const char *median, const char *slowest, GArray *times)
{
    g_array_sort(times, compare_times);
    json_object_update_new(
        figures,
        json_pack("{sf sf}", median, round(10 * g_array_index(times, double, times->len / 2)) / 10,
                  slowest, round(10 * g_array_index(times, double, times->len - 1)) / 10));
}

/* It starts at once, so the first seeks are those of somebody who has just opened the replay. */
static void measure_seeks(ParlorReel *reel, int count, uint64_t seed, json_t *figures)
{
    g_autoptr(GArray) seeks = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(double));
    ParlorChance chance = {seed};
    const ParlorPlayback *playback = reel->playback;
    show(reel);
    for (int i = 0; i < count; i++) {
        int tick =
            playback->first + parlor_chance_below(&chance, playback->length - playback->first + 1);
        double start = parlor_now(), cpu_start = cpu_ms();
        parlor_reel_seek(reel, tick);
        g_array_append_vals(seeks, &(double){cpu_ms() - cpu_start}, 1);
        show(reel);
        g_array_append_vals(shown, &(double){1000 * (parlor_now() - start)}, 1);
    }
    add_times(figures, "seek_cpu_ms", "slowest_seek_cpu_ms", seeks);
    add_times(figures, "seek_shown_ms", "slowest_seek_shown_ms", shown);
}

bool parlor_measure_replay(const ParlorContext *context, json_t *figures, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    double start = cpu_ms();
    g_autoptr(ParlorMatch) match =
        parlor_replay_load(context->catalog, parlor_word(context, 1), error);
    double load_ms = round(cpu_ms() - start);
    ParlorDisplay display;
    if (!match ||
        !parlor_display_open(
            &display, (ParlorDisplayDesc){{arguments->width, arguments->height}, .offscreen = true},
            error))
        return false;
    json_object_update_new(
        figures,
        json_pack("{si sf}", "moves", parlor_record_length(match->record), "load_cpu_ms", load_ms));
    ParlorReel *reel = parlor_reel_create(&display, g_steal_pointer(&match));
    measure_seeks(reel, MAX(1, parlor_flag_number(arguments, PARLOR_FLAG_COUNT, USUAL_SEEKS)),
                  arguments->seed, figures);
    parlor_reel_destroy(reel);
    parlor_display_close(&display);
    return true;
}
