/* What a tournament has shown, in sentences. Texts are freed with g_free. */
#ifndef PARLOR_TOURNAMENT_FINDINGS_H
#define PARLOR_TOURNAMENT_FINDINGS_H

#include "rating/elo.h"
#include "tournament/tournament.h"

typedef struct ParlorFinding {
    char *text;
    int bot, rival; /* the rival is -1 in a finding of faults */
    bool settled;   /* it tells the two apart, or proves them equal */
} ParlorFinding;

/* ParlorFinding. It compares a gauntlet's first bot, or the only outside bot, with each other; or
   else each bot with the next in rank. Then come the faults. */
GArray *parlor_tournament_findings(const ParlorTournament *tournament,
                                   const ParlorRatings *ratings);

/* Such as "Round robin · 100 games a pair · 50 ms a move · dice=2". It names the options that are
   not the usual ones; the game may be NULL. */
char *parlor_plan_summary(const ParlorPlan *plan, const ParlorGame *game);

/* Such as "40 s" or "2 h 5 min". */
char *parlor_duration_text(double seconds);

#endif
