/* A tab of the launcher: what it shows under its header. Each kind of section starts with this. */
#ifndef PARLOR_SCREENS_SHELF_SECTION_H
#define PARLOR_SCREENS_SHELF_SECTION_H

#include "commands/commands.h"
#include "screens/display.h"

typedef struct ParlorSection ParlorSection;
struct ParlorSection {
    /* It is about to be shown: its tab was chosen, or a game has ended. */
    void (*enter)(ParlorSection *section);

    /* Fills in `next` to leave the launcher. Esc leads to the first tab, unless it is taken. */
    void (*draw)(ParlorSection *section, ParlorRect room, ParlorOpening *next);

    void (*destroy)(ParlorSection *section);

    bool leads_to_games; /* `draw` sets it to go to the first tab */
};

/* A section is made when it is first shown, and lasts as long as the window. */
typedef struct ParlorTab {
    const char *id, *label, *icon;
    ParlorSection *(*create)(ParlorDisplay *display, const ParlorContext *context);
} ParlorTab;

/* In their order. The first is the shelf of games, which has no `create`. Ends with {0}. */
extern const ParlorTab parlor_tabs[];

#endif
