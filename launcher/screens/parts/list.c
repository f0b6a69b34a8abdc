#include "screens/parts/list.h"

#include "base/clock.h"

enum {
    LANE = 16,
    LEAST_THUMB = 28,
    REPEATS_BEFORE_PAGES = 30
};
static const double REPEAT_SECONDS = 0.2;

void parlor_list_select(ParlorList *list, int index)
{
    list->selected = MAX(0, MIN(index, list->count - 1));
    list->top = CLAMP(list->top, list->selected - MAX(list->fitting, 1) + 1, list->selected);
}

/* A key that is held for long moves by pages. Past either end it moves the focus on. */
static void take_keys(ParlorList *list, ParlorUi *ui)
{
    int last = list->count - 1, step = 0;
    step += list->selected < last && ui->take_command(ui, PARLOR_COMMAND_DOWN);
    step -= list->selected > 0 && ui->take_command(ui, PARLOR_COMMAND_UP);
    if (step) {
        list->repeats = parlor_now() - list->repeated_at < REPEAT_SECONDS ? list->repeats + 1 : 0;
        list->repeated_at = parlor_now();
        step *= list->repeats > REPEATS_BEFORE_PAGES ? list->fitting : 1;
        parlor_list_select(list, list->selected + step);
    }
    if (ui->take_command(ui, PARLOR_COMMAND_HOME))
        parlor_list_select(list, 0);
    if (ui->take_command(ui, PARLOR_COMMAND_END))
        parlor_list_select(list, last);
    if (ui->take_command(ui, PARLOR_COMMAND_HINT))
        parlor_list_select(list, list->selected == last ? 0 : last);
}

static void draw_bar(ParlorList *list, ParlorDisplay *display, ParlorRect lane)
{
    const ParlorInput *input = display->ui->input(display->ui);
    int most = list->count - list->fitting;
    float length = fmaxf(LEAST_THUMB, lane.height * (float)list->fitting / (float)list->count),
          travel = lane.height - length;
    list->dragging = (list->dragging && !input->released) ||
                     (input->pressed && parlor_rect_has(lane, input->pointer));
    if (list->dragging)
        list->top = (int)roundf((float)most *
                                parlor_progress(input->pointer.y, lane.y + length / 2, travel));
    list->top = CLAMP(list->top, 0, most);
    ParlorRect track = parlor_cut_right(&lane, 6, 0);
    display->draw->box(display->draw, track, (ParlorBox){PARLOR_COLOR_DISABLED, .radius = 3});
    display->draw->box(
        display->draw,
        (ParlorRect){track.x, track.y + travel * (float)list->top / (float)most, 6, length},
        (ParlorBox){list->dragging ? PARLOR_COLOR_BRASS : PARLOR_COLOR_CONTROL_EDGE, .radius = 3});
}

static void draw_row_back(ParlorDraw *draw, ParlorRect row, bool selected, bool hovered)
{
    ParlorBox box = {PARLOR_COLOR_PANEL, .edge = PARLOR_COLOR_PANEL_EDGE,
                     .radius = PARLOR_BUTTON_RADIUS};
    if (hovered)
        box = (ParlorBox){PARLOR_COLOR_CONTROL, .edge = PARLOR_COLOR_HOVER_EDGE,
                          .radius = box.radius};
    if (selected)
        box = (ParlorBox){PARLOR_COLOR_CONTROL, .edge = PARLOR_COLOR_BRASS, .edge_width = 2,
                          .radius = box.radius};
    draw->box(draw, row, box);
}

ParlorListTouch parlor_list_draw(ParlorList *list, ParlorDisplay *display, ParlorRect rect,
                                 ParlorListStyle style)
{
    ParlorUi *ui = display->ui;
    const ParlorInput *input = ui->input(ui);
    list->fitting = MAX(1, (int)((rect.height + style.gap) / (style.row_height + style.gap)));
    list->selected = MAX(0, MIN(list->selected, list->count - 1));
    bool scrolls = list->count > list->fitting, by_mouse = input->device == PARLOR_MOUSE;
    if (parlor_rect_has(rect, input->pointer)) {
        list->wheel += input->wheel;
        list->top -= (int)list->wheel;
        list->wheel -= truncf(list->wheel);
    }
    ParlorRect lane = parlor_cut_right(&rect, scrolls ? LANE : 0, 0);
    ParlorTouch touch = ui->touch(ui, style.id, rect, style.flags);
    if (touch.focused)
        take_keys(list, ui);
    if (scrolls)
        draw_bar(list, display, lane);
    else
        list->top = 0;
    list->shown = MIN(list->fitting, list->count);

    ParlorListTouch result = {touch.focused,
                              .accepted = touch.clicked && !by_mouse && list->count > 0};
    float pitch = floorf((rect.height + style.gap) / (float)list->fitting);
    for (int index = list->top; index < list->top + list->shown; index++) {
        ParlorRect row = parlor_cut_top(&rect, pitch - style.gap, style.gap);
        bool hovered = by_mouse && !list->dragging && parlor_rect_has(row, input->pointer);
        if (hovered && touch.clicked) {
            list->selected = index;
            result.clicked = true;
            ui->focus(ui, style.id);
        }
        draw_row_back(display->draw, row, index == list->selected, hovered);
        style.draw_row(style.context, index, row);
        if (touch.focused && index == list->selected)
            ui->focus_ring(ui, parlor_rect_inset(row, 1, 1), PARLOR_BUTTON_RADIUS - 1);
    }
    return result;
}
