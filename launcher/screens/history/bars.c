#include "screens/history/bars.h"

#include "base/language.h"
#include "screens/parts/common.h"

enum {
    CHIP_GAP = 8,
    STEPPER_WIDTH = 280
};

static bool draw_chip(ParlorDisplay *display, const char *id, ParlorRect rect, ParlorButton button,
                      bool chosen)
{
    button.icon = chosen ? "parlor:check" : button.icon;
    bool used = display->ui->button(display->ui, id, rect, button);
    if (chosen)
        parlor_mark_chosen(display->draw, rect);
    return used;
}

/* Choice 0 is all games. */
static const ParlorGame *game_of(const GPtrArray *games, int choice)
{
    return choice ? games->pdata[choice - 1] : NULL;
}

static ParlorButton game_chip(const GPtrArray *games, int choice, int chosen)
{
    return (ParlorButton){choice ? parlor_game_name(game_of(games, choice)) : _("All games"),
                          choice == chosen ? "parlor:check" : NULL};
}

/* For more games than fit side by side. */
static int step_through_games(ParlorDisplay *display, const GPtrArray *games, ParlorRect row,
                              int chosen)
{
    ParlorUi *ui = display->ui;
    int count = (int)games->len + 1, step = 0;
    row.width = fminf(row.width, STEPPER_WIDTH);
    step -= ui->button(ui, "filter", parlor_cut_left(&row, 40, CHIP_GAP),
                       (ParlorButton){.icon = "parlor:left"});
    step += ui->button(ui, "filter.next", parlor_cut_right(&row, 40, CHIP_GAP),
                       (ParlorButton){.icon = "parlor:right"});
    display->draw->text(display->draw, game_chip(games, chosen, chosen).label, row,
                        (ParlorTextStyle){15, 600, .align = PARLOR_CENTRE});
    return (chosen + step + count) % count;
}

static int choose_game(ParlorDisplay *display, const GPtrArray *games, ParlorRect row, int chosen)
{
    ParlorUi *ui = display->ui;
    float width = 0;
    for (int i = 0; i <= (int)games->len; i++)
        width += ui->button_width(ui, game_chip(games, i, chosen)) + CHIP_GAP;
    if (width > row.width)
        return step_through_games(display, games, row, chosen);
    int next = chosen;
    for (int i = 0; i <= (int)games->len; i++) {
        ParlorButton chip = game_chip(games, i, chosen);
        g_autofree char *id =
            g_strjoin(".", "filter", i ? game_of(games, i)->plugin.id : NULL, NULL);
        if (draw_chip(display, id, parlor_cut_left(&row, ui->button_width(ui, chip), CHIP_GAP),
                      chip, i == chosen))
            next = i;
    }
    return next;
}

ParlorToolbarChoice parlor_draw_history_toolbar(ParlorDisplay *display,
                                                const ParlorCatalog *catalog, ParlorRect row,
                                                ParlorMatchFilter *filter)
{
    ParlorUi *ui = display->ui;
    const GPtrArray *games = catalog->games;
    ParlorButton import = {_("Import"), "parlor:import"}, deleted = {_("Deleted"), "parlor:trash"};
    ParlorRect import_rect = parlor_cut_right(&row, ui->button_width(ui, import), CHIP_GAP),
               deleted_rect = parlor_cut_right(&row, ui->button_width(ui, deleted), CHIP_GAP);
    int chosen = (int)games->len;
    while (chosen > 0 && game_of(games, chosen)->plugin.id != filter->game)
        chosen--;
    int next = choose_game(display, games, row, chosen);
    bool toggled = draw_chip(display, "deleted", deleted_rect, deleted, filter->deleted);
    *filter = (ParlorMatchFilter){next ? game_of(games, next)->plugin.id : NULL,
                                  filter->deleted != toggled};
    if (ui->button(ui, "import", import_rect, import))
        return PARLOR_TOOLBAR_IMPORT;
    return toggled || next != chosen ? PARLOR_TOOLBAR_FILTER : PARLOR_TOOLBAR_NOTHING;
}

static const ParlorTextStyle soft = {13, 500, PARLOR_COLOR_TEXT_SOFT};

static void draw_key(ParlorDisplay *display, ParlorRect *row, const char *key, const char *button,
                     const char *meaning)
{
    ParlorDraw *draw = display->draw;
    ParlorRect line = parlor_rect_centred(*row, row->width, 22);
    parlor_cut_left(row, display->ui->key_cap(display->ui, line, key, button), 6);
    draw->text(draw, meaning, parlor_cut_left(row, draw->measure(draw, meaning, 0, soft).x + 2, 20),
               soft);
}

static void draw_keys(ParlorDisplay *display, const ParlorHistoryFooter *footer, ParlorRect row)
{
    ParlorUi *ui = display->ui;
    const ParlorList *list = footer->list;
    ParlorMessage place =
        list->shown < list->count
            ? PARLOR_MESSAGE("{0}–{1} of {2} matches", PARLOR_NUMBER(list->top + 1),
                             PARLOR_NUMBER(list->top + list->shown), PARLOR_NUMBER(list->count))
            : PARLOR_PLURAL("{0} match", "{0} matches", PARLOR_NUMBER(list->count));
    display->draw->text(display->draw, ui->format(ui, place), parlor_cut_left(&row, 250, 0), soft);
    if (footer->of_deleted) {
        display->draw->text(display->draw,
                            ui->format(ui, PARLOR_MESSAGE("Deleted matches are kept for {0} days.",
                                                          PARLOR_NUMBER(PARLOR_DAYS_KEPT_DELETED))),
                            row, soft);
        return;
    }
    draw_key(display, &row, _("Enter"), "A", _("Open"));
    draw_key(display, &row, _("Del"), "X", _("Delete"));
    if (list->shown < list->count && !footer->may_undo)
        draw_key(display, &row, _("End"), "Y", _("Oldest"));
}

bool parlor_draw_history_footer(ParlorDisplay *display, const ParlorHistoryFooter *footer,
                                ParlorRect row)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    ParlorButton undo = {_("Undo delete"), "parlor:undo",
                         .tooltip = _("Ctrl+Z, or Back on a gamepad")};
    bool undone =
        footer->may_undo &&
        (ui->button(ui, "undo", parlor_cut_left(&row, ui->button_width(ui, undo), PARLOR_GAP),
                    undo) ||
         ui->take_command(ui, PARLOR_COMMAND_UNDO));
    if (footer->status) {
        ParlorColor color = footer->failed ? PARLOR_COLOR_BAD : PARLOR_COLOR_GOOD;
        ParlorTextStyle style = {13, 500, color, .wrap = true};
        draw->image(draw, footer->failed ? "parlor:warning" : "parlor:check",
                    parlor_rect_centred(parlor_cut_left(&row, 16, 8), 16, 16),
                    (ParlorImageStyle){color});
        float height = fminf(draw->measure(draw, footer->status, row.width, style).y, row.height);
        draw->text(draw, footer->status, parlor_rect_centred(row, row.width, height), style);
    } else if (footer->list->count > 0) {
        draw_keys(display, footer, row);
    }
    return undone;
}
