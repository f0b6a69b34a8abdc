/* Connects to a server. */
#ifndef PARLOR_NET_DIALER_H
#define PARLOR_NET_DIALER_H

#include "net/peer.h"

/* A ws: or wss: URL opens a WebSocket. An http: or https: one makes one request: a POST of the JSON
   in `body`, or a GET if that is NULL. Every failure, a bad URL too, comes as `closed`. TLS trusts
   the system's certificates, or those in the file that SSL_CERT_FILE names. Messages that are sent
   before the WebSocket is open wait for it. */
ParlorPeer *parlor_dial(ParlorLoop *loop, const char *url, const char *body,
                        const ParlorPeerHandlers *handlers, void *context);

/* Straight after dialling: how long the server may take to answer, and then be silent although it
   is pinged. The usual is 10 seconds. */
void parlor_dial_set_patience(ParlorPeer *peer, double seconds);

/* At any time: lets the WebSocket go that long without a ping while nothing is sent, which spares a
   server of many idle clients. After a message is sent its patience holds again. 0 ends it. */
void parlor_dial_set_rest(ParlorPeer *peer, double seconds);

#endif
