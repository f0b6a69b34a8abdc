/* Plays each reference run in the folder given, and compares positions. */
#include <stdlib.h>

#include "sim/world.h"
#include "support/check.h"

enum {
    REFERENCE_RUNS = 32
};
static const char *folder = TRACES;

typedef struct Run {
    ScWorld world;
    ScControls controls[SC_MAX_CARS];
    float car_tolerance, ball_tolerance, car_error, ball_error;
    bool ended;
} Run;

static ParlorVec3 vector(const float *numbers)
{
    return (ParlorVec3){numbers[0], numbers[1], numbers[2]};
}

static ScBody body(const float *numbers)
{
    return (ScBody){vector(numbers), vector(numbers + 3), vector(numbers + 6)};
}

static void widen(float *error, ParlorVec3 found, const float *expected)
{
    float distance = parlor_vec3_length(parlor_vec3_sub(found, vector(expected)));
    assert_true(isfinite(distance));
    *error = fmaxf(*error, distance);
}

static void obey(Run *run, const char *word, const float *n)
{
    ScWorld *world = &run->world;
    bool holds = strcmp(word, "hold") == 0, compares = strcmp(word, "at") == 0;
    while ((holds || compares) && world->tick < (uint32_t)n[0])
        sc_step(world, run->controls);
    if (holds) {
        run->controls[(int)n[1]] = (ScControls){n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9]};
    } else if (compares) {
        widen(&run->ball_error, world->ball.pos, n + 1);
        for (size_t car = 0; car < (size_t)world->car_count; car++)
            widen(&run->car_error, world->cars[car].body.pos, n + 4 + 3 * car);
    } else if (strcmp(word, "tolerance") == 0) {
        run->car_tolerance = n[0];
        run->ball_tolerance = n[1];
    } else if (strcmp(word, "ball") == 0) {
        world->ball = body(n);
    } else if (strcmp(word, "car") == 0) {
        world->cars[world->car_count].fuel = n[15];
        sc_place_car(&world->cars[world->car_count++], body(n), vector(n + 9), vector(n + 12));
    } else {
        assert_string_equal(word, "demolished");
        for (int car = 0; car < world->car_count; car++)
            assert_int_equal(world->cars[car].respawn_ticks > 0, n[car]);
        run->ended = true;
    }
}

static bool follows(const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL), *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
    Run run = {0};
    for (int line = 0; lines[line]; line++) {
        g_auto(GStrv) words = g_strsplit(lines[line], " ", -1);
        float numbers[16] = {0};
        for (int i = 0; i < PARLOR_COUNT(numbers) && words[i + 1]; i++)
            numbers[i] = strtof(words[i + 1], NULL);
        obey(&run, words[0], numbers);
    }
    print_message("%-24s car %6.3f of %4.1f, ball %6.3f of %4.1f\n", name, run.car_error,
                  run.car_tolerance, run.ball_error, run.ball_tolerance);
    return run.ended && run.world.tick > 0 && run.car_error <= run.car_tolerance &&
           run.ball_error <= run.ball_tolerance;
}

static void test_every_run_is_within_its_tolerance(void **unused)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    int followed = 0;
    for (const char *name; (name = g_dir_read_name(files));)
        followed += g_str_has_suffix(name, ".txt") && follows(name);
    assert_int_equal(followed, REFERENCE_RUNS);
}

int main(int argc, char **argv)
{
    folder = argc > 1 ? argv[1] : folder;
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_every_run_is_within_its_tolerance)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
