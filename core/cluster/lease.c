#include "cluster/lease.h"

#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "cluster/journal.h"
#include "protocol/protocol.h"

#define PREFIX "$KV.parlor_servers."

enum {
    MOST_SERVERS = 1000,
    FAILURES_BEFORE_SET_UP = 8 /* as after NATS has lost its files */
};
static const double RENEWAL_SECONDS = 1, FRESH_SECONDS = 5, STEADY_SECONDS = 4;
static const ParlorStreamPlan bucket = {"KV_parlor_servers", PREFIX ">", .is_bucket = true,
                                        .keep_seconds = PARLOR_LEASE_SECONDS};

struct ParlorLease {
    ParlorBus *bus;
    const char *address;
    char *subject;
    GThread *thread;
    int64_t revision;
    int failures;
    bool is_set_up, has_complained, was_gone;

    GMutex lock; /* for the rest */
    GCond ended;
    bool ending;
    double renewed_at, steady_at;
    int lapses;
};

static bool write_key(ParlorLease *lease, ParlorError *error)
{
    g_autoptr(json_t) body = json_pack("{ss}", "address", lease->address);
    ParlorAppend append = {lease->subject, body,
                           lease->revision ? lease->revision : PARLOR_ANY_SEQUENCE};
    ParlorBusVerdict written = parlor_jetstream_append(lease->bus, append, &lease->revision, error);
    if (written != PARLOR_NO)
        return written == PARLOR_YES;
    /* It has run out, or a renewal was made whose answer never came. */
    g_auto(ParlorStored) stored = {0};
    lease->was_gone |= parlor_jetstream_last(lease->bus, bucket.name, lease->subject, &stored,
                                             error) != PARLOR_YES;
    append.after = PARLOR_ANY_SEQUENCE;
    return parlor_jetstream_append(lease->bus, append, &lease->revision, error) == PARLOR_YES;
}

static void note_renewal(ParlorLease *lease, double began_at)
{
    g_mutex_lock(&lease->lock);
    double gap = parlor_now() - lease->renewed_at;
    if (gap > FRESH_SECONDS && (lease->failures || isfinite(gap)))
        lease->steady_at = parlor_now() + STEADY_SECONDS;
    lease->lapses += lease->was_gone || (gap > PARLOR_LEASE_SECONDS && isfinite(gap));
    lease->renewed_at = began_at;
    g_mutex_unlock(&lease->lock);
    if (lease->has_complained)
        parlor_warn("NATS answers again");
    lease->has_complained = lease->was_gone = false;
    lease->failures = 0;
}

static ParlorBusVerdict renew(ParlorLease *lease, ParlorError *error)
{
    ParlorBusVerdict connected = parlor_bus_connect(lease->bus, error);
    if (connected == PARLOR_YES && !lease->is_set_up)
        lease->is_set_up = parlor_jetstream_ensure(lease->bus, &parlor_directory_bucket, error) &&
                           parlor_jetstream_ensure(lease->bus, &parlor_journal_stream, error) &&
                           parlor_jetstream_ensure(lease->bus, &bucket, error);
    double began_at = parlor_now();
    if (connected == PARLOR_YES && lease->is_set_up && write_key(lease, error)) {
        note_renewal(lease, began_at);
        return PARLOR_YES;
    }
    if (++lease->failures % FAILURES_BEFORE_SET_UP == 0)
        lease->is_set_up = false;
    return connected == PARLOR_NO ? PARLOR_NO : PARLOR_UNSURE;
}

static void complain(ParlorLease *lease, const ParlorError *error)
{
    if (lease->has_complained || parlor_lease_state(lease).fresh)
        return;
    parlor_warn("no room can be opened until NATS answers. %s", error->text);
    lease->has_complained = true;
}

/* False once it is given up. */
static bool rest(ParlorLease *lease)
{
    gint64 until = g_get_monotonic_time() + (gint64)(RENEWAL_SECONDS * G_TIME_SPAN_SECOND);
    g_mutex_lock(&lease->lock);
    while (!lease->ending && g_cond_wait_until(&lease->ended, &lease->lock, until))
        continue;
    bool goes_on = !lease->ending;
    g_mutex_unlock(&lease->lock);
    return goes_on;
}

static gpointer keep_renewing(gpointer lease)
{
    ParlorError error;
    while (rest(lease))
        if (renew(lease, &error) != PARLOR_YES)
            complain(lease, &error);
    return NULL;
}

ParlorLease *parlor_lease_take(ParlorBus *bus, const char *address, ParlorError *error)
{
    ParlorLease *lease = g_new(ParlorLease, 1);
    *lease = (ParlorLease){bus, address, g_strconcat(PREFIX, parlor_bus_id(bus), NULL),
                           .renewed_at = -INFINITY};
    g_mutex_init(&lease->lock);
    g_cond_init(&lease->ended);
    ParlorBusVerdict taken = renew(lease, error);
    if (taken == PARLOR_NO) {
        parlor_lease_give_up(lease);
        return NULL;
    }
    if (taken == PARLOR_UNSURE)
        complain(lease, error);
    lease->thread = g_thread_new("lease", keep_renewing, lease);
    return lease;
}

void parlor_lease_give_up(ParlorLease *lease)
{
    g_mutex_lock(&lease->lock);
    lease->ending = true;
    g_cond_signal(&lease->ended);
    g_mutex_unlock(&lease->lock);
    if (lease->thread)
        g_thread_join(lease->thread);
    ParlorError error;
    if (lease->revision &&
        !((!lease->failures || write_key(lease, &error)) &&
          parlor_jetstream_delete(lease->bus, bucket.name, lease->revision, &error)))
        parlor_warn("the rooms move only when the lease has run out. %s", error.text);
    g_cond_clear(&lease->ended);
    g_mutex_clear(&lease->lock);
    g_free(lease->subject);
    g_free(lease);
}

ParlorLeaseState parlor_lease_state(ParlorLease *lease)
{
    g_mutex_lock(&lease->lock);
    double now = parlor_now(), age = now - lease->renewed_at;
    ParlorLeaseState state = {age < FRESH_SECONDS,
                              age < FRESH_SECONDS && lease->renewed_at >= lease->steady_at,
                              age > PARLOR_LEASE_SECONDS, lease->lapses};
    g_mutex_unlock(&lease->lock);
    return state;
}

ParlorBusVerdict parlor_lease_find(ParlorBus *bus, const char *server, char **address,
                                   ParlorError *error)
{
    g_autofree char *subject = g_strconcat(PREFIX, server, NULL);
    g_auto(ParlorStored) stored = {0};
    ParlorBusVerdict found = parlor_jetstream_last(bus, bucket.name, subject, &stored, error);
    *address = g_strdup(parlor_text_in(stored.body, "address"));
    if (found != PARLOR_YES || *address)
        return found;
    /* Its server writes it again in a moment, or else it runs out. */
    parlor_warn_malformed(subject);
    parlor_fail(error, "a lease is malformed");
    return PARLOR_UNSURE;
}

json_t *parlor_leases_list(ParlorBus *bus, ParlorError *error)
{
    g_autoptr(json_t) servers = json_object();
    g_auto(ParlorStored) stored = {0};
    /* A key that is renewed meanwhile comes again. */
    for (int i = 0; i < 2 * MOST_SERVERS; i++) {
        ParlorBusVerdict found = parlor_jetstream_next(bus, bucket.name, bucket.subjects,
                                                       stored.sequence, &stored, error);
        if (found != PARLOR_YES)
            return found == PARLOR_NO ? g_steal_pointer(&servers) : NULL;
        const char *address = parlor_text_in(stored.body, "address");
        if (address)
            json_object_set_new(servers, stored.subject + strlen(PREFIX), json_string(address));
        else
            parlor_warn_malformed(stored.subject);
    }
    return g_steal_pointer(&servers);
}
