/* Plays like `medium`, but picks boosters blindly and slips one time in four. */
#include "bots/bots.h"
#include "rules/boosters.h"

enum {
    SLIPS_ONE_IN = 4,
    SLIP_BIDS = 3
};

static ParlorAction pick_any_booster(const LdPlayer *player, const ParlorTurn *turn)
{
    for (int i = 0; turn->policy && i < turn->legal_count; i++) {
        int variants = ld_action_die(turn->legal[i]) ? player->dice.count : 1;
        turn->policy[i] = 1.0 / (LD_OFFER * variants);
    }
    int booster = player->offer[parlor_chance_below(turn->chance, LD_OFFER)];
    int die = ld_boosters[booster].names_die
                  ? 1 + parlor_chance_below(turn->chance, player->dice.count)
                  : 0;
    return ld_boost_action(booster, die);
}

ParlorAction ld_easy_think(void *bot, const ParlorTurn *turn)
{
    const LdState *view = turn->view;
    if (view->phase == LD_PHASE_BOOST)
        return pick_any_booster(&view->players[turn->seat], turn);

    int slips[SLIP_BIDS + 1] = {0}, slip_count = 0;
    for (int i = 0; i < turn->legal_count; i++)
        if (i < SLIP_BIDS || turn->legal[i] == LD_CHALLENGE)
            slips[slip_count++] = i;
    ParlorAction sound = ld_medium_think(bot, turn);
    if (turn->policy) {
        turn->policy[parlor_action_index(turn->legal, turn->legal_count, sound)] =
            1 - 1.0 / SLIPS_ONE_IN;
        for (int i = 0; i < slip_count; i++)
            turn->policy[slips[i]] += 1.0 / (SLIPS_ONE_IN * slip_count);
    }
    if (parlor_chance_below(turn->chance, SLIPS_ONE_IN) != 0)
        return sound;
    return turn->legal[slips[parlor_chance_below(turn->chance, slip_count)]];
}
