#include "debris.h"

void debris_start(Debris *debris, ParlorHost *host)
{
    *debris = (Debris){host, host->physics->create_world((ParlorVec3){0, 0, -14})};
    ParlorBodyDesc floor = {PARLOR_BODY_PLANE, {0, 0, 1}, .friction = 0.8f, .bounce = 0.7f};
    host->physics->add_body(debris->world, &floor);
}

void debris_stop(Debris *debris)
{
    debris->host->physics->destroy_world(debris->world);
}

void debris_throw(Debris *debris, const Crash *crash, ParlorColor color, int count, float size)
{
    if (debris->host->ui->reduced_motion)
        return;
    ParlorChance *chance = debris->host->chance;
    for (int i = 0; i < count && debris->count < MOST_SHARDS; i++) {
        ParlorVec3 way = parlor_vec3_polar(parlor_chance_between(chance, 0, 2 * PARLOR_PI), 1, 0);
        way.z = parlor_chance_between(chance, 0.6f, 2.4f);
        float own_size = size * parlor_chance_between(chance, 0.6f, 1.2f);
        ParlorBodyDesc body = {
            PARLOR_BODY_BOX,
            {own_size, own_size, own_size / 2},
            .mass = 1,
            .pose = {parlor_vec3_along(crash->position, way, 0.4f)},
            .motion = {parlor_vec3_along(parlor_vec3_scale(crash->velocity, -0.15f), way, 2.8f),
                       parlor_vec3_scale(way, 9)},
            .friction = 0.7f,
            .bounce = 0.6f};
        debris->shards[debris->count++] = (Shard){
            debris->host->physics->add_body(debris->world, &body), color, own_size, 14 * own_size};
    }
}

void debris_advance(Debris *debris, float seconds)
{
    const ParlorPhysics *physics = debris->host->physics;
    int steps = debris->count ? (int)ceilf(fminf(seconds, 0.1f) * TICK_RATE) : 0;
    for (int step = 0; step < steps; step++)
        physics->step(debris->world, fminf(seconds, 0.1f) / (float)steps);
    for (int i = debris->count - 1; i >= 0; i--) {
        debris->shards[i].seconds_left -= seconds;
        if (debris->shards[i].seconds_left <= 0) {
            physics->remove_body(debris->world, debris->shards[i].body);
            debris->shards[i] = debris->shards[--debris->count];
        }
    }
}

void debris_draw(const Debris *debris, ParlorMesh mesh)
{
    ParlorInstance instances[MOST_SHARDS];
    for (int i = 0; i < debris->count; i++) {
        const Shard *shard = &debris->shards[i];
        float size = shard->size * fminf(1, shard->seconds_left / 0.4f);
        instances[i] = (ParlorInstance){debris->host->physics->pose(debris->world, shard->body),
                                        {size, size, size / 2},
                                        shard->color};
    }
    if (debris->count > 0)
        debris->host->draw->meshes(debris->host->draw, mesh,
                                   (ParlorMaterial){.gloss = 0.5f, .glow = 0.35f}, instances,
                                   debris->count);
}
