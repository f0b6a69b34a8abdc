/* parlor serve --tournament: its flags, what it prints, and its files. */
#ifndef PARLOR_COMMANDS_SERVE_CUP_H
#define PARLOR_COMMANDS_SERVE_CUP_H

#include "commands/commands.h"
#include "server/cup.h"

/* Those that mean nothing to a server with no tournament. */
#define PARLOR_CUP_FLAGS                                                                 \
    (PARLOR_FLAG(ENTRANTS) | PARLOR_FLAG(GAMES) | PARLOR_FLAG(SET) | PARLOR_FLAG(NAME) | \
     PARLOR_FLAG(RECORD) | PARLOR_FLAG(JSON))

typedef struct ParlorCupHost {
    const ParlorArguments *arguments;
    ParlorCupPlan plan; /* has no game if no tournament was asked for */
    ParlorCup *cup;
    char *folder;
    ParlorWorker *writer;
    GQueue replays; /* that the writer has been given */
    bool reported, over;
} ParlorCupHost;

/* Before the server starts. Clear the host even after a failure. */
bool parlor_cup_host_plan(ParlorCupHost *host, const ParlorContext *context,
                          const ParlorServerDesc *desc, ParlorError *error);
void parlor_cup_host_clear(ParlorCupHost *host);

/* `address` is where entrants find the server. */
void parlor_cup_host_open(ParlorCupHost *host, ParlorServer *server, const char *address);

/* Before the server stops. Prints the standings as they are, if it has not yet. */
void parlor_cup_host_report(ParlorCupHost *host);

#endif
