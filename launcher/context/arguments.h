/* The command line, parsed and checked for form. */
#ifndef PARLOR_CONTEXT_ARGUMENTS_H
#define PARLOR_CONTEXT_ARGUMENTS_H

#include <parlor/base.h>
#include <stdio.h>

#include "base/error.h"

typedef enum ParlorFlag {
    PARLOR_FLAG_TEXT,
    PARLOR_FLAG_WATCH,
    PARLOR_FLAG_CONTINUE,
    PARLOR_FLAG_DEV,
    PARLOR_FLAG_WINDOWED,
    PARLOR_FLAG_SIZE,
    PARLOR_FLAG_GAMES,
    PARLOR_FLAG_JOBS,
    PARLOR_FLAG_RECORD,
    PARLOR_FLAG_GAUNTLET,
    PARLOR_FLAG_SPRT,
    PARLOR_FLAG_CSV,
    PARLOR_FLAG_VERIFY,
    PARLOR_FLAG_OUT,
    PARLOR_FLAG_SEATS,
    PARLOR_FLAG_SEAT,
    PARLOR_FLAG_MOVES,
    PARLOR_FLAG_AT,
    PARLOR_FLAG_SOUND,
    PARLOR_FLAG_REALTIME,
    PARLOR_FLAG_ONLY,
    PARLOR_FLAG_REPEAT,
    PARLOR_FLAG_COUNT,
    PARLOR_FLAG_FRAMES,
    PARLOR_FLAG_SERVER,
    PARLOR_FLAG_NAME,
    PARLOR_FLAG_BOT,
    PARLOR_FLAG_LISTEN,
    PARLOR_FLAG_DB,
    PARLOR_FLAG_ROOM,
    PARLOR_FLAG_TLS_CERT,
    PARLOR_FLAG_TLS_KEY,
    PARLOR_FLAG_PROXY,
    PARLOR_FLAG_GAME_ROUTES,
    PARLOR_FLAG_ADVERTISE,
    PARLOR_FLAG_CLUSTER,
    PARLOR_FLAG_CLUSTER_CREDS,
    PARLOR_FLAG_CLUSTER_CA,
    PARLOR_FLAG_CLUSTER_CERT,
    PARLOR_FLAG_CLUSTER_KEY,
    PARLOR_FLAG_TOURNAMENT,
    PARLOR_FLAG_ENTRANTS,
    PARLOR_FLAG_SET,
    PARLOR_FLAG_SEED,
    PARLOR_FLAG_MOVE_TIME,
    PARLOR_FLAG_EFFORT,
    PARLOR_FLAG_THREADS,
    PARLOR_FLAG_LOG,
    PARLOR_FLAG_JSON,
    PARLOR_FLAG_PLUGIN,
    PARLOR_FLAG_MANUAL,
    PARLOR_FLAG_VERSION,
    PARLOR_FLAG_HELP,

    /* A server's limits. They share the first one's bit. */
    PARLOR_FLAG_MAX_CONNECTIONS,
    PARLOR_FLAG_MAX_ADDRESS_CONNECTIONS,
    PARLOR_FLAG_MAX_REQUEST_RATE,
    PARLOR_FLAG_MAX_MESSAGE_RATE,
    PARLOR_FLAG_MAX_HEADER_BYTES,
    PARLOR_FLAG_MAX_MESSAGE_BYTES,
    PARLOR_FLAG_MAX_BACKLOG_BYTES,
    PARLOR_FLAG_MAX_NESTING,
    PARLOR_FLAG_MAX_ROOMS,
    PARLOR_FLAG_MAX_ADDRESS_ROOMS,
    PARLOR_FLAG_MAX_REALTIME_ROOMS,
    PARLOR_FLAG_MAX_MEMBERS,
    PARLOR_FLAG_MAX_GUESSES,
    PARLOR_FLAG_MAX_NAME,
    PARLOR_FLAG_MAX_CHAT,
    PARLOR_FLAG_REQUEST_TIME,
    PARLOR_FLAG_SILENCE_TIME,
    PARLOR_FLAG_EMPTY_TIME,
    PARLOR_FLAG_AWAY_TIME,
    PARLOR_FLAG_TURN_TIME,
    PARLOR_FLAG_END,
} ParlorFlag;

typedef uint64_t ParlorFlags;
#define PARLOR_FLAG(name) ((ParlorFlags)1 << PARLOR_FLAG_##name)
#define PARLOR_FLAGS_FROM(first, last) (2 * PARLOR_FLAG(last) - PARLOR_FLAG(first))
_Static_assert(PARLOR_FLAG_MAX_CONNECTIONS < 64, "ParlorFlags has a bit for each");

typedef struct ParlorFlagInfo {
    const char *name, *value, *help;
    int min, max; /* both 0 unless the value is a number */
} ParlorFlagInfo;

const ParlorFlagInfo *parlor_flag_info(int flag);
bool parlor_flags_have(ParlorFlags flags, int flag);

typedef struct ParlorArguments {
    GPtrArray *words; /* all that is not a flag */
    ParlorFlags given;
    GPtrArray *values[PARLOR_FLAG_END]; /* each time a flag was given, in order */
    int width, height;                  /* from --size, or 0 */
    uint64_t seed;
} ParlorArguments;

/* Takes the flags in `allowed`. The result points into `argv`; clear it even after a failure. */
bool parlor_arguments_parse(ParlorArguments *arguments, int argc, char **argv, ParlorFlags allowed,
                            ParlorError *error);
void parlor_arguments_clear(ParlorArguments *arguments);

/* The index of the first word that is neither a flag nor a flag's value, or `argc`. */
int parlor_first_word(int argc, char **argv);

bool parlor_flag_given(const ParlorArguments *arguments, ParlorFlag flag);
const char *parlor_flag_text(const ParlorArguments *arguments, ParlorFlag flag);
int parlor_flag_number(const ParlorArguments *arguments, ParlorFlag flag, int otherwise);

#endif
