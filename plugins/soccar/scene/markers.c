/* Signs that belong to places in the arena, drawn flat so that they stay readable. */
#include "scene/scene.h"
#include "sim/arena.h"
#include "teams.h"

static const float TOP_MARGIN = 84, BOTTOM_MARGIN = 160; /* for the score and the gauge */
static const float NEAREST = 100;

static bool find_on_screen(const ScView *view, ParlorVec3 point, ParlorVec2 *place)
{
    if (sc_depth_of(&view->camera, point) < NEAREST)
        return false;
    *place = parlor_project(&view->camera, point);
    return parlor_rect_has(view->area, *place);
}

static ParlorRect ball_on_screen(const ScScene *scene, const ScView *view)
{
    ParlorVec2 place;
    ParlorVec3 ball = scene->picture.ball.position;
    if (scene->picture.ball_gone || !find_on_screen(view, ball, &place))
        return (ParlorRect){0};
    float size =
        1.6f * SC_BALL_RADIUS * view->camera.focal_length / sc_depth_of(&view->camera, ball);
    return parlor_rect_around(place, size, size);
}

/* A name gives way to the ball, and to the names of nearer cars. */
static void draw_names(const ScScene *scene, const ScView *view)
{
    ParlorDraw *draw = scene->host->draw;
    const ScPicture *picture = &scene->picture;
    const ParlorTextStyle style = {13, 600};
    ParlorRect taken[SC_MAX_CARS + 1] = {ball_on_screen(scene, view)};
    int taken_count = 1;
    ParlorSeats left = parlor_all_seats(picture->car_count) &
                       ~(sc_is_replaying(&scene->state) ? 0 : parlor_seat_bit(view->rig.seat));
    while (left) {
        int seat = parlor_seats_first(left);
        for (int other = seat + 1; other < picture->car_count; other++)
            if (parlor_seats_have(left, other) &&
                sc_depth_of(&view->camera, picture->cars[other].shape.pose.position) <
                    sc_depth_of(&view->camera, picture->cars[seat].shape.pose.position))
                seat = other;
        left &= ~parlor_seat_bit(seat);
        ParlorVec2 place;
        if (picture->cars[seat].wrecked_ticks ||
            !find_on_screen(
                view, parlor_vec3_along(picture->cars[seat].shape.pose.position, PARLOR_Z_AXIS, 75),
                &place))
            continue;
        const char *name = scene->host->names[seat];
        ParlorRect tag =
            parlor_rect_around((ParlorVec2){place.x, place.y - 16},
                               fminf(200, draw->measure(draw, name, 0, style).x) + 36, 22);
        tag.x =
            parlor_clamp(tag.x, view->area.x + 4, view->area.x + view->area.width - tag.width - 4);
        bool free = tag.y > view->area.y + TOP_MARGIN &&
                    tag.y < view->area.y + view->area.height - BOTTOM_MARGIN;
        for (int i = 0; i < taken_count; i++)
            free &= !parlor_rects_overlap(tag, taken[i]);
        if (!free)
            continue;
        taken[taken_count++] = tag;
        const ParlorTeam *team = &sc_teams[seat % SC_TEAMS];
        draw->box(draw, tag, (ParlorBox){0x1B1411C8, .edge = team->color, .radius = 11});
        draw->image(draw, team->icon, (ParlorRect){tag.x + 8, tag.y + 5, 12, 12},
                    (ParlorImageStyle){team->color});
        draw->text(draw, name, (ParlorRect){tag.x + 25, tag.y, tag.width - 30, tag.height}, style);
    }
}

ParlorRect sc_goal_sign_rect(const ScView *view, int defenders)
{
    ParlorVec2 place;
    ParlorVec3 sign = {0, -sc_attack_sign(defenders) * SC_BACK_WALL, SC_GOAL_HEIGHT + 90};
    if (fabsf(view->camera.eye.y) >= SC_BACK_WALL || !find_on_screen(view, sign, &place))
        return (ParlorRect){0};
    return parlor_rect_around((ParlorVec2){place.x, place.y - 14}, 26, 26);
}

static void draw_goal_signs(const ScScene *scene, const ScView *view)
{
    ParlorDraw *draw = scene->host->draw;
    for (int team = 0; team < SC_TEAMS; team++) {
        ParlorRect sign = sc_goal_sign_rect(view, team);
        if (sign.width == 0 || parlor_rects_overlap(sign, ball_on_screen(scene, view)))
            continue;
        draw->image(draw, sc_teams[team].icon, sign, (ParlorImageStyle){PARLOR_COLOR_TEXT});
        draw->image(draw, sc_teams[team].icon, parlor_rect_inset(sign, 3, 3),
                    (ParlorImageStyle){sc_teams[team].color});
    }
}

static void draw_ball_arrow(const ScScene *scene, const ScView *view)
{
    ParlorDraw *draw = scene->host->draw;
    ParlorVec2 place;
    if (scene->picture.ball_gone || find_on_screen(view, scene->picture.ball.position, &place))
        return;
    /* What is behind the camera is shown towards the bottom. */
    ParlorVec3 ahead = sc_ahead_of(&view->camera),
               right = parlor_vec3_unit(parlor_vec3_cross(ahead, PARLOR_Z_AXIS));
    ParlorVec3 seen = parlor_vec3_sub(scene->picture.ball.position, view->camera.eye);
    float angle = atan2f(fmaxf(0, -parlor_vec3_dot(seen, ahead)) -
                             parlor_vec3_dot(seen, parlor_vec3_cross(right, ahead)),
                         parlor_vec3_dot(seen, right));
    ParlorVec2 way = {cosf(angle), sinf(angle)}, centre = parlor_rect_centre(view->area);
    place = (ParlorVec2){centre.x + way.x * (view->area.width / 2 - 70),
                         centre.y + way.y * (view->area.height / 2 - 120)};
    draw->box(draw, parlor_rect_around(place, 42, 42),
              (ParlorBox){0x1B1411D0, .edge = PARLOR_COLOR_BRASS, .edge_width = 2, .radius = 21});
    draw->image(draw, "icons.svg#ball", parlor_rect_around(place, 26, 26),
                (ParlorImageStyle){PARLOR_COLOR_TEXT});
    ParlorVec2 tip = {place.x + way.x * 42, place.y + way.y * 42};
    for (int side = -1; side <= 1; side += 2)
        draw->line(draw, tip,
                   (ParlorVec2){tip.x - 18 * cosf(angle + 0.75f * (float)side),
                                tip.y - 18 * sinf(angle + 0.75f * (float)side)},
                   6, PARLOR_COLOR_BRASS);
}

void sc_draw_markers(const ScScene *scene, const ScView *view)
{
    draw_goal_signs(scene, view);
    draw_names(scene, view);
    draw_ball_arrow(scene, view);
}

/* Cuts off the part of a line that is behind the camera. */
static ParlorVec3 in_front(const ParlorCamera *camera, ParlorVec3 end, ParlorVec3 other_end)
{
    float depth = sc_depth_of(camera, end);
    if (depth >= NEAREST)
        return end;
    return parlor_vec3_along(end, parlor_vec3_sub(other_end, end),
                             (NEAREST - depth) / (sc_depth_of(camera, other_end) - depth));
}

void sc_draw_bot_marks(const ScScene *scene, const ScView *view, const ParlorFrame *frame)
{
    ParlorDraw *draw = scene->host->draw;
    const ParlorCamera *camera = &view->camera;
    for (int i = 0; i < frame->mark_count; i++) {
        const ParlorMark *mark = &frame->marks[i];
        ParlorVec3 from = sc_mirrored(mark->from), to = sc_mirrored(mark->to);
        ParlorVec2 place;
        if (*mark->text && find_on_screen(view, from, &place)) {
            ParlorTextStyle style = {13, 600, mark->color, PARLOR_CENTRE};
            ParlorRect tag =
                parlor_rect_around(place, draw->measure(draw, mark->text, 0, style).x + 14, 20);
            draw->box(draw, tag, (ParlorBox){0x1B1411C8, .radius = 6});
            draw->text(draw, mark->text, tag, style);
        } else if (!*mark->text &&
                   fmaxf(sc_depth_of(camera, from), sc_depth_of(camera, to)) > NEAREST) {
            draw->line(draw, parlor_project(camera, in_front(camera, from, to)),
                       parlor_project(camera, in_front(camera, to, from)), 2, mark->color);
        }
    }
}
