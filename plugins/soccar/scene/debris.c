#include "scene/debris.h"

#include <parlor/mesh.h>

#include "sim/arena.h"

static const float CENTIMETRES = 100, LIFE = 2.8f, SHRINKING = 0.5f, LONGEST_STEP = 1.0f / 60;

static void create_world(ScDebris *debris)
{
    const ParlorPhysics *physics = debris->host->physics;
    debris->world = physics->create_world((ParlorVec3){0, 0, -11});
    physics->add_body(debris->world, &(ParlorBodyDesc){PARLOR_BODY_PLANE, PARLOR_Z_AXIS,
                                                       .friction = 0.8f, .bounce = 0.6f});
}

static ParlorVec3 any_way(ParlorChance *chance, float most)
{
    float x = parlor_chance_between(chance, -most, most),
          y = parlor_chance_between(chance, -most, most);
    return (ParlorVec3){x, y, parlor_chance_between(chance, -most, most)};
}

void sc_throw_debris(ScDebris *debris, ParlorVec3 from, ParlorVec3 velocity, ParlorColor color,
                     int count)
{
    ParlorChance *chance = debris->host->chance;
    if (!debris->world)
        create_world(debris);
    for (int i = 0; i < count && debris->count < SC_MOST_SHARDS; i++) {
        float size = parlor_chance_between(chance, 0.09f, 0.24f);
        ParlorVec3 half = {size, size * 0.8f, 0.05f}, way = any_way(chance, 1);
        way.z = fabsf(way.z);
        ParlorBodyDesc body = {
            PARLOR_BODY_BOX,
            half,
            1,
            .pose = {parlor_vec3_along(parlor_vec3_scale(from, 1 / CENTIMETRES), way, 0.9f),
                     {0, 0, 0, 1}},
            .motion = {parlor_vec3_along(parlor_vec3_scale(velocity, 1 / CENTIMETRES), way, 8),
                       any_way(chance, 14)},
            .friction = 0.8f,
            .bounce = 0.6f,
            .linear_damping = 0.15f,
            .angular_damping = 0.2f};
        const ParlorColor colors[] = {color, color, 0xF7F0E4FF, 0x2B2A35FF};
        debris->shards[debris->count++] = (ScShard){
            debris->host->physics->add_body(debris->world, &body), half, colors[i % 4], LIFE};
    }
}

/* The world has only the floor. The curved walls bounce a shard by the arena's own field. */
static void keep_inside(const ScDebris *debris, const ScShard *shard)
{
    const ParlorPhysics *physics = debris->host->physics;
    ParlorVec3 at = physics->pose(debris->world, shard->body).position;
    ParlorClearance field = sc_arena(parlor_vec3_scale(at, CENTIMETRES));
    float closing =
        -parlor_vec3_dot(physics->motion(debris->world, shard->body).velocity, field.normal);
    if (field.normal.z < 0.999f && field.distance < shard->half.x * CENTIMETRES && closing > 0)
        physics->push(debris->world, shard->body, parlor_vec3_scale(field.normal, 1.4f * closing),
                      at);
}

void sc_move_debris(ScDebris *debris, float seconds)
{
    if (!debris->world)
        return;
    const ParlorPhysics *physics = debris->host->physics;
    int steps = (int)ceilf(seconds / LONGEST_STEP);
    for (int step = 0; step < steps; step++) {
        for (int i = 0; i < debris->count; i++)
            keep_inside(debris, &debris->shards[i]);
        physics->step(debris->world, seconds / (float)steps);
    }
    for (int i = debris->count - 1; i >= 0; i--) {
        debris->shards[i].seconds_left -= seconds;
        if (debris->shards[i].seconds_left > 0)
            continue;
        physics->remove_body(debris->world, debris->shards[i].body);
        debris->shards[i] = debris->shards[--debris->count];
    }
    if (debris->count == 0)
        sc_clear_debris(debris);
}

void sc_draw_debris(const ScDebris *debris, ParlorMesh shard)
{
    ParlorInstance places[SC_MOST_SHARDS];
    for (int i = 0; i < debris->count; i++) {
        const ScShard *own = &debris->shards[i];
        ParlorPose pose = debris->host->physics->pose(debris->world, own->body);
        pose.position = parlor_vec3_scale(pose.position, CENTIMETRES);
        places[i] = (ParlorInstance){
            pose,
            parlor_vec3_scale(own->half, CENTIMETRES * fminf(1, own->seconds_left / SHRINKING)),
            own->color};
    }
    if (debris->count > 0)
        debris->host->draw->meshes(debris->host->draw, shard,
                                   (ParlorMaterial){.gloss = 0.6f, .glow = 0.4f}, places,
                                   debris->count);
}

void sc_clear_debris(ScDebris *debris)
{
    if (debris->world)
        debris->host->physics->destroy_world(debris->world);
    debris->world = NULL;
    debris->count = 0;
}
