/* One view of the arena in 3D. What is solid comes first, from near to far. */
#include "models/plan.h"
#include "scene/scene.h"

enum {
    BIG_PADS = 6
};
static const float SHADOW_HEIGHT = 2.5f, ORB_HEIGHT = 118, ORB_RADIUS = 44;
static const float DETAILED_WITHIN = 3000; /* at low quality */

static bool is_in_sight(const ParlorCamera *camera, ParlorVec3 point, float radius)
{
    return sc_depth_of(camera, point) > -radius;
}

typedef struct Pads {
    ParlorInstance spent[SC_PADS], ready[SC_PADS], beams[SC_PADS], bolts[BIG_PADS];
    ParlorSprite glows[SC_PADS + 2 * BIG_PADS];
    int spent_count, ready_count, bolt_count, glow_count;
} Pads;

static void add_orb(Pads *pads, const ScScene *scene, const ParlorCamera *camera, ParlorVec3 at)
{
    at.z = ORB_HEIGHT + 6 * sinf(2.5f * scene->spin);
    ParlorVec3 to_eye = parlor_vec3_unit(parlor_vec3_sub(camera->eye, at));
    pads->glows[pads->glow_count++] =
        (ParlorSprite){at, 2.3f * ORB_RADIUS, 0, 0xFFB030A0, .shining = true};
    pads->glows[pads->glow_count++] = (ParlorSprite){at, ORB_RADIUS, 0.92f, 0xFFC94FFF};
    pads->bolts[pads->bolt_count++] =
        (ParlorInstance){{parlor_vec3_along(at, to_eye, 30),
                          parlor_quat_about(PARLOR_Z_AXIS, atan2f(to_eye.y, to_eye.x))},
                         {1, 30, 30}};
}

static void place_pads(Pads *pads, const ScScene *scene, const ParlorCamera *camera)
{
    for (int i = 0; i < SC_PADS; i++) {
        ParlorVec3 at = sc_mirrored((ParlorVec3){sc_pads[i].x, sc_pads[i].y, 0});
        float radius = sc_pads[i].big ? 105 : 62;
        if (!is_in_sight(camera, at, 2 * radius))
            continue;
        ParlorInstance pad = {{at}, {radius, radius, 1}};
        if (scene->picture.spent_pads >> i & 1) {
            pads->spent[pads->spent_count++] = pad;
            continue;
        }
        pads->ready[pads->ready_count] = pad;
        pad.scale.z = sc_pads[i].big ? 125 : 48;
        pads->beams[pads->ready_count++] = pad;
        pads->glows[pads->glow_count++] = (ParlorSprite){
            {at.x, at.y, SHADOW_HEIGHT}, 1.8f * radius, 0.2f, 0xFF8A3050, true, true};
        if (sc_pads[i].big)
            add_orb(pads, scene, camera, at);
    }
}

/* Fainter and wider the higher it is. */
static ParlorSprite shadow_of(ParlorVec3 at, float radius, float darkness)
{
    float height = parlor_progress(at.z, 20, 900);
    return (ParlorSprite){{at.x, at.y, SHADOW_HEIGHT},
                          radius * (1 + 0.5f * height),
                          0.45f,
                          parlor_fade(0x04100CFF, darkness * (1 - 0.6f * height)),
                          true};
}

void sc_draw_car_shadow(ParlorDraw *draw, ParlorPose car)
{
    ParlorSprite shadows[2];
    for (int i = 0; i < PARLOR_COUNT(shadows); i++)
        shadows[i] = shadow_of(sc_on_car(car, (ParlorVec3){i ? 40.0f : -20.0f, 0, 0}), 64,
                               draw->casts_shadows ? 0.25f : 0.62f);
    draw->sprites(draw, shadows, PARLOR_COUNT(shadows));
}

static void draw_shadows(const ScScene *scene)
{
    ParlorDraw *draw = scene->host->draw;
    const ScPicture *picture = &scene->picture;
    for (int seat = 0; seat < picture->car_count; seat++)
        if (!picture->cars[seat].wrecked_ticks)
            sc_draw_car_shadow(draw, picture->cars[seat].shape.pose);
    ParlorSprite ball =
        shadow_of(picture->ball.position, SC_BALL_RADIUS, draw->casts_shadows ? 0.3f : 0.6f);
    draw->sprites(draw, &ball, !picture->ball_gone);
}

/* A ring under the ball, whose inner ring grows as it falls, and a dotted line up to it. */
static void mark_ball(ScScene *scene)
{
    ParlorVec3 ball = scene->picture.ball.position, ground = {ball.x, ball.y, SHADOW_HEIGHT + 1};
    ParlorStroke ring = {.width = 7, .color = 0xFFF6E4E0, .lying = true};
    sc_add_circle(&scene->trails, ground, 135, 28, ring);
    ring.width = 4;
    sc_add_circle(&scene->trails, ground, 120 - 95 * parlor_progress(ball.z, SC_BALL_RADIUS, 1000),
                  24, ring);
    const float pitch = 42;
    for (int dot = 0; (float)(dot + 1) * pitch < ball.z - SC_BALL_RADIUS; dot++) {
        ground.z = (float)dot * pitch + 10;
        sc_add_line(&scene->trails,
                    (ParlorStroke){ground, {ground.x, ground.y, ground.z + 14}, 5, 0xFFF6E4C0});
    }
}

/* Glass cannot be seen, so a mesh lights up in it round a car that comes near. */
static void mark_glass(ScScene *scene, int seat)
{
    const float cell = 110, reach = 3 * cell;
    ParlorVec3 car = scene->picture.cars[seat].shape.pose.position;
    ParlorClearance glass = sc_arena(car);
    float strength = (1 - parlor_progress(glass.distance, 40, 160)) *
                     parlor_progress(car.z, SC_BOARDS_HEIGHT - 150, 200);
    if (strength <= 0 || fabsf(car.y) > SC_BACK_WALL)
        return;
    ParlorVec3 ways[2] = {glass.normal.z < -0.99f
                              ? PARLOR_X_AXIS
                              : parlor_vec3_unit(parlor_vec3_cross(glass.normal, PARLOR_Z_AXIS))};
    ways[1] = parlor_vec3_cross(ways[0], glass.normal);
    ParlorVec3 under = parlor_vec3_along(car, glass.normal, -glass.distance);
    for (int i = 0; i < 2 * 7 * 2; i++) {
        int way = i % 2, half = i / 2 % 2, line = i / 4 - 3;
        float aside = (float)line * cell - remainderf(parlor_vec3_dot(car, ways[way]), cell),
              near = fmaxf(0, 1 - aside * aside / (reach * reach));
        ParlorVec3 from = parlor_vec3_along(under, ways[way], aside),
                   to = parlor_vec3_along(from, ways[!way], (half ? reach : -reach) * sqrtf(near));
        if (near > 0)
            sc_add_line(&scene->trails,
                        (ParlorStroke){sc_onto_arena(from), sc_onto_arena(to), 2,
                                       sc_faded(0xB8D4FFFF, 0.5f * strength * near),
                                       .end_color = sc_faded(0xB8D4FFFF, 0), .shining = true});
    }
}

void sc_draw_world(ScScene *scene, const ScView *view)
{
    ParlorDraw *draw = scene->host->draw;
    const ScPicture *picture = &scene->picture;
    const ParlorCamera *camera = &view->camera;
    ParlorLight light = sc_floodlight(parlor_vec3_along(camera->eye, sc_ahead_of(camera), 1400));
    draw->look(draw, camera, &light);
    ParlorSeats seen = 0;
    for (int seat = 0; seat < picture->car_count; seat++) {
        const ScCarPicture *car = &picture->cars[seat];
        if (car->wrecked_ticks || !is_in_sight(camera, car->shape.pose.position, 150))
            continue;
        seen |= parlor_seat_bit(seat);
        ScCarPose shape = car->shape;
        shape.distant =
            !draw->casts_shadows && sc_depth_of(camera, shape.pose.position) > DETAILED_WITHIN;
        sc_draw_car(draw, &scene->car_model, &scene->looks[seat], seat % SC_TEAMS, &shape);
    }
    if (!picture->ball_gone)
        draw->meshes(draw, scene->props.ball, (ParlorMaterial){.gloss = 0.5f, .glow = 0.55f},
                     &(ParlorInstance){picture->ball}, 1);
    sc_draw_debris(&scene->debris, scene->props.shard);
    Pads pads = {0};
    place_pads(&pads, scene, camera);
    const ParlorMaterial baked = {.baked = true};
    draw->meshes(draw, scene->props.pad, baked, pads.spent, pads.spent_count);
    draw->meshes(draw, scene->props.pad_light, baked, pads.ready, pads.ready_count);
    draw->meshes(draw, scene->props.bolt, baked, pads.bolts, pads.bolt_count);
    sc_draw_stadium(&scene->stadium, draw);

    draw_shadows(scene);
    draw->meshes(draw, scene->props.beam, (ParlorMaterial){.shining = true}, pads.beams,
                 pads.ready_count);
    draw->sprites(draw, pads.glows, pads.glow_count);
    scene->trails.count = 0;
    if (!picture->ball_gone)
        mark_ball(scene);
    if (view->rig.seat != PARLOR_SPECTATOR && parlor_seats_have(seen, view->rig.seat))
        mark_glass(scene, view->rig.seat);
    sc_draw_effects(scene, view);
    draw->strokes(draw, scene->trails.strokes, scene->trails.count);
    for (; seen; seen &= seen - 1)
        sc_draw_car_lights(draw, &scene->looks[parlor_seats_first(seen)],
                           &picture->cars[parlor_seats_first(seen)].shape);
}
