/* Makes the window, the drawing and the sound follow the settings. */
#ifndef PARLOR_SCREENS_SETTINGS_EFFECTS_H
#define PARLOR_SCREENS_SETTINGS_EFFECTS_H

#include "screens/display.h"

/* Before each frame. It does nothing until the settings have been read. */
void parlor_apply_settings(ParlorDisplay *display);

void parlor_apply_volumes(ParlorDisplay *display);

#endif
