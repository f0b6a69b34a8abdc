/* Inside the simulation: what its parts share during one tick. */
#ifndef SC_TICK_H
#define SC_TICK_H

#include "sim/arena.h"
#include "sim/lanes.h"
#include "sim/world.h"

#define SC_CAR_MASS 180.0f
#define SC_BALL_MASS 30.0f
#define SC_CAR_CONTACT_GAP 2.031f /* to the arena */

/* The car's box, in its own axes from its centre of mass, and the inertia of that box. */
#define SC_BOX_HALF ((ParlorVec3){60.1865f, 43.2827f, 19.2625f})
#define SC_BOX_CENTRE ((ParlorVec3){13.8757f, 0, 20.755f})
#define SC_CAR_INVERSE_INERTIA ((ParlorVec3){1 / 134666.0f, 1 / 239607.0f, 1 / 329748.0f})
#define SC_CAR_REACH \
    96.0f /* no part of the box or a wheel's ray is further from the centre of mass */

static inline ParlorVec3 sc_to_local(const ScAxes *axes, ParlorVec3 v)
{
    return (ParlorVec3){parlor_vec3_dot(v, axes->forward), parlor_vec3_dot(v, axes->right),
                        parlor_vec3_dot(v, axes->up)};
}

static inline ParlorVec3 sc_to_world(const ScAxes *axes, ParlorVec3 v)
{
    return parlor_vec3_along(
        parlor_vec3_along(parlor_vec3_scale(axes->forward, v.x), axes->right, v.y), axes->up, v.z);
}

static inline ScLanes sc_packed_to_world(const ScAxes *axes, ScLanes v)
{
    return sc_pack(axes->forward) * v[0] + sc_pack(axes->right) * v[1] + sc_pack(axes->up) * v[2];
}

static inline ParlorVec3 sc_times(ParlorVec3 a, ParlorVec3 b)
{
    return (ParlorVec3){a.x * b.x, a.y * b.y, a.z * b.z};
}

static inline ParlorVec3 sc_point_velocity(const ScBody *body, ParlorVec3 arm)
{
    return parlor_vec3_add(body->vel, parlor_vec3_cross(body->spin, arm));
}

static inline bool sc_within(ParlorVec3 a, ParlorVec3 b, float distance)
{
    ParlorVec3 apart = parlor_vec3_sub(a, b);
    return parlor_vec3_dot(apart, apart) < distance * distance;
}

static inline float sc_sign(float value)
{
    return value < 0 ? -1.0f : 1.0f;
}

/* A car's box in the world. */
typedef struct ScBox {
    ParlorVec3 centre, axes[3];
    float half[3];
} ScBox;

static inline ScBox sc_box_of(const ScCar *car)
{
    return (ScBox){parlor_vec3_add(car->body.pos, sc_to_world(&car->axes, SC_BOX_CENTRE)),
                   {car->axes.forward, car->axes.right, car->axes.up},
                   {SC_BOX_HALF.x, SC_BOX_HALF.y, SC_BOX_HALF.z}};
}

/* Half its width along a direction. */
static inline float sc_box_extent(const ScBox *box, ParlorVec3 direction)
{
    float extent = 0;
    for (int i = 0; i < 3; i++)
        extent += box->half[i] * fabsf(parlor_vec3_dot(box->axes[i], direction));
    return extent;
}

/* The middle of the edge along `axis` that lies furthest in a direction. */
static inline ParlorVec3 sc_box_edge(const ScBox *box, int axis, ParlorVec3 direction)
{
    ParlorVec3 point = box->centre;
    for (int i = 0; i < 3; i++)
        if (i != axis)
            point =
                parlor_vec3_along(point, box->axes[i],
                                  box->half[i] * sc_sign(parlor_vec3_dot(box->axes[i], direction)));
    return point;
}

/* How far along one line it comes nearest to another, which is not parallel to it. */
static inline float sc_nearest_along(ParlorVec3 point, ParlorVec3 direction, ParlorVec3 other_point,
                                     ParlorVec3 other_direction)
{
    ParlorVec3 apart = parlor_vec3_sub(other_point, point);
    float cosine = parlor_vec3_dot(direction, other_direction);
    return (parlor_vec3_dot(apart, direction) - cosine * parlor_vec3_dot(apart, other_direction)) /
           parlor_max(1 - cosine * cosine, 1e-6f);
}

/* Bodies are numbered: the cars, then these. */
enum {
    SC_BALL = SC_MAX_CARS,
    SC_ARENA,
    SC_MOST_CONTACTS = 128
};

typedef struct ScContact {
    int bodies[2];
    ParlorVec3 normal;  /* from the second towards the first */
    ParlorVec3 arms[2]; /* from each centre of mass to that body's own surface */
    float gap;          /* negative in overlap */
    float restitution, friction;
} ScContact;

typedef struct ScCarTick {
    ScLanes acceleration, angular_acceleration; /* packed, like the bump */
    ScLanes bump;                               /* added after the move */
    ParlorSeats nearby;                         /* the bodies that it could touch, by number */
    enum {
        SC_NOTHING_NEAR,
        SC_FLOOR_NEAR,
        SC_WALL_NEAR
    } surroundings;
} ScCarTick;

typedef struct ScTick {
    ScWorld *world;
    ParlorSeats driving; /* the cars that were not demolished when it began */
    ScCarTick cars[SC_MAX_CARS];
    bool ball_asleep;
    ParlorVec3 ball_kick; /* added after the move */
    ScReport report;
    int contact_count;
    ScContact contacts[SC_MOST_CONTACTS];
} ScTick;

static inline void sc_add_contact(ScTick *tick, ScContact contact)
{
    if (tick->contact_count < SC_MOST_CONTACTS)
        tick->contacts[tick->contact_count++] = contact;
}

/* What the wheels' rays found, in the car's axes. The front pair comes first. */
typedef struct ScRays {
    ScMask hit, hit_arena;
    ScLanes distance;
    ScLanes3 normal, surface_velocity;
} ScRays;

#define SC_WHEEL_MOUNTS \
    ((ScLanes3){        \
        {51.25f, 51.25f, -33.75f, -33.75f}, {25.9f, -25.9f, 29.5f, -29.5f}, sc_all(20.755f)})
#define SC_WHEEL_RADII ((ScLanes){12.5f, 12.5f, 15, 15})
#define SC_SPRING_LENGTHS ((ScLanes){26.755f, 26.755f, 25.055f, 25.055f})

/* Its vectors are packed, in the world's axes. */
typedef struct ScFooting {
    int wheels;     /* that touch anything */
    ScLanes normal; /* their mean, if there are any */
    float speed;    /* forwards, as the tick began */
    ScLanes velocity_change, spin_change;
} ScFooting;

/* rays.c: false if no ray hits. */
bool sc_cast_rays(const ScTick *tick, int index, ScRays *rays);

/* wheels.c: works out this tick's impulses, and sets the tyres for the next. */
ScFooting sc_roll_wheels(ScTick *tick, int index, const ScControls *controls);

/* air.c: jumps, dodges, air control, and getting back onto the wheels. */
void sc_fly(ScCar *car, ScCarTick *forces, const ScControls *controls, const ScFooting *footing);

/* car.c */
void sc_drive_car(ScTick *tick, int index, const ScControls *controls);
void sc_turn_axes(ScAxes *axes, ScLanes rotation);
void sc_move_car(ScTick *tick, int index);

/* ball.c */
void sc_find_ball_contacts(ScTick *tick);
void sc_move_ball(ScTick *tick);

/* wall_contacts.c */
void sc_find_wall_contacts(ScTick *tick, int index);

/* car_contacts.c: also bumps and demolishes. */
void sc_find_car_contacts(ScTick *tick, int first, int second);

/* solver.c: applies the accelerations, then the contacts, and pushes overlapping bodies apart. */
void sc_solve(ScTick *tick);

/* pads.c */
void sc_refill_pads(ScWorld *world);
void sc_collect_pads(ScWorld *world, ScCar *car);

#endif
