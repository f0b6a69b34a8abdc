/* What bots draw to debug themselves. A real-time scene finds it in its frame. */
#ifndef PARLOR_MARKS_H
#define PARLOR_MARKS_H

#include <parlor/geometry.h>

enum {
    PARLOR_MARK_TEXT = 64
};

/* A line or, if it has a text, a label at `from`; in the coordinates of the game's view. */
typedef struct ParlorMark {
    ParlorVec3 from, to;
    uint32_t color; /* 0xRRGGBBAA */
    char text[PARLOR_MARK_TEXT];
    uint32_t spare[2];
} ParlorMark;

#endif
