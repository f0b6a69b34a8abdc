/* Inside a session. */
#ifndef PARLOR_CLIENT_STATE_H
#define PARLOR_CLIENT_STATE_H

#include <math.h>

#include "client/session.h"
#include "net/dialer.h"

enum {
    PARLOR_MOST_LINE_LETTERS = 1000 /* of a server's text */
};

/* Belongs to the archive's thread while its job is busy. */
typedef struct ParlorKeeper {
    ParlorJob job;
    const ParlorCatalog *catalog;
    ParlorStore *store;
    json_t *replay;
    const ParlorGame *game;
    ParlorResult result;
    int seat;
    int64_t profile;
    ParlorMatch *match; /* that the replay led to, or NULL */
    bool failed;
    ParlorError error;
} ParlorKeeper;

typedef struct ParlorWhereabouts {
    char owner[PARLOR_ADDRESS_BYTES]; /* the server that had the room last */
    bool is_known;                    /* or else the room has to be looked up */
    bool is_cluster;
    bool has_stalled; /* its server has, since the last update */
    char others[PARLOR_MOST_NAMED_SERVERS][PARLOR_ADDRESS_BYTES];
    int count, next;
    ParlorPeer *scout; /* looks it up while the connection stays */
} ParlorWhereabouts;

typedef struct ParlorClient {
    ParlorSession session;
    ParlorSessionDesc desc;
    ParlorLoop *loop;
    ParlorPeer *peer;
    ParlorTimer retry;
    ParlorWhereabouts where;
    double trying_since, pause, updated_at, welcomed_at;
    bool has_progressed; /* the match has, on this connection */
    ParlorTicket ticket; /* has no token until the room is found */
    GArray *pending;     /* ParlorAction */
    int pending_move;
    int refusals;          /* of moves, since the last update */
    bool in_step;          /* the view is from this connection */
    bool stood_in;         /* a bot has, since the player last moved */
    int64_t chat_heard_ms; /* by the server's clock */
    GQueue notices;
    ParlorKeeper keeper;
} ParlorClient;

/* connection.c */
void parlor_client_connect(void *context); /* the client */
void parlor_client_hang_up(ParlorClient *client);
void parlor_client_lose_connection(ParlorClient *client, const char *why);
void parlor_client_give_up(ParlorClient *client, const char *problem);
void parlor_client_send(ParlorClient *client, json_t *message);

/* owner.c */
bool parlor_client_note_owner(ParlorClient *client, const json_t *answer, ParlorError *error);
ParlorPeer *parlor_client_look_up(ParlorClient *client, const ParlorPeerHandlers *handlers);
bool parlor_client_hear_stalled(ParlorClient *client, json_t *message, ParlorError *error);

/* keeper.c. The replay is that of the mirror's match. */
void parlor_client_keep(ParlorClient *client, const json_t *replay);
void parlor_client_report_keeping(ParlorClient *client);

/* refusals.c. In the player's language. Free with g_free. */
char *parlor_word_refusal(const ParlorSession *session, const json_t *message);
char *parlor_word_status(int status, const char *sent);

/* news.c. False for a message that is malformed. */
bool parlor_client_hear(ParlorClient *client, json_t *message, ParlorError *error);
void parlor_client_send_pending(ParlorClient *client);
void parlor_client_notify(ParlorClient *client, const char *text);

#endif
