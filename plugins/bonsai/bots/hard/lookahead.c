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

typedef struct Contender {
    BnPlan plan;
    float sum;
} Contender;

/* What the seat expects to end with, some turns after the plan. The value of a last turn leaves
   out what the rivals still gain, so the game is then played to its end. */
static float play_on(BnForecaster *forecaster, BnState state, const BnPlan *plan)
{
    int seat = state.turn, rounds = bn_is_solo(&state) ? SOLO_ROUNDS : TABLE_ROUNDS;
    rounds += !bn_follow_plan(&state, plan);
    while (state.phase != BN_PHASE_OVER) {
        BnChoices choices;
        bn_find_turns(forecaster, &state, (BnSweep){1, QUICK}, &choices);
        if (state.turn == seat && rounds <= 1 && !bn_is_last_turn(&state))
            return choices.plans[0].value;
        bool is_own = state.turn == seat;
        rounds -= bn_follow_plan(&state, &choices.plans[0]) && is_own;
    }
    return bn_seat_merit(&state, seat);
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
        contenders[i] = (Contender){choices.plans[i], TRUST * choices.plans[i].value};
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
