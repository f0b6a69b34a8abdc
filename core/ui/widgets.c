/* Buttons, and the controls that are made of them. */
#include "base/language.h"
#include "ui/state.h"

enum {
    ICON = 18,
    ICON_GAP = 8,
    PADDING = 16
};

static ParlorTextStyle label_style(ParlorButton button, ParlorColor color)
{
    return (ParlorTextStyle){15, button.kind == PARLOR_BUTTON_LEAD ? 700 : 600, color};
}

static float content_width(ParlorDraw *draw, ParlorButton button)
{
    float label = draw->measure(draw, button.label, 0, label_style(button, 0)).x;
    return label + (float)(button.icon ? ICON : 0) +
           (float)(button.icon && button.label ? ICON_GAP : 0);
}

static float button_width(ParlorUi *ui, ParlorButton button)
{
    return ceilf(content_width(parlor_toolkit_of(ui)->draw, button)) + 2 * PADDING;
}

static ParlorBox button_face(ParlorButton button, ParlorTouch touch)
{
    ParlorBox face = {.radius = PARLOR_BUTTON_RADIUS};
    if (button.flags & PARLOR_TOUCH_DISABLED)
        return (ParlorBox){PARLOR_COLOR_DISABLED, .edge = PARLOR_COLOR_CONTROL_EDGE,
                           .radius = face.radius, .dashed = true};
    switch (button.kind) {
    case PARLOR_BUTTON_LEAD:
        face.fill = parlor_blend(0xF9CD6CFF, 0xFFDD8FFF, touch.hover);
        face.fill_end = parlor_blend(0xEBAA36FF, 0xF5BB50FF, touch.hover);
        face.edge = 0xFFE2A0FF;
        break;
    case PARLOR_BUTTON_RISKY:
        face.fill = parlor_blend(PARLOR_COLOR_RISKY, 0xBF4533FF, touch.hover);
        face.fill_end = parlor_blend(0x992E21FF, 0xAB3828FF, touch.hover);
        face.edge = parlor_blend(0xD9705EFF, PARLOR_COLOR_BAD, touch.hover);
        break;
    case PARLOR_BUTTON_QUIET:
        face.fill = parlor_fade(PARLOR_COLOR_HOVER, touch.hover);
        break;
    case PARLOR_BUTTON_PLAIN:
        face.fill = parlor_blend(PARLOR_COLOR_CONTROL, PARLOR_COLOR_HOVER, touch.hover);
        face.edge = parlor_blend(PARLOR_COLOR_CONTROL_EDGE, PARLOR_COLOR_HOVER_EDGE, touch.hover);
        break;
    }
    if (touch.held) {
        face.fill = parlor_blend(face.fill, PARLOR_COLOR_BLACK, 0.12f);
        face.fill_end = face.fill_end ? parlor_blend(face.fill_end, PARLOR_COLOR_BLACK, 0.12f) : 0;
    }
    return face;
}

static void draw_content(ParlorDraw *draw, ParlorRect rect, ParlorButton button)
{
    bool disabled = button.flags & PARLOR_TOUCH_DISABLED;
    ParlorColor color = disabled                            ? PARLOR_COLOR_TEXT_DISABLED
                        : button.kind == PARLOR_BUTTON_LEAD ? PARLOR_COLOR_INK
                                                            : PARLOR_COLOR_TEXT;
    if (disabled && button.label) {
        ParlorButton locked = {button.label, "parlor:lock", button.kind};
        button.icon =
            content_width(draw, locked) <= rect.width - ICON_GAP ? locked.icon : button.icon;
    }
    ParlorRect content = parlor_rect_centred(
        rect, fminf(content_width(draw, button), rect.width - ICON_GAP), rect.height);
    if (button.icon)
        draw->image(draw, button.icon,
                    parlor_rect_centred(parlor_cut_left(&content, ICON, ICON_GAP), ICON, ICON),
                    (ParlorImageStyle){color});
    draw->text(draw, button.label, content, label_style(button, color));
}

static bool button(ParlorUi *ui, const char *id, ParlorRect rect, ParlorButton style)
{
    ParlorDraw *draw = parlor_toolkit_of(ui)->draw;
    ParlorTouch touch = ui->touch(
        ui, id, rect,
        style.flags | (style.kind == PARLOR_BUTTON_LEAD ? (uint32_t)PARLOR_TOUCH_LEAD : 0));
    ui->tooltip(ui, style.tooltip);
    if (touch.held)
        rect.y += 2;
    else if (style.kind != PARLOR_BUTTON_QUIET && !(style.flags & PARLOR_TOUCH_DISABLED))
        draw->box(draw, parlor_rect_moved(rect, 0, 3),
                  (ParlorBox){0x00000066, .radius = PARLOR_BUTTON_RADIUS, .blur = 1});
    draw->box(draw, rect, button_face(style, touch));
    draw_content(draw, rect, style);
    if (touch.focused)
        ui->focus_ring(ui, rect, PARLOR_BUTTON_RADIUS);
    return touch.clicked;
}

static bool stepper(ParlorUi *ui, const char *id, ParlorRect rect, int *value, ParlorRange range)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    int64_t next = *value, step = range.step > 0 ? range.step : 1;
    if (parlor_rect_has(rect, ui->input(ui)->pointer)) {
        next += step * ((toolkit->input.wheel > 0) - (toolkit->input.wheel < 0));
        toolkit->input.wheel = 0;
    }
    ParlorButton less = {.icon = "parlor:minus",
                         .flags = *value <= range.min ? PARLOR_TOUCH_DISABLED : 0};
    ParlorButton more = {.icon = "parlor:plus",
                         .flags = *value >= range.max ? PARLOR_TOUCH_DISABLED : 0};
    less.tooltip = less.flags ? _("It goes no lower") : NULL;
    more.tooltip = more.flags ? _("It goes no higher") : NULL;
    next -= step * button(ui, parlor_part_id(toolkit, id, "less"),
                          parlor_cut_left(&rect, rect.height, 0), less);
    next += step * button(ui, parlor_part_id(toolkit, id, "more"),
                          parlor_cut_right(&rect, rect.height, 0), more);
    toolkit->draw->text(
        toolkit->draw, ui->format(ui, (ParlorMessage){"{0}", .arguments = {PARLOR_NUMBER(*value)}}),
        rect, (ParlorTextStyle){22, 700, .align = PARLOR_CENTRE});
    int before = *value;
    *value = (int)CLAMP(next, range.min, range.max);
    return *value != before;
}

static bool slider(ParlorUi *ui, const char *id, ParlorRect rect, int *value, ParlorRange range)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    ParlorDraw *draw = toolkit->draw;
    ParlorTouch touch = ui->touch(ui, id, rect, 0);
    ParlorRect track = parlor_rect_centred(rect, rect.width - 20, 6);
    double step = range.step > 0 ? range.step : 1, span = fmax(1, (double)range.max - range.min),
           next = *value;
    /* A drag goes on when the pointer leaves the control. */
    if (g_strcmp0(toolkit->held, id) == 0 && parlor_takes_input(toolkit))
        next = range.min + span * (ui->input(ui)->pointer.x - track.x) / track.width;
    if (parlor_has_focus(toolkit, id))
        next += step * (ui->take_command(ui, PARLOR_COMMAND_RIGHT) -
                        ui->take_command(ui, PARLOR_COMMAND_LEFT));
    int before = *value;
    *value = (int)round(CLAMP(next, range.min, range.max));

    float filled = track.width * (float)(((double)*value - range.min) / span);
    ParlorRect knob = parlor_rect_around((ParlorVec2){track.x + filled, track.y + 3}, 20, 20);
    draw->box(draw, track, (ParlorBox){PARLOR_COLOR_CONTROL_EDGE, .radius = 3});
    draw->box(draw, parlor_cut_left(&track, filled, 0),
              (ParlorBox){PARLOR_COLOR_BRASS, .radius = 3});
    draw->box(draw, knob,
              (ParlorBox){parlor_blend(PARLOR_COLOR_TEXT, PARLOR_COLOR_WHITE, touch.hover),
                          .edge = PARLOR_COLOR_BRASS, .edge_width = 2, .radius = 10});
    if (touch.focused)
        ui->focus_ring(ui, knob, 10);
    return *value != before;
}

static bool toggle(ParlorUi *ui, const char *id, ParlorRect rect, bool *value)
{
    ParlorDraw *draw = parlor_toolkit_of(ui)->draw;
    ParlorTouch touch = ui->touch(ui, id, rect, 0);
    *value ^= touch.clicked;
    float on = ui->ease(ui, id, *value, *value, 0.12f);
    ParlorRect track = parlor_rect_centred(parlor_cut_right(&rect, 52, 10), 52, 28);
    ParlorColor off = parlor_blend(PARLOR_COLOR_CONTROL, PARLOR_COLOR_HOVER, touch.hover);
    draw->box(draw, track,
              (ParlorBox){parlor_blend(off, PARLOR_COLOR_BRASS, on),
                          .edge = parlor_blend(PARLOR_COLOR_HOVER_EDGE, 0xFFE2A0FF, on),
                          .radius = 14});
    draw->box(
        draw, (ParlorRect){track.x + 4 + 24 * on, track.y + 4, 20, 20},
        (ParlorBox){parlor_blend(PARLOR_COLOR_TEXT_SOFT, PARLOR_COLOR_INK, on), .radius = 10});
    draw->text(draw, *value ? _("On") : _("Off"), rect,
               (ParlorTextStyle){14, 600, *value ? PARLOR_COLOR_TEXT : PARLOR_COLOR_TEXT_SOFT,
                                 PARLOR_RIGHT});
    if (touch.focused)
        ui->focus_ring(ui, track, 14);
    return touch.clicked;
}

static bool choice(ParlorUi *ui, const char *id, ParlorRect rect, int *index,
                   const char *const *labels, int count)
{
    ParlorDraw *draw = parlor_toolkit_of(ui)->draw;
    int before = *index;
    for (int i = 0; i < count; i++) {
        ParlorRect cell = parlor_column(rect, i, count, 8);
        ParlorButton face = {labels[i], "parlor:check"};
        if (i != before || content_width(draw, face) > cell.width - ICON_GAP)
            face.icon = NULL;
        if (button(ui, ui->id(ui, id, i), cell, face))
            *index = i;
        if (i == before)
            draw->box(draw, cell,
                      (ParlorBox){parlor_fade(PARLOR_COLOR_BRASS, 0.1f), .edge = PARLOR_COLOR_BRASS,
                                  .edge_width = 2, .radius = PARLOR_BUTTON_RADIUS});
    }
    return *index != before;
}

void parlor_widgets_start(ParlorUi *ui)
{
    ui->button = button;
    ui->button_width = button_width;
    ui->stepper = stepper;
    ui->slider = slider;
    ui->toggle = toggle;
    ui->choice = choice;
}
