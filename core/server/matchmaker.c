/* The HTTP side: room codes, the way into a room, and the server's own pages. */
#include <string.h>

#include "base/paths.h"
#include "plugin/options.h"
#include "server/cluster_state.h"
#include "server/cup_state.h"

static void refuse_with(ParlorPeer *peer, int status, const char *text, const char *headers)
{
    g_autoptr(json_t) json = json_pack("{ss}", "error", text);
    g_autofree char *body = json_dumps(json, JSON_COMPACT);
    parlor_peer_respond(peer, (ParlorResponse){status, .body = body, .headers = headers});
}

void parlor_refuse_request(ParlorPeer *peer, int status, const char *text)
{
    refuse_with(peer, status, text, status == 429 || status == 503 ? "Retry-After: 5\r\n" : NULL);
}

/* Any of them can answer a client whose way in has failed. */
static json_t *some_servers(const ParlorCluster *cluster)
{
    json_t *list = json_array(), *address = NULL;
    const char *id = NULL;
    json_object_foreach (cluster->servers, id, address)
        if (json_array_size(list) < PARLOR_MOST_NAMED_SERVERS &&
            strcmp(json_string_value(address), cluster->address) != 0)
            json_array_append(list, address);
    return list;
}

json_t *parlor_room_json(const ParlorRoom *room, const ParlorRequest *request)
{
    const ParlorBout *bout = room->bout;
    int64_t moves = room->cup         ? room->cup->moves
                    : !bout           ? 0
                    : bout->authority ? parlor_authority_counts(bout->authority).ticks
                                      : parlor_record_length(bout->match->record);
    int players = 0;
    for (guint i = 0; i < room->members->len; i++)
        players += !parlor_member_at(room, i)->spectator;
    const ParlorCluster *cluster = room->server->cluster;
    g_autofree char *url =
        g_strconcat("ws", (cluster ? cluster->address : request->origin) + strlen("http"), "/ws/",
                    room->code, NULL);
    return json_pack(
        "{ss ss ss ss si sI so* ss* so*}", "code", room->code, "game", room->game->plugin.id, "url",
        url, "status", parlor_room_status(room), "players", players, "moves", (json_int_t)moves,
        "tournament", room->cup ? parlor_cup_plan_json(room->cup) : NULL, "server",
        cluster ? cluster->address : NULL, "servers", cluster ? some_servers(cluster) : NULL);
}

/* If it is not here, the request is answered, now or later. */
static ParlorRoom *find_room(ParlorServer *server, ParlorPeer *peer, const ParlorRequest *request,
                             const char *typed)
{
    if (server->only_room)
        return server->only_room;
    g_autofree char *code = g_ascii_strup(typed, -1);
    ParlorRoom *room = g_hash_table_lookup(server->rooms, code);
    /* A neighbour's guessing must not cost a player their seat. */
    if (!(room && parlor_room_awaits(room, parlor_peer_address(peer))) &&
        !parlor_may_guess(server, peer))
        return NULL;
    if (!room && server->cluster && parlor_is_room_code(code))
        parlor_seek_room(server->cluster, code, peer, request);
    else if (!room)
        parlor_refuse_guess(server, peer);
    return room;
}

static bool read_order(const ParlorServer *server, json_t *body, ParlorRoomOrder *order,
                       ParlorError *error)
{
    static const char *const known[] = {"game", "seats", "options", NULL};
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (body, key, value)
        if (!g_strv_contains(known, key))
            return strcmp(key, "seed") == 0
                       ? parlor_fail(error, "a room takes no seed")
                       : parlor_fail_unknown(error, "member", key, known, PARLOR_COUNT(known) - 1);
    const json_t *id = json_object_get(body, "game"), *seats = json_object_get(body, "seats");
    json_t *options = json_object_get(body, "options");
    if (id && !json_is_string(id))
        return parlor_fail(error, "“game” must be a game's id");
    order->game = parlor_catalog_find(server->desc.catalog,
                                      id ? json_string_value(id) : server->desc.usual_game, error);
    if (!order->game)
        return false;
    g_auto(ParlorSetup) setup = parlor_setup_default(order->game);
    if (seats && !parlor_json_int(seats, INT32_MIN, INT32_MAX, &order->seats))
        return parlor_fail(error, "“seats” must be a whole number");
    if ((seats && !parlor_setup_seats(order->game, &setup, (int)order->seats, error)) ||
        (options && !parlor_setup_read(order->game, &setup, options, error)) ||
        !parlor_setup_check(order->game, &setup, error))
        return false;
    order->options = parlor_setup_json(order->game, &setup);
    return parlor_cluster_check_options(server, order->options, error);
}

static void open_room(ParlorServer *server, ParlorPeer *peer, const ParlorRequest *request)
{
    const ParlorRoomLimits *limits = &server->desc.limits;
    const char *address = parlor_peer_address(peer);
    ParlorCluster *cluster = server->cluster;
    ParlorError error;
    bool blank = strspn(request->body, " \t\r\n") == request->body_bytes;
    g_autoptr(json_t) body =
        blank ? json_object()
              : parlor_read_message(request->body, request->body_bytes, limits->nesting, &error);
    ParlorRoomOrder order = {0};
    if (!body || !read_order(server, body, &order, &error))
        parlor_refuse_request(peer, 400, error.text);
    else if (server->only_room && json_object_get(body, "game") &&
             order.game != server->only_room->game)
        parlor_refuse_request(peer, 409,
                              N_("this server has one room, and that is for another game"));
    else if (server->only_room)
        parlor_respond_when_saved(server->only_room, peer, 201,
                                  parlor_room_json(server->only_room, request));
    else if (parlor_quota(server, address)->rooms >= limits->rooms_per_address)
        parlor_refuse_request(peer, 429, N_("your address has as many rooms as it may"));
    else if ((int)g_hash_table_size(server->rooms) + (cluster ? cluster->claims : 0) >=
                 limits->rooms ||
             server->scribe.commits.failing)
        parlor_refuse_request(peer, 503, N_("this server cannot open another room now"));
    else if (cluster && !parlor_cluster_is_well(cluster))
        parlor_refuse_request(peer, 503, PARLOR_NATS_IS_DOWN);
    else if (cluster)
        parlor_claim_room(cluster, peer, request, order);
    else {
        ParlorRoom *room =
            parlor_room_open(server, order.game, (int)order.seats, order.options, address);
        parlor_respond_when_saved(room, peer, 201, parlor_room_json(room, request));
    }
    json_decref(order.options);
}

/* A forwarded request gives away a proxy that the operator has not named. */
static bool is_private(const ParlorServer *server, const ParlorRequest *request)
{
    const char *const *proxies = server->desc.listener.proxies;
    return parlor_listener_is_loopback(server->listener) && !(proxies && *proxies) &&
           !request->forwarded;
}

/* They have no login. */
static bool game_routes_are_on(const ParlorServer *server, const ParlorRequest *request)
{
    return server->desc.game_routes == PARLOR_ROUTES_IF_PRIVATE
               ? is_private(server, request)
               : server->desc.game_routes == PARLOR_ROUTES_ON;
}

static void try_game_routes(ParlorServer *server, ParlorPeer *peer, const ParlorRequest *request)
{
    if (!server->routes || !parlor_routes_know(server->routes, request))
        parlor_refuse_request(peer, 404, "there is no such page; /openapi.json lists them");
    else if (!game_routes_are_on(server, request))
        parlor_refuse_request(
            peer, 404,
            "the games' own routes are off, as they have no login; to turn them on, start the "
            "server with --game-routes on");
    else
        parlor_routes_answer(server->routes, peer, request, &parlor_matchmaker_handlers, server);
}

static void send_description(const ParlorServer *server, ParlorPeer *peer,
                             const ParlorRequest *request)
{
    g_autofree char *folder = parlor_assets_folder(),
                    *path = g_build_filename(folder, "openapi.json", NULL);
    g_autoptr(json_t) document = json_load_file(path, 0, NULL);
    if (document && server->routes && game_routes_are_on(server, request))
        parlor_routes_describe(server->routes, document);
    g_autofree char *body = document ? json_dumps(document, JSON_INDENT(2)) : NULL;
    if (body)
        parlor_peer_respond(peer, (ParlorResponse){200, .body = body});
    else
        parlor_refuse_request(peer, 500, "openapi.json is not installed");
}

/* What follows the prefix and a slash; NULL if the path is another. */
static const char *beneath(const char *path, const char *prefix)
{
    size_t length = strlen(prefix);
    if (strncmp(path, prefix, length) != 0 || (path[length] && path[length] != '/'))
        return NULL;
    return path + length + (path[length] == '/');
}

static void answer_get(ParlorServer *server, ParlorPeer *peer, const ParlorRequest *request)
{
    const char *path = request->path;
    if (strcmp(path, "/openapi.json") == 0) {
        send_description(server, peer, request);
    } else if (strcmp(path, "/metrics") == 0) {
        g_autofree char *text = parlor_metrics_text(server);
        parlor_peer_respond(
            peer, (ParlorResponse){200, "text/plain; version=0.0.4; charset=utf-8", text});
    } else if (server->cluster && !parlor_cluster_is_well(server->cluster)) {
        parlor_refuse_request(peer, 503, PARLOR_NATS_IS_DOWN);
    } else if (server->scribe.commits.failing) {
        parlor_refuse_request(peer, 503, "the database cannot be written");
    } else {
        parlor_peer_respond(peer, (ParlorResponse){200, "text/plain", "ok\n"});
    }
}

/* `rest` is a code, perhaps with a page after it. */
static void show_room(ParlorServer *server, ParlorPeer *peer, const ParlorRequest *request,
                      const char *rest)
{
    bool standings = g_str_has_suffix(rest, "/standings");
    g_autofree char *code = g_strndup(rest, strlen(rest) - (standings ? strlen("/standings") : 0));
    if (standings && server->cluster) {
        parlor_refuse_request(peer, 404, "a cluster has no tournaments for remote bots");
        return;
    }
    ParlorRoom *room = find_room(server, peer, request, code);
    if (room && standings && !room->cup)
        parlor_refuse_request(peer, 404, "that room is not a tournament");
    else if (room)
        parlor_respond_when_saved(room, peer, 200,
                                  standings ? parlor_cup_json(room->cup)
                                            : parlor_room_json(room, request));
}

static void on_request(void *context, ParlorPeer *peer, const ParlorRequest *request)
{
    ParlorServer *server = context;
    const char *path = request->path, *entry = beneath(path, "/ws"),
               *code = beneath(path, "/api/rooms");
    code = code ? code : beneath(path, "/api/raum");
    bool gets = strcmp(request->method, "GET") == 0 || strcmp(request->method, "HEAD") == 0,
         is_page = g_strv_contains(
             (const char *const[]){"/healthz", "/metrics", "/openapi.json", NULL}, path);
    ParlorRoom *room = NULL;
    /* A web page is the one stranger that can reach a private server. */
    if ((code || entry) && request->from_other_site && is_private(server, request))
        parlor_refuse_request(peer, 403, "this server is private, and closed to other web sites");
    else if (code && !*code && strcmp(request->method, "POST") == 0)
        open_room(server, peer, request);
    else if (!code && !entry && !is_page)
        try_game_routes(server, peer, request);
    else if (code && !*code && !(gets && server->only_room))
        refuse_with(peer, 405, "use POST, or name a room's code", "Allow: POST\r\n");
    else if (!gets)
        refuse_with(peer, 405, "use GET", "Allow: GET, HEAD\r\n");
    else if (is_page)
        answer_get(server, peer, request);
    else if (entry && !request->wants_websocket)
        refuse_with(peer, 426, "this address is for a WebSocket", "Upgrade: websocket\r\n");
    else if (code)
        show_room(server, peer, request, code);
    else if ((room = find_room(server, peer, request, entry)))
        parlor_guest_admit(room, peer);
}

static void on_closed(void *context, ParlorPeer *peer, const char *why)
{
    (void)context, (void)peer, (void)why;
}

const ParlorPeerHandlers parlor_matchmaker_handlers = {on_request, .closed = on_closed};
