/* The menu of a game that is paused, and all that it leads to. */
#ifndef PARLOR_SCREENS_GAME_MENUS_H
#define PARLOR_SCREENS_GAME_MENUS_H

#include "screens/game/dialogs.h"
#include "screens/settings/controls_dialog.h"
#include "stage/stage.h"

typedef struct ParlorMenus {
    ParlorDisplay *display;
    const ParlorGame *game;
    bool endless;
    enum {
        PARLOR_NO_MENU,
        PARLOR_PAUSE_MENU,
        PARLOR_HELP_MENU,
        PARLOR_CONTROLS_MENU,
        PARLOR_PAGE_MENU,
        PARLOR_CONCEDE_MENU,
    } open;
    const char *reason; /* for a pause that the player did not ask for, or NULL */
    int help_page;
    ParlorControlsDialog controls;
    ParlorOpenPage *page;
    bool told_unsaved;
    bool others_play_on; /* after a concession */
    bool online;         /* so the game goes on */
} ParlorMenus;

ParlorMenus parlor_menus(ParlorDisplay *display, ParlorStage *stage, const ParlorMatch *match);
void parlor_menus_close(ParlorMenus *menus);

/* A page that takes the whole screen. */
bool parlor_menus_hide_game(const ParlorMenus *menus);

/* Returns PARLOR_GAME_CONCEDE, PARLOR_GAME_ROOM or PARLOR_GAME_LEAVE, if that is chosen. */
ParlorGameChoice parlor_menus_draw(ParlorMenus *menus, bool may_concede, const char *save_problem);

/* Tells the player when saving begins to fail. */
void parlor_menus_note_saving(ParlorMenus *menus, const char *save_problem);

#endif
