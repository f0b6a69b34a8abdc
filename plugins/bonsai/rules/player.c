#include "rules/player.h"

#include <string.h>

#include "rules/goals.h"

void bn_cultivate_allowance(const BnPlayer *player, uint8_t allowance[BN_KINDS + 1])
{
    memcpy(allowance, player->holdings.growth, BN_KINDS);
    allowance[BN_WOOD]++;
    allowance[BN_LEAF]++;
    allowance[BN_ANY] = 1;
}

static int subject_count(const BnPlayer *player, int subject)
{
    return subject < BN_KINDS ? player->tally.tiles[subject]
                              : player->holdings.cards[subject - BN_PER_GROWTH];
}

int bn_parchment_points(const BnPlayer *player, const BnCard *card)
{
    return card->points * subject_count(player, card->subject);
}

_Static_assert(BN_PER_GROWTH + BN_HELPER == BN_PER_HELPER &&
                   BN_PER_GROWTH + BN_MASTER == BN_PER_MASTER,
               "subjects follow the order of the card types");

static void add_up(BnScore *score)
{
    score->total = score->leaves + score->flowers + score->fruit + score->parchments + score->goals;
}

void bn_derive_score(BnPlayer *player)
{
    BnScore *score = &player->score;
    score->leaves = BN_LEAF_POINTS * player->tally.tiles[BN_LEAF];
    score->flowers = player->tally.free_flower_sides;
    score->fruit = BN_FRUIT_POINTS * player->tally.tiles[BN_FRUIT];
    score->parchments = score->goals = 0;
    for (int i = 0; i < player->claimed.count; i++)
        score->goals += bn_goal_points(player->claimed.goals[i]);
    for (int subject = 0; subject < BN_SUBJECTS; subject++)
        score->parchments += player->holdings.rates[subject] * subject_count(player, subject);
    add_up(score);
}

static void count_card(BnPlayer *player, const BnCard *card)
{
    player->holdings.cards[card->type]++;
    if (card->type == BN_TOOL)
        player->limit += BN_TOOL_ROOM;
    else if (card->type == BN_GROWTH)
        player->holdings.growth[card->tiles[0]]++;
    else if (card->type == BN_PARCHMENT)
        player->holdings.rates[card->subject] += card->points;
}

void bn_take_card(BnPlayer *player, const BnCard *card)
{
    player->cards[player->card_count++] = card->id;
    count_card(player, card);
    if (card->type == BN_PARCHMENT)
        player->score.parchments += bn_parchment_points(player, card);
    else if (card->type != BN_TOOL)
        player->score.parchments += player->holdings.rates[BN_PER_GROWTH + card->type];
    add_up(&player->score);
}

void bn_derive_from_tree(BnPlayer *player)
{
    player->tally = bn_tree_tally(&player->tree);
    player->met = (BnGoalList){0};
    for (BnGoalSet met = bn_goals_met(&player->tally); met; met &= met - 1)
        player->met.goals[player->met.count++] = bn_first_goal(met);
    bn_derive_score(player);
}

void bn_derive_all(const BnState *state, BnPlayer *player)
{
    player->holdings = (BnHoldings){0};
    player->limit = BN_BASE_LIMIT;
    for (int i = 0; i < player->card_count; i++)
        count_card(player, bn_card(state, player->cards[i]));
    bn_derive_from_tree(player);
}

int bn_placement_points(const BnPlayer *player, BnTile tile)
{
    BnPlayer grown = *player;
    bn_tree_add(&grown.tree, tile);
    bn_derive_from_tree(&grown);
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
