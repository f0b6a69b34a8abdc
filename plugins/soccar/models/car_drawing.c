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
    [SC_METALLIC] = {.gloss = 0.9f, .glow = 0.15f, .metal = 0.7f},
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
    draw->meshes(draw, model->trim, (ParlorMaterial){.gloss = 0.7f, .metal = 0.5f}, &whole, 1);
    draw->meshes(draw, model->lamps, (ParlorMaterial){.baked = true}, &whole, 1);
    draw_item(draw, model, look, SC_DECAL, &whole, 1);

    ParlorInstance places[SC_WHEELS];
    for (int wheel = 0; wheel < SC_WHEELS; wheel++)
        places[wheel] = place_wheel(car, wheel);
    draw->meshes(draw, model->tyre, (ParlorMaterial){.gloss = 0.15f}, places, SC_WHEELS);
    draw_item(draw, model, look, SC_RIMS, places, SC_WHEELS);

    draw_item(draw, model, look, SC_TOPPER,
              &(ParlorInstance){{sc_on_car(car->pose, SC_ROOF_TOP), car->pose.rotation}}, 1);
    ParlorQuat bent =
        parlor_quat_then(parlor_quat_about(PARLOR_Y_AXIS, -car->sway), car->pose.rotation);
    draw_item(draw, model, look, SC_ANTENNA,
              &(ParlorInstance){{sc_on_car(car->pose, SC_ANTENNA_FOOT), bent}}, 1);
}

void sc_draw_flames(ParlorDraw *draw, const ScCarModel *model, const ScLook *look,
                    const ScCarPose *car)
{
    if (car->flame <= 0)
        return;
    const ParlorColor *colors = sc_item_of(look, SC_FLAME)->colors;
    ParlorInstance flames[4];
    for (int i = 0; i < PARLOR_COUNT(flames); i++) {
        bool core = i >= 2;
        float radius = core ? 5.5f : 10;
        flames[i] = (ParlorInstance){
            {sc_on_car(car->pose, SC_NOZZLE(i % 2 ? 1.0f : -1.0f)), car->pose.rotation},
            {(core ? 48.0f : 95.0f) * car->flame, radius, radius},
            colors[core]};
    }
    draw->meshes(draw, model->flame, (ParlorMaterial){.shining = true}, flames,
                 PARLOR_COUNT(flames));
    draw->sprites(draw,
                  &(ParlorSprite){sc_on_car(car->pose, (ParlorVec3){-75, 0, 12}), 42, 0,
                                  parlor_fade(colors[0], 0.45f), .shining = true},
                  1);
}
