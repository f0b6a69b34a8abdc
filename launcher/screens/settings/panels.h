/* The panels of the Settings tab. Each takes its height from the top of a column. */
#ifndef PARLOR_SCREENS_SETTINGS_PANELS_H
#define PARLOR_SCREENS_SETTINGS_PANELS_H

#include "client/invitation.h"
#include "screens/display.h"

enum {
    PARLOR_PANEL_HEAD = 44,
    PARLOR_BOT_SPEED_HEIGHT = 104,
    PARLOR_DISPLAY_PANEL_HEIGHT = 334,
    PARLOR_SOUND_PANEL_HEIGHT = 222,
    PARLOR_LANGUAGE_PANEL_HEIGHT = 130,
    PARLOR_ONLINE_PANEL_HEIGHT = 170
};

/* What is typed, which is stored whenever it makes sense. */
typedef struct ParlorOnlineFields {
    char name[PARLOR_NAME_BYTES], server[PARLOR_ADDRESS_BYTES];
    bool bad_server;
} ParlorOnlineFields;

ParlorOnlineFields parlor_stored_online_fields(ParlorSettings *settings);

/* Draws a panel with a title, and returns the place of its rows. */
ParlorRect parlor_draw_settings_panel(ParlorDisplay *display, const char *title, const char *icon,
                                      float height, ParlorRect *column);

void parlor_draw_display_panel(ParlorDisplay *display, ParlorRect *column);
void parlor_draw_language_panel(ParlorDisplay *display, ParlorRect *column);
void parlor_draw_sound_panel(ParlorDisplay *display, double *hum_until, ParlorRect *column);
void parlor_draw_online_panel(ParlorDisplay *display, ParlorOnlineFields *fields,
                              ParlorRect *column);
void parlor_draw_bot_speed(ParlorDisplay *display, ParlorRect *rows);
void parlor_draw_prompts_setting(ParlorDisplay *display, const GPtrArray *games, ParlorRect *rows);

#endif
