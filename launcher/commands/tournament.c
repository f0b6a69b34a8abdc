/* parlor tournament */
#include <unistd.h>

#include "base/clock.h"
#include "base/files.h"
#include "bots/outside.h"
#include "commands/commands.h"
#include "commands/tournament_report.h"
#include "context/cluster_flags.h"
#include "context/long_work.h"
#include "context/outputs.h"
#include "plugin/options.h"
#include "queue/dispatcher.h"
#include "queue/parcel.h"
#include "tournament/claim.h"
#include "tournament/export.h"
#include "tournament/runner.h"

#define PLAN_FLAGS                                                                       \
    (PARLOR_FLAG(GAUNTLET) | PARLOR_FLAG(SPRT) | PARLOR_FLAG(SEATS) | PARLOR_FLAG(SET) | \
     PARLOR_FLAG(SEED) | PARLOR_FLAG(MOVE_TIME) | PARLOR_FLAG(EFFORT) | PARLOR_FLAG(THREADS))

enum {
    MOST_NAMES_COMPARED = 200
};

typedef struct Sitting {
    const ParlorContext *context;
    ParlorStore *store;
    ParlorClaim *claim;
    ParlorTournament *tournament;
    const char *name, *folder, *csv; /* each may be NULL */
    bool shows_progress;
    int games_before;
    double start, seconds;
    ParlorBusDesc cluster;
} Sitting;

static ParlorPlan *make_plan(const ParlorContext *context, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    g_auto(ParlorSetup) setup = {0};
    const ParlorGame *game = parlor_chosen_game(context, &setup, error);
    if (!game ||
        !parlor_setup_seats(
            game, &setup, parlor_flag_number(arguments, PARLOR_FLAG_SEATS, parlor_duel_seats(game)),
            error) ||
        !parlor_duel_check(game, &setup, error))
        return NULL;
    g_autoptr(ParlorPlan) plan = parlor_plan_create(game, &setup);
    plan->seed = parlor_chosen_seed(context);
    plan->limits = parlor_chosen_limits(context, 1);
    plan->gauntlet = parlor_flag_given(arguments, PARLOR_FLAG_GAUNTLET);
    plan->sprt = parlor_flag_given(arguments, PARLOR_FLAG_SPRT);
    plan->games = parlor_flag_number(arguments, PARLOR_FLAG_GAMES,
                                     plan->sprt ? PARLOR_USUAL_SPRT_GAMES : PARLOR_USUAL_GAMES);
    for (int i = 1; i < parlor_word_count(context); i++) {
        const ParlorBotType *type = parlor_choose_bot(game, parlor_word(context, i), error);
        if (!type || !parlor_plan_add_bot(plan, type, error))
            return NULL;
    }
    return parlor_plan_check(plan, error) ? g_steal_pointer(&plan) : NULL;
}

static bool fail_unknown_name(const Sitting *sitting, ParlorError *error)
{
    g_autoptr(GPtrArray) entries =
        parlor_tournaments_list(sitting->store, MOST_NAMES_COMPARED, error);
    if (!entries)
        return false;
    if (entries->len == 0)
        return parlor_fail_usage(error, "no tournament is stored yet; name a game and its bots");
    const char *names[MOST_NAMES_COMPARED];
    for (guint i = 0; i < entries->len; i++)
        names[i] = ((const ParlorTournamentEntry *)entries->pdata[i])->name;
    return parlor_fail_unknown(error, "tournament", sitting->name, names, (int)entries->len);
}

/* It may be given more games, but nothing else may differ. */
static bool agree(Sitting *sitting, ParlorPlan *asked, ParlorError *error)
{
    const ParlorArguments *arguments = &sitting->context->arguments;
    ParlorPlan *plan = sitting->tournament->plan;
    if (asked && !parlor_flag_given(arguments, PARLOR_FLAG_SEED))
        asked->seed = plan->seed;
    if (asked && !parlor_plan_same(plan, asked, error))
        return false;
    int games = parlor_flag_number(arguments, PARLOR_FLAG_GAMES, plan->games);
    if (games < plan->games)
        return parlor_fail_usage(error, "it has --games %d, which can only grow", plan->games);
    plan->games = games;
    plan->limits.echoes_log = parlor_flag_given(arguments, PARLOR_FLAG_LOG);
    return parlor_plan_check(plan, error);
}

static bool fail_to_go_on(const Sitting *sitting, ParlorError *error)
{
    ParlorError cause = *error;
    (cause.usage ? parlor_fail_usage : parlor_fail)(
        error, "the tournament “%s” cannot go on: %s%s",
        sitting->tournament ? sitting->tournament->name : sitting->name, cause.text,
        cause.usage ? ". Another --name starts a new one." : "");
    return false;
}

static bool check_outputs(const Sitting *sitting, ParlorError *error)
{
    return (!sitting->folder || parlor_make_folder(sitting->folder, error)) &&
           parlor_check_output(sitting->csv, ".csv", "game,", error);
}

static bool take_up(Sitting *sitting, ParlorError *error)
{
    const ParlorContext *context = sitting->context;
    bool described = parlor_word_count(context) > 0;
    if (!described && (!sitting->name || (context->arguments.given & PLAN_FLAGS)))
        return parlor_fail_usage(error,
                                 "`parlor tournament` needs GAME BOT..., or just the --name of "
                                 "one to resume; see `parlor tournament --help`");
    g_autoptr(ParlorPlan) asked = described ? make_plan(context, error) : NULL;
    int64_t id = 0;
    if ((described && !asked) ||
        (asked && sitting->cluster.urls && !parlor_parcel_check(asked, error)) ||
        !check_outputs(sitting, error) ||
        (sitting->name && !(parlor_tournament_check_name(sitting->name, error) &&
                            parlor_tournaments_find(sitting->store, sitting->name, &id, error))))
        return false;
    if (!id && !asked)
        return fail_unknown_name(sitting, error);
    id = id ? id : parlor_tournaments_add(sitting->store, sitting->name, asked, error);
    if (!id)
        return false;
    sitting->claim = parlor_claim_take(sitting->store, id, error);
    if (sitting->claim)
        sitting->tournament = parlor_tournament_load(sitting->store, id, error);
    if (!sitting->tournament)
        return sitting->name && fail_to_go_on(sitting, error);
    return agree(sitting, asked, error) || fail_to_go_on(sitting, error);
}

static bool note_progress(void *context, const GPtrArray *games, ParlorError *error)
{
    const Sitting *sitting = context;
    const ParlorTournament *tournament = sitting->tournament;
    if (sitting->shows_progress)
        parlor_show_standing(tournament, tournament->results->games - sitting->games_before,
                             parlor_now() - sitting->start);
    for (guint i = 0; sitting->folder && i < games->len; i++)
        if (!parlor_export_game(tournament, games->pdata[i], sitting->folder, error))
            return false;
    return true;
}

static bool play(Sitting *sitting, ParlorArena *arena, ParlorDispatcher *dispatcher,
                 ParlorError *error)
{
    ParlorRunner runner = {sitting->store,
                           sitting->tournament,
                           arena,
                           parlor_flag_number(&sitting->context->arguments, PARLOR_FLAG_JOBS,
                                              (int)g_get_num_processors()),
                           parlor_catch_stop(),
                           note_progress,
                           sitting};
    if (dispatcher)
        runner.venue = parlor_dispatcher_venue(dispatcher);
    sitting->games_before = sitting->tournament->results->games;
    if (sitting->shows_progress)
        fprintf(stderr, "%s “%s”. Ctrl-C stops it and keeps the finished games.\n",
                sitting->games_before ? "Going on with" : "Playing", sitting->tournament->name);
    sitting->start = parlor_now();
    bool done = parlor_tournament_run(&runner, error);
    sitting->seconds = parlor_now() - sitting->start;
    if (sitting->shows_progress)
        fputs("\r\033[K\n", stderr);
    return done || fail_to_go_on(sitting, error);
}

static void explain_faults(const Sitting *sitting)
{
    ParlorTournament *tournament = sitting->tournament;
    for (int bot = 0; bot < tournament->plan->count; bot++) {
        if (!tournament->first_faults[bot].cause)
            continue;
        char *report = parlor_tournament_fault_report(sitting->store, sitting->context->catalog,
                                                      tournament, bot);
        g_free(tournament->first_faults[bot].cause);
        tournament->first_faults[bot].cause = report;
    }
}

static bool hold(Sitting *sitting, ParlorError *error)
{
    const ParlorContext *context = sitting->context;
    ParlorTournament *tournament = sitting->tournament;
    bool finished = parlor_tournament_finished(tournament);
    g_autoptr(ParlorArena) arena =
        finished ? NULL : parlor_arena_open(context->catalog, tournament->plan, error);
    if (!finished && !arena)
        return fail_to_go_on(sitting, error);
    if (sitting->folder &&
        !parlor_export_replays(sitting->store, tournament, sitting->folder, error))
        return false;
    const ParlorGame *game = parlor_catalog_find(context->catalog, tournament->plan->game, NULL);
    g_autoptr(ParlorDispatcher) dispatcher = NULL;
    if (!finished && sitting->cluster.urls &&
        !(dispatcher = parlor_dispatcher_open(&sitting->cluster, game, tournament, error)))
        return fail_to_go_on(sitting, error);
    bool done = finished || play(sitting, arena, dispatcher, error);

    explain_faults(sitting);
    if (parlor_flag_given(&context->arguments, PARLOR_FLAG_JSON))
        parlor_print_tournament_json(tournament, sitting->seconds);
    else
        parlor_print_tournament(tournament, game, sitting->seconds);
    return done &&
           (!sitting->csv || parlor_export_games(sitting->store, tournament, sitting->csv, error));
}

static bool read_cluster(Sitting *sitting, ParlorError *error)
{
    const ParlorArguments *arguments = &sitting->context->arguments;
    return parlor_read_cluster_flags(arguments, &sitting->cluster, error) &&
           (!sitting->cluster.urls ||
            !(arguments->given & (PARLOR_FLAG(JOBS) | PARLOR_FLAG(LOG))) ||
            parlor_fail_usage(error,
                              "--jobs and --log do not go with --cluster, where workers play "
                              "the games; give each of those its own --jobs"));
}

bool parlor_command_tournament(const ParlorContext *context, ParlorError *error)
{
    Sitting sitting = {
        context,
        parlor_store_create(NULL),
        .name = parlor_flag_text(&context->arguments, PARLOR_FLAG_NAME),
        .folder = parlor_flag_text(&context->arguments, PARLOR_FLAG_RECORD),
        .csv = parlor_flag_text(&context->arguments, PARLOR_FLAG_CSV),
        .shows_progress = isatty(STDERR_FILENO),
    };
    bool done = read_cluster(&sitting, error) && take_up(&sitting, error) && sitting.tournament &&
                hold(&sitting, error);
    parlor_tournament_destroy(sitting.tournament);
    parlor_claim_release(sitting.claim);
    parlor_store_destroy(sitting.store);
    return done;
}
