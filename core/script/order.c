#include "script/order.h"

#include <lauxlib.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "script/heap.h"

/* Keys come in this order of kinds. */
typedef enum Kind {
    POSITION, /* 1, 2, 3 and so on */
    WHOLE,
    FRACTION,
    TEXT,
    TRUTH,
    OBJECT
} Kind;

typedef struct Key {
    Kind kind;
    lua_Integer whole; /* or a text's length */
    lua_Number fraction;
    const char *text;
    lua_Integer found_at;
} Key;

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static Key read_key(lua_State *lua, int index)
{
    size_t length = 0;
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        if (!lua_isinteger(lua, index))
            return (Key){FRACTION, .fraction = lua_tonumber(lua, index)};
        return (Key){lua_tointeger(lua, index) > 0 ? POSITION : WHOLE, lua_tointeger(lua, index)};
    case LUA_TSTRING: {
        const char *text = lua_tolstring(lua, index, &length);
        return (Key){TEXT, (lua_Integer)length, .text = text};
    }
    case LUA_TBOOLEAN:
        return (Key){TRUTH, lua_toboolean(lua, index)};
    default:
        return (Key){OBJECT, (lua_Integer)parlor_birth_of(lua, index)};
    }
}

static int compare_keys(const void *first, const void *second)
{
    const Key *a = first, *b = second;
    if (a->kind != b->kind)
        return COMPARE(a->kind, b->kind);
    if (a->kind == FRACTION)
        return COMPARE(a->fraction, b->fraction);
    int order = a->kind == TEXT
                    ? memcmp(a->text, b->text, (size_t)(a->whole < b->whole ? a->whole : b->whole))
                    : 0;
    return order ? order : COMPARE(a->whole, b->whole);
}

/* Pushes a list of the keys of the table at 1 that come after `bound`, which may be NULL. */
static void push_sorted_keys(lua_State *lua, const Key *bound)
{
    lua_Integer count = 0;
    lua_newtable(lua);
    int found = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, 1);) {
        lua_pop(lua, 1);
        Key key = read_key(lua, -1);
        if (bound && compare_keys(&key, bound) <= 0)
            continue;
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, found, ++count);
    }
    Key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    for (lua_Integer i = 0; i < count; i++) {
        lua_rawgeti(lua, found, i + 1);
        keys[i] = read_key(lua, -1);
        keys[i].found_at = i + 1;
        lua_pop(lua, 1);
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    lua_createtable(lua, (int)count, 1);
    for (lua_Integer i = 0; i < count; i++) {
        lua_rawgeti(lua, found, keys[i].found_at);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, found);
    lua_settop(lua, found);
}

/* A list of keys has at [0] how many are done. Returns the next one that is still in the table. */
static int step_through(lua_State *lua, int table, int keys)
{
    lua_rawgeti(lua, keys, 0);
    lua_Integer done = lua_tointeger(lua, -1);
    while (lua_rawgeti(lua, keys, ++done) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, table) != LUA_TNIL) {
            lua_pushinteger(lua, done);
            lua_rawseti(lua, keys, 0);
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

static int step_pairs(lua_State *lua)
{
    return step_through(lua, lua_upvalueindex(1), lua_upvalueindex(2));
}

static int first_entry(lua_State *lua)
{
    Key least = {0};
    for (lua_pushnil(lua); lua_next(lua, 1);) {
        lua_pop(lua, 1);
        Key key = read_key(lua, -1);
        if (lua_isnil(lua, 2) || compare_keys(&key, &least) < 0) {
            least = key;
            lua_copy(lua, -1, 2);
        }
    }
    lua_pushvalue(lua, 2);
    return lua_rawget(lua, 1) == LUA_TNIL ? 1 : 2;
}

/* Is the list of keys on top at the key at 2? */
static bool goes_on(lua_State *lua)
{
    lua_rawgeti(lua, -1, 0);
    lua_rawgeti(lua, -2, lua_tointeger(lua, -1));
    bool same = lua_rawequal(lua, -1, 2);
    lua_pop(lua, 2);
    return same;
}

/* Its upvalue keeps the keys that are left for each table that is being gone through. */
static int ordered_next(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    Key last = lua_isnil(lua, 2) ? (Key){POSITION} : read_key(lua, 2);
    if (lua_isnil(lua, 2)) {
        lua_pushvalue(lua, 1);
        lua_pushnil(lua);
        lua_rawset(lua, lua_upvalueindex(1));
    }
    if (last.kind == POSITION && last.whole < LUA_MAXINTEGER) {
        lua_pushinteger(lua, last.whole + 1);
        if (lua_rawgeti(lua, 1, last.whole + 1) != LUA_TNIL)
            return 2;
        lua_settop(lua, 2);
    }
    if (lua_isnil(lua, 2))
        return first_entry(lua);
    lua_pushvalue(lua, 1);
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNIL || !goes_on(lua)) {
        lua_settop(lua, 2);
        push_sorted_keys(lua, &last);
        lua_pushvalue(lua, 1);
        lua_pushvalue(lua, 3);
        lua_rawset(lua, lua_upvalueindex(1));
    }
    return step_through(lua, 1, 3);
}

static int ordered_pairs(lua_State *lua)
{
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_pushvalue(lua, 1);
    push_sorted_keys(lua, NULL);
    lua_pushcclosure(lua, step_pairs, 2);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

/* Of the two values on top, does the upper come strictly first? */
static bool comes_first(lua_State *lua)
{
    if (lua_isnil(lua, 2))
        return lua_compare(lua, -1, -2, LUA_OPLT);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -4);
    lua_call(lua, 2, 1);
    bool first = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return first;
}

/* The list is at 1, and room for its left half at 3. */
static void merge_sort(lua_State *lua, lua_Integer low, lua_Integer high)
{
    if (low >= high)
        return;
    lua_Integer left_count = (high - low) / 2 + 1, right = low + left_count;
    merge_sort(lua, low, right - 1);
    merge_sort(lua, right, high);
    for (lua_Integer i = 0; i < left_count; i++) {
        lua_geti(lua, 1, low + i);
        lua_rawseti(lua, 3, i + 1);
    }
    for (lua_Integer left = 1; left <= left_count; lua_settop(lua, 3)) {
        lua_rawgeti(lua, 3, left);
        if (right <= high)
            lua_geti(lua, 1, right);
        if (right <= high && comes_first(lua)) {
            right++;
        } else {
            lua_settop(lua, 4);
            left++;
        }
        lua_seti(lua, 1, low++);
    }
}

/* The stock one takes pivots from the clock, which decides the order of equals. */
static int stable_sort(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (!lua_isnoneornil(lua, 2))
        luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_settop(lua, 2);
    lua_newtable(lua);
    lua_Integer count = luaL_len(lua, 1);
    luaL_argcheck(lua, count < INT32_MAX, 1, "array too big");
    merge_sort(lua, 1, count);
    return 0;
}

void parlor_push_weak_table(lua_State *lua)
{
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
}

void parlor_open_order(lua_State *lua)
{
    lua_register(lua, "pairs", ordered_pairs);
    parlor_push_weak_table(lua);
    lua_pushcclosure(lua, ordered_next, 1);
    lua_setglobal(lua, "next");
    lua_getglobal(lua, "table");
    lua_pushcfunction(lua, stable_sort);
    lua_setfield(lua, -2, "sort");
    lua_pop(lua, 1);
}
