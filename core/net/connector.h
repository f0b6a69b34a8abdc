/* Opens a stream to whichever of a server's addresses answers first. */
#ifndef PARLOR_NET_CONNECTOR_H
#define PARLOR_NET_CONNECTOR_H

#include "net/address.h"
#include "net/loop.h"

typedef struct ParlorConnector ParlorConnector;

/* Called once, in a later turn: with a stream to take over, before any TLS handshake, or with NULL
   and the reason. It must destroy the connector. */
typedef void ParlorConnected(void *context, nng_stream *wire, const char *why);

/* It has no deadline of its own. */
ParlorConnector *parlor_connector_create(ParlorLoop *loop, const ParlorEndpoint *server,
                                         bool secure, ParlorConnected *done, void *context);
void parlor_connector_destroy(ParlorConnector *connector);

#endif
