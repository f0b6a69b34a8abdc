/* The server of `bench --server`: this program again, on loopback, in a home of its own. */
#ifndef PARLOR_COMMANDS_LOAD_SERVER_H
#define PARLOR_COMMANDS_LOAD_SERVER_H

#include "plugin/game.h"

/* Starts zeroed. */
typedef struct ParlorLoadServer {
    GPid process;
    char *home;
    int port;
} ParlorLoadServer;

/* With limits that allow so many connections from one address. Stop it even after a failure. */
bool parlor_load_server_start(ParlorLoadServer *server, const ParlorGame *game, int connections,
                              ParlorError *error);

/* Leaves no process and no file. */
void parlor_load_server_stop(ParlorLoadServer *server);

#endif
