/* Tables of play close to an equilibrium, for two players with few dice and no boosters.

   A node is all that they remember: who is to move, and the last three bids. It has a row for each
   hand, with a byte for the challenge and for each higher bid, in proportion to its probability. */
#ifndef LD_EQUILIBRIUM_H
#define LD_EQUILIBRIUM_H

#include <parlor/bot.h>

#include "rules/state.h"

#define LD_EQUILIBRIUM_FILE "equilibrium.bin"

enum {
    LD_FEW_DICE = 2,
    LD_RECALL = 3,
    LD_ENDGAMES = 2 * LD_FEW_DICE * LD_FEW_DICE, /* the file has a table for each, in order */
    LD_MOST_HANDS = LD_FACES * (LD_FACES + 1) / 2,
    LD_MOST_RUNGS = 2 * LD_FEW_DICE * LD_FACES,
};

/* Player 0 opens. The bids are its `rungs`, numbered from 1. */
typedef struct LdEndgame {
    int dice[2], hands[2];
    bool wild_ones;
    int faces, rungs;
} LdEndgame;

/* `rungs` has the latest first, and 0 where there have been fewer bids. */
typedef struct LdNode {
    int player, rungs[LD_RECALL];
} LdNode;

LdEndgame ld_endgame(int number);
ParlorAction ld_rung_action(const LdEndgame *endgame, int rung);

/* The number of a hand of one or two dice, in any order. */
int ld_hand_number(const LdHand *hand);

static inline LdNode ld_node_after(LdNode node, int rung)
{
    return (LdNode){!node.player, {rung, node.rungs[0], node.rungs[1]}};
}

/* In a row, byte 0 is the challenge and byte n the bid n rungs higher. */
static inline int ld_row_bytes(const LdEndgame *endgame, LdNode node)
{
    return 1 + endgame->rungs - node.rungs[0];
}

/* Where a row is in its table. */
size_t ld_row_offset(const LdEndgame *endgame, LdNode node, int hand);

/* Where a table is in the file. That of LD_ENDGAMES is the file's size. */
size_t ld_table_offset(int number);

/* Writes a weight for each legal action. False if the tables do not cover the position. */
bool ld_equilibrium_weights(const uint8_t *tables, const ParlorTurn *turn, float *weights);

#endif
