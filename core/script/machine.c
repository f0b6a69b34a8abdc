#include "script/machine.h"

#include <lauxlib.h>
#include <stdlib.h>

#include "script/channel.h"
#include "script/heap.h"

enum {
    MOST_LEVELS = 10, /* of a traceback */
    TRACEBACK_BYTES = 2048
};

static lua_State *outer, *running;

/* Allocates nothing, so it works when memory has run out, and in a signal handler. */
static size_t write_traceback(lua_State *lua, char text[TRACEBACK_BYTES])
{
    size_t length = 0;
    lua_Debug at;
    *text = '\0';
    for (int level = 0, shown = 0; lua_getstack(lua, level, &at); level++) {
        if (shown == MOST_LEVELS || level > 4 * MOST_LEVELS)
            return g_strlcat(text, "\n  …", TRACEBACK_BYTES);
        lua_getinfo(lua, "Sln", &at);
        if (at.currentline < 0)
            continue;
        char place[80] = "";
        if (at.name)
            g_snprintf(place, sizeof place, ", in %.60s", at.name);
        length += (size_t)g_snprintf(text + length, TRACEBACK_BYTES - length, "\n  at %s:%d%s",
                                     at.short_src, at.currentline, place);
        shown++;
    }
    return length;
}

static void say_where(lua_State *lua, lua_Debug *unused)
{
    (void)unused;
    lua_sethook(lua, NULL, 0, 0);
    char text[TRACEBACK_BYTES];
    parlor_channel_send(PARLOR_PARCEL_WHERE, text, write_traceback(lua, text));
}

/* A hook is exact and safe, but C functions, other coroutines and finalizers do not run it. The
   second time there is nothing to lose: the process is about to be killed. */
static void hear_where(int signal_number)
{
    (void)signal_number;
    static volatile sig_atomic_t asked;
    if (!asked)
        lua_sethook(running, say_where, LUA_MASKCOUNT, 1);
    else if (!parlor_channel_is_sending())
        say_where(running, NULL);
    asked = true;
}

void parlor_machine_create(void)
{
    outer = lua_newstate(parlor_heap_allocate, NULL);
    /* A coroutine keeps its stack after any error, also one of memory. */
    running = lua_newthread(outer);
    sigaction(PARLOR_WHERE_SIGNAL,
              &(struct sigaction){.sa_handler = hear_where, .sa_flags = SA_RESTART}, NULL);
}

static int describe_error(lua_State *lua)
{
    if (!lua_isstring(lua, 1) && !luaL_callmeta(lua, 1, "__tostring"))
        lua_pushfstring(lua, "it raised a %s value as an error", luaL_typename(lua, 1));
    lua_tostring(lua, -1);
    return 1;
}

void parlor_machine_run(lua_CFunction body)
{
    int results = 0;
    lua_pushcfunction(running, body);
    int status = lua_resume(running, outer, 0, &results);
    if (status == LUA_OK)
        _Exit(0);
    char where[TRACEBACK_BYTES];
    write_traceback(running, where);
    if (status == LUA_ERRMEM)
        PARLOR_FAULT("it used too much memory: more than %d MB%s", PARLOR_HEAP_MEGABYTES, where);
    lua_pushcfunction(outer, describe_error);
    lua_xmove(running, outer, 1);
    bool told = lua_pcall(outer, 1, 1, 0) == LUA_OK && lua_type(outer, -1) == LUA_TSTRING;
    PARLOR_FAULT("%.600s%s", told ? lua_tostring(outer, -1) : "it raised an error", where);
}
