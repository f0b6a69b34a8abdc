/* The messages themselves, and what each end does with a peer that cheats or is broken. */
#include "netcode/bits.h"
#include "netcode/players.h"
#include "plugin/fields.h"

static ParlorGame *soccar;

/* One link to a referee, worked by hand. */
typedef struct Bench {
    ParlorMatch *match;
    ParlorReferee *referee;
    ParlorLink *link;
    ParlorProtocol protocol;
    uint32_t messages;
} Bench;

static Bench bench_create(int seat)
{
    Bench bench = {match_of(soccar, "ph", "mode=freeplay", 1)};
    bench.referee = parlor_referee_create(bench.match, false);
    bench.link = parlor_referee_attach(bench.referee, seat);
    bench.protocol = parlor_protocol_create(soccar, 2);
    return bench;
}

static void bench_clear(Bench *bench)
{
    parlor_protocol_clear(&bench->protocol);
    parlor_referee_destroy(bench->referee);
    parlor_match_destroy(bench->match);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, bench_clear)

static GBytes *throttle_message(Bench *bench, uint32_t first_tick, int count, int8_t throttle)
{
    ParlorInputMessage message = {++bench->messages, .first_tick = first_tick, .tick_count = count};
    for (int i = 0; i < count; i++)
        message.ticks[i].of[0] = throttle;
    return parlor_input_message_write(&bench->protocol, &message);
}

static bool send_to_server(Bench *bench, GBytes *taken)
{
    g_autoptr(GBytes) message = taken;
    return parlor_referee_receive(bench->referee, bench->link, g_bytes_get_data(message, NULL),
                                  g_bytes_get_size(message));
}

static bool send_to_client(ParlorPrediction *prediction, GBytes *taken)
{
    g_autoptr(GBytes) message = taken;
    ParlorError error;
    return parlor_prediction_receive(prediction, g_bytes_get_data(message, NULL),
                                     g_bytes_get_size(message), 1, &error);
}

static GBytes *with_byte(GBytes *message, size_t at, uint8_t value)
{
    GByteArray *bytes = g_bytes_unref_to_array(g_bytes_ref(message));
    g_byte_array_set_size(bytes, MAX(bytes->len, (guint)at + 1))->data[at] = value;
    return g_byte_array_free_to_bytes(bytes);
}

static void test_changes_of_every_size_are_read_back(void **unused)
{
    const uint32_t values[] = {0, 1, 2, 255, 65536, INT32_MAX, 0x80000000u, UINT32_MAX};
    const int count = PARLOR_COUNT(values);
    ParlorBitWriter writer = {0};
    for (int i = 0; i < count * count; i++)
        parlor_bits_write_change(&writer, values[i / count], values[i % count]);
    g_autoptr(GBytes) bytes = parlor_bits_finish(&writer);
    ParlorBitReader reader = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
    for (int i = 0; i < count * count; i++)
        assert_int_equal(parlor_bits_read_change(&reader, values[i % count]), values[i / count]);
    assert_true(parlor_bits_are_spent(&reader));
}

typedef struct Shot {
    float height;
    int8_t spin;
    uint8_t owner;
} Shot;

typedef struct Range {
    Shot shots[3];
    uint8_t shot_count;
} Range;

static void test_lists_nulls_and_ranges_cross_the_wire(void **unused)
{
    const ParlorField shot[] = {
        {PARLOR_VALUE(Shot, height), PARLOR_FLOAT(1, 10), .precision = 0.75f},
        {PARLOR_VALUE(Shot, spin), PARLOR_INT(-5, 5)},
        {PARLOR_VALUE(Shot, owner), PARLOR_SEAT, .flags = PARLOR_FIELD_OPTIONAL},
        {0}};
    const ParlorField fields[] = {{PARLOR_LIST(Range, shots, shot_count), PARLOR_OBJECT(shot)},
                                  {0}};
    static const Range sent = {{{1, -5, PARLOR_NULL}, {3.1f, 100, 1}}, 2},
                       expected = {{{1, -5, PARLOR_NULL}, {3, 5, 1}}, 2};
    static Range read;
    ParlorWire wire = parlor_wire_create(fields, 2);
    uint32_t codes[10];
    assert_int_equal(wire.count, PARLOR_COUNT(codes));
    parlor_wire_encode(&wire, &sent, 0, codes);
    assert_true(parlor_wire_decode(&wire, codes, 0, &read));
    assert_memory_equal(&read, &expected, sizeof read);
    assert_true(parlor_wire_is_in_range(&wire, &read) && !parlor_wire_is_in_range(&wire, &sent));

    /* Too long a list, too high, too much spin, a null, a third seat, and an entry past the end. */
    const uint32_t faults[][2] = {{0, 4}, {1, 15}, {2, 6}, {2, 0x80000000u}, {3, 2}, {7, 2}};
    for (int i = 0; i < PARLOR_COUNT(faults); i++) {
        parlor_wire_encode(&wire, &sent, 0, codes);
        codes[faults[i][0]] = faults[i][1];
        assert_false(parlor_wire_decode(&wire, codes, 0, &read));
    }
    parlor_wire_clear(&wire);
}

static void test_cheating_inputs_gain_nothing(void **unused)
{
    g_auto(Bench) honest = bench_create(0);
    g_auto(Bench) cheat = bench_create(0);
    ParlorLink *spectator = parlor_referee_attach(cheat.referee, PARLOR_SPECTATOR);
    for (uint32_t tick = 1; tick <= 240; tick++) {
        assert_true(send_to_server(&honest, throttle_message(&honest, tick, 1, 100)));
        /* Too much throttle, for ticks that are past, to come and far off, many times over. */
        for (uint32_t i = 0; i < 5; i++)
            assert_true(send_to_server(&cheat, throttle_message(&cheat, i * i * tick, 255, 127)));
        g_autoptr(GBytes) braking = throttle_message(&cheat, tick, 1, -100);
        assert_true(parlor_referee_receive(
            cheat.referee, spectator, g_bytes_get_data(braking, NULL), g_bytes_get_size(braking)));
        parlor_referee_tick(honest.referee);
        parlor_referee_tick(cheat.referee);
    }
    const ScState *state = honest.match->play->state;
    assert_true(parlor_vec3_length(state->world.cars[0].body.vel) > 1000);
    assert_memory_equal(state, cheat.match->play->state, sizeof *state);
}

static void test_the_server_refuses_malformed_messages(void **unused)
{
    g_auto(Bench) bench = bench_create(0);
    g_autoptr(GBytes) good = throttle_message(&bench, 1, 3, 50);
    size_t size = g_bytes_get_size(good);
    for (size_t length = 0; length < size; length++)
        assert_false(send_to_server(&bench, g_bytes_new_from_bytes(good, 0, length)));
    /* Its kind, a flag, number 0, a snapshot never sent, a tick, its count, padding, and more. */
    const size_t faults[][2] = {{0, 2},    {1, 2},  {2, 0},           {6, 1},
                                {13, 128}, {14, 9}, {size - 1, 0x80}, {size, 0}};
    for (int i = 0; i < PARLOR_COUNT(faults); i++)
        assert_false(send_to_server(&bench, with_byte(good, faults[i][0], (uint8_t)faults[i][1])));
    parlor_referee_tick(bench.referee);
    assert_int_equal(((ScState *)bench.match->play->state)->world.tick, 0);
    assert_true(send_to_server(&bench, g_bytes_ref(good)));
    parlor_referee_tick(bench.referee);
    assert_int_equal(((ScState *)bench.match->play->state)->world.tick, 1);
}

static void test_the_client_refuses_malformed_snapshots(void **unused)
{
    g_auto(Bench) bench = bench_create(0);
    g_autoptr(GBytes) good = parlor_referee_take_message(bench.referee, bench.link);
    ParlorPrediction *client = parlor_prediction_create(soccar, &bench.match->play->setup, 0);
    size_t size = g_bytes_get_size(good);
    for (size_t length = 0; length < size; length++)
        assert_false(send_to_client(client, g_bytes_new_from_bytes(good, 0, length)));
    /* Its kind, a flag, number 0, a tick, a baseline, and more. */
    const size_t faults[][2] = {{0, 1}, {1, 4}, {2, 0}, {9, 128}, {10, 1}, {size, 0}};
    for (int i = 0; i < PARLOR_COUNT(faults); i++)
        assert_false(send_to_client(client, with_byte(good, faults[i][0], (uint8_t)faults[i][1])));
    g_autoptr(GBytes) later = with_byte(good, 2, 9);
    assert_false(send_to_client(client, with_byte(later, 10, 3)));
    assert_null(parlor_prediction_state(client));
    assert_int_equal(parlor_prediction_figures(client).bytes_in, 0);
    for (int repeat = 0; repeat < 2; repeat++)
        assert_true(send_to_client(client, g_bytes_ref(good)));
    assert_int_equal(parlor_prediction_figures(client).snapshots, 1);
    parlor_prediction_destroy(client);
}

static void test_all_that_is_drawn_of_a_damaged_snapshot_is_in_range(void **unused)
{
    g_auto(Bench) bench = bench_create(PARLOR_SPECTATOR);
    for (int tick = 0; tick < 900; tick++)
        parlor_referee_tick(bench.referee);
    g_autoptr(GBytes) good = parlor_referee_take_message(bench.referee, bench.link);
    const uint8_t *bytes = g_bytes_get_data(good, NULL);
    int accepted = 0, bits = 8 * (int)g_bytes_get_size(good);
    for (int bit = 0; bit < bits; bit += g_getenv("PARLOR_SANITIZED") ? 7 : 1) {
        ParlorPrediction *client =
            parlor_prediction_create(soccar, &bench.match->play->setup, PARLOR_SPECTATOR);
        accepted += send_to_client(
            client, with_byte(good, (size_t)bit / 8, (uint8_t)(bytes[bit / 8] ^ 1 << bit % 8)));
        parlor_prediction_update(client, 1);
        parlor_prediction_update(client, 1.1);
        for (ParlorBatch *batch; (batch = parlor_prediction_take_batch(client));) {
            ParlorError error;
            assert_true(parlor_fields_check(soccar->rules.fields, batch->view, 2, false, &error));
            assert_int_equal(((ScState *)batch->view)->world.car_count, 2);
            parlor_batch_destroy(batch);
        }
        parlor_prediction_destroy(client);
    }
    assert_in_range(accepted, 50, bits - 100);
}

int main(void)
{
    soccar = load_game(SOCCAR);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_changes_of_every_size_are_read_back),
        cmocka_unit_test(test_lists_nulls_and_ranges_cross_the_wire),
        cmocka_unit_test(test_cheating_inputs_gain_nothing),
        cmocka_unit_test(test_the_server_refuses_malformed_messages),
        cmocka_unit_test(test_the_client_refuses_malformed_snapshots),
        cmocka_unit_test(test_all_that_is_drawn_of_a_damaged_snapshot_is_in_range),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    parlor_game_unload(soccar);
    return failed;
}
