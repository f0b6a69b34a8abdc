/* Each way of shrinking is a numbered series of attempts. A child process makes them until one
   shows a mistake, which ends it; the next child goes on from there. */
#include "check/shrink.h"

#include <string.h>

#include "check/bots.h"
#include "check/course.h"
#include "plugin/options.h"

enum {
    MOST_CHILDREN = 60, /* for each way */
    OTHER_DEALS = 1000,
    HASTY_CALL_MS = 50,   /* each hang costs this; the last run is confirmed at leisure */
    ENDLESS_FACTOR = 100, /* each attempt then plays on for very long, but with few checks */
    DEEPEST_TREE = 64,
    SETUP_VARIANTS = 4
};

typedef struct Shrinker {
    ParlorShrinking *shrinking;
    const struct Way *way;
    int *attempt; /* shared with the child */
    ParlorTrial *trial;
    ParlorTrialRun *script;
} Shrinker;

typedef struct Way {
    /* False if there is no such attempt. */
    bool (*attempt)(Shrinker *shrinker, int number);
    int64_t moves; /* that it may play */
    bool restarts; /* after a success, from its first attempt */
} Way;

static int unusual_options(const ParlorGame *game, const ParlorSetup *setup)
{
    int count = 0;
    for (int i = 0; i < parlor_option_count(game); i++)
        count += setup->options[i] != game->plugin.options[i].initial;
    return count;
}

static int64_t controls_in_use(const ParlorGame *game, const ParlorTrialRun *run)
{
    int64_t count = 0;
    for (int i = 0; parlor_game_is_realtime(game) && i < run->count; i++)
        for (int seat = 0; seat < run->deal.setup.seats; seat++)
            for (int control = 0; control < PARLOR_MAX_CONTROLS; control++)
                count += run->strides[i].controls[seat][control] != 0;
    return count;
}

static bool is_simpler(const ParlorGame *game, const ParlorTrialRun *run,
                       const ParlorTrialRun *than)
{
    const ParlorTrialRun *const runs[] = {run, than};
    int64_t weights[2][5];
    for (int i = 0; i < 2; i++)
        memcpy(weights[i],
               (int64_t[]){parlor_run_length(runs[i]), runs[i]->deal.setup.seats,
                           unusual_options(game, &runs[i]->deal.setup), runs[i]->count,
                           controls_in_use(game, runs[i])},
               sizeof weights[i]);
    for (int i = 0; i < PARLOR_COUNT(weights[0]); i++)
        if (weights[0][i] != weights[1][i])
            return weights[0][i] < weights[1][i];
    return false;
}

static ParlorTrialRun *copy_of_best(Shrinker *shrinker)
{
    parlor_run_copy(shrinker->script, shrinker->shrinking->run);
    return shrinker->script;
}

static bool play_script(Shrinker *shrinker, const ParlorTrialRun *run)
{
    parlor_play_run(shrinker->trial, run);
    return true;
}

/* For a game that never ends: the first 0, 1, 2, 4... moves, after which it no longer can. */
static bool try_start(Shrinker *shrinker, int number)
{
    int count = number < 20 ? (1 << number) / 2 : PARLOR_MAX_MOVES;
    if (shrinker->shrinking->finding.kind != PARLOR_MISTAKE_ENDLESS ||
        count >= shrinker->shrinking->run->count)
        return false;
    ParlorTrialRun *run = copy_of_best(shrinker);
    run->count = count;
    run->deal.must_end = true;
    return play_script(shrinker, run);
}

/* Random play from other seeds, also with the fewest seats and the default options. */
static bool try_other_deal(Shrinker *shrinker, int number)
{
    const ParlorShrinking *shrinking = shrinker->shrinking;
    const ParlorSurvey *survey = shrinking->survey;
    const ParlorGame *game = shrinking->subject->game;
    const ParlorSetup *best = &shrinking->run->deal.setup;
    ParlorDeal deal = shrinking->run->deal;
    int variant = number % SETUP_VARIANTS, round = number / SETUP_VARIANTS;
    if (!(variant & 1))
        memcpy(deal.setup.options, survey->setup.options, sizeof deal.setup.options);
    if (!(variant & 2) && !survey->seats_are_fixed)
        deal.setup.seats =
            game->plugin.min_seats + round % MAX(best->seats - game->plugin.min_seats, 1);
    deal.seed = survey->seed + (uint64_t)round;
    bool is_plainer = deal.setup.seats < best->seats ||
                      unusual_options(game, &deal.setup) < unusual_options(game, best);
    int64_t most_moves = parlor_run_length(shrinking->run) - !is_plainer;
    ParlorSeed seed = parlor_seed_from_number(deal.seed);
    if (most_moves >= 0 && number < OTHER_DEALS &&
        parlor_trial_accepts(shrinker->trial, &deal.setup))
        parlor_play_course(shrinker->trial, &(ParlorCourse){
                                                &deal,
                                                .most_moves = most_moves,
                                                .chance = parlor_seed_fast_chance(
                                                    &seed, "shrink", (uint64_t)variant),
                                                .leaning = (ParlorLeaning)(round % PARLOR_LEANINGS),
                                            });
    return number < OTHER_DEALS;
}

/* Numbers the whole of a run, then its halves, its quarters and so on, each from the end. */
static bool find_part(int count, int number, int *first, int *end)
{
    for (int size = count; size > 0; size = size == 1 ? 0 : (size + 1) / 2) {
        int parts = (count + size - 1) / size;
        if (number < parts) {
            *end = count - number * size;
            *first = MAX(*end - size, 0);
            return true;
        }
        number -= parts;
    }
    return false;
}

static bool try_without_part(Shrinker *shrinker, int number)
{
    int first = 0, end = 0;
    ParlorTrialRun *run = copy_of_best(shrinker);
    if (!find_part(run->count, number, &first, &end))
        return false;
    memmove(run->strides + first, run->strides + end,
            (size_t)(run->count - end) * sizeof *run->strides);
    run->count -= end - first;
    return play_script(shrinker, run);
}

/* Where turns go round, a move can often only be left out with the next one. */
static bool try_without_pair(Shrinker *shrinker, int number)
{
    ParlorTrialRun *run = copy_of_best(shrinker);
    int size = 2 + number % 2, first = number / 2;
    if (first + size > run->count)
        return first + 2 <= run->count;
    memmove(run->strides + first, run->strides + first + size,
            (size_t)(run->count - first - size) * sizeof *run->strides);
    run->count -= size;
    return play_script(shrinker, run);
}

/* In a part of a real-time run: no input, its last input throughout, or half the ticks. */
static bool try_plainer_part(Shrinker *shrinker, int number)
{
    int first = 0, end = 0;
    ParlorTrialRun *run = copy_of_best(shrinker);
    if (!find_part(run->count, number / 3, &first, &end))
        return false;
    for (ParlorStride *stride = run->strides + first; stride < run->strides + end; stride++)
        if (number % 3 == 0)
            memset(stride->controls, 0, sizeof stride->controls);
        else if (number % 3 == 1)
            memmove(stride->controls, run->strides[end - 1].controls, sizeof stride->controls);
        else
            stride->ticks = (stride->ticks + 1) / 2;
    bool changed = memcmp(run->strides + first, shrinker->shrinking->run->strides + first,
                          (size_t)(end - first) * sizeof *run->strides) != 0;
    return !changed || play_script(shrinker, run);
}

static bool try_without_control(Shrinker *shrinker, int number)
{
    ParlorTrialRun *run = copy_of_best(shrinker);
    int seat = number / PARLOR_MAX_CONTROLS, control = number % PARLOR_MAX_CONTROLS;
    bool changed = false;
    if (seat >= run->deal.setup.seats)
        return false;
    for (int i = 0; i < run->count; i++) {
        changed |= run->strides[i].controls[seat][control] != 0;
        run->strides[i].controls[seat][control] = 0;
    }
    return !changed || play_script(shrinker, run);
}

/* The choices of one game in a walk through all of them. */
typedef struct Path {
    int taken[2 * DEEPEST_TREE], options[2 * DEEPEST_TREE];
    int known, at;
} Path;

static int follow_path(void *context, int options)
{
    Path *path = context;
    if (path->at == path->known)
        path->taken[path->known++] = 0;
    path->options[path->at] = options;
    int taken = path->taken[path->at++];
    return MIN(taken, options - 1);
}

static bool next_path(Path *path)
{
    while (path->known > 0 && ++path->taken[path->known - 1] >= path->options[path->known - 1])
        path->known--;
    path->at = 0;
    return path->known > 0;
}

static bool has_moves_left(const Shrinker *shrinker)
{
    const ParlorTrialBoard *board = shrinker->shrinking->subject->board;
    bool is_endless = shrinker->shrinking->finding.kind == PARLOR_MISTAKE_ENDLESS;
    return board->moves + board->games < shrinker->way->moves * (is_endless ? ENDLESS_FACTOR : 1) &&
           !parlor_bots_are_spent(shrinker->trial);
}

/* Every run of that many actions from the same deal. */
static bool try_every_run(Shrinker *shrinker, int length)
{
    const ParlorTrialRun *best = shrinker->shrinking->run;
    Path path = {0};
    if (length >= best->count || length > DEEPEST_TREE)
        return false;
    do
        parlor_play_course(shrinker->trial, &(ParlorCourse){&best->deal, .most_moves = length,
                                                            .choose = follow_path, &path});
    while (next_path(&path) && has_moves_left(shrinker));
    return path.known == 0;
}

static void make_attempts(void *context)
{
    Shrinker *shrinker = context;
    shrinker->trial = parlor_trial_open(shrinker->shrinking->subject, false);
    while (has_moves_left(shrinker) && shrinker->way->attempt(shrinker, *shrinker->attempt))
        ++*shrinker->attempt;
}

static bool is_same_mistake(const ParlorTrialFinding *first, const ParlorTrialFinding *second)
{
    return first->kind == second->kind &&
           (first->kind == PARLOR_MISTAKE_ENDLESS ||
            (first->rule == second->rule && first->culprit.address == second->culprit.address));
}

static bool take_way(Shrinker *shrinker, const Way *way, ParlorError *error)
{
    ParlorShrinking *shrinking = shrinker->shrinking;
    ParlorTrialBoard *board = shrinking->subject->board;
    ParlorChildJob job = shrinking->job;
    job.work = make_attempts;
    job.context = shrinker;
    if (shrinking->finding.kind == PARLOR_MISTAKE_HANG)
        job.call_ms = MIN(job.call_ms, HASTY_CALL_MS);
    shrinker->way = way;
    board->moves = board->games = *shrinker->attempt = 0;
    bool saw_another = false;
    for (int children = 0; children < MOST_CHILDREN; children++) {
        if (!parlor_run_in_child(&job, error))
            return false;
        if (!board->finding.rule)
            break;
        bool is_better = is_same_mistake(&board->finding, &shrinking->finding) &&
                         is_simpler(shrinking->subject->game, board->run, shrinking->run);
        if (is_better)
            parlor_run_copy(shrinking->run, board->run);
        if (!is_better || !way->restarts)
            ++*shrinker->attempt;
        else if (way->attempt != try_every_run)
            *shrinker->attempt = 0;
        saw_another |= !is_better;
    }
    if (way->attempt == try_every_run)
        shrinking->is_shortest = !saw_another && *shrinker->attempt >= shrinking->run->count;
    return true;
}

static const Way for_actions[] = {
    {try_start, 40000},
    {try_without_part, 10000, true},
    {try_other_deal, 15000},
    {try_without_part, 15000, true},
    {try_without_pair, 10000, true},
    {try_every_run, 15000, true},
};

static const Way for_ticks[] = {
    {try_start, 100000},
    {try_plainer_part, 100000, true},
    {try_other_deal, 50000},
    {try_without_part, 100000, true},
    {try_plainer_part, 100000, true},
    {try_without_control, 100000},
};

bool parlor_shrink(ParlorShrinking *shrinking, ParlorError *error)
{
    bool ticks = parlor_game_is_realtime(shrinking->subject->game), done = true;
    g_autoptr(ParlorTrialRun) script = parlor_run_create();
    Shrinker shrinker = {shrinking, .attempt = parlor_shared_alloc(sizeof(int)), .script = script};
    int count = ticks ? PARLOR_COUNT(for_ticks) : PARLOR_COUNT(for_actions);
    for (int i = 0; done && i < count; i++)
        done = take_way(&shrinker, &(ticks ? for_ticks : for_actions)[i], error);
    shrinking->is_shortest |= shrinking->run->count == 0;
    parlor_shared_free(shrinker.attempt, sizeof(int));
    return done;
}
