/* Joining and leaving a cluster, its threads, and what other servers ask of this one. */
#include <string.h>

#include "server/cluster_state.h"

enum {
    MOST_WRITERS = 64,
    MOST_SEEKERS = 32,
    BYTES_BESIDE_OPTIONS = 64 << 10
};

static void return_from_trip(void *context)
{
    g_autofree ParlorTrip *trip = context;
    if (trip->back && !trip->cluster->stopping)
        trip->back(trip);
    json_decref(trip->json);
}

static void make_trip(gpointer data, gpointer unused)
{
    (void)unused;
    ParlorTrip *trip = data;
    if (!trip->cluster->stopping)
        trip->work(trip);
    parlor_loop_post(trip->cluster->server->loop, return_from_trip, trip);
}

void parlor_cluster_send(GThreadPool *pool, ParlorTrip trip)
{
    g_thread_pool_push(pool, g_memdup2(&trip, sizeof trip), NULL);
}

static void archive(gpointer data, gpointer store)
{
    g_autoptr(ParlorRecord) record = data;
    ParlorError error;
    if (!parlor_store_keep(store, record, &error))
        parlor_warn("a finished match is not kept. %s", error.text);
}

static void send_answer(ParlorTrip *trip)
{
    g_autofree char *text = json_dumps(json_object_get(trip->json, "room"), JSON_COMPACT);
    parlor_bus_tell(trip->cluster->bus,
                    (ParlorLetter){parlor_text_in(trip->json, "reply"), text, strlen(text)},
                    &trip->error);
}

static void answer_question(ParlorTrip *question)
{
    ParlorCluster *cluster = question->cluster;
    const char *code = parlor_text_in(question->json, "code");
    const ParlorRoom *room = g_hash_table_lookup(cluster->server->rooms, code);
    /* The directory says that it is here, so a write to that has had no answer. */
    if (!room)
        parlor_seek_room(cluster, code, NULL, NULL);
    json_object_set_new(question->json, "room",
                        room && !room->tenure->commits.failing ? parlor_room_json(room, NULL)
                                                               : json_object());
    parlor_cluster_send(cluster->writers, (ParlorTrip){cluster, send_answer,
                                                       .json = g_steal_pointer(&question->json)});
}

static void hear_question(void *context, const ParlorLetter *letter)
{
    ParlorCluster *cluster = context;
    g_autoptr(json_t) json = parlor_letter_json(letter);
    const char *code = parlor_text_in(json, "code");
    ParlorTrip trip = {cluster, .back = answer_question};
    if (code && parlor_is_room_code(code))
        trip.json = json_pack("{ss ss}", "code", code, "reply", letter->reply);
    if (trip.json)
        parlor_loop_post(cluster->server->loop, return_from_trip, g_memdup2(&trip, sizeof trip));
    else
        parlor_warn_malformed(letter->subject);
}

static char *address_of(const ParlorServer *server)
{
    const ParlorListenerDesc *listener = &server->desc.listener;
    if (server->desc.advertised)
        return g_strdup(server->desc.advertised);
    return g_strdup_printf("%s://%.*s:%d", listener->tls_cert ? "https" : "http",
                           (int)(strrchr(listener->address, ':') - listener->address),
                           listener->address, parlor_listener_port(server->listener));
}

bool parlor_cluster_open(ParlorServer *server, ParlorError *error)
{
    ParlorCluster *cluster = server->cluster = g_new(ParlorCluster, 1);
    ParlorStore *store = parlor_store_create(server->desc.database);
    *cluster = (ParlorCluster){
        server,
        .address = address_of(server),
        .writers = g_thread_pool_new(make_trip, NULL, MOST_WRITERS, FALSE, NULL),
        .seekers = g_thread_pool_new(make_trip, NULL, MOST_SEEKERS, FALSE, NULL),
        .archivist = g_thread_pool_new(archive, store, 1, FALSE, NULL),
        .store = store,
        .tenures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, parlor_tenure_free),
        .damaged = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .patrol = {parlor_patrol, cluster},
        .servers = json_object(),
        .doubting_at = INFINITY};
    cluster->bus = parlor_bus_create(&server->desc.cluster, error);
    if (!cluster->bus || !parlor_store_check_writable(store, error))
        return false;
    g_autofree char *subject =
        g_strconcat(PARLOR_SERVER_SUBJECT, parlor_bus_id(cluster->bus), NULL);
    parlor_bus_listen(cluster->bus, subject, hear_question, cluster);
    cluster->lease = parlor_lease_take(cluster->bus, cluster->address, error);
    if (cluster->lease)
        parlor_patrol(cluster);
    return cluster->lease != NULL;
}

/* What is not in a journal yet has not been told to anyone, so its player sends it again. */
void parlor_cluster_hand_over(ParlorCluster *cluster)
{
    cluster->stopping = true;
    parlor_timer_set(cluster->server->loop, &cluster->patrol, INFINITY);
    g_clear_pointer(&cluster->lease, parlor_lease_give_up);
}

void parlor_cluster_stop(ParlorCluster *cluster)
{
    g_thread_pool_free(cluster->writers, FALSE, TRUE);
    g_thread_pool_free(cluster->seekers, FALSE, TRUE);
    g_thread_pool_free(cluster->archivist, FALSE, TRUE);
    g_clear_pointer(&cluster->bus, parlor_bus_destroy);
    g_clear_pointer(&cluster->tenures, g_hash_table_unref);
}

void parlor_cluster_free(ParlorCluster *cluster)
{
    parlor_store_destroy(cluster->store);
    g_hash_table_unref(cluster->damaged);
    json_decref(cluster->servers);
    g_free(cluster->address);
    g_free(cluster);
}

bool parlor_cluster_is_well(ParlorCluster *cluster)
{
    return parlor_lease_state(cluster->lease).fresh && cluster->failing == 0;
}

/* The entry that starts a match has them twice. */
bool parlor_cluster_check_options(const ParlorServer *server, const json_t *options,
                                  ParlorError *error)
{
    if (!server->cluster)
        return true;
    size_t entry = parlor_bus_most_bytes(server->cluster->bus),
           most = (entry - MIN(entry / 2, BYTES_BESIDE_OPTIONS)) / 2;
    return json_dumpb(options, NULL, 0, JSON_COMPACT) <= most ||
           parlor_fail(error, "the options are larger than this cluster’s limit of %zu bytes",
                       most);
}
