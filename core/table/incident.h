/* A bot's fault, with a way to see it again. */
#ifndef PARLOR_TABLE_INCIDENT_H
#define PARLOR_TABLE_INCIDENT_H

#include "bots/limits.h"
#include "match/match.h"

typedef struct ParlorIncident {
    const ParlorGame *game;
    const ParlorRecord *record; /* it need not be finished */
    int seat;
    int moves; /* that had been made when the bot was asked; -1 if the match keeps no log */
    ParlorBotLimits limits;
    const char *fault;
} ParlorIncident;

/* The fault and, for an outside bot, a command that repeats the decision. That needs a replay file,
   which this writes to `faults` in PARLOR_HOME. Free with g_free. */
char *parlor_incident_report(const ParlorIncident *incident);

/* For a live match: tells that on the console and on standard error. */
void parlor_incident_tell(const ParlorIncident *incident);

/* One line for the players. Free with g_free. */
char *parlor_incident_notice(const ParlorIncident *incident);

#endif
