/* Options that are a set of choices, or a folder of files. */
#include <glib/gstdio.h>

#include "plugin/options.h"
#include "support/check.h"

enum {
    HERBS,
    MAPS,
    NOTES
};

static const ParlorOption options[] = {
    [HERBS] = {"herbs", .type = PARLOR_OPTION_SET, .min = 2, .max = 3,
               .choices = (const char *const[]){"any", "dill", "mint", "rue", "sage", NULL}},
    [MAPS] = {"maps", .type = PARLOR_OPTION_FOLDER,
              .choices = (const char *const[]){"land.txt", "sea.txt", NULL}},
    [NOTES] = {"notes", .type = PARLOR_OPTION_FOLDER,
               .choices = (const char *const[]){"notes.txt", NULL}},
    {0},
};

static const ParlorGame game = {
    .plugin = {.id = "garden", .min_seats = 1, .max_seats = 2, .options = options}};
static ParlorSetup setup;
static ParlorError error;

static int start(void **unused)
{
    parlor_setup_clear(&setup);
    setup = parlor_setup_default(&game);
    return 0;
}

static bool read_json(const char *text)
{
    g_autoptr(json_t) json = json_loads(text, 0, NULL);
    return parlor_setup_read(&game, &setup, json, &error);
}

static void assert_survives_json(void)
{
    g_autoptr(json_t) json = parlor_setup_json(&game, &setup);
    g_auto(ParlorSetup) again = parlor_setup_default(&game);
    assert_true(parlor_setup_read(&game, &again, json, &error));
    g_autoptr(json_t) rewritten = parlor_setup_json(&game, &again);
    assert_true(json_equal(json, rewritten));
    assert_memory_equal(again.options, setup.options, sizeof setup.options);
}

static void test_a_set_is_read_in_any_order_and_case(void **unused)
{
    assert_true(parlor_setup_assign(&game, &setup, "herbs=Sage, dill", &error));
    assert_int_equal(setup.options[HERBS], 9);
    assert_survives_json();
    assert_true(read_json("{\"herbs\": [\"rue\", \"mint\", \"dill\"]}"));
    g_autofree char *text = parlor_set_text(&options[HERBS], setup.options[HERBS]);
    assert_string_equal(text, "dill,mint,rue");
    assert_true(read_json("{\"herbs\": \"ANY\"}"));
    assert_int_equal(setup.options[HERBS], 0);
    assert_survives_json();
}

static void test_a_bad_set_is_refused_and_changes_nothing(void **unused)
{
    static const char *const cases[][2] = {
        {"herbs=dill", "2 to 3"},      {"herbs=dill,mint,rue,sage", "not 4"},
        {"herbs=dill,mimt", "“mint”"}, {"herbs=dill,Dill", "twice"},
        {"herbs=any,dill", "“any”"},   {"herbs=", "herbs"},
    };
    setup.options[HERBS] = 3;
    for (int i = 0; i < PARLOR_COUNT(cases); i++) {
        assert_false(parlor_setup_assign(&game, &setup, cases[i][0], &error));
        assert_says(error.text, cases[i][1]);
        assert_true(error.usage);
        assert_int_equal(setup.options[HERBS], 3);
    }
    assert_true(parlor_setup_check(&game, &setup, &error));
    setup.options[HERBS] = 1;
    assert_false(parlor_setup_check(&game, &setup, &error));
}

static void test_two_folders_keep_their_files_apart(void **unused)
{
    assert_null(parlor_setup_file(&setup, MAPS, 0));
    assert_true(read_json("{\"notes\": {\"notes.txt\": \"hello\"}, \"maps\": {\"sea.txt\": "
                          "\"wet\", \"land.txt\": \"\"}}"));
    assert_string_equal(parlor_setup_file(&setup, MAPS, 0), "");
    assert_string_equal(parlor_setup_file(&setup, MAPS, 1), "wet");
    assert_string_equal(parlor_setup_file(&setup, NOTES, 0), "hello");
    assert_survives_json();
    assert_true(read_json("{\"maps\": null}"));
    assert_null(parlor_setup_file(&setup, MAPS, 1));
    assert_string_equal(parlor_setup_file(&setup, NOTES, 0), "hello");
    assert_false(read_json("{\"maps\": {\"land.txt\": \"dry\"}}"));
    assert_says(error.text, "sea.txt");
}

static void test_files_fit_up_to_the_limit(void **unused)
{
    for (int bytes = PARLOR_MAX_FILE_BYTES - 1; bytes <= PARLOR_MAX_FILE_BYTES; bytes++) {
        g_autofree char *text = g_strnfill((gsize)bytes, 'x');
        g_autoptr(json_t) json = json_pack("{s{ss}}", "notes", "notes.txt", text);
        assert_int_equal(parlor_setup_read(&game, &setup, json, &error),
                         bytes < PARLOR_MAX_FILE_BYTES);
        assert_int_equal(strlen(parlor_setup_file(&setup, NOTES, 0)), PARLOR_MAX_FILE_BYTES - 1);
    }
    assert_says(error.text, "64 KB");
}

static void test_only_the_local_user_can_name_a_path(void **unused)
{
    g_autofree char *folder = g_dir_make_tmp("parlor-test-XXXXXX", NULL);
    g_autofree char *file = g_build_filename(folder, "Notes.TXT", NULL);
    assert_true(g_file_set_contents(file, "caf\xE9", -1, NULL));
    g_autoptr(json_t) json = json_pack("{ss}", "notes", folder);
    assert_false(parlor_setup_read(&game, &setup, json, &error));
    assert_null(parlor_setup_file(&setup, NOTES, 0));
    assert_true(parlor_setup_read_local(&game, &setup, json, &error));
    assert_int_equal(g_unlink(file), 0);
    assert_false(parlor_setup_read_local(&game, &setup, json, &error));
    assert_says(error.text, "notes.txt: the file is missing");
    assert_int_equal(g_rmdir(folder), 0);
    assert_string_equal(parlor_setup_file(&setup, NOTES, 0), "café");
    assert_survives_json();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_a_set_is_read_in_any_order_and_case, start),
        cmocka_unit_test_setup(test_a_bad_set_is_refused_and_changes_nothing, start),
        cmocka_unit_test_setup(test_two_folders_keep_their_files_apart, start),
        cmocka_unit_test_setup(test_files_fit_up_to_the_limit, start),
        cmocka_unit_test_setup(test_only_the_local_user_can_name_a_path, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
