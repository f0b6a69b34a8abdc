/* A server on a thread of this program, for a host who has no other. */
#ifndef PARLOR_SERVER_INSIDE_H
#define PARLOR_SERVER_INSIDE_H

#include "plugin/catalog.h"

typedef struct ParlorInsideServer ParlorInsideServer;

/* With no address it listens on loopback, on the usual port if that is free. */
ParlorInsideServer *parlor_inside_start(const ParlorCatalog *catalog, const char *address,
                                        ParlorError *error);
void parlor_inside_stop(ParlorInsideServer *inside);

/* To every network that this machine is on, or to itself alone. Those who are connected stay. */
bool parlor_inside_open(ParlorInsideServer *inside, bool open, ParlorError *error);
bool parlor_inside_is_open(const ParlorInsideServer *inside);

/* HOST:PORT, as it listens; as this program reaches it; and as others do. They last until it is
   opened or closed. */
const char *parlor_inside_address(const ParlorInsideServer *inside);
const char *parlor_inside_own_address(const ParlorInsideServer *inside);
const char *parlor_inside_public_address(const ParlorInsideServer *inside);

#endif
