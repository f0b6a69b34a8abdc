#include "context/outputs.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool is_of_kind(const char *path, const char *ending, const char *start)
{
    const char *own_ending = strrchr(path, '.');
    if (own_ending && g_ascii_strcasecmp(own_ending, ending) == 0)
        return true;
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    char own_start[32] = "";
    bool is_empty = fread(own_start, 1, sizeof own_start - 1, file) == 0;
    fclose(file);
    return is_empty || g_str_has_prefix(own_start, start);
}

bool parlor_check_output(const char *path, const char *ending, const char *start,
                         ParlorError *error)
{
    if (!path)
        return true;
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return parlor_fail(error, "cannot write %s: it is a folder", path);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && !is_of_kind(path, ending, start))
        return parlor_fail(error, "%s is already there and is no %s file; choose another name",
                           path, ending);
    g_autofree char *folder = g_path_get_dirname(path);
    return access(g_file_test(path, G_FILE_TEST_EXISTS) ? path : folder, W_OK) == 0 ||
           parlor_fail(error, "cannot write %s: %s", path, g_strerror(errno));
}
