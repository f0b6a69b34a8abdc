/* Views, events and options as Lua tables. Seats count from 1. What is hidden or absent is nil,
   but false in a list. */
#ifndef PARLOR_SCRIPT_TABLES_H
#define PARLOR_SCRIPT_TABLES_H

#include "script/script.h"

void parlor_push_view(lua_State *lua, const void *view);
void parlor_push_event(lua_State *lua, const ParlorEvent *event);
void parlor_push_seats(lua_State *lua, ParlorSeats seats);
void parlor_push_json(lua_State *lua, json_t *json);

/* A list of each seat's share of the win. */
void parlor_push_shares(lua_State *lua, ParlorSeats winners);

static inline void parlor_set_integer(lua_State *lua, const char *name, lua_Integer value)
{
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, name);
}

#endif
