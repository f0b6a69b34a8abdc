/* A server's lease on all its rooms: a key with its address, which a thread renews by revision and
   NATS drops when it is old. Nothing that is stored depends on it. It only says when another server
   may take a room, and the room's journal then shuts the former owner out. */
#ifndef PARLOR_CLUSTER_LEASE_H
#define PARLOR_CLUSTER_LEASE_H

#include "cluster/jetstream.h"

enum {
    PARLOR_LEASE_SECONDS = 15 /* NATS takes 4 to 9 to elect a leader */
};

typedef struct ParlorLease ParlorLease;

/* Connects the bus, and keeps it so. Fails only if NATS refuses; while that is merely unreachable
   the lease is not fresh. The address must outlast it. */
ParlorLease *parlor_lease_take(ParlorBus *bus, const char *address, ParlorError *error);

/* Others may then take the rooms at once. */
void parlor_lease_give_up(ParlorLease *lease);

typedef struct ParlorLeaseState {
    bool fresh;   /* renewed a moment ago, so NATS works */
    bool steady;  /* and for long enough that every living server has renewed its own */
    bool expired; /* so its rooms may be going to others */
    int lapses;   /* how often it has been renewed after that */
} ParlorLeaseState;

/* Never waits. */
ParlorLeaseState parlor_lease_state(ParlorLease *lease);

/* No if that server has none. Free the address with g_free. */
ParlorBusVerdict parlor_lease_find(ParlorBus *bus, const char *server, char **address,
                                   ParlorError *error);

/* An object of the living servers' addresses by their ids, or NULL. */
json_t *parlor_leases_list(ParlorBus *bus, ParlorError *error);

#endif
