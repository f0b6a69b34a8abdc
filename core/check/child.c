#include "check/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

enum {
    POLL_MS = 10,
    BOT_PATIENCE = 5,
    KEPT_OUTPUT = 8192
};

static _Noreturn void be_child(const ParlorChildJob *job, int output)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGINT, SIG_IGN);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(job->output ? output : nothing, STDOUT_FILENO);
    dup2(job->output ? output : nothing, STDERR_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0);
    job->work(job->context);
    job->board->finished = true;
    _exit(0);
}

static bool is_asleep(pid_t child)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/stat", (int)child);
    g_autofree char *status = NULL;
    const char *after_name =
        g_file_get_contents(path, &status, NULL, NULL) ? strrchr(status, ')') : NULL;
    return after_name && g_str_has_prefix(after_name, ") S");
}

/* Waits a moment, and returns false once the child has closed its end. */
static bool listen_to(int pipe, GString *output, double *waited)
{
    char bytes[KEPT_OUTPUT];
    int ready = poll(&(struct pollfd){pipe, POLLIN}, 1, POLL_MS);
    *waited = ready == 0 ? POLL_MS / 1000.0 : 0;
    if (ready <= 0)
        return true;
    ssize_t count = read(pipe, bytes, sizeof bytes);
    if (output && count > 0) {
        g_string_append_len(output, bytes, count);
        if (output->len > KEPT_OUTPUT)
            g_string_erase(output, 0, (gssize)output->len - KEPT_OUTPUT);
    }
    return count != 0;
}

static void note_death(ParlorTrialBoard *board, ParlorMistake kind, const char *rule,
                       const char *what)
{
    ParlorTrialFinding *finding = &board->finding;
    *finding = (ParlorTrialFinding){kind, rule, board->call, .stops_debugger = true};
    g_snprintf(finding->text, sizeof finding->text, "`%s` %s.",
               board->call.function ? board->call.function : "the check", what);
}

typedef struct Vigil {
    unsigned pulse;
    double cpu_at_pulse, slept;
} Vigil;

/* For how many seconds the child has been in one call. */
static double time_in_call(Vigil *vigil, const ParlorTrialBoard *board, pid_t child, double waited)
{
    double cpu = parlor_process_cpu_time(child);
    if (vigil->pulse != board->pulse)
        *vigil = (Vigil){board->pulse, cpu};
    else if (waited > 0 && is_asleep(child))
        vigil->slept += waited;
    return cpu - vigil->cpu_at_pulse + vigil->slept;
}

static void watch(const ParlorChildJob *job, pid_t child, int pipe)
{
    ParlorTrialBoard *board = job->board;
    Vigil vigil = {board->pulse};
    int status = 0, limit_ms = 0;
    bool hangs = false, stopped = false, is_open = true;
    while (waitpid(child, &status, WNOHANG) == 0) {
        double waited = 0.001;
        if (is_open)
            is_open = listen_to(pipe, job->output, &waited);
        else
            g_usleep(1000);
        if (hangs || stopped)
            continue;
        limit_ms = job->call_ms * (board->call.is_bots ? BOT_PATIENCE : 1);
        hangs = time_in_call(&vigil, board, child, waited) * 1000 > limit_ms;
        stopped = job->goes_on && !job->goes_on(board);
        if (hangs || stopped)
            kill(child, SIGKILL);
    }
    for (double waited = 0; is_open && waited == 0;)
        is_open = listen_to(pipe, job->output, &waited);
    if (stopped || board->finished || board->finding.rule)
        return;
    g_autofree char *what =
        hangs ? g_strdup_printf("did not return within %d ms", limit_ms)
        : WIFSIGNALED(status)
            ? g_strdup_printf("crashed: %s", strsignal(WTERMSIG(status)))
            : g_strdup_printf("ended the program, with status %d", WEXITSTATUS(status));
    note_death(board, hangs ? PARLOR_MISTAKE_HANG : PARLOR_MISTAKE_CRASH, "death", what);
}

bool parlor_run_in_child(const ParlorChildJob *job, ParlorError *error)
{
    job->board->finished = false;
    job->board->finding = (ParlorTrialFinding){0};
    job->board->call = (ParlorCulprit){0};
    if (job->output)
        g_string_truncate(job->output, 0);
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return parlor_fail(error, "cannot make a pipe: %s", g_strerror(errno));
    /* If this was ignored by whoever started the program, no exit status would be kept. */
    signal(SIGCHLD, SIG_DFL);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0)
        be_child(job, ends[1]);
    if (child < 0)
        parlor_fail(error, "cannot start a process: %s", g_strerror(errno));
    close(ends[1]);
    if (child > 0)
        watch(job, child, ends[0]);
    close(ends[0]);
    return child > 0;
}
