/* parlor bench: the speed of the loaded plugin's own functions, on one thread, in CPU time. */
#include "bench/bench.h"

#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "bench/bench_lua.h"
#include "bench/load.h"
#include "bots/playout.h"
#include "context/cluster_flags.h"
#include "context/long_work.h"
#include "plugin/options.h"

enum {
    SEARCH_ITERATIONS = 10000,
    MOST_FIGURES = 16
};
static const double SECONDS_A_FIGURE = 1.0;

typedef struct Bench {
    ParlorEvents sink;
    const ParlorGame *game;
    ParlorBench hints;
    bool needs_stirring;
    int seats;                  /* of the figure that is being measured, if it says */
    ParlorSetup usual, special; /* default options, and those that the plugin asks for */
    ParlorSeed seed;
    ParlorChance chance;
    void *state;
} Bench;

typedef struct Figure {
    const char *name;
    void (*work)(Bench *bench, int units);
    int first_batch, seats;
} Figure;

static inline int play_new_game(Bench *bench, const ParlorSetup *setup, ParlorStep stop_at,
                                int most_moves)
{
    const ParlorTurnRules *rules = &bench->game->rules;
    memset(bench->state, 0, rules->state_bytes);
    rules->setup(bench->state, setup, &bench->chance, NULL);
    return parlor_playout(rules, bench->state, &bench->chance, stop_at, most_moves).moves;
}

static void do_playouts(Bench *bench, int units)
{
    while (units-- > 0)
        play_new_game(bench, &bench->usual, 0, PARLOR_MAX_MOVES);
}

static void do_moves(Bench *bench, int units)
{
    while (units > 0) {
        int moves = play_new_game(bench, &bench->usual, 0, units);
        units -= MAX(moves, 1);
    }
}

static void do_horizons(Bench *bench, int units)
{
    while (units-- > 0)
        play_new_game(bench, &bench->special, PARLOR_STEP_HORIZON, PARLOR_MAX_MOVES);
}

static void do_iterations(Bench *bench, int units)
{
    ParlorPlay *play = parlor_play_create(bench->game, &bench->special, &bench->seed);
    /* Search does not think about a forced move. */
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    ParlorSeats acting;
    while ((acting = parlor_play_to_act(play)) &&
           parlor_play_legal(play, parlor_seats_first(acting), legal) == 1)
        parlor_play_apply(play, parlor_seats_first(acting), legal[0]);
    for (; acting && units > 0; units -= SEARCH_ITERATIONS) {
        ParlorBot *bot =
            parlor_bot_create(&parlor_search_bot, play, parlor_seats_first(acting),
                              (ParlorBotLimits){.effort = MIN(units, SEARCH_ITERATIONS)});
        parlor_bot_prepare(bot, play);
        parlor_bot_think(bot, &bench->chance, NULL);
        parlor_bot_destroy(bot);
    }
    parlor_play_destroy(play);
}

static void watch_event(ParlorEvents *sink, const ParlorEvent *event)
{
    Bench *bench = (Bench *)sink;
    bench->needs_stirring |= event->type == bench->hints.stir_event;
}

static void do_ticks(Bench *bench, int units)
{
    const ParlorRealtimeRules *rules = &bench->game->realtime;
    ParlorSetup setup = bench->special;
    setup.seats = bench->seats;
    ParlorInputs inputs = {0};
    int redraw_at[PARLOR_MAX_SEATS] = {0}, next_redraw = 0, stir_at = 0;
    for (int tick = 0; tick < units; tick++) {
        if (tick == 0 || rules->pace(bench->state) == PARLOR_PACE_OVER) {
            memset(bench->state, 0, rules->state_bytes);
            rules->setup(bench->state, &setup, &bench->chance, NULL);
        }
        if ((tick == stir_at || bench->needs_stirring) && bench->hints.stir) {
            bench->hints.stir(bench->state, &bench->chance);
            bench->needs_stirring = false;
            stir_at = tick + bench->hints.stir_ticks;
        }
        if (tick == next_redraw) {
            next_redraw = INT32_MAX;
            for (int seat = 0; seat < setup.seats; seat++) {
                if (redraw_at[seat] == tick)
                    redraw_at[seat] += parlor_input_draw(rules, &bench->chance,
                                                         parlor_input_of(rules, &inputs, seat));
                next_redraw = MIN(next_redraw, redraw_at[seat]);
            }
        }
        rules->step(bench->state, inputs.bytes, &bench->sink);
    }
}

/* The list ends with a figure that has no name. */
static void list_figures(const ParlorGame *game, Figure figures[MOST_FIGURES + 1])
{
    const ParlorPlugin *plugin = &game->plugin;
    ParlorBench hints = parlor_bench_hints(game);
    memset(figures, 0, (MOST_FIGURES + 1) * sizeof *figures);
    if (!parlor_game_is_realtime(game)) {
        figures[0] = (Figure){"playouts_per_s", do_playouts, 1};
        figures[1] = (Figure){"moves_per_s", do_moves, 10000};
        figures[2] = (Figure){"search_iterations_per_s", do_iterations, SEARCH_ITERATIONS};
        figures[3] = (Figure){hints.horizon_figure, do_horizons, 1};
        return;
    }
    const ParlorTickFigure usual[] = {{"ticks_per_s", 2}, {0}},
                           *named = hints.tick_figures ? hints.tick_figures : usual;
    for (int i = 0; named[i].name && i < MOST_FIGURES; i++)
        figures[i] = (Figure){named[i].name, do_ticks, 10000,
                              CLAMP(named[i].seats, plugin->min_seats, plugin->max_seats)};
}

/* By its name, or by its unit alone: "iterations" for "search_iterations_per_s". */
static bool is_figure(const Figure *figure, const char *word)
{
    g_autofree char *name = g_strconcat("_", figure->name, NULL),
                    *ending = g_strconcat("_", word, "_per_s", NULL);
    return strcmp(figure->name, word) == 0 || strstr(name, ending);
}

/* `chosen` is NULL for any game. */
static bool check_figure(const ParlorCatalog *catalog, const ParlorGame *chosen, const char *name,
                         ParlorError *error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < catalog->games->len; i++) {
        Figure figures[MOST_FIGURES + 1];
        list_figures(catalog->games->pdata[i], figures);
        if (chosen && chosen != catalog->games->pdata[i])
            continue;
        for (const Figure *figure = figures; figure->name; figure++) {
            if (is_figure(figure, name))
                return true;
            if (!g_ptr_array_find_with_equal_func(names, figure->name, g_str_equal, NULL))
                g_ptr_array_add(names, (gpointer)figure->name);
        }
    }
    return parlor_fail_unknown(error, "figure", name, (const char *const *)names->pdata,
                               (int)names->len);
}

/* `count` is -1 to work for a fixed time. */
static json_t *measure(Bench *bench, const Figure *figure, int count)
{
    double start = parlor_thread_cpu_time(), units = 0, seconds = 0;
    bench->seats = figure->seats;
    int batch = count >= 0 ? count : figure->first_batch;
    do {
        figure->work(bench, batch);
        units += batch;
        seconds = parlor_thread_cpu_time() - start;
        if (count < 0 && seconds < SECONDS_A_FIGURE / 16)
            batch = MIN(batch, INT32_MAX / 2) * 2;
    } while (count < 0 && seconds < SECONDS_A_FIGURE);
    return json_real(round(10 * units / fmax(seconds, 1e-9)) / 10);
}

static bool measure_rules(const ParlorContext *context, const ParlorGame *game, json_t *results,
                          ParlorError *error)
{
    g_autofree void *state = g_malloc(game->rules.state_bytes);
    Bench bench = {{watch_event},
                   game,
                   parlor_bench_hints(game),
                   .usual = parlor_setup_default(game),
                   .seed = parlor_seed_from_number(context->arguments.seed),
                   .state = state};
    bench.usual.seats = CLAMP(2, game->plugin.min_seats, game->plugin.max_seats);
    bench.special = bench.usual;
    bench.chance = parlor_seed_fast_chance(&bench.seed, "bench", 0);
    for (int i = 0; bench.hints.options && bench.hints.options[i]; i++)
        if (!parlor_setup_assign(game, &bench.special, bench.hints.options[i], error))
            return false;

    Figure figures[MOST_FIGURES + 1];
    list_figures(game, figures);
    const char *only = parlor_flag_text(&context->arguments, PARLOR_FLAG_ONLY);
    int count = parlor_flag_number(&context->arguments, PARLOR_FLAG_COUNT, -1);
    for (const Figure *figure = figures; figure->name; figure++) {
        if (only && !is_figure(figure, only))
            continue;
        parlor_show_progress("%s: %s…", game->plugin.id, figure->name);
        json_object_set_new(results, figure->name, measure(&bench, figure, count));
    }
    parlor_wipe_progress();
    return true;
}

static void print_figures(const char *subject, json_t *figures)
{
    puts(subject);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (figures, name, value) {
        if (json_is_string(value))
            printf("  %-26s %s\n", name, json_string_value(value));
        else
            printf(json_number_value(value) < 1000 ? "  %-26s %g\n" : "  %-26s %.0f\n", name,
                   json_number_value(value));
    }
}

static bool bench_screen(const ParlorContext *context, const char *subject, bool as_json,
                         ParlorError *error)
{
    const ParlorGraphics *graphics = context->graphics;

    g_autoptr(json_t) figures = json_object();
    if (!(g_str_equal(subject, "replay")    ? graphics->measure_replay
          : g_str_equal(subject, "history") ? graphics->measure_history
                                            : graphics->measure_launcher)(context, figures, error))
        return false;
    if (as_json)
        parlor_print_json(json_pack("{sO}", subject, figures));
    else
        print_figures(subject, figures);
    return true;
}

static bool is_subject(const ParlorContext *context, const char *subject)
{
    return parlor_word_count(context) > 0 &&
           g_ascii_strcasecmp(parlor_word(context, 0), subject) == 0;
}

/* The subject, if it is one that needs drawing; otherwise NULL. */
static const char *find_screen(const ParlorContext *context)
{
    static const char *const screens[] = {"launcher", "history", "replay"};
    for (int i = 0; i < PARLOR_COUNT(screens); i++)
        if (is_subject(context, screens[i]))
            return screens[i];
    return NULL;
}

bool parlor_command_bench(const ParlorContext *context, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    bool frames = parlor_flag_given(arguments, PARLOR_FLAG_FRAMES),
         as_json = parlor_flag_given(arguments, PARLOR_FLAG_JSON);
    bool only = parlor_flag_given(arguments, PARLOR_FLAG_ONLY);
    const char *screen = find_screen(context);
    bool server = parlor_flag_given(arguments, PARLOR_FLAG_SERVER);
    bool cluster = (arguments->given & PARLOR_CLUSTER_FLAGS) != 0;
    bool lua = is_subject(context, "lua");
    if (lua && (frames || only || server || cluster))
        return parlor_fail_usage(
            error, "`bench lua` does not go with --frames, --only, --server or --cluster");
    if (!lua && is_subject(context, "replay") != (parlor_word_count(context) == 2))
        return parlor_fail_usage(error, "`bench replay` takes one FILE, and nothing else does");
    if ((server || cluster) && (frames || only || screen))
        return parlor_fail_usage(
            error, "%s does not go with --frames, --only, launcher, history or replay",
            server ? "--server" : "--cluster");
    if (server && cluster && parlor_word_count(context) == 0)
        return parlor_fail_usage(error, "--server with --cluster needs one GAME");
    if ((frames || screen) && !context->graphics)
        return parlor_fail_usage(error, "this program cannot draw; use `parlor bench`");
    if (screen)
        return bench_screen(context, screen, as_json, error);
    if (frames && only)
        return parlor_fail_usage(error, "--only does not go with --frames");
    if (!frames && !server && !cluster && !only && parlor_flag_given(arguments, PARLOR_FLAG_COUNT))
        return parlor_fail_usage(error, "--count needs --only FIGURE");
    const ParlorGame *chosen = NULL;
    if (parlor_word_count(context) > lua) {
        chosen = parlor_catalog_find(context->catalog, parlor_word(context, lua), error);
        if (!chosen)
            return false;
    }

    if (only && !check_figure(context->catalog, chosen,
                              parlor_flag_text(arguments, PARLOR_FLAG_ONLY), error))
        return false;

    g_autoptr(json_t) all = json_object();
    for (guint i = 0; i < context->catalog->games->len; i++) {
        const ParlorGame *game = context->catalog->games->pdata[i];
        if (chosen && game != chosen)
            continue;
        json_t *figures = json_object();
        json_object_set_new(all, game->plugin.id, figures);
        if (!(frames    ? context->graphics->measure_frames
              : server  ? parlor_measure_server
              : cluster ? parlor_measure_queue
              : lua     ? parlor_measure_lua
                        : measure_rules)(context, game, figures, error))
            return parlor_fail_in(error, "%s", game->plugin.id);
        if (json_object_size(figures) == 0)
            json_object_del(all, game->plugin.id);
        else if (!as_json)
            print_figures(game->plugin.id, figures);
    }
    if (as_json)
        parlor_print_json(g_steal_pointer(&all));
    return true;
}
