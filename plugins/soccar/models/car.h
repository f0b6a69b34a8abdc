/* The car's meshes. Its x is forwards, y to the left and z up, from its centre of mass. */
#ifndef SC_MODELS_CAR_H
#define SC_MODELS_CAR_H

#include <parlor/mesh.h>

#include "garage/look.h"
#include "sim/world.h"

#define SC_ROOF_TOP ((ParlorVec3){-5, 0, 40})
#define SC_ANTENNA_FOOT ((ParlorVec3){-31, 17, 25})
#define SC_NOZZLE(side) ((ParlorVec3){-53, 9.5f * (side), 8})

/* The meshes of what is not chosen are 0. */
typedef struct ScCarModel {
    ParlorMesh paint, trim, lamps, tyre;
    ParlorMesh items[SC_SLOTS][SC_MOST_ITEMS];
} ScCarModel;

/* All that it takes to draw a car. */
typedef struct ScCarPose {
    ParlorPose pose;
    float steer, rolled; /* radians */
    float wheel_heights[SC_WHEELS];
    float flame;  /* its length, about 1 while boosting */
    float sway;   /* of the antenna, backwards, in radians */
    bool distant; /* too far for its rims and decal to be seen */
} ScCarPose;

static inline ParlorVec3 sc_on_car(ParlorPose pose, ParlorVec3 local)
{
    return parlor_vec3_add(pose.position, parlor_quat_rotate(pose.rotation, local));
}

/* car.c */
ScCarModel sc_car_model_build(ParlorDraw *draw);
void sc_car_model_destroy(ScCarModel *model, ParlorDraw *draw);

/* The height of the paintwork that faces up at x, and half its width. False over glass. */
bool sc_paintwork_at(float x, float *z, float *half_width);

/* trimmings.c. A wheel has radius 1, and its outside is towards y. */
void sc_build_item(ParlorBuilder *builder, ScSlot slot, int item);

/* car_drawing.c. A heading is in radians from x. Lights come after all that is solid. */
ScCarPose sc_parked_car(ParlorVec3 ground, float heading);
void sc_draw_car(ParlorDraw *draw, const ScCarModel *model, const ScLook *look, int team,
                 const ScCarPose *car);
void sc_draw_car_lights(ParlorDraw *draw, const ScLook *look, const ScCarPose *car);

#endif
