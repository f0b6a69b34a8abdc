#include "server/server.h"

#include "server/cluster_state.h"

enum {
    MOST_THINKING = 64 /* at once, so that no room's bot queues behind another's */
};

const ParlorRoomLimits parlor_usual_room_limits = {
    .rooms = 10000,
    .rooms_per_address = 64,
    .realtime_rooms = 32,
    .members = 64,
    .guesses_per_minute = 30,
    .name_letters = PARLOR_USUAL_NAME_LETTERS,
    .chat_letters = PARLOR_USUAL_CHAT_LETTERS,
    .nesting = 8,
    .empty_seconds = 120,
    .away_seconds = 20,
    .turn_seconds = 120,
};

static bool start(ParlorServer *server, ParlorError *error)
{
    ParlorServerDesc *desc = &server->desc;
    desc->listener.handlers = &parlor_matchmaker_handlers;
    desc->listener.context = server;
    server->listener = parlor_listener_create(server->loop, &desc->listener, error);
    if (!server->listener || !parlor_scribe_open(server, error) ||
        !parlor_rooms_restore(server, error) ||
        (desc->cluster.urls && !parlor_cluster_open(server, error)))
        return false;
    if (desc->database)
        server->routes =
            parlor_routes_create(server->loop, desc->catalog, desc->database, desc->limits.nesting);
    if (desc->only_game && !server->only_room) {
        g_autoptr(json_t) options = json_object();
        server->only_room = parlor_room_open(server, desc->only_game, 0, options, NULL);
    }
    parlor_quotas_sweep(server);
    return true;
}

ParlorServer *parlor_server_create(ParlorLoop *loop, const ParlorServerDesc *desc,
                                   ParlorError *error)
{
    ParlorServer *server = g_new0(ParlorServer, 1);
    server->desc = *desc;
    server->loop = loop;
    server->rooms = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, parlor_room_free);
    server->quotas = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    server->sweep = (ParlorTimer){parlor_quotas_sweep, server};
    server->pool = g_thread_pool_new(parlor_turns_think, NULL, MOST_THINKING, FALSE, NULL);
    server->ticking = g_ptr_array_new();
    if (start(server, error))
        return server;
    parlor_server_destroy(server);
    return NULL;
}

void parlor_server_destroy(ParlorServer *server)
{
    server->stopping = true;
    if (server->cluster)
        parlor_cluster_hand_over(server->cluster);
    parlor_scribe_close(server);
    g_hash_table_remove_all(server->rooms);
    if (server->listener)
        parlor_listener_destroy(server->listener);
    if (server->cluster)
        parlor_cluster_stop(server->cluster);
    g_thread_pool_free(server->pool, FALSE, TRUE);
    parlor_timer_set(server->loop, &server->sweep, INFINITY);
    parlor_routes_destroy(server->routes);
    parlor_timer_set(server->loop, &server->vacancy, INFINITY);
    /* What other threads have posted still refers to the server. */
    parlor_loop_run(server->loop);
    g_clear_pointer(&server->cluster, parlor_cluster_free);
    g_clear_pointer(&server->scribe.commits.waiting, g_hash_table_unref);
    g_hash_table_unref(server->rooms);
    g_hash_table_unref(server->quotas);
    g_ptr_array_unref(server->ticking);
    g_free(server);
}

ParlorListener *parlor_server_listener(const ParlorServer *server)
{
    return server->listener;
}
