/* Opening, storing and restoring a tournament. */
#include "base/clock.h"
#include "plugin/options.h"
#include "server/cup_state.h"

bool parlor_cup_check_plan(const ParlorCupPlan *plan, const ParlorRoomLimits *limits,
                           ParlorError *error)
{
    const ParlorGame *game = plan->game;
    int most = MIN(PARLOR_MOST_CUP_ENTRANTS, limits->members);
    g_auto(ParlorSetup) setup = parlor_setup_default(game);
    if (plan->entrants < PARLOR_BOARD_SEATS || plan->entrants > most)
        return parlor_fail_usage(error, "a tournament has 2 to %d entrants, not %d", most,
                                 plan->entrants);
    if (plan->games_a_pair < 1 || plan->games_a_pair > PARLOR_MOST_CUP_GAMES ||
        parlor_cup_total(plan) > PARLOR_MOST_CUP_GAMES)
        return parlor_fail_usage(error,
                                 "%d entrants with %d games a pair go past the limit of %d games",
                                 plan->entrants, plan->games_a_pair, PARLOR_MOST_CUP_GAMES);
    if (!parlor_setup_seats(game, &setup, PARLOR_BOARD_SEATS, error))
        return parlor_fail_in(error, "a tournament is played one against one");
    if (!parlor_setup_read(game, &setup, plan->options, error) ||
        !parlor_setup_check(game, &setup, error))
        return false;
    if (parlor_game_is_realtime(game) && (plan->turn_seconds || plan->move_ms))
        return parlor_fail_usage(error, "%s is played in real time, so it has no turns to limit",
                                 parlor_game_name(game));
    return !parlor_game_is_endless(game, &setup) ||
           parlor_fail_usage(error, "with these options a game never ends, so nobody wins it");
}

static ParlorCup *create(ParlorRoom *hall, ParlorCupPlan plan)
{
    ParlorCup *cup = hall->cup = g_new(ParlorCup, 1);
    *cup = (ParlorCup){hall,
                       plan,
                       parlor_tournament_rules(hall->game),
                       .timer = {parlor_cup_review, cup},
                       .games = json_array(),
                       .boards = g_ptr_array_new_with_free_func(parlor_board_free),
                       .attended_since = INFINITY,
                       .finished_at = INFINITY,
                       .has_news = true};
    cup->plan.options = hall->options;
    hall->seats = plan.entrants;
    parlor_timer_set(hall->server->loop, &hall->closing, INFINITY);
    return cup;
}

void parlor_cup_free(ParlorCup *cup)
{
    parlor_timer_set(cup->hall->server->loop, &cup->timer, INFINITY);
    g_ptr_array_unref(cup->boards);
    for (int i = 0; i < cup->plan.entrants; i++)
        g_free(cup->causes[i]);
    g_clear_pointer(&cup->results, parlor_results_destroy);
    json_decref(cup->games);
    g_free(cup->pairings);
    g_free(cup->bulletin);
    g_free(cup);
}

void parlor_cup_begin(ParlorCup *cup)
{
    int count = cup->plan.entrants;
    const char *names[PARLOR_MOST_CUP_ENTRANTS] = {0};
    for (int i = 0; i < count; i++)
        names[i] = cup->entrants[i]->name;
    cup->results = parlor_results_create(count, names, NULL);
    cup->pairings = g_new(ParlorPairing, (gsize)(count * (count - 1) / 2));
    /* With an odd number of games too, each has the first seat about as often as the second. */
    for (int first = 0; first < count; first++)
        for (int second = first + 1; second < count; second++)
            cup->pairings[cup->pairing_count++] = (first + second) % 2
                                                      ? (ParlorPairing){{first, second}}
                                                      : (ParlorPairing){{second, first}};
}

static bool has_plan(const ParlorCup *cup, const ParlorCupPlan *plan)
{
    const ParlorCupPlan *own = &cup->plan;
    return own->game == plan->game && json_equal(own->options, plan->options) &&
           own->entrants == plan->entrants && own->games_a_pair == plan->games_a_pair &&
           own->turn_seconds == plan->turn_seconds && own->move_ms == plan->move_ms &&
           g_str_equal(own->name, plan->name);
}

ParlorCup *parlor_cup_hold(ParlorServer *server, const ParlorCupPlan *plan,
                           ParlorCupWatcher watcher)
{
    ParlorCup *cup = NULL;
    GHashTableIter rooms;
    g_hash_table_iter_init(&rooms, server->rooms);
    for (gpointer room; !cup && g_hash_table_iter_next(&rooms, NULL, &room);) {
        ParlorCup *stored = ((ParlorRoom *)room)->cup;
        if (stored && !parlor_cup_is_finished(stored) && has_plan(stored, plan))
            cup = stored;
    }
    if (!cup) {
        cup = create(parlor_room_open(server, plan->game, 0, plan->options, NULL), *plan);
        parlor_room_save(cup->hall, true);
    }
    parlor_timer_set(server->loop, &cup->hall->closing, INFINITY);
    cup->watcher = watcher;
    cup->held = true;
    return cup;
}

const char *parlor_cup_code(const ParlorCup *cup)
{
    return cup->hall->code;
}

const json_t *parlor_cup_games(const ParlorCup *cup)
{
    return cup->games;
}

const char *parlor_cup_status(const ParlorCup *cup)
{
    return !cup->results ? "lobby" : parlor_cup_is_finished(cup) ? "finished" : "playing";
}

static json_t *milliseconds_json(int ms)
{
    return ms ? json_integer(ms) : json_null();
}

json_t *parlor_cup_plan_json(const ParlorCup *cup)
{
    const ParlorCupPlan *plan = &cup->plan;
    int turn_seconds = plan->turn_seconds ? plan->turn_seconds : cup->rules.turn_seconds;
    return json_pack("{si si si so so sb si}", "entrants", plan->entrants, "games_a_pair",
                     plan->games_a_pair, "total", parlor_cup_total(plan), "turn_ms",
                     milliseconds_json(turn_seconds * 1000), "move_ms",
                     milliseconds_json(plan->move_ms), "fault_excludes", cup->rules.fault_excludes,
                     "most_replays", cup->rules.most_replays);
}

json_t *parlor_cup_stored_json(const ParlorCup *cup)
{
    const ParlorCupPlan *plan = &cup->plan;
    json_t *field = json_array();
    for (int i = 0; cup->results && i < plan->entrants; i++)
        json_array_append_new(field, json_pack("{ss ss}", "name", cup->entrants[i]->name,
                                               "token_sha256", cup->entrants[i]->token_hash));
    return json_pack("{ss si si si si so}", "name", plan->name, "entrants", plan->entrants,
                     "games_a_pair", plan->games_a_pair, "turn_seconds", plan->turn_seconds,
                     "move_ms", plan->move_ms, "field", field);
}

static bool restore_games(ParlorCup *cup, ParlorError *error)
{
    const ParlorRoom *hall = cup->hall;
    g_autoptr(json_t) games =
        parlor_store_load_cup_games(hall->server->scribe.store, hall->code, error);
    for (size_t i = 0; i < json_array_size(games); i++)
        if (!parlor_cup_count(cup, json_array_get(games, i)))
            return parlor_fail(error, "the result of its game %zu cannot be read", i + 1);
    return games != NULL;
}

bool parlor_cup_restore(ParlorRoom *hall, json_t *stored, ParlorError *error)
{
    ParlorCupPlan plan = {hall->game, hall->options};
    json_t *field = NULL;
    const char *title = NULL;
    if (json_unpack(stored, "{ss si si si si so}", "name", &title, "entrants", &plan.entrants,
                    "games_a_pair", &plan.games_a_pair, "turn_seconds", &plan.turn_seconds,
                    "move_ms", &plan.move_ms, "field", &field) != 0)
        return parlor_fail(error, "its tournament cannot be read");
    g_strlcpy(plan.name, title, sizeof plan.name);
    if (!parlor_cup_check_plan(&plan, &parlor_usual_room_limits, error))
        return false;
    ParlorCup *cup = create(hall, plan);
    if (json_array_size(field) == 0) {
        /* One that never began closes like any empty room, unless it is held again. */
        parlor_room_watch_emptiness(hall);
        return true;
    }
    for (int i = 0; i < plan.entrants; i++) {
        const char *name = NULL, *hash = NULL;
        if (json_unpack(json_array_get(field, (size_t)i), "{ss ss}", "name", &name, "token_sha256",
                        &hash) != 0)
            return parlor_fail(error, "its entrants cannot be read");
        ParlorMember *member = cup->entrants[i] = parlor_member_add(hall);
        g_strlcpy(member->name, name, sizeof member->name);
        g_strlcpy(member->token_hash, hash, sizeof member->token_hash);
    }
    parlor_cup_begin(cup);
    return restore_games(cup, error);
}
