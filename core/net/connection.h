/* The inside of a peer, for the files that drive its phases. */
#ifndef PARLOR_NET_CONNECTION_H
#define PARLOR_NET_CONNECTION_H

#include "net/chores.h"
#include "net/connector.h"
#include "net/frames.h"
#include "net/gate.h"
#include "net/stream.h"

/* What a peer does until it closes: serve requests, await a response, or carry messages. */
typedef struct ParlorPhase {
    void (*read)(ParlorPeer *peer); /* its input or its stream may have changed */
    void (*expire)(ParlorPeer *peer);
} ParlorPhase;

/* Of an accepted peer, until it is a WebSocket. */
typedef struct ParlorServing {
    ParlorIp sender;
    ParlorIpText own_origin;
    bool from_proxy;
    bool awaits_answer, has_answered;
    ParlorRequest request;
    char *origin;
} ParlorServing;

/* Of a dialled peer, until the response. */
typedef struct ParlorDialling {
    ParlorUrl url;
    ParlorConnector *connector;
    char *key;
    GString *early_messages;
    double patience;
    bool has_heard;
} ParlorDialling;

typedef struct ParlorMessaging {
    ParlorFrames *frames;
    ParlorAllowance allowance;
    ParlorTimer resume;
    double heard_at;
    double spoke_at; /* the first message sent since then, or 0 */
    double ping_after, pong_within;
    double rest_seconds; /* in place of `ping_after`, if longer, while nothing is sent */
    bool open, pinged;
} ParlorMessaging;

struct ParlorPeer {
    ParlorLoop *loop;
    const ParlorPhase *phase;
    const ParlorPeerHandlers *handlers; /* NULL once the owner is done with it */
    void *context;
    ParlorIpText address;

    ParlorGate *gate; /* NULL if it was dialled */
    GList place;      /* in the gate */
    ParlorVisitor *visitor;
    bool admitted;

    ParlorStream *stream;
    bool secure;
    int failure; /* nng's, once nothing will follow the input */
    GString *received, *output;
    ParlorHttpInput input; /* the rest of `received` */
    size_t most_backlog_bytes, sent_bytes;
    ParlorChore reading, writing, hold;
    ParlorTimer deadline;
    bool reprieved;

    ParlorHttp *http;
    ParlorServing serving;
    ParlorDialling dialling;
    ParlorMessaging messaging;

    char *why; /* for `closed` */
    double linger_seconds, gone_by;
};

typedef enum ParlorParting {
    PARLOR_PART_AT_ONCE,
    PARLOR_PART_WHEN_WRITTEN,
    PARLOR_PART_WHEN_QUIET, /* closing with bytes unread would reset it, and lose the last words */
} ParlorParting;

/* peer.c */
ParlorPeer *parlor_peer_create(ParlorLoop *loop, const ParlorPeerHandlers *handlers, void *context);
void parlor_peer_attach(ParlorPeer *peer, nng_stream *wire, bool secure);
void parlor_peer_set_deadline(ParlorPeer *peer, double due_at);

/* Takes more input from the stream if the last is used up. Returns how much was new. */
size_t parlor_peer_fetch(ParlorPeer *peer);

/* To be appended to. It is written at the end of the turn. */
GString *parlor_peer_output(ParlorPeer *peer);

/* Ends its phase. The owner is told why at the end of the turn, or by parlor_peer_tell_closed. */
void parlor_peer_part(ParlorPeer *peer, ParlorParting parting, const char *why);
bool parlor_peer_is_parting(const ParlorPeer *peer);
void parlor_peer_tell_closed(ParlorPeer *peer);

/* Parts in the way that its phase calls for. */
void parlor_peer_dismiss(ParlorPeer *peer, int close_code, const char *why);

/* requests.c */
void parlor_requests_start(ParlorPeer *peer);
void parlor_requests_refuse(ParlorPeer *peer, int status, const char *why);

/* messages.c */
void parlor_messages_start(ParlorPeer *peer);
void parlor_messages_end(ParlorPeer *peer, int close_code, ParlorParting parting, const char *why);

#endif
