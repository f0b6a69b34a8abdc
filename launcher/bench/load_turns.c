/* The load of a turn-based game, and its figures. docs/figures.md says what each one means. */
#include <math.h>

#include "base/clock.h"
#include "bench/load_mover.h"
#include "bots/types.h"
#include "net/listener.h"

enum {
    FINISHING_ONE_IN = 25, /* of the rooms, play a whole match before the others open */
    MOST_HEAD_START = 40,  /* moves */
    THINKING_ROOMS = 8
};
static const double MOVE_PERIOD = 2;

typedef struct Spans {
    double moving, thinking;
    double settling; /* for the bots' last thoughts */
    double idle;
} Spans;

typedef struct Rooms {
    ParlorLoad *load;
    ParlorMover *of;
    ParlorMoveTally tally;
    Spans seconds;
    ParlorServerReading empty; /* before the first room */
} Rooms;

static double kilobytes_each(ParlorLoad *load, ParlorServerReading before, int count)
{
    return (parlor_load_read_server(load).resident_bytes - before.resident_bytes) / 1000 / count;
}

static void play_whole_matches(Rooms *rooms, int first, int count)
{
    for (int i = first; i < first + count; i++) {
        parlor_mover_open(&rooms->of[i], rooms->load, &rooms->tally, NULL);
        parlor_mover_finish(&rooms->of[i]);
    }
    parlor_load_await(rooms->load, "playing whole matches", &rooms->tally.unfinished, 0);
}

/* A room is at its largest when its match ends, and there is no time to get them all that far. The
   first few take what a server needs only once. Returns how many it has opened. */
static int finish_some(Rooms *rooms, json_t *figures)
{
    ParlorLoad *load = rooms->load;
    int count = MAX(load->room_count / FINISHING_ONE_IN, 1), first_few = count / 2;
    play_whole_matches(rooms, 0, first_few);
    ParlorServerReading before = parlor_load_read_server(load);
    play_whole_matches(rooms, first_few, count);
    parlor_put_figure(figures, "moves_a_match", (double)rooms->tally.moves / (first_few + count),
                      0);
    parlor_put_figure(figures, "finished_room_kb", kilobytes_each(load, before, count), 1);
    return first_few + count;
}

/* So that the matches are not all at their first move, nor all end together. */
static void open_the_rest(Rooms *rooms, int opened)
{
    ParlorLoad *load = rooms->load;
    int longest = CLAMP(rooms->tally.moves / opened, 1, MOST_HEAD_START);
    for (int i = 0; i < load->room_count; i++) {
        if (i >= opened)
            parlor_mover_open(&rooms->of[i], load, &rooms->tally, NULL);
        parlor_mover_rush(&rooms->of[i], 1 + parlor_chance_below(&load->chance, longest));
    }
    parlor_load_await(load, "opening rooms", &load->opening, 0);
    parlor_load_await(load, "getting the matches under way", &rooms->tally.owed, 0);
}

static int compare_waits(gconstpointer first, gconstpointer second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static double percentile_ms(const GArray *sorted, double share)
{
    return sorted->len ? 1000 * g_array_index(sorted, double, (guint)(share * sorted->len)) : 0;
}

typedef struct Pace {
    double moves_per_s, p50_ms, p99_ms, cpu_percent;
} Pace;

static Pace keep_moving(Rooms *rooms, const char *doing, double seconds)
{
    ParlorLoad *load = rooms->load;
    g_autoptr(GArray) waits = rooms->tally.waits = g_array_new(FALSE, FALSE, sizeof(double));
    ParlorServerReading from = parlor_load_read_server(load);
    double start = parlor_now();
    for (int i = 0; !load->failed && i < load->room_count; i++)
        parlor_mover_repeat(&rooms->of[i], start + MOVE_PERIOD * (i + 0.5) / load->room_count,
                            MOVE_PERIOD);
    parlor_load_run(load, doing, start + seconds - parlor_now());
    for (int i = 0; !load->failed && i < load->room_count; i++)
        parlor_mover_repeat(&rooms->of[i], INFINITY, MOVE_PERIOD);
    parlor_load_await(load, doing, &rooms->tally.owed, 0);
    ParlorServerReading to = parlor_load_read_server(load);
    rooms->tally.waits = NULL;
    g_array_sort(waits, compare_waits);
    return (Pace){waits->len / (to.at - from.at), percentile_ms(waits, 0.5),
                  percentile_ms(waits, 0.99), parlor_cpu_percent(from, to)};
}

static void measure_moves(Rooms *rooms, json_t *figures)
{
    Pace pace = keep_moving(rooms, "a move in each room every 2 s", rooms->seconds.moving);
    parlor_put_figure(figures, "moves_per_s", pace.moves_per_s, 1);
    parlor_put_figure(figures, "p50_ms", pace.p50_ms, 1);
    parlor_put_figure(figures, "p99_ms", pace.p99_ms, 1);
    parlor_put_figure(figures, "cpu_percent", pace.cpu_percent, 1);
    int count = rooms->load->room_count;
    double moves = 0;
    for (int i = 0; i < count; i++)
        moves += rooms->of[i].moves_in_match;
    parlor_put_figure(figures, "room_kb", kilobytes_each(rooms->load, rooms->empty, count), 1);
    parlor_put_figure(figures, "moves_into_match", moves / count, 0);
}

/* In each further room a person answers at once, so its bot is nearly always thinking. */
static void measure_with_bots(Rooms *rooms, json_t *figures)
{
    ParlorLoad *load = rooms->load;
    ParlorMover thinking[THINKING_ROOMS];
    ParlorMoveTally tally = {0};
    int count = MIN(load->room_count, THINKING_ROOMS);
    for (int i = 0; i < count; i++) {
        parlor_mover_open(&thinking[i], load, &tally, parlor_search_bot.name);
        parlor_mover_rush(&thinking[i], PARLOR_MAX_MOVES);
    }
    parlor_load_await(load, "opening rooms", &load->opening, 0);
    Pace pace = keep_moving(rooms, "the same while bots think", rooms->seconds.thinking);
    parlor_put_figure(figures, "p99_ms_with_bots", pace.p99_ms, 1);
    parlor_put_figure(figures, "cpu_percent_with_bots", pace.cpu_percent, 1);
    for (int i = 0; i < count; i++)
        parlor_mover_close(&thinking[i]);
}

static void measure_idle(Rooms *rooms, json_t *figures)
{
    ParlorLoad *load = rooms->load;
    Spans seconds = rooms->seconds;
    /* A room whose clock runs out would not be idle, as a bot would stand in. */
    if (rooms->tally.shortest_clock < seconds.settling + seconds.idle + 2 * MOVE_PERIOD)
        for (int i = 0; i < load->room_count; i++)
            parlor_mover_concede(&rooms->of[i]);
    parlor_load_run(load, "idle", seconds.settling);
    ParlorServerReading from = parlor_load_read_server(load);
    parlor_load_run(load, "idle", seconds.idle);
    parlor_put_figure(figures, "idle_cpu_percent",
                      parlor_cpu_percent(from, parlor_load_read_server(load)), 2);
}

void parlor_load_turns(ParlorLoad *load, json_t *figures)
{
    /* All that idle rooms cost is pings, so that is watched for one whole round of them. */
    Spans whole = {4 * MOVE_PERIOD, 3 * MOVE_PERIOD, 2.5,
                   parlor_usual_net_limits.silence_seconds / 2.0},
          brief = {MOVE_PERIOD, MOVE_PERIOD / 2, 1.2, 0.2};
    g_autofree ParlorMover *movers = g_new0(ParlorMover, (gsize)load->room_count);
    Rooms rooms = {load,
                   movers,
                   {.shortest_clock = INFINITY},
                   load->brief ? brief : whole,
                   parlor_load_read_server(load)};
    open_the_rest(&rooms, finish_some(&rooms, figures));
    measure_moves(&rooms, figures);
    if (parlor_load_seats(load->game) == 2)
        measure_with_bots(&rooms, figures);
    measure_idle(&rooms, figures);
    for (int i = 0; i < load->room_count; i++)
        parlor_mover_close(&movers[i]);
}
