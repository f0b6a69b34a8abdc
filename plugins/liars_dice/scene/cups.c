/* The cups: they come down and rattle at a roll, and lift at a reveal. */
#include "rules/boosters.h"
#include "scene/scene.h"

typedef struct Cup {
    ParlorPose pose;
    float scale, opacity;
} Cup;

static const ParlorVec3 X_AXIS = {1, 0, 0}, Y_AXIS = {0, 1, 0};

/* Rises and falls once over a span. */
static float bump(float time, float start, float length)
{
    float progress = parlor_progress(time, start, length);
    return 4 * progress * (1 - progress);
}

/* Public knowledge only: some booster has thrown a die of this seat again. */
static bool is_shaken(const LdState *view, int seat)
{
    for (int other = 0; other < view->seats; other++) {
        int booster = view->players[other].booster;
        if (other == seat ? booster == LD_REROLL || booster == LD_POLISH : booster == LD_SHAKE)
            return true;
    }
    return false;
}

static Cup viewers_cup(const LdScene *scene)
{
    /* It leans towards the zone as the dice come out. */
    float pouring = bump(ld_motion_in(scene, LD_EVENT_ROLL), 0, 0.6f);
    ParlorVec3 position =
        parlor_vec3_add(scene->table.parked_cup, (ParlorVec3){-2 * pouring, 0, 4 * pouring});
    return (Cup){{position, parlor_quat_about(Y_AXIS, 0.9f * pouring)}, LD_PARKED_CUP_SCALE, 1};
}

static Cup find_cup(const LdScene *scene, int seat)
{
    bool had_dice =
        scene->revealing ? scene->reveal.dice[seat].count > 0 : ld_is_in(&scene->shown, seat);
    if (!had_dice)
        return (Cup){0};
    if (seat == scene->host->seat)
        return viewers_cup(scene);

    float rolling = ld_motion_in(scene, LD_EVENT_ROLL);
    float lifted =
        scene->revealing
            ? parlor_ease_in_out(parlor_progress(ld_motion_in(scene, LD_EVENT_REVEAL), 0, 0.55f))
            : 1 - parlor_ease_out(parlor_progress(rolling, 0, 0.3f));
    if (scene->host->secrets_open)
        lifted = fmaxf(lifted, parlor_ease_in_out(parlor_progress(rolling, LD_UNCOVER_AT, 0.45f)));
    float shaking = is_shaken(&scene->shown, seat)
                        ? fminf(rolling, ld_motion_in(scene, LD_EVENT_BOOSTERS))
                        : rolling;
    float vigour = bump(shaking, 0.3f, 0.7f);
    Cup cup = {{scene->table.zones[seat]}, 1, 1 - parlor_progress(lifted, 0.35f, 0.65f)};
    cup.pose.position.z = 0.08f + 12 * lifted;
    if (lifted > 0)
        cup.pose.rotation = parlor_quat_about(X_AXIS, -0.5f * lifted);
    if (vigour > 0)
        cup.pose.position = parlor_vec3_add(
            cup.pose.position, parlor_vec3_polar(36 * shaking + (float)seat, 0.6f * vigour, 0));
    return cup;
}

void ld_draw_cup_shadows(LdScene *scene)
{
    ParlorSprite shadows[2 * LD_MAX_SEATS];
    int count = 0;
    for (int seat = 0; seat < scene->table.seats; seat++) {
        Cup cup = find_cup(scene, seat);
        for (int part = 0; part < 2 && cup.opacity > 0; part++) {
            ParlorVec3 point = parlor_vec3_add(
                cup.pose.position,
                (ParlorVec3){0, 0, LD_CUP_HEIGHT * cup.scale * (part ? 0.6f : 0.12f)});
            shadows[count++] =
                ld_shadow(scene, point, LD_CUP_RADIUS * cup.scale * (part ? 1.15f : 1.3f),
                          0.55f * cup.opacity);
        }
    }
    scene->draw->sprites(scene->draw, shadows, count);
}

static ParlorInstance on_lid(Cup cup, float height, float half_size, ParlorColor color)
{
    ParlorVec3 lid = parlor_quat_rotate(cup.pose.rotation,
                                        (ParlorVec3){0, 0, (LD_CUP_HEIGHT + height) * cup.scale});
    return (ParlorInstance){{parlor_vec3_add(cup.pose.position, lid), cup.pose.rotation},
                            {half_size * cup.scale, half_size * cup.scale, 1},
                            parlor_fade(color, cup.opacity)};
}

void ld_draw_cups(LdScene *scene)
{
    ParlorDraw *draw = scene->draw;
    ParlorInstance bodies[LD_MAX_SEATS], bands[LD_MAX_SEATS], lids[LD_MAX_SEATS],
        emblems[LD_MAX_SEATS];
    int owners[LD_MAX_SEATS], count = 0;
    for (int seat = 0; seat < scene->table.seats; seat++) {
        Cup cup = find_cup(scene, seat);
        if (cup.opacity <= 0)
            continue;
        bodies[count] = (ParlorInstance){cup.pose,
                                         {cup.scale, cup.scale, cup.scale},
                                         parlor_fade(PARLOR_COLOR_WHITE, cup.opacity)};
        bands[count] = (ParlorInstance){cup.pose, bodies[count].scale,
                                        parlor_fade(parlor_seat_color(seat), cup.opacity)};
        lids[count] = on_lid(cup, 0.02f, 2.65f, PARLOR_COLOR_WHITE);
        emblems[count] = on_lid(cup, 0.06f, 1.25f, parlor_seat_color(seat));
        owners[count++] = seat;
    }
    draw->meshes(draw, scene->models[LD_MODEL_CUP],
                 (ParlorMaterial){.gloss = 0.2f, .glow = 0.3f, .grain = 0.07f}, bodies, count);
    draw->meshes(draw, scene->models[LD_MODEL_CUP_BAND],
                 (ParlorMaterial){.gloss = 0.2f, .glow = 0.5f}, bands, count);
    draw->meshes(draw, scene->models[LD_MODEL_SQUARE],
                 (ParlorMaterial){"lid.svg", .no_shadow = true}, lids, count);
    for (int i = 0; i < count; i++)
        draw->meshes(
            draw, scene->models[LD_MODEL_SQUARE],
            (ParlorMaterial){parlor_seat_icon(owners[i]), 128, .glow = 0.7f, .no_shadow = true},
            &emblems[i], 1);
}
