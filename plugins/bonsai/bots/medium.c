/* Plans one turn at a time, by a weighted sum of its score and its prospects. */
#include "bots/bots.h"
#include "bots/planner.h"
#include "rules/rules.h"

enum {
    BREADTH = 6
};

ParlorAction bn_medium_think(void *bot, const ParlorTurn *turn)
{
    (void)bot;
    if (turn->legal_count == 1)
        return turn->legal[0];
    BnState state = *(const BnState *)turn->view;
    bn_sample(&state, turn->seat, turn->chance);
    BnPlanner planner = {bn_is_solo(&state) ? &bn_solo_weights : &bn_table_weights, BREADTH};
    return bn_plan_turn(&planner, &state).steps[0];
}
