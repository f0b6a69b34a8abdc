/* From these descriptions the host makes JSON, Lua tables and the snapshots of a room. A new member
   of a struct needs a line here. Online, an error beyond a `tolerance` counts as a correction, and
   is drawn away over its `smoothing`. */
#include "game.h"

#define VECTOR(Type, member) PARLOR_ARRAY_AS(#member, Type, member, float), PARLOR_FLOAT(-99, 99)

static const ParlorField puck_fields[] = {
    {VECTOR(Puck, position), .tolerance = 0.05f, .smoothing = 0.1f},
    {VECTOR(Puck, velocity)},
    {PARLOR_VALUE(Puck, points), PARLOR_INT(-9999, 9999)},
    {PARLOR_VALUE(Puck, away), PARLOR_INT(0, AWAY_TICKS)},
    {PARLOR_VALUE(Puck, dash_wait), PARLOR_INT(0, DASH_TICKS)},
    {PARLOR_VALUE(Puck, pusher), PARLOR_SEAT},
    {PARLOR_VALUE(Puck, credit), PARLOR_INT(0, CREDIT_TICKS)},
    {0},
};

const ParlorField game_fields[] = {
    {PARLOR_VALUE(Game, seats), PARLOR_INT(2, MOST_SEATS),
     .flags = PARLOR_FIELD_FIXED | PARLOR_FIELD_FROM_SETUP},
    {PARLOR_VALUE(Game, time_left), PARLOR_SECONDS(TICK_RATE, LONGEST_MATCH)},
    {PARLOR_VALUE(Game, ring), PARLOR_FLOAT(LAST_RING, FIRST_RING)},
    {PARLOR_PER_SEAT(Game, pucks), PARLOR_OBJECT(puck_fields)},
    {0},
};

static const ParlorField crash_fields[] = {
    {VECTOR(Crash, position)},
    {VECTOR(Crash, velocity)},
    {PARLOR_VALUE(Crash, seat), PARLOR_SEAT},
    {PARLOR_VALUE(Crash, by), PARLOR_SEAT},
    {0},
};

const ParlorEventType game_events[] = {
    [EVENT_BUMP] = {"bump", sizeof(Crash), crash_fields},
    [EVENT_BURST] = {"burst", sizeof(Crash), crash_fields, .awaits_server = true},
    {0},
};

const ParlorControl game_controls[] = {
    {PARLOR_AXIS(Input, x)},
    {PARLOR_AXIS(Input, y)},
    {PARLOR_BUTTON(Input, dash, 0.1f)},
    {0},
};
