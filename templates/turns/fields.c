/* From these descriptions the host makes JSON, Lua tables and the messages of a room. A new member
   of a struct needs a line here. */
#include "game.h"

static const ParlorField player_fields[] = {
    {PARLOR_LIST(Player, hand, hand_count), PARLOR_INT(1, HIGHEST), .flags = PARLOR_FIELD_SECRET},
    {PARLOR_VALUE(Player, bid), PARLOR_INT(0, HIGHEST), .flags = PARLOR_FIELD_SECRET},
    {PARLOR_ARRAY(Player, spent), PARLOR_INT(0, HIGHEST)},
    {0},
};

static const ParlorField lot_fields[] = {
    {PARLOR_VALUE(Lot, worth), PARLOR_INT(-9, 9)},
    {PARLOR_VALUE(Lot, taker), PARLOR_SEAT, .flags = PARLOR_FIELD_OPTIONAL},
    {0},
};

const ParlorField game_fields[] = {
    {PARLOR_VALUE(Game, seats), PARLOR_INT(2, MOST_SEATS), .flags = PARLOR_FIELD_FIXED},
    {PARLOR_VALUE(Game, sold), PARLOR_INT(0, LOTS)},
    {PARLOR_ARRAY(Game, lots), PARLOR_OBJECT(lot_fields)},
    {PARLOR_PER_SEAT(Game, players), PARLOR_OBJECT(player_fields)},
    {0},
};

static const ParlorField bid_fields[] = {
    {PARLOR_VALUE(Bid, seat), PARLOR_SEAT},
    {PARLOR_VALUE(Bid, card), PARLOR_INT(1, HIGHEST), .flags = PARLOR_FIELD_SECRET},
    {0},
};

static const ParlorField sale_fields[] = {
    {PARLOR_VALUE(Sale, lot), PARLOR_OBJECT(lot_fields)},
    {PARLOR_PER_SEAT(Sale, bids), PARLOR_INT(0, HIGHEST)},
    {0},
};

const ParlorEventType game_events[] = {
    [EVENT_BID] = {"bid", sizeof(Bid), bid_fields},
    [EVENT_SALE] = {"sale", sizeof(Sale), sale_fields},
    {0},
};
