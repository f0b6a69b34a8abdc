/* The server's figures, as Prometheus reads them. */
#include <unistd.h>

#include "base/clock.h"
#include "base/words.h"
#include "server/cluster_state.h"

/* By Prometheus's custom, a counter's name ends with "_total". */
static void describe(GString *text, const char *name, const char *help)
{
    g_string_append_printf(text, "# HELP %s %s\n# TYPE %s %s\n", name, help, name,
                           g_str_has_suffix(name, "_total") ? "counter" : "gauge");
}

static void add(GString *text, const char *name, const char *help, double value)
{
    describe(text, name, help);
    g_string_append_printf(text, "%s %.15g\n", name, value);
}

static double resident_bytes(void)
{
    g_autofree char *figures = NULL;
    if (!g_file_get_contents("/proc/self/statm", &figures, NULL, NULL))
        return 0;
    char *second = NULL;
    g_ascii_strtod(figures, &second);
    return g_ascii_strtod(second, NULL) * (double)sysconf(_SC_PAGESIZE);
}

static int count_entries(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    int count = 0;
    while (folder && g_dir_read_name(folder))
        count++;
    return count;
}

static void add_rooms(GString *text, const ParlorServer *server)
{
    static const char *const statuses[] = {"lobby", "playing", "finished"};
    int counts[PARLOR_COUNT(statuses)] = {0};
    GHashTableIter rooms;
    g_hash_table_iter_init(&rooms, server->rooms);
    for (gpointer room; g_hash_table_iter_next(&rooms, NULL, &room);)
        counts[parlor_find_word(parlor_room_status(room), statuses, PARLOR_COUNT(statuses))]++;
    describe(text, "parlor_rooms", "Open rooms.");
    for (int i = 0; i < PARLOR_COUNT(statuses); i++)
        g_string_append_printf(text, "parlor_rooms{status=\"%s\"} %d\n", statuses[i], counts[i]);
}

char *parlor_metrics_text(const ParlorServer *server)
{
    GString *text = g_string_new(NULL);
    ParlorNetCounts net = parlor_listener_counts(server->listener);
    ParlorTickCounts ticks = parlor_ticks_count(server);
    ParlorCluster *cluster = server->cluster;
    add_rooms(text, server);
    add(text, "parlor_connections", "Open connections.", net.connections);
    add(text, "parlor_requests_total", "HTTP requests.", (double)net.requests);
    add(text, "parlor_refusals_total", "What was malformed, late or past a limit.",
        (double)net.refusals);
    add(text, "parlor_messages_received_total", "WebSocket messages.", (double)net.messages_in);
    add(text, "parlor_messages_sent_total", "WebSocket messages.", (double)net.messages_out);
    add(text, "parlor_received_bytes_total", "Bytes from peers.", (double)net.bytes_in);
    add(text, "parlor_sent_bytes_total", "Bytes to peers.", (double)net.bytes_out);
    add(text, "parlor_actions_total", "Actions played in rooms.", (double)server->actions);
    add(text, "parlor_matches_finished_total", "Matches finished in rooms.",
        (double)server->matches_finished);
    add(text, "parlor_commits_total", "Groups of changes written.",
        (double)(cluster ? cluster->entries : server->scribe.commits.done));
    add(text, "parlor_saving_fails", "1 while nothing can be saved.",
        cluster ? !parlor_cluster_is_well(cluster) : server->scribe.commits.failing);
    if (cluster) {
        add(text, "parlor_rooms_taken_total", "Rooms taken over.", (double)cluster->taken);
        add(text, "parlor_rooms_lost_total", "Rooms that others took.", (double)cluster->lost);
    }
    add(text, "parlor_ticks_total", "Ticks of real-time matches.", (double)ticks.ticks);
    add(text, "parlor_late_ticks_total", "Ticks that ended after the next was due.",
        (double)ticks.late);
    add(text, "process_cpu_seconds_total", "CPU time.", parlor_process_cpu_time(getpid()));
    add(text, "process_resident_memory_bytes", "Resident memory.", resident_bytes());
    add(text, "process_threads", "Threads.", count_entries("/proc/self/task"));
    /* Without the one that lists them. */
    add(text, "process_open_fds", "Open descriptors.", MAX(0, count_entries("/proc/self/fd") - 1));
    return g_string_free(text, FALSE);
}
