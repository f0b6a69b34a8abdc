/* parlor bench --cluster: one tournament in this process, then on one worker, and then on two. */
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <sys/wait.h>

#include "base/clock.h"
#include "base/paths.h"
#include "bench/load.h"
#include "bots/types.h"
#include "context/cluster_flags.h"
#include "context/long_work.h"
#include "plugin/options.h"
#include "queue/dispatcher.h"

enum {
    USUAL_GAMES = 100,
    TRIAL_GAMES = 6,
    MOST_TRIALS = 8,
    MOST_WORKERS = 2
};
static const double LEAST_GAME_SECONDS = 0.1, AIMED_GAME_SECONDS = 0.12;

typedef struct Bench {
    const ParlorContext *context;
    const ParlorGame *game;
    ParlorBusDesc cluster;
    char *home;
    ParlorStore *store;
    ParlorPlan *plan;
    ParlorArena *arena;
    GPid workers[MOST_WORKERS];
    int worker_count;
    const atomic_bool *stop;
} Bench;

/* Raises the bots' effort until a game takes 100 ms or a little more. */
static bool choose_effort(const Bench *bench, ParlorError *error)
{
    int *effort = &bench->plan->limits.effort;
    for (int trial = 0; trial < MOST_TRIALS && !*bench->stop; trial++) {
        double start = parlor_thread_cpu_time();
        for (int number = 0; number < TRIAL_GAMES; number++) {
            g_autoptr(ParlorPlayed) played = NULL;
            if (!parlor_arena_play(bench->arena, 2 * number, bench->stop, &played, error))
                return false;
        }
        double seconds = (parlor_thread_cpu_time() - start) / TRIAL_GAMES;
        if (seconds >= (LEAST_GAME_SECONDS + AIMED_GAME_SECONDS) / 2)
            break;
        *effort =
            (int)fmin(ceil(*effort * fmin(AIMED_GAME_SECONDS / seconds, 30)), PARLOR_MOST_EFFORT);
    }
    return true;
}

static bool watch_workers(void *context, const GPtrArray *games, ParlorError *error)
{
    (void)games;
    Bench *bench = context;
    for (int i = 0; i < bench->worker_count; i++)
        if (waitpid(bench->workers[i], NULL, WNOHANG) != 0) {
            bench->workers[i] = 0;
            return parlor_fail(error, "a worker has stopped");
        }
    return true;
}

static bool add_worker(Bench *bench, ParlorError *error)
{
    int quiet = open("/dev/null", O_WRONLY | O_CLOEXEC);
    bool started = parlor_start_self((const char *[]){"worker", "--jobs", "1", NULL}, bench->game,
                                     &bench->cluster, bench->home, quiet,
                                     &bench->workers[bench->worker_count], error);
    close(quiet);
    bench->worker_count += started;
    return started;
}

static bool hold_tournament(Bench *bench, ParlorDispatchCounts *counts, ParlorError *error)
{
    int64_t id = parlor_tournaments_add(bench->store, NULL, bench->plan, error);
    g_autoptr(ParlorTournament) tournament =
        id ? parlor_tournament_load(bench->store, id, error) : NULL;
    g_autoptr(ParlorDispatcher) dispatcher =
        tournament && bench->worker_count
            ? parlor_dispatcher_open(&bench->cluster, bench->game, tournament, error)
            : NULL;
    if (!tournament || (bench->worker_count && !dispatcher))
        return false;
    ParlorRunner runner = {bench->store, tournament,    bench->arena, 1,
                           bench->stop,  watch_workers, bench};
    if (dispatcher)
        runner.venue = parlor_dispatcher_venue(dispatcher);
    double start = parlor_now();
    if (!parlor_tournament_run(&runner, error))
        return false;
    *counts = dispatcher ? parlor_dispatcher_counts(dispatcher)
                         : (ParlorDispatchCounts){bench->plan->games, 0, parlor_now() - start};
    if (*bench->stop)
        return parlor_fail(error, "it was interrupted");
    return counts->workers <= bench->worker_count ||
           parlor_fail(error, "other workers have joined in; use a NATS that has none");
}

static bool measure(Bench *bench, json_t *figures, ParlorError *error)
{
    ParlorDispatchCounts here = {0}, one = {0}, two = {0};
    while (bench->plan->count < 2)
        if (!parlor_plan_add_bot(bench->plan, &parlor_search_bot, error))
            return false;
    if (!parlor_plan_check(bench->plan, error))
        return false;
    bench->arena = parlor_arena_open(bench->context->catalog, bench->plan, error);
    if (!bench->arena || !choose_effort(bench, error) || !add_worker(bench, error) ||
        !hold_tournament(bench, &one, error) || !add_worker(bench, error) ||
        !hold_tournament(bench, &two, error))
        return false;
    int workers = bench->worker_count;
    bench->worker_count = 0;
    bool held = hold_tournament(bench, &here, error);
    bench->worker_count = workers;
    if (!held)
        return false;
    double waiting = one.seconds - one.playing_seconds;
    parlor_put_figure(figures, "games", one.games, 0);
    parlor_put_figure(figures, "effort", bench->plan->limits.effort, 0);
    parlor_put_figure(figures, "game_ms", 1000 * one.playing_seconds / one.games, 0);
    parlor_put_figure(figures, "games_per_s_no_queue", here.games / here.seconds, 2);
    parlor_put_figure(figures, "games_per_s_one_worker", one.games / one.seconds, 2);
    parlor_put_figure(figures, "games_per_s_two_workers", two.games / two.seconds, 2);
    parlor_put_figure(figures, "two_against_one", one.seconds / two.seconds, 2);
    parlor_put_figure(figures, "queue_ms", 1000 * waiting / one.games, 2);
    parlor_put_figure(figures, "queue_percent", 100 * waiting / one.playing_seconds, 2);
    return true;
}

bool parlor_measure_queue(const ParlorContext *context, const ParlorGame *game, json_t *figures,
                          ParlorError *error)
{
    if (parlor_game_is_realtime(game))
        return parlor_word_count(context) == 0 ||
               parlor_fail_usage(error, "--cluster measures a turn-based game");
    Bench bench = {context, game};
    g_auto(ParlorSetup) setup = parlor_setup_default(game);
    if (!parlor_read_cluster_flags(&context->arguments, &bench.cluster, error) ||
        !parlor_setup_seats(game, &setup, parlor_duel_seats(game), error) ||
        !(bench.home = parlor_make_bench_home(error)))
        return false;
    g_autofree char *database = g_build_filename(bench.home, "parlor.db", NULL);
    bench.store = parlor_store_create(database);
    bench.plan = parlor_plan_create(game, &setup);
    bench.plan->seed = parlor_seed_from_number(context->arguments.seed);
    bench.plan->limits.effort = 1;
    bench.plan->games = parlor_flag_number(&context->arguments, PARLOR_FLAG_COUNT, USUAL_GAMES);
    bench.stop = parlor_catch_stop();
    bool done = measure(&bench, figures, error);
    for (int i = 0; i < bench.worker_count; i++)
        if (bench.workers[i] && kill(bench.workers[i], SIGTERM) == 0)
            waitpid(bench.workers[i], NULL, 0);
    parlor_arena_close(bench.arena);
    parlor_plan_destroy(bench.plan);
    parlor_store_destroy(bench.store);
    parlor_remove_folder(bench.home);
    g_free(bench.home);
    return done;
}
