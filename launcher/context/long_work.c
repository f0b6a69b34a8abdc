#include "context/long_work.h"

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#include "base/columns.h"

static atomic_bool stopped;

static void stop(int signal_number)
{
    (void)signal_number;
    atomic_store(&stopped, true);
}

const atomic_bool *parlor_catch_stop(void)
{
    struct sigaction gently = {.sa_handler = stop, .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigaction(SIGINT, &gently, NULL);
    sigaction(SIGTERM, &gently, NULL);
    return &stopped;
}

void parlor_show_progress(const char *format, ...)
{
    int columns = parlor_terminal_columns(STDERR_FILENO);
    if (columns == 0)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* A line that wraps cannot be replaced. */
    fprintf(stderr, "\r%.*s\033[K", (int)(parlor_fit_columns(line, columns - 1) - line), line);
}

void parlor_wipe_progress(void)
{
    parlor_show_progress("%s", "");
}
