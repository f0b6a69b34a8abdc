/* Reading and writing each kind of field. */
#include "base/language.h"
#include "plugin/fields.h"
#include "support/check.h"

typedef struct Tile {
    int8_t q;
    uint8_t good;
} Tile;

typedef struct Sample {
    float position[3];
    int32_t debt;
    int16_t offset;
    uint16_t tile_count;
    Tile tiles[3];
} Sample;

static const ParlorField tile_fields[] = {
    {PARLOR_VALUE(Tile, q), PARLOR_INT(-100, 100)},
    {PARLOR_VALUE(Tile, good), PARLOR_INT(0, 9), .flags = PARLOR_FIELD_OPTIONAL},
    {0},
};

static const ParlorField fields[] = {
    {PARLOR_ARRAY(Sample, position), PARLOR_FLOAT(-10, 10)},
    {PARLOR_VALUE(Sample, debt), PARLOR_INT(-2000000000, 0)},
    {PARLOR_VALUE(Sample, offset), PARLOR_INT(-300, 300), .flags = PARLOR_FIELD_SECRET},
    {PARLOR_LIST(Sample, tiles, tile_count), PARLOR_OBJECT(tile_fields)},
    {0},
};

static bool read_view(Sample *sample, const char *text, ParlorError *error)
{
    g_autoptr(json_t) json = json_loads(text, 0, NULL);
    return parlor_fields_read_view(fields, sample, 2, json, error);
}

static void test_signed_wide_and_null_values_round_trip(void **unused)
{
    const char *text = "{\"position\":[0.5,-2.0,10.0],\"debt\":-1999999999,\"offset\":null,"
                       "\"tiles\":[{\"q\":-1,\"good\":null},{\"q\":100,\"good\":0}]}";
    Sample sample = {0};
    ParlorError error;
    assert_true(read_view(&sample, text, &error));
    assert_true(sample.debt == -1999999999 && sample.offset == INT16_MIN &&
                sample.tiles[0].q == -1);
    g_autoptr(json_t) json = parlor_fields_json(fields, &sample, 2);
    g_autofree char *written = json_dumps(json, JSON_COMPACT);
    assert_string_equal(written, text);
    g_autoptr(GString) direct = g_string_new(NULL);
    parlor_append_fields(direct, fields, &sample, 2);
    assert_string_equal(direct->str, text);
    assert_false(parlor_fields_check(fields, &sample, 2, false, &error));
    assert_says(error.text, "offset");
}

static void test_seconds_may_be_null(void **unused)
{
    static const ParlorField timed[] = {
        {PARLOR_VALUE(Sample, tile_count), PARLOR_SECONDS(120, 9), .flags = PARLOR_FIELD_OPTIONAL},
        {0},
    };
    for (const char *const *text =
             (const char *[]){"{\"tile_count\":null}", "{\"tile_count\":0.5}", NULL};
         *text; text++) {
        Sample sample = {0};
        g_autoptr(json_t) json = json_loads(*text, 0, NULL);
        assert_true(parlor_fields_read_view(timed, &sample, 2, json, &(ParlorError){0}));
        g_autoptr(json_t) again = parlor_fields_json(timed, &sample, 2);
        assert_true(json_equal(json, again));
    }
}

static void test_errors_name_the_place(void **unused)
{
    static const char *const cases[][2] = {
        {"{\"position\":[1,2]}", "position must be a list of exactly 3"},
        {"{\"position\":[1,2,1e300]}", "position[2] must be a number from -10 to 10"},
        {"{\"tiles\":[{},{\"q\":256}]}", "tiles[1].q must be a whole number from -100 to 100"},
        {"{\"tiles\":[{},{},{},{}]}", "at most 3"},
        {"{\"tiles\":[{\"god\":1}]}", "tiles[0]: unknown field “god”; did you mean “good”?"},
        {"{\"debt\":null}", "debt must be"},
        {"{\"debt\":-0.5}", "debt must be a whole number"},
    };
    for (int i = 0; i < PARLOR_COUNT(cases); i++) {
        ParlorError error;
        assert_false(read_view(&(Sample){0}, cases[i][0], &error));
        assert_says(error.text, cases[i][1]);
    }
}

static bool needs_tiles_but_no_debt(void *state, const void *given, ParlorMessage *why)
{
    const Sample *named = given;
    return (named->tile_count && !named->debt) ||
           parlor_refuse(why, PARLOR_PLAIN("Name only tiles."));
}

static void test_a_position_tells_the_rules_what_it_named(void **unused)
{
    ParlorGame game = {.plugin.id = "sample",
                       .rules = {.state_bytes = sizeof(Sample),
                                 .fields = fields,
                                 .complete = needs_tiles_but_no_debt}};
    g_autoptr(json_t) tiles = json_loads("{\"tiles\":[{\"q\":3}]}", 0, NULL);
    g_autoptr(json_t) both = json_loads("{\"tiles\":[],\"debt\":0}", 0, NULL);
    Sample sample = {.debt = -5};
    ParlorError error;
    assert_true(parlor_game_set_position(&game, &sample, 2, tiles, &error));
    assert_false(parlor_game_set_position(&game, &sample, 2, both, &error));
    assert_string_equal(error.text, "Name only tiles.");
    assert_true(sample.debt == -5 && sample.tile_count == 1 && sample.tiles[0].good == PARLOR_NULL);
}

static void test_arguments_of_a_message_stay_text(void **unused)
{
    const char *names[PARLOR_MAX_SEATS] = {"{1} %s%n"};
    ParlorMessage message =
        PARLOR_PLURAL("{0}: {1} die {9}", "{0}: {1} dice {9}", PARLOR_PLAYER(0), PARLOR_NUMBER(2));
    g_autofree char *text = parlor_format_message("sample", &message, names);
    assert_string_equal(text, "{1} %s%n: 2 dice {9}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_signed_wide_and_null_values_round_trip),
        cmocka_unit_test(test_seconds_may_be_null),
        cmocka_unit_test(test_errors_name_the_place),
        cmocka_unit_test(test_a_position_tells_the_rules_what_it_named),
        cmocka_unit_test(test_arguments_of_a_message_stay_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
