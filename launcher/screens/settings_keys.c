#include "screens/settings_keys.h"

#include <parlor/shortcuts.h>

#include "base/language.h"

enum {
    WIDTH = 620,
    TITLE_HEIGHT = 62,
    HEADS_HEIGHT = 24,
    FOOTER_HEIGHT = 54,
    ROW_HEIGHT = 34,
    KEYS_WIDTH = 220,
    PAD_WIDTH = 110
};

static const ParlorShortcut by_turns[] = {
    {N_("Skip an animation"), N_("Enter, Space"), "A"},
    {N_("Hint"), "H", "Y"},
    {N_("Undo"), N_("U, Ctrl+Z"), N_("Back")},
    {0},
};

static const ParlorShortcut everywhere[] = {
    {N_("Move the focus"), N_("Arrows, Tab"), N_("D-pad")},
    {N_("Use the control in focus"), N_("Enter, Space"), "A"},
    {N_("Menu"), N_("Esc"), N_("B, Start")},
    {0},
};

static int count_shortcuts(const ParlorShortcut *table)
{
    int count = 0;
    while (table && table[count].action)
        count++;
    return count;
}

/* A cap for each of the keys between commas. */
static void draw_caps(ParlorUi *ui, const char *keys, ParlorRect cell)
{
    g_auto(GStrv) names = g_strsplit(keys, ", ", -1);
    for (int i = 0; names[i]; i++)
        parlor_cut_left(&cell, ui->key_cap(ui, cell, names[i], names[i]), 6);
}

static void draw_shortcuts(ParlorDisplay *display, const char *domain, const ParlorShortcut *table,
                           ParlorRect *rows)
{
    ParlorDraw *draw = display->draw;
    for (int i = 0; i < count_shortcuts(table); i++) {
        ParlorRect row = parlor_cut_top(rows, ROW_HEIGHT, 0);
        draw->box(draw, (ParlorRect){row.x, row.y, row.width, 1},
                  (ParlorBox){PARLOR_COLOR_PANEL_EDGE});
        draw_caps(display->ui, parlor_translate(domain, table[i].gamepad),
                  parlor_cut_right(&row, PAD_WIDTH, 0));
        draw_caps(display->ui, parlor_translate(domain, table[i].keys),
                  parlor_cut_right(&row, KEYS_WIDTH, PARLOR_GAP));
        draw->text(draw, parlor_translate(domain, table[i].action), row,
                   (ParlorTextStyle){15, 500});
    }
}

bool parlor_keys_dialog(ParlorDisplay *display, const ParlorGame *game)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    const ParlorShortcut *tables[] = {parlor_game_extension(game, PARLOR_EXT_SHORTCUTS),
                                      parlor_game_is_realtime(game) ? NULL : by_turns, everywhere};
    float height = 0;
    for (int i = 0; i < PARLOR_COUNT(tables); i++)
        height += (float)(count_shortcuts(tables[i]) * ROW_HEIGHT);
    ParlorRect inside =
        ui->begin_dialog(ui, "keys", WIDTH, TITLE_HEIGHT + HEADS_HEIGHT + height + FOOTER_HEIGHT);
    draw->text(draw, _("Controls"), parlor_cut_top(&inside, 16, 0),
               (ParlorTextStyle){12, 700, PARLOR_COLOR_BRASS, .capitals = true});
    draw->text(draw, parlor_game_name(game), parlor_cut_top(&inside, 34, TITLE_HEIGHT - 50),
               (ParlorTextStyle){24, 700});
    ParlorRect heads = parlor_cut_top(&inside, 16, HEADS_HEIGHT - 16),
               footer = parlor_cut_bottom(&inside, 42, FOOTER_HEIGHT - 42);
    ui->caption(ui, _("Gamepad"), parlor_cut_right(&heads, PAD_WIDTH, 0));
    ui->caption(ui, _("Keyboard"), parlor_cut_right(&heads, KEYS_WIDTH, 0));
    ParlorRect rows = ui->begin_scroll(ui, "shortcuts", inside, height);
    for (int i = 0; i < PARLOR_COUNT(tables); i++)
        draw_shortcuts(display, game->plugin.id, tables[i], &rows);
    ui->end_scroll(ui);
    bool done =
        ui->button(ui, "done", parlor_cut_right(&footer, 128, 0),
                   (ParlorButton){_("Done"), NULL, PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT}) ||
        ui->take_command(ui, PARLOR_COMMAND_BACK);
    ui->end_dialog(ui);
    return !done;
}
