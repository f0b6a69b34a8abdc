/* A car's box as the ball meets it: a smaller core, with rounded edges. */
#ifndef SC_ROUNDED_BOX_H
#define SC_ROUNDED_BOX_H

#include "sim/tick.h"

#define SC_EDGE_ROUNDING 1.933f

/* From the core of a car's box to a point in the box's own axes. */
static inline ParlorClearance sc_from_box_core(ParlorVec3 point)
{
    ParlorVec3 core = parlor_vec3_sub(
        SC_BOX_HALF, (ParlorVec3){SC_EDGE_ROUNDING, SC_EDGE_ROUNDING, SC_EDGE_ROUNDING});
    ParlorVec3 nearest = {parlor_clamp(point.x, -core.x, core.x),
                          parlor_clamp(point.y, -core.y, core.y),
                          parlor_clamp(point.z, -core.z, core.z)};
    ParlorVec3 out = parlor_vec3_sub(point, nearest);
    float distance = parlor_vec3_length(out);
    if (distance > 0)
        return (ParlorClearance){distance, parlor_vec3_scale(out, 1 / distance)};
    ParlorClearance face =
        parlor_nearer((ParlorClearance){core.x - fabsf(point.x), {sc_sign(point.x), 0, 0}},
                      (ParlorClearance){core.y - fabsf(point.y), {0, sc_sign(point.y), 0}});
    face =
        parlor_nearer(face, (ParlorClearance){core.z - fabsf(point.z), {0, 0, sc_sign(point.z)}});
    return (ParlorClearance){-face.distance, face.normal};
}

/* From the car's surface to that of a ball at `pos`; below zero where they overlap. */
static inline ParlorClearance sc_ball_clearance(const ScCar *car, ParlorVec3 pos)
{
    ParlorVec3 local = sc_to_local(&car->axes, parlor_vec3_sub(pos, car->body.pos));
    ParlorClearance core = sc_from_box_core(parlor_vec3_sub(local, SC_BOX_CENTRE));
    return (ParlorClearance){core.distance - SC_EDGE_ROUNDING - SC_BALL_RADIUS,
                             sc_to_world(&car->axes, core.normal)};
}

#endif
