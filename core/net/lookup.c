#include "net/lookup.h"

#include <netdb.h>
#include <pthread.h>

#include "base/language.h"
#include "net/runtime.h"

struct ParlorLookup {
    atomic_int users;
    char *host, *bundle_path;
    bool secure;
    void (*done)(void *context, const ParlorFindings *findings);
    void *context;
    ParlorFindings findings;
    pthread_mutex_t lock;
    ParlorLoop *loop; /* under the lock; NULL once nobody waits, when the loop may be gone */
};

static void release(ParlorLookup *lookup)
{
    if (atomic_fetch_sub(&lookup->users, 1) > 1)
        return;
    parlor_tls_release(lookup->findings.tls);
    pthread_mutex_destroy(&lookup->lock);
    g_free(lookup->host);
    g_free(lookup->bundle_path);
    g_free(lookup);
}

static void deliver(void *context)
{
    ParlorLookup *lookup = context;
    if (lookup->loop)
        lookup->done(lookup->context, &lookup->findings);
    release(lookup);
}

static void report(ParlorLookup *lookup)
{
    pthread_mutex_lock(&lookup->lock);
    if (lookup->loop) {
        atomic_fetch_add(&lookup->users, 1);
        parlor_loop_post(lookup->loop, deliver, lookup);
    }
    pthread_mutex_unlock(&lookup->lock);
}

static void take_turns(const struct addrinfo *found, ParlorFindings *findings)
{
    const struct addrinfo *next[] = {found, found}; /* of the first family, and of the other */
    for (int side = 0; (next[0] || next[1]) && findings->count < PARLOR_MOST_ADDRESSES; side ^= 1) {
        while (next[side] && (next[side]->ai_family != found->ai_family) != side)
            next[side] = next[side]->ai_next;
        if (next[side]) {
            findings->addresses[findings->count++] = parlor_ip_from_socket(next[side]->ai_addr);
            next[side] = next[side]->ai_next;
        }
    }
}

static void find_addresses(const char *host, ParlorFindings *findings)
{
    struct addrinfo *found = NULL;
    int failure = getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (failure) {
        parlor_fail(&findings->error, _("cannot find %s: %s"), host, gai_strerror(failure));
        return;
    }
    take_turns(found, findings);
    freeaddrinfo(found);
}

static void *look_up(void *context)
{
    ParlorLookup *lookup = context;
    ParlorFindings *findings = &lookup->findings;
    if (lookup->secure)
        findings->tls = parlor_tls_for_client(lookup->host, lookup->bundle_path, &findings->error);
    if (!lookup->secure || findings->tls)
        find_addresses(lookup->host, findings);
    report(lookup);
    release(lookup);
    return NULL;
}

ParlorLookup *parlor_lookup_create(ParlorLoop *loop, const char *host, bool secure,
                                   void (*done)(void *context, const ParlorFindings *findings),
                                   void *context)
{
    ParlorLookup *lookup = g_new0(ParlorLookup, 1);
    lookup->host = g_strdup(host);
    lookup->bundle_path = g_strdup(g_getenv("SSL_CERT_FILE"));
    lookup->secure = secure;
    lookup->done = done;
    lookup->context = context;
    lookup->loop = loop;
    pthread_mutex_init(&lookup->lock, NULL);
    atomic_init(&lookup->users, 2);
    if (!secure && parlor_ip_parse(host, &lookup->findings.addresses[0]))
        lookup->findings.count = 1;
    else if (parlor_runtime_spawn(look_up, lookup))
        return lookup;
    else
        parlor_fail(&lookup->findings.error, _("cannot start a thread"));
    parlor_loop_post(loop, deliver, lookup);
    return lookup;
}

void parlor_lookup_destroy(ParlorLookup *lookup)
{
    pthread_mutex_lock(&lookup->lock);
    lookup->loop = NULL;
    pthread_mutex_unlock(&lookup->lock);
    release(lookup);
}
