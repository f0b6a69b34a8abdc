#include "netcode/network.h"

static const double STEP = 0.0005, RETRANSMISSION = 0.09;

typedef struct Packet {
    double arrives_at;
    GBytes *bytes;
} Packet;

ParlorMatch *match_of(const ParlorGame *game, const char *seats, const char *option, int seed)
{
    static const char *const bots[] = {"easy", "medium", "hard", "random"};
    ParlorError error;
    ParlorSetup setup = parlor_setup_default(game);
    setup.seats = (int)strlen(seats);
    assert_true(!option || parlor_setup_assign(game, &setup, option, &error));
    ParlorSeatInfo infos[PARLOR_MAX_SEATS] = {0};
    for (int seat = 0; seat < setup.seats; seat++)
        for (int i = 0; i < PARLOR_COUNT(bots); i++)
            if (seats[seat] == bots[i][0])
                g_strlcpy(infos[seat].bot, bots[i], sizeof infos[seat].bot);
    ParlorSeed drawn = parlor_seed_from_number((uint64_t)seed);
    return parlor_match_create(game, &setup, &drawn, infos);
}

static void free_packet(void *packet)
{
    g_bytes_unref(((Packet *)packet)->bytes);
    g_free(packet);
}

static void free_client(void *data)
{
    Client *client = data;
    parlor_prediction_destroy(client->prediction);
    parlor_batch_destroy(client->last_batch);
    g_queue_clear_full(&client->up.packets, free_packet);
    g_queue_clear_full(&client->down.packets, free_packet);
    g_array_unref(client->event_types);
    g_free(client);
}

Network *network_create(ParlorMatch *match)
{
    Network *network = g_new(Network, 1);
    *network = (Network){match,
                         parlor_referee_create(match, false),
                         {.fast = 1},
                         g_ptr_array_new_with_free_func(free_client)};
    return network;
}

void network_destroy(Network *network)
{
    g_ptr_array_unref(network->clients);
    parlor_referee_destroy(network->referee);
    parlor_match_destroy(network->match);
    g_free(network);
}

static double draw(Network *network, double low, double high)
{
    return parlor_chance_between(&network->chance, (float)low, (float)high);
}

Client *network_join(Network *network, Client client)
{
    const ParlorPlay *play = network->match->play;
    client.network = network;
    client.frame_seconds = client.frame_seconds > 0 ? client.frame_seconds : 1.0 / 60;
    client.prediction = parlor_prediction_create(play->game, &play->setup, client.seat);
    client.link = parlor_referee_attach(network->referee, client.seat);
    client.next_frame = network->now + draw(network, 0, client.frame_seconds);
    client.clock_offset = draw(network, 0, 1e5);
    client.event_types = g_array_new(FALSE, FALSE, sizeof(int));
    g_ptr_array_add(network->clients, g_memdup2(&client, sizeof client));
    return network->clients->pdata[network->clients->len - 1];
}

void network_drop(Network *network, Client *client)
{
    parlor_referee_detach(network->referee, client->link);
    g_ptr_array_remove(network->clients, client);
}

void pipe_stall(Network *network, Pipe *pipe, double seconds)
{
    pipe->blocked_until = network->now + seconds;
}

void pipe_lose_all(Pipe *pipe)
{
    g_queue_clear_full(&pipe->packets, free_packet);
}

static int compare_arrivals(const void *first, const void *second, void *unused)
{
    return ((const Packet *)first)->arrives_at > ((const Packet *)second)->arrives_at ? 1 : -1;
}

static void pipe_send(Network *network, Pipe *pipe, Line line, GBytes *bytes)
{
    pipe->messages++;
    pipe->bytes += (int64_t)g_bytes_get_size(bytes) + (g_bytes_get_size(bytes) < 126 ? 2 : 4);
    int copies = (draw(network, 0, 1) >= line.loss) + (draw(network, 0, 1) < line.repeats);
    for (; copies > 0; copies--) {
        Packet packet = {network->now + line.round_trip / 2 +
                             draw(network, -line.jitter, line.jitter),
                         g_bytes_ref(bytes)};
        if (draw(network, 0, 1) < line.stall_odds)
            packet.arrives_at += line.round_trip + RETRANSMISSION;
        if (line.loss > 0 || line.repeats > 0)
            g_queue_insert_sorted(&pipe->packets, g_memdup2(&packet, sizeof packet),
                                  compare_arrivals, NULL);
        else
            g_queue_push_tail(&pipe->packets, g_memdup2(&packet, sizeof packet));
    }
    g_bytes_unref(bytes);
}

static Packet *pipe_receive(const Network *network, Pipe *pipe)
{
    const Packet *first = g_queue_peek_head(&pipe->packets);
    return first && network->now >= fmax(first->arrives_at, pipe->blocked_until)
               ? g_queue_pop_head(&pipe->packets)
               : NULL;
}

static void serve(Network *network, Client *client)
{
    for (Packet *packet; (packet = pipe_receive(network, &client->up)); free_packet(packet))
        assert_true(parlor_referee_receive(network->referee, client->link,
                                           g_bytes_get_data(packet->bytes, NULL),
                                           g_bytes_get_size(packet->bytes)));
    for (GBytes *bytes; (bytes = parlor_referee_take_message(network->referee, client->link));)
        pipe_send(network, &client->down, client->line, bytes);
}

static void show_batches(Client *client)
{
    for (ParlorBatch *batch; (batch = parlor_prediction_take_batch(client->prediction));) {
        assert_int_equal(batch->first_event, client->event_types->len);
        for (int i = 0; i < batch->event_count; i++)
            g_array_append_val(client->event_types, batch->events[i].type);
        if (client->watch)
            client->watch(client, batch);
        parlor_batch_destroy(client->last_batch);
        client->last_batch = batch;
    }
}

static void run_frame(Network *network, Client *client)
{
    ParlorError error;
    double now = network->now + client->clock_offset;
    for (Packet *packet; (packet = pipe_receive(network, &client->down)); free_packet(packet))
        if (!parlor_prediction_receive(client->prediction, g_bytes_get_data(packet->bytes, NULL),
                                       g_bytes_get_size(packet->bytes), now, &error))
            fail_msg("%s", error.text);
    const void *predicted = parlor_prediction_state(client->prediction);
    if (client->drive && predicted) {
        ParlorSeatInput input = {0};
        client->drive(client, predicted, &input);
        parlor_prediction_drive(client->prediction, &input);
    }
    assert_true(parlor_prediction_update(client->prediction, now) > 0);
    show_batches(client);
    for (GBytes *bytes; (bytes = parlor_prediction_take_message(client->prediction));)
        pipe_send(network, &client->up, client->line, bytes);
    client->next_frame = fmax(client->next_frame + client->frame_seconds, network->now);
}

void network_run(Network *network, double seconds)
{
    double rate = network->match->play->game->realtime.tick_rate;
    for (double end = network->now + seconds; network->now < end;) {
        network->now += STEP;
        if (network->now * rate >= (double)network->ticks + 1 &&
            !parlor_referee_has_finished(network->referee)) {
            network->ticks++;
            parlor_referee_tick(network->referee);
            if (network->after_tick)
                network->after_tick(network);
        }
        for (guint i = 0; i < network->clients->len; i++) {
            Client *client = network->clients->pdata[i];
            serve(network, client);
            if (!client->frozen && network->now >= client->next_frame)
                run_frame(network, client);
        }
    }
}

int count_shown(const Client *client, int event_type)
{
    int count = 0;
    for (guint i = 0; i < client->event_types->len; i++)
        count += g_array_index(client->event_types, int, i) == event_type;
    return count;
}

int count_happened(const Network *network, int event_type)
{
    ParlorHistory history = parlor_play_history(network->match->play, PARLOR_SPECTATOR);
    int count = 0;
    for (int i = 0; i < history.count; i++)
        count += history.events[i].type == event_type;
    return count;
}
