#include "queue/engagement.h"

#include <ftw.h>
#include <stdio.h>

#include "base/clock.h"
#include "protocol/protocol.h"
#include "queue/parcel.h"
#include "queue/subjects.h"

enum {
    OPEN_FOLDERS = 16
};

bool parlor_is_call(json_t *call)
{
    const char *run = NULL, *text = NULL;
    int version = 0;
    return json_unpack(call, "{ss ss ss si ss}", "run", &run, "name", &text, "game", &text,
                       "rules_version", &version, "parlor", &text) == 0 &&
           g_regex_match_simple("\\A[0-9a-f]{1,32}\\z", run, 0, 0);
}

/* Built-in bots have no version but Parlor's. */
static bool check_versions(const ParlorCatalog *catalog, const json_t *call, ParlorError *error)
{
    const char *id = parlor_text_in(call, "game"), *parlor = parlor_text_in(call, "parlor");
    const ParlorGame *game = parlor_catalog_find(catalog, id, NULL);
    int version = (int)json_integer_value(json_object_get(call, "rules_version"));
    if (!game)
        return parlor_fail(error, "the worker does not have the game “%.80s”", id);
    if (game->plugin.rules_version != version)
        return parlor_fail(error,
                           "the tournament has version %d of the rules of %s, and the worker has "
                           "version %d",
                           version, id, game->plugin.rules_version);
    return strcmp(parlor, PARLOR_VERSION) == 0 ||
           parlor_fail(error, "the tournament has Parlor %.20s, and the worker has " PARLOR_VERSION,
                       parlor);
}

static ParlorBusVerdict fetch_parcel(ParlorBus *bus, const char *run, int jobs, GByteArray *parcel,
                                     ParlorError *error)
{
    for (int bytes = 1; (int)parcel->len < bytes;) {
        guint before = parcel->len;
        g_autoptr(json_t) answer = parlor_ask_run(
            bus, run,
            json_pack("{ss si si}", "type", "parcel", "offset", (int)before, "jobs", jobs), error);
        const char *part = "";
        if (!answer)
            return PARLOR_UNSURE;
        json_unpack(answer, "{si ss}", "bytes", &bytes, "part", &part);
        parlor_append_base64(parcel, part);
        if (parcel->len == before || bytes > PARLOR_MOST_PARCEL_BYTES) {
            parlor_fail(error, "its plan is malformed, or past the limit of %d MB",
                        PARLOR_MOST_PARCEL_BYTES >> 20);
            return PARLOR_NO;
        }
    }
    return PARLOR_YES;
}

static bool unpack(ParlorEngagement *engagement, const ParlorCatalog *catalog,
                   const GByteArray *parcel, ParlorError *error)
{
    g_autoptr(GError) failure = NULL;
    g_autofree char *made = g_dir_make_tmp("parlor-worker-XXXXXX", &failure);
    if (!made)
        return parlor_fail(error, "%s", failure->message);
    engagement->folder = g_canonicalize_filename(made, NULL);
    engagement->plan = parlor_parcel_unpack(parcel, catalog, engagement->folder, error);
    if (engagement->plan)
        engagement->arena = parlor_arena_open(catalog, engagement->plan, error);
    return engagement->arena != NULL;
}

ParlorEngagement *parlor_engagement_enter(ParlorBus *bus, const ParlorCatalog *catalog,
                                          json_t *call, int jobs)
{
    ParlorEngagement *engagement = g_atomic_rc_box_new0(ParlorEngagement);
    engagement->run = g_strdup(parlor_text_in(call, "run"));
    engagement->name = g_strdup(parlor_text_in(call, "name"));
    g_autoptr(GByteArray) parcel = g_byte_array_new();
    ParlorError error;
    ParlorBusVerdict fetched = check_versions(catalog, call, &error)
                                   ? fetch_parcel(bus, engagement->run, jobs, parcel, &error)
                                   : PARLOR_NO;
    if (fetched == PARLOR_UNSURE) {
        parlor_engagement_release(engagement);
        return NULL;
    }
    if (fetched == PARLOR_YES && unpack(engagement, catalog, parcel, &error)) {
        parlor_warn("playing for “%.80s”", engagement->name);
    } else {
        engagement->tries_again = fetched == PARLOR_YES;
        parlor_warn("refusing “%.80s”: %s", engagement->name, error.text);
        parlor_engagement_complain(engagement, bus, "refusal", &error);
    }
    return engagement;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void clear(gpointer data)
{
    ParlorEngagement *engagement = data;
    if (engagement->arena)
        parlor_warn("played %d games for “%.80s”", engagement->games, engagement->name);
    parlor_arena_close(engagement->arena);
    g_clear_pointer(&engagement->plan, parlor_plan_destroy);
    if (engagement->folder)
        nftw(engagement->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    g_free(engagement->folder);
    g_free(engagement->name);
    g_free(engagement->run);
}

void parlor_engagement_release(gpointer engagement)
{
    g_atomic_rc_box_release_full(engagement, clear);
}

bool parlor_engagement_complain(const ParlorEngagement *engagement, ParlorBus *bus,
                                const char *type, const ParlorError *cause)
{
    ParlorError unsent;
    g_autofree char *text = g_utf8_make_valid(cause->text, -1);
    g_autoptr(json_t) answer = parlor_ask_run(
        bus, engagement->run,
        json_pack("{ss ss ss}", "type", type, "host", g_get_host_name(), "cause", text), &unsent);
    return answer != NULL;
}
