#include "base/paths.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#include "base/words.h"

static char *installed_path(const char *relative)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *bin = g_path_get_dirname(program ? program : ".");
    g_autofree char *path = g_build_filename(bin, "..", relative, NULL);
    return g_canonicalize_filename(path, NULL);
}

char *parlor_assets_folder(void)
{
    return installed_path("share/parlor");
}

char *parlor_bundled_plugins_folder(void)
{
    return installed_path("lib/parlor/plugins");
}

char *parlor_sandbox_program(void)
{
    return installed_path("lib/parlor/parlor-sandbox");
}

char *parlor_program_word(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *name = g_path_get_basename(program ? program : "parlor");
    g_autofree char *found = g_find_program_in_path(name);
    g_autofree char *real = found ? realpath(found, NULL) : NULL;
    return parlor_shell_word(!program || g_strcmp0(real, program) == 0 ? name : program);
}

char *parlor_home_path(const char *name)
{
    const char *home = g_getenv("PARLOR_HOME");
    if (home && *home)
        return g_build_filename(home, name, NULL);
    return g_build_filename(g_get_user_data_dir(), "parlor", name, NULL);
}

static char *own_folder_in(GUserDirectory directory, const char *name_at_home)
{
    const char *home = g_getenv("PARLOR_HOME"), *parent = g_get_user_special_dir(directory);
    return parent && !(home && *home) ? g_build_filename(parent, "Parlor", NULL)
                                      : parlor_home_path(name_at_home);
}

char *parlor_pictures_folder(void)
{
    return own_folder_in(G_USER_DIRECTORY_PICTURES, "pictures");
}

char *parlor_documents_folder(const char *name_at_home)
{
    return own_folder_in(G_USER_DIRECTORY_DOCUMENTS, name_at_home);
}

void parlor_remove_folder(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        g_unlink(file);
    }
    g_rmdir(path);
}
