/* Requests that the directory must answer: claiming a new code, and finding a room that is not
   here. A room whose server has no lease is taken over on the way. */
#include <string.h>

#include "server/cluster_state.h"

enum {
    MOST_TRIES = 32, /* at a code that is free */
    MOST_RACES = 3   /* with other servers for one room */
};

/* For a trip, in place of an HTTP status. */
enum {
    MAY_TAKE = 1,
    MAY_TAKE_OWN,
    IS_FULL,
    IS_TAKEN
};

#define IS_MOVING \
    "that room’s server does not answer, and another takes the room over in a few seconds"

typedef struct Caller {
    ParlorServer *server;
    ParlorPeer *peer; /* NULL once it has closed */
    const ParlorRequest *request;
    ParlorRoomOrder order;
    char *opener;
    int tries;
} Caller;

void parlor_caller_free(gpointer data)
{
    Caller *caller = data;
    json_decref(caller->order.options);
    g_free(caller->opener);
    g_free(caller);
}

static void on_closed(void *context, ParlorPeer *peer, const char *why)
{
    (void)peer, (void)why;
    ((Caller *)context)->peer = NULL;
}

static Caller *keep_waiting(ParlorServer *server, ParlorPeer *peer, const ParlorRequest *request)
{
    static const ParlorPeerHandlers handlers = {.closed = on_closed};
    Caller *caller = g_new(Caller, 1);
    *caller = (Caller){server, peer, request};
    parlor_peer_adopt(peer, &handlers, caller);
    return caller;
}

/* False if there is nobody to answer. */
static bool turn_to(const Caller *caller)
{
    if (caller->peer)
        parlor_peer_adopt(caller->peer, &parlor_matchmaker_handlers, caller->server);
    return caller->peer != NULL;
}

/* It looks first, since NATS 2.9 copes badly with writes that all replicas have to refuse. */
static void claim(ParlorTrip *trip)
{
    ParlorBus *bus = trip->cluster->bus;
    ParlorBusVerdict taken = parlor_directory_find(bus, &trip->listing, &trip->error);
    trip->verdict = taken == PARLOR_NO ? parlor_directory_claim(bus, &trip->listing, &trip->error)
                    : taken == PARLOR_YES ? PARLOR_NO
                                          : PARLOR_UNSURE;
}

static void try_code(ParlorCluster *cluster, Caller *caller);

static void note_claim(ParlorTrip *trip)
{
    ParlorServer *server = trip->cluster->server;
    ParlorTenure *tenure = trip->tenure;
    Caller *caller = g_queue_pop_head(&tenure->callers);
    tenure->busy = false;
    if (trip->verdict != PARLOR_YES)
        parlor_tenure_end(tenure);
    if (trip->verdict == PARLOR_NO && ++caller->tries < MOST_TRIES) {
        try_code(trip->cluster, caller);
        return;
    }
    trip->cluster->claims--;
    parlor_quota(server, caller->opener)->rooms--;
    if (trip->verdict == PARLOR_YES) {
        tenure->journal.epoch = trip->listing.revision;
        ParlorRoom *room =
            parlor_room_open_as(server, trip->listing.code, caller->order, caller->opener);
        if (turn_to(caller))
            parlor_respond_when_saved(room, caller->peer, 201, parlor_room_json(room, NULL));
    } else if (turn_to(caller)) {
        parlor_refuse_request(caller->peer, 503,
                              trip->verdict == PARLOR_NO ? "this cluster has run out of codes"
                                                         : PARLOR_NATS_IS_DOWN);
    }
    parlor_caller_free(caller);
}

static void try_code(ParlorCluster *cluster, Caller *caller)
{
    const ParlorGame *game = caller->order.game;
    ParlorListing listing = {.rules_version = game->plugin.rules_version};
    g_strlcpy(listing.game, game->plugin.id, sizeof listing.game);
    parlor_draw_code(cluster->tenures, listing.code);
    ParlorTenure *tenure = parlor_tenure_create(cluster, listing.code);
    tenure->busy = true;
    g_queue_push_tail(&tenure->callers, caller);
    parlor_cluster_send(cluster->seekers,
                        (ParlorTrip){cluster, claim, note_claim, tenure, .listing = listing});
}

void parlor_claim_room(ParlorCluster *cluster, ParlorPeer *peer, const ParlorRequest *request,
                       ParlorRoomOrder order)
{
    Caller *caller = keep_waiting(cluster->server, peer, request);
    caller->order = order;
    json_incref(order.options);
    caller->opener = g_strdup(parlor_peer_address(peer));
    cluster->claims++;
    parlor_quota(cluster->server, caller->opener)->rooms++;
    try_code(cluster, caller);
}

static int refuse(ParlorTrip *trip, const char *why)
{
    parlor_fail(&trip->error, "%s", why);
    return 503;
}

/* The address goes into a header. */
static bool is_room(const json_t *answer)
{
    const char *url = parlor_text_in(answer, "url");
    return url && g_regex_match_simple("\\Awss?://[!-~]+\\z", url, 0, 0);
}

static int ask_owner(ParlorTrip *trip)
{
    g_autofree char *subject = g_strconcat(PARLOR_SERVER_SUBJECT, trip->listing.server, NULL),
                    *text = g_strdup_printf("{\"code\":\"%s\"}", trip->listing.code);
    trip->json = parlor_bus_ask(trip->cluster->bus, (ParlorLetter){subject, text, strlen(text)},
                                &trip->error);
    if (is_room(trip->json))
        return 200;
    if (json_object_size(trip->json) > 0)
        parlor_warn_malformed(subject);
    return refuse(trip, IS_MOVING);
}

/* 0 if another server was quicker. */
static int take_over(ParlorTrip *trip)
{
    ParlorListing *listing = &trip->listing;
    ParlorBus *bus = trip->cluster->bus;
    const ParlorGame *game =
        parlor_catalog_find(trip->cluster->server->desc.catalog, listing->game, NULL);
    if (*listing->game && (!game || game->plugin.rules_version < listing->rules_version))
        return refuse(trip, "that room’s server has stopped, and this one does not have its game, "
                            "or has older rules");
    ParlorBusVerdict taken = parlor_directory_claim(bus, listing, &trip->error);
    ParlorRoomJournal *journal = &trip->tenure->journal;
    journal->epoch = listing->revision;
    g_autoptr(json_t) whole = json_object();
    if (taken == PARLOR_YES)
        taken = parlor_journal_take(bus, journal, whole, &trip->error);
    if (taken != PARLOR_YES)
        return taken == PARLOR_NO ? 0 : refuse(trip, PARLOR_NATS_IS_DOWN);
    trip->json = g_steal_pointer(&whole);
    return IS_TAKEN;
}

static int find_or_take(ParlorTrip *trip)
{
    ParlorBus *bus = trip->cluster->bus;
    const ParlorListing *listing = &trip->listing;
    ParlorBusVerdict found = parlor_directory_find(bus, &trip->listing, &trip->error);
    if (found != PARLOR_YES)
        return found == PARLOR_NO ? 404 : refuse(trip, PARLOR_NATS_IS_DOWN);
    bool is_own = strcmp(listing->server, parlor_bus_id(bus)) == 0;
    g_autofree char *address = NULL;
    ParlorBusVerdict lives = is_own || !*listing->server
                                 ? PARLOR_NO
                                 : parlor_lease_find(bus, listing->server, &address, &trip->error);
    if (lives != PARLOR_NO)
        return lives == PARLOR_YES ? ask_owner(trip) : refuse(trip, PARLOR_NATS_IS_DOWN);
    if (trip->status == IS_FULL)
        return refuse(trip, "that room’s server has stopped, and this one has no space for it");
    return is_own || trip->status == MAY_TAKE ? take_over(trip) : refuse(trip, IS_MOVING);
}

static void search(ParlorTrip *trip)
{
    int status = 0;
    for (int race = 0; !status && race < MOST_RACES; race++)
        status = find_or_take(trip);
    trip->status = status ? status : refuse(trip, IS_MOVING);
}

/* Returns the status for those who wait, or 0 if the room is now here. One that does not replay
   stays in NATS as it is. */
static int move_in(ParlorTrip *trip)
{
    ParlorCluster *cluster = trip->cluster;
    const char *code = trip->listing.code;
    json_t *whole = trip->json, *stored = json_object_get(whole, "room");
    if (!stored) {
        parlor_tenure_note_closing(trip->tenure);
        return 404;
    }
    g_autoptr(json_t) row =
        json_pack("[OO?]", stored, json_object_get(whole, "start") ? whole : NULL);
    if (!parlor_room_restore(cluster->server, code, row, &trip->error)) {
        parlor_fail_in(&trip->error, "the room %s cannot go on, but its journal stays stored",
                       code);
        parlor_warn("%s", trip->error.text);
        g_hash_table_insert(cluster->damaged, g_strdup(code), g_strdup(trip->error.text));
        return 410;
    }
    ParlorRoom *room = trip->tenure->room;
    room->match_lost = json_object_get(whole, "realtime") != NULL;
    parlor_room_log(room, "was taken over", "it");
    cluster->taken++;
    return 0;
}

static void point_to_owner(const Caller *caller, const json_t *room)
{
    g_autofree char *body = json_dumps(room, JSON_COMPACT),
                    *location =
                        g_strconcat("Location: ", parlor_text_in(room, "url"), "\r\n", NULL);
    bool enters = caller->request->wants_websocket;
    parlor_peer_respond(caller->peer, (ParlorResponse){enters ? 307 : 200, .body = body,
                                                       .headers = enters ? location : NULL});
}

/* Many guesses may have been waiting at once, so the limit is checked again. */
static void answer(const Caller *caller, int status, const ParlorTrip *trip)
{
    if (!turn_to(caller) || !parlor_may_guess(caller->server, caller->peer))
        return;
    if (status == 0)
        parlor_matchmaker_handlers.request(caller->server, caller->peer, caller->request);
    else if (status == 200)
        point_to_owner(caller, trip->json);
    else if (status == 404)
        parlor_refuse_guess(caller->server, caller->peer);
    else
        parlor_refuse_request(caller->peer, status, trip->error.text);
}

static void note_search(ParlorTrip *trip)
{
    ParlorTenure *tenure = trip->tenure;
    tenure->busy = tenure->is_sought = false;
    int status = trip->status == IS_TAKEN ? move_in(trip) : trip->status;
    for (Caller *caller; (caller = g_queue_pop_head(&tenure->callers)); parlor_caller_free(caller))
        answer(caller, status, trip);
    if (status != 0 && !tenure->pending)
        parlor_tenure_end(tenure);
}

static ParlorTenure *start_search(ParlorCluster *cluster, const char *code)
{
    const ParlorServer *server = cluster->server;
    ParlorTenure *tenure = parlor_tenure_create(cluster, code);
    tenure->busy = tenure->is_sought = true;
    ParlorTrip trip = {cluster, search, note_search, tenure};
    g_strlcpy(trip.listing.code, code, sizeof trip.listing.code);
    trip.status = (int)g_hash_table_size(server->rooms) >= server->desc.limits.rooms ? IS_FULL
                  : parlor_lease_state(cluster->lease).steady                        ? MAY_TAKE
                                                                                     : MAY_TAKE_OWN;
    parlor_cluster_send(cluster->seekers, trip);
    return tenure;
}

void parlor_seek_room(ParlorCluster *cluster, const char *code, ParlorPeer *peer,
                      const ParlorRequest *request)
{
    ParlorTenure *tenure = g_hash_table_lookup(cluster->tenures, code);
    const char *damage = g_hash_table_lookup(cluster->damaged, code);
    bool may_seek = !damage && !tenure && parlor_lease_state(cluster->lease).fresh;
    tenure = may_seek ? start_search(cluster, code) : tenure;
    if (!peer)
        return;
    if (tenure && tenure->is_sought)
        g_queue_push_tail(&tenure->callers, keep_waiting(cluster->server, peer, request));
    else if (damage && !tenure)
        parlor_refuse_request(peer, 410, damage);
    else /* A code that is being claimed here may yet turn out to be another server's. */
        parlor_refuse_request(
            peer, 503, tenure ? "that room is just opening or closing" : PARLOR_NATS_IS_DOWN);
}
