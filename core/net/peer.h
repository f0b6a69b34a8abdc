/* One connection: HTTP requests, and then perhaps a WebSocket. All calls and handlers are on the
   loop's thread, and no handler is called from inside one of these functions. */
#ifndef PARLOR_NET_PEER_H
#define PARLOR_NET_PEER_H

#include "base/error.h"
#include "net/loop.h"

typedef struct ParlorPeer ParlorPeer;

/* Texts are never NULL. It lasts until the request is answered, or the peer is closed. */
typedef struct ParlorRequest {
    const char *method;
    const char *path, *query; /* as sent, still percent-encoded */
    const char *content_type;
    const char *origin; /* "http(s)://host[:port][/prefix]", as the client knows it; checked */
    const char *body;   /* with a zero after it */
    size_t body_bytes;
    bool wants_websocket;
    bool forwarded; /* it says that a proxy passed it on, whether or not that one is trusted */
    bool from_other_site; /* its Origin is neither this server nor on loopback */
} ParlorRequest;

typedef struct ParlorResponse {
    int status;
    const char *content_type; /* NULL for JSON */
    const char *body;         /* a text, or NULL */
    const char *headers;      /* more lines, each ending with CRLF, or NULL */
} ParlorResponse;

typedef struct ParlorPeerHandlers {
    /* Answer once, now or later, with parlor_peer_respond or parlor_peer_upgrade. */
    void (*request)(void *context, ParlorPeer *peer, const ParlorRequest *request);

    /* For a peer that was dialled: the answer to its request, or 101 once its WebSocket is open.
       After any other status the peer closes. */
    void (*response)(void *context, ParlorPeer *peer, int status, const char *body);

    /* A whole message, with a zero after it. A text is valid UTF-8. */
    void (*message)(void *context, ParlorPeer *peer, bool binary, const char *bytes, size_t length);

    /* The last call, unless the owner has closed it. `why` is a few words for a player. */
    void (*closed)(void *context, ParlorPeer *peer, const char *why);
} ParlorPeerHandlers;

/* Hands the peer to another owner. The handlers must outlive it. */
void parlor_peer_adopt(ParlorPeer *peer, const ParlorPeerHandlers *handlers, void *context);

void parlor_peer_respond(ParlorPeer *peer, ParlorResponse response);
void parlor_peer_upgrade(ParlorPeer *peer);

/* Copies the message. What is sent in one turn of the loop goes out in one write. A peer whose
   backlog is already past its limit is dropped. */
void parlor_peer_send(ParlorPeer *peer, bool binary, const void *bytes, size_t length);

/* Sends what is waiting, within a deadline, and frees the peer. No handler is called again. */
void parlor_peer_close(ParlorPeer *peer);

/* The client's, behind a trusted proxy too. For IPv6 it is the /64 network. */
const char *parlor_peer_address(const ParlorPeer *peer);

#endif
