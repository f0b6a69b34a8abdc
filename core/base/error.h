/* Errors that are meant to be read: one sentence that names the cause. */
#ifndef PARLOR_BASE_ERROR_H
#define PARLOR_BASE_ERROR_H

#include <glib.h>
#include <stdbool.h>

typedef struct ParlorError {
    bool usage; /* the caller asked for something that does not exist */
    char text[2048];
} ParlorError;

/* These return false, for `return parlor_fail(...)`. The text is made safe for a terminal. */
bool parlor_fail(ParlorError *error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool parlor_fail_usage(ParlorError *error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Puts "where: " before an error that is already set. */
bool parlor_fail_in(ParlorError *error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A usage error for a word that is not one of `known`, naming the nearest that is. */
bool parlor_fail_unknown(ParlorError *error, const char *kind, const char *word,
                         const char *const *known, int count);

/* Writes "parlor: ..." to standard error. */
void parlor_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);

#endif
