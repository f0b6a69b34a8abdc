#include "scene/sounds.h"

#include "scene/camera.h"
#include "sim/arena.h"

enum {
    FIRST_ENGINE_CHANNEL = 0,
    FIRST_BOOST_CHANNEL = SC_MAX_CARS,
    FIRST_SKID_CHANNEL = 2 * SC_MAX_CARS,
    FIRST_CROWD_CHANNEL = 3 * SC_MAX_CARS,
};
static const float FULL_VOLUME_WITHIN = 600;

static const ParlorTone engine[] = {
    {PARLOR_WAVE_SAW, 55, 0.3f},        {PARLOR_WAVE_SINE, 55, 0.25f},
    {PARLOR_WAVE_TRIANGLE, 111, 0.16f}, {PARLOR_WAVE_TRIANGLE, 164, 0.08f},
    {PARLOR_WAVE_NOISE, 260, 0.5f},
};
static const ParlorTone boost[] = {{PARLOR_WAVE_NOISE, 320, 1.6f, 2},
                                   {PARLOR_WAVE_NOISE, 2600, 0.7f}};
static const ParlorTone skid[] = {{PARLOR_WAVE_NOISE, 1700, 1.1f}};
static const ParlorTone crowd[] = {{PARLOR_WAVE_NOISE, 480, 1.2f, 4},
                                   {PARLOR_WAVE_NOISE, 1100, 0.6f}};
static const ParlorTone hit[] = {
    {PARLOR_WAVE_SINE, 190, 0.8f, 0.28f, .end_pitch = 70},
    {PARLOR_WAVE_NOISE, 1300, 1.2f, 0.07f},
    {PARLOR_WAVE_TRIANGLE, 410, 0.2f, 0.22f},
};
static const ParlorTone bounce[] = {{PARLOR_WAVE_SINE, 125, 0.8f, 0.25f, .end_pitch = 65},
                                    {PARLOR_WAVE_NOISE, 500, 0.8f, 0.06f}};
/* A chord, blown twice. */
static const ParlorTone horn[] = {
    {PARLOR_WAVE_SAW, 233, 0.3f, 1.2f, 0, 0.03f},
    {PARLOR_WAVE_SAW, 294, 0.25f, 1.2f, 0, 0.03f},
    {PARLOR_WAVE_SAW, 349, 0.25f, 1.2f, 0, 0.03f},
    {PARLOR_WAVE_SAW, 233, 0.3f, 3.4f, 0.45f, 0.05f},
    {PARLOR_WAVE_SAW, 294, 0.25f, 3.4f, 0.45f, 0.05f},
    {PARLOR_WAVE_SAW, 349, 0.25f, 3.4f, 0.45f, 0.05f},
};
static const ParlorTone blast[] = {{PARLOR_WAVE_NOISE, 700, 2.5f, 1.1f, .end_pitch = 70},
                                   {PARLOR_WAVE_SINE, 90, 0.6f, 0.7f, .end_pitch = 35}};
static const ParlorTone refuel[] = {{PARLOR_WAVE_SINE, 880, 0.4f, 0.14f, .end_pitch = 1500}};
static const ParlorTone jump[] = {{PARLOR_WAVE_NOISE, 500, 1.5f, 0.14f, .end_pitch = 1400}};
static const ParlorTone knock[] = {{PARLOR_WAVE_SINE, 95, 0.8f, 0.16f, .end_pitch = 50},
                                   {PARLOR_WAVE_NOISE, 800, 1.1f, 0.09f}};
static const ParlorTone last_second[] = {{PARLOR_WAVE_SINE, 1320, 0.4f, 0.09f}};
/* Two pitches that beat are a pea whistle. It blows short, short, long, and the crowd answers. */
static const ParlorTone whistle[] = {
    {PARLOR_WAVE_SINE, 2350, 0.2f, 0.4f, 0, 0.02f},
    {PARLOR_WAVE_SINE, 2388, 0.15f, 0.4f, 0, 0.02f},
    {PARLOR_WAVE_SINE, 2350, 0.2f, 0.4f, 0.3f, 0.02f},
    {PARLOR_WAVE_SINE, 2388, 0.15f, 0.4f, 0.3f, 0.02f},
    {PARLOR_WAVE_SINE, 2350, 0.2f, 1.6f, 0.6f, 0.02f},
    {PARLOR_WAVE_SINE, 2388, 0.15f, 1.6f, 0.6f, 0.02f},
    {PARLOR_WAVE_NOISE, 600, 2.2f, 4.9f, 0, 1.2f},
    {PARLOR_WAVE_NOISE, 1400, 1.1f, 4.9f, 0, 1.2f},
};
static const ParlorTone beep[] = {{PARLOR_WAVE_TRIANGLE, 523, 0.5f, 0.45f}};

/* `carry` is how many times further than usual it is heard. */
static ParlorVoice voice_at(const ScListener *listener, ParlorVec3 point, float gain, float speed,
                            float carry)
{
    const ParlorCamera *camera = &listener->cameras[0];
    for (int i = 1; i < listener->camera_count; i++)
        if (parlor_vec3_length(parlor_vec3_sub(point, listener->cameras[i].eye)) <
            parlor_vec3_length(parlor_vec3_sub(point, camera->eye)))
            camera = &listener->cameras[i];
    ParlorVec3 ahead = sc_ahead_of(camera);
    ParlorVec3 right = parlor_vec3_unit(parlor_vec3_cross(ahead, PARLOR_Z_AXIS)),
               up = parlor_vec3_cross(right, ahead);
    ParlorVec3 seen =
        parlor_vec3_scale(parlor_vec3_sub(point, camera->eye), 1 / (FULL_VOLUME_WITHIN * carry));
    return (ParlorVoice){gain, speed * sqrtf(listener->pace),
                         .place = {parlor_vec3_dot(seen, right), parlor_vec3_dot(seen, ahead),
                                   parlor_vec3_dot(seen, up)}};
}

/* From 0 to 1: it rises as the ball nears a goal, and is full for a while after one. */
static float excitement(const ScPicture *picture)
{
    ParlorVec3 ball = picture->ball.position;
    float danger = 1 - parlor_progress(hypotf(ball.x, SC_BACK_WALL - fabsf(ball.y)), 300, 2500);
    float seconds = (float)picture->burst_ticks * SC_DT;
    float cheer = parlor_progress(seconds, 0, 0.3f) * (1 - parlor_progress(seconds, 2, 2));
    return fmaxf(0.35f * danger, cheer);
}

void sc_hold_sounds(const ScListener *listener, const ScPicture *picture)
{
    for (int seat = 0; seat < picture->car_count; seat++) {
        const ScCarPicture *car = &picture->cars[seat];
        if (car->wrecked_ticks)
            continue;
        float pace = fminf(1, parlor_vec3_length(car->vel) / SC_TOP_SPEED),
              own = parlor_seats_have(listener->own_cars, seat) ? 1 : 0.55f;
        ParlorVec3 at = car->shape.pose.position;
        PARLOR_HOLD_TONES(listener->sound, FIRST_ENGINE_CHANNEL + seat, engine,
                          voice_at(listener, at, own * (0.1f + 0.1f * pace), 1 + 2.2f * pace, 1));
        if (car->sliding)
            PARLOR_HOLD_TONES(
                listener->sound, FIRST_SKID_CHANNEL + seat, skid,
                voice_at(listener, at, own * (0.09f + 0.03f * pace), 0.8f + 0.4f * pace, 1));
        if (car->shape.flame > 0)
            PARLOR_HOLD_TONES(
                listener->sound, FIRST_BOOST_CHANNEL + seat, boost,
                voice_at(listener, at, own * 0.2f * fminf(1, car->shape.flame / 0.8f), 1, 1));
    }
    float roar = excitement(picture);
    for (int side = 0; side < 2; side++) {
        ParlorVec3 stand = {(side ? 1.0f : -1.0f) * (SC_SIDE_WALL + 2000), 0, 1500};
        PARLOR_HOLD_TONES(listener->sound, FIRST_CROWD_CHANNEL + side, crowd,
                          voice_at(listener, stand, 0.05f + 0.2f * roar,
                                   0.9f + 0.1f * (float)side + 0.35f * roar, 12));
    }
}

/* Two cars that crash make one sound. */
static void play_hardest_knock(const ScListener *listener, const ScPicture *picture)
{
    const ScCarPicture *car = &picture->cars[0];
    for (int seat = 1; seat < picture->car_count; seat++)
        if (picture->cars[seat].knock > car->knock)
            car = &picture->cars[seat];
    if (car->knock > 0)
        PARLOR_PLAY_TONES(listener->sound, knock,
                          voice_at(listener, car->shape.pose.position,
                                   0.08f + 0.2f * fminf(1, car->knock / 1200), 1, 1));
}

void sc_play_tick_sounds(const ScListener *listener, const ScPicture *picture)
{
    play_hardest_knock(listener, picture);
    float force = fminf(1, picture->impact / 2000);
    if (force > 0 && picture->struck)
        PARLOR_PLAY_TONES(listener->sound, hit,
                          voice_at(listener, picture->ball.position, 0.08f + 0.34f * force,
                                   0.85f + 0.3f * force, 3));
    else if (force > 0)
        PARLOR_PLAY_TONES(listener->sound, bounce,
                          voice_at(listener, picture->ball.position, 0.04f + 0.3f * force, 1, 3));
    if (picture->burst_ticks == 1) {
        PARLOR_PLAY_TONES(listener->sound, horn,
                          voice_at(listener, picture->burst_at, 0.36f, 1, 20));
        PARLOR_PLAY_TONES(listener->sound, blast,
                          voice_at(listener, picture->burst_at, 0.26f, 0.8f, 6));
    }
    for (int seat = 0; seat < picture->car_count; seat++) {
        const ScCarPicture *car = &picture->cars[seat];
        ParlorVec3 at = car->shape.pose.position;
        if (car->wrecked_ticks == 1)
            PARLOR_PLAY_TONES(listener->sound, blast, voice_at(listener, at, 0.35f, 1.2f, 3));
        if (car->jumped)
            PARLOR_PLAY_TONES(listener->sound, jump, voice_at(listener, at, 0.18f, 1, 1));
        if (car->refuelled && parlor_seats_have(listener->own_cars, seat))
            PARLOR_PLAY_TONES(listener->sound, refuel,
                              voice_at(listener, at, 0.2f, car->fuel < 100 ? 1 : 0.75f, 1));
    }
}

void sc_play_countdown(ParlorSound *sound, bool last)
{
    sound->play(sound, beep, PARLOR_COUNT(beep), (ParlorVoice){0.4f, last ? 2 : 1});
}

void sc_play_last_second(ParlorSound *sound)
{
    PARLOR_PLAY_TONES(sound, last_second, (ParlorVoice){0.3f});
}

void sc_play_final_whistle(ParlorSound *sound)
{
    PARLOR_PLAY_TONES(sound, whistle, (ParlorVoice){0.45f});
}
