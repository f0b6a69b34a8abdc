/* A room between matches: its code, who is there, the options, and Start. */
#ifndef PARLOR_SCREENS_ROOM_LOBBY_H
#define PARLOR_SCREENS_ROOM_LOBBY_H

#include "context/visit.h"
#include "screens/room/panels.h"
#include "screens/settings/controls_dialog.h"
#include "screens/setup/bring_dialog.h"
#include "screens/setup/folder_rows.h"

typedef struct ParlorLobby {
    ParlorDisplay *display;
    ParlorVisit *visit;
    ParlorChatBox *chat;
    const ParlorContext *context;
    enum {
        PARLOR_LOBBY_ALONE,
        PARLOR_LOBBY_OPTIONS,
        PARLOR_LOBBY_HELP,
        PARLOR_LOBBY_CONTROLS,
        PARLOR_LOBBY_BRING
    } dialog;
    ParlorSetup setup; /* while its dialog is open */
    ParlorFolderRows folders;
    bool together;
    guint copied; /* the hash of the invitation that is on the clipboard */
    int help_page;
    ParlorBindings bindings;
    ParlorControlsDialog controls;
    ParlorBringDialog bring;
} ParlorLobby;

/* True when the player wants to leave. The room must have been listed. */
bool parlor_lobby_draw(ParlorLobby *lobby);
void parlor_lobby_close_dialog(ParlorLobby *lobby);

#endif
