/* --bot: a bot plays a seat in a room, or all its games of a tournament, at full speed. */
#ifndef PARLOR_COMMANDS_ROOM_BOT_H
#define PARLOR_COMMANDS_ROOM_BOT_H

#include "context/visit.h"

/* Starts the visit, and ends it. */
bool parlor_visit_as_bot(const ParlorContext *context, const ParlorErrand *errand,
                         ParlorSessionDesc desc, ParlorError *error);

#endif
