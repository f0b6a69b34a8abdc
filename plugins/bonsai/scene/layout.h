/* Where the parts of the table go. A part with no area is left out. */
#ifndef BN_LAYOUT_H
#define BN_LAYOUT_H

#include <parlor/scene.h>

typedef struct BnLayout {
    ParlorRect header, garden, bar, row, goals, pad;
    ParlorRect rivals;   /* in the solo game, the target */
    ParlorRect keepsake; /* at the end: the buttons for the picture */
} BnLayout;

/* `rivals` is how many panels there are for other trees. */
BnLayout bn_lay_out_game(const ParlorFrame *frame, int rivals);
BnLayout bn_lay_out_ending(const ParlorFrame *frame);

#endif
