#include "net/connector.h"

#include <math.h>

#include "base/clock.h"
#include "base/language.h"
#include "net/chores.h"
#include "net/lookup.h"
#include "net/runtime.h"

/* How long an address has to itself before the next is tried as well, as in RFC 8305. */
static const double head_start_seconds = 0.25;
static const double recheck_seconds = 0.01, redial_seconds = 2;

typedef struct Attempt {
    ParlorLoop *loop;
    ParlorConnector *connector; /* NULL once it has lost interest */
    nng_stream_dialer *dialer;
    nng_aio *aio;
    int failure; /* before it could dial */
    ParlorChore hold;
    ParlorTimer recheck;
    double dialled_at;
} Attempt;

struct ParlorConnector {
    ParlorLoop *loop;
    ParlorEndpoint server;
    ParlorConnected *done;
    void *context;
    ParlorLookup *lookup;
    const ParlorFindings *findings;
    GQueue attempts;
    int tried;
    bool refused;
    ParlorTimer next;
};

static void give_up(ParlorConnector *connector, int failure)
{
    const char *cause = connector->refused            ? _("no server is running on that port")
                        : failure == NNG_EUNREACHABLE ? _("there is no route to it")
                                                      : nng_strerror(failure);
    connector->done(connector->context, NULL, cause);
}

static void dial(Attempt *attempt)
{
    attempt->dialled_at = parlor_now();
    nng_stream_dialer_dial(attempt->dialer, attempt->aio);
}

/* nng may take the hang-up that a fresh socket shows for the end of connecting, and report success
   early. Whether that socket has since failed cannot be seen, so in the end it is dialled anew. */
static bool is_premature(Attempt *attempt, nng_stream *wire)
{
    if (nng_stream_get_addr(wire, NNG_OPT_REMADDR, &(nng_sockaddr){0}) == 0)
        return false;
    double now = parlor_now();
    if (now < attempt->dialled_at + redial_seconds) {
        parlor_timer_set(attempt->loop, &attempt->recheck, now + recheck_seconds);
    } else {
        nng_stream_free(wire);
        dial(attempt);
    }
    return true;
}

static void finish_attempt(void *context)
{
    Attempt *attempt = context;
    ParlorConnector *connector = attempt->connector;
    int failure = attempt->failure ? attempt->failure : nng_aio_result(attempt->aio);
    nng_stream *wire = failure ? NULL : nng_aio_get_output(attempt->aio, 0);
    if (connector && wire && is_premature(attempt, wire))
        return;
    if (connector)
        g_queue_remove(&connector->attempts, attempt);
    nng_aio_free(attempt->aio);
    g_clear_pointer(&attempt->dialer, nng_stream_dialer_free);
    parlor_chore_cancel(&attempt->hold);
    g_free(attempt);
    if (!connector) {
        g_clear_pointer(&wire, nng_stream_free);
    } else if (wire) {
        connector->done(connector->context, wire, NULL);
    } else {
        connector->refused |= failure == NNG_ECONNREFUSED;
        if (connector->tried < connector->findings->count)
            parlor_timer_set(connector->loop, &connector->next, parlor_now());
        else if (g_queue_is_empty(&connector->attempts))
            give_up(connector, failure);
    }
}

static void on_dialled(void *context)
{
    Attempt *attempt = context;
    parlor_loop_post(attempt->loop, finish_attempt, attempt);
}

static int make_dialer(nng_stream_dialer **dialer, ParlorIp ip, int port, void *tls)
{
    int failure =
        nng_stream_dialer_alloc(dialer, parlor_ip_url(tls ? "tls+tcp" : "tcp", ip, port).text);
    if (!failure)
        failure = nng_stream_dialer_set_bool(*dialer, NNG_OPT_TCP_NODELAY, true);
    if (!failure && tls)
        failure = nng_stream_dialer_set_ptr(*dialer, NNG_OPT_TLS_CONFIG, tls);
    return failure;
}

static void try_next(void *context)
{
    ParlorConnector *connector = context;
    const ParlorFindings *findings = connector->findings;
    Attempt *attempt = g_new(Attempt, 1);
    *attempt = (Attempt){connector->loop, connector, .aio = parlor_aio_create(on_dialled, attempt),
                         .recheck = {finish_attempt, attempt}};
    g_queue_push_tail(&connector->attempts, attempt);
    parlor_loop_hold(connector->loop, &attempt->hold);
    attempt->failure = make_dialer(&attempt->dialer, findings->addresses[connector->tried++],
                                   connector->server.port, findings->tls);
    if (attempt->failure)
        on_dialled(attempt);
    else
        dial(attempt);
    if (connector->tried < findings->count)
        parlor_timer_set(connector->loop, &connector->next, parlor_now() + head_start_seconds);
}

static void take_findings(void *context, const ParlorFindings *findings)
{
    ParlorConnector *connector = context;
    connector->findings = findings;
    if (findings->count > 0)
        try_next(connector);
    else
        connector->done(connector->context, NULL, findings->error.text);
}

ParlorConnector *parlor_connector_create(ParlorLoop *loop, const ParlorEndpoint *server,
                                         bool secure, ParlorConnected *done, void *context)
{
    parlor_runtime_start();
    ParlorConnector *connector = g_new(ParlorConnector, 1);
    *connector = (ParlorConnector){loop, *server, done, context, .next = {try_next, connector}};
    connector->lookup = parlor_lookup_create(loop, server->host, secure, take_findings, connector);
    return connector;
}

void parlor_connector_destroy(ParlorConnector *connector)
{
    parlor_timer_set(connector->loop, &connector->next, INFINITY);
    for (Attempt *attempt; (attempt = g_queue_pop_head(&connector->attempts));) {
        attempt->connector = NULL;
        if (attempt->dialer)
            nng_stream_dialer_close(attempt->dialer);
    }
    parlor_lookup_destroy(connector->lookup);
    g_free(connector);
}
