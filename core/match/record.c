#include "match/record.h"

#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "match/log.h"

enum {
    TEXT_BLOCK_BYTES = 1024
};

ParlorRecord *parlor_record_create(void)
{
    ParlorRecord *record = g_new0(ParlorRecord, 1);
    record->moves = g_array_new(FALSE, FALSE, sizeof(ParlorMove));
    record->texts = g_string_chunk_new(TEXT_BLOCK_BYTES);
    record->log = g_byte_array_new();
    record->forks = g_array_new(FALSE, FALSE, sizeof(ParlorFork));
    return record;
}

void parlor_record_destroy(ParlorRecord *record)
{
    if (!record)
        return;
    g_free(record->game);
    json_decref(record->options);
    json_decref(record->position);
    json_decref(record->teams);
    json_decref(record->controls);
    g_array_unref(record->moves);
    g_string_chunk_free(record->texts);
    g_byte_array_unref(record->log);
    g_array_unref(record->forks);
    g_free(record);
}

ParlorRecord *parlor_record_copy(const ParlorRecord *record)
{
    ParlorRecord *copy = g_memdup2(record, sizeof *record);
    copy->game = g_strdup(record->game);
    copy->options = json_deep_copy(record->options);
    copy->position = json_deep_copy(record->position);
    copy->teams = json_deep_copy(record->teams);
    copy->controls = json_deep_copy(record->controls);
    copy->moves = g_array_copy(record->moves);
    copy->texts = g_string_chunk_new(TEXT_BLOCK_BYTES);
    for (guint i = 0; i < copy->moves->len; i++) {
        ParlorMove *move = &g_array_index(copy->moves, ParlorMove, i);
        move->action = g_string_chunk_insert(copy->texts, move->action);
    }
    copy->log = g_byte_array_append(g_byte_array_new(), record->log->data, record->log->len);
    copy->forks = g_array_copy(record->forks);
    return copy;
}

const ParlorFork *parlor_record_last_fork(const ParlorRecord *record)
{
    guint count = record->forks->len;
    return count ? &g_array_index(record->forks, ParlorFork, count - 1) : NULL;
}

int parlor_record_length(const ParlorRecord *record)
{
    return (int)(record->controls ? record->log->len / parlor_log_row_bytes(record)
                                  : record->moves->len);
}

bool parlor_record_add_move(ParlorRecord *record, int seat, const char *action, ParlorError *error)
{
    if (record->moves->len == PARLOR_MAX_MOVES)
        return parlor_fail(error, _("a match has at most %d actions"), PARLOR_MAX_MOVES);
    if (seat < 0 || seat >= record->seat_count)
        return parlor_fail(error, _("action %u is for seat %d, which is not in the game"),
                           record->moves->len + 1, seat);
    if (strlen(action) >= PARLOR_ACTION_TEXT)
        return parlor_fail(error, _("action %u is longer than %d bytes"), record->moves->len + 1,
                           PARLOR_ACTION_TEXT - 1);
    ParlorMove move = {seat, g_string_chunk_insert(record->texts, action)};
    g_array_append_val(record->moves, move);
    return true;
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

json_t *parlor_record_start_json(const ParlorRecord *record)
{
    char seed[PARLOR_SEED_TEXT];
    parlor_seed_write(&record->seed, seed);
    json_t *seats = json_array();
    for (int seat = 0; seat < record->seat_count; seat++) {
        const ParlorSeatInfo *info = &record->seats[seat];
        json_array_append_new(
            seats, json_pack("{ss* ss* ss* so*}", "name", *info->name ? info->name : NULL, "bot",
                             *info->bot ? info->bot : NULL, "look", *info->look ? info->look : NULL,
                             "remote", info->remote ? json_true() : NULL));
    }
    return json_pack("{ss si sO sO* ss so sO* sO* so*}", "game", record->game, "rules_version",
                     record->rules_version, "options", record->options, "position",
                     record->position, "seed", seed, "seats", seats, "teams", record->teams,
                     "controls", record->controls, "forks", forks_json(record));
}

static bool read_seat(ParlorSeatInfo *info, json_t *json)
{
    /* Cosmetics never spoil a record: the game makes a bad look its default. */
    const char *name = "", *bot = "", *look = json_string_value(json_object_get(json, "look"));
    if (look && strlen(look) < sizeof info->look)
        g_strlcpy(info->look, look, sizeof info->look);
    info->remote = json_is_true(json_object_get(json, "remote"));
    return json_unpack(json, "{s?s s?s}", "name", &name, "bot", &bot) == 0 &&
           g_strlcpy(info->name, name, sizeof info->name) < sizeof info->name &&
           g_strlcpy(info->bot, bot, sizeof info->bot) < sizeof info->bot;
}

/* A tool that saves 5 as 5.0 has not changed the record. */
static json_t *with_plain_integers(json_t *object)
{
    json_t *copy = json_object(), *value = NULL;
    const char *key = NULL;
    json_object_foreach (object, key, value) {
        int64_t number = 0;
        bool whole = parlor_json_int(value, INT64_MIN, INT64_MAX, &number);
        json_object_set_new(copy, key, whole ? json_integer(number) : json_incref(value));
    }
    return copy;
}

static bool read_names(json_t *json, const char *key, size_t most, json_t **names,
                       ParlorError *error)
{
    json_t *list = json_object_get(json, key);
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
    record->position = json_incref(json_object_get(json, "position"));
    return read_forks(record, json_object_get(json, "forks"), error) &&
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

ParlorSeats parlor_record_people(const ParlorRecord *record)
{
    ParlorSeats people = 0;
    for (int seat = 0; seat < record->seat_count; seat++)
        if (!*record->seats[seat].bot && !record->seats[seat].remote)
            people |= parlor_seat_bit(seat);
    return people;
}

int parlor_record_person(const ParlorRecord *record)
{
    ParlorSeats people = parlor_record_people(record);
    return people ? parlor_seats_first(people) : PARLOR_SPECTATOR;
}

ParlorNames parlor_record_names(const ParlorRecord *record)
{
    ParlorNames names = {0};
    int bots = 0, people = parlor_seats_count(parlor_record_people(record));
    for (int seat = 0; seat < record->seat_count; seat++) {
        const ParlorSeatInfo *info = &record->seats[seat];
        g_autofree char *bot = parlor_printable(parlor_translate(record->game, info->bot));
        bots += *info->bot != '\0';
        if (people == 1 && seat == parlor_record_person(record))
            names.of[seat] = g_strdup(_("You"));
        else if (*info->name)
            names.of[seat] = parlor_printable(info->name);
        else if (*info->bot)
            names.of[seat] = g_strdup_printf(_("Bot %d (%s)"), bots, bot);
        else
            names.of[seat] = g_strdup_printf(_("Player %d"), seat + 1 - bots);
    }
    return names;
}

void parlor_names_clear(ParlorNames *names)
{
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++)
        g_clear_pointer(&names->of[seat], g_free);
}

static char *tell_team_outcome(const ParlorRecord *record)
{
    ParlorSeats winners = record->result.winners, people = parlor_record_people(record);
    if (people && (people & winners) == people)
        return g_strdup(_("You won"));
    size_t team = (size_t)parlor_seats_first(winners) % json_array_size(record->teams);
    g_autofree char *name = parlor_printable(
        parlor_translate(record->game, json_string_value(json_array_get(record->teams, team))));
    return g_strdup_printf(_("%s won"), name);
}

char *parlor_record_outcome(const ParlorRecord *record)
{
    const ParlorResult *result = &record->result;
    ParlorSeats people = parlor_record_people(record);
    bool several = parlor_seats_count(people) > 1;
    int person = parlor_record_person(record), winners = parlor_seats_count(result->winners);
    if (!record->finished)
        return g_strdup(_("Unfinished"));
    if (record->teams && winners > 0 && winners < record->seat_count &&
        (people & ~result->conceded || person == PARLOR_SPECTATOR))
        return tell_team_outcome(record);
    if (people && !(people & ~result->conceded))
        return g_strdup(_("You conceded"));
    if (winners == 0)
        return g_strdup(record->seat_count == 1 && person == 0 ? _("You lost") : _("Nobody won"));
    if (winners > 1)
        return g_strdup(winners == record->seat_count ? _("A draw") : _("A shared win"));
    if (!several && parlor_seats_have(result->winners, person))
        return g_strdup(_("You won"));
    g_auto(ParlorNames) names = parlor_record_names(record);
    return g_strdup_printf(_("%s won"), names.of[parlor_seats_first(result->winners)]);
}
