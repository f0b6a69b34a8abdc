/* released_home write|read|finish works on PARLOR_HOME. */
#include "released/home.h"

#include <stdlib.h>

void require(const Home *home, bool done)
{
    if (done)
        return;
    fprintf(stderr, "%s\n", home->error.text);
    exit(EXIT_FAILURE);
}

static void do_nothing(void *context)
{
}

static void print_all(Home *home)
{
    g_autoptr(json_t) all = json_object();
    json_object_set_new(all, "settings", read_settings(home));
    json_object_set_new(all, "profiles", read_profiles(home));
    json_object_set_new(all, "matches", read_matches(home));
    json_dumpf(all, stdout, JSON_REAL_PRECISION(9));
}

int main(int argc, char **argv)
{
    const char *job = argc == 2 ? argv[1] : "";
    ParlorArchive archive = parlor_archive_open(NULL, (ParlorWaker){do_nothing});
    Home home = {parlor_catalog_create(), parlor_store_create(NULL),
                 parlor_settings_create(&archive)};
    parlor_catalog_add_installed(home.catalog);
    if (strcmp(job, "write") == 0) {
        write_settings(&home);
        write_matches(&home);
    } else if (strcmp(job, "read") == 0) {
        print_all(&home);
    } else {
        require(&home, strcmp(job, "finish") == 0 || parlor_fail(&home.error, "no such job"));
        finish_live_matches(&home);
    }
    g_autofree char *complaint = parlor_settings_take_complaint(home.settings);
    require(&home, !complaint || parlor_fail(&home.error, "%s", complaint));
    parlor_settings_destroy(home.settings);
    parlor_archive_close(&archive);
    parlor_store_destroy(home.store);
    parlor_catalog_destroy(home.catalog);
    return EXIT_SUCCESS;
}
