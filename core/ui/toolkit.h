/* The host's side of <parlor/ui.h>. */
#ifndef PARLOR_UI_TOOLKIT_H
#define PARLOR_UI_TOOLKIT_H

#include <parlor/sound.h>
#include <parlor/ui.h>

#include "render/canvas.h"

typedef struct ParlorToolkit ParlorToolkit;

/* A still toolkit skips its animations, for single pictures. */
ParlorToolkit *parlor_toolkit_create(ParlorCanvas *canvas, ParlorSound *sound, bool still);
void parlor_toolkit_destroy(ParlorToolkit *toolkit);

ParlorUi *parlor_toolkit_ui(ParlorToolkit *toolkit);

/* Whose messages, assets and seat names the following calls mean. All NULL for Parlor's own. */
void parlor_toolkit_speak_for(ParlorToolkit *toolkit, const char *domain, const char *assets,
                              const char *const *names);

enum {
    PARLOR_MOST_ALIASES = 32
};

/* Lower-case letters of the player's own; 0 for none. */
typedef struct ParlorAliases {
    uint32_t typed[PARLOR_MOST_ALIASES], stands_for[PARLOR_MOST_ALIASES];
} ParlorAliases;

/* For `take_character`, until the end of the frame. */
void parlor_toolkit_use_aliases(ParlorToolkit *toolkit, const ParlorAliases *aliases);

/* What this frame shows does not fit a low layout. The next is then laid out no lower than that. */
void parlor_toolkit_need_height(ParlorToolkit *toolkit);
float parlor_toolkit_least_height(const ParlorToolkit *toolkit);

/* The input's pointer is in layout units. */
void parlor_toolkit_begin(ParlorToolkit *toolkit, ParlorRect area, const ParlorInput *input,
                          double now);

/* Moves the focus, and draws notices and the tooltip. Returns the seconds until the next frame. */
double parlor_toolkit_end(ParlorToolkit *toolkit);

/* True once if the frame has a click or an Enter that no control took. Someone who taps to skip
   may not notice a control appear, so controls then ignore both until there has been a pause. */
bool parlor_toolkit_take_skip(ParlorToolkit *toolkit);

/* What this frame's PARLOR_COMMAND_PASTE brings. It may be NULL, and must last the frame. */
void parlor_toolkit_paste(ParlorToolkit *toolkit, const char *text);

/* For the scrolling area that has begun: it leaves the arrows to the controls around it and, if
   `takes_keys`, follows Page Up, Page Down and the bumpers. */
void parlor_toolkit_scroll_by_pages(ParlorToolkit *toolkit, bool takes_keys);

/* ParlorUi.log, with a colour for each line; or with NULL, the usual ones. */
void parlor_toolkit_log(ParlorToolkit *toolkit, const char *id, ParlorRect rect,
                        const ParlorLogLine *lines, const ParlorColor *colors, int count);

/* What follows takes all input, as in a dialog, but nothing is dimmed or drawn. */
void parlor_toolkit_take_over(ParlorToolkit *toolkit);

/* Shows a message for a few seconds. */
void parlor_toolkit_notify(ParlorToolkit *toolkit, const char *text);

/* A prompt for this frame, in place of any before it. A dialog that begins later hides it. */
void parlor_toolkit_offer_bubble(ParlorToolkit *toolkit, const char *id, const char *text,
                                 ParlorRect about);

/* What has become of the last frame's. */
typedef struct ParlorBubbleNews {
    double seconds; /* that it has been in sight since */
    bool dismissed;
} ParlorBubbleNews;

ParlorBubbleNews parlor_toolkit_bubble_news(const ParlorToolkit *toolkit);

/* From now on, keeps what `parlor_toolkit_report` needs. */
void parlor_toolkit_start_reporting(ParlorToolkit *toolkit);

/* The last frame's controls, panels and texts as JSON, in pixels. Free with g_free. */
char *parlor_toolkit_report(const ParlorToolkit *toolkit, float scale);

#endif
