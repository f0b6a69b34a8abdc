/* turn.ask() and frame.ask(): what a built-in bot would do with the same view. */
#ifndef PARLOR_SCRIPT_COUNSEL_H
#define PARLOR_SCRIPT_COUNSEL_H

#include <lua.h>

/* Before the process is confined, as a bot may read its assets when it is created. */
void parlor_counsel_create(void);

int parlor_lua_ask(lua_State *lua);

#endif
