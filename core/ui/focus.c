/* Pointing at controls, and moving the focus between them. */
#include "ui/state.h"

static const float HOVER_SECONDS = 0.12f;
static const ParlorTone click_sound[] = {{PARLOR_WAVE_SINE, 620, 0.12f, 0.06f, .end_pitch = 440},
                                         {PARLOR_WAVE_NOISE, 2400, 0.1f, 0.02f}};

bool parlor_has_focus(const ParlorToolkit *toolkit, const char *id)
{
    return g_strcmp0(toolkit->focus[toolkit->depth], id) == 0;
}

static void focus(ParlorUi *ui, const char *id)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    if (parlor_has_focus(toolkit, id))
        return;
    g_free(toolkit->focus[toolkit->depth]);
    toolkit->focus[toolkit->depth] = g_strdup(id);
    toolkit->focus_moved = true;
    ui->redraw_in(ui, 0);
}

/* The mouse leaves the focus alone, so Enter still does a screen's main thing after a click. */
static ParlorTouch touch(ParlorUi *ui, const char *id, ParlorRect rect, uint32_t flags)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    const ParlorInput *input = ui->input(ui);
    bool over = parlor_rect_has(parlor_rect_common(rect, parlor_canvas_clip(toolkit->canvas)),
                                input->pointer);
    bool hovered = over && input->device == PARLOR_MOUSE,
         enabled = !(flags & PARLOR_TOUCH_DISABLED);
    parlor_add_item(toolkit, toolkit->controls,
                    (ParlorItem){id, rect, .flags = flags, .hovered = hovered});
    if (over && parlor_take_press(toolkit)) {
        g_free(toolkit->held);
        toolkit->held = g_strdup(id);
    }
    bool held = over && g_strcmp0(toolkit->held, id) == 0;
    bool focused = parlor_takes_input(toolkit) && parlor_has_focus(toolkit, id);
    /* After the mouse, the first Enter on anything but the lead only shows where the focus is. */
    bool accepted = focused && ui->take_command(ui, PARLOR_COMMAND_ACCEPT) &&
                    (toolkit->focus_was_shown || (flags & PARLOR_TOUCH_LEAD));
    bool used = accepted || (held && input->released);
    if (used && enabled)
        toolkit->sound->play(toolkit->sound, click_sound, PARLOR_COUNT(click_sound),
                             (ParlorVoice){0});
    return (ParlorTouch){
        .hover = ui->ease(ui, parlor_part_id(toolkit, id, "hover"), 0, hovered && enabled,
                          HOVER_SECONDS),
        .held = held && enabled && !input->released,
        .clicked = used && enabled,
        .focused = focused && input->device != PARLOR_MOUSE,
    };
}

static void focus_ring(ParlorUi *ui, ParlorRect rect, float radius)
{
    ParlorDraw *draw = parlor_toolkit_of(ui)->draw;
    draw->box(draw, parlor_rect_inset(rect, -5, -5),
              (ParlorBox){.edge = PARLOR_COLOR_TEXT, .edge_width = 2, .radius = radius + 5});
}

/* How far `to` is in the command's direction; INFINITY if it does not lie that way. */
static float distance_towards(ParlorRect from, ParlorRect to, ParlorCommand command)
{
    if (command == PARLOR_COMMAND_UP || command == PARLOR_COMMAND_DOWN) {
        from = (ParlorRect){from.y, from.x, from.height, from.width};
        to = (ParlorRect){to.y, to.x, to.height, to.width};
    }
    bool onwards = command == PARLOR_COMMAND_DOWN || command == PARLOR_COMMAND_RIGHT;
    float gap = onwards ? to.x - (from.x + from.width) : from.x - (to.x + to.width);
    if (gap < -fminf(from.width, to.width) / 2)
        return INFINITY;
    /* What is in line is much nearer than what is off to the side. */
    float aside = fmaxf(0, fmaxf(to.y - (from.y + from.height), from.y - (to.y + to.height)));
    return gap + 3 * aside + 0.05f * fabsf(parlor_rect_centre(to).y - parlor_rect_centre(from).y);
}

static int step_focus(const ParlorItem *controls, int count, int current, ParlorCommand command)
{
    if (command == PARLOR_NO_COMMAND || command > PARLOR_COMMAND_PREVIOUS || count == 0)
        return current;
    if (current < 0)
        return command == PARLOR_COMMAND_PREVIOUS ? count - 1 : 0;
    if (command == PARLOR_COMMAND_NEXT || command == PARLOR_COMMAND_PREVIOUS)
        return (current + (command == PARLOR_COMMAND_NEXT ? 1 : count - 1)) % count;
    int nearest = current;
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        float distance = distance_towards(controls[current].rect, controls[i].rect, command);
        if (i != current && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

void parlor_settle_focus(ParlorToolkit *toolkit)
{
    ParlorUi *ui = &toolkit->ui;
    ParlorCommand command = ui->input(ui)->command;
    if (toolkit->top_depth != toolkit->depth)
        ui->redraw_in(ui, 0);
    toolkit->top_depth = toolkit->depth;
    for (int depth = toolkit->depth + 1; depth < PARLOR_COUNT(toolkit->focus); depth++)
        g_clear_pointer(&toolkit->focus[depth], g_free);
    if (toolkit->input.released)
        g_clear_pointer(&toolkit->held, g_free);

    /* The controls of the top dialog are the last ones. */
    int count = 0, total = (int)toolkit->controls->len, current = -1, usual = -1;
    while (count < total &&
           g_array_index(toolkit->controls, ParlorItem, total - count - 1).depth == toolkit->depth)
        count++;
    const ParlorItem *controls =
        count ? &g_array_index(toolkit->controls, ParlorItem, total - count) : NULL;
    for (int i = count - 1; i >= 0; i--) {
        current = parlor_has_focus(toolkit, controls[i].name) ? i : current;
        usual = controls[i].flags & PARLOR_TOUCH_DEFAULT ? i : usual;
    }
    int next = step_focus(controls, count, current >= 0 ? current : usual, command);
    focus(ui, controls && next >= 0 ? controls[next].name : NULL);
}

void parlor_focus_start(ParlorUi *ui)
{
    ui->touch = touch;
    ui->focus = focus;
    ui->focus_ring = focus_ring;
}
