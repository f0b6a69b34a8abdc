/* Who is in a room, and its chat: in the lobby, and over a match. */
#ifndef PARLOR_SCREENS_ROOM_PANELS_H
#define PARLOR_SCREENS_ROOM_PANELS_H

#include "client/session.h"
#include "screens/display.h"

typedef struct ParlorChatBox {
    char text[4 * PARLOR_USUAL_CHAT_LETTERS + 1];
} ParlorChatBox;

/* The host can remove people here and, between matches, set the bots. True when the player wants to
 * bring a bot, which only the lobby offers. */
bool parlor_draw_people(ParlorDisplay *display, ParlorSession *session, ParlorRect rect,
                        bool in_lobby);

/* The line to type into, and that under the lines so far. True when Enter is pressed in it. */
bool parlor_draw_chat_field(ParlorUi *ui, ParlorSession *session, ParlorChatBox *box,
                            ParlorRect rect, uint32_t flags);
bool parlor_draw_chat(ParlorDisplay *display, ParlorSession *session, ParlorChatBox *box,
                      ParlorRect rect, uint32_t flags);

/* The latest lines since that time, for a few seconds. A low rectangle shows the last alone. */
void parlor_draw_recent_chat(ParlorDisplay *display, const ParlorSession *session, double since,
                             ParlorRect room);

#endif
