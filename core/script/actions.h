/* Actions as the texts that a script sees. */
#ifndef PARLOR_SCRIPT_ACTIONS_H
#define PARLOR_SCRIPT_ACTIONS_H

#include "script/script.h"

void parlor_open_actions(lua_State *lua);
void parlor_push_action(lua_State *lua, ParlorAction action);

/* The seat must be one that has to act. */
void parlor_push_legal(lua_State *lua, const void *view, int seat);

/* Replaces the list of texts on top with one of {text, verb, args}. */
void parlor_parse_moves(lua_State *lua);

/* Takes a text, or a table with one as `text`. NULL for anything else. */
const char *parlor_to_action_text(lua_State *lua, int index);

/* For a text that is at `index`. */
bool parlor_find_action(lua_State *lua, int index, const void *view, int seat, ParlorAction *action,
                        ParlorError *error);

#endif
