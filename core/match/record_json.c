/* A record's start and result as JSON, for replay files and the store. */
#include <string.h>

#include "base/words.h"
#include "match/record.h"
#include "plugin/controls.h"

/* Some tools write null for what is not there. */
static json_t *optional(const json_t *object, const char *key)
{
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

/* NULL if there are none. */
static json_t *forks_json(const ParlorRecord *record)
{
    json_t *list = record->forks->len ? json_array() : NULL;
    for (guint i = 0; i < record->forks->len; i++) {
        const ParlorFork *fork = &g_array_index(record->forks, ParlorFork, i);
        char seed[PARLOR_SEED_TEXT];
        parlor_seed_write(&fork->seed, seed);
        json_array_append_new(
            list, json_pack("{si si ss}", "at", fork->at, "seat", fork->seat, "seed", seed));
    }
    return list;
}

/* NULL if it is empty. JSON takes only UTF-8, and a text may have been cut inside a letter. */
static json_t *text_json(const char *text)
{
    const char *end = NULL;
    g_utf8_validate(text, -1, &end);
    return end > text ? json_stringn(text, (size_t)(end - text)) : NULL;
}

static json_t *seat_json(const ParlorSeatInfo *info)
{
    return json_pack("{so* so* so* so* so*}", "name", text_json(info->name), "bot",
                     text_json(info->bot), "look", text_json(info->look), "remote",
                     info->remote ? json_true() : NULL, "left", info->left ? json_true() : NULL);
}

json_t *parlor_record_start_json(const ParlorRecord *record)
{
    char seed[PARLOR_SEED_TEXT];
    parlor_seed_write(&record->seed, seed);
    json_t *seats = json_array();
    for (int seat = 0; seat < record->seat_count; seat++)
        json_array_append_new(seats, seat_json(&record->seats[seat]));
    return json_pack("{ss si sO sO* ss so sO* sO* so*}", "game", record->game, "rules_version",
                     record->rules_version, "options", record->options, "position",
                     record->position, "seed", seed, "seats", seats, "teams", record->teams,
                     "controls", record->controls, "forks", forks_json(record));
}

static bool read_text(const json_t *json, char *text, size_t bytes)
{
    return !json || (json_is_string(json) && json_string_length(json) < bytes &&
                     g_strlcpy(text, json_string_value(json), bytes) < bytes);
}

static bool read_seat(ParlorSeatInfo *info, const json_t *json)
{
    /* Cosmetics never spoil a record: the game makes a bad look its default. */
    read_text(optional(json, "look"), info->look, sizeof info->look);
    info->remote = json_is_true(json_object_get(json, "remote"));
    info->left = json_is_true(json_object_get(json, "left"));
    return json_is_object(json) &&
           read_text(optional(json, "name"), info->name, sizeof info->name) &&
           read_text(optional(json, "bot"), info->bot, sizeof info->bot);
}

/* A copy. A tool that saves 5 as 5.0, or 5.0 as 5, has not changed the record. */
static json_t *with_plain_integers(json_t *json)
{
    int64_t number = 0;
    if (parlor_json_int(json, INT64_MIN, INT64_MAX, &number))
        return json_integer(number);
    json_t *copy = json_copy(json), *member = NULL;
    const char *key = NULL;
    size_t index = 0;
    json_object_foreach (json, key, member)
        json_object_set_new(copy, key, with_plain_integers(member));
    json_array_foreach (json, index, member)
        json_array_set_new(copy, index, with_plain_integers(member));
    return copy;
}

static bool read_names(json_t *json, const char *key, size_t most, json_t **names,
                       ParlorError *error)
{
    json_t *list = optional(json, key);
    bool valid = json_array_size(list) > 0 && json_array_size(list) <= most;
    for (size_t i = 0; valid && i < json_array_size(list); i++)
        valid = json_is_string(json_array_get(list, i));
    if (list && !valid)
        return parlor_fail(error, "“%s” must be a list of 1 to %zu names", key, most);
    *names = json_incref(list);
    return true;
}

static bool read_forks(ParlorRecord *record, const json_t *list, ParlorError *error)
{
    if (list && (!json_is_array(list) || json_array_size(list) > PARLOR_MAX_FORKS))
        return parlor_fail(error, "“forks” must be a list of at most %d", PARLOR_MAX_FORKS);
    int64_t at = 0, seat = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *json = json_array_get(list, i);
        const char *text = json_string_value(json_object_get(json, "seed"));
        ParlorSeed seed;
        if (!parlor_json_int(json_object_get(json, "at"), at, INT32_MAX, &at) ||
            !parlor_json_int(json_object_get(json, "seat"), 0, record->seat_count - 1, &seat) ||
            !text || !parlor_seed_read(text, &seed))
            return parlor_fail(error, "fork %zu needs a “seat”, a “seed”, and an “at” in order",
                               i + 1);
        g_array_append_vals(record->forks, &(ParlorFork){(int)at, (int)seat, seed}, 1);
    }
    return true;
}

bool parlor_record_read_start(ParlorRecord *record, json_t *json, ParlorError *error)
{
    const char *game = json_string_value(json_object_get(json, "game"));
    const char *seed = json_string_value(json_object_get(json, "seed"));
    json_t *options = json_object_get(json, "options"), *seats = json_object_get(json, "seats");
    int64_t version = 0;
    if (!game)
        return parlor_fail(error, "“game” must be a game's id");
    if (!parlor_json_int(json_object_get(json, "rules_version"), 0, INT32_MAX, &version))
        return parlor_fail(error, "“rules_version” must be a whole number");
    if (!json_is_object(options))
        return parlor_fail(error, "“options” must be an object");
    if (!seed || !parlor_seed_read(seed, &record->seed))
        return parlor_fail(error, "“seed” must be %d hexadecimal digits", PARLOR_SEED_TEXT - 1);
    if (json_array_size(seats) == 0 || json_array_size(seats) > PARLOR_MAX_SEATS)
        return parlor_fail(error, "“seats” must be a list of 1 to %d players", PARLOR_MAX_SEATS);
    record->seat_count = (int)json_array_size(seats);
    for (int seat = 0; seat < record->seat_count; seat++)
        if (!read_seat(&record->seats[seat], json_array_get(seats, (size_t)seat)))
            return parlor_fail(
                error,
                "seat %d must be an object whose “name” and “bot” are texts of under %d bytes",
                seat, PARLOR_NAME_BYTES);
    record->game = parlor_printable(game);
    record->rules_version = (int)version;
    record->options = with_plain_integers(options);
    record->position = with_plain_integers(optional(json, "position"));
    return read_forks(record, optional(json, "forks"), error) &&
           read_names(json, "teams", PARLOR_MAX_SEATS, &record->teams, error) &&
           read_names(json, "controls", PARLOR_MAX_CONTROLS, &record->controls, error);
}

static void add_profiles(json_t *start, const ParlorRecord *record)
{
    g_autoptr(json_t) profiles = json_array();
    for (int seat = 0; seat < record->seat_count; seat++) {
        json_array_append_new(profiles, json_integer(record->seats[seat].profile));
        if (record->seats[seat].profile)
            json_object_set(start, "profiles", profiles);
    }
}

json_t *parlor_record_private_start_json(const ParlorRecord *record)
{
    json_t *start = parlor_record_start_json(record), *sources = json_array();
    bool any = false;
    for (int seat = 0; seat < record->seat_count; seat++) {
        const char *source = record->seats[seat].source;
        /* Escaped, as a path need not be UTF-8. */
        g_autofree char *escaped = source ? g_strescape(source, NULL) : NULL;
        json_array_append_new(sources, json_pack("s?", escaped));
        any |= source != NULL;
    }
    if (any)
        json_object_set(start, "sources", sources);
    json_decref(sources);
    add_profiles(start, record);
    if (record->fixed_seating)
        json_object_set_new(start, "fixed_seating", json_true());
    return start;
}

bool parlor_record_read_private_start(ParlorRecord *record, json_t *json, ParlorError *error)
{
    if (!parlor_record_read_start(record, json, error))
        return false;
    for (int seat = 0; seat < record->seat_count; seat++) {
        const char *escaped =
            json_string_value(json_array_get(json_object_get(json, "sources"), (size_t)seat));
        g_autofree char *source = escaped ? g_strcompress(escaped) : NULL;
        record->seats[seat].source = g_intern_string(source);
        record->seats[seat].profile =
            json_integer_value(json_array_get(json_object_get(json, "profiles"), (size_t)seat));
    }
    record->fixed_seating = json_is_true(json_object_get(json, "fixed_seating"));
    return true;
}

json_t *parlor_record_result_json(const ParlorRecord *record)
{
    json_t *scores = json_array();
    for (int seat = 0; seat < record->seat_count; seat++)
        json_array_append_new(scores, json_integer(record->result.scores[seat]));
    return json_pack("{so so so}", "winners", parlor_seats_json(record->result.winners), "scores",
                     scores, "conceded", parlor_seats_json(record->result.conceded));
}

static bool read_seats(const ParlorRecord *record, const json_t *list, ParlorSeats *seats)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        int64_t seat = 0;
        if (!parlor_json_int(json_array_get(list, i), 0, record->seat_count - 1, &seat))
            return false;
        *seats |= parlor_seat_bit((int)seat);
    }
    return json_is_array(list);
}

bool parlor_record_read_result(ParlorRecord *record, json_t *json, ParlorError *error)
{
    ParlorResult result = {0};
    if (!read_seats(record, json_object_get(json, "winners"), &result.winners) ||
        !read_seats(record, json_object_get(json, "conceded"), &result.conceded))
        return parlor_fail(error, "the result needs “winners” and “conceded”, both lists of seats");
    const json_t *scores = json_object_get(json, "scores");
    for (int seat = 0; seat < record->seat_count; seat++) {
        int64_t score = 0;
        if (json_array_size(scores) != (size_t)record->seat_count ||
            !parlor_json_int(json_array_get(scores, (size_t)seat), INT32_MIN, INT32_MAX, &score))
            return parlor_fail(error, "the result needs “scores”, a whole number for each seat");
        result.scores[seat] = (int)score;
    }
    record->result = result;
    record->finished = true;
    return true;
}
