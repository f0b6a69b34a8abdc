/* A bot's life: its file, `start`, each question, and `finish`. */
#include "plugin/options.h"
#include "script/channel.h"
#include "script/frame.h"
#include "script/library.h"
#include "script/tables.h"
#include "script/turn.h"

enum {
    BOT = 1 /* where the table that its file returned stays on the stack */
};

ParlorScript parlor_script;

static const char *playing_function(void)
{
    return parlor_game_is_realtime(parlor_script.game) ? "tick" : "act";
}

static bool push_function(lua_State *lua, const char *name)
{
    if (lua_getfield(lua, BOT, name) == LUA_TFUNCTION)
        return true;
    if (!lua_isnil(lua, -1))
        parlor_channel_end(PARLOR_PARCEL_UNFIT, "its `%s` must be a function, not a %s", name,
                           luaL_typename(lua, -1));
    lua_pop(lua, 1);
    return false;
}

/* `games` may be left out, or be one id, or a list of them. */
static bool names_game(lua_State *lua)
{
    lua_pushstring(lua, parlor_script.game->plugin.id);
    int id = lua_gettop(lua), type = lua_getfield(lua, BOT, "games");
    bool named = type == LUA_TNIL || lua_rawequal(lua, id, -1);
    for (int i = 1; type == LUA_TTABLE && lua_rawgeti(lua, id + 1, i) != LUA_TNIL; i++) {
        named |= lua_rawequal(lua, id, -1);
        lua_pop(lua, 1);
    }
    return named;
}

static void check_fit(lua_State *lua)
{
    const char *id = parlor_script.game->plugin.id;
    if (!lua_istable(lua, BOT))
        parlor_channel_end(PARLOR_PARCEL_UNFIT,
                           "its file must end with `return { %s = ... }`, but returns a %s value",
                           playing_function(), luaL_typename(lua, BOT));
    if (!names_game(lua))
        parlor_channel_end(PARLOR_PARCEL_UNFIT, "its `games` does not name %s", id);
    if (!push_function(lua, playing_function()))
        parlor_channel_end(PARLOR_PARCEL_UNFIT, "it has no function `%s`, which a bot for %s needs",
                           playing_function(), id);
}

static void introduce(lua_State *lua)
{
    size_t length = 0;
    const char *name =
        lua_getfield(lua, BOT, "name") == LUA_TSTRING ? lua_tolstring(lua, -1, &length) : "";
    parlor_channel_send(PARLOR_PARCEL_ANSWER, name, MIN(length, PARLOR_NAME_BYTES));
}

static void start(lua_State *lua)
{
    const ParlorScript *script = &parlor_script;
    if (!push_function(lua, "start"))
        return;
    lua_newtable(lua);
    lua_pushstring(lua, script->game->plugin.id);
    lua_setfield(lua, -2, "game");
    parlor_set_integer(lua, "seat", script->seat + 1);
    parlor_set_integer(lua, "seats", script->setup.seats);
    json_t *options = parlor_setup_json(script->game, &script->setup);
    parlor_push_json(lua, options);
    json_decref(options);
    lua_setfield(lua, -2, "options");
    lua_call(lua, 1, 0);
}

static void finish(lua_State *lua)
{
    const ParlorScript *script = &parlor_script;
    const ParlorResult *result = &script->call.result;
    if (!push_function(lua, "finish"))
        return;
    lua_newtable(lua);
    parlor_set_integer(lua, "seat", script->seat + 1);
    lua_pushboolean(lua, parlor_seats_have(result->winners, script->seat));
    lua_setfield(lua, -2, "won");
    parlor_push_seats(lua, result->winners);
    lua_setfield(lua, -2, "winners");
    lua_newtable(lua);
    for (int seat = 0; seat < script->setup.seats; seat++) {
        lua_pushinteger(lua, result->scores[seat]);
        lua_rawseti(lua, -2, seat + 1);
    }
    lua_setfield(lua, -2, "scores");
    parlor_push_view(lua, script->view);
    lua_setfield(lua, -2, "view");
    parlor_push_history(lua);
    lua_setfield(lua, -2, "history");
    lua_call(lua, 1, 0);
}

static void receive_question(void)
{
    ParlorScript *script = &parlor_script;
    const ParlorTurnRules *rules = &script->game->rules;
    ParlorParcel parcel;
    const char *at = parlor_channel_receive(&parcel);
    memcpy(&script->call, at, sizeof script->call);
    at += sizeof script->call;
    memcpy(script->view, at, rules->state_bytes);
    at += rules->state_bytes;
    for (int i = 0; i < script->call.new_events; i++) {
        ParlorEvent event = {0};
        memcpy(&event.type, at, sizeof event.type);
        at += sizeof event.type;
        event.data = g_memdup2(at, rules->events[event.type].bytes);
        at += rules->events[event.type].bytes;
        g_array_append_val(script->history, event);
    }
    script->chance = (ParlorChance){script->call.seed};
    script->playouts = script->looks_at_clock = 0;
}

static void answer_question(lua_State *lua)
{
    check_fit(lua);
    lua_Debug function;
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &function);
    char place[LUA_IDSIZE + 16];
    g_snprintf(place, sizeof place, "%s:%d", function.short_src, function.linedefined);
    (parlor_game_is_realtime(parlor_script.game) ? parlor_play_frame : parlor_play_turn)(lua,
                                                                                         place);
}

int parlor_serve_script(lua_State *lua)
{
    parlor_open_library(lua);
    parlor_open_turns(lua);
    parlor_seed_math(lua, parlor_script.chance.fast);
    parlor_run_bot_file(lua);
    check_fit(lua);
    if (parlor_script.seat == PARLOR_SPECTATOR) {
        introduce(lua);
        return 0;
    }
    start(lua);
    introduce(lua);
    for (;;) {
        lua_settop(lua, BOT);
        receive_question();
        parlor_seed_math(lua, parlor_script.call.seed);
        if (parlor_script.call.is_last)
            break;
        answer_question(lua);
    }
    finish(lua);
    parlor_channel_send(PARLOR_PARCEL_ANSWER, "", 0);
    return 0;
}
