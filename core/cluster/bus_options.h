/* Where NATS is, and how to be let in. */
#ifndef PARLOR_CLUSTER_BUS_OPTIONS_H
#define PARLOR_CLUSTER_BUS_OPTIONS_H

#include <nats/nats.h>

#include "cluster/bus.h"

/* `shown` gets the addresses without their passwords. */
bool parlor_bus_configure(natsOptions *options, const ParlorBusDesc *desc, GString *shown,
                          ParlorError *error);

/* Why the library's last call on this thread failed. Free with g_free. */
char *parlor_nats_cause(natsStatus status);

#endif
