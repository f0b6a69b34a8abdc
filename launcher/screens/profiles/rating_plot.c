#include "screens/profiles/rating_plot.h"

#include "base/language.h"
#include "bots/types.h"

enum {
    PADDING = 20,
    AXIS_WIDTH = 44,
    LEVEL_WIDTH = 84,
    DATES_HEIGHT = 24,
    DATE_WIDTH = 130,
    LEAST_SPAN = 120, /* of ratings */
    MOST_LINES = 6,
    MOST_DOTS = 60,
    MOST_SEGMENTS = 400
};

/* Matches are spaced evenly, as an evening's games would otherwise be one upright line. Point 0 is
   the rating before the first. */
typedef struct Plot {
    ParlorDisplay *display;
    const ParlorCareer *career;
    int count; /* of steps */
    ParlorRect area;
    double low, high, spacing;
} Plot;

static const ParlorTextStyle label = {12, 500, PARLOR_COLOR_TEXT_SOFT};

static const ParlorCareerStep *step_at(const Plot *plot, int index)
{
    return &g_array_index(plot->career->steps, ParlorCareerStep, index);
}

static double rating_at(const Plot *plot, int point)
{
    return point ? step_at(plot, point - 1)->rating : PARLOR_FIRST_RATING;
}

static float height_of(const Plot *plot, double rating)
{
    return plot->area.y +
           plot->area.height * (float)((plot->high - rating) / (plot->high - plot->low));
}

static ParlorVec2 place_of(const Plot *plot, int point)
{
    return (ParlorVec2){plot->area.x + plot->area.width * (float)point / (float)plot->count,
                        height_of(plot, rating_at(plot, point))};
}

static void choose_range(Plot *plot)
{
    double low = PARLOR_FIRST_RATING, high = low;
    for (int point = 1; point <= plot->count; point++) {
        low = fmin(low, rating_at(plot, point));
        high = fmax(high, rating_at(plot, point));
    }
    double margin = fmax(10, (LEAST_SPAN - (high - low)) / 2);
    plot->spacing = 25;
    while ((high - low + 2 * margin) / plot->spacing > MOST_LINES - 1)
        plot->spacing *= 2;
    plot->low = floor((low - margin) / plot->spacing) * plot->spacing;
    plot->high = ceil((high + margin) / plot->spacing) * plot->spacing;
}

static void draw_grid(const Plot *plot)
{
    ParlorUi *ui = plot->display->ui;
    ParlorDraw *draw = plot->display->draw;
    ParlorRect area = plot->area;
    ParlorTextStyle style = label;
    style.align = PARLOR_RIGHT;
    for (int line = 0; line <= lround((plot->high - plot->low) / plot->spacing); line++) {
        double rating = plot->low + line * plot->spacing;
        float y = roundf(height_of(plot, rating));
        draw->box(draw, (ParlorRect){area.x, y, area.width, 1},
                  (ParlorBox){PARLOR_COLOR_PANEL_EDGE});
        draw->text(draw, ui->format(ui, PARLOR_MESSAGE("{0}", PARLOR_NUMBER(rating))),
                   (ParlorRect){area.x - AXIS_WIDTH - 4, y - 8, AXIS_WIDTH - 6, 16}, style);
    }
}

static void draw_levels(const Plot *plot, const ParlorGame *game)
{
    ParlorDraw *draw = plot->display->draw;
    ParlorBotTypes levels = parlor_bot_levels(game);
    for (int level = 0; level < levels.count; level++) {
        double rating = parlor_level_rating(level);
        if (rating < plot->low || rating > plot->high)
            continue;
        float y = roundf(height_of(plot, rating));
        for (int dash = 0; dash < (int)plot->area.width / 10; dash++)
            draw->box(draw, (ParlorRect){plot->area.x + 10 * (float)dash, y, 5, 1},
                      (ParlorBox){PARLOR_COLOR_HOVER_EDGE});
        const ParlorBotType *bot = levels.of[level];
        const char *name = parlor_bot_label(game, bot);
        ParlorRect tag = {plot->area.x + plot->area.width + 12, y - 9, LEVEL_WIDTH - 12, 18};
        draw->image(draw, "parlor:bot", parlor_rect_centred(parlor_cut_left(&tag, 16, 4), 16, 16),
                    (ParlorImageStyle){PARLOR_COLOR_TEXT_SOFT});
        draw->text(draw, name, tag, label);
    }
}

static const char *tell_date(const Plot *plot, int index, bool with_time)
{
    g_autoptr(GDateTime) when =
        g_date_time_new_from_unix_local(step_at(plot, index)->ended_ms / 1000);
    g_autofree char *text =
        when ? g_date_time_format(when, with_time ? _("%-d %b %Y, %H:%M") : _("%-d %b %Y")) : NULL;
    return plot->display->ui->keep(plot->display->ui, text ? text : "");
}

/* A day is named once, under its first match, where there is room. */
static void draw_dates(const Plot *plot)
{
    ParlorDraw *draw = plot->display->draw;
    ParlorRect area = plot->area;
    const char *before = "";
    int stride = (int)ceilf(DATE_WIDTH * (float)plot->count / area.width);
    float free_from = 0;
    for (int index = 0; index < plot->count; index += stride) {
        const char *date = tell_date(plot, index, false);
        float width = ceilf(draw->measure(draw, date, 0, label).x), x = place_of(plot, index + 1).x,
              left = parlor_clamp(x - width / 2, area.x, area.x + area.width - width);
        if (g_str_equal(date, before) || left < free_from)
            continue;
        draw->box(draw, (ParlorRect){roundf(x), area.y + area.height, 1, 5},
                  (ParlorBox){PARLOR_COLOR_CONTROL_EDGE});
        draw->text(draw, date, (ParlorRect){left, area.y + area.height + 8, width, 16}, label);
        before = date;
        free_from = left + width + PARLOR_GAP;
    }
}

/* In strips of whole pixels, which leave no seams. */
static void shade_under(const Plot *plot, ParlorVec2 from, ParlorVec2 to, ParlorColor color)
{
    ParlorDraw *draw = plot->display->draw;
    float scale = plot->display->scale, bottom = plot->area.y + plot->area.height;
    for (int pixel = (int)ceilf(from.x * scale); pixel < (int)ceilf(to.x * scale); pixel++) {
        float x = (float)pixel / scale,
              y = parlor_lerp(from.y, to.y, (x - from.x) / (to.x - from.x));
        draw->box(draw, (ParlorRect){x, y, 1 / scale, bottom - y},
                  (ParlorBox){parlor_fade(color, 0.3f * (bottom - y) / plot->area.height),
                              parlor_fade(color, 0)});
    }
}

static void draw_dot(ParlorDraw *draw, ParlorVec2 centre, float size, ParlorBox style)
{
    style.radius = size / 2;
    draw->box(draw, parlor_rect_around(centre, size, size), style);
}

/* A win is a full dot, and any other match a ring. */
static void draw_curve(const Plot *plot, ParlorColor color)
{
    ParlorDraw *draw = plot->display->draw;
    int segments = MIN(plot->count, MOST_SEGMENTS);
    for (int i = 0; i < segments; i++) {
        ParlorVec2 from = place_of(plot, (int)((int64_t)plot->count * i / segments)),
                   to = place_of(plot, (int)((int64_t)plot->count * (i + 1) / segments));
        shade_under(plot, from, to, color);
        draw->line(draw, from, to, 2.5f, color);
    }
    for (int i = 0; plot->count <= MOST_DOTS && i < plot->count; i++)
        draw_dot(draw, place_of(plot, i + 1), 9,
                 (ParlorBox){step_at(plot, i)->outcome == PARLOR_OUTCOME_WIN ? color
                                                                             : PARLOR_COLOR_PANEL,
                             .edge = color, .edge_width = 2});
}

static void tell_step(const Plot *plot, int index, ParlorRect head)
{
    ParlorUi *ui = plot->display->ui;
    ParlorDraw *draw = plot->display->draw;
    const char *outcomes[] = {_("Lost"), _("Drawn"), _("Won")};
    long rating = lround(rating_at(plot, index + 1)),
         change = rating - lround(rating_at(plot, index));
    g_autofree char *figure = g_strdup_printf("%s%ld", change < 0 ? "−" : "+", labs(change));
    ParlorTextStyle style = {14, 700,
                             change > 0   ? PARLOR_COLOR_GOOD
                             : change < 0 ? PARLOR_COLOR_BAD
                                          : PARLOR_COLOR_TEXT_SOFT,
                             PARLOR_RIGHT};
    draw->text(draw, figure,
               parlor_cut_right(&head, ceilf(draw->measure(draw, figure, 0, style).x) + 1, 8),
               style);
    draw->text(
        draw,
        ui->format(ui, PARLOR_MESSAGE("{0} · {1} · {2}", PARLOR_TEXT(tell_date(plot, index, true)),
                                      PARLOR_TEXT(outcomes[step_at(plot, index)->outcome]),
                                      PARLOR_NUMBER(rating))),
        head, (ParlorTextStyle){13, 600, .align = PARLOR_RIGHT});
}

static int follow_player(const Plot *plot, ParlorTouch touch, int marked)
{
    ParlorUi *ui = plot->display->ui;
    const ParlorInput *input = ui->input(ui);
    marked = marked < 0 ? plot->count - 1 : marked;
    if (input->device == PARLOR_MOUSE)
        marked = parlor_rect_has(parlor_rect_inset(plot->area, -PADDING, 0), input->pointer)
                     ? (int)lroundf((input->pointer.x - plot->area.x) / plot->area.width *
                                    (float)plot->count) -
                           1
                     : plot->count - 1;
    else if (touch.focused)
        marked += MAX(1, plot->count / 100) * (ui->take_command(ui, PARLOR_COMMAND_RIGHT) -
                                               ui->take_command(ui, PARLOR_COMMAND_LEFT));
    return CLAMP(marked, 0, plot->count - 1);
}

void parlor_draw_rating_plot(ParlorDisplay *display, const ParlorGame *game,
                             const ParlorCareer *career, ParlorColor color, int *marked,
                             ParlorRect rect)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    ParlorTouch touch = ui->touch(ui, "rating_plot", rect, 0);
    ui->panel(ui, rect, 0);
    ParlorRect rest = parlor_rect_inset(rect, PADDING, 14), head = parlor_cut_top(&rest, 22, 20);
    parlor_cut_left(&rest, AXIS_WIDTH, 0);
    parlor_cut_right(&rest, LEVEL_WIDTH - 8, 0);
    parlor_cut_bottom(&rest, DATES_HEIGHT, 0);
    Plot plot = {display, career, (int)career->steps->len, rest};
    choose_range(&plot);
    int index = follow_player(&plot, touch, *marked);
    *marked = index == plot.count - 1 ? -1 : index;

    draw->text(draw,
               plot.count < PARLOR_PROVISIONAL_GAMES ? _("Provisional rating")
                                                     : _("Rating over time"),
               parlor_cut_left(&head, 180, 0),
               (ParlorTextStyle){12, 700, PARLOR_COLOR_BRASS, .capitals = true});
    tell_step(&plot, index, head);
    draw_grid(&plot);
    draw_dates(&plot);
    ParlorVec2 mark = place_of(&plot, index + 1);
    draw->box(draw, (ParlorRect){roundf(mark.x), rest.y, 1, rest.height},
              (ParlorBox){PARLOR_COLOR_CONTROL_EDGE});
    draw_curve(&plot, color);
    draw_levels(&plot, game);
    draw_dot(draw, mark, 17, (ParlorBox){.edge = PARLOR_COLOR_TEXT, .edge_width = 2});
    if (touch.focused)
        ui->focus_ring(ui, rect, PARLOR_PANEL_RADIUS);
}
