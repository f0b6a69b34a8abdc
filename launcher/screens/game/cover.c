#include "screens/game/cover.h"

#include "base/language.h"
#include "match/telling.h"
#include "screens/game/bar.h"

enum {
    WIDTH = 460,
    RECAP_LINES = 5,
    RECAP_HEIGHT = 150,
    EVENTS_SEARCHED = 30
};

static void free_text(gpointer line)
{
    g_free((void *)((ParlorLogLine *)line)->text);
}

static GArray *recap(const ParlorMatch *match)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(ParlorLogLine));
    g_array_set_clear_func(lines, free_text);
    ParlorHistory history = parlor_play_history(match->play, PARLOR_SPECTATOR);
    for (int i = MAX(0, history.count - EVENTS_SEARCHED); i < history.count; i++)
        parlor_log_event(match, &history.events[i], lines);
    if (lines->len > RECAP_LINES)
        g_array_remove_range(lines, 0, lines->len - RECAP_LINES);
    return lines;
}

ParlorCoverChoice parlor_cover_draw(ParlorDisplay *display, const ParlorMatch *match, int seat,
                                    double locked_seconds)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    g_auto(ParlorNames) names = parlor_record_names(match->record);
    g_autoptr(GArray) lines = recap(match);
    ParlorRect room =
        parlor_rect_centred(display->area, WIDTH, 290 + (lines->len ? RECAP_HEIGHT + 36 : 0));
    ParlorRect badge = parlor_rect_centred(parlor_cut_top(&room, 96, 22), 96, 96);
    draw->box(draw, display->area, (ParlorBox){PARLOR_COLOR_ROOM});
    draw->box(draw, parlor_rect_inset(badge, -70, -40),
              (ParlorBox){parlor_fade(parlor_seat_color(seat), 0.2f), .radius = 88, .blur = 70});
    ui->seat_badge(ui, seat, badge);
    draw->text(draw, _("Pass the screen to"), parlor_cut_top(&room, 18, 2),
               (ParlorTextStyle){13, 700, PARLOR_COLOR_BRASS, PARLOR_CENTRE, .capitals = true});
    draw->text(draw, names.of[seat], parlor_rect_inset(parlor_cut_top(&room, 50, 2), -140, 0),
               (ParlorTextStyle){36, 800, .align = PARLOR_CENTRE});
    draw->text(draw, _("Everyone else looks away. No clock is running."),
               parlor_rect_inset(parlor_cut_top(&room, 24, 26), -140, 0),
               (ParlorTextStyle){15, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE});
    ParlorButton show = {_("Show my turn"), "parlor:eye", PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT};
    if (locked_seconds > 0) {
        show.flags |= PARLOR_TOUCH_DISABLED;
        ui->redraw_in(ui, (float)locked_seconds);
    }
    bool lifted = ui->button(ui, "lift_cover",
                             parlor_rect_centred(parlor_cut_top(&room, 50, 36),
                                                 fmaxf(240, ui->button_width(ui, show)), 50),
                             show);
    if (lines->len) {
        ui->panel(ui, room, 0);
        ui->log(ui, "recap", parlor_rect_inset(room, 18, 16),
                (const ParlorLogLine *)(void *)lines->data, (int)lines->len);
    }
    if (parlor_game_bar_draw(display, &(ParlorGameBar){0}))
        return PARLOR_COVER_MENU;
    return lifted ? PARLOR_COVER_LIFT : PARLOR_COVER_STAYS;
}
