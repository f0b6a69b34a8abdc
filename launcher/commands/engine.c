/* parlor engine: the rules over JSON lines. docs/engine.md has the protocol. */
#include <string.h>

#include "base/words.h"
#include "bots/driver.h"
#include "bots/outside.h"
#include "commands/commands.h"
#include "plugin/fields.h"
#include "plugin/options.h"
#include "terminal/lines.h"

enum {
    MOST_REQUEST_BYTES = 1 << 20,
    MOST_TICKS = 10000000
};

typedef struct Engine {
    const ParlorContext *context;
    const ParlorGame *game;
    ParlorSetup defaults;
    ParlorPlay *play;
    ParlorChance bot_chance;
} Engine;

typedef struct Request {
    json_t *json;
    json_t *reply; /* what it adds to the usual reply */
    ParlorError *error;
} Request;

static bool read_number(const Request *request, const char *key, int64_t min, int64_t max,
                        int *value)
{
    const json_t *json = json_object_get(request->json, key);
    int64_t number = *value;
    if ((json && !parlor_json_int(json, min, max, &number)))
        return parlor_fail(request->error, "“%s” must be a whole number from %d to %d", key,
                           (int)min, (int)max);
    *value = (int)number;
    return true;
}

static bool read_seat(const Engine *engine, const Request *request, bool spectator_too, int *seat)
{
    const json_t *json = json_object_get(request->json, "seat");
    *seat = PARLOR_SPECTATOR;
    if (!json)
        return parlor_fail(request->error, "the request needs a “seat”");
    return (spectator_too && json_is_null(json)) ||
           read_number(request, "seat", 0, engine->play->setup.seats - 1, seat);
}

static const char *read_text(const Request *request, const char *key)
{
    const char *text = json_string_value(json_object_get(request->json, key));
    if (!text)
        parlor_fail(request->error, "the request needs “%s”, as a text", key);
    return text;
}

static json_t *action_json(const Engine *engine, ParlorAction action)
{
    char text[PARLOR_ACTION_TEXT];
    engine->game->rules.write_action(action, text);
    return json_string(text);
}

static bool start_game(Engine *engine, const Request *request)
{
    g_auto(ParlorSetup) setup = parlor_setup_copy(&engine->defaults);
    const ParlorPlugin *plugin = &engine->game->plugin;
    int seats = CLAMP(2, plugin->min_seats, plugin->max_seats);
    json_t *options = json_object_get(request->json, "options"),
           *seed_json = json_object_get(request->json, "seed");
    int64_t number = 0;
    if (!read_number(request, "seats", plugin->min_seats, plugin->max_seats, &seats) ||
        (options && !parlor_setup_read_local(engine->game, &setup, options, request->error)))
        return false;
    if (seed_json && !parlor_json_int(seed_json, INT64_MIN, INT64_MAX, &number))
        return parlor_fail(request->error, "“seed” must be a whole number");
    setup.seats = seats;
    if (!parlor_setup_check(engine->game, &setup, request->error))
        return false;
    ParlorSeed seed =
        seed_json ? parlor_seed_from_number((uint64_t)number) : parlor_chosen_seed(engine->context);
    parlor_play_destroy(engine->play);
    engine->play = parlor_play_create(engine->game, &setup, &seed);
    engine->bot_chance = parlor_seed_fast_chance(&seed, "suggest", 0);
    return true;
}

static bool act(Engine *engine, const Request *request)
{
    if (parlor_game_is_realtime(engine->game))
        return parlor_fail(request->error, "%s is played in real time: use “step”",
                           engine->game->plugin.id);
    int seat = 0;
    ParlorAction action = 0;
    const char *text =
        read_seat(engine, request, false, &seat) ? read_text(request, "action") : NULL;
    if (!text || !parlor_game_read_action(engine->game, engine->play->state, seat, text, &action,
                                          request->error))
        return false;
    parlor_play_apply(engine->play, seat, action);
    return true;
}

static bool step(Engine *engine, const Request *request)
{
    if (!parlor_game_is_realtime(engine->game))
        return parlor_fail(request->error, "%s is turn-based: use “act”", engine->game->plugin.id);
    const ParlorRealtimeRules *rules = &engine->game->realtime;
    const json_t *list = json_object_get(request->json, "inputs");
    int ticks = 1, seats = engine->play->setup.seats;
    if (!read_number(request, "ticks", 0, MOST_TICKS, &ticks))
        return false;
    if (json_array_size(list) != (size_t)seats)
        return parlor_fail(request->error,
                           "“inputs” must be a list with one object for each of the %d seats",
                           seats);
    ParlorInputs inputs = {0};
    for (int seat = 0; seat < seats; seat++)
        if (!parlor_input_read(rules, json_array_get(list, (size_t)seat),
                               parlor_input_of(rules, &inputs, seat), request->error))
            return parlor_fail_in(request->error, "inputs[%d]", seat);
    for (; ticks > 0 && !parlor_play_is_over(engine->play); ticks--)
        parlor_play_step(engine->play, &inputs);
    return true;
}

static bool set_position(Engine *engine, const Request *request)
{
    return parlor_play_set(engine->play, json_object_get(request->json, "state"), request->error);
}

static bool tell_state(Engine *engine, const Request *request)
{
    const ParlorPlay *play = engine->play;
    json_object_set_new(
        request->reply, "state",
        parlor_fields_json(engine->game->rules.fields, play->state, play->setup.seats));
    return true;
}

static bool tell_view(Engine *engine, const Request *request)
{
    int seat = 0;
    if (!read_seat(engine, request, true, &seat))
        return false;
    g_autofree void *view = g_malloc(engine->game->rules.state_bytes);
    parlor_game_view(engine->game, engine->play->state, seat, view);
    json_object_set_new(
        request->reply, "view",
        parlor_fields_json(engine->game->rules.fields, view, engine->play->setup.seats));
    return true;
}

static bool tell_events(Engine *engine, const Request *request)
{
    int seat = 0;
    if (!read_seat(engine, request, true, &seat))
        return false;
    ParlorHistory history = parlor_play_history(engine->play, seat);
    json_t *events = json_array();
    for (int i = 0; i < history.count; i++)
        json_array_append_new(
            events, parlor_event_json(engine->game, &history.events[i], engine->play->setup.seats));
    json_object_set_new(request->reply, "events", events);
    return true;
}

static void add_policy(const Engine *engine, json_t *reply, const ParlorAction *legal,
                       const double *policy, int count)
{
    g_autoptr(json_t) chances = json_object();
    for (int i = 0; i < count; i++) {
        char text[PARLOR_ACTION_TEXT];
        if (policy[i] > 0) {
            engine->game->rules.write_action(legal[i], text);
            json_object_set_new(chances, text, json_real(policy[i]));
        }
    }
    if (json_object_size(chances) > 0)
        json_object_set(reply, "policy", chances);
}

static bool accept_answer(const Request *request, ParlorAnswer answer)
{
    return !answer.fault || parlor_fail(request->error, "the bot failed: %s", answer.fault);
}

static bool suggest_input(Engine *engine, const Request *request, const ParlorBotType *type,
                          int seat, ParlorBotLimits limits)
{
    ParlorSeatInput input;
    ParlorChance chance = {parlor_chance_bits(&engine->bot_chance)};
    ParlorDriver *driver = parlor_driver_create(type, engine->play, seat, chance, limits);
    ParlorAnswer answer = parlor_driver_drive(driver, engine->play->state, &input);
    bool answered = accept_answer(request, answer);
    parlor_driver_destroy(driver);
    if (!answered)
        return false;
    json_object_set_new(request->reply, "input",
                        parlor_input_json(&engine->game->realtime, &input));
    return true;
}

static bool suggest(Engine *engine, const Request *request)
{
    int seat = 0;
    ParlorBotLimits limits = parlor_chosen_limits(engine->context, (int)g_get_num_processors());
    if (!read_seat(engine, request, false, &seat) ||
        !read_number(request, "effort", 1, PARLOR_MOST_EFFORT, &limits.effort))
        return false;
    if (limits.effort)
        limits.threads = parlor_flag_number(&engine->context->arguments, PARLOR_FLAG_THREADS, 1);
    const char *name = read_text(request, "bot");
    const ParlorBotType *type = name ? parlor_choose_bot(engine->game, name, request->error) : NULL;
    if (!type)
        return false;
    if (parlor_game_is_realtime(engine->game))
        return suggest_input(engine, request, type, seat, limits);
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int count = parlor_play_legal(engine->play, seat, legal);
    if (count == 0)
        return parlor_fail(request->error, "seat %d has nothing to do now", seat);

    g_autofree double *policy = g_new0(double, (size_t)count);
    ParlorBot *bot = parlor_bot_create(type, engine->play, seat, limits);
    parlor_bot_prepare(bot, engine->play);
    ParlorAnswer answer = parlor_bot_think(bot, &engine->bot_chance, policy);
    bool answered = accept_answer(request, answer);
    parlor_bot_destroy(bot);
    if (!answered)
        return false;
    json_object_set_new(request->reply, "action", action_json(engine, answer.action));
    add_policy(engine, request->reply, legal, policy, count);
    return true;
}

static const struct {
    const char *name;
    bool (*run)(Engine *engine, const Request *request);
    const char *keys[5];
} handlers[] = {
    {"new", start_game, {"cmd", "seats", "seed", "options"}},
    {"act", act, {"cmd", "seat", "action"}},
    {"step", step, {"cmd", "inputs", "ticks"}},
    {"set", set_position, {"cmd", "state"}},
    {"state", tell_state, {"cmd"}},
    {"view", tell_view, {"cmd", "seat"}},
    {"events", tell_events, {"cmd", "seat"}},
    {"suggest", suggest, {"cmd", "seat", "bot", "effort"}},
};

static bool handle(Engine *engine, const Request *request)
{
    if (!json_is_object(request->json))
        return parlor_fail(request->error, "a request must be a JSON object");
    const char *name = read_text(request, "cmd"), *names[PARLOR_COUNT(handlers)];
    if (!name)
        return false;
    for (int i = 0; i < PARLOR_COUNT(handlers); i++)
        names[i] = handlers[i].name;
    int index = parlor_find_word(name, names, PARLOR_COUNT(handlers));
    if (index < 0)
        return parlor_fail_unknown(request->error, "cmd", name, names, PARLOR_COUNT(handlers));
    /* A misspelt key would otherwise be a silent default. */
    const char *const *keys = handlers[index].keys;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (request->json, key, value)
        if (!g_strv_contains(keys, key))
            return parlor_fail_unknown(request->error, "key", key, keys, parlor_count_words(keys));
    if (!engine->play && handlers[index].run != start_game)
        return parlor_fail(request->error, "there is no game yet: send “new” first");
    return handlers[index].run(engine, request);
}

static json_t *usual_reply(const Engine *engine)
{
    const ParlorPlay *play = engine->play;
    const ParlorTurnRules *rules = &engine->game->rules;
    json_t *lists = json_array(), *scores = json_array();
    for (int seat = 0; seat < play->setup.seats; seat++) {
        ParlorAction legal[PARLOR_MAX_ACTIONS];
        json_t *list = json_array();
        for (int i = 0, count = parlor_play_legal(play, seat, legal); i < count; i++)
            json_array_append_new(list, action_json(engine, legal[i]));
        json_array_append_new(lists, list);
        json_array_append_new(scores, json_integer(rules->score(play->state, seat)));
    }
    bool over = parlor_play_is_over(play);
    ParlorSeats winners = over ? parlor_rules_winners(rules, play->state, play->setup.seats) : 0;
    return json_pack("{sb sb so so so}", "ok", true, "over", over, "legal", lists, "scores", scores,
                     "winners", parlor_seats_json(winners));
}

static json_t *refusal(const ParlorError *error)
{
    return json_pack("{sb ss}", "ok", false, "error", error->text);
}

static json_t *answer(Engine *engine, const GString *line)
{
    ParlorError error;
    json_error_t syntax;
    g_autoptr(json_t) json =
        json_loadb(line->str, line->len, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &syntax);
    g_autoptr(json_t) added = json_object();
    if (!json)
        parlor_fail(&error, "the request is not valid JSON: %s", syntax.text);
    if (!json || !handle(engine, &(Request){json, added, &error}))
        return refusal(&error);
    json_t *reply = usual_reply(engine);
    json_object_update(reply, added);
    return reply;
}

bool parlor_command_engine(const ParlorContext *context, ParlorError *error)
{
    Engine engine = {context};
    engine.game = parlor_chosen_game(context, &engine.defaults, error);
    g_auto(ParlorSetup) owner = engine.defaults;
    if (!engine.game)
        return false;
    ParlorError too_long;
    parlor_fail(&too_long, "a request has at most %d bytes", MOST_REQUEST_BYTES);
    g_auto(ParlorLineReader) input = parlor_line_reader(MOST_REQUEST_BYTES);
    for (ParlorLineStatus status;
         !ferror(stdout) && (status = parlor_wait_for_line(&input)) != PARLOR_LINE_END;) {
        if (status == PARLOR_LINE_TOO_LONG)
            parlor_print_json(refusal(&too_long));
        else if (strspn(input.line->str, " \t") < input.line->len)
            parlor_print_json(answer(&engine, input.line));
        fflush(stdout);
    }
    parlor_play_destroy(engine.play);
    return true;
}
