/* The launcher's Bots tab: tournaments, and how strong they show each bot to be. */
#ifndef PARLOR_SCREENS_BOTS_TAB_H
#define PARLOR_SCREENS_BOTS_TAB_H

#include "screens/shelf/section.h"

ParlorSection *parlor_bots_section(ParlorDisplay *display, const ParlorContext *context);

#endif
