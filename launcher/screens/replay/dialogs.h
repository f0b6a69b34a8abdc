/* The two questions of a replay: from whose view, and in which seat to play on. */
#ifndef PARLOR_SCREENS_REPLAY_DIALOGS_H
#define PARLOR_SCREENS_REPLAY_DIALOGS_H

#include "screens/replay/reel.h"

/* Its label lasts until the end of the frame. */
ParlorButton parlor_viewpoint_button(const ParlorReel *reel, ParlorViewpoint viewpoint);
ParlorViewpoint parlor_next_viewpoint(const ParlorReel *reel);

/* Both are false once they close. The second sets `match` if a new one is to be played. */
bool parlor_viewpoint_dialog(ParlorReel *reel);
bool parlor_play_on_dialog(ParlorReel *reel, ParlorMatch **match);

#endif
