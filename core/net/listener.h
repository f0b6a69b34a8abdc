/* Accepts peers on one port, and holds each to its limits from then on. */
#ifndef PARLOR_NET_LISTENER_H
#define PARLOR_NET_LISTENER_H

#include <stdint.h>

#include "net/peer.h"

/* Zero picks the usual one. */
typedef struct ParlorNetLimits {
    int connections, connections_per_address;
    int requests_per_second; /* for each address, with room for a burst */
    int messages_per_second; /* for each WebSocket, pings and fragments too */
    int header_bytes;
    int message_bytes;   /* also of a request's body */
    int backlog_bytes;   /* that a peer has not read */
    int request_seconds; /* for TLS and a whole request, and between two requests */
    int silence_seconds; /* on a WebSocket, which is pinged after half of it */
} ParlorNetLimits;

extern const ParlorNetLimits parlor_usual_net_limits;

typedef struct ParlorListenerDesc {
    const char *address;            /* HOST:PORT or [IPv6]:PORT; port 0 takes a free one */
    const char *tls_cert, *tls_key; /* PEM files, or NULL */
    const char *const *proxies;     /* IP[/BITS] whose X-Forwarded- headers count; NULL-ended */
    ParlorNetLimits limits;
    const ParlorPeerHandlers *handlers; /* of each new peer */
    void *context;
} ParlorListenerDesc;

typedef struct ParlorNetCounts {
    int connections; /* now */
    int64_t requests, messages_in, messages_out, bytes_in, bytes_out;
    int64_t refusals; /* of what was malformed, late or past a limit */
} ParlorNetCounts;

typedef struct ParlorListener ParlorListener;

ParlorListener *parlor_listener_create(ParlorLoop *loop, const ParlorListenerDesc *desc,
                                       ParlorError *error);

/* Closes the port, and each peer that is left, with a call of its `closed`. */
void parlor_listener_destroy(ParlorListener *listener);

/* Listens on another address in place of the old one, whose port it may keep. Peers stay. After a
   failure it is where it was. */
bool parlor_listener_move(ParlorListener *listener, const char *address, ParlorError *error);

/* Reads a certificate and its key for the peers to come. After a failure it has the old ones. */
bool parlor_listener_renew(ParlorListener *listener, const char *cert, const char *key,
                           ParlorError *error);

int parlor_listener_port(const ParlorListener *listener);
bool parlor_listener_is_loopback(const ParlorListener *listener);
ParlorNetCounts parlor_listener_counts(const ParlorListener *listener);

#endif
