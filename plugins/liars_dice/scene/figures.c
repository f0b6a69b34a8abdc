/* What each player did in the game, for its result. */
#include "scene/scene.h"

enum {
    BIDS,
    GOOD_CALLS,
    BAD_CALLS,
    CAUGHT
};

const char *const ld_figure_names[] = {[BIDS] = N_("Bids"),
                                       [GOOD_CALLS] = N_("Right calls"),
                                       [BAD_CALLS] = N_("Wrong calls"),
                                       [CAUGHT] = N_("Caught out"),
                                       NULL};

void ld_tally(const ParlorEvent *event, int32_t figures[][PARLOR_MAX_FIGURES])
{
    const LdBid *bid = event->data;
    const LdReveal *reveal = event->data;
    if (event->type == LD_EVENT_BID)
        figures[bid->seat][BIDS]++;
    if (event->type != LD_EVENT_REVEAL)
        return;
    bool right = reveal->loser != reveal->challenger;
    figures[reveal->challenger][right ? GOOD_CALLS : BAD_CALLS]++;
    figures[reveal->loser][CAUGHT] += right;
}
