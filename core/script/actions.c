#include "script/actions.h"

/* In the registry: from each action that has been seen to its text, and back. */
static int known;

void parlor_open_actions(lua_State *lua)
{
    lua_newtable(lua);
    known = luaL_ref(lua, LUA_REGISTRYINDEX);
}

/* The table of known actions is at `table`. */
static void push_text(lua_State *lua, int table, ParlorAction action)
{
    if (lua_rawgeti(lua, table, action) != LUA_TNIL)
        return;
    char text[PARLOR_ACTION_TEXT];
    parlor_script.game->rules.write_action(action, text);
    lua_pop(lua, 1);
    lua_pushstring(lua, text);
    lua_pushinteger(lua, action);
    lua_setfield(lua, table, text);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, table, action);
}

void parlor_push_action(lua_State *lua, ParlorAction action)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, known);
    push_text(lua, lua_gettop(lua), action);
    lua_remove(lua, -2);
}

void parlor_push_legal(lua_State *lua, const void *view, int seat)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int count = parlor_script.game->rules.legal(view, seat, legal);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, known);
    int table = lua_gettop(lua);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        push_text(lua, table, legal[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_remove(lua, table);
}

/* Replaces the text on top. */
static void parse_move(lua_State *lua)
{
    const char *word = luaL_checkstring(lua, -1);
    lua_createtable(lua, 0, 3);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "text");
    size_t length = strcspn(word, " ");
    lua_pushlstring(lua, word, length);
    lua_setfield(lua, -2, "verb");
    lua_newtable(lua);
    for (int position = 1; word[length]; position++) {
        word += length + 1;
        length = strcspn(word, " ");
        if (lua_stringtonumber(lua, lua_pushlstring(lua, word, length)))
            lua_remove(lua, -2);
        lua_rawseti(lua, -2, position);
    }
    lua_setfield(lua, -2, "args");
}

void parlor_parse_moves(lua_State *lua)
{
    int texts = lua_gettop(lua);
    lua_newtable(lua);
    for (int position = 1; lua_rawgeti(lua, texts, position) != LUA_TNIL; position++) {
        parse_move(lua);
        lua_rawseti(lua, texts + 1, position);
    }
    lua_pop(lua, 1);
    lua_remove(lua, texts);
}

const char *parlor_to_action_text(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    if (lua_istable(lua, index)) {
        if (lua_getfield(lua, index, "text") == LUA_TSTRING)
            lua_copy(lua, -1, index);
        lua_pop(lua, 1);
    }
    return lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : NULL;
}

bool parlor_find_action(lua_State *lua, int index, const void *view, int seat, ParlorAction *action,
                        ParlorError *error)
{
    const ParlorGame *game = parlor_script.game;
    index = lua_absindex(lua, index);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, known);
    lua_pushvalue(lua, index);
    bool seen = lua_rawget(lua, -2) != LUA_TNIL;
    *action = (ParlorAction)lua_tointeger(lua, -1);
    lua_pop(lua, 2);
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    if (seen && parlor_action_index(legal, game->rules.legal(view, seat, legal), *action) >= 0)
        return true;
    return parlor_game_read_action(game, view, seat, lua_tostring(lua, index), action, error);
}
