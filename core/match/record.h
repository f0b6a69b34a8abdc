/* All that there is to a match. Saves and replays are this record, and it needs no plugin. */
#ifndef PARLOR_MATCH_RECORD_H
#define PARLOR_MATCH_RECORD_H

#include "base/error.h"
#include "match/seed.h"
#include "plugin/json.h"

/* How the name of a bot that is a program starts. Its command follows. */
#define PARLOR_EXEC_PREFIX "exec:"

enum {
    PARLOR_NAME_BYTES = 128,
    PARLOR_MAX_MOVES = 100000,
    PARLOR_MAX_FORKS = 100,
    PARLOR_MAX_LOG_BYTES = 128 << 20
};

typedef struct ParlorSeatInfo {
    char name[PARLOR_NAME_BYTES]; /* may be empty */
    char bot[PARLOR_NAME_BYTES];  /* empty for a person */
    char look[PARLOR_LOOK_TEXT];  /* cosmetics; may be empty */
    bool remote;                  /* a person at another machine */
    bool left;                    /* a person who conceded to others that played on, with a bot */
    const char *source;           /* interned: an outside bot's file or command; or NULL */
    int64_t profile;              /* the id of a person at this machine, or 0 */
} ParlorSeatInfo;

typedef struct ParlorMove {
    int seat;
    const char *action; /* lasts as long as the record */
} ParlorMove;

typedef struct ParlorResult {
    ParlorSeats winners;
    ParlorSeats conceded; /* who gave up, or lost by a fault */
    int scores[PARLOR_MAX_SEATS];
} ParlorResult;

/* A point where somebody played on from a replay: see match/fork.h. */
typedef struct ParlorFork {
    int at; /* after so many actions or ticks */
    int seat;
    ParlorSeed seed;
} ParlorFork;

typedef struct ParlorRecord {
    char *game;
    int rules_version;
    json_t *options;
    json_t *position; /* where it started, or NULL for the usual deal */
    ParlorSeed seed;
    int seat_count;
    ParlorSeatInfo seats[PARLOR_MAX_SEATS];
    json_t *teams;       /* their names, or NULL */
    GArray *moves;       /* ParlorMove */
    GStringChunk *texts; /* of the moves */
    json_t *controls;    /* their names in a real-time game; otherwise NULL */
    GByteArray *log;     /* for each tick and each seat, a byte for each control */
    bool finished;
    ParlorResult result;
    GArray *forks;      /* ParlorFork, in order */
    bool fixed_seating; /* so a rematch keeps it */
} ParlorRecord;

ParlorRecord *parlor_record_create(void);
void parlor_record_destroy(ParlorRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorRecord, parlor_record_destroy)

ParlorRecord *parlor_record_copy(const ParlorRecord *record);

/* Actions, or ticks. */
int parlor_record_length(const ParlorRecord *record);

/* NULL unless it was played on from a replay. Such a match counts for no rating. */
const ParlorFork *parlor_record_last_fork(const ParlorRecord *record);

bool parlor_record_add_move(ParlorRecord *record, int seat, const char *action, ParlorError *error);

/* The start: game, rules version, options, position, seed, seats, teams, controls and forks. */
json_t *parlor_record_start_json(const ParlorRecord *record);
bool parlor_record_read_start(ParlorRecord *record, json_t *json, ParlorError *error);

/* The same with the seats' sources, which are run, and profiles. They are only for this machine's
   own store: never for a replay file or the network. */
json_t *parlor_record_private_start_json(const ParlorRecord *record);
bool parlor_record_read_private_start(ParlorRecord *record, json_t *json, ParlorError *error);

/* A command may hold paths and keys, so outside this machine its bot is called "program". */
void parlor_record_hide_commands(ParlorRecord *record);

/* After the start. Reading a result marks the record finished. */
json_t *parlor_record_result_json(const ParlorRecord *record);
bool parlor_record_read_result(ParlorRecord *record, json_t *json, ParlorError *error);

/* The first seat that a person at this machine has, or PARLOR_SPECTATOR; and all of them. */
int parlor_record_person(const ParlorRecord *record);
ParlorSeats parlor_record_people(const ParlorRecord *record);

/* The seats that are marked as `left`. */
ParlorSeats parlor_record_leavers(const ParlorRecord *record);

/* What players call each seat, such as "You" and "Bot 2 (easy)". */
typedef struct ParlorNames {
    char *of[PARLOR_MAX_SEATS];
} ParlorNames;

ParlorNames parlor_record_names(const ParlorRecord *record);
void parlor_names_clear(ParlorNames *names);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ParlorNames, parlor_names_clear)

/* "You won", "Bot 2 (easy) won", "A draw" and so on. Free with g_free. */
char *parlor_record_outcome(const ParlorRecord *record);

#endif
