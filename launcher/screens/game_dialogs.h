/* What covers a game: its menu, the question before conceding, and the result. */
#ifndef PARLOR_SCREENS_GAME_DIALOGS_H
#define PARLOR_SCREENS_GAME_DIALOGS_H

#include "match/record.h"
#include "plugin/game.h"
#include "screens/display.h"

typedef enum ParlorGameChoice {
    PARLOR_GAME_UNDECIDED,
    PARLOR_GAME_RESUME,
    PARLOR_GAME_HELP,
    PARLOR_GAME_CONCEDE,
    PARLOR_GAME_LEAVE,
    PARLOR_GAME_AGAIN,
} ParlorGameChoice;

typedef struct ParlorGameMenu {
    bool has_help, may_concede;
    const char *save_problem; /* or NULL */
} ParlorGameMenu;

/* Where the button that opens the menu goes, and the button itself. */
ParlorRect parlor_menu_button_rect(ParlorDisplay *display, bool unsaved);
bool parlor_menu_button(ParlorDisplay *display, const char *save_problem);

ParlorGameChoice parlor_menu_dialog(ParlorDisplay *display, ParlorGameMenu menu);
ParlorGameChoice parlor_concede_dialog(ParlorDisplay *display);
ParlorGameChoice parlor_result_dialog(ParlorDisplay *display, const ParlorGame *game,
                                      const ParlorRecord *record);

#endif
