/* One decision in a turn-based game. */
#ifndef PARLOR_SCRIPT_TURN_H
#define PARLOR_SCRIPT_TURN_H

#include <lua.h>

void parlor_open_turns(lua_State *lua);

/* Calls the function on top, which it takes, and sends its answer. `place` says where it is. */
void parlor_play_turn(lua_State *lua, const char *place);

/* One list for the whole game, which grows. */
void parlor_push_history(lua_State *lua);

int parlor_lua_time_left(lua_State *lua);

#endif
