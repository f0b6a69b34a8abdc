/* Carries a match over to another build of its game, by playing its actions again. */
#ifndef PARLOR_MATCH_CARRY_H
#define PARLOR_MATCH_CARRY_H

#include "match/match.h"

typedef struct ParlorCarried {
    ParlorMatch *match;
    int kept;           /* of the actions or ticks */
    ParlorError cut;    /* why the next one cannot be played; empty if all were */
    ParlorError option; /* why the first that has its default again was refused; or empty */
} ParlorCarried;

/* It plays by the build's latest rules, as far as they allow. False if they cannot even deal it. */
bool parlor_match_carry(const ParlorGame *game, const ParlorRecord *record, ParlorCarried *carried,
                        ParlorError *error);

#endif
