#include "tournament/runner.h"

#include <pthread.h>

#include "base/language.h"

enum {
    COMMIT_MS = 100,
    MOST_UNSAVED = 4096 /* games, after which the players wait for the disk */
};

struct ParlorRun {
    const ParlorRunner *runner;
    ParlorTournament *before; /* as it was at the start, for the players to read */
    atomic_bool ending;
    GPtrArray *held; /* ParlorPlayed that wait for an earlier game */

    GMutex lock; /* for the rest */
    GCond player_left, saved;
    int next, players;
    GPtrArray *arrived; /* ParlorPlayed */
    bool failed;
    ParlorError error;
};

static GPtrArray *new_games(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)parlor_played_destroy);
}

int parlor_run_take(ParlorRun *run)
{
    g_mutex_lock(&run->lock);
    while (run->arrived->len >= MOST_UNSAVED && !atomic_load(&run->ending))
        g_cond_wait(&run->saved, &run->lock);
    while (parlor_tournament_has(run->before, run->next))
        run->next++;
    bool left = run->next < parlor_plan_total(run->before->plan) && !atomic_load(&run->ending);
    int number = left ? run->next++ : -1;
    g_mutex_unlock(&run->lock);
    return number;
}

void parlor_run_deliver(ParlorRun *run, ParlorPlayed *played)
{
    g_mutex_lock(&run->lock);
    g_ptr_array_add(run->arrived, played);
    g_mutex_unlock(&run->lock);
}

bool parlor_run_is_ending(const ParlorRun *run)
{
    return atomic_load(&run->ending);
}

static bool play_here(ParlorRun *run, ParlorError *error)
{
    for (int number; (number = parlor_run_take(run)) >= 0;) {
        ParlorPlayed *played = NULL;
        if (!parlor_arena_play(run->runner->arena, number, &run->ending, &played, error))
            return false;
        if (played)
            parlor_run_deliver(run, played);
    }
    return true;
}

static void *play_games(void *context)
{
    ParlorRun *run = context;
    ParlorVenue venue = run->runner->venue;
    ParlorError error;
    bool sound = venue.play ? venue.play(venue.context, run, &error) : play_here(run, &error);
    g_mutex_lock(&run->lock);
    if (!sound) {
        run->failed = true;
        run->error = error;
        atomic_store(&run->ending, true);
    }
    run->players--;
    g_cond_signal(&run->player_left);
    g_mutex_unlock(&run->lock);
    return NULL;
}

/* False once the last player has left. */
static bool gather(ParlorRun *run)
{
    gint64 until = g_get_monotonic_time() + COMMIT_MS * G_TIME_SPAN_MILLISECOND;
    g_mutex_lock(&run->lock);
    while (run->players && g_cond_wait_until(&run->player_left, &run->lock, until))
        continue;
    g_ptr_array_extend_and_steal(run->held, run->arrived);
    run->arrived = new_games();
    bool playing = run->players > 0;
    g_cond_broadcast(&run->saved);
    g_mutex_unlock(&run->lock);
    return playing;
}

static gint compare_numbers(gconstpointer a, gconstpointer b)
{
    return (*(ParlorPlayed *const *)a)->number - (*(ParlorPlayed *const *)b)->number;
}

/* A sequential test takes games in their order, as quick ones may favour one bot. */
static GPtrArray *take_ready(ParlorRun *run)
{
    const ParlorTournament *tournament = run->runner->tournament;
    GPtrArray *ready = new_games(), *held = new_games();
    g_ptr_array_sort(run->held, compare_numbers);
    for (guint i = 0; i < run->held->len; i++) {
        ParlorPlayed *played = g_steal_pointer(&run->held->pdata[i]);
        bool early = tournament->plan->sprt &&
                     played->number != tournament->results->games + (int)ready->len;
        /* The signal that stops the run may also have ended a bot's process. */
        bool doubtful = played->fault && atomic_load(run->runner->stop);
        g_ptr_array_add(early || doubtful ? held : ready, played);
    }
    g_ptr_array_unref(run->held);
    run->held = held;
    return ready;
}

static bool save(ParlorRun *run, ParlorError *error)
{
    const ParlorRunner *runner = run->runner;
    g_autoptr(GPtrArray) games = take_ready(run);
    if (games->len && !(parlor_arena_check(runner->arena, error) &&
                        parlor_tournament_save(runner->store, runner->tournament, games, error)))
        return false;
    return !runner->progress || runner->progress(runner->context, games, error);
}

static bool supervise(ParlorRun *run, ParlorError *error)
{
    const ParlorRunner *runner = run->runner;
    bool sound = true;
    for (bool playing = true; playing;) {
        playing = gather(run);
        sound = sound && (parlor_tournament_finished(runner->tournament) || save(run, error));
        if (!sound || atomic_load(runner->stop) || parlor_tournament_finished(runner->tournament))
            atomic_store(&run->ending, true);
    }
    if (sound && run->failed)
        *error = run->error;
    return sound && !run->failed;
}

bool parlor_tournament_run(const ParlorRunner *runner, ParlorError *error)
{
    ParlorTournament *tournament = runner->tournament;
    if (parlor_tournament_finished(tournament))
        return true;
    /* Its plan may have been given more games. */
    g_autoptr(GPtrArray) none = new_games();
    if (!parlor_tournament_save(runner->store, tournament, none, error))
        return false;
    ParlorRun run = {runner, parlor_tournament_copy(tournament), .held = new_games(),
                     .arrived = new_games()};
    g_mutex_init(&run.lock);
    g_cond_init(&run.player_left);
    g_cond_init(&run.saved);
    int wanted = runner->venue.play ? 1 : MIN(runner->jobs, parlor_plan_total(tournament->plan)),
        started = 0;
    g_autofree pthread_t *players = g_new(pthread_t, (size_t)wanted);
    g_mutex_lock(&run.lock);
    while (started < wanted && pthread_create(&players[started], NULL, play_games, &run) == 0)
        run.players = ++started;
    g_mutex_unlock(&run.lock);

    bool done = started ? supervise(&run, error) : parlor_fail(error, _("cannot start a thread"));
    while (started > 0)
        pthread_join(players[--started], NULL);
    g_cond_clear(&run.saved);
    g_cond_clear(&run.player_left);
    g_mutex_clear(&run.lock);
    g_ptr_array_unref(run.arrived);
    g_ptr_array_unref(run.held);
    parlor_tournament_destroy(run.before);
    return done;
}
