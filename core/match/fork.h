/* Playing on from a point of a finished match. The new match keeps the moves that led there, so the
   position is exact in any game, and a fork in its record makes all that is still to come new. */
#ifndef PARLOR_MATCH_FORK_H
#define PARLOR_MATCH_FORK_H

#include "match/playback.h"

/* Is there anything left for the seat to play at that point? */
bool parlor_may_fork(const ParlorPlayback *playback, int seat);

/* A match from the playback's present point on. All that `seat` does not know there is dealt anew.
   `seats` are the new players. */
ParlorMatch *parlor_match_fork(const ParlorPlayback *playback, int seat, const ParlorSeed *seed,
                               const ParlorSeatInfo *seats, ParlorError *error);

/* Makes a match take a fork that it has come to. Its events so far are forgotten, since they tell
   of hands that are no longer held. */
void parlor_match_take_fork(ParlorMatch *match, const ParlorFork *fork);

#endif
