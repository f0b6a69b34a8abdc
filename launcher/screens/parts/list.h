/* A list of any length with one selected row. It is a single control, and its owner draws only the
   rows that show. */
#ifndef PARLOR_SCREENS_PARTS_LIST_H
#define PARLOR_SCREENS_PARTS_LIST_H

#include "screens/display.h"

typedef struct ParlorList {
    int count, selected;
    int top, shown; /* the first row in view, and how many are */
    int fitting;
    float wheel; /* the part of a notch that is left over */
    bool dragging;
    int repeats; /* of a key that is held */
    double repeated_at;
} ParlorList;

typedef struct ParlorListStyle {
    const char *id;
    float row_height, gap; /* rows grow a little to fill the room */
    uint32_t flags;        /* as for `touch` */
    void (*draw_row)(void *context, int index, ParlorRect rect);
    void *context;
} ParlorListStyle;

typedef struct ParlorListTouch {
    bool focused;
    bool clicked;  /* a row, which is now selected */
    bool accepted; /* Enter or A */
} ParlorListTouch;

/* Also brings the row into view. */
void parlor_list_select(ParlorList *list, int index);

ParlorListTouch parlor_list_draw(ParlorList *list, ParlorDisplay *display, ParlorRect rect,
                                 ParlorListStyle style);

#endif
