/* The launcher's first screen: the selected game's banner, all games, and the saved ones. */
#ifndef PARLOR_SCREENS_SHELF_SHELF_H
#define PARLOR_SCREENS_SHELF_SHELF_H

#include "commands/commands.h"
#include "screens/display.h"

typedef struct ParlorShelf ParlorShelf;

ParlorShelf *parlor_shelf_create(ParlorDisplay *display, const ParlorContext *context,
                                 ParlorArchive *archive);
void parlor_shelf_destroy(ParlorShelf *shelf);

/* Starts to read the saved games again; they appear when they are there. */
void parlor_shelf_refresh(ParlorShelf *shelf, const char *refusal);
void parlor_shelf_wait(ParlorShelf *shelf);

/* Files that were dropped on the window. The History tab opens and imports them. */
void parlor_shelf_take_files(ParlorShelf *shelf, const GPtrArray *paths);

/* True when the player leaves: for the match in `next` or, if there is none, to quit. */
bool parlor_shelf_draw(ParlorShelf *shelf, ParlorOpening *next);

#endif
