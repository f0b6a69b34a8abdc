/* Each bot's score against each other. */
#include "base/language.h"
#include "screens/bots/views.h"
#include "screens/parts/common.h"

enum {
    HEADING_HEIGHT = 32,
    ROW_HEIGHT = 54,
    NAME_WIDTH = 170,
    WIDEST_CELL = 150,
    LEAST_WORDED_CELL = 44,
    KEY_HEIGHT = 30
};

static bool fits(ParlorDraw *draw, const char *text, ParlorTextStyle style, float width)
{
    return draw->measure(draw, text, 0, style).x <= width;
}

static void draw_heading(ParlorDisplay *display, const char *name, int bot, ParlorRect cell)
{
    ParlorDraw *draw = display->draw;
    const ParlorTextStyle style = {13, 600};
    bool worded = fits(draw, name, style, cell.width - 34);
    float width = worded ? 27 + draw->measure(draw, name, 0, style).x : 18;
    cell = parlor_rect_centred(cell, width, cell.height);
    parlor_draw_entrant_badge(display, bot, &cell);
    if (worded)
        draw->text(draw, name, cell, style);
}

static bool draw_cell(ParlorDisplay *display, const ParlorResults *results, int bot, int rival,
                      const char *id, ParlorRect cell)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    const ParlorScore *score = parlor_results_between(results, bot, rival);
    if (parlor_score_games(score) == 0) {
        draw->box(draw, cell, (ParlorBox){parlor_fade(PARLOR_COLOR_ROOM, 0.45f), .radius = 8});
        return false;
    }
    float share = (float)parlor_score_share(score);
    draw->box(draw, cell,
              (ParlorBox){parlor_blend(PARLOR_COLOR_CONTROL,
                                       share > 0.5f ? PARLOR_COLOR_FELT : 0x7A2C22FF,
                                       fminf(1, 2.5f * fabsf(share - 0.5f))),
                          .radius = 8});
    bool used = parlor_touch_row(
        display, id, cell,
        ui->format(ui, PARLOR_MESSAGE("{0} against {1}: {2} won, {3} drawn, {4} lost",
                                      PARLOR_TEXT(results->entrants[bot].name),
                                      PARLOR_TEXT(results->entrants[rival].name),
                                      PARLOR_NUMBER(score->wins), PARLOR_NUMBER(score->draws),
                                      PARLOR_NUMBER(score->losses))));
    const char *record =
        parlor_frame_text(ui, "%d–%d–%d", score->wins, score->draws, score->losses);
    const ParlorTextStyle small = {12, 500, .align = PARLOR_CENTRE};
    cell = parlor_rect_inset(cell, 0, 6);
    if (fits(draw, record, small, cell.width - 4))
        draw->text(draw, record, parlor_cut_bottom(&cell, 16, 0), small);
    if (cell.width >= LEAST_WORDED_CELL)
        draw->text(draw, parlor_frame_text(ui, _("%ld %%"), lroundf(100 * share)), cell,
                   (ParlorTextStyle){cell.width > 64 ? 17 : 13, 700, .align = PARLOR_CENTRE});
    return used;
}

bool parlor_draw_cross_table(ParlorDisplay *display, const ParlorBoard *board, ParlorRect room,
                             ParlorGameQuery *query)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    const ParlorResults *results = board->tournament->results;
    const int *order = board->ratings->order, count = results->count;
    draw->text(draw, _("Each row’s score against each column, with wins–draws–losses."),
               parlor_cut_bottom(&room, KEY_HEIGHT - 10, 10),
               (ParlorTextStyle){13, 400, PARLOR_COLOR_TEXT_SOFT});
    float width = fminf(WIDEST_CELL, (room.width - NAME_WIDTH) / (float)count);
    ParlorRect heading = parlor_cut_top(&room, HEADING_HEIGHT, 0);
    parlor_cut_left(&heading, NAME_WIDTH, 0);
    for (int column = 0; column < count; column++)
        draw_heading(display, results->entrants[order[column]].name, order[column],
                     parlor_cut_left(&heading, width, 0));

    ParlorRect rest = ui->begin_scroll(ui, "cross_table", room, (float)count * ROW_HEIGHT);
    bool asked = false;
    for (int place = 0; place < count; place++) {
        ParlorRect row = parlor_cut_top(&rest, ROW_HEIGHT, 0),
                   name = parlor_rect_inset(parlor_cut_left(&row, NAME_WIDTH, 0), 8, 0);
        parlor_draw_entrant_badge(display, order[place], &name);
        draw->text(draw, results->entrants[order[place]].name, name, (ParlorTextStyle){15, 700});
        for (int column = 0; column < count; column++) {
            if (!draw_cell(display, results, order[place], order[column],
                           ui->id(ui, "meeting", place * count + column),
                           parlor_rect_inset(parlor_cut_left(&row, width, 0), 2, 2)))
                continue;
            *query = (ParlorGameQuery){.bots = {order[place] + 1, order[column] + 1}};
            asked = true;
        }
    }
    ui->end_scroll(ui);
    return asked;
}
