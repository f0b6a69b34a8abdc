#include "net/listener.h"

#include <netdb.h>

#include "base/language.h"
#include "net/acceptor.h"
#include "net/connection.h"
#include "net/forwarded.h"
#include "net/runtime.h"

enum {
    /* Peers past a limit that are being told so. Any more are cut off without a word. */
    MOST_TURNED_AWAY = 256,
    MOST_TURNED_AWAY_AN_ADDRESS = 64
};

const ParlorNetLimits parlor_usual_net_limits = {
    .connections = 8192,
    .connections_per_address = 64,
    .requests_per_second = 50,
    .messages_per_second = 1000,
    .header_bytes = 16 << 10,
    .message_bytes = 256 << 10,
    .backlog_bytes = 1 << 20,
    .request_seconds = 10,
    .silence_seconds = 90, /* pings then stay inside the minute that proxies let a line idle */
};

struct ParlorListener {
    ParlorGate *gate;
    ParlorAcceptor *acceptor;
    ParlorAcceptorDesc place;
    const ParlorPeerHandlers *handlers;
    void *context;
};

static bool read_addresses(nng_stream *wire, bool secure, ParlorServing *serving)
{
    nng_sockaddr remote, local;
    if (nng_stream_get_addr(wire, NNG_OPT_REMADDR, &remote) != 0 ||
        nng_stream_get_addr(wire, NNG_OPT_LOCADDR, &local) != 0)
        return false;
    uint16_t port = local.s_family == NNG_AF_INET ? local.s_in.sa_port : local.s_in6.sa_port;
    serving->sender = parlor_ip_from_nng(&remote);
    serving->own_origin =
        parlor_ip_url(secure ? "https" : "http", parlor_ip_from_nng(&local), ntohs(port));
    return true;
}

/* Even a refusal costs a descriptor for a moment, and with TLS a handshake. */
static bool deserves_answer(const ParlorGate *gate, ParlorVisitor *visitor, bool secure)
{
    int turned_away = (int)gate->peers.length - gate->counts.connections;
    int excess = visitor ? visitor->connections - gate->limits.connections_per_address : 0;
    bool refused = excess > 0 || gate->counts.connections >= gate->limits.connections;
    if (refused && (turned_away >= MOST_TURNED_AWAY || excess > MOST_TURNED_AWAY_AN_ADDRESS))
        return false;
    return !secure || !visitor || parlor_visitor_may_shake_hands(visitor);
}

static void admit(ParlorListener *listener, ParlorPeer *peer)
{
    ParlorGate *gate = listener->gate;
    if (peer->visitor && parlor_visitor_is_crowding(peer->visitor)) {
        parlor_requests_refuse(peer, 429, N_("too many connections from this address"));
    } else if (gate->counts.connections >= gate->limits.connections) {
        parlor_requests_refuse(peer, 503, N_("the server is full"));
    } else {
        peer->admitted = true;
        gate->counts.connections++;
        parlor_peer_adopt(peer, listener->handlers, listener->context);
        parlor_requests_start(peer);
    }
}

static void accept_peer(void *context, nng_stream *wire)
{
    ParlorListener *listener = context;
    ParlorGate *gate = listener->gate;
    bool secure = listener->place.tls != NULL;
    ParlorServing serving = {0};
    if (!read_addresses(wire, secure, &serving)) {
        nng_stream_free(wire);
        return;
    }
    serving.from_proxy = parlor_is_proxy(gate->proxies, serving.sender);
    ParlorVisitor *visitor = serving.from_proxy ? NULL : parlor_gate_enter(gate, serving.sender);
    if (!deserves_answer(gate, visitor, secure)) {
        gate->counts.refusals++;
        g_clear_pointer(&visitor, parlor_visitor_leave);
        nng_stream_free(wire);
        return;
    }
    ParlorPeer *peer = parlor_peer_create(gate->loop, NULL, NULL);
    peer->gate = parlor_gate_acquire(gate);
    peer->visitor = visitor;
    peer->serving = serving;
    peer->address = parlor_ip_client(serving.sender);
    peer->most_backlog_bytes = (size_t)gate->limits.backlog_bytes;
    peer->place.data = peer;
    g_queue_push_tail_link(&gate->peers, &peer->place);
    parlor_peer_attach(peer, wire, secure);
    admit(listener, peer);
}

/* A name stands for its IPv4 address if it has one, since every client can reach that. */
static bool find_host(const char *host, ParlorIp *ip, ParlorError *error)
{
    if (parlor_ip_parse(*host ? host : "0.0.0.0", ip))
        return true;
    struct addrinfo *found = NULL;
    int failure = getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (failure)
        return parlor_fail(error, _("cannot listen on %s: %s"), host, gai_strerror(failure));
    *ip = parlor_ip_from_socket(found->ai_addr);
    for (const struct addrinfo *each = found; each && !parlor_ip_is_v4(*ip); each = each->ai_next)
        if (each->ai_family == AF_INET)
            *ip = parlor_ip_from_socket(each->ai_addr);
    freeaddrinfo(found);
    return true;
}

static const char *explain_listening(int failure)
{
    if (failure == NNG_EADDRINUSE)
        return _("the port is in use");
    if (failure == NNG_EADDRINVAL)
        return _("this machine has no such address");
    return failure == NNG_EPERM ? _("this user may not open that port") : nng_strerror(failure);
}

static bool take_place(ParlorListener *listener, ParlorAcceptorDesc place, const char *address,
                       ParlorError *error)
{
    ParlorLoop *loop = listener->gate->loop;
    int failure = 0;
    ParlorAcceptor *acceptor = parlor_acceptor_create(loop, &place, &failure);
    if (failure == NNG_EADDRINUSE && listener->acceptor && place.port == listener->place.port) {
        /* It may be in its own way. */
        g_clear_pointer(&listener->acceptor, parlor_acceptor_destroy);
        acceptor = parlor_acceptor_create(loop, &place, &failure);
        if (!acceptor)
            listener->acceptor = parlor_acceptor_create(loop, &listener->place, &(int){0});
    }
    if (!acceptor)
        return parlor_fail(error, _("cannot listen on %s: %s"), address,
                           explain_listening(failure));
    parlor_acceptor_destroy(listener->acceptor);
    listener->acceptor = acceptor;
    listener->place = place;
    return true;
}

bool parlor_listener_move(ParlorListener *listener, const char *address, ParlorError *error)
{
    ParlorEndpoint endpoint;
    if (!parlor_endpoint_parse(address, &endpoint) || endpoint.port < 0)
        return parlor_fail_usage(
            error, _("cannot listen on “%.80s”: an address is HOST:PORT or [IPv6]:PORT"), address);
    ParlorAcceptorDesc place = listener->place;
    place.port = endpoint.port;
    if (!find_host(endpoint.host, &place.ip, error))
        return false;
    return take_place(listener, place, address, error);
}

bool parlor_listener_renew(ParlorListener *listener, const char *cert, const char *key,
                           ParlorError *error)
{
    ParlorAcceptorDesc place = listener->place;
    struct nng_tls_config *old = place.tls;
    place.tls = parlor_tls_for_server(cert, key, error);
    bool renewed =
        place.tls &&
        take_place(listener, place, parlor_ip_url("https", place.ip, place.port).text, error);
    /* nng counts its users, so those who are connected keep theirs. */
    parlor_tls_release(renewed ? old : place.tls);
    return renewed;
}

static bool read_proxies(const char *const *texts, GArray *proxies, ParlorError *error)
{
    for (; texts && *texts; texts++) {
        ParlorNetwork network;
        if (!parlor_network_parse(*texts, &network))
            return parlor_fail_usage(
                error, _("the proxy “%.80s” is not an IP address or ADDRESS/BITS"), *texts);
        g_array_append_val(proxies, network);
    }
    return true;
}

static ParlorNetLimits complete_limits(ParlorNetLimits limits)
{
#define COMPLETE(name) limits.name = limits.name > 0 ? limits.name : parlor_usual_net_limits.name
    COMPLETE(connections);
    COMPLETE(connections_per_address);
    COMPLETE(requests_per_second);
    COMPLETE(messages_per_second);
    COMPLETE(header_bytes);
    COMPLETE(message_bytes);
    COMPLETE(backlog_bytes);
    COMPLETE(request_seconds);
    COMPLETE(silence_seconds);
#undef COMPLETE
    return limits;
}

ParlorListener *parlor_listener_create(ParlorLoop *loop, const ParlorListenerDesc *desc,
                                       ParlorError *error)
{
    g_autoptr(GArray) proxies = g_array_new(false, false, sizeof(ParlorNetwork));
    if (!read_proxies(desc->proxies, proxies, error))
        return NULL;
    parlor_runtime_start();
    struct nng_tls_config *tls = NULL;
    if (desc->tls_cert || desc->tls_key) {
        tls = parlor_tls_for_server(desc->tls_cert, desc->tls_key, error);
        if (!tls)
            return NULL;
    }
    ParlorListener *listener = g_new(ParlorListener, 1);
    *listener = (ParlorListener){
        .gate = parlor_gate_create(loop, complete_limits(desc->limits), proxies),
        .place = {.tls = tls, .accepted = accept_peer, .context = listener},
        .handlers = desc->handlers,
        .context = desc->context,
    };
    if (parlor_listener_move(listener, desc->address, error))
        return listener;
    parlor_listener_destroy(listener);
    return NULL;
}

void parlor_listener_destroy(ParlorListener *listener)
{
    if (!listener)
        return;
    parlor_acceptor_destroy(listener->acceptor);
    /* A peer leaves this list only in a later step of the loop, whatever a handler closes. */
    for (GList *link = listener->gate->peers.head; link; link = link->next) {
        parlor_peer_dismiss(link->data, PARLOR_CLOSE_GOING_AWAY, "the server is stopping");
        parlor_peer_tell_closed(link->data);
    }
    parlor_gate_release(listener->gate);
    parlor_tls_release(listener->place.tls);
    g_free(listener);
}

int parlor_listener_port(const ParlorListener *listener)
{
    return listener->place.port;
}

bool parlor_listener_is_loopback(const ParlorListener *listener)
{
    return parlor_ip_is_loopback(listener->place.ip);
}

ParlorNetCounts parlor_listener_counts(const ParlorListener *listener)
{
    return listener->gate->counts;
}
