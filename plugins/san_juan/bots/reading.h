/* Reads the rivals: are their picks those of rules of thumb, or of a sharp player? It follows the
   game's events, and asks at each pick how often either would have made it, over random hands. */
#ifndef SJ_READING_H
#define SJ_READING_H

#include <parlor/bot.h>

#include "bots/judge.h"

/* By seat, the chance that it is routine. It is 0 for the reader. */
typedef struct SjOpinion {
    float routine[SJ_MAX_SEATS];
} SjOpinion;

/* Starts zeroed. */
typedef struct SjReading {
    int events_read;
    bool lost; /* the events do not come from a deal, as after a position was set */
    SjOpinion opinion;
    SjState view;
} SjReading;

/* Catches up with the history, as far as there is time. The result depends on the events alone. */
SjOpinion sj_read(SjReading *reading, const SjJudge *judge, const ParlorTurn *turn);

/* The seats whose chance is above the bar. A bar drawn from 0 to 1 gives each its chance. */
ParlorSeats sj_routine_seats(const SjOpinion *opinion, float bar);

#endif
