/* The stored settings, kept in memory and written on the archive's thread. */
#ifndef PARLOR_PROFILE_SETTINGS_H
#define PARLOR_PROFILE_SETTINGS_H

#include "table/archive.h"

#define PARLOR_LANGUAGE_SETTING "language"

typedef struct ParlorSettings ParlorSettings;

/* Starts to read them, and then chooses the stored language; the first question waits for that.
   With no archive nothing is stored. */
ParlorSettings *parlor_settings_create(ParlorArchive *archive);

/* True once no question waits. */
bool parlor_settings_ready(ParlorSettings *settings);

/* Starts to read again the owners with that prefix, a text that lasts, for what another program
   has changed. An update brings them in. */
void parlor_settings_refresh(ParlorSettings *settings, const char *prefix);

/* Waits until they are written. */
void parlor_settings_destroy(ParlorSettings *settings);

/* "" if it is not set. It lasts until it is set again. */
const char *parlor_settings_get(ParlorSettings *settings, const char *owner, const char *key);

/* What follows the prefix in each owner that has it, until the next change. */
GPtrArray *parlor_settings_owners(ParlorSettings *settings, const char *prefix);

/* False past the limits of <parlor/scene.h>, or if a text is not UTF-8. */
bool parlor_settings_set(ParlorSettings *settings, const char *owner, const char *key,
                         const char *value);

/* Clears a stored value that makes no sense, and keeps a complaint that names it by its label. */
void parlor_settings_reject(ParlorSettings *settings, const char *owner, const char *key,
                            const char *label);

/* The oldest, or NULL. Free with g_free. */
char *parlor_settings_take_complaint(ParlorSettings *settings);

/* Call once a frame, to write what has changed. False, once, when writing begins to fail. */
bool parlor_settings_update(ParlorSettings *settings, ParlorError *error);

#endif
