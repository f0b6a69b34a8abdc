/* Trails and explosions. Each is a function of the film, so it is the same in a replay. */
#include "scene/scene.h"
#include "teams.h"

enum {
    TRAIL_STEP = 4, /* ticks */
    TRAIL_STEPS = 14,
    SKID_STEPS = 24,
    GOAL_SPARKS = 90,
    WRECK_SPARKS = 24,
    IMPACT_TICKS = 24,
    FLASH_TICKS = 12,
    MOST_FLASHES = 40,
};
/* What comes this close to the camera fades, or it would fill the picture. */
static const float TOO_CLOSE = 130;

/* The same for the same two numbers. */
static ParlorChance chance_for(int first, int second)
{
    ParlorChance chance = {((uint64_t)first * 0x9E3779B97F4A7C15u) ^
                           ((uint64_t)second * 0xD6E8FEB86659FD93u)};
    parlor_chance_bits(&chance);
    return chance;
}

static float nearness_fade(const ScView *view, ParlorVec3 point)
{
    return parlor_progress(parlor_vec3_length(parlor_vec3_sub(point, view->camera.eye)), TOO_CLOSE,
                           200);
}

/* A step of a trail: the first runs from the picture that is shown. */
typedef struct Step {
    const ScPicture *ends[2];
    float ages[2]; /* 0 to 1 */
    int tick;
} Step;

static Step step_back(const ScScene *scene, int step, int steps)
{
    int tick = ((int)scene->tick / TRAIL_STEP - step) * TRAIL_STEP;
    float age = (float)(scene->tick - tick) / (float)(TRAIL_STEP * steps);
    return (Step){{step ? sc_film_tick(&scene->film, tick + TRAIL_STEP) : &scene->picture,
                   sc_film_tick(&scene->film, tick)},
                  {fmaxf(0, age - 1 / (float)steps), fminf(1, age)},
                  tick};
}

static void trail_from(ScScene *scene, const ScView *view, const Step *step, ParlorStroke style,
                       float end_width)
{
    if (parlor_vec3_length(parlor_vec3_sub(style.from, style.to)) > 300)
        return;
    style.end_color = sc_faded(style.color, (1 - step->ages[1]) * nearness_fade(view, style.to));
    style.color = sc_faded(style.color, (1 - step->ages[0]) * nearness_fade(view, style.from));
    style.end_width = parlor_lerp(style.width, end_width, step->ages[1]);
    style.width = parlor_lerp(style.width, end_width, step->ages[0]);
    sc_add_line(&scene->trails, style);
}

static void trail_from_car(ScScene *scene, const ScView *view, const Step *step, int seat,
                           ParlorVec3 local, ParlorStroke style, float end_width)
{
    style.from = sc_on_car(step->ends[0]->cars[seat].shape.pose, local);
    style.to = sc_on_car(step->ends[1]->cars[seat].shape.pose, local);
    trail_from(scene, view, step, style, end_width);
}

static void add_exhaust_sparks(ScScene *scene, const ScView *view, const Step *step, int seat,
                               ParlorColor color)
{
    ParlorChance chance = chance_for(step->tick, seat);
    const ScCarPicture *car = &step->ends[1]->cars[seat];
    float seconds = step->ages[1] * TRAIL_STEP * TRAIL_STEPS * SC_DT;
    for (int i = 0; i < 2; i++) {
        ParlorVec3 flight = parlor_vec3_along(parlor_vec3_scale(car->vel, 0.6f),
                                              parlor_random_direction(&chance), 170);
        ParlorVec3 at =
            parlor_vec3_along(sc_on_car(car->shape.pose, (ParlorVec3){-90, 0, 8}), flight, seconds);
        sc_add_line(&scene->trails,
                    (ParlorStroke){at, parlor_vec3_along(at, parlor_vec3_unit(flight), 12), 0.3f,
                                   sc_faded(color, (1 - step->ages[1]) * nearness_fade(view, at)),
                                   0, 1.3f, .shining = true});
    }
}

static void add_car_trails(ScScene *scene, const ScView *view, int seat)
{
    const ParlorColor *flame = sc_item_of(&scene->looks[seat], SC_FLAME)->colors;
    for (int i = 0; i < TRAIL_STEPS; i++) {
        Step step = step_back(scene, i, TRAIL_STEPS);
        const ScCarPicture *car = &step.ends[1]->cars[seat];
        if (car->boosting && step.tick > 0) {
            trail_from_car(scene, view, &step, seat, (ParlorVec3){-95, 0, 10},
                           (ParlorStroke){.width = 60,
                                          .color = parlor_fade(flame[0], 0.9f),
                                          .softness = 1,
                                          .shining = true},
                           16);
            add_exhaust_sparks(scene, view, &step, seat, flame[1]);
        }
        for (int side = -1; car->supersonic && side <= 1; side += 2)
            trail_from_car(scene, view, &step, seat, (ParlorVec3){-40, 38 * (float)side, -6},
                           (ParlorStroke){.width = 5, .color = 0xE8F2FFC0, .shining = true}, 1);
    }
    for (int i = 0; i < SKID_STEPS; i++) {
        Step step = step_back(scene, i, SKID_STEPS);
        const ScCarPicture *car = &step.ends[1]->cars[seat];
        for (int side = -1; car->sliding && car->shape.pose.position.z < 22 && side <= 1; side += 2)
            trail_from_car(scene, view, &step, seat, (ParlorVec3){-34, 36 * (float)side, -14},
                           (ParlorStroke){.width = 14, .color = 0x08180F80, .lying = true}, 14);
    }
}

static void add_ball_trail(ScScene *scene, const ScView *view)
{
    for (int i = 0; i < TRAIL_STEPS; i++) {
        Step step = step_back(scene, i, TRAIL_STEPS);
        float strength = parlor_progress(parlor_vec3_length(step.ends[1]->ball_vel), 1300, 1500);
        if (strength > 0)
            trail_from(scene, view, &step,
                       (ParlorStroke){step.ends[0]->ball.position, step.ends[1]->ball.position, 190,
                                      sc_faded(0xCFE0FFFF, 0.55f * strength), 1, .shining = true},
                       30);
    }
}

typedef struct Burst {
    ParlorVec3 at;
    float progress, reach;
    ParlorColor color;
    int sparks, seed;
} Burst;

static void add_sparks(ScScene *scene, Burst burst)
{
    ParlorChance chance = chance_for(burst.seed, burst.sparks);
    for (int i = 0; i < burst.sparks; i++) {
        ParlorVec3 way = parlor_random_direction(&chance);
        float reach = burst.reach * parlor_chance_between(&chance, 0.35f, 1);
        ParlorVec3 ends[2];
        for (int end = 0; end < 2; end++) {
            float time = fmaxf(0, burst.progress - 0.09f * (float)end);
            ends[end] = parlor_vec3_along(burst.at, way, reach * parlor_ease_out(time));
            ends[end].z -= 0.25f * burst.reach * time * time;
        }
        ParlorColor color = parlor_blend(burst.color, 0xFFF4D8FF, (float)(i % 3) / 2);
        sc_add_line(&scene->trails, (ParlorStroke){ends[0], ends[1], 3 + burst.reach / 220,
                                                   sc_faded(color, 2 * (1 - burst.progress)), 0, 1,
                                                   sc_faded(color, 0), .shining = true});
    }
}

static void draw_explosion(ScScene *scene, const ScView *view, Burst burst)
{
    if (burst.progress >= 1 || scene->host->ui->reduced_motion)
        return;
    add_sparks(scene, burst);
    float flash = parlor_progress(burst.progress, 0, 0.45f),
          left = (1 - flash) * nearness_fade(view, burst.at);
    /* A smaller fireball just before the eye looks the same, and no floor cuts it off. */
    float depth = sc_depth_of(&view->camera, burst.at),
          share = 2 * view->camera.near_plane / fmaxf(depth, 1);
    float radius = share * burst.reach * (0.1f + 0.3f * parlor_ease_out(flash));
    ParlorVec3 at = parlor_vec3_lerp(view->camera.eye, burst.at, share);
    const ParlorSprite fire[] = {
        {at, radius, 0.1f, sc_faded(burst.color, left), .shining = true},
        {at, radius * 0.5f, 0.3f, sc_faded(0xFFF4D8FF, left * left), .shining = true}};
    if (flash < 1 && depth > TOO_CLOSE)
        scene->host->draw->sprites(scene->host->draw, fire, PARLOR_COUNT(fire));
    float wave = parlor_progress(burst.progress, 0, 0.6f);
    ParlorStroke ring = {
        .width = burst.reach / 25,
        .color = sc_faded(parlor_blend(burst.color, PARLOR_COLOR_WHITE, 0.3f), 1 - wave),
        .softness = 0.9f,
        .shining = true};
    if (wave < 1)
        sc_add_circle(&scene->trails, (ParlorVec3){burst.at.x, burst.at.y, fmaxf(40, burst.at.z)},
                      burst.reach * parlor_ease_out(wave), 40, ring);
}

/* Cameras go off in the stands: a few all the time, and many after a goal. */
static void draw_flashes(const ScScene *scene, int now)
{
    ParlorChance chance = chance_for(now / FLASH_TICKS, -1);
    ParlorSprite flashes[MOST_FLASHES];
    int burst = scene->picture.burst_ticks,
        count = burst > 0 && burst < SC_EXPLOSION_TICKS ? MOST_FLASHES : 2;
    for (int i = 0; i < count; i++)
        flashes[i] = (ParlorSprite){
            sc_place_in_crowd(&chance), 75, 0.15f,
            sc_faded(0xEAF0FFFF, 1 - (float)(now % FLASH_TICKS) / FLASH_TICKS), .shining = true};
    scene->host->draw->sprites(scene->host->draw, flashes, count);
}

/* Sparks fly from a hard hit, and a ring runs out from a pad that is taken. */
static void add_small_bursts(ScScene *scene, int tick, float progress)
{
    const ScPicture *then = sc_film_tick(&scene->film, tick);
    if (then->struck && then->impact > 700)
        add_sparks(scene,
                   (Burst){parlor_vec3_along(then->ball.position, parlor_vec3_unit(then->ball_vel),
                                             -SC_BALL_RADIUS),
                           progress, 170, 0xFFC860FF, 12, tick});
    uint64_t taken = then->spent_pads & ~sc_film_tick(&scene->film, tick - 1)->spent_pads;
    for (int i = 0; taken >> i; i++)
        if (taken >> i & 1)
            sc_add_circle(
                &scene->trails, sc_mirrored((ParlorVec3){sc_pads[i].x, sc_pads[i].y, 6}),
                (sc_pads[i].big ? 260.0f : 150.0f) * (0.4f + 0.6f * parlor_ease_out(progress)), 18,
                (ParlorStroke){.width = 16,
                               .color = sc_faded(0xFFB030FF, 1 - progress),
                               .lying = true,
                               .shining = true});
}

void sc_draw_effects(ScScene *scene, const ScView *view)
{
    const ScPicture *picture = &scene->picture;
    const int now = (int)floor(scene->tick);
    const float between = (float)(scene->tick - now);
    if (picture->burst_ticks > 0)
        draw_explosion(scene, view,
                       (Burst){picture->burst_at,
                               ((float)picture->burst_ticks - 1 + between) * SC_DT / 2.2f, 1900,
                               sc_teams[picture->burst_team].color, GOAL_SPARKS});
    for (int seat = 0; seat < picture->car_count; seat++) {
        const ScCarPicture *car = &picture->cars[seat];
        if (car->wrecked_ticks > 0)
            draw_explosion(scene, view,
                           (Burst){car->shape.pose.position,
                                   ((float)car->wrecked_ticks - 1 + between) * SC_DT, 500,
                                   0xFF7A2AFF, WRECK_SPARKS, seat});
        add_car_trails(scene, view, seat);
    }
    add_ball_trail(scene, view);
    if (scene->host->ui->reduced_motion || now == 0)
        return;
    draw_flashes(scene, now);
    for (int age = 0; age < IMPACT_TICKS && age < now; age++)
        add_small_bursts(scene, now - age, ((float)age + between) / IMPACT_TICKS);
}
