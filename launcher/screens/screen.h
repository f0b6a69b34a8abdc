/* What the window shows in place of the shelf. Each kind of screen starts with this. */
#ifndef PARLOR_SCREENS_SCREEN_H
#define PARLOR_SCREENS_SCREEN_H

#include "commands/commands.h"
#include "screens/display.h"

typedef struct ParlorScreen ParlorScreen;
struct ParlorScreen {
    /* Once a frame, before drawing. */
    void (*pass_time)(ParlorScreen *screen, double seconds);

    /* True when the player leaves: for the match in `next` or, if there is none, for the shelf.
       A replay is shown over the screen, which stays. */
    bool (*draw)(ParlorScreen *screen, ParlorOpening *next);

    double (*sleep_seconds)(ParlorScreen *screen);
    void (*destroy)(ParlorScreen *screen);

    /* May be NULL. True if a replay over the screen must give way to it. */
    bool (*needs_player)(ParlorScreen *screen);
};

/* These take the match: a turn-based one, a real-time one, and a finished one to watch again. */
ParlorScreen *parlor_table_screen(ParlorDisplay *display, const ParlorContext *context,
                                  ParlorOpening opening);
ParlorScreen *parlor_live_screen(ParlorDisplay *display, const ParlorContext *context,
                                 ParlorOpening opening);
ParlorScreen *parlor_replay_screen(ParlorDisplay *display, ParlorOpening opening);

/* If it does not get into the room, it leaves with a `refusal`. */
ParlorScreen *parlor_room_screen(ParlorDisplay *display, const ParlorContext *context,
                                 const struct ParlorErrand *errand);

#endif
