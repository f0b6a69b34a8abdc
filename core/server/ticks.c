/* Carries the messages of real-time matches between their threads and their guests. */
#include "server/state.h"

static void send_snapshots(const ParlorRoom *room)
{
    for (guint i = 0; i < room->members->len; i++) {
        const ParlorMember *member = parlor_member_at(room, i);
        for (GBytes *bytes;
             member->link &&
             (bytes = parlor_authority_take_message(room->bout->authority, member->link));
             g_bytes_unref(bytes))
            /* None may overtake the start of the match. */
            if (g_queue_is_empty(&member->guest->held))
                parlor_peer_send(member->guest->peer, true, g_bytes_get_data(bytes, NULL),
                                 g_bytes_get_size(bytes));
    }
}

static void serve_rooms(void *context)
{
    ParlorServer *server = context;
    atomic_store(&server->ticks_wait, false);
    for (guint i = server->ticking->len; i-- > 0;) {
        ParlorRoom *room = server->ticking->pdata[i];
        ParlorBout *bout = room->bout;
        bool finished = parlor_authority_has_finished(bout->authority);
        send_snapshots(room);
        if (!finished)
            continue;
        parlor_ticks_stop(bout);
        parlor_bout_save(bout);
        parlor_bout_end(bout);
    }
}

static void wake(void *context)
{
    ParlorServer *server = context;
    if (!atomic_exchange(&server->ticks_wait, true))
        parlor_loop_post(server->loop, serve_rooms, server);
}

void parlor_ticks_start(ParlorBout *bout)
{
    ParlorServer *server = bout->room->server;
    bout->authority = parlor_authority_create(bout->match, (ParlorWaker){wake, server});
    if (bout->room->board)
        parlor_authority_forbid_stand_ins(bout->authority);
    g_ptr_array_add(server->ticking, bout->room);
}

static void add_counts(ParlorTickCounts *sum, ParlorAuthority *authority)
{
    ParlorTickCounts counts = parlor_authority_counts(authority);
    sum->ticks += counts.ticks;
    sum->late += counts.late;
}

static void wake_waiting_rooms(void *context)
{
    GHashTableIter rooms;
    g_hash_table_iter_init(&rooms, ((ParlorServer *)context)->rooms);
    for (gpointer data; g_hash_table_iter_next(&rooms, NULL, &data);) {
        ParlorRoom *room = data;
        if (parlor_game_is_realtime(room->game) && !parlor_room_is_playing(room) &&
            parlor_room_host(room))
            parlor_lobby_changed(room);
    }
}

void parlor_ticks_stop(ParlorBout *bout)
{
    ParlorRoom *room = bout->room;
    ParlorServer *server = room->server;
    if ((int)server->ticking->len >= server->desc.limits.realtime_rooms && !server->stopping &&
        !server->vacancy.place) {
        server->vacancy = (ParlorTimer){wake_waiting_rooms, server};
        parlor_timer_set(server->loop, &server->vacancy, 0);
    }
    add_counts(&server->past_ticks, bout->authority);
    for (guint i = 0; i < room->members->len; i++)
        parlor_member_at(room, i)->link = NULL;
    g_clear_pointer(&bout->authority, parlor_authority_destroy);
    g_ptr_array_remove(server->ticking, room);
}

void parlor_ticks_detach(ParlorMember *member)
{
    if (member->link)
        parlor_authority_detach(member->room->bout->authority, member->link);
    member->link = NULL;
}

ParlorTickCounts parlor_ticks_count(const ParlorServer *server)
{
    ParlorTickCounts sum = server->past_ticks;
    for (guint i = 0; i < server->ticking->len; i++)
        add_counts(&sum, ((const ParlorRoom *)server->ticking->pdata[i])->bout->authority);
    return sum;
}
