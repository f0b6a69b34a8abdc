#include "bench/load_room.h"

#include <string.h>

#include "protocol/protocol.h"

enum {
    MOST_OPENING = 64
};

int parlor_load_seats(const ParlorGame *game)
{
    const ParlorPlugin *plugin = &game->plugin;
    return CLAMP(parlor_game_is_realtime(game) ? 6 : 2, plugin->min_seats, plugin->max_seats);
}

void parlor_load_send(ParlorLoadPlayer *player, json_t *message)
{
    g_autofree char *text = json_dumps(message, JSON_COMPACT);
    json_decref(message);
    if (player->peer)
        parlor_peer_send(player->peer, false, text, strlen(text));
}

static void on_message(void *context, ParlorPeer *peer, bool binary, const char *text,
                       size_t length)
{
    (void)peer;
    ParlorLoadPlayer *player = context;
    ParlorLoadRoom *room = player->room;
    if (!room->started && !binary && PARLOR_LOAD_IS(text, "start")) {
        room->started = true;
        room->load->opening--;
    }
    if (!room->started && PARLOR_LOAD_IS(text, "error"))
        parlor_load_fail(room->load, "a room was refused", text);
    room->hear(player, binary, text, length);
}

static void on_upgrade(void *context, ParlorPeer *peer, int status, const char *body)
{
    (void)peer;
    if (status != 101)
        parlor_load_fail(((ParlorLoadPlayer *)context)->room->load, "a player was refused", body);
}

static void on_lost(void *context, ParlorPeer *peer, const char *why)
{
    (void)peer;
    ParlorLoadPlayer *player = context;
    player->peer = NULL;
    parlor_load_fail(player->room->load, "a player has dropped", why);
}

static void connect_player(ParlorLoadRoom *room, int place, const char *url)
{
    static const ParlorPeerHandlers handlers = {NULL, on_upgrade, on_message, on_lost};
    ParlorLoadPlayer *player = &room->players[place];
    *player = (ParlorLoadPlayer){room, .place = place};
    player->peer = parlor_dial(room->load->loop, url, NULL, &handlers, player);
    parlor_dial_set_rest(player->peer, parlor_rest_seconds(room->load->game));
    parlor_load_send(player, json_pack("{ss ss}", "type", "hello", "name", "Player"));
    if (room->bot)
        parlor_load_send(player, json_pack("{ss s[s]}", "type", "setup", "bots", room->bot));
}

static void on_opened(void *context, ParlorPeer *peer, int status, const char *body)
{
    (void)peer, (void)status;
    ParlorLoadRoom *room = context;
    g_clear_pointer(&room->order, parlor_peer_close);
    g_autoptr(json_t) answer = json_loads(body, 0, NULL);
    const char *url = parlor_text_in(answer, "url");
    if (!url) {
        parlor_load_fail(room->load, "a room was refused", body);
        return;
    }
    room->player_count = parlor_load_seats(room->load->game) - (room->bot != NULL);
    for (int place = 0; place < room->player_count; place++)
        connect_player(room, place, url);
}

static void on_order_lost(void *context, ParlorPeer *peer, const char *why)
{
    (void)peer;
    ParlorLoadRoom *room = context;
    room->order = NULL;
    parlor_load_fail(room->load, "a room cannot be opened", why);
}

void parlor_load_room_open(ParlorLoadRoom *room)
{
    static const ParlorPeerHandlers handlers = {.response = on_opened, .closed = on_order_lost};
    ParlorLoad *load = room->load;
    if (load->failed)
        return;
    g_autofree char *url = g_strdup_printf("http://127.0.0.1:%d/api/rooms", load->server.port);
    g_autofree char *order = g_strdup_printf("{\"game\":\"%s\",\"seats\":%d}",
                                             load->game->plugin.id, parlor_load_seats(load->game));
    room->order = parlor_dial(load->loop, url, order, &handlers, room);
    load->opening++;
    parlor_load_await(load, "opening rooms", &load->opening, MOST_OPENING);
}

void parlor_load_room_close(ParlorLoadRoom *room)
{
    g_clear_pointer(&room->order, parlor_peer_close);
    for (int place = 0; place < room->player_count; place++)
        g_clear_pointer(&room->players[place].peer, parlor_peer_close);
}
