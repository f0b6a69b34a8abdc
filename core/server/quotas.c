/* What each address may still ask of the matchmaker: rooms, and guesses at codes. */
#include "base/clock.h"
#include "server/state.h"

static const double SWEEP_SECONDS = 60;

ParlorQuota *parlor_quota(ParlorServer *server, const char *address)
{
    ParlorQuota *quota = g_hash_table_lookup(server->quotas, address);
    if (!quota)
        g_hash_table_insert(server->quotas, g_strdup(address), quota = g_new0(ParlorQuota, 1));
    return quota;
}

static gboolean is_forgettable(gpointer address, gpointer data, gpointer now)
{
    (void)address;
    const ParlorQuota *quota = data;
    return quota->rooms == 0 && quota->guesses.full_at <= *(const double *)now;
}

void parlor_quotas_sweep(void *context)
{
    ParlorServer *server = context;
    double now = parlor_now();
    g_hash_table_foreach_remove(server->quotas, is_forgettable, &now);
    parlor_timer_set(server->loop, &server->sweep, now + SWEEP_SECONDS);
}

static ParlorRate guessing_rate(const ParlorServer *server)
{
    int limit = server->desc.limits.guesses_per_minute;
    return (ParlorRate){limit / 60.0, limit};
}

/* An address that has guessed too often finds no room at all, or the refusals would tell it which
   codes are right. */
bool parlor_may_guess(ParlorServer *server, ParlorPeer *peer)
{
    bool may = parlor_allowance_has(parlor_quota(server, parlor_peer_address(peer))->guesses,
                                    guessing_rate(server), parlor_now());
    if (!may)
        parlor_refuse_request(
            peer, 429, N_("too many wrong codes have come from your address; wait a moment"));
    return may;
}

void parlor_refuse_guess(ParlorServer *server, ParlorPeer *peer)
{
    parlor_allowance_take(&parlor_quota(server, parlor_peer_address(peer))->guesses,
                          guessing_rate(server), parlor_now());
    parlor_refuse_request(peer, 404, "there is no room with that code");
}
