/* The load of a real-time game. Its players send what Parlor's client does, as often, but they
   predict nothing: that work would be on their own machines. */
#include <math.h>

#include "base/clock.h"
#include "bench/load_room.h"
#include "netcode/messages.h"

enum {
    MESSAGES_A_SECOND = 40,
    MESSAGES_AHEAD = 2, /* of the server */
    FRAMING_BYTES = 4   /* WebSocket's, at most */
};
static const double STARTING_SECONDS = 5, MEASURED_SECONDS = 15;

typedef struct Driver {
    ParlorLoadPlayer *player;
    const ParlorProtocol *protocol;
    ParlorTimer timer;
    ParlorSnapshot newest;
    uint32_t messages, sent_tick, held_until;
    ParlorControls controls;
    double heard_at;
    int64_t bytes;
} Driver;

typedef struct Room {
    ParlorLoadRoom base;
    Driver drivers[PARLOR_MAX_SEATS];
} Room;

static ParlorControls controls_at(Driver *driver, uint32_t tick)
{
    const ParlorProtocol *protocol = driver->protocol;
    if (tick >= driver->held_until) {
        ParlorSeatInput input = {0};
        driver->held_until =
            tick + (uint32_t)parlor_input_draw(protocol->rules, &driver->player->room->load->chance,
                                               &input);
        parlor_input_pack(protocol->rules, &input, driver->controls.of, protocol->control_count);
    }
    return driver->controls;
}

static void send_inputs(void *context)
{
    Driver *driver = context;
    double now = parlor_now(), period = 1.0 / MESSAGES_A_SECOND,
           ahead = now - driver->heard_at + MESSAGES_AHEAD * period;
    uint32_t last = driver->newest.tick + (uint32_t)(ahead * driver->protocol->rules->tick_rate);
    ParlorInputMessage message = {++driver->messages, driver->newest.number, .asks_to_skip = true,
                                  .first_tick = MAX(driver->sent_tick, driver->newest.tick) + 1};
    for (uint32_t tick = message.first_tick;
         tick <= last && message.tick_count < PARLOR_MOST_TICKS_A_MESSAGE; tick++)
        message.ticks[message.tick_count++] = controls_at(driver, driver->sent_tick = tick);
    g_autoptr(GBytes) bytes = parlor_input_message_write(driver->protocol, &message);
    if (driver->player->peer)
        parlor_peer_send(driver->player->peer, true, g_bytes_get_data(bytes, NULL),
                         g_bytes_get_size(bytes));
    parlor_timer_set(driver->player->room->load->loop, &driver->timer,
                     fmax(driver->timer.due_at + period, now));
}

static void hear(ParlorLoadPlayer *player, bool binary, const char *text, size_t length)
{
    ParlorLoad *load = player->room->load;
    Driver *driver = &((Room *)player->room)->drivers[player->place];
    driver->bytes += (int64_t)length + FRAMING_BYTES;
    if (binary) {
        if (!parlor_snapshot_read_head(driver->protocol, text, length, &driver->newest))
            parlor_load_fail(load, "a player has dropped", "a snapshot was malformed");
        driver->heard_at = parlor_now();
        /* Each on a clock of its own. */
        if (!driver->timer.place)
            parlor_timer_set(load->loop, &driver->timer,
                             driver->heard_at +
                                 parlor_chance_between(&load->chance, 0, 1.0f / MESSAGES_A_SECOND));
    } else if (PARLOR_LOAD_IS(text, "over")) {
        parlor_timer_set(load->loop, &driver->timer, INFINITY);
        driver->messages = driver->sent_tick = driver->held_until = 0;
        parlor_load_send(player, json_pack("{ss}", "type", "rematch"));
    } else if (PARLOR_LOAD_IS(text, "error")) {
        parlor_load_fail(load, "an input was refused", text);
    }
}

/* Since it was last asked. */
static int64_t take_most_bytes(Room *rooms, int count)
{
    int64_t most = 0;
    for (Room *room = rooms; room < rooms + count; room++)
        for (Driver *driver = room->drivers; driver < room->drivers + PARLOR_MAX_SEATS; driver++) {
            most = MAX(most, driver->bytes);
            driver->bytes = 0;
        }
    return most;
}

static void measure(ParlorLoad *load, Room *rooms, json_t *figures)
{
    parlor_load_run(load, "starting the matches", load->brief ? 0.5 : STARTING_SECONDS);
    ParlorServerReading from = parlor_load_read_server(load);
    take_most_bytes(rooms, load->room_count);
    parlor_load_run(load, "playing", load->brief ? 1 : MEASURED_SECONDS);
    ParlorServerReading to = parlor_load_read_server(load);
    if (load->failed)
        return;
    double seconds = to.at - from.at, ticks = to.ticks - from.ticks;
    parlor_put_figure(figures, "ticks_per_s", ticks / seconds, 1);
    parlor_put_figure(figures, "ticks_on_time_percent",
                      100 * (ticks - (to.late_ticks - from.late_ticks)) / fmax(ticks, 1), 3);
    parlor_put_figure(figures, "cpu_percent", parlor_cpu_percent(from, to), 1);
    parlor_put_figure(figures, "client_bytes_per_s",
                      (double)take_most_bytes(rooms, load->room_count) / seconds, 0);
}

void parlor_load_ticks(ParlorLoad *load, json_t *figures)
{
    ParlorProtocol protocol = parlor_protocol_create(load->game, parlor_load_seats(load->game));
    g_autofree Room *rooms = g_new0(Room, (gsize)load->room_count);
    for (Room *room = rooms; room < rooms + load->room_count; room++) {
        room->base = (ParlorLoadRoom){load, hear};
        for (int i = 0; i < protocol.seats; i++)
            room->drivers[i] =
                (Driver){&room->base.players[i], &protocol, {send_inputs, &room->drivers[i]}};
        parlor_load_room_open(&room->base);
        /* One by one, or all would tick and send in step. */
        parlor_load_await(load, "opening rooms", &load->opening, 0);
    }
    measure(load, rooms, figures);
    for (Room *room = rooms; room < rooms + load->room_count; room++) {
        parlor_load_room_close(&room->base);
        for (int i = 0; i < protocol.seats; i++)
            parlor_timer_set(load->loop, &room->drivers[i].timer, INFINITY);
    }
    parlor_protocol_clear(&protocol);
}
