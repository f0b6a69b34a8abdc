/* What a server of a cluster sees to each second: its rooms after trouble with its lease, and a
   slow walk through the directory for rooms that have no owner and that nobody asks for. */
#include <string.h>

#include "base/clock.h"
#include "server/cluster_state.h"

enum {
    KEYS_A_SECOND = 20
};
static const double LISTING_SECONDS = 5, REST_SECONDS = 10, WARNING_SECONDS = 3,
                    SECOND_DOUBT_SECONDS = 10;

static void walk(ParlorTrip *trip)
{
    ParlorBus *bus = trip->cluster->bus;
    json_t *keys = json_object_get(trip->json, "keys");
    const ParlorListing *listing = &trip->listing;
    if (json_object_get(trip->json, "servers"))
        json_object_set_new(trip->json, "servers", parlor_leases_list(bus, &trip->error));
    while (keys && json_array_size(keys) < KEYS_A_SECOND &&
           (trip->verdict = parlor_directory_next(bus, &trip->listing, &trip->error)) == PARLOR_YES)
        json_array_append_new(keys, json_pack("[ssI]", listing->code, listing->server,
                                              (json_int_t)listing->revision));
}

static void inspect(ParlorCluster *cluster, json_t *key)
{
    const char *code = NULL, *owner = NULL;
    json_int_t revision = 0;
    json_unpack(key, "[ssI]", &code, &owner, &revision);
    ParlorTenure *tenure = g_hash_table_lookup(cluster->tenures, code);
    if (tenure && revision > tenure->epoch)
        parlor_tenure_doubt(tenure);
    if (!json_object_get(cluster->servers, owner) ||
        strcmp(owner, parlor_bus_id(cluster->bus)) == 0)
        parlor_seek_room(cluster, code, NULL, NULL);
}

static void note_walk(ParlorTrip *trip)
{
    ParlorCluster *cluster = trip->cluster;
    json_t *servers = json_object_get(trip->json, "servers"),
           *keys = json_object_get(trip->json, "keys");
    cluster->patrolling = false;
    if (json_is_object(servers)) {
        json_decref(cluster->servers);
        cluster->servers = json_incref(servers);
    }
    for (size_t i = 0; i < json_array_size(keys); i++)
        inspect(cluster, json_array_get(keys, i));
    cluster->patrolled = trip->verdict == PARLOR_NO ? 0 : trip->listing.revision;
    if (trip->verdict == PARLOR_NO)
        cluster->walking_at = parlor_now() + REST_SECONDS;
}

static void set_out(ParlorCluster *cluster, double now)
{
    bool lists = now >= cluster->listing_at, walks = now >= cluster->walking_at;
    if (cluster->patrolling || !(lists || walks))
        return;
    cluster->patrolling = true;
    cluster->listing_at = lists ? now + LISTING_SECONDS : cluster->listing_at;
    json_t *wanted = json_pack("{so* so*}", "servers", lists ? json_null() : NULL, "keys",
                               walks ? json_array() : NULL);
    parlor_cluster_send(cluster->seekers, (ParlorTrip){cluster, walk, note_walk, .json = wanted,
                                                       .listing.revision = cluster->patrolled});
}

static void doubt(gpointer code, gpointer tenure, gpointer unused)
{
    (void)code, (void)unused;
    parlor_tenure_doubt(tenure);
}

/* It may be only this server that is cut off. They stay connected, in case it is not. */
static void warn_guests(gpointer code, gpointer data, gpointer unused)
{
    (void)code, (void)unused;
    static const char text[] = "{\"type\":\"stalled\"}";
    const ParlorRoom *room = data;
    for (guint i = 0; !(room->bout && room->bout->authority) && i < room->members->len; i++)
        if (parlor_member_at(room, i)->guest)
            parlor_peer_send(parlor_member_at(room, i)->guest->peer, false, text, strlen(text));
}

void parlor_patrol(void *context)
{
    ParlorCluster *cluster = context;
    ParlorLeaseState lease = parlor_lease_state(cluster->lease);
    double now = parlor_now();
    /* Twice, for a server that saw no lease a moment ago and has not made its claim yet. */
    if (lease.lapses != cluster->lapses || now >= cluster->doubting_at) {
        cluster->doubting_at =
            lease.lapses != cluster->lapses ? now + SECOND_DOUBT_SECONDS : INFINITY;
        cluster->lapses = lease.lapses;
        g_hash_table_foreach(cluster->tenures, doubt, NULL);
    }
    if (lease.expired && now >= cluster->warning_at) {
        cluster->warning_at = now + WARNING_SECONDS;
        g_hash_table_foreach(cluster->server->rooms, warn_guests, NULL);
    }
    if (lease.fresh)
        set_out(cluster, now);
    parlor_timer_set(cluster->server->loop, &cluster->patrol, now + 1);
}
