#include "plugin/trial.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/language.h"

enum {
    PATIENCE = 15, /* times the limit, on the wall clock: for code that waits and uses no CPU */
    RETURNED = 57  /* a status that a plugin's own exit is unlikely to have */
};

bool parlor_survives(void (*run)(const void *context), const void *context, int seconds,
                     const char *when, ParlorError *error)
{
    pid_t child = fork();
    if (child < 0)
        return parlor_fail(error, _("it cannot be tried: %s"), g_strerror(errno));
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_CPU, &(struct rlimit){(rlim_t)seconds, (rlim_t)seconds + 1});
        alarm((unsigned)(PATIENCE * seconds));
        run(context);
        _exit(RETURNED);
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    if (WIFEXITED(status))
        return WEXITSTATUS(status) == RETURNED ||
               parlor_fail(error, _("it ended the program with status %d %s"), WEXITSTATUS(status),
                           when);
    if (WTERMSIG(status) == SIGXCPU || WTERMSIG(status) == SIGALRM)
        return parlor_fail(error, _("it hung %s"), when);
    return parlor_fail(error, _("it crashed (%s) %s"), strsignal(WTERMSIG(status)), when);
}
