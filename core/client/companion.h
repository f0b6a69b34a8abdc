/* A bot that a player brings into a room. It runs on this machine, on a thread and a connection of
   its own, so the server gets its name and its moves and never its code. */
#ifndef PARLOR_CLIENT_COMPANION_H
#define PARLOR_CLIENT_COMPANION_H

#include "client/autoplayer.h"

typedef struct ParlorCompanion ParlorCompanion;

/* The owner must be present. Its waker is called when there is a notice, or the companion ends. */
ParlorCompanion *parlor_companion_create(ParlorSession *owner, ParlorAutoplayerDesc desc);

/* It leaves the room. It has a moment to hear of the end of a match that is over for its owner. */
void parlor_companion_destroy(ParlorCompanion *companion);

/* Passes its notices on to the owner. False once it is out of the room. */
bool parlor_companion_update(ParlorCompanion *companion);

/* Has its owner seen it in the room? */
bool parlor_companion_has_arrived(const ParlorCompanion *companion);

#endif
