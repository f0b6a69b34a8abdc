/* The Settings tab. Each change applies at once, and is kept. */
#ifndef PARLOR_SCREENS_SETTINGS_TAB_H
#define PARLOR_SCREENS_SETTINGS_TAB_H

#include "screens/shelf/section.h"

ParlorSection *parlor_settings_tab(ParlorDisplay *display, const ParlorContext *context);

#endif
