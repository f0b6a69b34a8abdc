/* A Lua state that can always say where it is. */
#ifndef PARLOR_SCRIPT_MACHINE_H
#define PARLOR_SCRIPT_MACHINE_H

#include <lua.h>

/* Before the process is confined. */
void parlor_machine_create(void);

/* An error in `body` is reported as the bot's fault. */
_Noreturn void parlor_machine_run(lua_CFunction body);

#endif
