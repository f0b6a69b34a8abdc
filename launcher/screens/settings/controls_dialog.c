#include "screens/settings/controls_dialog.h"

#include "base/language.h"
#include "screens/parts/common.h"

enum {
    WIDTH = 680,
    HEIGHT = 560,
    KEY_WIDTH = 150,
    KEY_HEIGHT = 34,
    ROW_HEIGHT = 42,
};

static const char *binding_label(const ParlorBindings *bindings, int binding)
{
    const ParlorBinding *own = &bindings->game->plugin.bindings[binding];
    return parlor_game_label(bindings->game, own->label, own->name);
}

static ParlorRect key_cell(ParlorRect row, ParlorKeySet set)
{
    return parlor_column(parlor_cut_right(&row, PARLOR_KEY_SETS * (KEY_WIDTH + 8) - 8, 0), (int)set,
                         PARLOR_KEY_SETS, 8);
}

static void draw_binding(ParlorDisplay *display, ParlorControlsDialog *dialog, int binding,
                         ParlorRect row)
{
    ParlorUi *ui = display->ui;
    ParlorRect words = {row.x, row.y, key_cell(row, 0).x - row.x - 8, row.height};
    display->draw->text(display->draw, binding_label(dialog->bindings, binding), words,
                        (ParlorTextStyle){15, 500});
    for (ParlorKeySet set = 0; set < PARLOR_KEY_SETS; set++) {
        const char *label = parlor_bindings_label(dialog->bindings, binding, set);
        g_autofree char *name =
            g_strconcat("bind.", dialog->bindings->game->plugin.bindings[binding].name, NULL);
        if (ui->button(ui, ui->id(ui, name, (int)set), key_cell(row, set),
                       (ParlorButton){label ? label : "–"}))
            *dialog =
                (ParlorControlsDialog){dialog->bindings, true, binding, set, display->held.frame};
    }
}

static void draw_dead_zone(ParlorDisplay *display, ParlorBindings *bindings, ParlorRect row)
{
    ParlorUi *ui = display->ui;
    int percent = bindings->dead_zone;
    display->draw->text(
        display->draw, ui->format(ui, PARLOR_MESSAGE("{0} %", PARLOR_NUMBER(percent))),
        parlor_cut_right(&row, 52, 8), (ParlorTextStyle){15, 600, .align = PARLOR_RIGHT});
    ParlorRect slider = parlor_cut_right(&row, key_cell(row, 0).width * 3 + 16 - 60, 8);
    display->draw->text(display->draw, _("Stick dead zone"), row, (ParlorTextStyle){15, 500});
    if (ui->slider(ui, "dead_zone", slider, &percent, (ParlorRange){0, PARLOR_MOST_DEAD_ZONE, 5}))
        parlor_bindings_set_dead_zone(bindings, percent);
}

/* It has no control, as any click or key may be the answer. */
static void listen(ParlorDisplay *display, ParlorControlsDialog *dialog)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    bool gamepad = dialog->set == PARLOR_GAMEPAD_KEYS;
    ParlorRect inside = ui->begin_dialog(ui, "listening", 380, 104);
    draw->text(draw, binding_label(dialog->bindings, dialog->binding),
               parlor_cut_top(&inside, 32, 8), (ParlorTextStyle){24, 700, .align = PARLOR_CENTRE});
    draw->text(draw,
               gamepad ? _("Press a button, or push a stick") : _("Press a key or a mouse button"),
               parlor_cut_top(&inside, 26, 12),
               (ParlorTextStyle){18, 500, PARLOR_COLOR_BRASS, PARLOR_CENTRE});
    draw->text(draw, _("Esc or Start keeps it. The same one again unbinds it."), inside,
               (ParlorTextStyle){13, 400, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE});
    int key = display->held.frame > dialog->since_frame ? parlor_fresh_key(&display->held, gamepad)
                                                        : PARLOR_NO_KEY;
    for (int other = 0; key && other < dialog->bindings->count; other++)
        if (other != dialog->binding && dialog->bindings->keys[other][dialog->set] == key)
            parlor_toolkit_notify(
                display->toolkit,
                ui->format(ui,
                           PARLOR_MESSAGE("That also does this: {0}",
                                          PARLOR_TEXT(binding_label(dialog->bindings, other)))));
    if (key)
        parlor_bindings_bind(
            dialog->bindings, dialog->binding, dialog->set,
            key == dialog->bindings->keys[dialog->binding][dialog->set] ? PARLOR_NO_KEY : key);
    dialog->listening = !ui->take_command(ui, PARLOR_COMMAND_BACK) && !key;
    ui->end_dialog(ui);
    /* Most buttons of a gamepad wake nothing. */
    ui->redraw_in(ui, 0.05f);
}

bool parlor_controls_dialog(ParlorDisplay *display, ParlorControlsDialog *dialog)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    ParlorBindings *bindings = dialog->bindings;
    ParlorRect inside = ui->begin_dialog(ui, "controls", WIDTH, HEIGHT);
    parlor_draw_title(draw, _("Controls"), parlor_game_name(bindings->game), &inside);
    ParlorRect heads = parlor_cut_top(&inside, 16, 8),
               footer = parlor_cut_bottom(&inside, 42, PARLOR_GAP);
    const char *titles[] = {_("Keys and mouse"), _("Second player"), _("Gamepad")};
    for (ParlorKeySet set = 0; set < PARLOR_KEY_SETS; set++)
        draw->text(
            draw, titles[set], key_cell(heads, set),
            (ParlorTextStyle){12, 700, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE, .capitals = true});
    ParlorRect dead_zone = parlor_cut_bottom(&inside, KEY_HEIGHT, PARLOR_GAP);
    ParlorRect rows = parlor_rect_inset(
        ui->begin_scroll(ui, "bindings", inside, (float)bindings->count * ROW_HEIGHT + 4), 0, 6);
    for (int binding = 0; binding < bindings->count; binding++)
        draw_binding(display, dialog, binding,
                     parlor_cut_top(&rows, KEY_HEIGHT, ROW_HEIGHT - KEY_HEIGHT));
    ui->end_scroll(ui);
    draw_dead_zone(display, bindings, dead_zone);

    ParlorButton reset = {_("Reset all"), .kind = PARLOR_BUTTON_QUIET};
    if (ui->button(ui, "reset", parlor_cut_left(&footer, ui->button_width(ui, reset), 0), reset))
        parlor_bindings_reset(bindings);
    bool done = parlor_done_button(ui, &footer);
    ui->end_dialog(ui);
    if (dialog->listening)
        listen(display, dialog);
    return !done;
}
