/* The History tab: every stored match, and what can be done with it. */
#ifndef PARLOR_SCREENS_HISTORY_TAB_H
#define PARLOR_SCREENS_HISTORY_TAB_H

#include "screens/shelf/section.h"

ParlorSection *parlor_history_section(ParlorDisplay *display, const ParlorContext *context);

/* Queues replay files. They are imported while the section is shown. */
void parlor_history_import(ParlorSection *section, const GPtrArray *paths);

#endif
