#include "script/frame.h"

#include <math.h>

#include "script/channel.h"
#include "script/counsel.h"
#include "script/sketch.h"
#include "script/tables.h"
#include "script/turn.h"

enum {
    FARTHEST_SECONDS = 10
};

/* The last prediction, from which a later one goes on. */
static struct {
    void *state;
    ParlorInputs inputs;
    int ticks; /* -1 for none */
} future;

void parlor_push_input(lua_State *lua, const ParlorSeatInput *input)
{
    lua_newtable(lua);
    for (const ParlorControl *control = parlor_script.game->realtime.controls; control->name;
         control++) {
        const uint8_t *at = input->bytes + control->offset;
        float axis = 0;
        if (control->is_button) {
            lua_pushboolean(lua, *at);
        } else {
            memcpy(&axis, at, sizeof axis);
            lua_pushnumber(lua, axis);
        }
        lua_setfield(lua, -2, control->name);
    }
}

/* The name and the value are on top. */
static bool read_control(lua_State *lua, ParlorSeatInput *input, ParlorError *error)
{
    if (lua_type(lua, -2) != LUA_TSTRING)
        return parlor_fail(error, "its keys must be the names of controls");
    const ParlorControl *control =
        parlor_find_control(&parlor_script.game->realtime, lua_tostring(lua, -2), error);
    if (!control)
        return false;
    bool is_number = lua_type(lua, -1) == LUA_TNUMBER;
    if (!is_number && !lua_isboolean(lua, -1))
        return parlor_fail(error, "%s must be %s, not a %s", control->name,
                           control->is_button ? "true or false" : "a number from -1 to 1",
                           luaL_typename(lua, -1));
    double value = is_number ? lua_tonumber(lua, -1) : lua_toboolean(lua, -1);
    parlor_control_store(control, input, isnan(value) ? 0 : (float)CLAMP(value, -1, 1));
    return true;
}

static bool read_input(lua_State *lua, int index, ParlorSeatInput *input, ParlorError *error)
{
    if (!lua_istable(lua, index))
        return parlor_fail(error, "it must be a table of controls, not a %s value",
                           luaL_typename(lua, index));
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1))
        if (!read_control(lua, input, error))
            return false;
    return true;
}

static int predict(lua_State *lua)
{
    parlor_drop_self(lua);
    const ParlorRealtimeRules *rules = &parlor_script.game->realtime;
    double seconds = luaL_checknumber(lua, 1);
    luaL_argcheck(lua, seconds >= 0 && seconds <= FARTHEST_SECONDS, 1, "from 0 to 10 seconds");
    ParlorSeatInput input = {0};
    ParlorError error;
    if (!lua_isnoneornil(lua, 2) && !read_input(lua, 2, &input, &error))
        return luaL_argerror(lua, 2, error.text);
    int ticks = (int)lround(seconds * rules->tick_rate);
    void *own = parlor_input_of(rules, &future.inputs, parlor_script.seat);
    if (future.ticks < 0 || future.ticks > ticks || memcmp(own, &input, rules->input_bytes) != 0) {
        memcpy(future.state, parlor_script.view, rules->state_bytes);
        memcpy(own, &input, rules->input_bytes);
        future.ticks = 0;
    }
    for (; future.ticks < ticks && rules->pace(future.state) == PARLOR_PACE_PLAYING; future.ticks++)
        (rules->predict ? rules->predict : rules->step)(future.state, &future.inputs, NULL);
    parlor_push_view(lua, future.state);
    return 1;
}

void parlor_play_frame(lua_State *lua, const char *place)
{
    static const luaL_Reg functions[] = {
        {"ask", parlor_lua_ask}, {"predict", predict}, {"time_left", parlor_lua_time_left}, {0}};
    static ParlorScriptInput answer;
    const ParlorRealtimeRules *rules = &parlor_script.game->realtime;
    if (!future.state)
        future.state = g_malloc(rules->state_bytes);
    future.ticks = -1;
    lua_createtable(lua, 0, 6);
    luaL_setfuncs(lua, functions, 0);
    parlor_set_integer(lua, "seat", parlor_script.seat + 1);
    parlor_push_view(lua, parlor_script.view);
    lua_setfield(lua, -2, "view");
    parlor_begin_sketch(lua, answer.marks);
    lua_setfield(lua, -2, "draw");
    lua_call(lua, 1, 1);

    ParlorSeatInput input = {0};
    ParlorError error;
    if (!read_input(lua, lua_gettop(lua), &input, &error))
        PARLOR_FAULT("%s: tick returned a wrong input: %s", place, error.text);
    parlor_input_pack(rules, &input, answer.controls, parlor_control_count(rules));
    parlor_channel_send(PARLOR_PARCEL_ANSWER, &answer,
                        offsetof(ParlorScriptInput, marks) +
                            (size_t)parlor_sketch_count() * sizeof(ParlorMark));
    lua_pop(lua, 1);
}
