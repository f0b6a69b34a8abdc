/* frame.draw: lines and texts for whoever watches the bot. */
#ifndef PARLOR_SCRIPT_SKETCH_H
#define PARLOR_SCRIPT_SKETCH_H

#include "script/script.h"

/* Starts a tick's sketch in `marks`, and pushes the table of functions. */
void parlor_begin_sketch(lua_State *lua, ParlorMark marks[PARLOR_MOST_MARKS]);

int parlor_sketch_count(void);

#endif
