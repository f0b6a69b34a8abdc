/* The card of the controls, with a column of keys for each person. */
#include "base/language.h"
#include "screens/settings/controls_dialog.h"

enum {
    WORDS_WIDTH = 250,
    COLUMN_WIDTH = 180,
    ROW_HEIGHT = 34
};

typedef struct Column {
    const char *title;
    ParlorKeySet set;
    bool spares_mouse; /* it also names the key that does what a mouse button does */
} Column;

static bool starts_row(const ParlorBinding *table, int binding)
{
    return table[binding].summary &&
           (binding == 0 || g_strcmp0(table[binding].summary, table[binding - 1].summary) != 0);
}

static void draw_key(ParlorUi *ui, const char *label, ParlorRect *cell)
{
    if (label)
        parlor_cut_left(cell, ui->key_cap(ui, *cell, label, label), 6);
}

static void draw_row(ParlorDisplay *display, const ParlorBindings *bindings, int first,
                     const Column columns[2], ParlorRect row)
{
    ParlorDraw *draw = display->draw;
    const ParlorPlugin *plugin = &bindings->game->plugin;
    const char *summary = plugin->bindings[first].summary;
    draw->box(draw, (ParlorRect){row.x, row.y, row.width, 1}, (ParlorBox){PARLOR_COLOR_PANEL_EDGE});
    draw->text(draw, parlor_translate(plugin->id, summary), parlor_cut_left(&row, WORDS_WIDTH, 0),
               (ParlorTextStyle){15, 600});
    for (int column = 0; column < 2; column++) {
        ParlorRect cell = parlor_column(row, column, 2, 0);
        for (int i = first;
             i < bindings->count && g_strcmp0(plugin->bindings[i].summary, summary) == 0; i++) {
            draw_key(display->ui, parlor_bindings_label(bindings, i, columns[column].set), &cell);
            if (columns[column].spares_mouse &&
                bindings->keys[i][PARLOR_FIRST_KEYS] >= PARLOR_FIRST_MOUSE_KEY)
                draw_key(display->ui, parlor_bindings_label(bindings, i, PARLOR_SECOND_KEYS),
                         &cell);
        }
    }
}

static void draw_heading(ParlorDisplay *display, const ParlorGame *game, const ParlorRecord *record,
                         ParlorRect row)
{
    ParlorDraw *draw = display->draw;
    int teams = parlor_team_count(game);
    ParlorSeats people = parlor_record_people(record);
    if (teams > 0 && parlor_count_sides(game, people) == 1) {
        const ParlorTeam *team = &game->plugin.teams[parlor_seats_first(people) % teams];
        g_autofree char *text =
            g_strdup_printf(_("You play for %s"), parlor_translate(game->plugin.id, team->name));
        ParlorTextStyle style = {15, 700, team->color};
        draw->text(draw, text, parlor_cut_right(&row, draw->measure(draw, text, 0, style).x, 6),
                   style);
        parlor_canvas_use_assets(display->canvas, game->assets);
        draw->image(draw, team->icon,
                    parlor_rect_centred(parlor_cut_right(&row, 18, PARLOR_GAP), 18, 18),
                    (ParlorImageStyle){team->color});
        parlor_canvas_use_assets(display->canvas, NULL);
    }
    draw->text(draw, _("Your controls"), row, (ParlorTextStyle){24, 700});
}

ParlorGameChoice parlor_controls_card(ParlorDisplay *display, const ParlorBindings *bindings,
                                      const ParlorRecord *record)
{
    ParlorUi *ui = display->ui;
    const ParlorBinding *table = bindings->game->plugin.bindings;
    Column columns[2] = {{_("Keys and mouse"), PARLOR_FIRST_KEYS, true},
                         {_("Gamepad"), PARLOR_GAMEPAD_KEYS}};
    if (parlor_seats_count(parlor_record_people(record)) > 1)
        for (int person = 0; person < 2; person++)
            columns[person] =
                (Column){ui->format(ui, PARLOR_MESSAGE("Player {0}", PARLOR_NUMBER(person + 1))),
                         parlor_bindings_usual_set(bindings, person, 2)};
    int rows = 0;
    for (int binding = 0; binding < bindings->count; binding++)
        rows += starts_row(table, binding);

    ParlorRect inside = ui->begin_dialog(ui, "card", WORDS_WIDTH + 2 * COLUMN_WIDTH,
                                         70 + (float)rows * ROW_HEIGHT + 58);
    draw_heading(display, bindings->game, record, parlor_cut_top(&inside, 32, 14));
    ParlorRect heads = parlor_cut_top(&inside, 16, 8), footer = parlor_cut_bottom(&inside, 42, 0);
    parlor_cut_left(&heads, WORDS_WIDTH, 0);
    for (int column = 0; column < 2; column++)
        ui->caption(ui, columns[column].title, parlor_column(heads, column, 2, 0));
    for (int binding = 0; binding < bindings->count; binding++)
        if (starts_row(table, binding))
            draw_row(display, bindings, binding, columns, parlor_cut_top(&inside, ROW_HEIGHT, 0));

    ParlorButton change = {_("Change"), "parlor:gamepad", PARLOR_BUTTON_QUIET},
                 leave = {_("Leave")};
    ParlorGameChoice choice =
        ui->take_command(ui, PARLOR_COMMAND_BACK) ? PARLOR_GAME_LEAVE : PARLOR_GAME_UNDECIDED;
    ParlorRect go = parlor_cut_right(&footer, 150, PARLOR_GAP);
    if (ui->button(ui, "controls", parlor_cut_left(&footer, ui->button_width(ui, change), 0),
                   change))
        choice = PARLOR_GAME_CONTROLS;
    if (ui->button(ui, "leave", parlor_cut_right(&footer, ui->button_width(ui, leave), 0), leave))
        choice = PARLOR_GAME_LEAVE;
    if (ui->button(
            ui, "go", go,
            (ParlorButton){_("Go"), "parlor:play", PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT}))
        choice = PARLOR_GAME_RESUME;
    ui->end_dialog(ui);
    return choice;
}
