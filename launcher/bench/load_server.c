#include "bench/load_server.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "base/clock.h"
#include "base/paths.h"

enum {
    SPARE_CONNECTIONS = 200 /* for the requests that open rooms, and for files */
};
static const double LONGEST_START = 60;

static bool check_descriptors(int needed, ParlorError *error)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_max >= (rlim_t)needed)
        return true;
    return parlor_fail(error,
                       "this load needs %d open files, and the hard limit is %d; raise it with "
                       "`ulimit -n %d`, or ask for fewer rooms with --count",
                       needed, (int)files.rlim_max, needed);
}

static void end_with_parent(gpointer unused)
{
    (void)unused;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

bool parlor_start_self(const char *const *words, const ParlorGame *game,
                       const ParlorBusDesc *cluster, const char *home, int log, GPid *process,
                       ParlorError *error)
{
    const char *const flags[][2] = {{"--plugin", game->path},
                                    {"--cluster", cluster->urls},
                                    {"--cluster-creds", cluster->credentials},
                                    {"--cluster-ca", cluster->ca},
                                    {"--cluster-cert", cluster->cert},
                                    {"--cluster-key", cluster->key}};
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PARLOR_HOME", home, TRUE);
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    g_strv_builder_add(all, "/proc/self/exe");
    g_strv_builder_addv(all, (const char **)words);
    for (int i = 0; i < PARLOR_COUNT(flags); i++)
        if (flags[i][1])
            g_strv_builder_add_many(all, flags[i][0], flags[i][1], NULL);
    g_auto(GStrv) line = g_strv_builder_end(all);
    g_autoptr(GError) failure = NULL;
    return g_spawn_async_with_fds(NULL, line, environment, G_SPAWN_DO_NOT_REAP_CHILD,
                                  end_with_parent, NULL, process, -1, log, log, &failure) ||
           parlor_fail(error, "%s", failure->message);
}

static bool spawn(ParlorLoadServer *server, const ParlorGame *game, const ParlorBusDesc *cluster,
                  int connections, int log, ParlorError *error)
{
    g_autofree char *limit = g_strdup_printf("%d", connections);
    static const char *const raised[] = {"--max-connections", "--max-address-connections",
                                         "--max-rooms", "--max-address-rooms"};
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, "serve", "--listen", "127.0.0.1:0", "--max-request-rate",
                            "1000000", "--max-realtime-rooms", "1000", NULL);
    for (int i = 0; i < PARLOR_COUNT(raised); i++)
        g_strv_builder_add_many(words, raised[i], limit, NULL);
    g_auto(GStrv) line = g_strv_builder_end(words);
    return parlor_start_self((const char *const *)line, game, cluster, server->home, log,
                             &server->process, error);
}

static bool await_port(ParlorLoadServer *server, const char *log, ParlorError *error)
{
    static const char announcement[] = "Listening on http://127.0.0.1:";
    for (double until = parlor_now() + LONGEST_START;; g_usleep(5000)) {
        if (waitpid(server->process, NULL, WNOHANG) != 0)
            server->process = 0;
        g_autofree char *text = NULL;
        const char *line =
            g_file_get_contents(log, &text, NULL, NULL) ? strstr(text, announcement) : NULL;
        if (line && strchr(line, '\n')) {
            server->port = (int)g_ascii_strtoll(line + strlen(announcement), NULL, 10);
            return true;
        }
        if (!server->process || parlor_now() > until)
            return parlor_fail(error, "its server did not start. %.400s",
                               text ? g_strstrip(text) : "");
    }
}

/* Where a real database is: /tmp is often in memory, where a commit costs nothing. */
char *parlor_make_bench_home(ParlorError *error)
{
    g_autofree char *home = parlor_home_path("bench-XXXXXX"), *parent = g_path_get_dirname(home);
    if (g_mkdir_with_parents(parent, 0700) == 0 && g_mkdtemp(home))
        return g_steal_pointer(&home);
    parlor_fail(error, "%s: %s", parent, g_strerror(errno));
    return NULL;
}

bool parlor_load_server_start(ParlorLoadServer *server, const ParlorGame *game,
                              const ParlorBusDesc *cluster, int connections, ParlorError *error)
{
    connections += SPARE_CONNECTIONS;
    if (!check_descriptors(connections, error) || !(server->home = parlor_make_bench_home(error)))
        return false;
    g_autofree char *path = g_build_filename(server->home, "server.log", NULL);
    int log = g_creat(path, 0600);
    if (log < 0)
        return parlor_fail(error, "%s: %s", path, g_strerror(errno));
    bool spawned = spawn(server, game, cluster, connections, log, error);
    g_close(log, NULL);
    return spawned && await_port(server, path, error);
}

void parlor_load_server_stop(ParlorLoadServer *server)
{
    if (server->process) {
        kill(server->process, SIGKILL);
        waitpid(server->process, NULL, 0);
    }
    if (server->home)
        parlor_remove_folder(server->home);
    g_free(server->home);
    *server = (ParlorLoadServer){0};
}
