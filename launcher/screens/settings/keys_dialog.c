#include "screens/settings/keys_dialog.h"

#include "base/language.h"
#include "screens/parts/common.h"

enum {
    WIDTH = 720,
    HEADS_HEIGHT = 24,
    FOOTER_HEIGHT = 54,
    ROW_HEIGHT = 36,
    KEYS_WIDTH = 220,
    PAD_WIDTH = 120,
    OWN_WIDTH = 126
};

/* A cap for each of the keys between commas. */
static void draw_caps(ParlorUi *ui, const char *domain, const char *keys, ParlorRect cell)
{
    g_auto(GStrv) names = g_strsplit(keys ? parlor_translate(domain, keys) : "", ", ", -1);
    for (int i = 0; names[i]; i++)
        parlor_cut_left(&cell, ui->key_cap(ui, cell, names[i], names[i]), 6);
}

static void draw_shortcut(ParlorDisplay *display, ParlorKeysDialog *dialog, int index,
                          ParlorRect row)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    const ParlorShortcut *shortcut = dialog->shortcuts.of[index];
    const char *domain = dialog->shortcuts.game->plugin.id;
    draw->box(draw, (ParlorRect){row.x, row.y, row.width, 1}, (ParlorBox){PARLOR_COLOR_PANEL_EDGE});
    char own[7] = {0};
    g_unichar_to_utf8(g_unichar_toupper(dialog->shortcuts.aliases.typed[index]), own);
    ParlorRect button = parlor_rect_inset(parlor_cut_right(&row, OWN_WIDTH, 0), 0, 4);
    /* The last row takes the focus too, so that the keys can scroll to it. */
    bool fixed = !shortcut->letter;
    if (fixed && index == dialog->shortcuts.count - 1 &&
        ui->touch(ui, "last_shortcut", row, PARLOR_TOUCH_DISABLED).focused)
        ui->focus_ring(ui, parlor_rect_inset(row, 0, 5), 6);
    if (!fixed && ui->button(ui, ui->id(ui, "letter", index), button,
                             (ParlorButton){*own ? own : _("Add"), *own ? NULL : "parlor:plus"}))
        *dialog = (ParlorKeysDialog){dialog->shortcuts, true, index};
    draw_caps(ui, domain, shortcut->gamepad, parlor_cut_right(&row, PAD_WIDTH, 0));
    draw_caps(ui, domain, shortcut->keys, parlor_cut_right(&row, KEYS_WIDTH, PARLOR_GAP));
    draw->text(draw, parlor_translate(domain, shortcut->action), row, (ParlorTextStyle){15, 500});
}

static void listen(ParlorDisplay *display, ParlorKeysDialog *dialog)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    ParlorShortcuts *shortcuts = &dialog->shortcuts;
    ParlorRect inside = ui->begin_dialog(ui, "listening", 420, 150),
               footer = parlor_cut_bottom(&inside, PARLOR_BUTTON_HEIGHT, 0);
    bool refused = *dialog->refusal.text;
    draw->text(
        draw, parlor_translate(shortcuts->game->plugin.id, shortcuts->of[dialog->shortcut]->action),
        parlor_cut_top(&inside, 32, 8), (ParlorTextStyle){24, 700, .align = PARLOR_CENTRE});
    draw->text(draw, _("Press a letter"), parlor_cut_top(&inside, 26, 6),
               (ParlorTextStyle){18, 500, PARLOR_COLOR_BRASS, PARLOR_CENTRE});
    draw->text(draw, refused ? dialog->refusal.text : _("The game’s own key goes on working."),
               parlor_cut_top(&inside, 20, 0),
               (ParlorTextStyle){13, 400, refused ? PARLOR_COLOR_BAD : PARLOR_COLOR_TEXT_SOFT,
                                 PARLOR_CENTRE});
    uint32_t letter = ui->input(ui)->character > ' ' ? ui->input(ui)->character : 0;
    bool none = ui->button(ui, "no_letter", parlor_column(footer, 0, 2, PARLOR_GAP),
                           (ParlorButton){_("No letter")}),
         cancelled = ui->button(ui, "cancel", parlor_column(footer, 1, 2, PARLOR_GAP),
                                (ParlorButton){_("Cancel"), .flags = PARLOR_TOUCH_DEFAULT}) ||
                     ui->take_command(ui, PARLOR_COMMAND_BACK);
    if (cancelled || ((letter || none) &&
                      parlor_shortcuts_add(shortcuts, dialog->shortcut, letter, &dialog->refusal)))
        dialog->listening = false;
    ui->end_dialog(ui);
}

bool parlor_keys_dialog(ParlorDisplay *display, ParlorKeysDialog *dialog)
{
    ParlorUi *ui = display->ui;
    float height = (float)(dialog->shortcuts.count * ROW_HEIGHT);
    ParlorRect inside = ui->begin_dialog(
        ui, "keys", WIDTH, PARLOR_TITLE_HEIGHT + HEADS_HEIGHT + height + FOOTER_HEIGHT);
    parlor_draw_title(display->draw, _("Controls"), parlor_game_name(dialog->shortcuts.game),
                      &inside);
    ParlorRect heads = parlor_cut_top(&inside, 16, HEADS_HEIGHT - 16),
               footer = parlor_cut_bottom(&inside, 42, FOOTER_HEIGHT - 42);
    ui->caption(ui, _("Your key"), parlor_cut_right(&heads, OWN_WIDTH, 0));
    ui->caption(ui, _("Gamepad"), parlor_cut_right(&heads, PAD_WIDTH, 0));
    ui->caption(ui, _("Keyboard"), parlor_cut_right(&heads, KEYS_WIDTH, 0));
    ParlorRect rows = ui->begin_scroll(ui, "shortcuts", inside, height);
    for (int i = 0; i < dialog->shortcuts.count; i++)
        draw_shortcut(display, dialog, i, parlor_cut_top(&rows, ROW_HEIGHT, 0));
    ui->end_scroll(ui);
    bool done = parlor_done_button(ui, &footer);
    ui->end_dialog(ui);
    if (dialog->listening)
        listen(display, dialog);
    return !done;
}
