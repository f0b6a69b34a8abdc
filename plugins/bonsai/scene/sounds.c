/* What the table sounds like: wood, paper, and bells on a pentatonic scale. */
#include "scene/scene.h"

#define NOISE PARLOR_WAVE_NOISE
#define SINE PARLOR_WAVE_SINE
#define REED PARLOR_WAVE_TRIANGLE
#define TONES(tones) ((Sound){tones, PARLOR_COUNT(tones)})

typedef struct Sound {
    const ParlorTone *tones;
    int count;
} Sound;

/* Wave, pitch, gain, length, start. */
static const ParlorTone knock[] = {{SINE, 294, 0.28f, 0.12f, .end_pitch = 220},
                                   {NOISE, 1100, 0.25f, 0.03f}};
static const ParlorTone rustle[] = {{NOISE, 3200, 0.1f, 0.16f, .attack = 0.04f},
                                    {REED, 440, 0.14f, 0.35f}};
static const ParlorTone blossom[] = {{SINE, 880, 0.1f, 0.4f}, {SINE, 1175, 0.08f, 0.6f, 0.07f}};
static const ParlorTone ripen[] = {{SINE, 392, 0.18f, 0.14f, .end_pitch = 587},
                                   {REED, 587, 0.14f, 0.5f, 0.08f}};
static const ParlorTone paper[] = {{NOISE, 1400, 0.22f, 0.2f, .attack = 0.06f, .end_pitch = 3200}};
static const ParlorTone clicks[] = {{SINE, 988, 0.08f, 0.05f, 0.2f},
                                    {SINE, 1319, 0.07f, 0.05f, 0.27f}};
static const ParlorTone snip[] = {{NOISE, 5200, 0.3f, 0.04f}, {NOISE, 3600, 0.35f, 0.06f, 0.09f}};
static const ParlorTone chime[] = {{SINE, 587, 0.13f, 0.7f},
                                   {SINE, 784, 0.12f, 0.7f, 0.1f},
                                   {SINE, 880, 0.12f, 0.8f, 0.2f},
                                   {SINE, 1175, 0.1f, 1.2f, 0.3f}};
static const ParlorTone sigh[] = {{REED, 392, 0.12f, 0.3f}, {REED, 294, 0.12f, 0.5f, 0.14f}};
static const ParlorTone gong[] = {
    {SINE, 147, 0.26f, 2.4f, .attack = 0.02f}, {SINE, 397, 0.1f, 1.8f}, {SINE, 762, 0.04f, 1.1f}};
static const ParlorTone bell[] = {{SINE, 784, 0.08f, 0.7f}, {SINE, 2117, 0.02f, 0.3f}};

static Sound sound_of(const ParlorEvent *event)
{
    const Sound placed[BN_KINDS] = {TONES(knock), TONES(rustle), TONES(blossom), TONES(ripen)};
    switch (event->type) {
    case BN_EVENT_PLACE:
        return placed[((const BnPlaceEvent *)event->data)->tile.kind];
    case BN_EVENT_CARD:
    case BN_EVENT_DROP:
    case BN_EVENT_DISCARD:
        return TONES(paper);
    case BN_EVENT_GAIN:
        return TONES(clicks);
    case BN_EVENT_PRUNE:
        return TONES(snip);
    case BN_EVENT_CLAIM:
        return TONES(chime);
    case BN_EVENT_RENOUNCE:
        return TONES(sigh);
    case BN_EVENT_LAST_ROUND:
    case BN_EVENT_OVER:
        return TONES(gong);
    default:
        return (Sound){0};
    }
}

/* A tile sounds higher up the scale, the higher it grows. */
static float pitch_of(const ParlorEvent *event)
{
    static const float scale[] = {1, 9.0f / 8, 4.0f / 3, 3.0f / 2, 27.0f / 16, 2};
    const int highest = PARLOR_COUNT(scale) - 1;
    if (event->type != BN_EVENT_PLACE)
        return 1;
    int height = -1 - ((const BnPlaceEvent *)event->data)->tile.cell.r;
    return scale[height < 0 ? 0 : height > highest ? highest : height];
}

void bn_play_event_sound(const BnScene *scene, const ParlorEvent *event)
{
    Sound sound = sound_of(event);
    bool near = scene->shown.turn == bn_home_seat(scene);
    if (sound.count > 0)
        scene->host->sound->play(scene->host->sound, sound.tones, sound.count,
                                 (ParlorVoice){near ? 1 : 0.5f, pitch_of(event), near ? 0 : -0.5f});
}

void bn_play_turn_sound(const BnScene *scene)
{
    PARLOR_PLAY_TONES(scene->host->sound, bell, (ParlorVoice){0});
}
