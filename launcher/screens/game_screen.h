/* A local game in the window: its table, its scene and the dialogs over them. */
#ifndef PARLOR_SCREENS_GAME_SCREEN_H
#define PARLOR_SCREENS_GAME_SCREEN_H

#include "commands/commands.h"
#include "screens/display.h"
#include "stage/stage.h"

typedef struct ParlorGameScreen ParlorGameScreen;

/* Takes the match. */
ParlorGameScreen *parlor_game_screen_create(ParlorDisplay *display, const ParlorContext *context,
                                            ParlorArchive *archive, ParlorOpening opening);
void parlor_game_screen_destroy(ParlorGameScreen *screen);

/* While a dialog is open, no time passes for the game. */
void parlor_game_screen_pass_time(ParlorGameScreen *screen, double seconds);
double parlor_game_screen_sleep_seconds(ParlorGameScreen *screen);

/* True when the player leaves: for the match in `next` or, if there is none, for the shelf. */
bool parlor_game_screen_draw(ParlorGameScreen *screen, ParlorOpening *next);

/* For pictures and benchmarks: a stage with no table. It starts at the match's present view. */
ParlorStage *parlor_stage_at(ParlorDisplay *display, const ParlorMatch *match, int seat);

/* Draws and shows such a stage as the game screen would. Returns parlor_display_show's answer. */
double parlor_show_stage(ParlorDisplay *display, ParlorStage *stage);

#endif
