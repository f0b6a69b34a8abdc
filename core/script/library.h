/* The part of Lua's standard library that a bot gets. */
#ifndef PARLOR_SCRIPT_LIBRARY_H
#define PARLOR_SCRIPT_LIBRARY_H

#include <lua.h>
#include <stdint.h>

void parlor_open_library(lua_State *lua);

/* Runs the bot's own file, and pushes what it returns. */
void parlor_run_bot_file(lua_State *lua);

void parlor_seed_math(lua_State *lua, uint64_t seed);

#endif
