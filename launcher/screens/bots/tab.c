#include "screens/bots/tab.h"

#include "base/language.h"
#include "screens/bots/cards.h"
#include "screens/bots/dialog.h"
#include "screens/bots/views.h"
#include "screens/parts/common.h"

enum {
    BOTTOM_MARGIN = 24,
    SIDE_WIDTH = 272,
    NARROW = 860, /* below this the list goes on top */
    TOP_LIST_HEIGHT = 136,
    BAR_HEIGHT = 36
};

enum {
    STANDINGS,
    CROSS_TABLE,
    GAMES
};

typedef struct BotsTab {
    ParlorSection section;
    ParlorDisplay *display;
    const ParlorCatalog *catalog;
    ParlorDesk *desk;
    ParlorEntryForm *form;
    int64_t shown_id;
    int view;
    int view_behind; /* whose figure led to the games, and to which Esc leads back; or GAMES */
    ParlorGameQuery query;
    bool asks_to_delete;
} BotsTab;

static void draw_new_button(BotsTab *tab, ParlorRect rect)
{
    ParlorUi *ui = tab->display->ui;
    bool has_games = tab->catalog->games->len > 0;
    ParlorButton button = {_("New tournament"), "parlor:plus", PARLOR_BUTTON_LEAD,
                           PARLOR_TOUCH_DEFAULT | (has_games ? 0 : PARLOR_TOUCH_DISABLED),
                           has_games ? NULL : _("No games are installed.")};
    if (ui->button(ui, "new_tournament", rect, button))
        parlor_entry_form_open(tab->form);
}

static void draw_welcome(BotsTab *tab, const char *problem, ParlorRect room)
{
    ParlorUi *ui = tab->display->ui;
    ParlorDraw *draw = tab->display->draw;
    ui->panel(ui, room, 0);
    const char *text = problem ? problem
                               : _("Let Parlor’s bots and your own play each other. Each gets a "
                                   "rating, and you can watch any of their games.");
    ParlorTextStyle body = {15, 400, problem ? PARLOR_COLOR_BAD : PARLOR_COLOR_TEXT_SOFT,
                            PARLOR_CENTRE, .wrap = true};
    float height = draw->measure(draw, text, 480, body).y;
    ParlorRect column = parlor_rect_centred(room, 480, 210 + height);
    ui->icon_tile(ui, "parlor:trophy", parlor_rect_centred(parlor_cut_top(&column, 72, 20), 72, 72),
                  PARLOR_COLOR_BRASS);
    draw->text(draw, _("Which bot is strongest?"), parlor_cut_top(&column, 40, 8),
               (ParlorTextStyle){30, 700, .align = PARLOR_CENTRE});
    draw->text(draw, text, parlor_cut_top(&column, height, 26), body);
    draw_new_button(tab, parlor_rect_centred(column, 220, 44));
}

static void draw_delete_button(BotsTab *tab, const ParlorBoard *board, ParlorRect rect)
{
    ParlorUi *ui = tab->display->ui;
    bool running = parlor_board_entry(board)->running;
    tab->asks_to_delete |= ui->button(ui, "delete", rect,
                                      (ParlorButton){NULL, "parlor:trash", PARLOR_BUTTON_QUIET,
                                                     running ? PARLOR_TOUCH_DISABLED : 0,
                                                     running ? _("Stop it first") : _("Delete")});
}

static void draw_bar(BotsTab *tab, const ParlorBoard *board, ParlorRect row)
{
    ParlorUi *ui = tab->display->ui;
    const char *views[] = {_("Standings"), _("Cross table"), _("Games")};
    if (ui->choice(ui, "view", parlor_cut_left(&row, 408, 0), &tab->view, views,
                   PARLOR_COUNT(views))) {
        tab->query = (ParlorGameQuery){0};
        tab->view_behind = GAMES;
    }
    ParlorRect last = parlor_cut_right(&row, BAR_HEIGHT + 4, 4);
    ParlorButton export = {_("Export"), "parlor:export", PARLOR_BUTTON_QUIET,
                           .tooltip = _("Save the results as CSV, with every replay")};
    if (ui->button_width(ui, export) > row.width)
        export.label = NULL;
    if (ui->button(ui, "export", parlor_cut_right(&row, ui->button_width(ui, export), 0), export))
        parlor_desk_send(tab->desk, PARLOR_DESK_EXPORT, 0);
    draw_delete_button(tab, board, last);
}

static void draw_view(BotsTab *tab, const ParlorBoard *board, ParlorRect room)
{
    ParlorUi *ui = tab->display->ui;
    if (tab->view == GAMES) {
        int number = parlor_draw_game_list(tab->display, board, room, &tab->query);
        if (number >= 0)
            parlor_desk_send(tab->desk, PARLOR_DESK_WATCH, number);
    } else if ((tab->view == STANDINGS ? parlor_draw_standings : parlor_draw_cross_table)(
                   tab->display, board, room, &tab->query)) {
        tab->view_behind = tab->view;
        tab->view = GAMES;
        ui->focus(ui, ui->id(ui, "view", GAMES));
    }
    parlor_desk_ask_for_games(tab->desk, tab->view == GAMES ? tab->query : (ParlorGameQuery){0});
}

static void draw_chosen(BotsTab *tab, const ParlorBoard *board, ParlorRect room)
{
    ParlorDisplay *display = tab->display;
    display->ui->panel(display->ui, room, 0);
    room = parlor_rect_inset(room, 20, PARLOR_MARGIN);
    if (!board->tournament) {
        draw_delete_button(tab, board, parlor_cut_right(&room, BAR_HEIGHT + 4, 0));
        display->draw->text(display->draw,
                            parlor_frame_text(display->ui, _("This tournament cannot be shown: %s"),
                                              board->problem),
                            room, (ParlorTextStyle){15, 500, PARLOR_COLOR_BAD, .wrap = true});
        return;
    }
    parlor_draw_tournament_head(display, tab->catalog, tab->desk, board,
                                parlor_cut_top(&room, PARLOR_TOURNAMENT_HEAD_HEIGHT, 18));
    draw_bar(tab, board, parlor_cut_top(&room, BAR_HEIGHT, 14));
    draw_view(tab, board, room);
}

static void draw_tournaments(BotsTab *tab, const ParlorBoard *board, ParlorRect room)
{
    bool narrow = room.width < NARROW;
    float list = fminf(TOP_LIST_HEIGHT, parlor_tournament_list_height(board, room.width));
    ParlorRect side = narrow ? parlor_cut_top(&room, 44 + PARLOR_GAP + list, PARLOR_GAP)
                             : parlor_cut_left(&room, SIDE_WIDTH, 20),
               button = parlor_cut_top(&side, 44, PARLOR_GAP);
    button.width = SIDE_WIDTH;
    draw_new_button(tab, button);
    int64_t picked = parlor_draw_tournament_list(tab->display, tab->catalog, board, side);
    if (picked)
        parlor_desk_choose(tab->desk, picked);
    draw_chosen(tab, board, room);
}

static void draw_delete_dialog(BotsTab *tab, const ParlorTournamentEntry *entry)
{
    ParlorUi *ui = tab->display->ui;
    ParlorDraw *draw = tab->display->draw;
    ParlorRect inside = ui->begin_dialog(ui, "delete_tournament", 440, 146),
               row = parlor_cut_bottom(&inside, 42, PARLOR_GAP);
    draw->text(draw, _("Delete this tournament?"), parlor_cut_top(&inside, 32, 8),
               (ParlorTextStyle){24, 700});
    draw->text(
        draw,
        ui->format(ui, PARLOR_PLURAL("“{1}” and its {0} game will be gone for good.",
                                     "“{1}” and its {0} games will be gone for good.",
                                     PARLOR_NUMBER(entry->played), PARLOR_TEXT(entry->name))),
        inside, (ParlorTextStyle){14, 400, PARLOR_COLOR_TEXT_SOFT, .wrap = true});
    ParlorRect last = parlor_cut_right(&row, 128, PARLOR_GAP);
    bool kept = ui->button(ui, "cancel", parlor_cut_right(&row, 110, 0),
                           (ParlorButton){_("Keep it"), .flags = PARLOR_TOUCH_DEFAULT}),
         deleted = ui->button(ui, "confirm", last,
                              (ParlorButton){_("Delete"), "parlor:trash", PARLOR_BUTTON_RISKY});
    if (deleted)
        parlor_desk_send(tab->desk, PARLOR_DESK_DELETE, 0);
    tab->asks_to_delete = !kept && !deleted && !ui->take_command(ui, PARLOR_COMMAND_BACK);
    ui->end_dialog(ui);
}

static void draw(ParlorSection *section, ParlorRect room, ParlorOpening *next)
{
    BotsTab *tab = (BotsTab *)section;
    ParlorUi *ui = tab->display->ui;
    const ParlorBoard *board = parlor_desk_update(tab->desk, next);
    if (board->id != tab->shown_id) {
        tab->shown_id = board->id;
        tab->query = (ParlorGameQuery){0};
        tab->asks_to_delete = false;
    }
    room.height -= BOTTOM_MARGIN;
    if (board->id)
        draw_tournaments(tab, board, room);
    else if (board->entries || board->problem)
        draw_welcome(tab, board->problem, room);
    if (tab->asks_to_delete)
        draw_delete_dialog(tab, parlor_board_entry(board));
    if (parlor_entry_form_draw(tab->form, tab->desk))
        tab->view = STANDINGS;
    if (tab->view == GAMES && tab->view_behind != GAMES &&
        ui->take_command(ui, PARLOR_COMMAND_BACK)) {
        tab->view = tab->view_behind;
        ui->focus(ui, ui->id(ui, "view", tab->view));
    }
}

static void enter(ParlorSection *section)
{
    parlor_desk_refresh(((BotsTab *)section)->desk);
}

static void destroy(ParlorSection *section)
{
    BotsTab *tab = (BotsTab *)section;
    parlor_entry_form_destroy(tab->form);
    parlor_desk_destroy(tab->desk);
    g_free(tab);
}

ParlorSection *parlor_bots_section(ParlorDisplay *display, const ParlorContext *context)
{
    BotsTab *tab = g_new(BotsTab, 1);
    *tab = (BotsTab){{enter, draw, destroy},
                     display,
                     context->catalog,
                     parlor_desk_create(display, context),
                     parlor_entry_form_create(display, context)};
    return &tab->section;
}
