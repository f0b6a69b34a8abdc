/* A tournament's games, a page at a time. */
#include "base/language.h"
#include "base/words.h"
#include "screens/bots/views.h"
#include "screens/parts/common.h"

enum {
    ROW_HEIGHT = 38,
    FOOTER_HEIGHT = 36,
    NUMBER_WIDTH = 64,
    SCORE_WIDTH = 76,
    ICON = 16
};

static int count_games(const ParlorResults *results, ParlorGameQuery query)
{
    int bot = query.bots[0] - 1, rival = query.bots[1] - 1;
    if (bot < 0)
        return results->games;
    if (query.faults)
        return results->entrants[bot].faults;
    ParlorScore score = rival < 0 ? parlor_results_total(results, bot)
                                  : *parlor_results_between(results, bot, rival);
    return parlor_score_games(&score);
}

static ParlorMessage describe(const ParlorResults *results, ParlorGameQuery query)
{
    ParlorArgument bot = PARLOR_TEXT(results->entrants[query.bots[0] - 1].name);
    if (query.faults)
        return PARLOR_MESSAGE("Faults of {0}", bot);
    if (!query.bots[1])
        return PARLOR_MESSAGE("Games of {0}", bot);
    return PARLOR_MESSAGE("{0} against {1}", bot,
                          PARLOR_TEXT(results->entrants[query.bots[1] - 1].name));
}

static void draw_side(ParlorDisplay *display, const ParlorTournament *tournament,
                      const ParlorPlayed *played, int side, ParlorRect rect)
{
    ParlorDraw *draw = display->draw;
    bool won = played->outcome != PARLOR_OUTCOME_DRAW && parlor_played_loser(played) != side;
    ParlorRect cup = (side ? parlor_cut_left : parlor_cut_right)(&rect, ICON, 6);
    if (won)
        draw->image(draw, "parlor:trophy", parlor_rect_centred(cup, ICON, ICON),
                    (ParlorImageStyle){PARLOR_COLOR_BRASS});
    draw->text(draw, parlor_tournament_player(tournament, played->number, side), rect,
               (ParlorTextStyle){14, won ? 700 : 500,
                                 won ? PARLOR_COLOR_TEXT : PARLOR_COLOR_TEXT_SOFT,
                                 side ? PARLOR_LEFT : PARLOR_RIGHT});
}

static bool draw_game(ParlorDisplay *display, const ParlorTournament *tournament,
                      const ParlorPlayed *played, int index, ParlorRect row)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    g_autofree char *line =
        played->fault ? g_strndup(played->fault, MIN(strcspn(played->fault, "\n"), 300)) : NULL;
    g_autofree char *cause = line ? parlor_printable(line) : NULL;
    if (index % 2 == 0)
        draw->box(draw, row, (ParlorBox){parlor_fade(PARLOR_COLOR_ROOM, 0.45f), .radius = 8});
    bool used = parlor_touch_row(display, ui->id(ui, "watch", index), row,
                                 cause ? ui->keep(ui, cause) : NULL);
    row = parlor_rect_inset(row, 10, 0);
    draw->text(draw, parlor_frame_text(ui, "%d", played->number + 1),
               parlor_cut_left(&row, NUMBER_WIDTH, 0),
               (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT});
    ParlorRect watch = parlor_cut_right(&row, 76, PARLOR_GAP);
    draw->image(draw, "parlor:play", parlor_rect_centred(parlor_cut_left(&watch, 14, 6), 14, 14),
                (ParlorImageStyle){PARLOR_COLOR_BRASS});
    draw->text(draw, _("Watch"), watch, (ParlorTextStyle){13, 600});
    const char *note = cause ? _("By a fault") : _("Draw");
    if (cause || played->outcome == PARLOR_OUTCOME_DRAW)
        draw->text(draw, note, (ParlorRect){row.x + row.width - 80, row.y, 80, row.height},
                   (ParlorTextStyle){13, 600, cause ? PARLOR_COLOR_BAD : PARLOR_COLOR_TEXT_SOFT});
    parlor_cut_right(&row, 80, 8);
    draw_side(display, tournament, played, 0,
              parlor_cut_left(&row, (row.width - SCORE_WIDTH) / 2, 0));
    draw->text(draw, parlor_frame_text(ui, "%d : %d", played->points[0], played->points[1]),
               parlor_cut_left(&row, SCORE_WIDTH, 0),
               (ParlorTextStyle){14, 700, .align = PARLOR_CENTRE});
    draw_side(display, tournament, played, 1, row);
    return used;
}

static bool turn_page(ParlorUi *ui, const char *id, ParlorRect rect, ParlorButton button, bool can)
{
    button.flags = can ? 0 : PARLOR_TOUCH_DISABLED;
    return ui->button(ui, id, rect, button);
}

static void draw_footer(ParlorDisplay *display, const ParlorResults *results, ParlorRect row,
                        int wheel, ParlorGameQuery *query)
{
    ParlorUi *ui = display->ui;
    int count = count_games(results, *query), page = query->skipped / query->most - wheel,
        last_page = MAX(count - 1, 0) / query->most;
    ParlorRect later = parlor_cut_right(&row, 44, 6), earlier = parlor_cut_right(&row, 44, 12),
               words = parlor_cut_right(&row, 190, 8);
    bool widened = false;
    if (query->bots[0]) {
        ParlorButton all = {ui->format(ui, describe(results, *query)), "parlor:close",
                            .tooltip = _("Show all games")};
        row.width = fminf(row.width, ui->button_width(ui, all));
        widened = ui->button(ui, "all_games", row, all);
    }
    int step =
        -turn_page(ui, "earlier", earlier,
                   (ParlorButton){NULL, "parlor:left", .tooltip = _("Earlier games")}, page > 0);
    step += turn_page(ui, "later", later,
                      (ParlorButton){NULL, "parlor:right", .tooltip = _("Later games")},
                      page < last_page);
    query->skipped = CLAMP(page + step, 0, last_page) * query->most;
    ParlorMessage range = PARLOR_MESSAGE("{0} to {1} of {2}", PARLOR_NUMBER(query->skipped + 1),
                                         PARLOR_NUMBER(MIN(query->skipped + query->most, count)),
                                         PARLOR_NUMBER(count));
    display->draw->text(display->draw, count ? ui->format(ui, range) : _("No games yet"), words,
                        (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT});
    if (widened)
        *query = (ParlorGameQuery){.most = query->most};
}

int parlor_draw_game_list(ParlorDisplay *display, const ParlorBoard *board, ParlorRect room,
                          ParlorGameQuery *query)
{
    const ParlorInput *input = display->ui->input(display->ui);
    ParlorRect footer = parlor_cut_bottom(&room, FOOTER_HEIGHT, 8);
    int wheel = parlor_rect_has(room, input->pointer) ? (input->wheel > 0) - (input->wheel < 0) : 0,
        chosen = -1;
    query->most = MAX(1, (int)(room.height / ROW_HEIGHT));
    for (int i = 0; i < MIN((int)board->games->len, query->most); i++) {
        const ParlorPlayed *played = board->games->pdata[i];
        if (draw_game(display, board->tournament, played, i, parlor_cut_top(&room, ROW_HEIGHT, 0)))
            chosen = played->number;
    }
    draw_footer(display, board->tournament->results, footer, wheel, query);
    return chosen;
}
