#include "scene/layout.h"

enum {
    HEADER = 52,
    BAR = 108,
    ROW = 256,
    LOW_ROW = 232,
    LEAST_PAD = 204,
    ROOMY = 1240, /* from this width on, the bar fits under the tree alone */
};

static bool is_upright(ParlorRect area)
{
    return area.height > area.width;
}

static void share_side(BnLayout *layout, ParlorRect side, int rivals)
{
    float wanted = rivals < 2 ? 272 : rivals < 4 ? 360 : 440;
    float pad = parlor_clamp(side.height - wanted - PARLOR_GAP, LEAST_PAD, 366);
    layout->pad = parlor_cut_bottom(&side, pad, PARLOR_GAP);
    layout->rivals = side;
}

static void lay_out_wide(BnLayout *layout, ParlorRect rest, float width, int rivals)
{
    float ease = parlor_progress(width, 960, 320);
    ParlorRect right = parlor_cut_right(&rest, roundf(parlor_lerp(368, 420, ease)), PARLOR_GAP);
    layout->row = parlor_cut_top(&right, right.height < 640 ? LOW_ROW : ROW, PARLOR_GAP);
    layout->goals = right;
    if (width < ROOMY)
        layout->bar = parlor_cut_bottom(&rest, BAR, PARLOR_GAP);
    share_side(layout,
               parlor_cut_left(&rest,
                               width < ROOMY ? 200
                               : rivals < 3  ? 256
                                             : 272,
                               PARLOR_GAP),
               rivals);
    if (width >= ROOMY)
        layout->bar = parlor_cut_bottom(&rest, BAR, PARLOR_GAP);
    layout->garden = rest;
}

static void lay_out_upright(BnLayout *layout, ParlorRect rest, int rivals)
{
    ParlorRect bottom = parlor_cut_bottom(&rest, rest.height < 900 ? 288 : 316, PARLOR_GAP);
    layout->row = parlor_column(bottom, 0, 2, PARLOR_GAP);
    layout->goals = parlor_column(bottom, 1, 2, PARLOR_GAP);
    layout->bar = parlor_cut_bottom(&rest, BAR, PARLOR_GAP);
    share_side(layout, parlor_cut_left(&rest, 200, PARLOR_GAP), rivals);
    layout->garden = rest;
}

BnLayout bn_lay_out_game(const ParlorFrame *frame, int rivals)
{
    BnLayout layout = {0};
    ParlorRect rest = parlor_rect_inset(frame->area, PARLOR_MARGIN, 0);
    rest.height -= PARLOR_MARGIN;
    layout.header = parlor_cut_top(&rest, HEADER, 0);
    parlor_cut_left(&layout.header, frame->menu.width, 8);
    if (is_upright(frame->area))
        lay_out_upright(&layout, rest, rivals);
    else
        lay_out_wide(&layout, rest, frame->area.width, rivals);
    return layout;
}

BnLayout bn_lay_out_ending(const ParlorFrame *frame)
{
    BnLayout layout = {0};
    ParlorRect rest = parlor_rect_inset(frame->area, PARLOR_MARGIN, PARLOR_MARGIN), side;
    if (frame->result.height > 0)
        rest.height = frame->result.y - PARLOR_GAP - rest.y;
    if (is_upright(frame->area)) {
        side = parlor_cut_bottom(&rest, 256, PARLOR_GAP);
        layout.pad = parlor_cut_left(&side, roundf(side.width / 2), PARLOR_GAP);
    } else {
        side = parlor_cut_right(&rest, frame->area.width < ROOMY ? 380 : 460, PARLOR_GAP);
        layout.pad = parlor_cut_top(&side, fminf(side.height - 240, 420), PARLOR_GAP);
    }
    layout.keepsake = parlor_cut_bottom(&side, PARLOR_BUTTON_HEIGHT, PARLOR_GAP);
    layout.rivals = side;
    layout.garden = rest;
    return layout;
}
