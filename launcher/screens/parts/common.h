/* Small pieces that many screens and dialogs are made of. */
#ifndef PARLOR_SCREENS_PARTS_COMMON_H
#define PARLOR_SCREENS_PARTS_COMMON_H

#include <glib.h>
#include <parlor/ui.h>

enum {
    PARLOR_TITLE_HEIGHT = 62
};

/* Like printf; the text lasts until the end of the frame. */
const char *parlor_frame_text(ParlorUi *ui, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A dialog's title under a small caption, cut from the top. */
void parlor_draw_title(ParlorDraw *draw, const char *caption, const char *title,
                       ParlorRect *inside);

/* Cut from the right of the footer. Esc uses them too. */
bool parlor_cancel_button(ParlorUi *ui, ParlorRect *footer);
bool parlor_done_button(ParlorUi *ui, ParlorRect *footer);

/* Over a button that is the chosen one of several. */
void parlor_mark_chosen(ParlorDraw *draw, ParlorRect rect);

typedef struct ParlorGrid {
    int count, columns;
    float row_height, gap;
} ParlorGrid;

/* With no gap below the last row. */
float parlor_grid_height(ParlorGrid grid);
ParlorRect parlor_grid_cell(ParlorGrid grid, ParlorRect rect, int index);

#endif
