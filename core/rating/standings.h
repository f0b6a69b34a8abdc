/* Results and their ratings, for programs and for people. Texts are freed with g_free. */
#ifndef PARLOR_RATING_STANDINGS_H
#define PARLOR_RATING_STANDINGS_H

#include "plugin/json.h"
#include "rating/elo.h"

/* [{"name","bot","elo","ci95","wins","draws","losses","faults","disqualified","against"}], best
   first. "against" has [wins, draws, losses] for each entry of the list. */
json_t *parlor_standings_json(const ParlorResults *results, const ParlorRatings *ratings);

/* Lines for a terminal. */
char *parlor_standings_text(const ParlorResults *results, const ParlorRatings *ratings);
char *parlor_cross_table_text(const ParlorResults *results, const ParlorRatings *ratings);

/* One sentence that says whether the player is stronger than the rival, and by how much. */
char *parlor_comparison_text(const ParlorResults *results, const ParlorRatings *ratings, int player,
                             int rival);

#endif
