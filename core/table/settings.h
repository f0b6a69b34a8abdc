/* The stored settings, kept in memory and written on the archive's thread. */
#ifndef PARLOR_TABLE_SETTINGS_H
#define PARLOR_TABLE_SETTINGS_H

#include "table/archive.h"

typedef struct ParlorSettings ParlorSettings;

/* Starts to read them; the first question waits for that. With no archive nothing is stored. */
ParlorSettings *parlor_settings_create(ParlorArchive *archive);

/* Waits until they are written. */
void parlor_settings_destroy(ParlorSettings *settings);

/* "" if it is not set. It lasts until it is set again. */
const char *parlor_settings_get(ParlorSettings *settings, const char *owner, const char *key);

/* What follows the prefix in each owner that has it, until the next change. */
GPtrArray *parlor_settings_owners(ParlorSettings *settings, const char *prefix);

/* False past the limits of <parlor/scene.h>, or if a text is not UTF-8. */
bool parlor_settings_set(ParlorSettings *settings, const char *owner, const char *key,
                         const char *value);

/* Call once a frame, to write what has changed. False, once, when writing begins to fail. */
bool parlor_settings_update(ParlorSettings *settings, ParlorError *error);

#endif
