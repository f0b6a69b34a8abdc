/* Inside the server. All of it belongs to the loop's thread, unless it says otherwise. */
#ifndef PARLOR_SERVER_STATE_H
#define PARLOR_SERVER_STATE_H

#include "bots/bot.h"
#include "net/address.h"
#include "net/allowance.h"
#include "netcode/authority.h"
#include "protocol/protocol.h"
#include "routes/routes.h"
#include "server/cup.h"
#include "store/rooms.h"

typedef struct ParlorRoom ParlorRoom;
typedef struct ParlorMember ParlorMember;
typedef struct ParlorBout ParlorBout;
typedef struct ParlorCupBoard ParlorCupBoard;
typedef struct ParlorCluster ParlorCluster;
typedef struct ParlorTenure ParlorTenure;

/* How far saving has come: for all rooms or, in a cluster, for one. */
typedef struct ParlorCommits {
    int64_t done;
    bool failing;
    GHashTable *waiting; /* the guests that have something held */
} ParlorCommits;

typedef struct ParlorRoomOrder {
    const ParlorGame *game;
    int64_t seats;
    json_t *options;
} ParlorRoomOrder;

/* A connection that has business with a room. */
typedef struct ParlorGuest {
    ParlorServer *server;
    ParlorPeer *peer;
    char code[PARLOR_CODE_LENGTH + 1];
    ParlorMember *member; /* NULL before its hello, and once it has been sent away */
    GQueue held;          /* what it must not hear before a commit */
    size_t held_bytes;
    ParlorCommits *commits; /* for which that waits */
    bool overwhelmed;       /* it has missed a message, so it gets no more */
    ParlorTimer deadline;   /* for its hello, or at once for one that is past a limit */
    ParlorAllowance talk, chat, mistakes;
} ParlorGuest;

struct ParlorMember {
    ParlorRoom *room;
    ParlorGuest *guest; /* NULL while away, which only someone with a seat can be */
    int id, seat;
    char name[PARLOR_NAME_BYTES], look[PARLOR_LOOK_TEXT];
    char token_hash[65];
    ParlorIpText address; /* of its latest connection; never stored */
    bool spectator;       /* by choice, or for want of a place; others may await the next match */
    bool paced;           /* a person watches the events, so clocks and bots wait for those */
    bool wants_rematch;
    double away_since; /* -INFINITY for one who left on purpose */
    ParlorLink *link;
    char owner_hash[65]; /* of a bot that a member has brought: that of their token */

    /* What it has been told of a tournament. */
    bool listed;
    int edition;
};

typedef struct ParlorRoomThinker {
    ParlorBout *bout;
    const ParlorBotType *type;
    ParlorBot *bot;
    ParlorChance chance;
    ParlorAnswer answer;
    bool searches; /* it has thought long; all up to here belongs to the pool while it is busy */
    bool busy, answered;
    int for_move; /* of its seat */
} ParlorRoomThinker;

/* A room's match. It outlives the room while a bot is still thinking about it. */
struct ParlorBout {
    ParlorRoom *room; /* NULL once it is dropped */
    ParlorLoop *loop;
    ParlorMatch *match;
    bool over;
    int saved_moves;
    ParlorTimer timer;
    double timed_until;
    bool attended;               /* since then */
    ParlorRoomThinker *thinkers; /* by seat */
    ParlorAuthority *authority;
    bool forgot_events;
    char *result; /* the message "over", once it has been needed */
};

struct ParlorRoom {
    ParlorServer *server;
    const ParlorGame *game;
    char code[PARLOR_CODE_LENGTH + 1];
    char *opener; /* the address that it counts against, or NULL */
    int seats;    /* it starts when so many are taken; 0 leaves that to the host */
    json_t *options, *bots;
    bool together;      /* in a game of teams, people fill one before the next */
    GPtrArray *members; /* in the order of their arrival */
    int next_id;
    json_t *chat;     /* its last messages, or NULL */
    json_t *bans;     /* until when, by address; or NULL */
    ParlorBout *bout; /* NULL before the first match */
    ParlorTimer closing;
    int64_t needed_commit;
    ParlorCup *cup;        /* of which it is the hall or a board; or NULL */
    ParlorCupBoard *board; /* if it is one */
    ParlorTenure *tenure;  /* in a cluster */
    bool match_lost;       /* its last one ran in real time, on a server that has stopped */
};

/* Writes changes in groups: those that come during one commit make the next. */
typedef struct ParlorScribe {
    ParlorStore *store; /* NULL if nothing is stored */
    int lock;
    ParlorWorker *worker;
    ParlorTimer timer;
    GArray *changes;
    ParlorCommits commits;
    int64_t started;
    double next_at; /* the earliest time for the next */
    bool under_way; /* a commit whose outcome has not been noted */

    /* The worker's while the job is busy. */
    ParlorJob job;
    GArray *writing;
    bool written;
    ParlorError error;
} ParlorScribe;

typedef struct ParlorQuota {
    ParlorAllowance guesses;
    int rooms;
} ParlorQuota;

struct ParlorServer {
    ParlorServerDesc desc;
    ParlorLoop *loop;
    ParlorListener *listener;
    ParlorRoutes *routes; /* NULL if nothing is stored */
    ParlorScribe scribe;
    ParlorCluster *cluster; /* or NULL */
    GHashTable *rooms;      /* by code */
    GHashTable *quotas;     /* by address */
    ParlorTimer sweep;
    ParlorRoom *only_room;
    GThreadPool *pool;
    GPtrArray *ticking;  /* rooms */
    ParlorTimer vacancy; /* for rooms that wait for one of those to end */
    atomic_bool ticks_wait;
    bool stopping;
    int64_t actions, matches_finished;
    ParlorTickCounts past_ticks;
};

/* quotas.c */
ParlorQuota *parlor_quota(ParlorServer *server, const char *address);
void parlor_quotas_sweep(void *context);                       /* the server */
bool parlor_may_guess(ParlorServer *server, ParlorPeer *peer); /* or it is refused */
void parlor_refuse_guess(ParlorServer *server, ParlorPeer *peer);

/* matchmaker.c and metrics.c. A refusal that a player may meet is marked N_, for the client to
   translate. */
extern const ParlorPeerHandlers parlor_matchmaker_handlers;
char *parlor_metrics_text(const ParlorServer *server);
json_t *parlor_room_json(const ParlorRoom *room, const ParlorRequest *request);
void parlor_refuse_request(ParlorPeer *peer, int status, const char *text);

/* scribe.c. A room's changes come before all that is sent to its guests afterwards. */
bool parlor_scribe_open(ParlorServer *server, ParlorError *error);
void parlor_scribe_close(ParlorServer *server);
GArray *parlor_scribe_changes(ParlorRoom *room);
ParlorCommits *parlor_room_commits(const ParlorRoom *room);

/* guests.c. Sending takes the JSON. A refusal has a code for programs and a text for people,
   and `more` has its other members. */
void parlor_guest_admit(ParlorRoom *room, ParlorPeer *peer);
void parlor_respond_when_saved(ParlorRoom *room, ParlorPeer *peer, int status, json_t *body);
void parlor_guest_send(ParlorGuest *guest, json_t *message);
void parlor_guest_send_text(ParlorGuest *guest, const char *text);
void parlor_guest_refuse(ParlorGuest *guest, const char *code, const char *text);
void parlor_guest_refuse_with(ParlorGuest *guest, const char *code, const char *text, json_t *more);
void parlor_guest_dismiss_with(ParlorGuest *guest, const char *code, const char *text,
                               json_t *more);
void parlor_guest_dismiss(ParlorGuest *guest, const char *code, const char *text);
void parlor_commits_release(ParlorCommits *commits);
void parlor_commits_refuse_requests(ParlorCommits *commits, const char *why);
void parlor_room_tell_all(ParlorRoom *room, json_t *message);

/* rooms.c */
ParlorRoom *parlor_room_open(ParlorServer *server, const ParlorGame *game, int seats,
                             json_t *options, const char *opener);
ParlorRoom *parlor_room_open_as(ParlorServer *server, const char *code, ParlorRoomOrder order,
                                const char *opener);
void parlor_draw_code(GHashTable *taken, char code[PARLOR_CODE_LENGTH + 1]);
void parlor_room_free(gpointer data);
void parlor_room_save(ParlorRoom *room, bool forgets_match);
bool parlor_room_restore(ParlorServer *server, const char *code, json_t *row, ParlorError *error);
bool parlor_rooms_restore(ParlorServer *server, ParlorError *error);
void parlor_room_watch_emptiness(ParlorRoom *room);
const char *parlor_room_status(const ParlorRoom *room);
void parlor_room_log(const ParlorRoom *room, const char *what, const char *who);

static inline ParlorMember *parlor_member_at(const ParlorRoom *room, guint index)
{
    return room->members->pdata[index];
}

static inline bool parlor_room_is_playing(const ParlorRoom *room)
{
    return room->bout && !room->bout->over;
}

/* members.c */
void parlor_greet(ParlorGuest *guest, json_t *hello);
void parlor_member_depart(ParlorMember *member, bool on_purpose);
void parlor_member_kick(ParlorMember *asker, json_t *message);
ParlorMember *parlor_member_add(ParlorRoom *room);
const ParlorMember *parlor_room_host(const ParlorRoom *room);
bool parlor_room_awaits(const ParlorRoom *room, const char *address); /* one who has dropped */
const ParlorMember *parlor_member_owner(const ParlorMember *member);  /* or NULL */

static inline bool parlor_member_is_bot(const ParlorMember *member)
{
    return *member->owner_hash != '\0';
}

/* chat.c. It repeats the lines after `since`, if that is a number. */
void parlor_chat_take(ParlorMember *member, json_t *message);
void parlor_chat_repeat(const ParlorMember *member, const json_t *since);

/* lobby.c */
json_t *parlor_members_json(const ParlorRoom *room);
int parlor_room_places(const ParlorRoom *room);
int parlor_room_players(const ParlorRoom *room);
void parlor_lobby_changed(ParlorRoom *room);
void parlor_lobby_set_up(ParlorMember *host, json_t *message);
void parlor_lobby_start(ParlorMember *host, json_t *message);
void parlor_lobby_rematch(ParlorMember *member, json_t *message);

/* bout.c. Beginning takes the match, of which `saved_moves` are stored, or -1 if it is new. */
void parlor_bout_begin(ParlorRoom *room, ParlorMatch *match, int saved_moves);
void parlor_bout_drop(ParlorBout *bout);
void parlor_bout_free_if_idle(ParlorBout *bout);
void parlor_bout_show(ParlorMember *member, bool catching_up);
void parlor_bout_save(ParlorBout *bout);
void parlor_bout_end(ParlorBout *bout);
void parlor_bout_concede(ParlorMember *member, json_t *message);

/* turns.c */
void parlor_turns_pass_time(ParlorBout *bout);
void parlor_turns_review(void *context); /* a bout, or NULL */
void parlor_turns_review_all(ParlorServer *server);
void parlor_turns_act(ParlorMember *member, json_t *message);
void parlor_turns_recall_events(ParlorBout *bout);
void parlor_turns_think(gpointer data, gpointer unused); /* a thinker */

/* updates.c. The events from `first_event` on, the view, and the members of `more`, which it takes
   and which may be NULL. With `state_before`, it is NULL if the seat would learn nothing. */
char *parlor_update_text(const ParlorMatch *match, int seat, guint first_event,
                         const void *state_before, json_t *more);

/* ticks.c */
void parlor_ticks_start(ParlorBout *bout);
void parlor_ticks_stop(ParlorBout *bout);
void parlor_ticks_detach(ParlorMember *member);
ParlorTickCounts parlor_ticks_count(const ParlorServer *server);

#endif
