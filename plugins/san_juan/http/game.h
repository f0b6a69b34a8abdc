/* A game as the API knows it: a match, the seed that dealt it, and who sits where. */
#ifndef SJ_HTTP_GAME_H
#define SJ_HTTP_GAME_H

#include <jansson.h>
#include <parlor/routes.h>

#include "http/shuffle.h"
#include "rules/state.h"

#define SJ_HTTP_BOT "medium"

enum {
    SJ_HUMAN_PLAYER = 1
};

typedef struct SjGame {
    ParlorCall *call;
    const ParlorServedMatch *match;
    const SjState *state;
    char seed[SJ_MOST_SEED_BYTES + 1];
    uint8_t players[SJ_MAX_SEATS]; /* their ids, by seat */
    json_int_t earlier_steps;      /* up to and with the last restart */
} SjGame;

/* False if the match's note is damaged. */
bool sj_game_read(ParlorCall *call, const ParlorServedMatch *match, SjGame *game);

/* These deal and save. When they fail, they have answered. */
bool sj_game_create(ParlorCall *call, const char *seed, const ParlorSetup *setup, SjGame *game);
bool sj_game_restart(const SjGame *game);

/* It shows every hand and the supply, as the original's clients expect. */
json_t *sj_game_json(const SjGame *game);
json_t *sj_free_roles_json(const SjState *state);

static inline bool sj_refuse(ParlorCall *call, int status, ParlorMessage why)
{
    call->refuse(call, status, why);
    return false;
}

#endif
