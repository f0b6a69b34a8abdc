/* Reads gettext's compiled catalogues. The C library's reader will not do: it translates nothing
   unless the system has generated a locale, and cannot change language while threads run. */
#ifndef PARLOR_BASE_TRANSLATIONS_H
#define PARLOR_BASE_TRANSLATIONS_H

#include <glib.h>

/* Maps each id of a .mo file in UTF-8 to its forms, a GStrv. A missing file gives an empty table,
   and so does a damaged one, with a warning. */
GHashTable *parlor_read_translations(const char *path);

#endif
