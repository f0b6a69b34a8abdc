/* What keeps to the edges of the screen: score and clock, the latest news, and a few keys. */
#include "scene/controls.h"
#include "scene/scene.h"
#include "teams.h"

enum {
    SIDE_WIDTH = 112,
    CLOCK_WIDTH = 128,
    SCORE_HEIGHT = 60,
    NEWS_HEIGHT = 30,
    LAST_SECONDS = 30
};

static void draw_team(const ScScene *scene, int team, ParlorRect whole, ParlorRect rect)
{
    ParlorDraw *draw = scene->host->draw;
    ParlorUi *ui = scene->host->ui;
    ParlorColor fill = sc_team_fill(team), ink = sc_team_ink(team);
    draw->begin_group(draw, (ParlorGroup){rect});
    draw->box(draw, whole,
              (ParlorBox){fill, parlor_blend(fill, PARLOR_COLOR_BLACK, 0.12f),
                          .radius = PARLOR_PANEL_RADIUS});
    draw->end_group(draw);
    ParlorRect badge =
        parlor_rect_inset((team ? parlor_cut_right : parlor_cut_left)(&rect, 68, -6), 0, 9);
    draw->image(draw, sc_teams[team].icon,
                parlor_rect_centred(parlor_cut_top(&badge, 24, 2), 18, 18),
                (ParlorImageStyle){ink});
    draw->text(draw, ui->format(ui, PARLOR_PLAIN(sc_teams[team].name)), badge,
               (ParlorTextStyle){12, 700, ink, PARLOR_CENTRE});
    uint32_t goals = scene->state.score[team];
    draw->text(draw, ui->format(ui, PARLOR_MESSAGE("{0}", PARLOR_NUMBER(goals))), rect,
               (ParlorTextStyle){goals > 99  ? 20
                                 : goals > 9 ? 30
                                             : 40,
                                 800, ink, PARLOR_CENTRE});
}

static void draw_clock(const ScScene *scene, ParlorRect rect)
{
    ParlorDraw *draw = scene->host->draw;
    ParlorUi *ui = scene->host->ui;
    const ScState *state = &scene->state;
    if (state->mode == SC_FREE_PLAY) {
        draw->text(draw, ui->format(ui, PARLOR_PLAIN("Free play")), rect,
                   (ParlorTextStyle){18, 700, .align = PARLOR_CENTRE});
        return;
    }
    uint32_t seconds =
        state->overtime ? state->overtime_clock / SC_TICK_RATE : sc_seconds_left(state);
    ParlorMessage time = PARLOR_MESSAGE(
        "{0}{1}:{2}{3}", PARLOR_TEXT(state->overtime ? "+" : ""), PARLOR_NUMBER(seconds / 60),
        PARLOR_NUMBER(seconds % 60 / 10), PARLOR_NUMBER(seconds % 10));
    bool urgent = state->overtime || seconds <= LAST_SECONDS;
    draw->text(
        draw, ui->format(ui, time), rect,
        (ParlorTextStyle){32, 700, urgent ? PARLOR_COLOR_BRASS : PARLOR_COLOR_TEXT, PARLOR_CENTRE});
}

static void draw_score(const ScScene *scene, ParlorRect area)
{
    ParlorDraw *draw = scene->host->draw;
    ParlorUi *ui = scene->host->ui;
    ParlorRect whole =
                   parlor_rect_around((ParlorVec2){parlor_rect_centre(area).x,
                                                   area.y + PARLOR_MARGIN + SCORE_HEIGHT / 2.0f},
                                      2 * SIDE_WIDTH + CLOCK_WIDTH, SCORE_HEIGHT),
               rest = whole;
    draw_team(scene, 0, whole, parlor_cut_left(&rest, SIDE_WIDTH, 0));
    draw_team(scene, 1, whole, parlor_cut_right(&rest, SIDE_WIDTH, 0));
    draw->box(draw, rest, (ParlorBox){PARLOR_COLOR_PANEL});
    draw_clock(scene, rest);
    const ScState *state = &scene->state;
    if (state->mode == SC_FREE_PLAY || state->clock > 0 || state->phase == SC_GOAL)
        return;
    const char *note =
        ui->format(ui, state->overtime ? PARLOR_PLAIN("Overtime: the next goal wins")
                                       : PARLOR_PLAIN("Play ends when the ball lands"));
    const ParlorTextStyle style = {13, 700, PARLOR_COLOR_INK, PARLOR_CENTRE};
    ParlorRect tag = parlor_rect_moved(
        parlor_rect_centred(whole, draw->measure(draw, note, 0, style).x + 24, 24), 0, 48);
    draw->box(draw, tag, (ParlorBox){PARLOR_COLOR_BRASS, .radius = 12});
    draw->text(draw, note, tag, style);
}

static void draw_news(const ScScene *scene, ParlorRect area)
{
    ParlorDraw *draw = scene->host->draw;
    ParlorUi *ui = scene->host->ui;
    const ParlorTextStyle style = {14, 600};
    ParlorRect column = parlor_rect_inset(area, PARLOR_MARGIN, PARLOR_MARGIN);
    if (area.width < 1100)
        parlor_cut_top(&column, SCORE_HEIGHT, 40);
    for (int i = 0; i < scene->news_count; i++) {
        const ScNews *news = &scene->news[i];
        ParlorArgument who = PARLOR_PLAYER(news->seat);
        const char *text = ui->format(
            ui, news->type == SC_EVENT_SHOT ? PARLOR_MESSAGE("Shot: {0}", who)
                : news->type == SC_EVENT_SAVE
                    ? PARLOR_MESSAGE("Save: {0}", who)
                    : PARLOR_MESSAGE("{0} demolished {1}", who, PARLOR_PLAYER(news->victim)));
        const char *icon = news->type == SC_EVENT_SHOT   ? "icons.svg#target"
                           : news->type == SC_EVENT_SAVE ? "icons.svg#shield"
                                                         : "icons.svg#burst";
        ParlorColor color = sc_teams[news->seat % SC_TEAMS].color;
        ParlorRect row = parlor_cut_top(&column, NEWS_HEIGHT, 6);
        row = parlor_cut_right(&row, fminf(340, draw->measure(draw, text, 0, style).x) + 48, 0);
        draw->box(draw, row, (ParlorBox){0x1B1411D8, .edge = color, .radius = NEWS_HEIGHT / 2.0f});
        draw->image(draw, icon, (ParlorRect){row.x + 10, row.y + 6, 18, 18},
                    (ParlorImageStyle){color});
        draw->text(draw, text, (ParlorRect){row.x + 35, row.y, row.width - 42, row.height}, style);
    }
}

/* From the left of `row`, which it shortens. Returns where. */
static ParlorRect draw_hint(const ScScene *scene, const ScView *view, int binding,
                            ParlorMessage words, ParlorRect *row)
{
    ParlorHost *host = scene->host;
    ParlorDraw *draw = host->draw;
    const char *key = host->key_label(host, view->person, binding),
               *text = host->ui->format(host->ui, words);
    if (!key)
        return (ParlorRect){0};
    const ParlorTextStyle style = {13, 500};
    float cap = fmaxf(22, parlor_text_width(draw, key, (ParlorTextStyle){12, 700}) + 13);
    ParlorRect hint = parlor_cut_left(row, cap + parlor_text_width(draw, text, style) + 26, 8),
               inside = parlor_rect_inset(hint, 6, 0);
    draw->box(draw, hint, (ParlorBox){PARLOR_COLOR_PANEL, .radius = PARLOR_BUTTON_RADIUS});
    parlor_cut_left(&inside, host->ui->key_cap(host->ui, inside, key, key), 8);
    draw->text(draw, text, inside, style);
    return hint;
}

/* Returns where the first is. */
static ParlorRect draw_hints(const ScScene *scene, const ParlorFrame *frame, const ScView *view)
{
    ParlorRect row = {view->area.x + 10,
                      view->area.y + view->area.height - (frame->area.height - frame->menu.y),
                      view->area.width, frame->menu.height};
    if (parlor_rects_overlap(row, frame->menu))
        row.x = frame->menu.x + frame->menu.width + 8;
    if (sc_is_replaying(&scene->state))
        return draw_hint(scene, view, SC_KEY_SKIP, PARLOR_PLAIN("Skip the replay"), &row);
    ParlorRect first = draw_hint(scene, view, SC_KEY_BALL_CAMERA,
                                 view->person == PARLOR_SPECTATOR ? PARLOR_PLAIN("Next camera")
                                 : view->rig.on_ball              ? PARLOR_PLAIN("Ball camera: on")
                                                     : PARLOR_PLAIN("Ball camera: off"),
                                 &row);
    if (scene->state.mode != SC_FREE_PLAY || view->person == PARLOR_SPECTATOR)
        return first;
    if (scene->view_count > 1)
        row = (ParlorRect){view->area.x + 10, row.y - row.height - 6, row.width, row.height};
    draw_hint(scene, view, SC_KEY_RESET_BALL, PARLOR_PLAIN("Reset the ball"), &row);
    return first;
}

void sc_draw_hud(const ScScene *scene, const ParlorFrame *frame)
{
    bool replaying = sc_is_replaying(&scene->state);
    draw_score(scene, frame->area);
    if (!replaying)
        draw_news(scene, frame->area);
    for (int i = 0; !scene->host->replay && i < (replaying ? 1 : scene->view_count); i++) {
        ParlorRect hint = draw_hints(scene, frame, &scene->views[i]);
        if (i == 0)
            sc_teach(scene, hint);
    }
}
