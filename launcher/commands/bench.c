/* parlor bench: the speed of the loaded plugin's own functions, on one thread, in CPU time. */
#include <math.h>
#include <parlor/bench.h>
#include <string.h>

#include "base/clock.h"
#include "base/words.h"
#include "bots/playout.h"
#include "commands/commands.h"
#include "plugin/options.h"

enum {
    SEARCH_ITERATIONS = 10000
};
static const double SECONDS_A_FIGURE = 1.0;

typedef struct Bench {
    const ParlorGame *game;
    ParlorSetup usual, special; /* default options, and those that the plugin asks for */
    ParlorSeed seed;
    ParlorChance chance;
    void *state;
} Bench;

typedef struct Figure {
    const char *name;
    void (*work)(Bench *bench, int units);
    int first_batch;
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

/* `count` is -1 to work for a fixed time. */
static json_t *measure(Bench *bench, const Figure *figure, int count)
{
    double start = parlor_thread_cpu_time(), units = 0, seconds = 0;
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
    const ParlorBench *hints = parlor_game_extension(game, PARLOR_EXT_BENCH);
    const Figure figures[] = {
        {"playouts_per_s", do_playouts, 1},
        {"moves_per_s", do_moves, 10000},
        {"search_iterations_per_s", do_iterations, SEARCH_ITERATIONS},
        {hints ? hints->horizon_figure : NULL, do_horizons, 1},
    };
    const char *names[PARLOR_COUNT(figures) + 1] = {0};
    for (int i = 0; i < PARLOR_COUNT(figures); i++)
        names[i] = figures[i].name;
    const char *only = parlor_flag_text(&context->arguments, PARLOR_FLAG_ONLY);
    if (only && !g_strv_contains(names, only))
        return parlor_fail_unknown(error, "figure", only, names, parlor_count_words(names));

    g_autofree void *state = g_malloc(game->rules.state_bytes);
    Bench bench = {game, parlor_setup_default(game),
                   .seed = parlor_seed_from_number(context->arguments.seed), .state = state};
    bench.usual.seats = CLAMP(2, game->plugin.min_seats, game->plugin.max_seats);
    bench.special = bench.usual;
    bench.chance = parlor_seed_fast_chance(&bench.seed, "bench", 0);
    for (int i = 0; hints && hints->options && hints->options[i]; i++)
        if (!parlor_setup_assign(game, &bench.special, hints->options[i], error))
            return false;
    int count = parlor_flag_number(&context->arguments, PARLOR_FLAG_COUNT, -1);
    for (int i = 0; names[i]; i++)
        if (!only || strcmp(only, names[i]) == 0)
            json_object_set_new(results, names[i], measure(&bench, &figures[i], count));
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
            printf("  %-26s %.*f\n", name, json_is_real(value) && json_number_value(value) < 1000,
                   json_number_value(value));
    }
}

static bool bench_launcher(const ParlorContext *context, bool as_json, ParlorError *error)
{
    g_autoptr(json_t) figures = json_object();
    if (!context->graphics->measure_launcher(context, figures, error))
        return false;
    if (as_json)
        parlor_print_json(json_pack("{sO}", "launcher", figures));
    else
        print_figures("launcher", figures);
    return true;
}

bool parlor_command_bench(const ParlorContext *context, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    bool frames = parlor_flag_given(arguments, PARLOR_FLAG_FRAMES),
         as_json = parlor_flag_given(arguments, PARLOR_FLAG_JSON);
    bool only = parlor_flag_given(arguments, PARLOR_FLAG_ONLY);
    bool launcher = parlor_word_count(context) > 0 &&
                    g_ascii_strcasecmp(parlor_word(context, 0), "launcher") == 0;
    if ((frames || launcher) && !context->graphics)
        return parlor_fail_usage(error, "this program cannot draw; use `parlor bench`");
    if (launcher)
        return bench_launcher(context, as_json, error);
    if (frames && only)
        return parlor_fail_usage(error, "--only does not go with --frames");
    if (!frames && !only && parlor_flag_given(arguments, PARLOR_FLAG_COUNT))
        return parlor_fail_usage(error, "--count needs --only FIGURE");
    const ParlorGame *chosen = NULL;
    if (parlor_word_count(context) > 0) {
        chosen = parlor_catalog_find(context->catalog, parlor_word(context, 0), error);
        if (!chosen)
            return false;
    }

    g_autoptr(json_t) all = json_object();
    for (guint i = 0; i < context->catalog->games->len; i++) {
        const ParlorGame *game = context->catalog->games->pdata[i];
        if (chosen && game != chosen)
            continue;
        json_t *figures = json_object();
        json_object_set_new(all, game->plugin.id, figures);
        if (!(frames ? context->graphics->measure_frames : measure_rules)(context, game, figures,
                                                                          error))
            return parlor_fail_in(error, "%s", game->plugin.id);
        if (!as_json)
            print_figures(game->plugin.id, figures);
    }
    if (as_json)
        parlor_print_json(g_steal_pointer(&all));
    return true;
}
