/* The goals in play: how far the large tree has come, and who holds which. */
#include "scene/scene.h"

enum {
    GAP = 4,
    TALLEST = 108,
    WORDED =
        42, /* a colour this high has a heading above its goals; a lower one has only its icon */
    ICON_ROOM = 26,
    ROOMY = 92 /* a colour this high has a progress bar of its own, and two lines a goal */
};

static const char *const titles[BN_COLORS] = {N_("Wood tiles"), N_("Leaves in one group"),
                                              N_("Fruit"), N_("Flowers past one side"),
                                              N_("Reach past the pot")};

static ParlorMessage short_need(BnGoal goal)
{
    static const char *const counts[] = {N_("{0} wood"), N_("{0} leaves"), N_("{0} fruit"),
                                         N_("{0} flowers")};
    static const char *const shapes[] = {N_("Right side"), N_("Both sides"), N_("Cascade")};
    return PARLOR_MESSAGE(goal.color == BN_BLUE ? shapes[goal.tier] : counts[goal.color],
                          PARLOR_NUMBER(bn_goal_need(goal)));
}

void bn_draw_goal_icon(const BnScene *scene, int color, ParlorRect rect)
{
    static const char *const images[BN_COLORS] = {"tiles.svg#wood", "tiles.svg#leaf",
                                                  "tiles.svg#fruit", "tiles.svg#flower",
                                                  "tiles.svg#reach"};
    scene->draw->image(scene->draw, images[color], rect, (ParlorImageStyle){0});
}

static ParlorRect color_rect(const BnScene *scene, int color)
{
    const BnState *state = &scene->shown;
    ParlorRect inside = parlor_rect_inset(scene->layout.goals, 10, 0);
    parlor_cut_top(&inside, 34, 0);
    float step = floorf(fminf((inside.height - 6) / (float)state->color_count, TALLEST + GAP));
    int index = 0;
    while (index + 1 < state->color_count && state->colors[index] != color)
        index++;
    return (ParlorRect){inside.x, inside.y + step * (float)index, inside.width, step - GAP};
}

static BnGoalSet goals_of(const BnScene *scene, int color)
{
    return bn_goals_in_play(&scene->shown) & bn_goals_of_color(color);
}

ParlorRect bn_goal_rect(const BnScene *scene, BnGoal goal)
{
    ParlorRect rect = color_rect(scene, goal.color);
    bool roomy = rect.height >= ROOMY, worded = rect.height >= WORDED;
    float padding = roomy && rect.height > ROOMY + 8 ? 7 : rect.height >= 56 ? 5 : 2;
    rect = parlor_rect_inset(rect, roomy ? 8 : 5, padding);
    if (worded) {
        rect = parlor_cut_bottom(&rect, roomy ? 41 : fminf(30, rect.height - 20), 0);
    } else {
        parlor_cut_left(&rect, ICON_ROOM, 0);
        rect.height -= 6;
    }
    BnGoalSet goals = goals_of(scene, goal.color);
    return parlor_column(rect, __builtin_popcount(goals & (bn_goal_bit(goal) - 1)),
                         __builtin_popcount(goals), 5);
}

static const char *tell_status(const BnScene *scene, BnGoal goal, BnGoalStatus status, float width)
{
    int seat = bn_viewed_seat(scene), holder = bn_goal_holder(&scene->shown, goal);
    BnGoalProgress progress = bn_goal_progress(&scene->shown.players[seat].tally, goal);
    if (holder >= 0)
        return parlor_is_you(scene->host, holder)
                   ? bn_say(scene, PARLOR_PLAIN("Yours"))
                   : bn_fitting_name(scene, holder, width, (ParlorTextStyle){12, 600});
    return bn_say(scene,
                  status == BN_GOAL_RENOUNCED ? PARLOR_PLAIN("Renounced")
                  : status == BN_GOAL_CLOSED  ? PARLOR_PLAIN("Closed")
                  : progress.have >= progress.need
                      ? PARLOR_PLAIN("Reached")
                      : PARLOR_MESSAGE("{0} to go", PARLOR_NUMBER(progress.need - progress.have)));
}

static void draw_points(const BnScene *scene, BnGoal goal, ParlorRect *line, ParlorColor color)
{
    ParlorDraw *draw = scene->draw;
    const ParlorTextStyle style = {14, 800, color, PARLOR_RIGHT};
    const char *points = bn_figure(scene, bn_goal_points(goal));
    draw->text(draw, points, parlor_cut_right(line, draw->measure(draw, points, 0, style).x, 1),
               style);
    draw->image(draw, "parlor:star", parlor_rect_centred(parlor_cut_right(line, 11, 1), 11, 11),
                (ParlorImageStyle){color});
}

static void draw_goal(const BnScene *scene, BnGoal goal, bool next)
{
    ParlorDraw *draw = scene->draw;
    BnGoalStatus status = bn_goal_status(&scene->shown, bn_viewed_seat(scene), goal);
    bool held = status == BN_GOAL_HELD, open = status == BN_GOAL_OPEN;
    ParlorColor ink = held   ? PARLOR_COLOR_INK
                      : open ? PARLOR_COLOR_TEXT
                             : PARLOR_COLOR_TEXT_DISABLED;
    ParlorRect rect = bn_goal_rect(scene, goal);
    draw->box(draw, rect,
              (ParlorBox){held   ? PARLOR_COLOR_GOOD
                          : open ? PARLOR_COLOR_CONTROL
                                 : 0,
                          .edge = held   ? 0
                                  : next ? PARLOR_COLOR_BRASS
                                  : open ? PARLOR_COLOR_CONTROL_EDGE
                                         : PARLOR_COLOR_PANEL_EDGE,
                          .radius = 7});
    bool two_lines = rect.height >= 40, wide = rect.width >= 116;
    ParlorRect line = parlor_rect_inset(rect, wide ? 8 : 5, two_lines ? 3 : 0);
    ParlorRect first = two_lines ? parlor_cut_top(&line, 19, 0) : line;
    /* On one line, a goal that is not open says only what became of it. */
    if (two_lines || open) {
        draw_points(scene, goal, &first, ink);
        draw->text(draw, bn_say(scene, short_need(goal)), first,
                   (ParlorTextStyle){wide ? 13 : 12, 700, ink});
    } else if (held) {
        draw_points(scene, goal, &line, ink);
    }
    if (!two_lines && open)
        return;
    int holder = bn_goal_holder(&scene->shown, goal);
    if (holder >= 0)
        scene->ui->seat_badge(scene->ui, holder,
                              parlor_rect_centred(parlor_cut_left(&line, 14, 4), 14, 14));
    draw->text(draw, tell_status(scene, goal, status, line.width), line,
               (ParlorTextStyle){12, 600,
                                 next   ? PARLOR_COLOR_BRASS
                                 : open ? PARLOR_COLOR_TEXT_SOFT
                                        : ink});
}

static void draw_progress(ParlorDraw *draw, ParlorRect rect, BnGoalProgress progress,
                          ParlorColor color)
{
    for (int i = 0; i < progress.need; i++)
        draw->box(draw, parlor_column(rect, i, progress.need, rect.width > 150 ? 3 : 2),
                  (ParlorBox){i < progress.have ? color : PARLOR_COLOR_PANEL_EDGE, .radius = 3});
}

/* `goal` is the one that the seat holds, or else the next that it can reach. */
static void draw_heading(const BnScene *scene, ParlorRect rect, BnGoal goal, BnGoalStatus status)
{
    ParlorDraw *draw = scene->draw;
    bool roomy = rect.height >= ROOMY, held = status == BN_GOAL_HELD;
    BnGoalProgress progress =
        bn_goal_progress(&scene->shown.players[bn_viewed_seat(scene)].tally, goal);
    progress.have = held || progress.have > progress.need ? progress.need : progress.have;
    ParlorColor color = held                     ? PARLOR_COLOR_GOOD
                        : status == BN_GOAL_OPEN ? PARLOR_COLOR_BRASS
                                                 : PARLOR_COLOR_CONTROL_EDGE;
    if (rect.height < WORDED) {
        rect = parlor_rect_inset(rect, 5, 2);
        bn_draw_goal_icon(scene, goal.color, parlor_cut_left(&rect, ICON_ROOM - 4, 4));
        draw_progress(draw, parlor_cut_bottom(&rect, 4, 0), progress, color);
        return;
    }
    float height = bn_goal_rect(scene, goal).y - rect.y, icon = roomy ? 32 : 18;
    ParlorRect line = parlor_rect_centred(parlor_cut_top(&rect, height, 0), rect.width - 16, icon);
    bn_draw_goal_icon(scene, goal.color, parlor_cut_left(&line, icon, 6));
    ParlorRect bar = roomy ? parlor_cut_bottom(&line, 7, 5) : (ParlorRect){0};
    ParlorMessage summary = held ? PARLOR_PLAIN("Claimed")
                            : status != BN_GOAL_OPEN
                                ? PARLOR_PLAIN("None left")
                                : PARLOR_MESSAGE("{0} of {1}", PARLOR_NUMBER(progress.have),
                                                 PARLOR_NUMBER(progress.need));
    draw->text(draw, bn_say(scene, summary), parlor_cut_right(&line, 64, 0),
               (ParlorTextStyle){13, 700, held ? PARLOR_COLOR_GOOD : 0, PARLOR_RIGHT});
    if (!roomy)
        bar = parlor_rect_centred(parlor_cut_right(&line, 80, 4), 74, 6);
    draw->text(draw, bn_say(scene, (ParlorMessage){titles[goal.color]}), line,
               (ParlorTextStyle){roomy ? 15 : 13, 700});
    draw_progress(draw, bar, progress, color);
}

static const char *explain_color(const BnScene *scene, int color)
{
    const char *lines = NULL;
    for (BnGoalSet rest = goals_of(scene, color); rest; rest &= rest - 1) {
        BnGoal goal = bn_first_goal(rest);
        const char *line = bn_say(
            scene, PARLOR_MESSAGE("{0}: {1} points", PARLOR_TEXT(bn_say(scene, bn_goal_text(goal))),
                                  PARLOR_NUMBER(bn_goal_points(goal))));
        lines = lines ? bn_say(scene, (ParlorMessage){"{0}\n{1}", .arguments = {PARLOR_TEXT(lines),
                                                                                PARLOR_TEXT(line)}})
                      : line;
    }
    return lines;
}

static void draw_color(BnScene *scene, int color)
{
    ParlorUi *ui = scene->ui;
    const BnState *state = &scene->shown;
    ParlorRect rect = color_rect(scene, color);
    ParlorTouch touch = ui->touch(ui, ui->id(ui, "goals", color), rect, PARLOR_TOUCH_DISABLED);
    ui->tooltip(ui, explain_color(scene, color));
    if (touch.focused || bn_is_under_mouse(scene, rect))
        scene->pointed_color = color;
    scene->draw->box(scene->draw, rect, (ParlorBox){BN_COLOR_WELL, .radius = 10});
    int seat = bn_viewed_seat(scene);
    BnGoalSet all = goals_of(scene, color), open = bn_goals_open(state, seat) & all,
              held = bn_goal_set(&state->players[seat].claimed) & all;
    BnGoal leading = bn_first_goal(held ? held : open ? open : all);
    draw_heading(scene, rect, leading, bn_goal_status(state, seat, leading));
    for (BnGoalSet rest = all; rest; rest &= rest - 1)
        draw_goal(scene, bn_first_goal(rest), open && bn_first_goal(rest).tier == leading.tier);
    if (touch.focused)
        ui->focus_ring(ui, parlor_rect_inset(rect, 3, 3), 7);
}

void bn_draw_goals(BnScene *scene)
{
    int seat = bn_viewed_seat(scene);
    bn_draw_titled_panel(scene, scene->layout.goals, bn_say(scene, PARLOR_PLAIN("Goals")),
                         bn_say(scene, parlor_is_you(scene->host, seat)
                                           ? PARLOR_PLAIN("Claim at most one of each kind")
                                           : PARLOR_MESSAGE("Progress: {0}", PARLOR_PLAYER(seat))));
    for (int i = 0; i < scene->shown.color_count; i++)
        draw_color(scene, scene->shown.colors[i]);
}
