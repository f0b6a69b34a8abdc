/* Scrolling areas, which do not nest, and dialogs. */
#include "ui/state.h"

enum {
    WHEEL_STEP = 64,
    RING_ROOM = 8,
    BAR_WIDTH = 4,
    DIALOG_PADDING = 24
};

static ParlorRect begin_scroll(ParlorUi *ui, const char *id, ParlorRect rect, float content_height)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    ParlorMemory *offset = parlor_recall(toolkit, "scroll", id, NULL);
    float most = fmaxf(0, content_height - rect.height);
    offset->target = parlor_clamp(offset->target, 0, most);
    toolkit->scroll.offset = offset;
    toolkit->scroll.leaves_arrows = false;
    toolkit->scroll.id = parlor_part_id(toolkit, id, "bar");
    toolkit->scroll.rect = rect;
    toolkit->scroll.content_height = content_height;
    toolkit->scroll.shown_offset = roundf(ui->ease(ui, id, offset->target, offset->target, 0.12f));
    toolkit->scroll.first_control = toolkit->controls->len;
    /* Rings and shadows may spill over the sides, and over the ends if nothing scrolls. */
    toolkit->draw->begin_group(
        toolkit->draw,
        (ParlorGroup){parlor_rect_inset(rect, -PARLOR_MARGIN, most > 0 ? 0 : -PARLOR_MARGIN)});
    return (ParlorRect){rect.x, rect.y - toolkit->scroll.shown_offset, rect.width, content_height};
}

void parlor_toolkit_scroll_by_pages(ParlorToolkit *toolkit, bool takes_keys)
{
    ParlorUi *ui = &toolkit->ui;
    toolkit->scroll.leaves_arrows = true;
    int pages = takes_keys ? ui->take_command(ui, PARLOR_COMMAND_MORE) -
                                 ui->take_command(ui, PARLOR_COMMAND_LESS)
                           : 0;
    toolkit->scroll.offset->target += 0.8f * toolkit->scroll.rect.height * (float)pages;
    if (pages)
        ui->redraw_in(ui, 0);
}

static float follow_focus(ParlorToolkit *toolkit, float offset)
{
    ParlorRect rect = toolkit->scroll.rect;
    guint first = toolkit->scroll.first_control;
    for (guint i = first; i < toolkit->controls->len; i++) {
        const ParlorItem *control = &g_array_index(toolkit->controls, ParlorItem, i);
        if (!parlor_has_focus(toolkit, control->name))
            continue;
        toolkit->focus_moved = false;
        float top = control->rect.y - rect.y + toolkit->scroll.shown_offset;
        /* Nothing above the first control can take focus, so it comes into view with that. */
        if (i == first && top + control->rect.height < rect.height)
            return 0;
        return parlor_clamp(offset, top + control->rect.height + 2 * RING_ROOM - rect.height,
                            top - 2 * RING_ROOM);
    }
    return offset;
}

static float drag_bar(ParlorToolkit *toolkit, float offset)
{
    ParlorRect rect = toolkit->scroll.rect;
    float height = toolkit->scroll.content_height,
          length = fmaxf(24, rect.height * rect.height / height);
    float travel = rect.height - length, most = height - rect.height;
    ParlorRect lane = {rect.x + rect.width + 2, rect.y, 14, rect.height};
    const ParlorInput *input = toolkit->ui.input(&toolkit->ui);
    if (parlor_rect_has(lane, input->pointer) && parlor_take_press(toolkit)) {
        g_free(toolkit->held);
        toolkit->held = g_strdup(toolkit->scroll.id);
    }
    bool held = g_strcmp0(toolkit->held, toolkit->scroll.id) == 0;
    ParlorRect bar = {lane.x + 5, rect.y + travel * toolkit->scroll.shown_offset / most, BAR_WIDTH,
                      length};
    toolkit->draw->box(
        toolkit->draw, bar,
        (ParlorBox){held ? PARLOR_COLOR_BRASS : PARLOR_COLOR_CONTROL_EDGE, .radius = 2});
    return held && travel > 0 ? (input->pointer.y - rect.y - length / 2) / travel * most : offset;
}

static void end_scroll(ParlorUi *ui)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    toolkit->draw->end_group(toolkit->draw);
    ParlorRect rect = toolkit->scroll.rect;
    float most = toolkit->scroll.content_height - rect.height,
          offset = toolkit->scroll.offset->target;
    if (most <= 0)
        return;
    if (parlor_rect_has(rect, ui->input(ui)->pointer))
        offset -= ui->input(ui)->wheel * WHEEL_STEP;
    /* Text alone has nothing for the focus to move to. */
    if (toolkit->scroll.first_control == toolkit->controls->len && !toolkit->scroll.leaves_arrows)
        offset += WHEEL_STEP * (float)(ui->take_command(ui, PARLOR_COMMAND_DOWN) -
                                       ui->take_command(ui, PARLOR_COMMAND_UP));
    if (toolkit->focus_moved && toolkit->input.device != PARLOR_MOUSE)
        offset = follow_focus(toolkit, offset);
    offset = parlor_clamp(drag_bar(toolkit, offset), 0, most);
    if (offset != toolkit->scroll.offset->target)
        ui->redraw_in(ui, 0);
    toolkit->scroll.offset->target = offset;
}

void parlor_toolkit_take_over(ParlorToolkit *toolkit)
{
    toolkit->depth = MIN(toolkit->depth + 1, PARLOR_MAX_DIALOGS);
    toolkit->tooltip.text = NULL;
}

static ParlorRect begin_dialog(ParlorUi *ui, const char *id, float width, float height)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    ParlorDraw *draw = toolkit->draw;
    parlor_toolkit_take_over(toolkit);
    float dimmed = parlor_ease_opacity(toolkit, ui->id(ui, "dimming", toolkit->depth), 0.18f),
          shown = parlor_ease_opacity(toolkit, id, 0.18f);
    draw->box(draw, toolkit->area, (ParlorBox){parlor_fade(0x0D0806B8, dimmed)});
    draw->begin_group(draw, (ParlorGroup){.transparency = 1 - shown});
    ParlorRect room = parlor_rect_inset(toolkit->area, PARLOR_MARGIN, PARLOR_MARGIN);
    height = ui->ease(ui, parlor_part_id(toolkit, id, "height"), height, height, 0.18f);
    ParlorRect rect = parlor_rect_centred(room, fminf(width + 2 * DIALOG_PADDING, room.width),
                                          fminf(height + 2 * DIALOG_PADDING, room.height));
    rect.y = roundf(rect.y + (ui->reduced_motion ? 0 : 12 * (1 - shown)));
    ui->panel(ui, rect, PARLOR_COLOR_CONTROL_EDGE);
    return parlor_rect_inset(rect, DIALOG_PADDING, DIALOG_PADDING);
}

static void end_dialog(ParlorUi *ui)
{
    ParlorDraw *draw = parlor_toolkit_of(ui)->draw;
    draw->end_group(draw);
}

void parlor_containers_start(ParlorUi *ui)
{
    ui->begin_scroll = begin_scroll;
    ui->end_scroll = end_scroll;
    ui->begin_dialog = begin_dialog;
    ui->end_dialog = end_dialog;
}
