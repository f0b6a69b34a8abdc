#include "check/debugger.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "check/course.h"

static const ParlorTrialBoard *watched;
static uint64_t hanging_call;

bool parlor_is_debugged(void)
{
    g_autofree char *status = NULL;
    return g_file_get_contents("/proc/self/status", &status, NULL, NULL) &&
           strstr(status, "TracerPid:\t") && !strstr(status, "TracerPid:\t0\n");
}

static void stop_if_hanging(int unused)
{
    (void)unused;
    static volatile sig_atomic_t was_in_it;
    /* A debugger lets SIGALRM pass, and stops for this. */
    if (was_in_it) {
        signal(SIGALRM, SIG_IGN);
        raise(SIGTRAP);
    }
    was_in_it = watched->call.serial == hanging_call;
}

void parlor_play_for_debugger(const ParlorSubject *subject, const ParlorTrialRun *run,
                              const ParlorTrialFinding *finding, int call_ms)
{
    fflush(NULL);
    ParlorTrial *trial = parlor_trial_open(subject, true);
    subject->board->call = (ParlorCulprit){0};
    if (!finding->stops_debugger)
        trial->stop_before = finding->culprit.serial;
    if (finding->kind == PARLOR_MISTAKE_HANG) {
        struct timeval period = {.tv_usec = MIN(call_ms, 200) * 1000L};
        watched = subject->board;
        hanging_call = finding->culprit.serial;
        sigaction(SIGALRM,
                  &(struct sigaction){.sa_handler = stop_if_hanging, .sa_flags = SA_RESTART}, NULL);
        setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
    }
    parlor_play_run(trial, run);
    _exit(1);
}
