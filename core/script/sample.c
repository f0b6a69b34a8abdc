#include "script/sample.h"

#include "bots/playout.h"
#include "script/actions.h"
#include "script/heap.h"
#include "script/tables.h"

#define SAMPLE "game"

typedef struct Sample {
    uint64_t birth;
    void *state; /* in `room`, aligned better than Lua does */
    uint8_t room[];
} Sample;

static const ParlorTurnRules *rules;

/* Not found by name, as a short playout takes no longer than a few such look-ups. */
static const void *metatable;
static int metatable_reference;

static void *push_copy(lua_State *lua, const void *state)
{
    const size_t alignment = alignof(max_align_t);
    Sample *sample = lua_newuserdatauv(lua, sizeof *sample + alignment + rules->state_bytes, 0);
    sample->birth = parlor_next_birth();
    sample->state = sample->room + -(uintptr_t)sample->room % alignment;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, metatable_reference);
    lua_setmetatable(lua, -2);
    return memcpy(sample->state, state, rules->state_bytes);
}

static void *check_state(lua_State *lua)
{
    const Sample *sample = lua_touserdata(lua, 1);
    if (!sample || !lua_getmetatable(lua, 1) || lua_topointer(lua, -1) != metatable)
        luaL_error(lua, "call a game's methods with a colon, as in game:legal()");
    lua_pop(lua, 1);
    return sample ? sample->state : NULL;
}

/* Where several must act, the bot comes first. -1 when the game is over. */
static int next_seat(const void *state)
{
    ParlorSeats acting = rules->to_act(state);
    if (parlor_seats_have(acting, parlor_script.seat))
        return parlor_script.seat;
    return acting ? parlor_seats_first(acting) : -1;
}

static int optional_seat(lua_State *lua, int index, int otherwise)
{
    if (lua_isnoneornil(lua, index))
        return otherwise;
    lua_Integer seat = luaL_checkinteger(lua, index);
    if (seat < 1 || seat > parlor_script.setup.seats)
        luaL_error(lua, "there is no seat %I: they count from 1 to %d", seat,
                   parlor_script.setup.seats);
    return (int)seat - 1;
}

int parlor_lua_sample(lua_State *lua)
{
    void *state = push_copy(lua, parlor_script.view);
    if (rules->sample)
        rules->sample(state, parlor_script.seat, &parlor_script.chance);
    return 1;
}

static int copy_game(lua_State *lua)
{
    push_copy(lua, check_state(lua));
    return 1;
}

static int to_act(lua_State *lua)
{
    int seat = next_seat(check_state(lua));
    if (seat < 0)
        lua_pushnil(lua);
    else
        lua_pushinteger(lua, seat + 1);
    return 1;
}

static int over(lua_State *lua)
{
    lua_pushboolean(lua, !rules->to_act(check_state(lua)));
    return 1;
}

static int legal(lua_State *lua)
{
    const void *state = check_state(lua);
    int seat = optional_seat(lua, 2, next_seat(state));
    if (parlor_seats_have(rules->to_act(state), seat))
        parlor_push_legal(lua, state, seat);
    else
        lua_newtable(lua);
    return 1;
}

static int moves(lua_State *lua)
{
    legal(lua);
    parlor_parse_moves(lua);
    return 1;
}

static int apply(lua_State *lua)
{
    void *state = check_state(lua);
    const char *text = parlor_to_action_text(lua, 2);
    luaL_argexpected(lua, text, 2, "an action's text");
    int seat = optional_seat(lua, 3, next_seat(state));
    if (seat < 0)
        return luaL_error(lua, "illegal action “%s”: the game is over", text);
    if (!parlor_seats_have(rules->to_act(state), seat))
        return luaL_error(lua, "illegal action “%s”: it is not the turn of seat %d", text,
                          seat + 1);
    ParlorAction action = 0;
    ParlorError error;
    if (!parlor_find_action(lua, 2, state, seat, &action, &error))
        return luaL_error(lua, "illegal action “%s”: %s", text, error.text);
    rules->apply(state, seat, action, &parlor_script.chance, NULL);
    lua_settop(lua, 1);
    return 1;
}

static int scores(lua_State *lua)
{
    const void *state = check_state(lua);
    lua_createtable(lua, parlor_script.setup.seats, 0);
    for (int seat = 0; seat < parlor_script.setup.seats; seat++) {
        lua_pushinteger(lua, rules->score(state, seat));
        lua_rawseti(lua, -2, seat + 1);
    }
    return 1;
}

static int view(lua_State *lua)
{
    const void *state = check_state(lua);
    int seat = optional_seat(lua, 2, parlor_script.seat);
    void *copy = push_copy(lua, state);
    if (rules->hide)
        rules->hide(copy, seat);
    parlor_push_view(lua, copy);
    return 1;
}

static int play_out(lua_State *lua, ParlorStep stop_at)
{
    void *state = check_state(lua);
    int seats = parlor_script.setup.seats;
    parlor_script.playouts++;
    if (parlor_playout(rules, state, &parlor_script.chance, stop_at, PARLOR_MAX_MOVES).at_horizon &&
        rules->to_act(state)) {
        float values[PARLOR_MAX_SEATS] = {0};
        rules->evaluate(state, values);
        lua_createtable(lua, seats, 0);
        for (int seat = 0; seat < seats; seat++) {
            lua_pushnumber(lua, values[seat]);
            lua_rawseti(lua, -2, seat + 1);
        }
    } else if (rules->to_act(state)) {
        parlor_push_shares(lua, parlor_rules_leaders(rules, state, parlor_all_seats(seats)));
    } else {
        parlor_push_shares(lua, parlor_rules_winners(rules, state, seats));
    }
    return 1;
}

static int playout(lua_State *lua)
{
    return play_out(lua, 0);
}

static int estimate(lua_State *lua)
{
    return play_out(lua, rules->evaluate ? PARLOR_STEP_HORIZON : 0);
}

void parlor_open_samples(lua_State *lua)
{
    static const luaL_Reg methods[] = {
        {"apply", apply},
        {"clone", copy_game},
        {"estimate", estimate},
        {"legal", legal},
        {"moves", moves},
        {"over", over},
        {"playout", playout},
        {"scores", scores},
        {"to_act", to_act},
        {"view", view},
        {0},
    };
    rules = &parlor_script.game->rules;
    luaL_newmetatable(lua, SAMPLE);
    luaL_newlib(lua, methods);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    metatable = lua_topointer(lua, -1);
    metatable_reference = luaL_ref(lua, LUA_REGISTRYINDEX);
}
