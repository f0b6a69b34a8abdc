/* A real room, whose peers are played from here. The first line of an input is the request that
   opens it. Each further line is a guest's digit, and then a text message, or one of these:
     -        it drops
     !LETTER  it plays one of its legal moves
     #BYTES   a binary message */
#include "games.h"
#include "server/state.h"

enum {
    GUESTS = 4
};

/* The server sees peers only through the functions below. */
struct ParlorPeer {
    const ParlorPeerHandlers *handlers; /* NULL while it is not connected */
    void *context;
    json_t *heard; /* the last response or update */
};

static ParlorServer *server;

#define IN_PLACE_OF(name) __asm__("__wrap_parlor_peer_" #name)
void peer_adopt(ParlorPeer *peer, const ParlorPeerHandlers *handlers, void *context)
    IN_PLACE_OF(adopt);
void peer_respond(ParlorPeer *peer, ParlorResponse response) IN_PLACE_OF(respond);
void peer_upgrade(ParlorPeer *peer) IN_PLACE_OF(upgrade);
void peer_send(ParlorPeer *peer, bool binary, const void *bytes, size_t length) IN_PLACE_OF(send);
void peer_close(ParlorPeer *peer) IN_PLACE_OF(close);
const char *peer_address(const ParlorPeer *peer) IN_PLACE_OF(address);

void peer_adopt(ParlorPeer *peer, const ParlorPeerHandlers *handlers, void *context)
{
    peer->handlers = handlers;
    peer->context = context;
}

void peer_respond(ParlorPeer *peer, ParlorResponse response)
{
    peer->heard = json_loads(response.body, 0, NULL);
    g_assert(parlor_text_in(peer->heard, response.status == 201 ? "code" : "error"));
}

void peer_upgrade(ParlorPeer *peer)
{
    g_assert(peer->handlers->message);
}

void peer_send(ParlorPeer *peer, bool binary, const void *bytes, size_t length)
{
    g_assert(peer->handlers);
    if (binary)
        return;
    g_autoptr(json_t) message = json_loadb(bytes, length, JSON_REJECT_DUPLICATES, NULL);
    g_assert(parlor_text_in(message, "type"));
    if (strcmp(parlor_text_in(message, "type"), "update") == 0) {
        json_decref(peer->heard);
        peer->heard = g_steal_pointer(&message);
    }
}

void peer_close(ParlorPeer *peer)
{
    g_assert(peer->handlers);
    peer->handlers = NULL;
}

const char *peer_address(const ParlorPeer *peer)
{
    (void)peer;
    return "127.0.0.1";
}

void fuzz_start(void)
{
    ParlorError error;
    ParlorServerDesc desc = {built_games(),
                             {"127.0.0.1:0", .limits = parlor_usual_net_limits},
                             parlor_usual_room_limits,
                             .usual_game = "liars_dice",
                             .move_ms = 1};
    server = parlor_server_create(parlor_loop_create((ParlorWaker){0}), &desc, &error);
    g_assert(server);
    for (int game = 0; game < ALL_GAMES; game++) {
        g_autofree char *seed = g_strdup_printf(
            "{\"game\":\"%s\",\"options\":{}%s}\n"
            "0{\"type\":\"hello\",\"name\":\"Ada\",\"new_token\":\"%032d\",\"protocol\":1}\n"
            "1{\"type\":\"hello\",\"name\":\"Ada\",\"look\":\"a\",\"paced\":true}\n"
            "2{\"type\":\"hello\",\"name\":\"Cy\",\"spectator\":true,\"rules_version\":1}\n"
            "0{\"type\":\"setup\",\"bots\":[],\"options\":{},\"together\":false}\n"
            "0{\"type\":\"start\"}\n0!a\n1!b\n0!c\n1!d\n0#abc\n0-\n"
            "3{\"type\":\"hello\",\"token\":\"%032d\"}\n"
            "1{\"type\":\"act\",\"move\":2,\"seat\":1,\"actions\":[\"pass\",\"bid 1 2\"]}\n"
            "2{\"type\":\"chat\",\"text\":\"hi\"}\n1{\"type\":\"concede\"}\n"
            "3{\"type\":\"setup\",\"bots\":[\"random\",\"easy\"]}\n"
            "1{\"type\":\"rematch\"}\n3{\"type\":\"rematch\"}\n"
            "3{\"type\":\"kick\",\"member\":2}\n3{\"type\":\"leave\"}\n",
            game_ids[game], game % 2 ? ",\"seats\":2" : "", 0, 0);
        fuzz_seed(seed, strlen(seed));
    }
}

static void drop(ParlorPeer *peer)
{
    const ParlorPeerHandlers *handlers = g_steal_pointer(&peer->handlers);
    if (handlers)
        handlers->closed(peer->context, peer, "dropped");
}

static char *legal_move(const json_t *update, uint8_t choice)
{
    const json_t *legal = json_object_get(update, "legal");
    g_autoptr(json_t) act =
        json_pack("{ss sO* sO*}", "type", "act", "move", json_object_get(update, "move"), "action",
                  json_array_get(legal, choice % MAX(json_array_size(legal), 1)));
    return json_dumps(act, 0);
}

static void obey(ParlorPeer *peer, const char *path, const char *line)
{
    if (*line == '-') {
        drop(peer);
        return;
    }
    if (!peer->handlers)
        parlor_matchmaker_handlers.request(
            server, peer, &(ParlorRequest){"GET", path, "", "", "http://a", "", 0, true});
    g_autofree char *text =
        *line == '!' ? legal_move(peer->heard, (uint8_t)line[1]) : g_strdup(line);
    bool binary = *text == '#';
    if (binary || g_utf8_validate(text, -1, NULL))
        peer->handlers->message(peer->context, peer, binary, text + binary, strlen(text + binary));
}

void fuzz_one(const char *bytes, size_t length)
{
    (void)length;
    g_auto(GStrv) lines = g_strsplit(bytes, "\n", -1);
    ParlorPeer opener = {0}, guests[GUESTS] = {0};
    if (!*lines)
        return;
    parlor_matchmaker_handlers.request(
        server, &opener,
        &(ParlorRequest){"POST", "/api/rooms", "", "", "http://a", *lines, strlen(*lines)});
    const char *code = parlor_text_in(opener.heard, "code");
    g_autofree char *path = g_strconcat("/ws/", code, NULL);
    for (char **line = lines + 1; code && *line && **line; line++) {
        obey(&guests[(uint8_t)(*line)[0] % GUESTS], path, *line + 1);
        parlor_loop_run(server->loop);
    }
    for (int i = 0; i < GUESTS; i++)
        drop(&guests[i]);
    for (int i = 0; i < GUESTS; i++)
        json_decref(guests[i].heard);
    json_decref(opener.heard);
    g_hash_table_remove_all(server->rooms);
}
