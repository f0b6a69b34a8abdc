/* A sequential probability ratio test of two players. It may be asked after every pair of games.
   It calls the weaker of two, or a given one of two equals, stronger with a chance of at most
   2.5 %, and calls players equal who differ by the margin with a chance of at most 5 %. */
#ifndef PARLOR_RATING_SPRT_H
#define PARLOR_RATING_SPRT_H

#include "rating/results.h"

enum {
    PARLOR_SPRT_MARGIN_ELO = 20
};

typedef enum ParlorSprt {
    PARLOR_SPRT_OPEN,
    PARLOR_SPRT_STRONGER,
    PARLOR_SPRT_WEAKER,
    PARLOR_SPRT_EQUAL, /* within the margin */
} ParlorSprt;

/* Only the pairs count. Give them in an order that was fixed beforehand: those that finish first
   may favour one side. */
ParlorSprt parlor_sprt(const ParlorScore *score);

#endif
