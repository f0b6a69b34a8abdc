/* A stay in a room. It comes back by itself when the connection breaks, and never makes its owner
   wait: the owner polls it. */
#ifndef PARLOR_CLIENT_SESSION_H
#define PARLOR_CLIENT_SESSION_H

#include "client/mirror.h"
#include "client/roster.h"
#include "client/tickets.h"
#include "netcode/prediction.h"
#include "profile/settings.h"

typedef struct ParlorSession ParlorSession;

typedef struct ParlorSessionDesc {
    const ParlorCatalog *catalog;
    ParlorArchive *archive;   /* for finished matches */
    ParlorSettings *settings; /* for the player's look; may be NULL */
    ParlorWaker waker;
    ParlorInvitation room;
    json_t *order; /* if set, the room is first opened with it; the session takes it */
    char name[PARLOR_NAME_BYTES];
    bool spectator;
    bool paced;      /* a person watches the events */
    double patience; /* seconds for which to keep trying a server that was never reached */
    bool by_bot;     /* so the match counts for no profile */
    char owner[PARLOR_TOKEN_TEXT]; /* of a bot that a member has brought: that member's token */

    /* Set for a bot, which alone may enter a tournament. Called once the room is found and before
     * it is entered; it may change the name. */
    bool (*prepare_bot)(void *context, const ParlorSession *session, char name[PARLOR_NAME_BYTES],
                        ParlorError *error);
    void *context;
} ParlorSessionDesc;

typedef enum ParlorPresence {
    PARLOR_ARRIVING,
    PARLOR_PRESENT,
    PARLOR_RETURNING,
    PARLOR_GONE, /* for good: see `problem` */
} ParlorPresence;

typedef struct ParlorChatLine {
    char *text; /* with the speaker's name */
    int seat;
    double heard_at;
} ParlorChatLine;

typedef struct ParlorCupNews {
    bool is_one; /* the room is a tournament */
    bool finished;
    int entrants, entered;
    int move_ms, turn_seconds; /* 0 if it states none */
    json_t *bulletin;          /* the latest message "tournament", or NULL */
} ParlorCupNews;

/* What the owner may read. */
struct ParlorSession {
    ParlorPresence presence;
    ParlorError problem;
    ParlorInvitation room;
    const ParlorGame *game; /* NULL until the server has named it */
    int id;
    ParlorRoster roster;
    ParlorMirror *mirror;         /* the latest match, or NULL */
    ParlorPrediction *prediction; /* while that runs in real time, for each connection anew */
    int connections;
    GArray *chat; /* ParlorChatLine, the latest last; arrivals and departures too */
    int chat_total;
    bool was_removed;
    ParlorCupNews cup;
};

ParlorSession *parlor_session_create(const ParlorSessionDesc *desc);

/* `on_purpose` lets a bot take the seat at once. The seat of a running match can be returned to. */
void parlor_session_destroy(ParlorSession *session, bool on_purpose);

/* Leaves on purpose, for an owner that destroys it later. */
void parlor_session_leave(ParlorSession *session);

/* Returns how long the owner may sleep unless it is woken. Call it again after giving it work. */
double parlor_session_update(ParlorSession *session);

/* For an owner with no waker. Any thread may wake it. */
void parlor_session_wait(ParlorSession *session, double seconds);
void parlor_session_wake(ParlorSession *session);

/* Takes the message. It is dropped while the session is not present. */
void parlor_session_send(ParlorSession *session, json_t *message);

/* Must the player act, with nothing of theirs under way? */
bool parlor_session_awaits_player(const ParlorSession *session);

/* The steps are sent until the server has them, once. */
void parlor_session_submit(ParlorSession *session, const ParlorAction *actions, int count);

/* The whole of the last match that has ended, once its replay has been checked; or NULL. */
const ParlorMatch *parlor_session_replay(ParlorSession *session);

bool parlor_session_is_host(const ParlorSession *session);

/* Notes, for a later return, where this program's own server listens. */
void parlor_session_note_hosting(ParlorSession *session, const char *address);

/* The oldest thing that the player should be told, or NULL. Free with g_free. */
char *parlor_session_take_notice(ParlorSession *session);

#endif
