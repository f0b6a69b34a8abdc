/* Group commits. Nobody hears of a change before it is durable. */
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/files.h"
#include "base/language.h"
#include "server/cluster_state.h"

static const double RETRY_SECONDS = 1;

/* A busy server spaces its commits out: disks stall when they get a thousand syncs a second. */
static const double SPACING_A_ROOM = 5e-6, MOST_SPACING = 0.01;

static void write_changes(void *context)
{
    ParlorScribe *scribe = context;
    scribe->written = parlor_store_apply(scribe->store, scribe->writing, &scribe->error);
}

static void commit(void *context)
{
    ParlorServer *server = context;
    ParlorScribe *scribe = &server->scribe;
    if (scribe->under_way)
        return;
    if (scribe->started == scribe->commits.done) {
        if (scribe->changes->len == 0)
            return;
        GArray *empty = scribe->writing;
        scribe->writing = scribe->changes;
        scribe->changes = empty;
        scribe->started++;
    }
    scribe->under_way = true;
    scribe->next_at =
        parlor_now() + fmin(MOST_SPACING, SPACING_A_ROOM * g_hash_table_size(server->rooms));
    parlor_worker_submit(scribe->worker, &scribe->job, write_changes, scribe);
}

static void note_outcome(ParlorServer *server)
{
    ParlorScribe *scribe = &server->scribe;
    parlor_worker_wait(scribe->worker, &scribe->job);
    scribe->under_way = false;
    if (scribe->written && scribe->commits.failing)
        parlor_warn("saving works again, and play goes on");
    if (!scribe->written && !scribe->commits.failing)
        parlor_warn("play waits until it can be saved. %s", scribe->error.text);
    scribe->commits.failing = !scribe->written;
    if (scribe->commits.failing)
        return;
    scribe->commits.done = scribe->started;
    g_array_set_size(scribe->writing, 0);
    parlor_commits_release(&scribe->commits);
}

static void finish_commit(void *context)
{
    ParlorServer *server = context;
    if (server->stopping)
        return;
    bool was_failing = server->scribe.commits.failing;
    note_outcome(server);
    if (server->scribe.commits.failing != was_failing)
        parlor_turns_review_all(server);
    parlor_timer_set(server->loop, &server->scribe.timer,
                     server->scribe.commits.failing ? parlor_now() + RETRY_SECONDS
                                                    : server->scribe.next_at);
}

static void wake(void *context)
{
    parlor_loop_post(((ParlorServer *)context)->loop, finish_commit, context);
}

/* It holds the seeds of running matches. SQLite gives its other files the same mode, and says
   itself what is wrong with a path. */
static void create_privately(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    parlor_make_folder(folder, &(ParlorError){0});
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file >= 0)
        close(file);
}

bool parlor_scribe_open(ParlorServer *server, ParlorError *error)
{
    ParlorScribe *scribe = &server->scribe;
    const char *path = server->desc.database;
    scribe->changes = parlor_changes_create();
    scribe->writing = parlor_changes_create();
    scribe->commits.waiting = g_hash_table_new(NULL, NULL);
    scribe->timer = (ParlorTimer){commit, server};
    scribe->lock = -1;
    if (!path || server->desc.cluster.urls)
        return true;
    create_privately(path);
    scribe->store = parlor_store_create(path);
    scribe->worker = parlor_worker_create((ParlorWaker){wake, server});
    if (!parlor_store_check_writable(scribe->store, error))
        return false;
    /* A file of its own: closing a second descriptor of the database would drop SQLite's locks. */
    g_autofree char *lock = g_strconcat(path, "-lock", NULL);
    scribe->lock = open(lock, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (scribe->lock < 0)
        return parlor_fail(error, "%s: %s", lock, g_strerror(errno));
    return flock(scribe->lock, LOCK_EX | LOCK_NB) == 0 ||
           parlor_fail(error, _("another server is using %s; give this one its own with --db"),
                       path);
}

void parlor_scribe_close(ParlorServer *server)
{
    ParlorScribe *scribe = &server->scribe;
    if (!scribe->changes)
        return;
    /* The commit that is under way, and then one for what came after it. */
    for (int round = 0; scribe->store && round < 2; round++) {
        commit(server);
        if (scribe->under_way)
            note_outcome(server);
    }
    parlor_timer_set(server->loop, &scribe->timer, INFINITY);
    parlor_worker_destroy(scribe->worker);
    g_clear_pointer(&scribe->store, parlor_store_destroy);
    if (scribe->lock >= 0)
        close(scribe->lock);
    g_clear_pointer(&scribe->changes, g_array_unref);
    g_array_unref(scribe->writing);
}

GArray *parlor_scribe_changes(ParlorRoom *room)
{
    ParlorServer *server = room->server;
    ParlorScribe *scribe = &server->scribe;
    if (!scribe->store)
        return NULL;
    room->needed_commit = scribe->started + 1;
    if (scribe->started == scribe->commits.done)
        parlor_timer_set(server->loop, &scribe->timer, scribe->next_at);
    return scribe->changes;
}

ParlorCommits *parlor_room_commits(const ParlorRoom *room)
{
    return room->tenure ? &room->tenure->commits : &room->server->scribe.commits;
}
