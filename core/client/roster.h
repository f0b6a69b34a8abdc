/* Who is in a room and what they will play, as the server last said. */
#ifndef PARLOR_CLIENT_ROSTER_H
#define PARLOR_CLIENT_ROSTER_H

#include "protocol/protocol.h"

typedef struct ParlorListed {
    int id, seat;
    char name[PARLOR_NAME_BYTES];
    bool spectator, connected, wants_rematch;
    bool bot;             /* that a member has brought */
    int owner;            /* that member's id, or 0 */
    double awaited_until; /* by parlor_now: a bot then stands in for one who is not connected */
} ParlorListed;

typedef struct ParlorRoster {
    int version; /* 0 before the first */
    bool playing, finished;
    int host;        /* a member's id, or 0 */
    int seats;       /* 0 if the host decides */
    GArray *members; /* ParlorListed */
    int bot_count;
    char bots[PARLOR_MAX_SEATS][PARLOR_NAME_BYTES];
    ParlorSetup setup; /* its seats are those that would be taken now */
    bool together;
    bool match_lost; /* with its server, so the next starts as a rematch does */
    char *obstacle;  /* to starting, in the player's language; or NULL */
} ParlorRoster;

/* A refusal leaves it as it was. */
bool parlor_roster_read(ParlorRoster *roster, const ParlorGame *game, json_t *message,
                        ParlorError *error);
void parlor_roster_clear(ParlorRoster *roster);

static inline const ParlorListed *parlor_listed(const ParlorRoster *roster, guint index)
{
    return &g_array_index(roster->members, ParlorListed, index);
}

/* NULL if there is no such member. */
const ParlorListed *parlor_roster_find(const ParlorRoster *roster, int id);

/* What a bot is called in a room. An exec: bot's command stays on this machine. */
void parlor_name_after_bot(char name[PARLOR_NAME_BYTES], const ParlorBotType *type);

/* Tidies a text that the server sent, and cuts it to fit. */
void parlor_copy_name(char name[PARLOR_NAME_BYTES], const char *sent);

#endif
