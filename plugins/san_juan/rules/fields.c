/* The names and ranges of the state and the events, as scripts and bots see them. */
#include "rules/events.h"
#include "rules/rules.h"

#define CARD PARLOR_ENUM(sj_card_keys)
#define ROLE PARLOR_ENUM(sj_role_keys)
#define STEP PARLOR_ENUM(step_names)
#define TILE PARLOR_INT(0, SJ_TILES - 1)
#define COUNT PARLOR_INT(0, SJ_MAX_CARDS)
#define NUMBER PARLOR_INT(0, SJ_FULL_TOWN)
#define SECRET .flags = PARLOR_FIELD_SECRET
#define DERIVED .flags = PARLOR_FIELD_DERIVED
#define FIXED .flags = PARLOR_FIELD_FIXED

static const char *const phase_names[] = {"builder",     "producer",   "trader",
                                          "councillor",  "prospector", "choose_role",
                                          "round_start", "game_over",  NULL};
static const char *const step_names[] = {"role",   "build",     "pay",       "produce", "sell",
                                         "keep",   "goldsmith", "gold_mine", "idle",    "swap",
                                         "chapel", "bank",      "discard",   "none",    NULL};
static const char *const place_names[] = {"supply", "discards", "drawn", "removed", "table",
                                          "hand",   "building", "good",  "under",   NULL};

static const ParlorField open_pile[] = {{PARLOR_LIST(SjPile, cards, count), CARD}, {0}};
static const ParlorField pile[] = {{PARLOR_LIST(SjPile, cards, count), CARD, SECRET}, {0}};

static const ParlorField building[] = {
    {PARLOR_VALUE(SjBuilding, card), CARD},
    {PARLOR_VALUE(SjBuilding, has_good), PARLOR_BOOL},
    {PARLOR_VALUE(SjBuilding, good), CARD, .flags = PARLOR_FIELD_SECRET | PARLOR_FIELD_OPTIONAL},
    {PARLOR_VALUE(SjBuilding, under), PARLOR_WRAPPER(pile)},
    {0},
};

static const ParlorField player[] = {
    {PARLOR_VALUE(SjPlayer, hand), PARLOR_WRAPPER(pile)},
    {PARLOR_LIST(SjPlayer, buildings, building_count), PARLOR_OBJECT(building)},
    {PARLOR_VALUE(SjPlayer, bank_used), PARLOR_BOOL},
    {PARLOR_VALUE(SjPlayer, score), PARLOR_INT(0, 999), DERIVED},
    {PARLOR_VALUE(SjPlayer, just_built), NUMBER},
    {PARLOR_ARRAY_AS("working", SjPlayer, working, uint16_t), PARLOR_INT(0, UINT16_MAX), DERIVED},
    {0},
};

const ParlorField sj_state_fields[] = {
    {PARLOR_VALUE(SjState, round), PARLOR_INT(1, SJ_MAX_ROUND)},
    {PARLOR_VALUE(SjState, governor), PARLOR_SEAT},
    {PARLOR_VALUE(SjState, phase), PARLOR_ENUM(phase_names)},
    {PARLOR_LIST(SjState, picks, pick_count), ROLE},
    {PARLOR_VALUE(SjState, library_used), PARLOR_BOOL},
    {PARLOR_VALUE(SjState, chooser), PARLOR_SEAT,
     .flags = PARLOR_FIELD_DERIVED | PARLOR_FIELD_OPTIONAL},
    {PARLOR_VALUE(SjState, doubled), PARLOR_BOOL},
    {PARLOR_VALUE(SjState, any_sold), PARLOR_BOOL},
    {PARLOR_VALUE(SjState, turn), PARLOR_SEAT},
    {PARLOR_VALUE(SjState, step), STEP},
    {PARLOR_VALUE(SjState, owed), COUNT},
    {PARLOR_VALUE(SjState, used), NUMBER},
    {PARLOR_VALUE(SjState, earned), COUNT},
    {PARLOR_VALUE(SjState, waived), PARLOR_BOOL},
    {PARLOR_ARRAY(SjState, tiles), TILE, SECRET},
    {PARLOR_VALUE(SjState, tiles_seen), PARLOR_INT(0, SJ_TILES)},
    {PARLOR_VALUE(SjState, supply_pile), PARLOR_WRAPPER(pile)},
    {PARLOR_VALUE(SjState, discard_pile), PARLOR_WRAPPER(pile)},
    {PARLOR_VALUE(SjState, drawn), PARLOR_WRAPPER(pile)},
    {PARLOR_VALUE(SjState, removed), PARLOR_WRAPPER(open_pile)},
    {PARLOR_VALUE(SjState, cathedral), PARLOR_BOOL, DERIVED},
    {PARLOR_VALUE(SjState, seats), PARLOR_INT(2, SJ_MAX_SEATS), FIXED},
    {PARLOR_VALUE(SjState, edition), PARLOR_INT(1, SJ_EDITIONS), FIXED},
    {PARLOR_VALUE(SjState, new_buildings), PARLOR_BOOL, FIXED},
    {PARLOR_VALUE(SjState, draft_start), PARLOR_BOOL, FIXED},
    {PARLOR_PER_SEAT(SjState, players), PARLOR_OBJECT(player)},
    {0},
};

static const ParlorField new_round[] = {
    {PARLOR_VALUE(SjRoundEvent, round), PARLOR_INT(1, SJ_MAX_ROUND)},
    {PARLOR_VALUE(SjRoundEvent, governor), PARLOR_SEAT},
    {0},
};

static const ParlorField role[] = {
    {PARLOR_VALUE(SjRoleEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE(SjRoleEvent, role), ROLE},
    {PARLOR_VALUE(SjRoleEvent, doubled), PARLOR_BOOL},
    {0},
};

static const ParlorField seat[] = {
    {PARLOR_VALUE(SjSeatEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE(SjSeatEvent, step), STEP},
    {0},
};

static const ParlorField tile[] = {{PARLOR_VALUE(SjTileEvent, tile), TILE}, {0}};
static const ParlorField reshuffle[] = {{PARLOR_VALUE(SjReshuffleEvent, count), COUNT}, {0}};
static const ParlorField over[] = {{PARLOR_VALUE(SjGameOverEvent, out_of_rounds), PARLOR_BOOL},
                                   {0}};

static const ParlorField move[] = {
    {PARLOR_VALUE(SjMove, seat), PARLOR_SEAT},
    {PARLOR_VALUE(SjMove, from), PARLOR_ENUM(place_names)},
    {PARLOR_VALUE(SjMove, to), PARLOR_ENUM(place_names)},
    {PARLOR_VALUE(SjMove, building), NUMBER},
    {PARLOR_VALUE(SjMove, target), NUMBER},
    {PARLOR_VALUE(SjMove, source), CARD, .flags = PARLOR_FIELD_OPTIONAL},
    {PARLOR_VALUE(SjMove, value), COUNT},
    {PARLOR_VALUE(SjMove, cards), PARLOR_WRAPPER(pile)},
    {0},
};

const ParlorEventType sj_event_types[] = {
    [SJ_EVENT_ROUND] = {"round", sizeof(SjRoundEvent), new_round, .mark = PARLOR_MARK_ROUND},
    [SJ_EVENT_ROLE] = {"role", sizeof(SjRoleEvent), role},
    [SJ_EVENT_PHASE_END] = {"phase_end", sizeof(SjRoleEvent), role},
    [SJ_EVENT_TILE] = {"tile", sizeof(SjTileEvent), tile},
    [SJ_EVENT_WAIVE] = {"waive", sizeof(SjSeatEvent), seat},
    [SJ_EVENT_PASS] = {"pass", sizeof(SjSeatEvent), seat},
    [SJ_EVENT_RESHUFFLE] = {"reshuffle", sizeof(SjReshuffleEvent), reshuffle},
    [SJ_EVENT_GAME_OVER] = {"game_over", sizeof(SjGameOverEvent), over},
    [SJ_EVENT_DRAW] = {"draw", sizeof(SjMove), move},
    [SJ_EVENT_LOOK] = {"look", sizeof(SjMove), move},
    [SJ_EVENT_KEEP] = {"keep", sizeof(SjMove), move},
    [SJ_EVENT_REJECT] = {"reject", sizeof(SjMove), move},
    [SJ_EVENT_TURN_UP] = {"turn_up", sizeof(SjMove), move},
    [SJ_EVENT_TAKE] = {"take", sizeof(SjMove), move},
    [SJ_EVENT_CLEAR] = {"clear", sizeof(SjMove), move},
    [SJ_EVENT_DISCARD] = {"discard", sizeof(SjMove), move},
    [SJ_EVENT_PAY] = {"pay", sizeof(SjMove), move},
    [SJ_EVENT_SWAP] = {"swap", sizeof(SjMove), move},
    [SJ_EVENT_TUCK] = {"tuck", sizeof(SjMove), move},
    [SJ_EVENT_COVER] = {"cover", sizeof(SjMove), move},
    [SJ_EVENT_BUILD] = {"build", sizeof(SjMove), move},
    [SJ_EVENT_PRODUCE] = {"produce", sizeof(SjMove), move},
    [SJ_EVENT_SELL] = {"sell", sizeof(SjMove), move},
    [SJ_EVENT_SPEND] = {"spend", sizeof(SjMove), move},
    [SJ_EVENT_LOSE_GOOD] = {"lose_good", sizeof(SjMove), move},
    [SJ_EVENT_STORE] = {"store", sizeof(SjMove), move},
    {0},
};
