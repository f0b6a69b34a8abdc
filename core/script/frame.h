/* One tick of a real-time game. */
#ifndef PARLOR_SCRIPT_FRAME_H
#define PARLOR_SCRIPT_FRAME_H

#include "script/script.h"

/* As parlor_play_turn. */
void parlor_play_frame(lua_State *lua, const char *place);

void parlor_push_input(lua_State *lua, const ParlorSeatInput *input);

#endif
