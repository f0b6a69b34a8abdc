/* turn.sample(): a whole game that fits the bot's view, to try moves in. */
#ifndef PARLOR_SCRIPT_SAMPLE_H
#define PARLOR_SCRIPT_SAMPLE_H

#include <lua.h>

void parlor_open_samples(lua_State *lua);
int parlor_lua_sample(lua_State *lua);

#endif
