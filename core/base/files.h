/* Text files as people really save them. */
#ifndef PARLOR_BASE_FILES_H
#define PARLOR_BASE_FILES_H

#include "base/error.h"

/* The file as UTF-8 with no byte order mark, or NULL. Free with g_free. Errors name the file. */
char *parlor_read_text(const char *path, size_t most_bytes, ParlorError *error);

/* The same, but also reads Windows-1252, in which spreadsheets export text. */
char *parlor_read_exported_text(const char *path, size_t most_bytes, ParlorError *error);

/* Replaces the file in one step, so a failure leaves the old one. */
bool parlor_write_file(const char *path, const void *bytes, size_t length, ParlorError *error);

bool parlor_make_folder(const char *path, ParlorError *error);

/* "stem.ending" in the folder or, if that is taken, "stem-2.ending" and so on. Free with g_free. */
char *parlor_unused_path(const char *folder, const char *stem, const char *ending);

const char *parlor_skip_bom(const char *text);

#endif
