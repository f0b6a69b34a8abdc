#include "http/routes.h"

#include <inttypes.h>
#include <limits.h>
#include <parlor/plugin.h>
#include <stdlib.h>

#include "http/candidates.h"
#include "http/moves.h"
#include "http/words.h"

enum {
    MOST_LISTED = 100
};

/* Takes the JSON. */
static void respond(ParlorCall *call, int status, json_t *json)
{
    char *body = json_dumps(json, JSON_COMPACT);
    call->respond(call, status, NULL, body);
    free(body);
    json_decref(json);
}

static void show_health(ParlorCall *call)
{
    call->respond(call, 200, "text/html; charset=utf-8",
                  "<!DOCTYPE html>\n<html lang=\"en\"><title>Up</title><p>Parlor is up.</html>\n");
}

static void add_to_list(void *games, const ParlorServedMatch *match)
{
    SjGame game;
    if (sj_game_read(NULL, match, &game))
        json_array_append_new(games, sj_game_json(&game));
}

static void list_games(ParlorCall *call)
{
    json_auto_t *games = json_array();
    if (call->list(call, MOST_LISTED, add_to_list, games))
        respond(call, 200, json_pack("{sO}", "games", games));
}

static bool read_number(ParlorCall *call, const json_t *parameters, const char *name, int min,
                        int max, int *number)
{
    const json_t *value = sj_parameter(parameters, name);
    return !value || sj_read_number(value, min, max, number) ||
           sj_refuse(call, 400,
                     PARLOR_MESSAGE("“{0}” must be a whole number from {1} to {2}.",
                                    PARLOR_TEXT(name), PARLOR_NUMBER(min), PARLOR_NUMBER(max)));
}

static bool read_option(ParlorCall *call, const json_t *parameters, const ParlorOption *option,
                        int32_t *chosen)
{
    *chosen = option->initial;
    if (option->type != PARLOR_OPTION_BOOL)
        return read_number(call, parameters, option->name, option->min, option->max, chosen);
    const json_t *value = sj_parameter(parameters, option->name);
    bool on = option->initial;
    if (value && !sj_read_truth(value, &on))
        return sj_refuse(call, 400,
                         PARLOR_MESSAGE("“{0}” must be true or false.", PARLOR_TEXT(option->name)));
    *chosen = on;
    return true;
}

static bool read_setup(ParlorCall *call, const json_t *parameters, ParlorSetup *setup)
{
    const ParlorPlugin *plugin = &parlor_plugin;
    *setup = (ParlorSetup){sizeof *setup, SJ_MAX_SEATS, plugin->rules_version};
    /* A room takes them that way, and ignoring it would deal another game than was meant. */
    if (sj_parameter(parameters, "options"))
        return sj_refuse(call, 400, PARLOR_PLAIN("Each option is a parameter of its own."));
    for (int i = 0; plugin->options[i].name; i++)
        if (!read_option(call, parameters, &plugin->options[i], &setup->options[i]))
            return false;
    return read_number(call, parameters, "seats", plugin->min_seats, plugin->max_seats,
                       &setup->seats);
}

static void create_game(ParlorCall *call)
{
    json_auto_t *parameters = json_loads(call->parameters, 0, NULL);
    json_auto_t *random_seed =
        json_sprintf("%016" PRIx64 "%016" PRIx64, call->random(call), call->random(call));
    const json_t *given = sj_parameter(parameters, "seed");
    const char *seed = json_string_value(given ? given : random_seed);
    ParlorSetup setup;
    SjGame game;
    if (!seed)
        sj_refuse(call, 400, PARLOR_PLAIN("“seed” must be a string."));
    else if (read_setup(call, parameters, &setup) && sj_game_create(call, seed, &setup, &game))
        respond(call, 200, sj_game_json(&game));
}

/* The one that the path names. */
static bool open_game(ParlorCall *call, SjGame *game)
{
    json_auto_t *text = json_string(call->parts[0]);
    int id = 0;
    const ParlorServedMatch *match =
        sj_read_number(text, 1, INT_MAX, &id) ? call->open(call, id) : NULL;
    if (match)
        return sj_game_read(call, match, game) ||
               sj_refuse(call, 500, PARLOR_PLAIN("That game is stored without its seed."));
    respond(call, 404, json_pack("{si ss}", "status", 404, "error", "Not Found"));
    return false;
}

static void show_game(ParlorCall *call)
{
    SjGame game;
    if (open_game(call, &game))
        respond(call, 200, sj_game_json(&game));
}

static void list_roles(ParlorCall *call)
{
    SjGame game;
    if (open_game(call, &game))
        respond(call, 200, json_pack("{so}", "roles", sj_free_roles_json(game.state)));
}

static void list_candidates(ParlorCall *call)
{
    SjGame game;
    if (open_game(call, &game))
        respond(call, 200,
                json_pack("{ss si so}", "phase", sj_phase_name(game.state->phase),
                          "current_player_index", game.state->turn, "actions",
                          sj_candidates_json(game.state)));
}

static void restart_game(ParlorCall *call)
{
    SjGame game;
    if (open_game(call, &game) && sj_game_restart(&game))
        respond(call, 200, json_pack("{ss}", "message", "遊戲重新開始"));
}

/* The order, if there is one, and all that follows by itself: saved together or not at all. */
static bool play(const SjGame *game, const SjOrder *order, const json_t *parameters)
{
    int seat = game->state->turn;
    bool played = !order || sj_play_order(game, order);
    bool stops_at_next_player = sj_read_number(sj_parameter(parameters, "np"), 0, 0, &(int){0});
    if (played && !stops_at_next_player)
        played = sj_play_automatically(game);
    else if (played && order)
        played = sj_play_forced_steps(game, seat);
    return played && game->call->save(game->call, game->match);
}

static void pick_role(ParlorCall *call)
{
    SjGame game;
    if (!open_game(call, &game))
        return;
    json_auto_t *parameters = json_loads(call->parameters, 0, NULL);
    const char *role = call->parts[1];
    SjOrder order;
    ParlorMessage why;
    if (game.state->phase != SJ_PHASE_CHOOSE_ROLE) {
        respond(call, 400, json_pack("{ss}", "error", "目前不是選擇職業的階段"));
    } else if (!sj_order_read_pick(role, parameters, &order, &why)) {
        sj_refuse(call, 400, why);
    } else if (play(&game, &order, parameters)) {
        json_t *json = sj_game_json(&game);
        json_object_set_new(json, "message", json_sprintf("你選擇了: %s", role));
        respond(call, 200, json);
    }
}

static bool read_move(const SjGame *game, json_t *parameters, SjOrder *order)
{
    ParlorMessage why;
    if (!sj_order_read(parameters, order, &why))
        return sj_refuse(game->call, 400, why);
    return order->phase == game->state->phase ||
           sj_refuse(game->call, 400,
                     PARLOR_MESSAGE("The phase is {0}, not {1}.",
                                    PARLOR_TEXT(sj_phase_name(game->state->phase)),
                                    PARLOR_TEXT(sj_phase_name(order->phase))));
}

static void make_move(ParlorCall *call)
{
    SjGame game;
    if (!open_game(call, &game))
        return;
    json_auto_t *parameters = json_loads(call->parameters, 0, NULL);
    bool orders = !sj_orders_nothing(parameters);
    SjOrder order;
    if (game.state->phase == SJ_PHASE_GAME_OVER)
        sj_refuse(call, 400, PARLOR_PLAIN("The game is over."));
    else if ((!orders || read_move(&game, parameters, &order)) &&
             play(&game, orders ? &order : NULL, parameters))
        respond(call, 200, sj_game_json(&game));
}

static const ParlorRoute routes[] = {
    {"GET", "/up", show_health},
    {"GET", "/api/v1/games", list_games},
    {"POST", "/api/v1/games", create_game},
    {"GET", "/api/v1/games/{id}", show_game},
    {"GET", "/api/v1/games/{id}/roles", list_roles},
    {"POST", "/api/v1/games/{id}/roles/{role}", pick_role},
    {"GET", "/api/v1/games/{id}/actions", list_candidates},
    {"POST", "/api/v1/games/{id}/actions", make_move},
    {"POST", "/api/v1/games/{id}/restart", restart_game},
    {0},
};

const ParlorRouteTable sj_routes = {
    .size = sizeof(ParlorRouteTable),
    .routes = routes,
    .description = "openapi.json",
    .any_origin = true,
};
