/* parlor history */
#include "base/words.h"
#include "commands/commands.h"
#include "context/outputs.h"
#include "table/archive.h"

static char *format_time(int64_t milliseconds, bool for_people)
{
    g_autoptr(GDateTime) time = for_people ? g_date_time_new_from_unix_local(milliseconds / 1000)
                                           : g_date_time_new_from_unix_utc(milliseconds / 1000);
    if (!time)
        return g_strdup("");
    return for_people ? g_date_time_format(time, "%Y-%m-%d %H:%M")
                      : g_date_time_format_iso8601(time);
}

/* Never the seed, which would give away the secrets of a match that goes on. */
static json_t *match_json(const ParlorStoredMatch *stored, const char *lack)
{
    g_autofree char *started = format_time(stored->started_ms, false);
    g_autofree char *updated = format_time(stored->updated_ms, false);
    json_t *json = json_pack("{sI ss sb si ss ss}", "id", (json_int_t)stored->mark.id, "game",
                             stored->game, "finished", stored->finished, "moves",
                             stored->mark.moves, "started", started, "updated", updated);
    json_object_update_new(json, json_pack("{sb sb ss*}", "imported", stored->imported, "deleted",
                                           stored->deleted, "problem", lack));
    if (!stored->record)
        return json;
    g_autoptr(json_t) start = parlor_record_start_json(stored->record);
    json_object_set(json, "seats", json_object_get(start, "seats"));
    json_object_set(json, "options", json_object_get(start, "options"));
    if (stored->finished)
        json_object_update_new(json, parlor_record_result_json(stored->record));
    return json;
}

static void print_match(const ParlorStoredMatch *stored, const char *lack)
{
    g_autofree char *time = format_time(stored->updated_ms, true);
    g_autofree char *outcome =
        stored->record ? parlor_record_outcome(stored->record) : g_strdup("Cannot be read");
    printf("%6lld  %-16s  %-14s %5d %6d  %s%s%s%s\n", (long long)stored->mark.id, time,
           stored->game, stored->record ? stored->record->seat_count : 0, stored->mark.moves,
           outcome, stored->imported ? " (imported)" : "", lack ? ". " : "", lack ? lack : "");
}

/* `first_word` is the first after the verb. */
typedef struct Request {
    const ParlorContext *context;
    ParlorStore *store;
    int first_word, word_count;
    bool json;
} Request;

static const char *word(const Request *request, int index)
{
    return parlor_word(request->context, request->first_word + index);
}

static bool read_id(const char *text, int64_t *id, ParlorError *error)
{
    return parlor_parse_int(text, 1, INT64_MAX, id) ||
           parlor_fail_usage(error, "“%.80s” is not a match’s id; `parlor history` lists them",
                             text);
}

/* A game that is no longer installed can be named as long as it has matches. */
static bool choose_game(const Request *request, ParlorMatchFilter *filter, ParlorError *error)
{
    if (request->word_count == 0)
        return true;
    ParlorError unknown;
    const ParlorGame *game =
        parlor_catalog_find(request->context->catalog, word(request, 0), &unknown);
    filter->game = game ? game->plugin.id : word(request, 0);
    int count = game ? 1 : parlor_store_count(request->store, *filter, 0, error);
    if (count == 0)
        *error = unknown;
    return count > 0;
}

static bool list_matches(const Request *request, ParlorMatchFilter filter, ParlorError *error)
{
    if (!choose_game(request, &filter, error))
        return false;
    g_autoptr(GPtrArray) matches = parlor_store_page(request->store, filter, 0, -1, error);
    if (!matches)
        return false;
    g_autoptr(json_t) list = json_array();
    if (!request->json)
        puts(matches->len     ? "    Id  Last played       Game           Seats  Moves  Result"
             : filter.deleted ? "No deleted matches."
                              : "No matches yet.");
    for (guint i = 0; i < matches->len; i++) {
        const ParlorStoredMatch *stored = matches->pdata[i];
        g_autofree char *lack = parlor_stored_match_lack(stored, request->context->catalog);
        if (request->json)
            json_array_append_new(list, match_json(stored, lack));
        else
            print_match(stored, lack);
    }
    if (request->json)
        parlor_print_json(g_steal_pointer(&list));
    return true;
}

static bool list_kept(const Request *request, ParlorError *error)
{
    return list_matches(request, (ParlorMatchFilter){0}, error);
}

static bool list_deleted(const Request *request, ParlorError *error)
{
    return list_matches(request, (ParlorMatchFilter){.deleted = true}, error);
}

static bool export_match(const Request *request, ParlorError *error)
{
    int64_t id = 0;
    const char *place = request->word_count > 1 ? word(request, 1) : ".";
    if (!read_id(word(request, 0), &id, error) ||
        !(g_file_test(place, G_FILE_TEST_IS_DIR) ||
          parlor_check_output(place, ".json", "{", error)))
        return false;
    g_autofree char *path = parlor_export_replay(request->store, id, place, error);
    if (!path)
        return false;
    g_autofree char *shown = parlor_printable(path);
    if (request->json)
        parlor_print_json(json_pack("{sI ss}", "id", (json_int_t)id, "file", shown));
    else
        printf("Match %lld is saved as %s\n", (long long)id, shown);
    return true;
}

/* A file that is refused does not hold up the others. */
static bool import_files(const Request *request, ParlorError *error)
{
    g_autoptr(json_t) list = json_array();
    int refused = 0;
    for (int i = 0; i < request->word_count; i++) {
        g_autofree char *file = parlor_printable(word(request, i));
        ParlorArrival arrival;
        if (!parlor_import_replay(request->store, request->context->catalog, word(request, i),
                                  &arrival, error)) {
            refused++;
            json_array_append_new(list, json_pack("{ss ss}", "file", file, "error", error->text));
            if (request->word_count > 1)
                parlor_warn("%s", error->text);
            continue;
        }
        json_array_append_new(list, json_pack("{ss sI sb}", "file", file, "id",
                                              (json_int_t)arrival.id, "new", !arrival.known));
        if (!request->json)
            printf("%s %s match %lld\n", file, arrival.known ? "was already here as" : "is now",
                   (long long)arrival.id);
    }
    if (request->json)
        parlor_print_json(g_steal_pointer(&list));
    if (refused && request->word_count > 1)
        return parlor_fail(error, "not imported: %d of %d files", refused, request->word_count);
    return refused == 0;
}

/* Changes nothing unless every id is a match's. */
static bool set_deleted(const Request *request, bool deleted, ParlorError *error)
{
    g_autofree int64_t *ids = g_new(int64_t, request->word_count);
    for (int i = 0; i < request->word_count; i++) {
        if (!read_id(word(request, i), &ids[i], error))
            return false;
        g_autoptr(ParlorStoredMatch) stored = parlor_store_find(request->store, ids[i], error);
        if (!stored)
            return false;
    }
    g_autoptr(json_t) list = json_array();
    for (int i = 0; i < request->word_count; i++) {
        long long id = ids[i];
        if (!parlor_store_set_deleted(request->store, id, deleted, error))
            return false;
        if (request->json)
            json_array_append_new(list, json_pack("{sI sb}", "id", id, "deleted", deleted));
        else if (deleted)
            printf("Match %lld is deleted. For %d days, `parlor history undelete %lld` brings it "
                   "back.\n",
                   id, PARLOR_DAYS_KEPT_DELETED, id);
        else
            printf("Match %lld is back.\n", id);
    }
    if (request->json)
        parlor_print_json(g_steal_pointer(&list));
    return true;
}

static bool delete_matches(const Request *request, ParlorError *error)
{
    return set_deleted(request, true, error);
}

static bool undelete_matches(const Request *request, ParlorError *error)
{
    return set_deleted(request, false, error);
}

static const struct Verb {
    const char *name, *needs;
    int most_words;
    bool (*run)(const Request *request, ParlorError *error);
} verbs[] = {
    {"list", NULL, 1, list_kept},
    {"deleted", NULL, 1, list_deleted},
    {"export", "a match’s id", 2, export_match},
    {"import", "a replay file", INT_MAX, import_files},
    {"delete", "a match’s id", INT_MAX, delete_matches},
    {"undelete", "a match’s id", INT_MAX, undelete_matches},
};

/* With no verb it lists. A word that has more after it is taken for a verb, unless it is a game. */
static const struct Verb *find_verb(Request *request, ParlorError *error)
{
    if (request->word_count == 0)
        return verbs;
    const char *names[PARLOR_COUNT(verbs)], *first = word(request, 0);
    for (int i = 0; i < PARLOR_COUNT(verbs); i++)
        names[i] = verbs[i].name;
    int index = parlor_find_word(first, names, PARLOR_COUNT(verbs));
    if (index >= 0) {
        request->first_word++;
        request->word_count--;
        return &verbs[index];
    }
    if (request->word_count == 1 || parlor_catalog_find(request->context->catalog, first, NULL))
        return verbs;
    parlor_fail_unknown(error, "action", first, names, PARLOR_COUNT(verbs));
    return NULL;
}

bool parlor_command_history(const ParlorContext *context, ParlorError *error)
{
    Request request = {context, .word_count = parlor_word_count(context),
                       .json = parlor_flag_given(&context->arguments, PARLOR_FLAG_JSON)};
    const struct Verb *verb = find_verb(&request, error);
    if (!verb)
        return false;
    if (verb->needs && request.word_count == 0)
        return parlor_fail_usage(error, "`parlor history %s` needs %s", verb->name, verb->needs);
    if (request.word_count > verb->most_words)
        return parlor_fail_usage(error, "“%.80s” is one word too many; see `parlor history --help`",
                                 word(&request, verb->most_words));
    request.store = parlor_store_create(NULL);
    bool done = verb->run(&request, error);
    parlor_store_destroy(request.store);
    return done;
}
