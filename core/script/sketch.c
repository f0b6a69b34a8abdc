#include "script/sketch.h"

static ParlorMark *sketch;
static int count;

/* {x, y, z}, or {x = ..., y = ..., z = ...}. A flat game needs no z. */
static ParlorVec3 check_point(lua_State *lua, int index)
{
    static const char *const names[] = {"x", "y", "z"};
    luaL_argexpected(lua, lua_istable(lua, index), index, "a point {x, y, z}");
    float values[3];
    for (int i = 0; i < 3; i++) {
        if (lua_geti(lua, index, i + 1) == LUA_TNIL)
            lua_getfield(lua, index, names[i]);
        luaL_argexpected(lua, i == 2 || lua_isnumber(lua, -1), index, "a point {x, y, z}");
        values[i] = (float)CLAMP(lua_tonumber(lua, -1), -1e9, 1e9);
    }
    return (ParlorVec3){values[0], values[1], values[2]};
}

static uint32_t optional_color(lua_State *lua, int index)
{
    return lua_isnoneornil(lua, index) ? 0 : (uint32_t)luaL_checkinteger(lua, index) << 8 | 0xFF;
}

/* Also takes `draw:line(...)`. */
static void take_arguments(lua_State *lua)
{
    if (lua_istable(lua, 1)) {
        bool is_self = lua_getfield(lua, 1, "line") == LUA_TFUNCTION;
        lua_pop(lua, 1);
        if (is_self)
            lua_remove(lua, 1);
    }
    lua_settop(lua, 3);
}

static int add(ParlorMark mark)
{
    if (parlor_script.draws && count < PARLOR_MOST_MARKS)
        sketch[count++] = mark;
    return 0;
}

static int line(lua_State *lua)
{
    take_arguments(lua);
    return add((ParlorMark){check_point(lua, 1), check_point(lua, 2), optional_color(lua, 3)});
}

static int text(lua_State *lua)
{
    take_arguments(lua);
    ParlorMark mark = {check_point(lua, 1), .color = optional_color(lua, 3)};
    g_strlcpy(mark.text, luaL_tolstring(lua, 2, NULL), sizeof mark.text);
    return *mark.text ? add(mark) : 0;
}

void parlor_begin_sketch(lua_State *lua, ParlorMark marks[PARLOR_MOST_MARKS])
{
    static const luaL_Reg functions[] = {{"line", line}, {"text", text}, {0}};
    sketch = marks;
    count = 0;
    luaL_newlib(lua, functions);
}

int parlor_sketch_count(void)
{
    return count;
}
