/* A picture of each match: its scene at its last position. They are made one at a time, when they
   are first wanted, and kept in memory and on the disk. */
#ifndef PARLOR_SCREENS_HISTORY_PICTURES_H
#define PARLOR_SCREENS_HISTORY_PICTURES_H

#include "screens/display.h"

typedef struct ParlorAlbum ParlorAlbum;

ParlorAlbum *parlor_album_create(ParlorDisplay *display, const ParlorCatalog *catalog);
void parlor_album_destroy(ParlorAlbum *album);

/* Draws the game's cover until the picture is there, or if there can be none. */
void parlor_album_draw(ParlorAlbum *album, const ParlorStoredMatch *stored, ParlorRect rect,
                       float radius);

/* Call at the start of each frame. It goes on with the first picture that the last one lacked. */
void parlor_album_update(ParlorAlbum *album);

#endif
