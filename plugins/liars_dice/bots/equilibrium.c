#include "bots/equilibrium.h"

LdEndgame ld_endgame(int number)
{
    LdEndgame endgame = {.dice = {1 + number / LD_FEW_DICE % LD_FEW_DICE, 1 + number % LD_FEW_DICE},
                         .wild_ones = number >= LD_FEW_DICE * LD_FEW_DICE};
    for (int player = 0; player < 2; player++)
        endgame.hands[player] = endgame.dice[player] == 1 ? LD_FACES : LD_MOST_HANDS;
    endgame.faces = LD_FACES - endgame.wild_ones;
    endgame.rungs = (endgame.dice[0] + endgame.dice[1]) * endgame.faces;
    return endgame;
}

ParlorAction ld_rung_action(const LdEndgame *endgame, int rung)
{
    return ld_bid_action(1 + (rung - 1) / endgame->faces,
                         1 + endgame->wild_ones + (rung - 1) % endgame->faces);
}

static int rung_of(const LdEndgame *endgame, int count, int face)
{
    return (count - 1) * endgame->faces + face - endgame->wild_ones;
}

int ld_hand_number(const LdHand *hand)
{
    int first = hand->values[0] - 1;
    if (hand->count == 1)
        return first;
    int second = hand->values[1] - 1, high = first > second ? first : second;
    return high * (high + 1) / 2 + first + second - high;
}

/* How many pairs of earlier bids start below a rung, those that are missing included. */
static int pasts_below(int rung)
{
    return 1 + rung * (rung - 1) / 2;
}

/* For one hand, the rows of all nodes whose last bid is below a rung. */
static size_t bytes_below(const LdEndgame *endgame, int rung)
{
    int bytes = 0;
    for (int last = 0; last < rung; last++)
        bytes += pasts_below(last) * (1 + endgame->rungs - last);
    return (size_t)bytes;
}

size_t ld_row_offset(const LdEndgame *endgame, LdNode node, int hand)
{
    int past = node.rungs[1] ? pasts_below(node.rungs[1]) + node.rungs[2] : 0;
    int hands_before = node.player * endgame->hands[0] + hand;
    return (size_t)hands_before * bytes_below(endgame, endgame->rungs + 1) +
           bytes_below(endgame, node.rungs[0]) + (size_t)(past * ld_row_bytes(endgame, node));
}

size_t ld_table_offset(int number)
{
    size_t offset = 0;
    for (int before = 0; before < number; before++) {
        LdEndgame endgame = ld_endgame(before);
        offset += ld_row_offset(&endgame, (LdNode){.player = 1}, endgame.hands[1]);
    }
    return offset;
}

static bool plays_plainly(const LdPlayer *player)
{
    return player->dice.count <= LD_FEW_DICE && player->booster == LD_NO_BOOSTER &&
           player->fogged_count == 0;
}

bool ld_equilibrium_weights(const uint8_t *tables, const ParlorTurn *turn, float *weights)
{
    const LdState *view = turn->view;
    int other = ld_next_player(view, view->opener);
    const LdPlayer *opener = &view->players[view->opener], *answerer = &view->players[other];
    if (ld_next_player(view, other) != view->opener || !plays_plainly(opener) ||
        !plays_plainly(answerer))
        return false;
    int number = (view->wild_ones * LD_FEW_DICE + opener->dice.count - 1) * LD_FEW_DICE +
                 answerer->dice.count - 1;
    LdEndgame endgame = ld_endgame(number);
    LdNode node = {0};
    for (const LdBid *bid = view->bids; bid < view->bids + view->bid_count; bid++)
        node = ld_node_after(node, rung_of(&endgame, bid->count, bid->face));
    const uint8_t *row =
        tables + ld_table_offset(number) +
        ld_row_offset(&endgame, node, ld_hand_number(&view->players[turn->seat].dice));
    int total = 0;
    for (int i = 0; i < turn->legal_count; i++) {
        ParlorAction action = turn->legal[i];
        int higher = action == LD_CHALLENGE
                         ? 0
                         : rung_of(&endgame, ld_action_count(action), ld_action_face(action)) -
                               node.rungs[0];
        weights[i] = row[higher];
        total += row[higher];
    }
    return total > 0;
}
