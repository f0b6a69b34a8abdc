#include "bots/playout.h"

ParlorPlayout parlor_playout(const ParlorTurnRules *rules, void *state, ParlorChance *chance,
                             ParlorStep stop_at, int most_moves)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int moves = 0;
    while (moves < most_moves) {
        ParlorSeats acting = rules->to_act(state);
        if (!acting)
            break;
        int seat = parlor_seats_first(acting);
        ParlorAction action = legal[parlor_chance_below(chance, rules->legal(state, seat, legal))];
        moves++;
        if (rules->apply(state, seat, action, chance, NULL) & stop_at)
            return (ParlorPlayout){moves, true};
    }
    return (ParlorPlayout){moves, false};
}
