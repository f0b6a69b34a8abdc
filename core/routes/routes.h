/* The HTTP routes that plugins register. They run on a thread of their own. */
#ifndef PARLOR_ROUTES_ROUTES_H
#define PARLOR_ROUTES_ROUTES_H

#include "net/peer.h"
#include "plugin/catalog.h"
#include "plugin/json.h"

typedef struct ParlorRoutes ParlorRoutes;

/* Their matches go in a file beside the rooms' database, since SQLite has one writer at a time and
   no room may wait for them. JSON may be nested as deep as `nesting`. */
ParlorRoutes *parlor_routes_create(ParlorLoop *loop, const ParlorCatalog *catalog,
                                   const char *database, int nesting);

/* After the listener is destroyed, and before the loop is, which it runs once more. */
void parlor_routes_destroy(ParlorRoutes *routes);

/* Is the path one of theirs? */
bool parlor_routes_know(const ParlorRoutes *routes, const ParlorRequest *request);

/* Answers such a request, later. It has the peer meanwhile, and then hands it to these handlers. */
void parlor_routes_answer(ParlorRoutes *routes, ParlorPeer *peer, const ParlorRequest *request,
                          const ParlorPeerHandlers *handlers, void *context);

/* Adds their paths and schemas to an OpenAPI 3 document. */
void parlor_routes_describe(const ParlorRoutes *routes, json_t *document);

#endif
