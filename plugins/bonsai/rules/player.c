#include "rules/player.h"

#include <string.h>

#include "rules/goals.h"

void bn_cultivate_allowance(const BnState *state, const BnPlayer *player,
                            uint8_t allowance[BN_KINDS + 1])
{
    static const uint8_t seishi[BN_KINDS + 1] = {[BN_WOOD] = 1, [BN_LEAF] = 1, [BN_ANY] = 1};
    memcpy(allowance, seishi, sizeof seishi);
    for (int i = 0; i < player->card_count; i++) {
        const BnCard *card = bn_card(state, player->cards[i]);
        if (card->type == BN_GROWTH)
            allowance[card->tiles[0]]++;
    }
}

int bn_cards_held(const BnState *state, const BnPlayer *player, BnCardType type)
{
    int count = 0;
    for (int i = 0; i < player->card_count; i++)
        count += bn_card(state, player->cards[i])->type == type;
    return count;
}

int bn_parchment_points(const BnState *state, const BnPlayer *player, const BnCard *card)
{
    if (card->subject < BN_KINDS)
        return card->points * player->tally.tiles[card->subject];
    return card->points * bn_cards_held(state, player, (BnCardType)(card->subject - BN_PER_GROWTH));
}

_Static_assert(BN_PER_GROWTH + BN_HELPER == BN_PER_HELPER &&
                   BN_PER_GROWTH + BN_MASTER == BN_PER_MASTER,
               "subjects follow the order of the card types");

void bn_derive_score(const BnState *state, BnPlayer *player)
{
    BnScore score = {
        .leaves = BN_LEAF_POINTS * player->tally.tiles[BN_LEAF],
        .flowers = player->tally.free_flower_sides,
        .fruit = BN_FRUIT_POINTS * player->tally.tiles[BN_FRUIT],
    };
    int tools = 0;
    for (int i = 0; i < player->card_count; i++) {
        const BnCard *card = bn_card(state, player->cards[i]);
        tools += card->type == BN_TOOL;
        if (card->type == BN_PARCHMENT)
            score.parchments += bn_parchment_points(state, player, card);
    }
    for (int i = 0; i < player->claimed.count; i++)
        score.goals += bn_goal_points(player->claimed.goals[i]);
    score.total = score.leaves + score.flowers + score.fruit + score.parchments + score.goals;
    player->score = score;
    player->limit = (uint8_t)(BN_BASE_LIMIT + BN_TOOL_ROOM * tools);
}

void bn_derive_all(const BnState *state, BnPlayer *player)
{
    player->tally = bn_tree_tally(&player->tree);
    player->met = (BnGoalList){0};
    for (BnGoalSet met = bn_goals_met(&player->tally); met; met &= met - 1)
        player->met.goals[player->met.count++] = bn_first_goal(met);
    bn_derive_score(state, player);
}

int bn_placement_points(const BnState *state, const BnPlayer *player, BnTile tile)
{
    BnPlayer grown = *player;
    bn_tree_add(&grown.tree, tile);
    bn_derive_all(state, &grown);
    return grown.score.total - player->score.total;
}

bool bn_is_stalled(const BnState *state)
{
    return !bn_is_solo(state) && !bn_is_last_round(state) &&
           state->passes >= BN_IDLE_ROUNDS * state->seats;
}

BnOutcome bn_outcome(const BnState *state)
{
    const BnPlayer *alone = &state->players[0];
    if (state->phase != BN_PHASE_OVER)
        return BN_PLAYING;
    if (!bn_is_solo(state))
        return bn_is_stalled(state) ? BN_DRAWN : BN_WON;
    return alone->claimed.count >= BN_SOLO_GOALS && alone->score.total >= state->target
               ? BN_WON
               : BN_SOLO_LOST;
}

int bn_leader(const BnState *state)
{
    int leader = 0;
    for (int seat = 1; seat < state->seats; seat++)
        if (state->players[seat].score.total >= state->players[leader].score.total)
            leader = seat;
    return leader;
}
