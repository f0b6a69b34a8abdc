/* The names and ranges of the state and the events, as scripts and bots see them. */
#include "rules/rules.h"

#define KIND PARLOR_ENUM(bn_kind_names)
#define CARD_ID PARLOR_INT(0, BN_NO_CARD - 1)
#define COORDINATE PARLOR_INT(-BN_MAX_REACH, BN_MAX_REACH)
#define TILE_COUNT PARLOR_INT(0, BN_MAX_TILES + 1)
#define ALLOWANCE PARLOR_INT(0, BN_MAX_CARDS + 1)
#define POINTS PARLOR_INT(0, 1000000)
#define DERIVED .flags = PARLOR_FIELD_DERIVED
#define OPTIONAL .flags = PARLOR_FIELD_OPTIONAL
#define FIXED .flags = PARLOR_FIELD_FIXED

/* For an array of bytes that scripts see as an object. */
#define BYTE_AT(index, text) .name = (text), .offset = (index), .bytes = 1, .capacity = 1

const char *const bn_kind_names[] = {"wood", "leaf", "flower", "fruit", NULL};
const char *const bn_color_names[] = {"brown", "green", "orange", "pink", "blue", NULL};

static const char *const card_tile_names[] = {"wood", "leaf", "flower", "fruit", "any", NULL};
static const char *const type_names[] = {"growth", "helper", "master", "parchment", "tool", NULL};
static const char *const subject_names[] = {"wood",   "leaf",   "flower", "fruit",
                                            "growth", "helper", "master", NULL};
static const char *const phase_names[] = {"start",   "take", "place", "goal",
                                          "discard", "over", NULL};
static const char *const activity_names[] = {"none", "meditate", "cultivate", NULL};
static const char *const source_names[] = {"position", "master", "choice", NULL};
static const char *const outcome_names[] = {"playing", "won", "drawn", "lost", NULL};

static const ParlorField tiles_by_kind[] = {
    {BYTE_AT(BN_WOOD, "wood"), PARLOR_INT(0, BN_MAX_SUPPLY)},
    {BYTE_AT(BN_LEAF, "leaf"), PARLOR_INT(0, BN_MAX_SUPPLY)},
    {BYTE_AT(BN_FLOWER, "flower"), PARLOR_INT(0, BN_MAX_SUPPLY)},
    {BYTE_AT(BN_FRUIT, "fruit"), PARLOR_INT(0, BN_MAX_SUPPLY)},
    {0},
};

static const ParlorField allowance[] = {
    {BYTE_AT(BN_WOOD, "wood"), ALLOWANCE},     {BYTE_AT(BN_LEAF, "leaf"), ALLOWANCE},
    {BYTE_AT(BN_FLOWER, "flower"), ALLOWANCE}, {BYTE_AT(BN_FRUIT, "fruit"), ALLOWANCE},
    {BYTE_AT(BN_ANY, "any"), ALLOWANCE},       {0},
};

static const ParlorField tiles_by_flank[] = {
    {BYTE_AT(BN_LEFT, "left"), TILE_COUNT},
    {BYTE_AT(BN_RIGHT, "right"), TILE_COUNT},
    {0},
};

static const ParlorField tile[] = {
    {PARLOR_VALUE_AS("q", BnTile, cell.q), COORDINATE},
    {PARLOR_VALUE_AS("r", BnTile, cell.r), COORDINATE},
    {PARLOR_VALUE_AS("tile", BnTile, kind), KIND},
    {0},
};

static const ParlorField goal[] = {
    {PARLOR_VALUE(BnGoal, color), PARLOR_ENUM(bn_color_names)},
    {PARLOR_VALUE(BnGoal, tier), PARLOR_INT(0, BN_TIERS - 1)},
    {0},
};

static const ParlorField tree[] = {{PARLOR_LIST(BnTree, tiles, count), PARLOR_OBJECT(tile)}, {0}};
static const ParlorField goals[] = {{PARLOR_LIST(BnGoalList, goals, count), PARLOR_OBJECT(goal)},
                                    {0}};

static const ParlorField card[] = {
    {PARLOR_VALUE(BnCard, id), CARD_ID},
    {PARLOR_VALUE(BnCard, type), PARLOR_ENUM(type_names)},
    {PARLOR_VALUE(BnCard, min_seats), PARLOR_INT(1, BN_MAX_SEATS)},
    {PARLOR_LIST(BnCard, tiles, tile_count), PARLOR_ENUM(card_tile_names)},
    {PARLOR_VALUE(BnCard, subject), PARLOR_ENUM(subject_names)},
    {PARLOR_VALUE(BnCard, points), PARLOR_INT(0, BN_MAX_CARD_POINTS)},
    {0},
};

static const ParlorField score[] = {
    {PARLOR_VALUE(BnScore, leaves), POINTS},
    {PARLOR_VALUE(BnScore, flowers), POINTS},
    {PARLOR_VALUE(BnScore, fruit), POINTS},
    {PARLOR_VALUE(BnScore, parchments), POINTS},
    {PARLOR_VALUE(BnScore, goals), POINTS},
    {PARLOR_VALUE(BnScore, total), POINTS},
    {0},
};

static const ParlorField tally[] = {
    {PARLOR_VALUE(BnTally, tiles), PARLOR_OBJECT(tiles_by_kind)},
    {PARLOR_VALUE(BnTally, protruding), PARLOR_OBJECT(tiles_by_flank)},
    {PARLOR_VALUE(BnTally, below), PARLOR_OBJECT(tiles_by_flank)},
    {PARLOR_VALUE(BnTally, flowers), PARLOR_OBJECT(tiles_by_flank)},
    {PARLOR_VALUE(BnTally, leaf_group), TILE_COUNT},
    {PARLOR_VALUE(BnTally, free_flower_sides), PARLOR_INT(0, 6 * BN_MAX_TILES)},
    {0},
};

static const ParlorField holdings[] = {
    {PARLOR_ARRAY(BnHoldings, rates), PARLOR_INT(0, BN_MAX_CARDS *BN_MAX_CARD_POINTS)},
    {PARLOR_ARRAY(BnHoldings, cards), PARLOR_INT(0, BN_MAX_CARDS)},
    {PARLOR_VALUE(BnHoldings, growth), PARLOR_OBJECT(tiles_by_kind)},
    {0},
};

static const ParlorField player[] = {
    {PARLOR_VALUE(BnPlayer, tree), PARLOR_WRAPPER(tree)},
    {PARLOR_VALUE(BnPlayer, supply), PARLOR_OBJECT(tiles_by_kind)},
    {PARLOR_LIST(BnPlayer, cards, card_count), CARD_ID},
    {PARLOR_VALUE(BnPlayer, claimed), PARLOR_WRAPPER(goals)},
    {PARLOR_VALUE(BnPlayer, renounced), PARLOR_WRAPPER(goals)},
    {PARLOR_VALUE(BnPlayer, met), PARLOR_WRAPPER(goals), DERIVED},
    {PARLOR_VALUE(BnPlayer, score), PARLOR_OBJECT(score), DERIVED},
    {PARLOR_VALUE(BnPlayer, limit), PARLOR_INT(BN_BASE_LIMIT, BN_MAX_SUPPLY), DERIVED},
    {PARLOR_VALUE(BnPlayer, tally), PARLOR_OBJECT(tally), DERIVED},
    {PARLOR_VALUE(BnPlayer, holdings), PARLOR_OBJECT(holdings), DERIVED},
    {0},
};

static const ParlorField progress[] = {
    {PARLOR_VALUE(BnProgress, activity), PARLOR_ENUM(activity_names)},
    {PARLOR_VALUE(BnProgress, has_acted), PARLOR_BOOL},
    {PARLOR_VALUE(BnProgress, wood_or_leaf), PARLOR_BOOL},
    {PARLOR_VALUE(BnProgress, free_choices), PARLOR_INT(0, BN_MAX_CARD_TILES)},
    {PARLOR_VALUE(BnProgress, allowance), PARLOR_OBJECT(allowance)},
    {0},
};

const ParlorField bn_state_fields[] = {
    {PARLOR_VALUE(BnState, turn), PARLOR_SEAT},
    {PARLOR_VALUE(BnState, phase), PARLOR_ENUM(phase_names)},
    {PARLOR_VALUE(BnState, progress), PARLOR_OBJECT(progress)},
    {PARLOR_ARRAY(BnState, board), CARD_ID, OPTIONAL},
    {PARLOR_LIST(BnState, deck, deck_count), CARD_ID, .flags = PARLOR_FIELD_SECRET},
    {PARLOR_LIST(BnState, discards, discard_count), CARD_ID},
    {"goals", PARLOR_SHAPE_LIST, .offset = offsetof(BnState, colors), .bytes = 1,
     .capacity = BN_COLORS, PARLOR_LENGTH_IN(BnState, color_count), PARLOR_ENUM(bn_color_names)},
    {PARLOR_VALUE(BnState, turns_left), PARLOR_INT(0, BN_MAX_SEATS + 1), OPTIONAL},
    {PARLOR_VALUE(BnState, passes), PARLOR_INT(0, BN_MAX_PASSES)},
    {PARLOR_PER_SEAT(BnState, players), PARLOR_OBJECT(player)},
    {PARLOR_VALUE(BnState, seats), PARLOR_INT(1, BN_MAX_SEATS), FIXED},
    {PARLOR_VALUE(BnState, tokonoma), PARLOR_BOOL, FIXED},
    {PARLOR_VALUE(BnState, target), PARLOR_INT(1, BN_MAX_TARGET)},
    {PARLOR_LIST(BnState, own_cards, own_card_count), PARLOR_OBJECT(card), DERIVED},
    {0},
};

static const ParlorField seat_event[] = {{PARLOR_VALUE(BnSeatEvent, seat), PARLOR_SEAT}, {0}};

static const ParlorField card_event[] = {
    {PARLOR_VALUE(BnCardEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE(BnCardEvent, position), PARLOR_INT(0, BN_FROM_DECK)},
    {PARLOR_VALUE(BnCardEvent, card), PARLOR_OBJECT(card)},
    {0},
};

static const ParlorField refill_event[] = {
    {PARLOR_ARRAY(BnRefillEvent, board), CARD_ID, OPTIONAL},
    {PARLOR_ARRAY(BnRefillEvent, from), PARLOR_INT(0, BN_FROM_DECK), OPTIONAL},
    {PARLOR_VALUE(BnRefillEvent, deck_count), PARLOR_INT(0, BN_MAX_CARDS)},
    {0},
};

static const ParlorField gain_event[] = {
    {PARLOR_VALUE(BnGainEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE(BnGainEvent, source), PARLOR_ENUM(source_names)},
    {PARLOR_VALUE(BnGainEvent, position), PARLOR_INT(0, BN_POSITIONS - 1), OPTIONAL},
    {PARLOR_VALUE(BnGainEvent, tiles), PARLOR_OBJECT(tiles_by_kind)},
    {0},
};

static const ParlorField allow_event[] = {
    {PARLOR_VALUE(BnAllowEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE(BnAllowEvent, by_helper), PARLOR_BOOL},
    {PARLOR_VALUE(BnAllowEvent, allowance), PARLOR_OBJECT(allowance)},
    {0},
};

static const ParlorField place_event[] = {
    {PARLOR_VALUE(BnPlaceEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE(BnPlaceEvent, tile), PARLOR_OBJECT(tile)},
    {PARLOR_VALUE(BnPlaceEvent, points), PARLOR_INT(-BN_SIDES, BN_FRUIT_POINTS)},
    {0},
};

static const ParlorField pruning[] = {{PARLOR_LIST(BnPruning, tiles, count), PARLOR_OBJECT(tile)},
                                      {0}};

static const ParlorField prune_event[] = {
    {PARLOR_VALUE(BnPruneEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE_AS("tiles", BnPruneEvent, pruning), PARLOR_WRAPPER(pruning)},
    {0},
};

static const ParlorField goal_event[] = {
    {PARLOR_VALUE(BnGoalEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE(BnGoalEvent, goal), PARLOR_OBJECT(goal)},
    {0},
};

static const ParlorField discard_event[] = {
    {PARLOR_VALUE(BnDiscardEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE_AS("tile", BnDiscardEvent, kind), KIND},
    {0},
};

static const ParlorField over_event[] = {
    {PARLOR_VALUE(BnOverEvent, outcome), PARLOR_ENUM(outcome_names)},
    {PARLOR_VALUE(BnOverEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE(BnOverEvent, target), PARLOR_INT(0, BN_MAX_TARGET)},
    {PARLOR_VALUE(BnOverEvent, points), POINTS},
    {0},
};

const ParlorEventType bn_event_types[] = {
    [BN_EVENT_TURN] = {"turn", sizeof(BnSeatEvent), seat_event},
    [BN_EVENT_CARD] = {"card", sizeof(BnCardEvent), card_event},
    [BN_EVENT_DROP] = {"drop", sizeof(BnCardEvent), card_event},
    [BN_EVENT_REFILL] = {"refill", sizeof(BnRefillEvent), refill_event},
    [BN_EVENT_LAST_ROUND] = {"last_round", sizeof(BnSeatEvent), seat_event},
    [BN_EVENT_GAIN] = {"gain", sizeof(BnGainEvent), gain_event},
    [BN_EVENT_ALLOW] = {"allow", sizeof(BnAllowEvent), allow_event},
    [BN_EVENT_PLACE] = {"place", sizeof(BnPlaceEvent), place_event},
    [BN_EVENT_PRUNE] = {"prune", sizeof(BnPruneEvent), prune_event},
    [BN_EVENT_CLAIM] = {"claim", sizeof(BnGoalEvent), goal_event, .mark = PARLOR_MARK_GOAL},
    [BN_EVENT_RENOUNCE] = {"renounce", sizeof(BnGoalEvent), goal_event},
    [BN_EVENT_DISCARD] = {"discard", sizeof(BnDiscardEvent), discard_event},
    [BN_EVENT_PASS] = {"pass", sizeof(BnSeatEvent), seat_event},
    [BN_EVENT_OVER] = {"over", sizeof(BnOverEvent), over_event},
    {0},
};
