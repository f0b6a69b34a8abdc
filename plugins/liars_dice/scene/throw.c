#include "scene/throw.h"

#include "scene/die.h"

/* Bullet is tuned for things of about this size and up. */
static const float HALF_EDGE = 0.075f;
/* Dice of that size would seem to float under real gravity. */
static const float GRAVITY = 14;
static const float STILL_SPEED = 0.004f, STILL_SPIN = 0.06f;
static const float FLAT = 0.99995f; /* the cosine of just over half a degree */
enum {
    WALLS = 16,
    STILL_FRAMES = 4,
    MOST_ATTEMPTS = 400
};

typedef struct Simulation {
    const ParlorPhysics *physics;
    ParlorWorld *world;
    ParlorBodyId dice[LD_MAX_DICE];
    LdThrow *throw;
} Simulation;

static void build_zone(const Simulation *simulation)
{
    const ParlorPhysics *physics = simulation->physics;
    physics->add_body(
        simulation->world,
        &(ParlorBodyDesc){PARLOR_BODY_PLANE, {0, 0, 1}, .friction = 1, .bounce = 0.6f});
    /* With no friction, a die cannot stay leaning on the rim. */
    for (int wall = 0; wall < WALLS; wall++) {
        float angle = 2 * PARLOR_PI * (float)wall / WALLS;
        physics->add_body(
            simulation->world,
            &(ParlorBodyDesc){PARLOR_BODY_PLANE, parlor_vec3_polar(angle, -1, 0),
                              .pose = {parlor_vec3_polar(angle, LD_ZONE_INSIDE * HALF_EDGE, 0)},
                              .bounce = 0.6f});
    }
}

static void add_dice(Simulation *simulation, ParlorChance *chance)
{
    const LdThrow *throw = simulation->throw;
    float first_angle = parlor_chance_between(chance, 0, 2 * PARLOR_PI);
    for (int die = 0; die < throw->hand.count; die++) {
        ParlorBodyDesc body = {PARLOR_BODY_BOX,
                               {HALF_EDGE, HALF_EDGE, HALF_EDGE},
                               .pose = throw->start[die],
                               .friction = 0.5f,
                               .bounce = 0.5f,
                               .linear_damping = 0.1f,
                               .angular_damping = 0.3f};
        if (throw->thrown[die]) {
            /* They leave the cup in a swirl, which also keeps them from landing in a heap. */
            float angle = first_angle + 2 * PARLOR_PI * (float)die / (float) throw->hand.count;
            body.mass = 1;
            body.pose.position =
                parlor_vec3_polar(angle, 2.95f, parlor_chance_between(chance, 4, 6.5f));
            body.pose.rotation = parlor_quat_about(parlor_random_direction(chance),
                                                   parlor_chance_between(chance, 0, 2 * PARLOR_PI));
            body.motion.velocity =
                parlor_vec3_polar(angle + parlor_chance_between(chance, 1.6f, 2.3f),
                                  parlor_chance_between(chance, 0.7f, 1.4f), -0.3f);
            body.motion.spin = parlor_vec3_scale(parlor_random_direction(chance),
                                                 parlor_chance_between(chance, 10, 20));
        }
        body.pose.position = parlor_vec3_scale(body.pose.position, HALF_EDGE);
        simulation->dice[die] = simulation->physics->add_body(simulation->world, &body);
    }
}

static bool is_die(const Simulation *simulation, ParlorBodyId body)
{
    for (int die = 0; die < simulation->throw->hand.count; die++)
        if (simulation->dice[die].slot == body.slot)
            return true;
    return false;
}

static void note_knocks(const Simulation *simulation)
{
    /* A die that merely lies there pushes with less than this. */
    const float audible = 0.28f, loudest = 2.5f;
    LdThrow *throw = simulation->throw;
    ParlorContact contacts[32];
    int count = simulation->physics->contacts(simulation->world, contacts, PARLOR_COUNT(contacts));
    for (int i = 0; i < count && throw->knock_count < LD_MOST_KNOCKS; i++)
        if (contacts[i].impulse > audible)
            throw->knocks[throw->knock_count++] = (LdKnock){
                (float) throw->frame_count / LD_THROW_RATE, fminf(contacts[i].impulse / loudest, 1),
                is_die(simulation, contacts[i].bodies[0]) &&
                    is_die(simulation, contacts[i].bodies[1])};
}

/* True if no die moves. */
static bool record_frame(const Simulation *simulation)
{
    LdThrow *throw = simulation->throw;
    bool still = true;
    for (int die = 0; die < throw->hand.count; die++) {
        ParlorPose pose = simulation->physics->pose(simulation->world, simulation->dice[die]);
        ParlorMotion motion = simulation->physics->motion(simulation->world, simulation->dice[die]);
        pose.position = parlor_vec3_scale(pose.position, 1 / HALF_EDGE);
        throw->frames[throw->frame_count][die] = throw->thrown[die] ? pose : throw->start[die];
        still &= parlor_vec3_length(motion.velocity) < STILL_SPEED &&
                 parlor_vec3_length(motion.spin) < STILL_SPIN;
    }
    throw->frame_count++;
    return still;
}

static bool lies_flat(ParlorPose pose)
{
    return parlor_quat_rotate(pose.rotation, ld_face_normal(ld_face_up(pose.rotation))).z > FLAT &&
           fabsf(pose.position.z - 1) < 0.03f;
}

static bool attempt(LdThrow *throw, const ParlorPhysics *physics, ParlorChance *chance)
{
    Simulation simulation = {physics, physics->create_world((ParlorVec3){0, 0, -GRAVITY}),
                             .throw = throw};
    build_zone(&simulation);
    add_dice(&simulation, chance);
    throw->frame_count = throw->knock_count = 0;
    int still_frames = 0;
    while (still_frames < STILL_FRAMES && throw->frame_count < LD_LONGEST_THROW) {
        still_frames = record_frame(&simulation) ? still_frames + 1 : 0;
        physics->step(simulation.world, 1.0f / LD_THROW_RATE);
        note_knocks(&simulation);
    }
    physics->destroy_world(simulation.world);
    bool good = still_frames == STILL_FRAMES;
    for (int die = 0; die < throw->hand.count; die++)
        good &= lies_flat(throw->frames[throw->frame_count - 1][die]);
    return good;
}

void ld_simulate_throw(LdThrow *throw, const ParlorPhysics *physics, ParlorChance *chance)
{
    bool any = false;
    for (int die = 0; die < throw->hand.count; die++)
        any |= throw->thrown[die];
    throw->frame_count = throw->knock_count = throw->attempts = 0;
    if (!any)
        return;
    while (++throw->attempts < MOST_ATTEMPTS && !attempt(throw, physics, chance))
        continue;
    for (int die = 0; die < throw->hand.count; die++) {
        if (!throw->thrown[die])
            continue;
        ParlorQuat symmetry = ld_symmetry_for(throw->frames[throw->frame_count - 1][die].rotation,
                                              throw->hand.values[die]);
        for (int frame = 0; frame < throw->frame_count; frame++)
            throw->frames[frame][die].rotation =
                parlor_quat_then(symmetry, throw->frames[frame][die].rotation);
    }
}

ParlorPose ld_throw_pose(const LdThrow *throw, int die, float seconds)
{
    if (throw->frame_count == 0)
        return throw->start[die];
    float place = parlor_clamp(seconds * LD_THROW_RATE, 0, (float) throw->frame_count - 1);
    int frame = (int)place;
    if (frame == throw->frame_count - 1)
        return throw->frames[frame][die];
    return parlor_pose_lerp(throw->frames[frame][die], throw->frames[frame + 1][die],
                            place - (float)frame);
}

float ld_throw_seconds(const LdThrow *throw)
{
    return (float) throw->frame_count / LD_THROW_RATE;
}
