/* Rigid bodies, for scenes. Results differ between builds, so they must never decide a game.
   Sizes from about 0.05 to 10 behave best. One thread at a time uses a world. */
#ifndef PARLOR_PHYSICS_H
#define PARLOR_PHYSICS_H

#include <parlor/geometry.h>

typedef struct ParlorWorld ParlorWorld;

/* Zero is no body. The id of a body that was removed is ignored. */
typedef struct ParlorBodyId {
    uint32_t slot, generation;
} ParlorBodyId;

typedef enum ParlorShape {
    PARLOR_BODY_BOX,    /* `size` is half of each edge */
    PARLOR_BODY_SPHERE, /* `size.x` is the radius */
    PARLOR_BODY_PLANE,  /* through the position, and `size` is its normal; never moves */
} ParlorShape;

typedef struct ParlorMotion {
    ParlorVec3 velocity, spin;
} ParlorMotion;

typedef struct ParlorBodyDesc {
    ParlorShape shape;
    ParlorVec3 size;
    float mass; /* 0 never moves */
    ParlorPose pose;
    ParlorMotion motion;
    float friction, bounce; /* those of two bodies in contact are multiplied */
    float linear_damping, angular_damping;
    uint32_t spare[8];
} ParlorBodyDesc;

typedef struct ParlorContact {
    ParlorBodyId bodies[2];
    ParlorVec3 point;
    float impulse;
} ParlorContact;

typedef struct ParlorRayHit {
    ParlorBodyId body;
    ParlorVec3 point, normal;
} ParlorRayHit;

typedef struct ParlorPhysics {
    uint32_t size;
    ParlorWorld *(*create_world)(ParlorVec3 gravity);
    void (*destroy_world)(ParlorWorld *world);

    ParlorBodyId (*add_body)(ParlorWorld *world, const ParlorBodyDesc *desc);
    void (*remove_body)(ParlorWorld *world, ParlorBodyId body);
    ParlorPose (*pose)(const ParlorWorld *world, ParlorBodyId body);
    ParlorMotion (*motion)(const ParlorWorld *world, ParlorBodyId body);
    void (*push)(ParlorWorld *world, ParlorBodyId body, ParlorVec3 impulse, ParlorVec3 point);

    /* One step, with no sub-steps. */
    void (*step)(ParlorWorld *world, float seconds);

    /* The strongest contact of each pair that touched in the last step. Returns how many. */
    int (*contacts)(const ParlorWorld *world, ParlorContact *contacts, int room);

    /* The nearest hit between two points. */
    bool (*ray)(const ParlorWorld *world, ParlorVec3 from, ParlorVec3 to, ParlorRayHit *hit);
} ParlorPhysics;

#endif
