#include "screens/profiles/career_panels.h"

#include "base/language.h"
#include "profile/people.h"
#include "screens/shelf/cards.h"

enum {
    PADDING = 20,
    TILE_HEIGHT = 54,
    RIVAL_HEIGHT = 26
};

static const ParlorTextStyle heading = {12, 700, PARLOR_COLOR_BRASS, .capitals = true};

static const char *number(ParlorUi *ui, double value)
{
    return ui->format(ui, PARLOR_MESSAGE("{0}", PARLOR_NUMBER(lround(value))));
}

bool parlor_draw_career_card(ParlorDisplay *display, const ParlorGame *game,
                             const ParlorCareer *career, ParlorRect rect, bool selected)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    g_autofree char *id = g_strconcat("career.", game->plugin.id, NULL);
    ParlorTouch touch = ui->touch(ui, id, rect, 0);
    ParlorColor edge = parlor_blend(PARLOR_COLOR_PANEL_EDGE, PARLOR_COLOR_TEXT, touch.hover);
    if (selected)
        draw->box(draw, rect, (ParlorBox){0xF2BA4B40, .radius = PARLOR_PANEL_RADIUS, .blur = 7});
    draw->box(draw, rect,
              (ParlorBox){selected ? PARLOR_COLOR_CONTROL : PARLOR_COLOR_PANEL,
                          .edge = selected ? PARLOR_COLOR_BRASS : edge,
                          .edge_width = selected ? 2.5f : 1, .radius = PARLOR_PANEL_RADIUS});
    ParlorRect row = parlor_rect_inset(rect, 10, 10);
    parlor_draw_cover(display, game, parlor_cut_left(&row, rect.width < 260 ? 64 : 108, 12), 8);
    draw->text(draw, parlor_game_name(game), parlor_cut_top(&row, 20, 0),
               (ParlorTextStyle){15, 700});
    if (career) {
        draw->text(draw, number(ui, career->rating), parlor_cut_top(&row, 28, 0),
                   (ParlorTextStyle){24, 800, PARLOR_COLOR_BRASS});
        draw->text(
            draw,
            ui->format(ui, PARLOR_MESSAGE("{0} of {1} won",
                                          PARLOR_NUMBER(career->tally.of[PARLOR_OUTCOME_WIN]),
                                          PARLOR_NUMBER(parlor_tally_games(career->tally)))),
            row, (ParlorTextStyle){12, 500, PARLOR_COLOR_TEXT_SOFT});
    } else {
        draw->text(draw, _("No rating yet"), parlor_cut_top(&row, 28, 0),
                   (ParlorTextStyle){13, 400, PARLOR_COLOR_TEXT_SOFT});
    }
    if (touch.focused)
        ui->focus_ring(ui, rect, PARLOR_PANEL_RADIUS);
    return touch.clicked;
}

/* Wins, draws and losses, from the left. */
static void draw_tally_bar(ParlorDraw *draw, ParlorOutcomes tally, ParlorRect bar)
{
    static const ParlorColor colors[] = {PARLOR_COLOR_BAD, PARLOR_COLOR_HOVER_EDGE,
                                         PARLOR_COLOR_GOOD};
    float share = bar.width / (float)parlor_tally_games(tally);
    for (int outcome = PARLOR_OUTCOME_WIN; outcome >= 0; outcome--) {
        ParlorRect part = parlor_cut_left(&bar, share * (float)tally.of[outcome], 0);
        if (part.width > 2)
            draw->box(draw, parlor_rect_inset(part, 1, 0),
                      (ParlorBox){colors[outcome], .radius = fminf(3, part.width / 2 - 1)});
    }
}

static const char *tell_tally(ParlorUi *ui, ParlorOutcomes tally)
{
    ParlorArgument won = PARLOR_NUMBER(tally.of[PARLOR_OUTCOME_WIN]),
                   drawn = PARLOR_NUMBER(tally.of[PARLOR_OUTCOME_DRAW]),
                   lost = PARLOR_NUMBER(tally.of[PARLOR_OUTCOME_LOSS]);
    return ui->format(ui, drawn.number
                              ? PARLOR_MESSAGE("{0} won, {1} drawn, {2} lost", won, drawn, lost)
                              : PARLOR_MESSAGE("{0} won, {1} lost", won, lost));
}

static void draw_tiles(ParlorDisplay *display, const ParlorGame *game, const ParlorCareer *career,
                       ParlorRect *rest)
{
    ParlorUi *ui = display->ui;
    int games = parlor_tally_games(career->tally);
    const char *score = game->plugin.score_name
                            ? parlor_translate(game->plugin.id, game->plugin.score_name)
                            : _("Score");
    g_autofree char *average = g_strdup_printf("%.1f", (double)career->total_score / games);
    ParlorArgument share =
        PARLOR_NUMBER(lround(100.0 * career->tally.of[PARLOR_OUTCOME_WIN] / games));
    const char *tiles[][2] = {
        {_("Win rate"), ui->format(ui, PARLOR_MESSAGE("{0} %", share))},
        {_("Wins in a row"), number(ui, career->streak)},
        {_("Longest run"), number(ui, career->best_streak)},
        {_("Best rating"), number(ui, career->best_rating)},
        {ui->format(ui, PARLOR_MESSAGE("{0}, best", PARLOR_TEXT(score))),
         number(ui, career->best_score)},
        {ui->format(ui, PARLOR_MESSAGE("{0}, average", PARLOR_TEXT(score))), average},
    };
    ParlorRect line = {0};
    for (int i = 0; i < PARLOR_COUNT(tiles); i++) {
        if (i % 3 == 0)
            line = parlor_cut_top(rest, TILE_HEIGHT, 0);
        ParlorRect tile = parlor_column(line, i % 3, 3, 2);
        display->draw->text(display->draw, tiles[i][1], parlor_cut_top(&tile, 28, 0),
                            (ParlorTextStyle){22, 700});
        display->draw->text(display->draw, tiles[i][0], parlor_cut_top(&tile, 16, 0),
                            (ParlorTextStyle){12, 400, PARLOR_COLOR_TEXT_SOFT});
    }
}

static void draw_rival(ParlorDisplay *display, const ParlorRival *rival, ParlorRect row)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    ParlorPerson person;
    bool known = rival->person && parlor_find_person(display->settings, rival->person, &person);
    ParlorRect icon = parlor_rect_centred(parlor_cut_left(&row, 18, 8), 18, 18);
    if (known)
        ui->seat_badge(ui, person.color, icon);
    else
        draw->image(draw, rival->is_bot ? "parlor:bot" : "parlor:person", icon,
                    (ParlorImageStyle){PARLOR_COLOR_TEXT_SOFT});
    draw->text(draw,
               ui->format(ui, PARLOR_MESSAGE("{0} of {1}",
                                             PARLOR_NUMBER(rival->tally.of[PARLOR_OUTCOME_WIN]),
                                             PARLOR_NUMBER(parlor_tally_games(rival->tally)))),
               parlor_cut_right(&row, 84, 0),
               (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT});
    draw_tally_bar(draw, rival->tally, parlor_rect_centred(parlor_cut_right(&row, 72, 8), 72, 6));
    const char *name = known ? person.name : rival->name ? rival->name : _("Guest");
    draw->text(draw, name, row, (ParlorTextStyle){14, 500});
}

void parlor_draw_career_figures(ParlorDisplay *display, const ParlorGame *game,
                                const ParlorCareer *career, ParlorRect rect)
{
    ParlorDraw *draw = display->draw;
    display->ui->panel(display->ui, rect, 0);
    ParlorRect rest = parlor_rect_inset(rect, PADDING, 14), head = parlor_cut_top(&rest, 22, 8);
    draw->text(draw, _("Statistics"), parlor_cut_left(&head, 100, 0), heading);
    draw->text(draw, tell_tally(display->ui, career->tally), head,
               (ParlorTextStyle){13, 600, .align = PARLOR_RIGHT});
    draw_tally_bar(draw, career->tally, parlor_cut_top(&rest, 8, 14));
    draw_tiles(display, game, career, &rest);
    if (career->rivals->len == 0)
        return;
    draw->box(draw, parlor_cut_top(&rest, 1, 10), (ParlorBox){PARLOR_COLOR_PANEL_EDGE});
    display->ui->caption(display->ui, _("Wins against"), parlor_cut_top(&rest, 16, 6));
    for (guint i = 0; i < career->rivals->len && rest.height >= RIVAL_HEIGHT; i++)
        draw_rival(display, &g_array_index(career->rivals, ParlorRival, i),
                   parlor_cut_top(&rest, RIVAL_HEIGHT, 0));
}

void parlor_draw_no_career(ParlorDisplay *display, const ParlorGame *game, const char *problem,
                           ParlorRect rect)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    /* Only so that the focus can scroll to it. */
    ParlorTouch touch = ui->touch(ui, "no_career", rect, PARLOR_TOUCH_DISABLED);
    parlor_draw_banner_art(display, game, rect);
    const char *text =
        problem ? problem
                : ui->format(ui, PARLOR_MESSAGE("Finish a match, and your rating starts at {0}. It "
                                                "rises with each win, and most against a strong "
                                                "rival. Its plot and your statistics appear here.",
                                                PARLOR_NUMBER(PARLOR_FIRST_RATING)));
    ParlorTextStyle body = {16, 400, .wrap = true};
    float width = 330, height = fminf(draw->measure(draw, text, width, body).y, rect.height - 90);
    ParlorRect column = parlor_rect_centred(rect, rect.width - 64, 68 + height);
    draw->text(draw, parlor_game_name(game), parlor_cut_top(&column, 16, 2), heading);
    draw->text(draw, problem ? _("The matches cannot be read") : _("No rating yet"),
               parlor_cut_top(&column, 44, 6), (ParlorTextStyle){problem ? 24 : 34, 800});
    draw->text(draw, text, parlor_cut_left(&column, width, 0), body);
    if (touch.focused)
        ui->focus_ring(ui, rect, 18);
}
