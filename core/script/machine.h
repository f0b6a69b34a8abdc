/* A Lua state with a memory cap, which can always say where it is. */
#ifndef PARLOR_SCRIPT_MACHINE_H
#define PARLOR_SCRIPT_MACHINE_H

#include <lua.h>
#include <stdint.h>

/* Before the process is confined. */
void parlor_machine_create(void);

/* An error in `body` is reported as the bot's fault. */
_Noreturn void parlor_machine_run(lua_CFunction body);

/* Orders tables, functions, coroutines and userdata by age, as their addresses differ from run to
   run. */
uint64_t parlor_machine_birth(lua_State *lua, int index);

/* For that, a userdata must start with a number from here. */
uint64_t parlor_machine_next_birth(void);

#endif
