/* What a command that takes long has: a line of progress, and a gentle end on Ctrl-C. */
#ifndef PARLOR_CONTEXT_LONG_WORK_H
#define PARLOR_CONTEXT_LONG_WORK_H

#include <glib.h>
#include <stdatomic.h>

/* From now on SIGINT and SIGTERM only set this flag. The second of a kind ends the program. */
const atomic_bool *parlor_catch_stop(void);

/* Replaces the last such line, if standard error is a terminal. */
void parlor_show_progress(const char *format, ...) G_GNUC_PRINTF(1, 2);
void parlor_wipe_progress(void);

#endif
