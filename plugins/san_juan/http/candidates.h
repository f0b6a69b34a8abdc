/* Moves for a client to choose from: one for each legal first step, made into a whole turn. */
#ifndef SJ_HTTP_CANDIDATES_H
#define SJ_HTTP_CANDIDATES_H

#include <jansson.h>

#include "rules/state.h"

/* A list of request bodies. It is empty only when the game is over. */
json_t *sj_candidates_json(const SjState *state);

#endif
