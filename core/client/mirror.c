#include "client/mirror.h"

#include <string.h>

#include "base/language.h"
#include "client/roster.h"
#include "plugin/fields.h"
#include "plugin/options.h"

enum {
    MOST_EVENTS = 200000,
    MOST_WAITING = 2000,
    LONGEST_SHOW_MS = 30000,
    LONGEST_CLOCK_MS = 24 * 3600 * 1000
};

bool parlor_check_rules_version(const ParlorGame *game, const json_t *version, bool older_is_fine,
                                ParlorError *error)
{
    int64_t theirs = 0, ours = game->plugin.rules_version;
    if (!parlor_json_int(version, 0, INT32_MAX, &theirs))
        return parlor_fail(error, "it names no version of the rules");
    if (theirs == ours || (older_is_fine && theirs < ours))
        return true;
    return parlor_fail(error,
                       _("it has version %d of the rules of %s, and you have version %d, so "
                         "the older one needs an update"),
                       (int)theirs, parlor_game_name(game), (int)ours);
}

ParlorMirror *parlor_mirror_create(const ParlorGame *game, json_t *start, ParlorError *error)
{
    const json_t *listed = json_object_get(start, "seats"), *own = json_object_get(start, "seat"),
                 *version = json_object_get(start, "rules_version");
    g_auto(ParlorSetup) setup = parlor_setup_default(game);
    if (!parlor_check_rules_version(game, version, true, error))
        return NULL;
    setup.rules_version = (int)json_number_value(version);
    int64_t seat = PARLOR_SPECTATOR;
    if (!parlor_setup_seats(game, &setup, (int)MIN(json_array_size(listed), 1000), error) ||
        !parlor_setup_read(game, &setup, json_object_get(start, "options"), error) ||
        !parlor_setup_check(game, &setup, error) ||
        !(json_is_null(own) || parlor_json_int(own, 0, setup.seats - 1, &seat) ||
          parlor_fail(error, "it gave a seat that is not in the game")))
        return NULL;
    ParlorSeatInfo seats[PARLOR_MAX_SEATS] = {0};
    for (int i = 0; i < setup.seats; i++) {
        const json_t *json = json_array_get(listed, (size_t)i);
        const char *look = parlor_text_in(json, "look");
        parlor_copy_name(seats[i].name, parlor_text_in(json, "name"));
        parlor_copy_name(seats[i].bot, i == seat ? "" : parlor_text_in(json, "bot"));
        if (look && strlen(look) < sizeof seats[i].look)
            g_strlcpy(seats[i].look, look, sizeof seats[i].look);
        seats[i].remote = i != seat && !*seats[i].bot;
    }
    ParlorMirror *mirror = g_rc_box_new0(ParlorMirror);
    parlor_copy_name(mirror->name, parlor_text_in(start, "match"));
    /* Its own deal is never shown: the seed only varies decoration and bots. */
    ParlorSeed seed = parlor_seed_random();
    mirror->match = parlor_match_create(game, &setup, &seed, seats);
    mirror->seat = (int)seat;
    parlor_play_forget(mirror->match->play);
    return mirror;
}

ParlorMirror *parlor_mirror_acquire(ParlorMirror *mirror)
{
    return g_rc_box_acquire(mirror);
}

void parlor_mirror_drop_batches(ParlorMirror *mirror)
{
    while (!g_queue_is_empty(&mirror->batches))
        parlor_batch_destroy(g_queue_pop_head(&mirror->batches));
}

static void clear(gpointer data)
{
    parlor_mirror_drop_batches(data);
    parlor_match_destroy(((ParlorMirror *)data)->match);
}

void parlor_mirror_release(ParlorMirror *mirror)
{
    g_rc_box_release_full(mirror, clear);
}

static void free_event(gpointer event)
{
    g_free((void *)((ParlorEvent *)event)->data);
}

static bool read_event(const ParlorPlay *play, const json_t *json, GArray *events,
                       ParlorError *error)
{
    const ParlorEventType *types = play->game->rules.events;
    const char *name = parlor_text_in(json, "type");
    int type = 0;
    while (types && types[type].name && g_strcmp0(types[type].name, name) != 0)
        type++;
    int64_t show_ms = 0;
    if (!types || !types[type].name ||
        !parlor_json_int(json_object_get(json, "show_ms"), 0, LONGEST_SHOW_MS, &show_ms))
        return parlor_fail(error, "an event is of no known type, or has no “show_ms”");
    void *data = g_malloc0(types[type].bytes);
    g_array_append_vals(events, &(ParlorEvent){type, (int32_t)show_ms, data}, 1);
    g_autoptr(json_t) fields = json_copy((json_t *)json);
    json_object_del(fields, "type");
    json_object_del(fields, "show_ms");
    return !types[type].fields ||
           parlor_fields_read_view(types[type].fields, data, play->setup.seats, fields, error);
}

static double seconds_in(const json_t *clock, const char *key)
{
    int64_t ms = 0;
    return parlor_json_int(json_object_get(clock, key), 0, LONGEST_CLOCK_MS, &ms)
               ? (double)ms / 1000
               : 0;
}

static void read_turn(ParlorMirror *mirror, const json_t *update)
{
    const json_t *clock = json_object_get(update, "clock");
    ParlorMatch *match = mirror->match;
    int64_t move = 0;
    if (mirror->seat == PARLOR_SPECTATOR)
        return;
    if (parlor_json_int(json_object_get(update, "move"), 0, PARLOR_MAX_MOVES, &move))
        match->moves_made[mirror->seat] = (int)move;
    double limit = seconds_in(clock, "limit_ms");
    match->clocks[mirror->seat] = (ParlorClock){{(int)limit}, limit - seconds_in(clock, "left_ms")};
    match->showing = seconds_in(clock, "starts_in_ms");
}

/* Is it what the seat would see of some position that the rules accept? */
static bool is_possible(const ParlorPlay *play, const void *view, int seat)
{
    const ParlorTurnRules *rules = &play->game->rules;
    if (!rules->may_sample || !rules->sample || !rules->complete || !rules->hide)
        return true;
    if (!rules->may_sample(view, seat))
        return false;
    g_autofree void *guess = g_memdup2(view, rules->state_bytes);
    g_autofree void *given = memset(g_malloc(rules->state_bytes), 1, rules->state_bytes);
    ParlorChance chance = parlor_seed_fast_chance(&play->seed, "guess", 0);
    ParlorError error;
    rules->sample(guess, seat, &chance);
    if (!parlor_fields_check(rules->fields, guess, play->setup.seats, false, &error) ||
        !rules->complete(guess, given, &(ParlorMessage){0}))
        return false;
    rules->hide(guess, seat);
    g_autoptr(json_t) sent = parlor_fields_json(rules->fields, view, play->setup.seats);
    g_autoptr(json_t) made = parlor_fields_json(rules->fields, guess, play->setup.seats);
    return json_equal(sent, made);
}

/* Every field is in range, but together they may still make no sense. */
static bool check_sense(const ParlorMirror *mirror, const void *view, ParlorError *error)
{
    const ParlorPlay *play = mirror->match->play;
    if (!is_possible(play, view, mirror->seat))
        return parlor_fail(error, "it sent a position that no game leads to");
    ParlorSeats acting = play->game->rules.to_act(view);
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    return (acting < parlor_seat_bit(play->setup.seats) &&
            (!parlor_seats_have(acting, mirror->seat) ||
             play->game->rules.legal(view, mirror->seat, legal) > 0)) ||
           parlor_fail(error, "it sent a position in which no move is possible");
}

bool parlor_mirror_update(ParlorMirror *mirror, json_t *update, ParlorError *error)
{
    ParlorPlay *play = mirror->match->play;
    const ParlorTurnRules *rules = &play->game->rules;
    const json_t *listed = json_object_get(update, "events"),
                 *whole = json_object_get(update, "catching_up");
    int known = parlor_play_history(play, mirror->seat).count;
    if (parlor_game_is_realtime(play->game) ||
        json_array_size(listed) + (size_t)known > MOST_EVENTS)
        return parlor_fail(error, "it sent an update that this match cannot have");
    g_autofree void *view = g_malloc0(rules->state_bytes);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(ParlorEvent));
    g_array_set_clear_func(events, free_event);
    /* The first update on a connection has the events from the start. */
    for (size_t i = whole ? (size_t)known : 0; i < json_array_size(listed); i++)
        if (!read_event(play, json_array_get(listed, i), events, error))
            return false;
    if (!parlor_fields_read_view(rules->fields, view, play->setup.seats,
                                 json_object_get(update, "view"), error) ||
        !parlor_fields_check_fixed(rules->fields, view, play->state, error) ||
        !check_sense(mirror, view, error))
        return false;
    if (mirror->match->record->finished)
        return true;
    g_array_set_clear_func(events, NULL);
    for (guint i = 0; i < events->len; i++)
        parlor_play_witness(play, mirror->seat, g_array_index(events, ParlorEvent, i));
    memcpy(play->state, view, rules->state_bytes);
    mirror->has_view = true;
    read_turn(mirror, update);
    bool jumps = json_is_true(whole) || mirror->batches.length >= MOST_WAITING;
    if (jumps)
        parlor_mirror_drop_batches(mirror);
    g_queue_push_tail(
        &mirror->batches,
        parlor_batch_create(mirror->match, mirror->seat, known + (jumps ? (int)events->len : 0)));
    return true;
}

bool parlor_mirror_finish(ParlorMirror *mirror, json_t *over, ParlorError *error)
{
    ParlorMatch *match = mirror->match;
    int64_t moves = 0;
    if (!parlor_json_int(json_object_get(over, "moves"), 0, INT32_MAX, &moves) ||
        !(mirror->has_view || match->record->controls))
        return parlor_fail(error, "it ended a match that had not begun");
    if (!parlor_record_read_result(match->record, over, error))
        return false;
    mirror->moves = (int)moves;
    ParlorBatch *last = g_queue_peek_tail(&mirror->batches);
    if (last) {
        last->finished = true;
        last->winners = match->record->result.winners;
    } else if (mirror->has_view) {
        g_queue_push_tail(
            &mirror->batches,
            parlor_batch_create(match, mirror->seat,
                                parlor_play_history(match->play, mirror->seat).count));
    }
    return true;
}
