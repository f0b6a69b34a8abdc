/* What covers a game: its menu, the question before conceding, and the result. */
#ifndef PARLOR_SCREENS_GAME_DIALOGS_H
#define PARLOR_SCREENS_GAME_DIALOGS_H

#include "match/record.h"
#include "plugin/game.h"
#include "screens/display.h"
#include "stage/stage.h"

typedef enum ParlorGameChoice {
    PARLOR_GAME_UNDECIDED,
    PARLOR_GAME_RESUME,
    PARLOR_GAME_HELP,
    PARLOR_GAME_CONCEDE,
    PARLOR_GAME_LEAVE,
    PARLOR_GAME_AGAIN,
    PARLOR_GAME_WATCH,
    PARLOR_GAME_CONTROLS,
    PARLOR_GAME_ROOM,
    PARLOR_GAME_FIRST_PAGE, /* and one more for each of the plugin's pages */
} ParlorGameChoice;

typedef struct ParlorMenuEntry {
    const char *id;
    ParlorButton button;
    ParlorGameChoice choice;
} ParlorMenuEntry;

/* A title, a note and a column of buttons. Esc chooses the first. */
ParlorGameChoice parlor_list_dialog(ParlorDisplay *display, const char *id, const char *title,
                                    const char *note, const ParlorMenuEntry *entries, int count);

ParlorGameChoice parlor_concede_dialog(ParlorDisplay *display, bool others_play_on);
ParlorGameChoice parlor_result_dialog(ParlorDisplay *display, const ParlorGame *game,
                                      const ParlorRecord *record, const ParlorBreakdown *breakdown);

/* The result, under a scene's own figures. */
ParlorRect parlor_result_bar_rect(ParlorRect area);
ParlorGameChoice parlor_result_bar(ParlorDisplay *display, const ParlorRecord *record,
                                   ParlorRect area);

#endif
