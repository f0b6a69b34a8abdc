/* The course of a match online: its start, goals, stalls, people who come and go, and its end. */
#include "netcode/players.h"
#include "plugin/fields.h"

static const Line SLOW = {0.2, 0.01}, USUAL = {0.06, 0.01};
static ParlorGame *soccar, *tug;

static void press(Client *client, const void *predicted, void *input)
{
    memcpy(input, client->context, client->network->match->play->game->realtime.input_bytes);
}

/* Past the wait for people, and the countdown. */
static void kick_off(Network *network)
{
    while (server_state(network)->phase != SC_PLAY)
        network_run(network, 0.1);
}

static void aim_at_goal(Network *network)
{
    server_state(network)->world.ball = (ScBody){{0, 4200, 300}, {0, 1500, 100}};
}

static int64_t corrections(const Client *client)
{
    return parlor_prediction_figures(client->prediction).corrections;
}

static void test_the_start_waits_a_while_for_everyone(void **unused)
{
    for (int arrives = 0; arrives < 2; arrives++) {
        g_autoptr(Network) network = network_create(match_of(soccar, "pp", NULL, 1));
        Client *first = network_join(network, (Client){0, USUAL}),
               *second = network_join(network, (Client){1, USUAL, .frozen = true});
        network_run(network, 3);
        assert_int_equal(parlor_record_length(network->match->record), 0);
        assert_int_equal(shown_state(first)->phase_ticks, 0);
        second->frozen = !arrives;
        network_run(network, arrives ? 0.5 : 2.5);
        assert_in_range(parlor_record_length(network->match->record), 45, 62);
        assert_in_range(shown_state(first)->phase_ticks, 50, 80);
    }
}

static void watch_for_early_news(Client *client, const ParlorBatch *batch)
{
    const ScState *shown = batch->view, *truth = server_state(client->network);
    assert_true(shown->score[0] <= truth->score[0]);
    assert_true(shown->phase != SC_GOAL || truth->score[0] > 0);
    assert_true(!shown->world.cars[1].demolished || truth->world.cars[0].stats.demolitions > 0);
    assert_true(shown->world.cars[0].stats.demolitions <= truth->world.cars[0].stats.demolitions);
    assert_true(shown->phase != SC_OVER || batch->finished);
    for (int type = SC_EVENT_SHOT; type <= SC_EVENT_OVERTIME; type++)
        assert_true(count_shown(client, type) <= count_happened(client->network, type));
}

static void test_a_goal_that_the_server_denies_is_never_shown(void **unused)
{
    g_autoptr(Network) network = network_create(match_of(soccar, "pp", NULL, 1));
    Client *client = network_join(network, (Client){0, SLOW, .watch = watch_for_early_news});
    kick_off(network);
    aim_at_goal(network);
    while (shown_state(client)->world.ball.pos.y < 5250)
        network_run(network, 0.005);
    server_state(network)->world.ball.vel.y = -1500;
    network_run(network, 1);
    assert_true(shown_state(client)->world.ball.pos.y < 4500);
    assert_int_equal(count_shown(client, SC_EVENT_GOAL), 0);
}

static void test_a_demolition_waits_for_the_server_and_the_respawn_jumps(void **unused)
{
    ScControls flat_out = {1, .boost = true};
    g_auto(Player) spectator = {0};
    g_autoptr(Network) network = network_create(match_of(soccar, "pp", NULL, 1));
    Client *client =
        network_join(network, (Client){0, SLOW, .drive = press, .watch = watch_for_early_news,
                                       .context = &flat_out});
    Client *victim = network_join(network, (Client){1, SLOW});
    join_player(network, PARLOR_SPECTATOR, SLOW, &spectator);
    kick_off(network);
    ScCar *cars = server_state(network)->world.cars;
    const ParlorVec3 ahead = {0, 1, 0}, up = {0, 0, 1};
    sc_place_car(&cars[0], (ScBody){{1500, -2000, 17}, {0, 2300, 0}}, ahead, up);
    sc_place_car(&cars[1], (ScBody){{1500, -500, 17}}, ahead, up);
    network_run(network, 1.5);
    assert_true(shown_state(client)->world.cars[1].demolished);
    assert_true(shown_state(victim)->world.cars[1].demolished);
    network_run(network, 3);
    assert_int_equal(count_shown(client, SC_EVENT_DEMOLITION), 1);
    assert_int_equal(spectator.respawns, 1);
}

static void test_the_replay_is_skipped_when_all_the_people_ask(void **unused)
{
    g_auto(Player) spectator = {0};
    g_autoptr(Network) network = network_create(match_of(soccar, "ppee", NULL, 1));
    Client *first = network_join(network, (Client){0, SLOW, .watch = watch_for_early_news}),
           *second = network_join(network, (Client){1, USUAL});
    join_player(network, PARLOR_SPECTATOR, SLOW, &spectator);
    for (int goal = 1; goal <= 2; goal++) {
        kick_off(network);
        parlor_prediction_skip(second->prediction); /* too early to count */
        aim_at_goal(network);
        network_run(network, 4);
        parlor_prediction_skip(first->prediction);
        network_run(network, 0.5);
        assert_int_equal(server_state(network)->phase, SC_GOAL);
        assert_int_equal(count_shown(first, SC_EVENT_GOAL), goal);
        parlor_prediction_skip(second->prediction);
        network_run(network, 0.4);
        assert_int_equal(shown_state(first)->phase, SC_COUNTDOWN);
        assert_int_equal(spectator.kickoffs, goal);
    }
}

static void test_only_the_server_ends_the_match(void **unused)
{
    g_autoptr(Network) network = network_create(match_of(soccar, "pp", NULL, 1));
    Client *client = network_join(network, (Client){0, SLOW, .watch = watch_for_early_news});
    network_join(network, (Client){1, USUAL});
    kick_off(network);
    server_state(network)->clock = 1;
    aim_at_goal(network);
    while (!network->match->record->finished) {
        assert_false(client->last_batch->finished);
        network_run(network, 0.01);
    }
    /* Even its last snapshot may be lost. */
    pipe_lose_all(&client->down);
    network_run(network, 0.5);
    assert_true(client->last_batch->finished);
    assert_int_equal(client->last_batch->winners, parlor_seat_bit(0));
    assert_int_equal(shown_state(client)->phase, SC_OVER);
}

static void test_play_goes_on_through_a_stall(void **unused)
{
    g_auto(Player) player = {.chases = true};
    g_autoptr(Network) network = network_create(match_of(soccar, "p", "mode=freeplay", 1));
    Client *client = join_player(network, 0, SLOW, &player);
    network_run(network, 3);
    for (int both_ways = 0; both_ways < 2; both_ways++) {
        pipe_stall(network, &client->down, 0.5);
        pipe_stall(network, &client->up, 0.5 * both_ways);
        for (int tenth = 0; tenth < 15; tenth++) {
            uint32_t before = shown_state(client)->world.tick;
            network_run(network, 0.1);
            assert_in_range(shown_state(client)->world.tick - before, 9, 15);
        }
        assert_true(both_ways || corrections(client) == 0);
    }
    assert_true(player.own_lurch < 25);
}

static void test_a_client_that_stops_answering_is_sent_little_and_recovers(void **unused)
{
    g_autoptr(Network) network = network_create(match_of(soccar, "pm", NULL, 1));
    Client *client = network_join(network, (Client){0, USUAL});
    kick_off(network);
    client->frozen = true;
    int64_t before = client->down.messages;
    network_run(network, 10);
    assert_in_range(client->down.messages - before, 20, 35);
    client->frozen = false;
    network_run(network, 2);
    before = client->down.messages;
    network_run(network, 1);
    assert_in_range(client->down.messages - before, 29, 31);
    assert_in_range(shown_state(client)->world.tick - server_state(network)->world.tick, 0, 16);
    assert_int_equal(count_shown(client, SC_EVENT_TOUCH), count_happened(network, SC_EVENT_TOUCH));
}

static int ticks_ahead(const Client *client)
{
    return (int)(shown_state(client)->world.tick - server_state(client->network)->world.tick);
}

static void weave(Client *client, const void *predicted, void *input)
{
    *(ScControls *)input = (ScControls){0.3f, 0.7f + 0.3f * sinf((float)client->network->now * 9)};
}

static void test_the_clock_follows_the_line_and_the_frame_rate(void **unused)
{
    static const struct {
        Line line;
        int frames_a_second, least_ahead, most_ahead;
    } stages[] = {
        {{0.06}, 120, 5, 9}, {{0.2, 0.05}, 120, 19, 26}, {{0.06}, 120, 5, 9}, {{0.06}, 20, 6, 14}};
    g_autoptr(Network) network = network_create(match_of(soccar, "p", "mode=freeplay", 1));
    Client *client = network_join(network, (Client){0, stages[0].line, .drive = weave});
    for (int i = 0; i < PARLOR_COUNT(stages); i++) {
        client->line = stages[i].line;
        client->frame_seconds = 1.0 / stages[i].frames_a_second;
        network_run(network, 6);
        int64_t before = corrections(client);
        network_run(network, 4);
        assert_in_range(ticks_ahead(client), stages[i].least_ahead, stages[i].most_ahead);
        assert_int_equal(corrections(client), before);
    }
}

/* By the throttle in the log, which the person holds at -0.37. */
static bool bot_drives(Network *network, double seconds)
{
    network_run(network, seconds);
    const GByteArray *log = network->match->record->log;
    size_t row = 2 * json_array_size(network->match->record->controls);
    return (int8_t)log->data[log->len - row] != -37;
}

static void test_a_bot_stands_in_and_the_log_replays(void **unused)
{
    ScControls backwards = {-0.37f};
    const Client person = {0, USUAL, .drive = press, .context = &backwards};
    g_autoptr(Network) network = network_create(match_of(soccar, "pe", NULL, 1));
    Client *client = network_join(network, person);
    kick_off(network);
    client->frozen = true;
    assert_false(bot_drives(network, 0.9));
    assert_true(bot_drives(network, 0.4));
    client->frozen = false;
    assert_false(bot_drives(network, 0.5));
    network_drop(network, client);
    assert_true(bot_drives(network, 0.05));
    network_run(network, 15);
    assert_true(server_state(network)->world.cars[0].stats.touches > 0);
    network_join(network, person);
    assert_false(bot_drives(network, 0.5));

    parlor_referee_concede(network->referee, parlor_seat_bit(1));
    ParlorError error;
    g_autoptr(ParlorMatch) again = parlor_match_restore(soccar, network->match->record, &error);
    assert_non_null(again);
    g_autoptr(json_t) played = parlor_fields_json(soccar->rules.fields, server_state(network), 2);
    g_autoptr(json_t) replayed = parlor_fields_json(soccar->rules.fields, again->play->state, 2);
    assert_true(json_equal(played, replayed));
}

static void test_a_late_joiner_gets_the_whole_state_and_no_old_events(void **unused)
{
    g_autoptr(Network) network = network_create(match_of(soccar, "hphh", NULL, 1));
    network_run(network, 20);
    const ScState truth = *server_state(network);
    Client *client = network_join(network, (Client){1, USUAL});
    while (!client->last_batch)
        network_run(network, 0.001);
    const ScState *shown = shown_state(client);
    assert_true(count_happened(network, SC_EVENT_TOUCH) > 0 && client->event_types->len == 0);
    assert_int_equal(shown->clock, truth.clock);
    assert_int_equal(shown->world.seed, truth.world.seed);
    assert_memory_equal(shown->world.pad_ticks, truth.world.pad_ticks,
                        sizeof truth.world.pad_ticks);
    assert_memory_equal(&shown->world.ball, &truth.world.ball, sizeof(ScBody));
    assert_memory_equal(&shown->world.cars[1], &truth.world.cars[1], sizeof(ScCar));
    assert_near(distance(shown->world.cars[2].body.pos, truth.world.cars[2].body.pos), 0, 0.11);
}

static void test_a_game_that_declares_nothing_is_played_to_its_end(void **unused)
{
    struct {
        float pull;
        bool shout;
    } grips[] = {{1}, {0.25f}};
    g_autoptr(Network) network = network_create(match_of(tug, "pp", NULL, 1));
    Client *clients[2];
    for (int seat = 0; seat < 2; seat++)
        clients[seat] =
            network_join(network, (Client){seat, USUAL, .drive = press, .context = &grips[seat]});
    network_run(network, 1);
    /* A tap between two ticks counts, and once. */
    grips[0].shout = true;
    parlor_prediction_drive(clients[0]->prediction, &grips[0]);
    grips[0].shout = false;
    network_run(network, 3);
    for (int seat = 0; seat < 2; seat++) {
        assert_true(clients[seat]->last_batch->finished);
        assert_int_equal(clients[seat]->last_batch->winners, parlor_seat_bit(0));
        assert_memory_equal(clients[seat]->last_batch->view, network->match->play->state,
                            tug->rules.state_bytes);
    }
    g_autoptr(json_t) end = parlor_fields_json(tug->rules.fields, network->match->play->state, 2);
    assert_int_equal(json_integer_value(json_object_get(end, "shouts")), 1);
}

int main(void)
{
    soccar = load_game(SOCCAR);
    tug = load_game(TUG);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_start_waits_a_while_for_everyone),
        cmocka_unit_test(test_a_goal_that_the_server_denies_is_never_shown),
        cmocka_unit_test(test_a_demolition_waits_for_the_server_and_the_respawn_jumps),
        cmocka_unit_test(test_the_replay_is_skipped_when_all_the_people_ask),
        cmocka_unit_test(test_only_the_server_ends_the_match),
        cmocka_unit_test(test_play_goes_on_through_a_stall),
        cmocka_unit_test(test_a_client_that_stops_answering_is_sent_little_and_recovers),
        cmocka_unit_test(test_the_clock_follows_the_line_and_the_frame_rate),
        cmocka_unit_test(test_a_bot_stands_in_and_the_log_replays),
        cmocka_unit_test(test_a_late_joiner_gets_the_whole_state_and_no_old_events),
        cmocka_unit_test(test_a_game_that_declares_nothing_is_played_to_its_end),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    parlor_game_unload(soccar);
    parlor_game_unload(tug);
    return failed;
}
