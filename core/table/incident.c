#include "table/incident.h"

#include <glib/gstdio.h>

#include "base/files.h"
#include "base/language.h"
#include "base/paths.h"
#include "base/words.h"
#include "bots/console.h"
#include "match/replay.h"

enum {
    MOST_KEPT = 50
};

static int latest_first(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)b, *(char *const *)a);
}

/* Their names start with the time. */
static void remove_old_files(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (g_pattern_match_simple("2*-*-*.json", name))
            g_ptr_array_add(files, g_build_filename(path, name, NULL));
    g_ptr_array_sort(files, latest_first);
    for (guint i = MOST_KEPT - 1; i < files->len; i++)
        g_unlink(files->pdata[i]);
}

static char *save_replay(const ParlorIncident *incident, ParlorError *error)
{
    g_autoptr(ParlorMatch) match = parlor_match_restore(incident->game, incident->record, error);
    g_autofree char *folder = parlor_home_path("faults");
    if (!match || !parlor_make_folder(folder, error))
        return NULL;
    if (!match->record->finished)
        parlor_match_concede(match, parlor_seat_bit(incident->seat));
    remove_old_files(folder);
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *name = g_date_time_format(now, "%Y%m%d-%H%M%S-%f.json");
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return parlor_replay_save(match->record, path, error) ? g_canonicalize_filename(path, NULL)
                                                          : NULL;
}

static void append_flag(GString *command, const char *flag, const char *value)
{
    g_autofree char *word = parlor_shell_word(value);
    g_string_append_printf(command, "%s %s", flag, word);
}

static void append_command(GString *text, const ParlorIncident *incident, const char *replay)
{
    g_autofree char *program = parlor_program_word(), *bundled = parlor_bundled_plugins_folder();
    g_string_append_printf(text, "%s decide", program);
    append_flag(text, "", replay);
    append_flag(text, "", incident->record->seats[incident->seat].source);
    g_string_append_printf(text, " --seat %d --moves %d", incident->seat, incident->moves);
    if (incident->limits.effort)
        g_string_append_printf(text, " --effort %d", incident->limits.effort);
    if (incident->limits.move_ms)
        g_string_append_printf(text, " --move-time %d", incident->limits.move_ms);
    const char *plugin = incident->game->origin ? incident->game->origin : incident->game->path;
    if (!g_str_has_prefix(plugin, bundled))
        append_flag(text, " --plugin", plugin);
}

char *parlor_incident_report(const ParlorIncident *incident)
{
    g_autoptr(GString) text = g_string_new(incident->fault);
    if (incident->record->seats[incident->seat].source && incident->moves >= 0) {
        ParlorError error;
        g_autofree char *replay = save_replay(incident, &error);
        g_string_append_printf(text, "\n  %s\n    ",
                               replay ? _("To repeat this decision:")
                                      : _("This decision cannot be repeated:"));
        if (replay)
            append_command(text, incident, replay);
        else
            g_string_append(text, error.text);
    }
    return parlor_printable_lines(text->str);
}

void parlor_incident_tell(const ParlorIncident *incident)
{
    if (!incident->record->seats[incident->seat].source)
        return;
    g_autofree char *report = parlor_incident_report(incident);
    parlor_console_add(incident->limits.console, incident->seat, PARLOR_LINE_PROBLEM, report);
    fprintf(stderr, "%s: %s\n", incident->record->seats[incident->seat].bot, report);
}

char *parlor_incident_notice(const ParlorIncident *incident)
{
    g_auto(ParlorNames) names = parlor_record_names(incident->record);
    g_autofree char *cause = g_strndup(incident->fault, strcspn(incident->fault, "\n"));
    if (g_str_has_suffix(cause, "."))
        cause[strlen(cause) - 1] = '\0';
    return g_strdup_printf(incident->record->seats[incident->seat].source
                               ? _("%s failed: %s. A built-in bot takes over.")
                               : _("%s failed: %s. It now plays at random."),
                           names.of[incident->seat], cause);
}
