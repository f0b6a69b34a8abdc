/* parlor bench launcher: starts this program as a player would, and watches it from outside. */
#include <signal.h>
#include <sys/wait.h>

#include "base/clock.h"
#include "base/paths.h"
#include "screens/graphics.h"
#include "window/window.h"

static const double LONGEST_START = 60, SETTLING_SECONDS = 5, WATCHED_SECONDS = 3;

typedef struct Observation {
    double start_seconds, cpu_share;
} Observation;

static bool has_ended(GPid child)
{
    siginfo_t status = {0};
    return waitid(P_PID, (id_t)child, &status, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           status.si_pid != 0;
}

/* The report is written once a frame is on screen. */
static bool watch(GPid child, const char *report, double started, Observation *seen)
{
    while (!g_file_test(report, G_FILE_TEST_EXISTS)) {
        if (has_ended(child) || parlor_now() > started + LONGEST_START)
            return false;
        g_usleep(1000);
    }
    seen->start_seconds = parlor_now() - started;
    g_usleep((gulong)(SETTLING_SECONDS * G_USEC_PER_SEC));
    double cpu = parlor_process_cpu_time(child), from = parlor_now();
    g_usleep((gulong)(WATCHED_SECONDS * G_USEC_PER_SEC));
    seen->cpu_share = (parlor_process_cpu_time(child) - cpu) / (parlor_now() - from);
    return !has_ended(child);
}

/* `game` is NULL for the shelf. The child gets a home of its own, so it saves nothing for good. */
static bool observe(const ParlorContext *context, const ParlorGame *game, Observation *seen,
                    ParlorError *error)
{
    g_autoptr(GError) failure = NULL;
    g_autofree char *home = g_dir_make_tmp("parlor-bench-XXXXXX", &failure);
    if (!home)
        return parlor_fail(error, "%s", failure->message);
    g_autofree char *report = g_build_filename(home, "report.json", NULL);
    g_auto(GStrv) environment =
        g_environ_setenv(g_environ_setenv(g_get_environ(), "PARLOR_HOME", home, TRUE),
                         "PARLOR_UI_REPORT", report, TRUE);
    const char *size = parlor_flag_text(&context->arguments, PARLOR_FLAG_SIZE);
    const char *line[] = {
        "/proc/self/exe",         "--size", size ? size : "1280x720",      game ? "--plugin" : NULL,
        game ? game->path : NULL, "play",   game ? game->plugin.id : NULL, NULL};
    GPid child = 0;
    double started = parlor_now();
    bool watched = g_spawn_async(NULL, (char **)line, environment, G_SPAWN_DO_NOT_REAP_CHILD, NULL,
                                 NULL, &child, &failure);
    if (watched) {
        watched = watch(child, report, started, seen);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    parlor_remove_folder(home);
    return watched ||
           parlor_fail(error, "%s",
                       failure ? failure->message : "the window did not open, or was closed");
}

bool parlor_measure_launcher(const ParlorContext *context, json_t *figures, ParlorError *error)
{
    const GPtrArray *games = context->catalog->games;
    if (!parlor_has_display() || games->len == 0)
        return parlor_fail(error, "measuring the launcher needs a display and a game");
    Observation shelf = {0}, table = {0};
    if (!observe(context, NULL, &shelf, error) || !observe(context, games->pdata[0], &table, error))
        return false;
    json_object_update_new(figures,
                           json_pack("{sf sf sf}", "start_ms", round(shelf.start_seconds * 1000),
                                     "shelf_cpu_percent", round(shelf.cpu_share * 1e4) / 100,
                                     "table_cpu_percent", round(table.cpu_share * 1e4) / 100));
    return true;
}
