#include "script/counsel.h"

#include "base/clock.h"
#include "bots/limits.h"
#include "bots/types.h"
#include "script/actions.h"
#include "script/frame.h"

static ParlorBotTypes types;
static void *instances[PARLOR_MAX_BOT_TYPES];
static double stop_at;

void parlor_counsel_create(void)
{
    const ParlorGame *game = parlor_script.game;
    bool realtime = parlor_game_is_realtime(game);
    ParlorBotSetup setup = {
        sizeof setup,         parlor_script.seat, realtime ? NULL : &game->rules,
        &parlor_script.setup, game->assets,       realtime ? &game->realtime : NULL};
    types = parlor_bot_types(game);
    for (int i = 0; i < types.count; i++)
        instances[i] = types.of[i]->create ? types.of[i]->create(&setup) : NULL;
}

static bool must_stop(const ParlorTurn *turn)
{
    return turn->effort == 0 && parlor_now() >= stop_at;
}

static void push_thought(lua_State *lua, int bot, int effort)
{
    ParlorScript *script = &parlor_script;
    if (!parlor_seats_have(script->game->rules.to_act(script->view), script->seat))
        luaL_error(lua, "there is no move to ask for");
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    ParlorTurn turn = {
        .size = sizeof turn,
        .seat = script->seat,
        .view = script->view,
        .legal = legal,
        .legal_count = script->game->rules.legal(script->view, script->seat, legal),
        .history_count = (int)script->history->len,
        .history = (const ParlorEvent *)(void *)script->history->data,
        .chance = &script->chance,
        .effort = effort,
        .threads = 1,
        .must_stop = must_stop,
    };
    /* Half of what is left, so that the script can go on. */
    stop_at =
        (parlor_now() + script->call.asked_at + parlor_thinking_seconds(script->call.seconds)) / 2;
    parlor_push_action(lua, types.of[bot]->think(instances[bot], &turn));
}

static void push_drive(lua_State *lua, int bot)
{
    ParlorScript *script = &parlor_script;
    ParlorSeatInput input = {0};
    types.of[bot]->drive(
        instances[bot],
        &(ParlorTick){sizeof(ParlorTick), script->seat, script->view, &script->chance}, &input);
    parlor_push_input(lua, &input);
}

int parlor_lua_ask(lua_State *lua)
{
    parlor_drop_self(lua);
    ParlorError error;
    const ParlorBotType *type =
        parlor_find_bot(parlor_script.game, luaL_checkstring(lua, 1), &error);
    if (!type)
        return luaL_error(lua, "%s", error.text);
    lua_Integer effort = luaL_optinteger(lua, 2, parlor_script.effort);
    luaL_argcheck(lua, effort >= 0 && effort <= PARLOR_MOST_EFFORT, 2, "effort out of range");
    int bot = 0;
    while (types.of[bot] != type)
        bot++;
    if (parlor_game_is_realtime(parlor_script.game))
        push_drive(lua, bot);
    else
        push_thought(lua, bot, (int)effort);
    return 1;
}
