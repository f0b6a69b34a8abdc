/* The ranking, with each rating and its interval plotted on one axis, and what follows from it. */
#include "base/language.h"
#include "base/words.h"
#include "screens/bots/views.h"
#include "screens/parts/common.h"

enum {
    AXIS_HEIGHT = 24,
    ROW_HEIGHT = 52,
    NAME_WIDTH = 236,
    ELO_WIDTH = 108,
    TICK_WIDTH = 56,
    ICON = 16,
    MOST_CAUSE_LETTERS = 400
};

static const ParlorTextStyle small = {12, 500, PARLOR_COLOR_TEXT_SOFT},
                             sentence = {14, 500, .wrap = true};

typedef struct Axis {
    float left, width;
    double low, high, step;
} Axis;

static bool has_played(const ParlorResults *results, int bot)
{
    ParlorScore total = parlor_results_total(results, bot);
    return parlor_score_games(&total) > 0;
}

/* Its ends are round figures, so it seldom moves while games come in. */
static Axis fit_axis(const ParlorBoard *board, ParlorRect row)
{
    static const double steps[] = {10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000};
    Axis axis = {row.x + NAME_WIDTH + ELO_WIDTH + 40, row.width - NAME_WIDTH - ELO_WIDTH - 68};
    double low = -1, high = 1;
    for (int bot = 0; bot < board->ratings->count; bot++)
        if (has_played(board->tournament->results, bot)) {
            low = fmin(low, board->ratings->of[bot].low);
            high = fmax(high, board->ratings->of[bot].high);
        }
    for (int i = board->tournament->results->games ? 0 : 3; i < PARLOR_COUNT(steps); i++) {
        axis.step = steps[i];
        axis.low = floor(low / axis.step) * axis.step;
        axis.high = ceil(high / axis.step) * axis.step;
        if ((axis.high - axis.low) / axis.step * TICK_WIDTH <= axis.width)
            break;
    }
    return axis;
}

static float place_on(Axis axis, double elo)
{
    return axis.left + axis.width * (float)((elo - axis.low) / (axis.high - axis.low));
}

static void draw_axis(ParlorDisplay *display, Axis axis, ParlorRect heading, float height)
{
    ParlorDraw *draw = display->draw;
    ParlorRect words = parlor_rect_inset(heading, 8, 0);
    draw->text(draw, _("Bot"), parlor_cut_left(&words, NAME_WIDTH, 0), small);
    /* xgettext:no-c-format */
    draw->text(draw, _("Elo, 95 % interval"), parlor_cut_left(&words, ELO_WIDTH, 0),
               (ParlorTextStyle){12, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT});
    for (long elo = lround(axis.low); elo <= lround(axis.high); elo += lround(axis.step)) {
        float x = roundf(place_on(axis, (double)elo));
        draw->box(draw, (ParlorRect){x, heading.y + AXIS_HEIGHT, 1, height},
                  (ParlorBox){elo ? PARLOR_COLOR_PANEL_EDGE : PARLOR_COLOR_CONTROL_EDGE});
        draw->text(draw, elo ? parlor_frame_text(display->ui, "%+ld", elo) : "0",
                   (ParlorRect){x - TICK_WIDTH / 2.0f, heading.y, TICK_WIDTH, AXIS_HEIGHT},
                   (ParlorTextStyle){12, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE});
    }
}

static void draw_rating(ParlorDisplay *display, Axis axis, ParlorRating rating, int bot,
                        ParlorRect row)
{
    ParlorDraw *draw = display->draw;
    ParlorColor color = parlor_seat_color(bot);
    float middle = parlor_rect_centre(row).y, low = place_on(axis, rating.low),
          high = place_on(axis, rating.high);
    draw->box(
        draw, (ParlorRect){low, middle - 6, fmaxf(high - low, 2), 12},
        (ParlorBox){parlor_fade(color, 0.35f), .edge = parlor_fade(color, 0.8f), .radius = 3});
    draw->box(draw, parlor_rect_around((ParlorVec2){place_on(axis, rating.elo), middle}, 4, 24),
              (ParlorBox){color, .radius = 2});
    ParlorRect words = parlor_cut_left(&row, ELO_WIDTH, 0);
    draw->text(draw, parlor_frame_text(display->ui, "%+ld", lround(rating.elo)),
               parlor_cut_top(&words, 22, 0), (ParlorTextStyle){18, 700, .align = PARLOR_RIGHT});
    draw->text(
        draw,
        parlor_frame_text(display->ui, _("%+ld to %+ld"), lround(rating.low), lround(rating.high)),
        words, (ParlorTextStyle){12, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT});
}

static void draw_entrant(ParlorDisplay *display, const ParlorResults *results, int place, int bot,
                         ParlorRect rect)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    ParlorScore total = parlor_results_total(results, bot);
    draw->text(draw, parlor_frame_text(ui, "%d", place + 1), parlor_cut_left(&rect, 22, 2),
               (ParlorTextStyle){15, 700, place ? PARLOR_COLOR_TEXT_SOFT : PARLOR_COLOR_BRASS});
    parlor_draw_entrant_badge(display, bot, &rect);
    draw->text(draw, results->entrants[bot].name, parlor_cut_top(&rect, 22, 0),
               (ParlorTextStyle){15, 700});
    ParlorMessage record =
        total.draws ? PARLOR_MESSAGE("{0} won, {1} drawn, {2} lost", PARLOR_NUMBER(total.wins),
                                     PARLOR_NUMBER(total.draws), PARLOR_NUMBER(total.losses))
                    : PARLOR_MESSAGE("{0} won, {1} lost", PARLOR_NUMBER(total.wins),
                                     PARLOR_NUMBER(total.losses));
    if (results->entrants[bot].disqualified)
        draw->text(draw, _("Disqualified by a fault"), rect,
                   (ParlorTextStyle){12, 500, PARLOR_COLOR_BAD});
    else
        draw->text(draw, parlor_score_games(&total) ? ui->format(ui, record) : _("No games yet"),
                   rect, small);
}

/* A traceback is too long here; the command line and the export have all of it. */
static const char *finding_text(ParlorUi *ui, const ParlorFinding *finding)
{
    g_autofree char *line = g_strndup(finding->text, strcspn(finding->text, "\n"));
    g_autofree char *plain = parlor_printable(line);
    return parlor_frame_text(
        ui, "%.*s%s",
        (int)(g_utf8_offset_to_pointer(plain, MIN(g_utf8_strlen(plain, -1), MOST_CAUSE_LETTERS)) -
              plain),
        plain, g_utf8_strlen(plain, -1) > MOST_CAUSE_LETTERS ? "…" : "");
}

static float finding_height(ParlorDisplay *display, const ParlorFinding *finding, float width)
{
    const char *text = finding_text(display->ui, finding);
    return display->draw->measure(display->draw, text, width - 16 - ICON - 10, sentence).y + 12;
}

static void draw_finding(ParlorDisplay *display, const ParlorFinding *finding, ParlorRect rect)
{
    ParlorDraw *draw = display->draw;
    bool fault = finding->rival < 0;
    rect = parlor_rect_inset(rect, 8, 6);
    draw->image(draw,
                fault              ? "parlor:warning"
                : finding->settled ? "parlor:check"
                                   : "parlor:clock",
                (ParlorRect){parlor_cut_left(&rect, ICON, 10).x, rect.y + 1, ICON, ICON},
                (ParlorImageStyle){fault              ? PARLOR_COLOR_BAD
                                   : finding->settled ? PARLOR_COLOR_GOOD
                                                      : PARLOR_COLOR_TEXT_SOFT});
    draw->text(draw, finding_text(display->ui, finding), rect, sentence);
}

bool parlor_draw_standings(ParlorDisplay *display, const ParlorBoard *board, ParlorRect room,
                           ParlorGameQuery *query)
{
    ParlorUi *ui = display->ui;
    const ParlorResults *results = board->tournament->results;
    float rows_height = (float)results->count * ROW_HEIGHT,
          height = AXIS_HEIGHT + rows_height + PARLOR_GAP;
    for (guint i = 0; i < board->findings->len; i++)
        height +=
            finding_height(display, &g_array_index(board->findings, ParlorFinding, i), room.width);
    ParlorRect rest = ui->begin_scroll(ui, "standings", room, height);
    Axis axis = fit_axis(board, rest);
    draw_axis(display, axis, parlor_cut_top(&rest, AXIS_HEIGHT, 0), rows_height);
    bool asked = false;
    for (int place = 0; place < results->count; place++) {
        int bot = board->ratings->order[place];
        ParlorRect row = parlor_cut_top(&rest, ROW_HEIGHT, 0);
        if (parlor_touch_row(display, ui->id(ui, "standing", place), row, _("Show its games"))) {
            *query = (ParlorGameQuery){.bots = {bot + 1}};
            asked = true;
        }
        row = parlor_rect_inset(row, 8, 7);
        draw_entrant(display, results, place, bot, parlor_cut_left(&row, NAME_WIDTH, 0));
        if (has_played(results, bot))
            draw_rating(display, axis, board->ratings->of[bot], bot, row);
    }
    parlor_cut_top(&rest, PARLOR_GAP, 0);
    for (guint i = 0; i < board->findings->len; i++) {
        const ParlorFinding *finding = &g_array_index(board->findings, ParlorFinding, i);
        ParlorRect row = parlor_cut_top(&rest, finding_height(display, finding, room.width), 0);
        if (parlor_touch_row(display, ui->id(ui, "finding", (int)i), row, _("Show these games"))) {
            *query = (ParlorGameQuery){.bots = {finding->bot + 1, finding->rival + 1},
                                       .faults = finding->rival < 0};
            asked = true;
        }
        draw_finding(display, finding, row);
    }
    ui->end_scroll(ui);
    return asked;
}
