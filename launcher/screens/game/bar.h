/* The host's buttons in a corner of a game: Menu, Hint, Undo, Chat and Log. */
#ifndef PARLOR_SCREENS_GAME_BAR_H
#define PARLOR_SCREENS_GAME_BAR_H

#include "screens/display.h"

typedef struct ParlorGameBar {
    bool on_top;
    bool realtime;    /* there is then only the menu */
    bool offers_help; /* a person plays a turn-based game */
    bool may_hint, may_undo;
    bool thinking;            /* the hint is not there yet */
    const char *hint;         /* to show, or NULL */
    const char *save_problem; /* or NULL */
    bool online;              /* Chat takes the place of Hint and Undo */
    bool has_log;             /* of bots from outside */
} ParlorGameBar;

typedef enum ParlorBarChoice {
    PARLOR_BAR_NOTHING,
    PARLOR_BAR_MENU,
    PARLOR_BAR_HINT,
    PARLOR_BAR_UNDO,
    PARLOR_BAR_CHAT,
    PARLOR_BAR_LOG
} ParlorBarChoice;

/* What the scene leaves free for it. */
ParlorRect parlor_game_bar_rect(ParlorDisplay *display, const ParlorGameBar *bar);

ParlorBarChoice parlor_game_bar_draw(ParlorDisplay *display, const ParlorGameBar *bar);

#endif
