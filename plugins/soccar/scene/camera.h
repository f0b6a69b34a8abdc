/* The cameras: behind a car, in the stands, round the ball, and in free flight. */
#ifndef SC_CAMERA_H
#define SC_CAMERA_H

#include <parlor/scene.h>

#include "scene/film.h"

typedef enum ScLensSetting {
    SC_FIELD_OF_VIEW, /* degrees across a 16:9 picture */
    SC_DISTANCE,
    SC_HEIGHT,
    SC_LENS_SETTINGS
} ScLensSetting;

typedef struct ScLens {
    int of[SC_LENS_SETTINGS];
} ScLens;

/* Where a camera has swung to. */
typedef struct ScRig {
    int seat; /* or PARLOR_SPECTATOR, for the view from the stands */
    bool on_ball, backwards;
    float yaw, pitch;
    float rush;       /* up to 1 with boost and top speed, smoothed */
    ParlorVec3 lift;  /* which way is up for the car, smoothed */
    ParlorVec3 focus; /* the ball, smoothed */
} ScRig;

/* The free camera of a replay. */
typedef struct ScDrone {
    ParlorVec3 eye;
    float yaw, pitch;
} ScDrone;

static inline ParlorVec3 sc_ahead_of(const ParlorCamera *camera)
{
    return parlor_vec3_unit(parlor_vec3_sub(camera->target, camera->eye));
}

static inline float sc_depth_of(const ParlorCamera *camera, ParlorVec3 point)
{
    return parlor_vec3_dot(parlor_vec3_sub(point, camera->eye), sc_ahead_of(camera));
}

/* lens.c: the settings, and their page in the menu. A stored value out of range is the default. */
ScLens sc_lens_load(ParlorHost *host);
void sc_draw_lens_page(void *page, ParlorRect area);

enum {
    SC_LENS_ROW_HEIGHT = 52
};

/* camera.c. INFINITY seconds snap it into place. */
void sc_swing_rig(ScRig *rig, const ScPicture *picture, float seconds);
ParlorCamera sc_rig_camera(const ScRig *rig, const ScPicture *picture, ScLens lens,
                           ParlorRect area);

/* Widens the view with speed, and shakes it after an explosion. */
void sc_jolt_camera(ParlorCamera *camera, const ScRig *rig, const ScPicture *picture);

/* It starts high over the side line, and stays in the arena. */
ScDrone sc_drone_facing(ParlorVec3 target);
void sc_steer_drone(ScDrone *drone, const ParlorSteering *steering);
ParlorCamera sc_drone_camera(const ScDrone *drone, ParlorRect area);

/* Circles a point, at an angle that grows with time. */
ParlorCamera sc_orbit_camera(ParlorVec3 target, float angle, float distance, ParlorRect area);

#endif
