#include "bots/race.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

#include "bots/hunch.h"
#include "rules/rules.h"

enum {
    PICKS_AHEAD = 4, /* where a rollout is judged */
    MOST_RUNNERS = 10,
    FIRST_LAP = 4, /* samples; each later lap adds a half */
    LONGEST_LAP = 128,
    MOST_SAMPLES = 2000,
    MOST_THREADS = 16,
    ROLLOUTS_A_THREAD = 32, /* fewer are not worth starting one */
};

/* What the hunch is ahead by before any sample. */
static const double HEAD_START = 0.2;

/* A runner drops out when it is this many standard errors short of leading by a trifle. */
static const double CLEARLY = 2.5, TRIFLE = 0.001;

typedef struct Race {
    const SjJudge *judge;
    SjOpinion opinion;
    const ParlorTurn *turn;
    int count, samples, rollouts;
    ParlorAction actions[MOST_RUNNERS]; /* the hunch first */
    unsigned running;                   /* as bits */
    double sums[MOST_RUNNERS], products[MOST_RUNNERS][MOST_RUNNERS];

    int lap_length;
    atomic_int lap_taken;
    struct Trial {
        ParlorChance chance;
        bool finished;
        float prospects[MOST_RUNNERS];
    } lap[LONGEST_LAP];
} Race;

static ParlorChance split_chance(ParlorChance *chance)
{
    uint64_t high = parlor_chance_bits(chance);
    return (ParlorChance){high << 32 | parlor_chance_bits(chance)};
}

static SjState sample(const ParlorTurn *turn, ParlorChance *chance)
{
    SjState state = *(const SjState *)turn->view;
    sj_sample(&state, turn->seat, chance);
    return state;
}

/* Of too many actions, it takes those that do best on one sample. */
static void enter_runners(Race *race)
{
    const ParlorTurn *turn = race->turn;
    ParlorChance chance = split_chance(turn->chance);
    SjState state = sample(turn, &chance);
    float prospects[MOST_RUNNERS] = {INFINITY};
    SjBelief likeliest = {race->judge, sj_routine_seats(&race->opinion, 0.5f)};
    race->actions[race->count++] = sj_hunch(likeliest, turn->view);
    for (int i = 0; i < turn->legal_count && !turn->must_stop(turn); i++) {
        if (turn->legal[i] == race->actions[0])
            continue;
        float prospect = turn->legal_count > MOST_RUNNERS
                             ? sj_roll_out(likeliest, &state, NULL, turn->legal[i], 1, chance)
                             : 0;
        if (race->count == MOST_RUNNERS && prospect <= prospects[MOST_RUNNERS - 1])
            continue;
        race->count += race->count < MOST_RUNNERS;
        int place = race->count - 1;
        for (; place > 1 && prospects[place - 1] < prospect; place--) {
            race->actions[place] = race->actions[place - 1];
            prospects[place] = prospects[place - 1];
        }
        race->actions[place] = turn->legal[i];
        prospects[place] = prospect;
    }
    race->running = (1u << race->count) - 1;
}

static bool is_running(const Race *race, int runner)
{
    return race->running >> runner & 1;
}

static void *run_trials(void *context)
{
    Race *race = context;
    for (int taken; (taken = atomic_fetch_add(&race->lap_taken, 1)) < race->lap_length;) {
        struct Trial *trial = &race->lap[taken];
        SjState state = sample(race->turn, &trial->chance);
        float bar = parlor_chance_between(&trial->chance, 0, 1);
        SjBelief belief = {race->judge, sj_routine_seats(&race->opinion, bar)};
        SjDealer dealer = sj_take_over_dealing(&state);
        for (int runner = 0; runner < race->count; runner++) {
            if (!is_running(race, runner))
                continue;
            if (race->turn->must_stop(race->turn))
                return NULL;
            trial->prospects[runner] = sj_roll_out(belief, &state, &dealer, race->actions[runner],
                                                   PICKS_AHEAD, trial->chance);
        }
        trial->finished = true;
    }
    return NULL;
}

static void count_trial(Race *race, const struct Trial *trial)
{
    race->samples++;
    for (int one = 0; one < race->count; one++) {
        race->sums[one] += trial->prospects[one];
        for (int other = 0; other < race->count; other++)
            race->products[one][other] += (double)trial->prospects[one] * trial->prospects[other];
    }
}

static void run_lap(Race *race, int length)
{
    int rollouts = length * __builtin_popcount(race->running), started = 0;
    race->rollouts += rollouts;
    race->lap_length = length;
    atomic_store(&race->lap_taken, 0);
    for (int i = 0; i < length; i++)
        race->lap[i] = (struct Trial){split_chance(race->turn->chance)};

    pthread_t helpers[MOST_THREADS];
    while (started + 1 < race->turn->threads && started + 1 < MOST_THREADS &&
           started + 1 < rollouts / ROLLOUTS_A_THREAD &&
           pthread_create(&helpers[started], NULL, run_trials, race) == 0)
        started++;
    run_trials(race);
    while (started > 0)
        pthread_join(helpers[--started], NULL);

    for (int i = 0; i < length; i++)
        if (race->lap[i].finished)
            count_trial(race, &race->lap[i]);
}

static double standing(const Race *race, int runner)
{
    return race->sums[runner] + (runner == 0 ? HEAD_START : 0);
}

static int leader(const Race *race)
{
    int best = __builtin_ctz(race->running);
    for (int runner = best + 1; runner < race->count; runner++)
        if (is_running(race, runner) && standing(race, runner) > standing(race, best))
            best = runner;
    return best;
}

static void drop_stragglers(Race *race)
{
    int best = leader(race);
    double samples = race->samples;
    for (int runner = 0; samples >= FIRST_LAP && runner < race->count; runner++) {
        double behind = race->sums[best] - race->sums[runner];
        double squares = race->products[best][best] - 2 * race->products[best][runner] +
                         race->products[runner][runner];
        double error = sqrt(fmax(0, squares * samples - behind * behind) / (samples - 1));
        if (runner == 0)
            behind -= HEAD_START;
        if (runner != best && behind + TRIFLE * samples > CLEARLY * error)
            race->running &= ~(1u << runner);
    }
}

/* 0 when the race is over. */
static int next_lap_length(const Race *race)
{
    int runners = __builtin_popcount(race->running), effort = race->turn->effort;
    if (runners == 1 || race->samples >= MOST_SAMPLES || race->turn->must_stop(race->turn))
        return 0;
    int length = race->samples < 2 * FIRST_LAP ? FIRST_LAP : race->samples / 2;
    int most = effort ? (effort - race->rollouts) / runners : LONGEST_LAP;
    most = most < LONGEST_LAP ? most : LONGEST_LAP;
    return length < most ? length : most;
}

ParlorAction sj_race(const SjJudge *judge, SjOpinion opinion, const ParlorTurn *turn)
{
    if (turn->legal_count == 1)
        return turn->legal[0];
    Race race = {judge, opinion, turn};
    enter_runners(&race);
    for (int length; (length = next_lap_length(&race)) > 0;) {
        run_lap(&race, length);
        drop_stragglers(&race);
    }
    return race.actions[leader(&race)];
}
