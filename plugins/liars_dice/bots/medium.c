/* The plain binomial player. It uses no chance and ignores what was bid or picked. */
#include <string.h>

#include "bots/bots.h"
#include "rules/state.h"

static int count_unknown(const LdState *view)
{
    int unknown = 0;
    for (int seat = 0; seat < view->seats; seat++)
        for (int die = 0; die < LD_MAX_DICE; die++)
            unknown += view->players[seat].dice.values[die] == PARLOR_NULL;
    return unknown;
}

/* The chance that at least `needed` of the unknown dice match. */
static double chance_of_at_least(int needed, int unknown, double match)
{
    double exactly = 1, fewer = 0;
    for (int i = 0; i < unknown; i++)
        exactly *= 1 - match;
    for (int hits = 0; hits < needed && hits <= unknown; hits++) {
        fewer += exactly;
        exactly *= (double)(unknown - hits) / (hits + 1) * match / (1 - match);
    }
    return 1 - fewer;
}

static ParlorAction choose_bid(const LdState *view, const ParlorTurn *turn)
{
    int unknown = count_unknown(view), known[LD_FACES + 1];
    for (int face = 1; face <= LD_FACES; face++)
        known[face] = ld_count_matches(view, face);

    if (turn->legal[turn->legal_count - 1] == LD_CHALLENGE) {
        const LdBid *last = ld_last_bid(view);
        double match = view->wild_ones ? 1.0 / 3 : 1.0 / 6;
        if (chance_of_at_least(last->count - known[last->face], unknown, match) < 0.5)
            return LD_CHALLENGE;
    }
    /* A bid is the likelier the fewer unknown dice it needs, so ties are exact. */
    ParlorAction best = LD_CHALLENGE;
    int fewest = unknown + 2;
    for (int i = 0; i < turn->legal_count && turn->legal[i] != LD_CHALLENGE; i++) {
        int needed = ld_action_count(turn->legal[i]) - known[ld_action_face(turn->legal[i])];
        needed = needed < 0 ? 0 : needed > unknown ? unknown + 1 : needed;
        if (needed < fewest) {
            fewest = needed;
            best = turn->legal[i];
        }
    }
    return best;
}

static int first_die_of_commonest_face(const LdHand *hand)
{
    int best = 0, best_rank = 0;
    for (int die = 0; die < hand->count; die++) {
        int copies = 0;
        for (int other = 0; other < hand->count; other++)
            copies += hand->values[other] == hand->values[die];
        int rank = copies * (LD_FACES + 1) + hand->values[die];
        if (hand->values[die] != PARLOR_NULL && rank > best_rank) {
            best_rank = rank;
            best = die;
        }
    }
    return best + 1;
}

static int first_die_of_lowest_face(const LdHand *hand)
{
    int best = 0;
    for (int die = 1; die < hand->count; die++)
        if (hand->values[die] < hand->values[best])
            best = die;
    return best + 1;
}

static ParlorAction choose_booster(const LdPlayer *player)
{
    /* Only two boosters are missing here, so an offer of three always has one of these. */
    static const uint8_t liked[] = {LD_TWIN,  LD_PEEK,  LD_JAM,   LD_FOG,
                                    LD_LUCKY, LD_SHAKE, LD_LOWER, LD_MUZZLE};
    int rank = 0;
    while (rank + 1 < PARLOR_COUNT(liked) && !memchr(player->offer, liked[rank], LD_OFFER))
        rank++;
    int die = 0;
    if (liked[rank] == LD_TWIN)
        die = first_die_of_commonest_face(&player->dice);
    if (liked[rank] == LD_LUCKY)
        die = first_die_of_lowest_face(&player->dice);
    return ld_boost_action(liked[rank], die);
}

ParlorAction ld_medium_think(void *bot, const ParlorTurn *turn)
{
    (void)bot;
    const LdState *view = turn->view;
    return view->phase == LD_PHASE_BOOST ? choose_booster(&view->players[turn->seat])
                                         : choose_bid(view, turn);
}
