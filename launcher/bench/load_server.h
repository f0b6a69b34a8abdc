/* The server of `bench --server`: this program again, on loopback, in a home of its own. */
#ifndef PARLOR_BENCH_LOAD_SERVER_H
#define PARLOR_BENCH_LOAD_SERVER_H

#include "cluster/bus.h"
#include "plugin/game.h"

/* Starts zeroed. */
typedef struct ParlorLoadServer {
    GPid process;
    char *home;
    int port;
} ParlorLoadServer;

/* With limits that allow so many connections from one address. Stop it even after a failure. */
bool parlor_load_server_start(ParlorLoadServer *server, const ParlorGame *game,
                              const ParlorBusDesc *cluster, int connections, ParlorError *error);

/* Leaves no process and no file. */
void parlor_load_server_stop(ParlorLoadServer *server);

/* An empty folder on the disk of PARLOR_HOME. Free with g_free. */
char *parlor_make_bench_home(ParlorError *error);

/* This program with those words, that game and that cluster, if any. It ends with this thread. */
bool parlor_start_self(const char *const *words, const ParlorGame *game,
                       const ParlorBusDesc *cluster, const char *home, int log, GPid *process,
                       ParlorError *error);

#endif
