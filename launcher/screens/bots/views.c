#include "screens/bots/views.h"

enum {
    BADGE = 18,
    ROW_RADIUS = 8
};

bool parlor_touch_row(ParlorDisplay *display, const char *id, ParlorRect rect, const char *tooltip)
{
    ParlorUi *ui = display->ui;
    ParlorTouch touch = ui->touch(ui, id, rect, 0);
    if (tooltip)
        ui->tooltip(ui, tooltip);
    if (touch.hover > 0)
        display->draw->box(
            display->draw, rect,
            (ParlorBox){parlor_fade(PARLOR_COLOR_TEXT, 0.07f * touch.hover), .radius = ROW_RADIUS});
    if (touch.focused)
        ui->focus_ring(ui, parlor_rect_inset(rect, 4, 4), ROW_RADIUS - 4);
    return touch.clicked;
}

void parlor_draw_entrant_badge(ParlorDisplay *display, int bot, ParlorRect *row)
{
    display->draw->image(display->draw, parlor_seat_icon(bot),
                         parlor_rect_centred(parlor_cut_left(row, BADGE, 8), BADGE, BADGE),
                         (ParlorImageStyle){parlor_seat_color(bot)});
}
