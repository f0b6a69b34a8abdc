/* Greedy for the next points: it does what scores most in this turn, and plans nothing. Among
   equals it prefers a fuller supply, and then picks at random. */
#include <limits.h>

#include "bots/bots.h"
#include "rules/rules.h"

enum {
    POINT = 64 /* outweighs any difference in the supply */
};

/* What each kind scores at best. */
static const int tile_worth[BN_KINDS] = {1, BN_LEAF_POINTS, BN_SIDES - 1, BN_FRUIT_POINTS};

static int supply_worth(const BnPlayer *player)
{
    int worth = 0;
    for (int kind = 0; kind < BN_KINDS; kind++)
        worth += tile_worth[kind] * player->supply[kind];
    return worth;
}

static ParlorAction choose(const BnState *state, ParlorChance *chance);

static int judge(const BnState *state, ParlorAction action, ParlorChance *chance)
{
    BnVerb verb = bn_action_verb(action);
    int seat = state->turn;
    BnState after = *state;
    ParlorStep step = bn_apply(&after, seat, action, NULL, NULL);
    const BnPlayer *before = &state->players[seat], *player = &after.players[seat];
    /* An action is worth its whole turn, and a tile also the goals that it meets. */
    while ((step & PARLOR_STEP_CONTINUES) &&
           (state->phase == BN_PHASE_START || after.phase == BN_PHASE_GOAL))
        step = bn_apply(&after, seat, choose(&after, chance), NULL, NULL);
    int value = POINT * (player->score.total - before->score.total);
    /* Wood scores nothing, but goes in too: without it there is no room for the next points. */
    if (verb == BN_PLACE)
        return value + 1;
    return value + supply_worth(player) - supply_worth(before);
}

static ParlorAction choose(const BnState *state, ParlorChance *chance)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS], best = 0;
    int count = bn_legal(state, state->turn, legal), best_value = INT_MIN, ties = 0;
    for (int i = 0; i < count; i++) {
        int value = judge(state, legal[i], chance);
        if (value > best_value) {
            best_value = value;
            ties = 0;
        }
        if (value == best_value && parlor_chance_below(chance, ++ties) == 0)
            best = legal[i];
    }
    return best;
}

ParlorAction bn_easy_think(void *bot, const ParlorTurn *turn)
{
    (void)bot;
    BnState state = *(const BnState *)turn->view;
    bn_sample(&state, turn->seat, turn->chance);
    return choose(&state, turn->chance);
}
