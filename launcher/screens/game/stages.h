/* A game's scene on the display. */
#ifndef PARLOR_SCREENS_GAME_STAGES_H
#define PARLOR_SCREENS_GAME_STAGES_H

#include "match/playback.h"
#include "screens/game/dialogs.h"
#include "stage/stage.h"

ParlorStage *parlor_stage_on(ParlorDisplay *display, const ParlorMatch *match, int seat,
                             ParlorSeats people);

/* For pictures and benchmarks: a stage with no table. It starts at the match's present view. */
ParlorStage *parlor_stage_at(ParlorDisplay *display, const ParlorMatch *match, int seat);

/* Draws the result of a finished match, in the way that its scene wants. */
ParlorGameChoice parlor_draw_result(ParlorDisplay *display, const ParlorStage *stage);

/* Between frames. Tells the player where it is, or why it is not. */
void parlor_save_picture(ParlorDisplay *display, ParlorStage *stage, ParlorVec2 size);

/* Draws and shows such a stage as a game's screen would. Returns parlor_display_show's answer. */
double parlor_show_stage(ParlorDisplay *display, ParlorStage *stage);

/* Shows the ticks of a playback up to that one, or as many as it has. */
void parlor_play_on_stage(ParlorStage *stage, ParlorPlayback *playback, int until_tick);

/* Jumps a little before the tick and plays up to it, so that the scene knows what led there. */
void parlor_seek_on_stage(ParlorStage *stage, ParlorPlayback *playback, int tick);

#endif
