/* The Profiles tab: the people who play here, and how each has done in each game. */
#ifndef PARLOR_SCREENS_PROFILES_TAB_H
#define PARLOR_SCREENS_PROFILES_TAB_H

#include "screens/shelf/section.h"

ParlorSection *parlor_profiles_tab(ParlorDisplay *display, const ParlorContext *context);

#endif
