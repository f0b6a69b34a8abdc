/* The rows of a dialog of settings, a game's options among them. */
#ifndef PARLOR_SCREENS_SETUP_SETTING_ROWS_H
#define PARLOR_SCREENS_SETUP_SETTING_ROWS_H

#include "plugin/game.h"
#include "screens/display.h"

enum {
    PARLOR_SETTINGS_WIDTH = 600,
    PARLOR_SETTING_HEIGHT = 60,
    PARLOR_STEPPER_WIDTH = 128
};

float parlor_choice_width(ParlorUi *ui, const char *const *labels, int count);

/* Draws a row's words, and returns the place of its control. */
ParlorRect parlor_draw_setting(ParlorDraw *draw, ParlorRect *rows, const char *label,
                               const char *help, float control_width);

/* The options that are prominent, or else the others. Returns their height; with no rows it only
   measures. Folders have rows of their own: see folder_rows.h. */
float parlor_draw_options(ParlorDisplay *display, const ParlorGame *game, ParlorSetup *setup,
                          bool prominent, ParlorRect *rows);

#endif
