/* Pieces that show something and take no input. */
#include "base/language.h"
#include "ui/state.h"

void parlor_draw_shadow(ParlorDraw *draw, ParlorRect rect, float radius)
{
    draw->box(draw, parlor_rect_moved(rect, 0, 5),
              (ParlorBox){0x00000073, .radius = radius + 4, .blur = 7, .hollow = 11});
}

static void panel(ParlorUi *ui, ParlorRect rect, ParlorColor edge)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    float radius = rect.height < 56 ? PARLOR_BUTTON_RADIUS : PARLOR_PANEL_RADIUS;
    parlor_add_item(toolkit, toolkit->panels, (ParlorItem){.rect = rect});
    parlor_draw_shadow(toolkit->draw, rect, radius);
    toolkit->draw->box(toolkit->draw, rect,
                       (ParlorBox){PARLOR_COLOR_PANEL,
                                   .edge = edge ? edge : PARLOR_COLOR_PANEL_EDGE,
                                   .edge_width = edge && edge != PARLOR_COLOR_CONTROL_EDGE ? 2 : 0,
                                   .radius = radius});
}

static void caption(ParlorUi *ui, const char *text, ParlorRect rect)
{
    ParlorDraw *draw = parlor_toolkit_of(ui)->draw;
    draw->text(draw, text, rect,
               (ParlorTextStyle){12, 700, PARLOR_COLOR_TEXT_SOFT, .capitals = true});
}

static void icon_tile(ParlorUi *ui, const char *icon, ParlorRect rect, ParlorColor color)
{
    ParlorDraw *draw = parlor_toolkit_of(ui)->draw;
    draw->box(draw, rect,
              (ParlorBox){parlor_fade(color, 0.14f), .edge = parlor_fade(color, 0.55f),
                          .radius = rect.height / 4});
    float margin = roundf(rect.height * 0.18f);
    draw->image(draw, icon, parlor_rect_inset(rect, margin, margin), (ParlorImageStyle){color});
}

static void seat_badge(ParlorUi *ui, int seat, ParlorRect rect)
{
    ParlorDraw *draw = parlor_toolkit_of(ui)->draw;
    float margin = roundf(rect.height * 0.17f);
    draw->box(draw, rect, (ParlorBox){parlor_seat_color(seat), .radius = rect.height / 2});
    draw->image(draw, parlor_seat_icon(seat), parlor_rect_inset(rect, margin, margin),
                (ParlorImageStyle){PARLOR_COLOR_INK});
}

static void timer(ParlorUi *ui, ParlorRect rect, float seconds_left, float limit)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    ParlorDraw *draw = toolkit->draw;
    /* It moves once a second, so that waiting costs next to nothing. */
    int seconds = (int)ceilf(seconds_left);
    if (seconds > 0 && parlor_takes_input(toolkit))
        ui->redraw_in(ui, seconds_left - (float)(seconds - 1) + 0.002f);
    bool urgent = seconds < 10;
    ParlorVec2 centre = parlor_rect_centre(rect);
    float radius = rect.height / 2 - 2;
    draw->arc(draw, centre, radius, 3.5f, 0, 1, PARLOR_COLOR_PANEL_EDGE);
    draw->arc(draw, centre, radius, 3.5f, 0, (float)seconds / limit,
              urgent ? PARLOR_COLOR_BAD : PARLOR_COLOR_BRASS);
    draw->text(draw, ui->format(ui, PARLOR_MESSAGE("{0}s", PARLOR_NUMBER(seconds))), rect,
               (ParlorTextStyle){seconds > 99 ? 12 : 13, 700,
                                 urgent ? PARLOR_COLOR_BAD : PARLOR_COLOR_TEXT, PARLOR_CENTRE});
}

static float key_cap(ParlorUi *ui, ParlorRect rect, const char *key, const char *gamepad_button)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    ParlorDraw *draw = toolkit->draw;
    bool gamepad = toolkit->input.device == PARLOR_GAMEPAD;
    const char *label = gamepad ? gamepad_button : key;
    ParlorTextStyle style = {12, 700, .align = PARLOR_CENTRE};
    float width = fmaxf(22, ceilf(draw->measure(draw, label, 0, style).x) + 13);
    ParlorRect cap = parlor_rect_centred(parlor_cut_left(&rect, width, 0), width, 22);
    draw->box(draw, cap,
              (ParlorBox){PARLOR_COLOR_CONTROL, .edge = PARLOR_COLOR_CONTROL_EDGE,
                          .radius = gamepad ? 11 : 6});
    draw->text(draw, label, cap, style);
    return width;
}

void parlor_decor_start(ParlorUi *ui)
{
    ui->panel = panel;
    ui->caption = caption;
    ui->icon_tile = icon_tile;
    ui->seat_badge = seat_badge;
    ui->timer = timer;
    ui->key_cap = key_cap;
}
