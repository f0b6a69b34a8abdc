/* `pairs`, `next` and `table.sort` that do the same in every run, as stock Lua's do not. */
#ifndef PARLOR_SCRIPT_ORDER_H
#define PARLOR_SCRIPT_ORDER_H

#include <lua.h>

void parlor_open_order(lua_State *lua);

/* An empty table that does not keep its keys alive. */
void parlor_push_weak_table(lua_State *lua);

#endif
