/* A game's view, events and controls as annotations for the Lua language server. */
#ifndef PARLOR_AUTHORING_LUA_TYPES_H
#define PARLOR_AUTHORING_LUA_TYPES_H

#include "plugin/game.h"

/* Free with g_free. */
char *parlor_lua_types(const ParlorGame *game);

#endif
