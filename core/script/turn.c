#include "script/turn.h"

#include "base/clock.h"
#include "bots/limits.h"
#include "script/actions.h"
#include "script/channel.h"
#include "script/counsel.h"
#include "script/sample.h"
#include "script/tables.h"

#define TURN "turn"
#define HISTORY "parlor.history"

/* With an effort it counts work, not time, so that a bot which watches the clock is repeatable. */
int parlor_lua_time_left(lua_State *lua)
{
    ParlorScript *script = &parlor_script;
    double left =
        script->call.asked_at + parlor_thinking_seconds(script->call.seconds) - parlor_now();
    if (script->effort) {
        int64_t work = MAX(script->playouts, script->looks_at_clock);
        left = script->move_seconds * (1 - (double)work / script->effort);
        script->looks_at_clock++;
    }
    lua_pushnumber(lua, MAX(left, 0));
    return 1;
}

/* Few bots read `moves`, and there may be a thousand. */
static int make_moves(lua_State *lua)
{
    if (lua_type(lua, 2) != LUA_TSTRING || strcmp(lua_tostring(lua, 2), "moves") != 0)
        return 0;
    lua_settop(lua, 2); /* a script can call this itself, with more */
    lua_getfield(lua, 1, "legal");
    luaL_checktype(lua, 3, LUA_TTABLE);
    parlor_parse_moves(lua);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, 1, "moves");
    return 1;
}

void parlor_open_turns(lua_State *lua)
{
    parlor_open_actions(lua);
    parlor_open_samples(lua);
    luaL_newmetatable(lua, TURN);
    lua_pushcfunction(lua, make_moves);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 1);
}

void parlor_push_history(lua_State *lua)
{
    static guint told;
    const GArray *history = parlor_script.history;
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, HISTORY);
    while (told < history->len) {
        parlor_push_event(lua, &g_array_index(history, ParlorEvent, told));
        lua_rawseti(lua, -2, ++told);
    }
}

static void push_turn(lua_State *lua)
{
    static const luaL_Reg functions[] = {{"ask", parlor_lua_ask},
                                         {"sample", parlor_lua_sample},
                                         {"time_left", parlor_lua_time_left},
                                         {0}};
    const ParlorScript *script = &parlor_script;
    lua_createtable(lua, 0, 8);
    luaL_setfuncs(lua, functions, 0);
    parlor_set_integer(lua, "seat", script->seat + 1);
    if (script->effort)
        parlor_set_integer(lua, "effort", script->effort);
    parlor_push_view(lua, script->view);
    lua_setfield(lua, -2, "view");
    parlor_push_legal(lua, script->view, script->seat);
    lua_setfield(lua, -2, "legal");
    parlor_push_history(lua);
    lua_setfield(lua, -2, "history");
    luaL_setmetatable(lua, TURN);
}

void parlor_play_turn(lua_State *lua, const char *place)
{
    push_turn(lua);
    lua_call(lua, 1, 1);
    const char *text = parlor_to_action_text(lua, -1);
    if (!text)
        PARLOR_FAULT("%s: act must return an action's text, such as turn.legal[1], "
                     "but returned a %s value",
                     place, luaL_typename(lua, -1));
    ParlorAction action = 0;
    ParlorError error;
    if (!parlor_find_action(lua, -1, parlor_script.view, parlor_script.seat, &action, &error))
        PARLOR_FAULT("%s: act chose the illegal action “%.80s”: %s", place, text, error.text);
    parlor_channel_send(PARLOR_PARCEL_ANSWER, &action, sizeof action);
    lua_pop(lua, 1);
}
