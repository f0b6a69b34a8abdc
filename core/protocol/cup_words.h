/* What a server says of a tournament, for people. Any JSON will do. Free with g_free. */
#ifndef PARLOR_PROTOCOL_CUP_WORDS_H
#define PARLOR_PROTOCOL_CUP_WORDS_H

#include "protocol/protocol.h"

/* One line each. */
char *parlor_tell_cup_plan(const json_t *plan);
char *parlor_tell_cup_game(const json_t *result);

/* The standings, the cross table, and the causes of faults. */
char *parlor_tell_cup(const json_t *tournament);

#endif
