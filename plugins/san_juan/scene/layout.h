/* Where the parts of the table are. It reads downwards: rivals, roles, town, prompt, hand. */
#ifndef SJ_SCENE_LAYOUT_H
#define SJ_SCENE_LAYOUT_H

#include <parlor/scene.h>

typedef struct SjLayout {
    ParlorRect header, rivals, roles, prices, piles, town, prompt, hand;
    ParlorRect side;   /* the log and the enlarged card share it */
    ParlorRect scores; /* at the end, in place of the roles, the prompt and the hand */
    float open_hand;   /* the height of the row for each rival's hand, or 0 */
} SjLayout;

SjLayout sj_lay_out(const ParlorFrame *frame, bool open_hands);

#endif
