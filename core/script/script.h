/* All that the sandbox knows. The process is one bot in one seat, so there is one of these. */
#ifndef PARLOR_SCRIPT_SCRIPT_H
#define PARLOR_SCRIPT_SCRIPT_H

#include <lauxlib.h>

#include "bots/script_wire.h"
#include "plugin/controls.h"

typedef struct ParlorScript {
    const ParlorGame *game;
    ParlorSetup setup;
    int seat; /* PARLOR_SPECTATOR if the file is only being looked at */
    int effort;
    double move_seconds;
    bool draws; /* somebody watches */

    /* Of the call that is under way. */
    ParlorScriptCall call;
    ParlorChance chance;
    void *view;
    GArray *history; /* ParlorEvent */
    int64_t playouts, looks_at_clock;
} ParlorScript;

extern ParlorScript parlor_script;

/* Runs the bot's file, and answers questions until there are no more. */
int parlor_serve_script(lua_State *lua);

/* Makes `turn:ask(...)` the same as `turn.ask(...)`. */
static inline void parlor_drop_self(lua_State *lua)
{
    if (lua_istable(lua, 1))
        lua_remove(lua, 1);
}

#endif
