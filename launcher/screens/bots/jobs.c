#include "screens/bots/jobs.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/language.h"
#include "base/paths.h"
#include "tournament/claim.h"
#include "tournament/export.h"
#include "tournament/runner.h"

enum {
    MOST_LISTED = 200
};

void parlor_board_clear(ParlorBoard *board)
{
    g_clear_pointer(&board->entries, g_ptr_array_unref);
    g_clear_pointer(&board->findings, g_array_unref);
    g_clear_pointer(&board->games, g_ptr_array_unref);
    parlor_tournament_destroy(board->tournament);
    parlor_ratings_destroy(board->ratings);
    g_free(board->problem);
    *board = (ParlorBoard){0};
}

static bool keep_game(void *games, ParlorPlayed *played, ParlorError *error)
{
    (void)error;
    g_ptr_array_add(games, g_memdup2(played, sizeof *played));
    *played = (ParlorPlayed){0};
    return true;
}

static bool read_chosen(ParlorBoardJob *job, ParlorError *error)
{
    ParlorBoard *board = &job->board;
    ParlorStore *store = job->base.store;
    if (job->followed && job->followed->id != board->id)
        g_clear_pointer(&job->followed, parlor_tournament_destroy);
    if (!job->followed)
        job->followed = parlor_tournament_load(store, board->id, error);
    board->games = g_ptr_array_new_with_free_func((GDestroyNotify)parlor_played_destroy);
    if (!job->followed || !parlor_tournament_catch_up(store, job->followed, error) ||
        (job->query.most && !parlor_tournament_visit(store, job->followed, job->query, keep_game,
                                                     board->games, error)))
        return false;
    board->tournament = parlor_tournament_copy(job->followed);
    board->ratings = parlor_rate(board->tournament->results);
    board->findings = parlor_tournament_findings(board->tournament, board->ratings);
    return true;
}

void parlor_read_board(void *board_job)
{
    ParlorBoardJob *job = board_job;
    ParlorBoard *board = &job->board;
    ParlorError error;
    /* A store that can write stays open; any other checks the file each time. */
    parlor_store_check_writable(job->base.store, &error);
    board->entries = parlor_tournaments_list(job->base.store, MOST_LISTED, &error);
    for (guint i = 0; board->entries && i < board->entries->len; i++) {
        const ParlorTournamentEntry *entry = board->entries->pdata[i];
        if (i == 0 || entry->id == job->wanted)
            board->id = entry->id;
    }
    if (!board->entries || (board->id && !read_chosen(job, &error)))
        board->problem = g_strdup(error.text);
}

static bool add_tournament(ParlorPlayJob *job, ParlorError *error)
{
    g_autoptr(ParlorPlan) plan = g_steal_pointer(&job->plan);
    g_autoptr(GPtrArray) bots = g_steal_pointer(&job->bots);
    for (guint i = 0; i < bots->len; i++)
        if (!parlor_plan_add_bot(plan, bots->pdata[i], error))
            return false;
    if (parlor_plan_check(plan, error))
        atomic_store(&job->id, parlor_tournaments_add(job->base.store, NULL, plan, error));
    return atomic_load(&job->id) != 0;
}

typedef struct Pace {
    ParlorPlayJob *job;
    double start;
    guint games;
} Pace;

static bool measure_pace(void *context, const GPtrArray *games, ParlorError *error)
{
    (void)error;
    Pace *pace = context;
    pace->games += games->len;
    if (games->len)
        atomic_store(&pace->job->microseconds_per_game,
                     (long long)((parlor_now() - pace->start) / pace->games * 1e6));
    return true;
}

static bool play_stored(ParlorPlayJob *job, ParlorError *error)
{
    ParlorStore *store = job->base.store;
    g_autoptr(ParlorClaim) claim = parlor_claim_take(store, atomic_load(&job->id), error);
    g_autoptr(ParlorTournament) tournament =
        claim ? parlor_tournament_load(store, atomic_load(&job->id), error) : NULL;
    if (!tournament)
        return false;
    ParlorPlan *plan = tournament->plan;
    plan->games = MAX(plan->games, job->games);
    g_autoptr(ParlorArena) arena =
        parlor_plan_check(plan, error) ? parlor_arena_open(job->base.catalog, plan, error) : NULL;
    /* One core is left to the window. */
    int jobs = MAX(1, (int)g_get_num_processors() - 1);
    Pace pace = {job, parlor_now()};
    return arena && parlor_tournament_run(&(ParlorRunner){store, tournament, arena, jobs,
                                                          &job->stop, measure_pace, &pace},
                                          error);
}

void parlor_play_tournament(void *play_job)
{
    ParlorPlayJob *job = play_job;
    ParlorError error;
    if ((job->plan && !add_tournament(job, &error)) || !play_stored(job, &error))
        job->base.notice = g_strdup_printf(_("The tournament cannot go on: %s"), error.text);
}

static char *new_export_folder(const char *name)
{
    g_autofree char *parent = parlor_documents_folder("tournaments");
    g_autofree char *stem = g_strdelimit(g_strdup(name), "/.", '_');
    return parlor_unused_path(parent, stem, "");
}

static bool export_all(ParlorErrandJob *job, const ParlorTournament *tournament, ParlorError *error)
{
    g_autofree char *folder = new_export_folder(tournament->name);
    g_autofree char *replays = g_build_filename(folder, "replays", NULL),
                    *games = g_build_filename(folder, "games.csv", NULL),
                    *standings = g_build_filename(folder, "standings.csv", NULL);
    if (!parlor_export_replays(job->base.store, tournament, replays, error) ||
        !parlor_export_games(job->base.store, tournament, games, error) ||
        !parlor_export_standings(tournament, standings, error))
        return false;
    g_autofree char *shown = g_filename_display_name(folder);
    job->base.notice = g_strdup_printf(_("Saved the standings, games and replays in %s"), shown);
    return true;
}

static bool run_errand(ParlorErrandJob *job, ParlorError *error)
{
    ParlorStore *store = job->base.store;
    if (job->kind == PARLOR_DESK_DELETE)
        return parlor_tournaments_delete(store, job->id, error);
    g_autoptr(ParlorTournament) tournament = parlor_tournament_load(store, job->id, error);
    if (!tournament)
        return false;
    if (job->kind == PARLOR_DESK_EXPORT)
        return export_all(job, tournament, error);
    job->match = parlor_tournament_replay(store, job->base.catalog, tournament, job->number, error);
    return job->match != NULL;
}

void parlor_run_desk_errand(void *errand_job)
{
    ParlorErrandJob *job = errand_job;
    ParlorError error;
    if (!run_errand(job, &error))
        job->base.notice = g_strdup_printf(_("That did not work: %s"), error.text);
}
