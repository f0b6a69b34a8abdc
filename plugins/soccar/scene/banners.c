/* The large words: the countdown, a goal, and its replay. */
#include "scene/scene.h"
#include "teams.h"

enum {
    GO_TICKS = SC_TICK_RATE * 3 / 4,
    GOAL_TICKS = SC_TICK_RATE * 5 / 2
};
static const float KILOMETRES_AN_HOUR = 0.036f; /* in a centimetre a second */

static void shout(const ScScene *scene, ParlorMessage words, ParlorRect rect, ParlorColor color)
{
    const float size = 80;
    ParlorDraw *draw = scene->host->draw;
    const char *text = scene->host->ui->format(scene->host->ui, words);
    const ParlorTextStyle style = {size, 800, color, PARLOR_CENTRE};
    ParlorRect plate = parlor_rect_centred(
        rect, fmaxf(size * 1.25f, draw->measure(draw, text, 0, style).x + size * 0.55f),
        size * 1.25f);
    draw->box(draw, plate,
              (ParlorBox){0x1B1411E8, .edge = color, .edge_width = 3, .radius = plate.height / 2});
    draw->text(draw, text, rect, style);
}

/* A ribbon in the team's colour unrolls from the middle, and fades. */
static void draw_goal_ribbon(const ScScene *scene, ParlorRect band)
{
    ParlorDraw *draw = scene->host->draw;
    ParlorUi *ui = scene->host->ui;
    const int team = scene->goal.team;
    const float ticks = (float)scene->picture.burst_ticks,
                unrolled = ui->reduced_motion ? 1 : parlor_ease_out(parlor_progress(ticks, 0, 30));
    const ParlorColor color = sc_team_fill(team), clear = sc_faded(color, 0);
    ParlorRect ribbon = parlor_rect_centred(band, roundf(190 + 230 * unrolled) * 2, 92),
               middle = ribbon;
    draw->begin_group(draw,
                      (ParlorGroup){.transparency = parlor_progress(ticks, GOAL_TICKS - 30, 30)});
    float fringe = (ribbon.width - 340) / 2;
    draw->box(draw, parlor_cut_left(&middle, fringe, 0),
              (ParlorBox){clear, color, .sideways = true});
    draw->box(draw, parlor_cut_right(&middle, fringe, 0),
              (ParlorBox){color, clear, .sideways = true});
    draw->box(draw, parlor_rect_inset(middle, -1, 0), (ParlorBox){color});
    draw->text(draw, ui->format(ui, PARLOR_PLAIN("Goal!")), middle,
               (ParlorTextStyle){68, 800, sc_team_ink(team), PARLOR_CENTRE, .capitals = true});
    draw->end_group(draw);
}

/* Who scored, and how. */
static void draw_credit(const ScScene *scene, ParlorVec2 centre)
{
    ParlorDraw *draw = scene->host->draw;
    ParlorUi *ui = scene->host->ui;
    const ScGoal *goal = &scene->goal;
    const ParlorTeam *team = &sc_teams[goal->team];
    ParlorArgument speed = PARLOR_NUMBER(roundf(goal->speed * KILOMETRES_AN_HOUR));
    const char *name =
        goal->scorer == PARLOR_NULL
            ? ui->format(ui, PARLOR_MESSAGE("An own goal for {0}", PARLOR_TERM(team->name)))
            : scene->host->names[goal->scorer];
    const char *detail =
        ui->format(ui, goal->assist == PARLOR_NULL ? PARLOR_MESSAGE("{0} km/h", speed)
                                                   : PARLOR_MESSAGE("{0} km/h · from {1}", speed,
                                                                    PARLOR_PLAYER(goal->assist)));
    const ParlorTextStyle name_style = {20, 700}, detail_style = {14, 500, PARLOR_COLOR_TEXT_SOFT};
    float width = fminf(420, fmaxf(draw->measure(draw, name, 0, name_style).x,
                                   draw->measure(draw, detail, 0, detail_style).x));
    ParlorRect panel = parlor_rect_around(centre, width + 82, 66),
               inside = parlor_rect_inset(panel, PARLOR_MARGIN, 10);
    ui->panel(ui, panel, team->color);
    draw->image(draw, team->icon, parlor_rect_centred(parlor_cut_left(&inside, 30, 14), 30, 30),
                (ParlorImageStyle){team->color});
    draw->text(draw, name, parlor_cut_top(&inside, 27, 0), name_style);
    draw->text(draw, detail, inside, detail_style);
}

static void draw_replay_frame(const ScScene *scene, ParlorRect area)
{
    ParlorDraw *draw = scene->host->draw;
    ParlorUi *ui = scene->host->ui;
    const ParlorTextStyle style = {15, 800, .capitals = true};
    const char *word = ui->format(ui, PARLOR_PLAIN("Replay"));
    ParlorRect tag = {area.x + PARLOR_MARGIN, area.y + PARLOR_MARGIN,
                      draw->measure(draw, word, 0, style).x + 52, 36};
    draw->box(draw, tag, (ParlorBox){0x1B1411D8, .edge = PARLOR_COLOR_BAD, .radius = 18});
    draw->image(draw, "parlor:circle", (ParlorRect){tag.x + 12, tag.y + 10, 16, 16},
                (ParlorImageStyle){PARLOR_COLOR_BAD});
    draw->text(draw, word, (ParlorRect){tag.x + 36, tag.y, tag.width - 40, tag.height}, style);
    if (scene->knows_goal)
        draw_credit(scene, (ParlorVec2){parlor_rect_centre(area).x, area.y + area.height - 92});
}

void sc_draw_banners(const ScScene *scene, ParlorRect area)
{
    const ScState *state = &scene->state;
    ParlorRect band = {area.x, area.y + area.height * 0.2f, area.width, 120};
    int burst = scene->picture.burst_ticks;
    if (sc_is_replaying(state)) {
        draw_replay_frame(scene, area);
    } else if (state->phase == SC_COUNTDOWN) {
        shout(scene, PARLOR_MESSAGE("{0}", PARLOR_NUMBER(sc_countdown_number(state))), band,
              PARLOR_COLOR_TEXT);
    } else if (burst > 0 && burst < GOAL_TICKS && scene->knows_goal) {
        draw_goal_ribbon(scene, parlor_rect_moved(band, 0, -20));
        draw_credit(scene, (ParlorVec2){parlor_rect_centre(area).x, area.y + area.height - 92});
    } else if (state->phase == SC_PLAY && state->mode == SC_MATCH &&
               state->phase_ticks < GO_TICKS) {
        shout(scene, PARLOR_PLAIN("Go!"), band, PARLOR_COLOR_BRASS);
    }
}
