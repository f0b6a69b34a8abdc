/* A room's match in the window. Its menus pause nothing. */
#ifndef PARLOR_SCREENS_ROOM_MATCH_H
#define PARLOR_SCREENS_ROOM_MATCH_H

#include "screens/game/menus.h"
#include "screens/room/panels.h"

typedef struct ParlorRoomMatch ParlorRoomMatch;

/* Of the session's present match. */
ParlorRoomMatch *parlor_room_match_create(ParlorDisplay *display, ParlorSession *session,
                                          ParlorChatBox *chat);
void parlor_room_match_destroy(ParlorRoomMatch *shown);

/* Is it still the session's? */
bool parlor_room_match_is_current(const ParlorRoomMatch *shown);

/* Before the session is updated, so that the frame shows the answer; and after it. */
void parlor_room_match_drive(ParlorRoomMatch *shown);
void parlor_room_match_pass_time(ParlorRoomMatch *shown, double seconds);

/* PARLOR_GAME_LEAVE, _AGAIN or _WATCH, if that is chosen. `covered` is for a dialog over it. */
ParlorGameChoice parlor_room_match_draw(ParlorRoomMatch *shown, bool covered);

bool parlor_room_match_is_moving(const ParlorRoomMatch *shown);

#endif
