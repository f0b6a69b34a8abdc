/* Puts a car together from its meshes. */
#include "models/car.h"

/* The wheels are drawn larger and wider apart than the rays that carry the car. */
static const struct {
    float x, y, radius, lift;
} wheels[SC_WHEELS] = {{51.25f, -35, 15.5f, 3},
                       {51.25f, 35, 15.5f, 3},
                       {-33.75f, -36, 18.5f, 3.5f},
                       {-33.75f, 36, 18.5f, 3.5f}};

static const ParlorMaterial finishes[] = {
    [SC_METALLIC] = {.gloss = 0.9f, .glow = 0.3f, .metal = 0.7f},
    [SC_MATTE] = {.glow = 0.1f},
    [SC_PEARL] = {.gloss = 0.6f, .glow = 0.25f, .sheen = 0.7f},
    [SC_GLOSS] = {.gloss = 1.4f, .glow = 0.3f},
};

static void draw_item(ParlorDraw *draw, const ScCarModel *model, const ScLook *look, ScSlot slot,
                      const ParlorInstance *places, int count)
{
    ParlorMesh mesh = model->items[slot][look->items[slot]];
    if (mesh)
        draw->meshes(draw, mesh,
                     (ParlorMaterial){.gloss = 0.4f, .glow = 0.25f, .no_shadow = slot < SC_TOPPER},
                     places, count);
}

static ParlorInstance place_wheel(const ScCarPose *car, int wheel)
{
    bool left = wheels[wheel].y > 0;
    ParlorQuat turn = parlor_quat_then(parlor_quat_about(PARLOR_Z_AXIS, left ? 0 : PARLOR_PI),
                                       parlor_quat_about(PARLOR_Y_AXIS, car->rolled));
    turn = parlor_quat_then(turn, parlor_quat_about(PARLOR_Z_AXIS, wheel < 2 ? -car->steer : 0));
    ParlorVec3 hub = {wheels[wheel].x, wheels[wheel].y,
                      car->wheel_heights[wheel] + wheels[wheel].lift};
    float radius = wheels[wheel].radius;
    return (ParlorInstance){{sc_on_car(car->pose, hub), parlor_quat_then(turn, car->pose.rotation)},
                            {radius, radius, radius}};
}

void sc_draw_car(ParlorDraw *draw, const ScCarModel *model, const ScLook *look, int team,
                 const ScCarPose *car)
{
    const ParlorInstance whole = {car->pose};
    draw->meshes(draw, model->paint, finishes[look->items[SC_FINISH]],
                 &(ParlorInstance){car->pose, .color = sc_item_of(look, SC_PAINT)->colors[team]},
                 1);
    draw->meshes(draw, model->trim, (ParlorMaterial){.gloss = 0.7f, .glow = 0.2f, .metal = 0.5f},
                 &whole, 1);
    draw->meshes(draw, model->lamps, (ParlorMaterial){.baked = true}, &whole, 1);

    ParlorInstance places[SC_WHEELS];
    for (int wheel = 0; wheel < SC_WHEELS; wheel++)
        places[wheel] = place_wheel(car, wheel);
    draw->meshes(draw, model->tyre, (ParlorMaterial){.gloss = 0.15f}, places, SC_WHEELS);
    if (!car->distant) {
        draw_item(draw, model, look, SC_DECAL, &whole, 1);
        draw_item(draw, model, look, SC_RIMS, places, SC_WHEELS);
    }

    draw_item(draw, model, look, SC_TOPPER,
              &(ParlorInstance){{sc_on_car(car->pose, SC_ROOF_TOP), car->pose.rotation}}, 1);
    ParlorQuat bent =
        parlor_quat_then(parlor_quat_about(PARLOR_Y_AXIS, -car->sway), car->pose.rotation);
    draw_item(draw, model, look, SC_ANTENNA,
              &(ParlorInstance){{sc_on_car(car->pose, SC_ANTENNA_FOOT), bent}}, 1);
}

enum {
    TONGUES = 2 * 3
};

/* Three from each nozzle, one inside another. Discs round them off, and are all that shows from
   straight behind. */
static void draw_flames(ParlorDraw *draw, const ParlorColor colors[2], const ScCarPose *car)
{
    const struct {
        float length, width;
        ParlorColor color;
    } layers[] = {{88, 27, colors[0]},
                  {66, 21, colors[1]},
                  {36, 12, parlor_blend(colors[1], PARLOR_COLOR_WHITE, 0.8f)}};
    const ParlorVec3 ahead = parlor_quat_rotate(car->pose.rotation, PARLOR_X_AXIS);
    ParlorSprite discs[TONGUES];
    ParlorStroke tongues[TONGUES];
    for (int i = 0; i < TONGUES; i++) {
        float width = layers[i / 2].width * fminf(1, 0.4f + car->flame);
        ParlorColor color = layers[i / 2].color;
        ParlorVec3 belly = parlor_vec3_along(sc_on_car(car->pose, SC_NOZZLE(i % 2 ? 1.0f : -1.0f)),
                                             ahead, -0.4f * width),
                   tip = parlor_vec3_along(belly, ahead, -layers[i / 2].length * car->flame);
        discs[i] = (ParlorSprite){belly, 0.45f * width, 0.55f, color};
        tongues[i] = (ParlorStroke){belly, tip, width, color, 0.4f, 1, parlor_fade(color, 0.5f)};
    }
    draw->sprites(draw, discs, TONGUES);
    draw->strokes(draw, tongues, TONGUES);
}

void sc_draw_car_lights(ParlorDraw *draw, const ScLook *look, const ScCarPose *car)
{
    const ParlorColor *colors = sc_item_of(look, SC_FLAME)->colors;
    ParlorSprite glows[5];
    for (int i = 0; i < 4; i++) {
        float side = i % 2 ? 1.0f : -1.0f;
        glows[i] = i < 2 ? (ParlorSprite){{-51, 15.5f * side, 17}, 12, 0, 0xFF30286C}
                         : (ParlorSprite){{82, 14.5f * side, 2}, 12, 0, 0xFFF3D060};
        glows[i].position = sc_on_car(car->pose, glows[i].position);
        glows[i].shining = true;
    }
    glows[4] = (ParlorSprite){sc_on_car(car->pose, (ParlorVec3){-78, 0, 14}), 46, 0,
                              parlor_fade(colors[0], 0.4f * fminf(1, car->flame)), .shining = true};
    draw->sprites(draw, glows, car->flame > 0 ? 5 : 4);
    if (car->flame > 0)
        draw_flames(draw, colors, car);
}

ScCarPose sc_parked_car(ParlorVec3 ground, float heading)
{
    ParlorPose pose = {ground, parlor_quat_about(PARLOR_Z_AXIS, heading)};
    pose.position = sc_on_car(pose, (ParlorVec3){-10, 0, 17});
    return (ScCarPose){pose, -0.3f, 0.4f, {-4.5f, -4.5f, -2, -2}, .sway = 0.1f};
}
