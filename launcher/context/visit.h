/* Going to a room, from the window or the terminal: the session, and a server inside this program
   for a host who has no other. */
#ifndef PARLOR_CONTEXT_VISIT_H
#define PARLOR_CONTEXT_VISIT_H

#include "client/companion.h"
#include "context/context.h"
#include "profile/people.h"
#include "server/inside.h"

#define PARLOR_SERVER_SETTING "server"

/* What the player has asked for. */
typedef struct ParlorErrand {
    ParlorInvitation room;
    json_t *order;                     /* for a room that is to be opened, or NULL */
    json_t *bots;                      /* to seat in that, or NULL */
    bool needs_server;                 /* one inside this program */
    char listen[PARLOR_ADDRESS_BYTES]; /* its address, or empty for the usual one */
    char name[PARLOR_NAME_BYTES];
    bool spectator;
    ParlorAutoplayerDesc companions[PARLOR_MAX_SEATS]; /* bots of this machine, to bring along */
    int companion_count;
} ParlorErrand;

/* These return NULL on failure. An empty `server` is none. */
ParlorErrand *parlor_errand_to_host(const ParlorGame *game, const char *server, const char *name,
                                    ParlorError *error);
ParlorErrand *parlor_errand_to_join(const char *invitation, const char *server, const char *name,
                                    ParlorError *error);
ParlorErrand *parlor_errand_to_return(const ParlorTicket *ticket);
void parlor_errand_destroy(ParlorErrand *errand);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorErrand, parlor_errand_destroy)

/* PARLOR_SERVER, else the setting, else the build's default; it may be empty. */
const char *parlor_usual_server(ParlorSettings *settings);

/* The setting, or else from the user's account. Free with g_free. */
char *parlor_usual_name(ParlorSettings *settings);

/* With the limits and the seed of the command line. */
ParlorAutoplayerDesc parlor_own_bot(const ParlorContext *context, const ParlorBotType *type);

typedef struct ParlorVisit {
    ParlorSession *session;
    ParlorInsideServer *inside; /* or NULL */
    json_t *bots;               /* still to be asked for */
    GArray *awaited; /* ParlorAutoplayerDesc: companions that enter once the player has */
    GPtrArray *companions;
} ParlorVisit;

/* The errand fills in the rest of `desc`. */
bool parlor_visit_start(ParlorVisit *visit, const ParlorErrand *errand, ParlorSessionDesc desc,
                        ParlorError *error);
void parlor_visit_end(ParlorVisit *visit, bool on_purpose);

/* As parlor_session_update. */
double parlor_visit_update(ParlorVisit *visit);

/* Brings a bot of this machine into the room. */
void parlor_visit_bring(ParlorVisit *visit, ParlorAutoplayerDesc bot);

/* Is one of those still on its way? */
bool parlor_visit_awaits_bot(const ParlorVisit *visit);

bool parlor_visit_open(ParlorVisit *visit, bool to_network, ParlorError *error);

/* What another player types to join: CODE@SERVER. Free with g_free. */
char *parlor_visit_invitation(const ParlorVisit *visit);

#endif
