#include "profile/settings.h"

#include <parlor/scene.h>
#include <string.h>

#include "base/language.h"
#include "base/words.h"

struct ParlorSettings {
    ParlorArchive *archive;
    json_t *unwritten;
    bool loaded, changed, told_of_failure;
    const char *refreshed; /* the prefix of the last refresh */
    bool stale;
    GQueue complaints;

    /* These belong to the archive's thread while the job that uses them is busy. */
    ParlorJob job;
    json_t *all, *writing, *fresh;
    bool failed;
    ParlorError error;
};

/* A file that cannot be read is reported by the shelf, and by the first write. */
static void read_all(void *context)
{
    ParlorSettings *settings = context;
    settings->all = parlor_store_load_settings(settings->archive->store, &settings->error);
    /* Here, so that what this thread words next, such as the saved games, is in that language. */
    const char *code = json_string_value(
        json_object_get(json_object_get(settings->all, PARLOR_DOMAIN), PARLOR_LANGUAGE_SETTING));
    int language = parlor_find_word(code ? code : "", parlor_language_codes, PARLOR_LANGUAGES);
    if (language >= 0)
        parlor_language_choose((ParlorLanguage)language);
}

static void read_again(void *context)
{
    ParlorSettings *settings = context;
    ParlorError unread;
    settings->fresh = parlor_store_load_settings(settings->archive->store, &unread);
}

static void write_changes(void *context)
{
    ParlorSettings *settings = context;
    settings->failed =
        !parlor_store_save_settings(settings->archive->store, settings->writing, &settings->error);
}

ParlorSettings *parlor_settings_create(ParlorArchive *archive)
{
    ParlorSettings *settings = g_new0(ParlorSettings, 1);
    settings->archive = archive;
    settings->unwritten = json_object();
    if (archive)
        parlor_worker_submit(archive->worker, &settings->job, read_all, settings);
    return settings;
}

static void wait_for_job(ParlorSettings *settings)
{
    if (settings->archive)
        parlor_worker_wait(settings->archive->worker, &settings->job);
}

static json_t *owned_by(ParlorSettings *settings, const char *owner)
{
    if (!settings->loaded)
        wait_for_job(settings);
    settings->loaded = true;
    if (!settings->all)
        settings->all = json_object();
    return json_object_get(settings->all, owner);
}

bool parlor_settings_ready(ParlorSettings *settings)
{
    return settings->loaded || !parlor_job_busy(&settings->job);
}

void parlor_settings_refresh(ParlorSettings *settings, const char *prefix)
{
    settings->refreshed = prefix;
    settings->stale = true;
}

void parlor_settings_destroy(ParlorSettings *settings)
{
    ParlorError error;
    wait_for_job(settings);
    settings->changed |= settings->failed;
    settings->stale = false;
    parlor_settings_update(settings, &error);
    wait_for_job(settings);
    json_decref(settings->all);
    json_decref(settings->unwritten);
    json_decref(settings->writing);
    g_queue_clear_full(&settings->complaints, g_free);
    g_free(settings);
}

const char *parlor_settings_get(ParlorSettings *settings, const char *owner, const char *key)
{
    const char *value = json_string_value(json_object_get(owned_by(settings, owner), key));
    return value ? value : "";
}

GPtrArray *parlor_settings_owners(ParlorSettings *settings, const char *prefix)
{
    GPtrArray *rests = g_ptr_array_new();
    const char *owner = NULL;
    json_t *values = NULL;
    owned_by(settings, prefix);
    json_object_foreach (settings->all, owner, values) {
        if (g_str_has_prefix(owner, prefix))
            g_ptr_array_add(rests, (gpointer)(owner + strlen(prefix)));
    }
    return rests;
}

static bool is_storable(const char *text)
{
    return strlen(text) <= PARLOR_MAX_SETTING_BYTES && g_utf8_validate(text, -1, NULL);
}

bool parlor_settings_set(ParlorSettings *settings, const char *owner, const char *key,
                         const char *value)
{
    const json_t *owned = owned_by(settings, owner);
    if (!is_storable(key) || !is_storable(value) ||
        (json_object_size(owned) >= PARLOR_MAX_SETTINGS && !json_object_get(owned, key)))
        return false;
    /* In this order, as the value may be the one that `all` now holds. */
    parlor_settings_put(settings->unwritten, owner, key, value);
    parlor_settings_put(settings->all, owner, key, value);
    settings->changed = true;
    return true;
}

void parlor_settings_reject(ParlorSettings *settings, const char *owner, const char *key,
                            const char *label)
{
    enum {
        MOST_SHOWN = 24
    };
    g_autofree char *value = parlor_printable(parlor_settings_get(settings, owner, key));
    bool is_long = g_utf8_strlen(value, -1) > MOST_SHOWN;
    g_autofree char *start = is_long ? g_utf8_substring(value, 0, MOST_SHOWN) : g_strdup(value);
    if (parlor_settings_set(settings, owner, key, ""))
        g_queue_push_tail(
            &settings->complaints,
            g_strdup_printf(_("The setting “%s” cannot be “%s%s”, so it has its default again."),
                            label, start, is_long ? "…" : ""));
}

char *parlor_settings_take_complaint(ParlorSettings *settings)
{
    return g_queue_pop_head(&settings->complaints);
}

/* What has changed here since the reading began is newer. */
static void adopt_fresh(ParlorSettings *settings)
{
    g_autoptr(json_t) fresh = g_steal_pointer(&settings->fresh);
    const char *owner = NULL;
    json_t *values = NULL;
    owned_by(settings, "");
    json_object_foreach (fresh, owner, values) {
        if (!g_str_has_prefix(owner, settings->refreshed))
            continue;
        json_object_update(values, json_object_get(settings->unwritten, owner));
        json_object_set(settings->all, owner, values);
    }
}

bool parlor_settings_update(ParlorSettings *settings, ParlorError *error)
{
    if (!settings->archive || parlor_job_busy(&settings->job))
        return true;
    if (settings->fresh)
        adopt_fresh(settings);
    bool news = settings->failed && !settings->told_of_failure;
    if (news)
        *error = settings->error;
    settings->told_of_failure = settings->failed;
    if (settings->changed) {
        /* What failed is tried again with the next change. */
        if (!settings->failed)
            g_clear_pointer(&settings->writing, json_decref);
        if (!settings->writing)
            settings->writing = json_object();
        json_object_update_recursive(settings->writing, settings->unwritten);
        json_object_clear(settings->unwritten);
        settings->changed = false;
        parlor_worker_submit(settings->archive->worker, &settings->job, write_changes, settings);
    } else if (settings->stale && !settings->failed) {
        settings->stale = false;
        owned_by(settings, "");
        parlor_worker_submit(settings->archive->worker, &settings->job, read_again, settings);
    }
    return !news;
}
