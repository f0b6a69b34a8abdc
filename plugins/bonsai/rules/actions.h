/* Builds actions and takes them apart. An action has a verb, a detail and a cell, a byte each. */
#ifndef BN_ACTIONS_H
#define BN_ACTIONS_H

#include "rules/state.h"

typedef enum BnVerb {
    BN_PRUNE,
    BN_MEDITATE,
    BN_CULTIVATE,
    BN_TAKE,
    BN_PLACE,
    BN_DONE,
    BN_CLAIM,
    BN_RENOUNCE,
    BN_DISCARD,
    BN_VERBS,
} BnVerb;

static inline ParlorAction bn_action(BnVerb verb, int detail, BnCell cell)
{
    return (int)verb << 24 | detail << 16 | (uint8_t)cell.r << 8 | (uint8_t)cell.q;
}

/* `cell` is bn_pruning_cell of the set. */
static inline ParlorAction bn_prune_action(BnCell cell)
{
    return bn_action(BN_PRUNE, 0, cell);
}

static inline ParlorAction bn_meditate_action(int position)
{
    return bn_action(BN_MEDITATE, position, (BnCell){0});
}

static inline ParlorAction bn_cultivate_action(void)
{
    return bn_action(BN_CULTIVATE, 0, (BnCell){0});
}

static inline ParlorAction bn_take_action(int kind)
{
    return bn_action(BN_TAKE, kind, (BnCell){0});
}

static inline ParlorAction bn_place_action(int kind, BnCell cell)
{
    return bn_action(BN_PLACE, kind, cell);
}

static inline ParlorAction bn_done_action(void)
{
    return bn_action(BN_DONE, 0, (BnCell){0});
}

static inline ParlorAction bn_claim_action(BnGoal goal)
{
    return bn_action(BN_CLAIM, goal.color * BN_TIERS + goal.tier, (BnCell){0});
}

static inline ParlorAction bn_renounce_action(BnGoal goal)
{
    return bn_action(BN_RENOUNCE, goal.color * BN_TIERS + goal.tier, (BnCell){0});
}

static inline ParlorAction bn_discard_action(int kind)
{
    return bn_action(BN_DISCARD, kind, (BnCell){0});
}

static inline BnVerb bn_action_verb(ParlorAction action)
{
    return (BnVerb)(action >> 24);
}

static inline int bn_action_detail(ParlorAction action)
{
    return action >> 16 & 0xFF;
}

/* Of `meditate`. */
static inline int bn_action_position(ParlorAction action)
{
    return bn_action_detail(action);
}

/* Of `take`, `place` and `discard`. */
static inline BnKind bn_action_kind(ParlorAction action)
{
    return (BnKind)bn_action_detail(action);
}

/* Of `place` and `prune`. */
static inline BnCell bn_action_cell(ParlorAction action)
{
    return (BnCell){(int8_t)action, (int8_t)(action >> 8)};
}

/* Of `place`. */
static inline BnTile bn_action_tile(ParlorAction action)
{
    return (BnTile){bn_action_cell(action), (uint8_t)bn_action_kind(action)};
}

/* Of `claim` and `renounce`. */
static inline BnGoal bn_action_goal(ParlorAction action)
{
    int index = bn_action_detail(action);
    return (BnGoal){(uint8_t)(index / BN_TIERS), (uint8_t)(index % BN_TIERS)};
}

#endif
