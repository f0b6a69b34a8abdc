#include "script/library.h"

#include <lualib.h>

#include "bots/tether.h"
#include "script/channel.h"
#include "script/order.h"
#include "script/script.h"

#define MODULES "parlor.modules"
#define NUMBERS "parlor.numbers"
#define SEEDER "parlor.seeder"

/* As luaL_tolstring, but with numbers in place of addresses, which differ from run to run. */
static const char *push_text(lua_State *lua, int index, size_t *length)
{
    static lua_Integer numbered;
    if (lua_type(lua, index) < LUA_TTABLE)
        return luaL_tolstring(lua, index, length);
    if (luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
        lua_pop(lua, 1);
        return luaL_tolstring(lua, index, length);
    }
    lua_getfield(lua, LUA_REGISTRYINDEX, NUMBERS);
    lua_pushvalue(lua, index);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_pushfstring(lua, "%s: %I", luaL_typename(lua, index), ++numbered);
        lua_pushvalue(lua, index);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_remove(lua, -2);
    return lua_tolstring(lua, -1, length);
}

static int to_text(lua_State *lua)
{
    luaL_checkany(lua, 1);
    push_text(lua, 1, NULL);
    return 1;
}

static int print(lua_State *lua)
{
    int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? "  " : "");
        push_text(lua, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_addchar(&line, '\n');
    parlor_channel_send(PARLOR_PARCEL_PRINT, luaL_buffaddr(&line),
                        MIN(luaL_bufflen(&line), PARLOR_MOST_OUTPUT_BYTES + 1));
    return 0;
}

/* Crafted bytecode can do anything. */
static int load_text(lua_State *lua)
{
    int count = MAX(lua_gettop(lua), 3);
    lua_settop(lua, count);
    lua_pushliteral(lua, "t");
    lua_replace(lua, 3);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, count, LUA_MULTRET);
    return lua_gettop(lua);
}

/* Parlor reads the file; this process cannot. */
static void run_file(lua_State *lua, const char *module, size_t length)
{
    parlor_channel_send(PARLOR_PARCEL_REQUIRE, module, MIN(length, PATH_MAX));
    ParlorParcel parcel;
    const char *name = parlor_channel_receive(&parcel);
    /* From the next allocation on, a finalizer may ask for another file. */
    name = lua_pushlstring(lua, name, parcel.bytes);
    if (parcel.kind != PARLOR_PARCEL_SOURCE)
        luaL_error(lua, "%s", name);
    const char *text = name + strlen(name) + 1;
    if (*text == '#')
        text += strcspn(text, "\n");
    int status = luaL_loadbufferx(lua, text, strlen(text), lua_pushfstring(lua, "@%s", name), "t");
    if (status == LUA_ERRSYNTAX && !*module)
        parlor_channel_end(PARLOR_PARCEL_MALFORMED, "%.600s", lua_tostring(lua, -1));
    if (status != LUA_OK)
        lua_error(lua);
    lua_pushstring(lua, module);
    lua_call(lua, 1, 1);
    lua_replace(lua, -3);
    lua_pop(lua, 1);
}

void parlor_run_bot_file(lua_State *lua)
{
    run_file(lua, "", 0);
}

static int require(lua_State *lua)
{
    size_t length = 0;
    const char *module = luaL_checklstring(lua, 1, &length);
    luaL_argcheck(lua, *module, 1, "a module's name expected");
    lua_getfield(lua, LUA_REGISTRYINDEX, MODULES);
    int modules = lua_gettop(lua);
    if (lua_getfield(lua, modules, module) != LUA_TNIL)
        return 1;
    run_file(lua, module, length);
    if (lua_isnil(lua, -1))
        lua_pushboolean(lua, true);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, modules, module);
    return 1;
}

static int refuse(lua_State *lua)
{
    return luaL_error(lua, "a bot cannot use %s: it runs in a sandbox",
                      lua_tostring(lua, lua_upvalueindex(1)));
}

static void push_refusal(lua_State *lua, const char *what)
{
    lua_pushstring(lua, what);
    lua_pushcclosure(lua, refuse, 1);
}

/* Leaves only the clocks. */
static void trim_os(lua_State *lua)
{
    lua_newtable(lua);
    lua_getglobal(lua, LUA_OSLIBNAME);
    for (const char *const *name = (const char *[]){"clock", "time", "difftime", NULL}; *name;
         name++) {
        lua_getfield(lua, -1, *name);
        lua_setfield(lua, -3, *name);
    }
    lua_pop(lua, 1);
    lua_setglobal(lua, LUA_OSLIBNAME);
}

/* With no argument the stock one takes the time. */
static int seed_math(lua_State *lua)
{
    if (lua_gettop(lua) > 0) {
        lua_getfield(lua, LUA_REGISTRYINDEX, SEEDER);
        lua_insert(lua, 1);
        lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    }
    return lua_gettop(lua);
}

void parlor_seed_math(lua_State *lua, uint64_t seed)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, SEEDER);
    lua_pushinteger(lua, (lua_Integer)seed);
    lua_call(lua, 1, 0);
}

void parlor_open_library(lua_State *lua)
{
    static const luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
        {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
        {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8},
        {LUA_OSLIBNAME, luaopen_os},
    };
    int top = lua_gettop(lua);
    for (size_t i = 0; i < G_N_ELEMENTS(libraries); i++)
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
    trim_os(lua);
    parlor_open_order(lua);
    lua_register(lua, "print", print);
    lua_register(lua, "tostring", to_text);
    lua_register(lua, "require", require);
    lua_getglobal(lua, "load");
    lua_pushcclosure(lua, load_text, 1);
    lua_setglobal(lua, "load");
    push_refusal(lua, "dofile");
    lua_setglobal(lua, "dofile");
    push_refusal(lua, "loadfile");
    lua_setglobal(lua, "loadfile");
    lua_getglobal(lua, LUA_STRLIBNAME);
    push_refusal(lua, "bytecode");
    lua_setfield(lua, -2, "dump");
    lua_getglobal(lua, LUA_MATHLIBNAME);
    lua_getfield(lua, -1, "randomseed");
    lua_setfield(lua, LUA_REGISTRYINDEX, SEEDER);
    lua_pushcfunction(lua, seed_math);
    lua_setfield(lua, -2, "randomseed");
    lua_newtable(lua);
    for (size_t i = 0; i < G_N_ELEMENTS(libraries); i++) {
        lua_getglobal(lua, libraries[i].name);
        lua_setfield(lua, -2, libraries[i].name);
    }
    lua_setfield(lua, LUA_REGISTRYINDEX, MODULES);
    parlor_push_weak_table(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, NUMBERS);
    lua_settop(lua, top);
}
