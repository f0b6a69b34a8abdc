#include "table/settings.h"

#include <parlor/scene.h>
#include <string.h>

struct ParlorSettings {
    ParlorArchive *archive;
    json_t *unwritten;
    bool loaded, changed, told_of_failure;

    /* These belong to the archive's thread while the job that uses them is busy. */
    ParlorJob job;
    json_t *all, *writing;
    bool failed;
    ParlorError error;
};

/* A file that cannot be read is reported by the shelf, and by the first write. */
static void read_all(void *context)
{
    ParlorSettings *settings = context;
    settings->all = parlor_store_load_settings(settings->archive->store, &settings->error);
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

void parlor_settings_destroy(ParlorSettings *settings)
{
    ParlorError error;
    wait_for_job(settings);
    settings->changed |= settings->failed;
    parlor_settings_update(settings, &error);
    wait_for_job(settings);
    json_decref(settings->all);
    json_decref(settings->unwritten);
    json_decref(settings->writing);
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

bool parlor_settings_update(ParlorSettings *settings, ParlorError *error)
{
    if (!settings->archive || parlor_job_busy(&settings->job))
        return true;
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
    }
    return !news;
}
