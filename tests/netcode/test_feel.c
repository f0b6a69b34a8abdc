/* How Soccar feels at 60, 120 and 200 ms. It prints the figures of docs/figures.md. */
#include "netcode/players.h"

static const double ROUND_TRIPS[] = {0.06, 0.12, 0.2}, JITTER = 0.01;
static ParlorGame *soccar;

static double scaled_seconds(double seconds)
{
    return g_getenv("PARLOR_SANITIZED") ? seconds / 5 : seconds;
}

static double corrected_share(const Client *client)
{
    ParlorNetFigures figures = parlor_prediction_figures(client->prediction);
    return (double)figures.corrections / (double)figures.snapshots;
}

static void press(Client *client, const void *predicted, void *input)
{
    *(ScControls *)input = *(ScControls *)client->context;
}

static void test_the_own_car_answers_in_the_same_frame(void **unused)
{
    for (int i = 0; i < PARLOR_COUNT(ROUND_TRIPS); i++) {
        ScControls controls = {0};
        g_autoptr(Network) network = network_create(match_of(soccar, "p", "mode=freeplay", i));
        Client *client = network_join(
            network, (Client){0, {ROUND_TRIPS[i], JITTER}, .drive = press, .context = &controls});
        network_run(network, 2);
        assert_near(parlor_prediction_figures(client->prediction).ping_seconds,
                    ROUND_TRIPS[i] + client->frame_seconds / 2, 0.012);
        float height = shown_state(client)->world.cars[0].body.pos.z;
        controls.jump = true;
        network_run(network, client->frame_seconds);
        assert_true(shown_state(client)->world.cars[0].body.pos.z > height + 2);
        assert_int_equal(server_state(network)->world.cars[0].stats.jumps, 0);

        /* The clock is only just ahead: by half the round trip, and what messages wait. */
        double pressed_at = network->now;
        while (server_state(network)->world.cars[0].stats.jumps == 0)
            network_run(network, 0.001);
        assert_true(network->now - pressed_at < ROUND_TRIPS[i] / 2 + 0.07);
    }
}

/* In free play a goal puts the ball back, which only the server may do. */
static void test_a_car_alone_is_seldom_corrected(void **unused)
{
    int wall_ticks = 0;
    for (int i = 0; i < PARLOR_COUNT(ROUND_TRIPS); i++) {
        g_auto(Player) player = {.chases = true};
        g_autoptr(Network) network = network_create(match_of(soccar, "p", "mode=freeplay", i));
        Client *client = join_player(network, 0, (Line){ROUND_TRIPS[i], JITTER}, &player);
        network_run(network, scaled_seconds(200));
        ScStats stats = server_state(network)->world.cars[0].stats;
        print_message("alone, %3.0f ms: %.2f %% corrected (%d), %u goals, %u touches, %u jumps, "
                      "%d ticks on walls, lurch %.1f, %.0f messages a second\n",
                      ROUND_TRIPS[i] * 1000, 100 * corrected_share(client),
                      (int)parlor_prediction_figures(client->prediction).corrections,
                      server_state(network)->score[0] + server_state(network)->score[1],
                      stats.touches, stats.jumps, player.wall_ticks, player.own_lurch,
                      (double)client->up.messages / network->now);
        assert_true(stats.touches >= 3 && stats.jumps >= 5);
        assert_true(corrected_share(client) < 0.01);
        assert_in_range((double)client->up.messages / network->now + 0.5, 29, 60);
        wall_ticks += player.wall_ticks;
    }
    assert_true(wall_ticks > 0);
}

typedef struct Pushing {
    float drawn, simulated;
    int contact_ticks;
} Pushing;

/* Follows the ball slowly, so that it stays at the bumper. */
static void push(Client *client, const void *predicted, void *input)
{
    *(ScControls *)input = chase_ball(predicted, client->seat, 0.25f);
}

static void watch_pushing(Client *client, const ParlorBatch *batch)
{
    Pushing *pushing = client->context;
    pushing->drawn = fmaxf(pushing->drawn, ball_depth(batch->view, 0));
    pushing->contact_ticks += ball_depth(batch->view, 0) > -2;
}

static void note_pushing(Network *network)
{
    Pushing *pushing = network->context;
    pushing->simulated = fmaxf(pushing->simulated, ball_depth(server_state(network), 0));
}

/* Another car's touch, heard of late, can leave the ball and the car with offsets that cross. */
static void test_a_correction_does_not_draw_the_ball_inside_the_car(void **unused)
{
    ScControls idle = {0};
    g_autoptr(Network) network = network_create(match_of(soccar, "p", "mode=freeplay", 1));
    Client *client =
        network_join(network, (Client){0, {0.12, JITTER}, .drive = press, .context = &idle});
    ScState *truth = server_state(network);
    sc_place_car(&truth->world.cars[0], (ScBody){{0, 0, 17}}, (ParlorVec3){1, 0, 0},
                 (ParlorVec3){0, 0, 1});
    truth->world.ball.pos.x = 170;
    truth->last_touch = 0;
    network_run(network, 2);
    truth->world.ball.pos = (ParlorVec3){0, 140, SC_BALL_REST_Z};
    for (int frame = 0; frame < 60; frame++) {
        network_run(network, client->frame_seconds);
        assert_true(ball_depth(shown_state(client), 0) < 0.1f);
    }
    assert_near(distance(shown_state(client)->world.ball.pos, truth->world.ball.pos), 0, 0.5);
}

static void test_the_ball_does_not_sink_into_a_pushing_car(void **unused)
{
    for (int i = 0; i < 2 * PARLOR_COUNT(ROUND_TRIPS); i++) {
        Line line = {ROUND_TRIPS[i / 2], JITTER, .stall_odds = i % 2 ? 0.01 : 0};
        Pushing pushing = {0};
        ParlorMatch *match = match_of(soccar, "p", "mode=freeplay", i);
        sc_place_car(&((ScState *)match->play->state)->world.cars[0], (ScBody){{-180, 0, 17}},
                     (ParlorVec3){1, 0, 0}, (ParlorVec3){0, 0, 1});
        g_autoptr(Network) network = network_create(match);
        network->after_tick = note_pushing;
        network->context = &pushing;
        network_join(network,
                     (Client){0, line, .drive = push, .watch = watch_pushing, .context = &pushing});
        network_run(network, scaled_seconds(40));
        print_message("pushing, %3.0f ms%s: %.2f cm deep as drawn, %.2f on the server, %d ticks\n",
                      line.round_trip * 1000, i % 2 ? " with stalls" : "", pushing.drawn,
                      pushing.simulated, pushing.contact_ticks);
        assert_true(pushing.contact_ticks >= 10);
        assert_true(pushing.drawn <= 1);
    }
}

/* From touching, and straight on: with no impact, the simulation itself keeps the ball out. */
static void test_steady_pushing_needs_no_help_from_the_picture(void **unused)
{
    static const ScControls pedals[] = {{0.05f}, {0.25f}, {1}, {1, .boost = true}};
    for (int i = 0; i < PARLOR_COUNT(pedals); i++) {
        g_autoptr(ParlorMatch) match = match_of(soccar, "p", "mode=freeplay", i);
        ScState *state = match->play->state;
        sc_place_car(&state->world.cars[0], (ScBody){{-3160, 0, 17}}, (ParlorVec3){1, 0, 0},
                     (ParlorVec3){0, 0, 1});
        state->world.ball.pos.x = -3000;
        Pushing pushing = {0};
        for (int tick = 0; tick < 20 * SC_TICK_RATE && state->world.ball.pos.x < 3500; tick++) {
            sc_step(&state->world, &pedals[i]);
            pushing.simulated = fmaxf(pushing.simulated, ball_depth(state, 0));
            pushing.contact_ticks += ball_depth(state, 0) > -2;
        }
        print_message("pushing steadily, throttle %.2f%s: %.2f cm deep, %d ticks\n",
                      pedals[i].throttle, pedals[i].boost ? " and boost" : "", pushing.simulated,
                      pushing.contact_ticks);
        assert_true(pushing.contact_ticks >= 100 && pushing.simulated <= 1);
    }
}

static void assert_events_came_once(const Network *network, const Client *client)
{
    for (int type = 0; type <= SC_EVENT_OVERTIME; type++)
        if (type != SC_EVENT_TOUCH)
            assert_int_equal(count_shown(client, type), count_happened(network, type));
    /* Some touches are predicted that another car then prevents. */
    int touches = count_happened(network, SC_EVENT_TOUCH);
    assert_in_range(count_shown(client, SC_EVENT_TOUCH), touches, touches * 3 / 2 + 2);
}

/* Returns the most bytes that the client received in one second. */
static int play_and_concede(Network *network, const Client *client, double seconds)
{
    int64_t busiest = 0;
    network_run(network, 1);
    for (int second = 0; second < seconds; second++) {
        int64_t before = client->down.bytes;
        network_run(network, 1);
        busiest = MAX(busiest, client->down.bytes - before);
    }
    parlor_referee_concede(network->referee, parlor_seat_bit(0));
    network_run(network, 2);
    assert_true(client->last_batch->finished);
    return (int)busiest;
}

static void play_three_a_side(const char *label, const char *seats, Line line)
{
    g_auto(Player) player = {0};
    g_auto(Player) spectator = {0};
    g_autoptr(Network) network = network_create(match_of(soccar, seats, NULL, 2));
    Client *client = join_player(network, 0, line, &player),
           *watching = join_player(network, PARLOR_SPECTATOR, line, &spectator);
    int busiest = play_and_concede(network, client, scaled_seconds(80));
    print_message("%s, %3.0f ms: %d bytes in the busiest second, %.1f %% corrected, %d touches "
                  "shown for %d\n",
                  label, line.round_trip * 1000, busiest, 100 * corrected_share(client),
                  count_shown(client, SC_EVENT_TOUCH), count_happened(network, SC_EVENT_TOUCH));
    print_message("    lurches: own car %.1f, others %.1f, ball %.1f, in a blast %.1f; for a "
                  "spectator cars %.1f, ball %.1f\n",
                  player.own_lurch, player.other_lurch, player.ball_lurch, player.blast_lurch,
                  spectator.other_lurch, spectator.ball_lurch);
    assert_true(busiest <= 16000);
    assert_events_came_once(network, client);
    assert_events_came_once(network, watching);
    /* A car drives up to 19 cm in a tick, and the ball flies up to 50. */
    assert_true(player.own_lurch < 25 && player.other_lurch < 38 && player.ball_lurch < 50);
    assert_true(spectator.other_lurch < 19 && spectator.ball_lurch < 25);
}

static void test_three_a_side_is_smooth_and_small(void **unused)
{
    for (int i = 0; i < PARLOR_COUNT(ROUND_TRIPS); i++)
        play_three_a_side("3v3", "phhrhh", (Line){ROUND_TRIPS[i], JITTER});
    play_three_a_side("3v3, all at random", "prrrrr", (Line){0.2, JITTER});
}

static void test_messages_may_be_lost_repeated_and_reordered(void **unused)
{
    play_three_a_side("3v3, lossy", "phhrhh", (Line){0.12, 0.03, .loss = 0.1, .repeats = 0.1});
}

int main(void)
{
    soccar = load_game(SOCCAR);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_own_car_answers_in_the_same_frame),
        cmocka_unit_test(test_a_car_alone_is_seldom_corrected),
        cmocka_unit_test(test_a_correction_does_not_draw_the_ball_inside_the_car),
        cmocka_unit_test(test_the_ball_does_not_sink_into_a_pushing_car),
        cmocka_unit_test(test_steady_pushing_needs_no_help_from_the_picture),
        cmocka_unit_test(test_three_a_side_is_smooth_and_small),
        cmocka_unit_test(test_messages_may_be_lost_repeated_and_reordered),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    parlor_game_unload(soccar);
    return failed;
}
