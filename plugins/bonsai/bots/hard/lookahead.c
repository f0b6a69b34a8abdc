#include "bots/hard/lookahead.h"

#include <math.h>

#include "bots/hard/turns.h"
#include "rules/rules.h"

enum {
    SOLO_ROUNDS = 2, /* played after the plan */
    TABLE_ROUNDS = 1,
    MOST_DECKS = 400, /* more would hardly change a choice, and only keep the players waiting */
};

/* The slack, in points, of the sweep for this turn and of those for the turns after it. */
static const float CAREFUL = 6, QUICK = 1;

/* The network's own value of a plan counts like this many decks. */
static const float TRUST = 2;

/* A plan is dropped when it is this many points behind, over the root of the number of decks. */
static const float MARGIN = 6;

/* A card less in the deck shortens the game. This, over the number of seats, is about what that
   costs each of them. */
static const float TEMPO = 6;

typedef struct Contender {
    BnPlan plan;
    float sum;
} Contender;

/* What the seat expects to end with, less what its rivals do on average. */
static float lead_of(const BnState *state, int seat, const float values[BN_MAX_SEATS])
{
    float lead = 0;
    for (int other = 0; other < state->seats; other++) {
        float value = state->phase == BN_PHASE_OVER ? bn_seat_merit(state, other) : values[other];
        lead += other == seat ? value : -value / (float)(state->seats - 1);
    }
    return lead;
}

/* A plan's value holds only the cost to its own seat. */
static float cost_to_rivals(const BnState *state, const BnPlan *plan)
{
    ParlorAction opening = plan->steps[bn_action_verb(plan->steps[0]) == BN_PRUNE];
    bool hastens = bn_action_verb(opening) == BN_MEDITATE && state->deck_count;
    return hastens && !bn_is_solo(state) ? TEMPO / (float)state->seats : 0;
}

static const BnPlan *best_for_lead(const BnState *state, const BnChoices *choices)
{
    const BnPlan *best = choices->plans;
    for (const BnPlan *plan = best + 1; plan < choices->plans + choices->count; plan++)
        if (plan->value + cost_to_rivals(state, plan) > best->value + cost_to_rivals(state, best))
            best = plan;
    return best;
}

static float play_on(BnForecaster *forecaster, BnState state, const BnPlan *plan)
{
    int seat = state.turn, turns = bn_is_solo(&state) ? SOLO_ROUNDS : TABLE_ROUNDS * state.seats;
    float values[BN_MAX_SEATS] = {0};
    turns += !bn_follow_plan(&state, plan);
    while (turns > 0 && state.phase != BN_PHASE_OVER) {
        BnChoices choices;
        bn_find_turns(forecaster, &state, (BnSweep){1, QUICK}, &choices);
        const BnPlan *next = state.turn == seat ? best_for_lead(&state, &choices) : choices.plans;
        /* The others' values are from before this turn. */
        for (int other = 0; other < state.seats; other++)
            values[other] -= cost_to_rivals(&state, next);
        values[state.turn] = next->value;
        turns -= bn_follow_plan(&state, next);
    }
    return lead_of(&state, seat, values);
}

/* Puts the best first, and returns how many stay. */
static int thin_out(Contender *contenders, int count, int decks)
{
    for (int i = 1; i < count; i++)
        if (contenders[i].sum > contenders[0].sum) {
            Contender first = contenders[0];
            contenders[0] = contenders[i];
            contenders[i] = first;
        }
    float least = contenders[0].sum - MARGIN * sqrtf(TRUST + (float)decks);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (contenders[i].sum >= least)
            contenders[kept++] = contenders[i];
    return kept;
}

ParlorAction bn_look_ahead(const BnNetwork *network, const ParlorTurn *turn)
{
    BnForecaster forecaster;
    bn_forecaster_start(&forecaster, network);
    BnState state = *(const BnState *)turn->view;
    bn_sample(&state, turn->seat, turn->chance);
    BnChoices choices;
    bn_find_turns(&forecaster, &state, (BnSweep){BN_WIDEST_SWEEP, CAREFUL, turn}, &choices);

    Contender contenders[BN_MAX_CHOICES] = {0};
    for (int i = 0; i < choices.count; i++)
        contenders[i] =
            (Contender){choices.plans[i], TRUST * (choices.plans[i].value +
                                                   cost_to_rivals(&state, &choices.plans[i]))};
    int count = thin_out(contenders, choices.count, 0), spent = 0;
    for (int decks = 1; count > 1 && decks <= MOST_DECKS; decks++) {
        spent += count;
        if (turn->effort && spent > turn->effort)
            break;
        for (int i = 0; i < count; i++) {
            if (turn->must_stop(turn))
                return contenders[0].plan.steps[0];
            contenders[i].sum += play_on(&forecaster, state, &contenders[i].plan);
        }
        count = thin_out(contenders, count, decks);
        bn_sample(&state, turn->seat, turn->chance);
    }
    return contenders[0].plan.steps[0];
}
