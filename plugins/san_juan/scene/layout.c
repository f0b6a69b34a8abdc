#include "scene/layout.h"

enum {
    HEADER = 52,
    OPEN_HAND = 38,
    PILES_WIDTH = 124,
    LEAST_TOWN = 152 /* that has room for two rows */
};

static void lay_out_wide(SjLayout *layout, ParlorRect room, float gap, bool low)
{
    bool roomy = room.width >= 1150;
    layout->roles = parlor_cut_top(&room, low ? 50 : room.height >= 520 ? 64 : 54, gap);
    layout->piles = parlor_cut_right(&layout->roles, PILES_WIDTH, gap);
    layout->prices = parlor_cut_right(&layout->roles, roomy ? 262 : 190, gap);
    layout->side = parlor_cut_right(&room, roomy ? 288 : 244, gap);
    layout->town = parlor_cut_top(&room, fmaxf(LEAST_TOWN, roundf(room.height * 0.39f)), gap);
    layout->prompt = parlor_cut_top(&room, low ? 48 : 56, low ? 2 : 4);
    layout->hand = room;
}

static void lay_out_tall(SjLayout *layout, ParlorRect room, float gap)
{
    layout->roles = parlor_cut_top(&room, 54, gap);
    layout->piles = parlor_cut_right(&layout->roles, PILES_WIDTH, gap);
    layout->side = parlor_cut_bottom(&room, 180, gap);
    ParlorRect corner = layout->side;
    layout->town = parlor_cut_top(&room, roundf(room.height * 0.4f), gap);
    layout->prompt = parlor_cut_top(&room, 56, 4);
    layout->hand = room;
    layout->prices = (ParlorRect){corner.x, corner.y, fmaxf(250, corner.width - 510), 54};
}

static void lay_out_result(SjLayout *layout, ParlorRect room, ParlorRect result, float gap)
{
    room.height = result.y - gap - room.y;
    if (room.width < 900) {
        layout->town = parlor_cut_top(&room, 250, gap);
        layout->scores = room;
        layout->side = parlor_cut_left(&layout->scores, 244, gap);
        return;
    }
    layout->scores = parlor_cut_right(&room, roundf(room.width * 0.38f), gap);
    layout->side = parlor_cut_bottom(&room, fminf(170, room.height - gap - LEAST_TOWN - 24), gap);
    layout->town = room;
}

SjLayout sj_lay_out(const ParlorFrame *frame, bool open_hands)
{
    SjLayout layout = {0};
    ParlorRect room = parlor_rect_inset(frame->area, PARLOR_MARGIN, 0);
    bool low = room.height < PARLOR_LEAST_HEIGHT - 1;
    float gap = low                  ? 6
                : room.height >= 700 ? 10
                                     : 8,
          rivals = low                  ? 72
                   : room.height >= 704 ? 112
                                        : 104;
    room.height -= low ? 4 : 12;
    layout.header = parlor_cut_top(&room, low ? HEADER - 4 : HEADER, 0);
    parlor_cut_left(&layout.header, frame->finished ? 0 : frame->menu.width + 8, 0);
    layout.open_hand = open_hands && !frame->finished ? OPEN_HAND : 0;
    layout.rivals = parlor_cut_top(&room, rivals + layout.open_hand, gap);
    if (frame->finished)
        lay_out_result(&layout, room, frame->result, gap);
    else if (frame->area.width < 940)
        lay_out_tall(&layout, room, gap);
    else
        lay_out_wide(&layout, room, gap, low);
    return layout;
}
