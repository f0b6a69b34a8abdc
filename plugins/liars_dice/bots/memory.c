#include "bots/memory.h"

#include "bots/belief.h"
#include "rules/rules.h"

void ld_memory_clear(LdMemory *memory)
{
    *memory = (LdMemory){.heard = -1};
    ld_usual_tempers(&memory->tempers[0]);
    for (int seat = 1; seat < LD_MAX_SEATS; seat++)
        memory->tempers[seat] = memory->tempers[0];
}

static void add_fog(LdState *round)
{
    for (int fogger = 0; fogger < round->seats; fogger++)
        for (int seat = 0; round->players[fogger].booster == LD_FOG && seat < round->seats;
             seat++) {
            LdPlayer *player = &round->players[seat];
            if (seat != fogger && player->fogged_count < player->dice.count) {
                player->fogged[player->fogged_count] = (uint8_t)(player->fogged_count + 1);
                player->fogged_count++;
            }
        }
}

static void learn_from_reveal(LdMemory *memory, const LdReveal *reveal, int own_seat)
{
    LdState *round = &memory->round;
    if (round->bid_count == 0)
        return;
    round->opener = round->bids[0].seat;
    for (int seat = 0; seat < round->seats; seat++)
        round->players[seat].dice = reveal->dice[seat];
    add_fog(round);
    /* A history from a server may have gaps, or make no sense. */
    if (!ld_complete(round, NULL, &(ParlorMessage){0}) || round->turn != reveal->challenger)
        return;
    for (int seat = 0; seat < round->seats; seat++)
        if (seat != own_seat && ld_is_in(round, seat))
            ld_judge_temper(&memory->tempers[seat], round, seat, seat == reveal->challenger);
}

static void start_round(LdState *round, const LdState *view)
{
    *round = (LdState){.round = view->round,
                       .seats = view->seats,
                       .starting_dice = view->starting_dice,
                       .wild_ones = view->wild_ones,
                       .strict_muzzle = view->strict_muzzle,
                       .phase = LD_PHASE_BID};
}

static void hear(LdMemory *memory, const ParlorEvent *event, const ParlorTurn *turn)
{
    LdState *round = &memory->round;
    if (event->type == LD_EVENT_BOOSTERS) {
        for (int seat = 0; seat < round->seats; seat++)
            round->players[seat].booster = ((const LdBoostersEvent *)event->data)->boosters[seat];
    } else if (event->type == LD_EVENT_BID && round->bid_count < LD_MAX_BIDS) {
        round->bids[round->bid_count++] = *(const LdBid *)event->data;
    } else if (event->type == LD_EVENT_REVEAL) {
        learn_from_reveal(memory, event->data, turn->seat);
        start_round(round, turn->view);
    }
}

void ld_memory_update(LdMemory *memory, const ParlorTurn *turn)
{
    const LdState *view = turn->view;
    if (memory->heard < 0 || memory->heard > turn->history_count) {
        start_round(&memory->round, view);
        memory->heard = turn->history_count;
        while (memory->heard > 0 && turn->history[memory->heard - 1].type != LD_EVENT_REVEAL)
            memory->heard--;
    }
    for (; memory->heard < turn->history_count; memory->heard++)
        hear(memory, &turn->history[memory->heard], turn);
    if (view->phase == LD_PHASE_BOOST) {
        memory->roll_round = view->round;
        memory->roll = view->players[turn->seat].dice;
    }
}

/* A fogged die after `twin`. If no die in sight has changed, the copy is in the fog. */
static uint8_t after_twin(const LdHand *roll, const LdPlayer *own, int fogged)
{
    uint8_t original = roll->values[own->booster_die - 1];
    for (int die = 0; die < roll->count; die++)
        if (!ld_is_fogged(own, die + 1) && own->dice.values[die] != roll->values[die])
            return roll->values[fogged];
    return own->fogged_count == 1 || roll->values[fogged] == original ? original : PARLOR_NULL;
}

void ld_see_through_fog(const LdMemory *memory, LdState *view, int seat)
{
    LdPlayer *own = &view->players[seat];
    for (int other = 0; other < view->seats; other++)
        if (other != seat &&
            (view->players[other].booster == LD_SHAKE || view->players[other].booster == LD_LOWER))
            return;
    bool remembers = memory->roll_round == view->round && memory->roll.count == own->dice.count;
    for (int die = 0; die < own->dice.count; die++) {
        bool named = own->booster_die == die + 1;
        if (own->dice.values[die] != PARLOR_NULL)
            continue;
        if (own->booster == LD_LUCKY && named)
            own->dice.values[die] = LD_FACES;
        else if (remembers && own->booster == LD_TWIN && own->booster_die > 0)
            own->dice.values[die] = after_twin(&memory->roll, own, die);
        else if (remembers && own->booster != LD_REROLL && !(own->booster == LD_POLISH && named))
            own->dice.values[die] = memory->roll.values[die];
    }
}
