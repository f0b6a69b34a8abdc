#include "bots/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/language.h"

enum {
    INPUT,
    OUTPUT,
    REMARKS,
    LIFELINE,
    PIPES
};
enum {
    READ_END,
    WRITE_END
};
enum {
    LONGEST_NAP_MS = 20,
    LATE_NAP_MS = 4
};

/* In seconds past the deadline: the time that any child gets, the CPU time that one gets which is
   ready to run, and how long it may wait for that. */
static const double GRACE = 0.04, CPU_GRACE = 0.02, LONGEST_GRACE = 2;

static int spawn(pid_t *pid, int pipes[PIPES][2], char *const *arguments, char *const *environment)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int i = 0; i < PIPES; i++)
        posix_spawn_file_actions_adddup2(
            &files, pipes[i][i == OUTPUT || i == REMARKS ? WRITE_END : READ_END], i);
    posix_spawn_file_actions_addclosefrom_np(&files, PIPES);

    /* In a group of its own, so that it can be killed whole, and Ctrl-C is not its fault. */
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    int failure = posix_spawn(pid, arguments[0], &files, &attributes, arguments, environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

/* The kernel kills the group when the pipe's other end closes, so also after a kill -9 here.
   PR_SET_PDEATHSIG would reach one process, and follow a thread. */
static void tie_lifeline(int read_end, pid_t group)
{
    fcntl(read_end, F_SETOWN, -group);
    fcntl(read_end, F_SETSIG, SIGKILL);
    fcntl(read_end, F_SETFL, O_ASYNC);
}

bool parlor_child_start(ParlorChild *child, char *const *arguments, char *const *environment,
                        ParlorError *error)
{
    int pipes[PIPES][2], opened = 0;
    while (opened < PIPES && pipe2(pipes[opened], O_CLOEXEC) == 0)
        opened++;
    pid_t pid = 0;
    int failure = opened < PIPES ? errno : spawn(&pid, pipes, arguments, environment);
    if (failure || opened < PIPES) {
        for (int i = 0; i < 2 * opened; i++)
            close(pipes[i / 2][i % 2]);
        return parlor_fail(error, _("%s cannot be started: %s"), arguments[0], g_strerror(failure));
    }
    tie_lifeline(pipes[LIFELINE][READ_END], pid);
    close(pipes[LIFELINE][READ_END]);
    close(pipes[OUTPUT][WRITE_END]);
    close(pipes[REMARKS][WRITE_END]);
    *child = (ParlorChild){
        .pid = pid,
        .to = pipes[INPUT][WRITE_END],
        .from = pipes[OUTPUT][READ_END],
        .remarks = pipes[REMARKS][READ_END],
        /* While this is open, no write raises SIGPIPE. */
        .unread = pipes[INPUT][READ_END],
        .lifeline = pipes[LIFELINE][WRITE_END],
        .outbox = g_byte_array_new(),
        .inbox = g_byte_array_new(),
        .remarked = g_byte_array_new(),
    };
    fcntl(child->to, F_SETFL, O_NONBLOCK);
    return true;
}

static void close_once(int *file)
{
    if (*file >= 0)
        close(*file);
    *file = -1;
}

static void send_some(ParlorChild *child)
{
    ssize_t sent =
        child->outbox->len ? write(child->to, child->outbox->data, child->outbox->len) : 0;
    if (sent > 0)
        g_byte_array_remove_range(child->outbox, 0, (guint)sent);
}

static bool receive_some(const struct pollfd *polled, int *file, GByteArray *bytes)
{
    if (!polled->revents)
        return false;
    uint8_t block[16384];
    ssize_t got = read(*file, block, sizeof block);
    if (got > 0)
        g_byte_array_append(bytes, block, (guint)got);
    else if (got == 0 || errno != EINTR)
        close_once(file);
    return got > 0;
}

bool parlor_child_listen(ParlorChild *child, int ms)
{
    send_some(child);
    struct pollfd files[] = {{child->from, POLLIN},
                             {child->remarks, POLLIN},
                             {child->outbox->len ? child->to : -1, POLLOUT}};
    if (poll(files, G_N_ELEMENTS(files), ms) <= 0)
        return false;
    bool remarked = receive_some(&files[1], &child->remarks, child->remarked);
    return receive_some(&files[0], &child->from, child->inbox) || remarked;
}

static bool is_ready_to_run(pid_t pid)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/stat", (int)pid), *text = NULL;
    const char *name_end = g_file_get_contents(path, &text, NULL, NULL) ? strrchr(text, ')') : NULL;
    return name_end && name_end[1] && (name_end[2] == 'R' || name_end[2] == 'D');
}

bool parlor_child_is_late(const ParlorChild *child, ParlorDeadline *deadline)
{
    double past = parlor_now() - deadline->at;
    if (past <= 0)
        return false;
    double cpu = parlor_process_cpu_time(child->pid);
    if (deadline->cpu_then == 0)
        deadline->cpu_then = cpu;
    return past > LONGEST_GRACE ||
           (past > GRACE && (cpu > deadline->cpu_then + CPU_GRACE || !is_ready_to_run(child->pid)));
}

ParlorChildNews parlor_child_wait(ParlorChild *child, ParlorDeadline *deadline)
{
    for (;;) {
        if (deadline->cancelled && atomic_load(deadline->cancelled))
            return PARLOR_CHILD_UNWANTED;
        /* What it said in time counts, however late this thread is to hear it. */
        bool late = parlor_child_is_late(child, deadline);
        double left_ms = 1000 * (deadline->at - parlor_now());
        bool ended = child->from < 0;
        bool sending = child->outbox->len > 0;
        if (parlor_child_listen(
                child, late || ended ? 0 : (int)CLAMP(left_ms, LATE_NAP_MS, LONGEST_NAP_MS)))
            return PARLOR_CHILD_SPOKE;
        if (sending && child->outbox->len == 0 && child->inbox->len > 0)
            return PARLOR_CHILD_SPOKE;
        if (ended)
            return PARLOR_CHILD_ENDED;
        if (late && child->from >= 0)
            return PARLOR_CHILD_LATE;
    }
}

void parlor_child_hang_up(ParlorChild *child)
{
    send_some(child);
    g_byte_array_set_size(child->outbox, 0);
    close_once(&child->to);
}

int parlor_child_end(ParlorChild *child)
{
    int status = 0;
    if (child->pid == 0)
        return status;
    kill(-child->pid, SIGKILL);
    /* It may have left its group. */
    kill(child->pid, SIGKILL);
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    child->pid = 0;
    close_once(&child->to);
    close_once(&child->from);
    close_once(&child->remarks);
    close_once(&child->unread);
    close_once(&child->lifeline);
    return status;
}

void parlor_child_clear(ParlorChild *child)
{
    parlor_child_end(child);
    g_clear_pointer(&child->outbox, g_byte_array_unref);
    g_clear_pointer(&child->inbox, g_byte_array_unref);
    g_clear_pointer(&child->remarked, g_byte_array_unref);
}
