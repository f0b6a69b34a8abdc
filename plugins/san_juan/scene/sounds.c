/* What the table sounds like. */
#include "scene/scene.h"

#define NOISE PARLOR_WAVE_NOISE
#define SINE PARLOR_WAVE_SINE
#define REED PARLOR_WAVE_TRIANGLE
#define PLAY(tones) PARLOR_PLAY_TONES(scene->host->sound, tones, voice)

/* Wave, pitch, gain, length, start. */
static const ParlorTone flick[] = {{NOISE, 2600, 0.3f, 0.11f, .attack = 0.02f, .end_pitch = 1300}};
static const ParlorTone riffle[] = {{NOISE, 3000, 0.25f, 0.05f},
                                    {NOISE, 2700, 0.25f, 0.05f, 0.07f},
                                    {NOISE, 2400, 0.25f, 0.05f, 0.13f},
                                    {NOISE, 2100, 0.25f, 0.09f, 0.18f}};
static const ParlorTone hammer[] = {{SINE, 260, 0.3f, 0.09f, 0.2f, .end_pitch = 170},
                                    {NOISE, 1500, 0.3f, 0.03f, 0.2f},
                                    {SINE, 290, 0.34f, 0.12f, 0.36f, .end_pitch = 180},
                                    {NOISE, 1700, 0.3f, 0.03f, 0.36f}};
static const ParlorTone coins[] = {{SINE, 2093, 0.1f, 0.18f}, {SINE, 2794, 0.1f, 0.3f, 0.07f}};
static const ParlorTone sprout[] = {{REED, 392, 0.16f, 0.16f, .end_pitch = 587}};
static const ParlorTone bell[] = {{REED, 523, 0.14f, 0.4f}, {SINE, 1047, 0.06f, 0.3f}};
static const ParlorTone fanfare[] = {{REED, 392, 0.18f, 0.3f},
                                     {REED, 523, 0.18f, 0.3f, 0.13f},
                                     {REED, 659, 0.18f, 0.3f, 0.26f},
                                     {REED, 784, 0.2f, 0.9f, 0.39f}};

void sj_play_event(const SjScene *scene, const ParlorEvent *event)
{
    ParlorVoice voice = {1, parlor_chance_between(scene->host->chance, 0.97f, 1.03f)};
    if (event->type == SJ_EVENT_BUILD)
        PLAY(hammer);
    else if (event->type == SJ_EVENT_SELL || event->type == SJ_EVENT_STORE)
        PLAY(coins);
    else if (event->type == SJ_EVENT_PRODUCE)
        PLAY(sprout);
    else if (event->type == SJ_EVENT_ROLE)
        PLAY(bell);
    else if (event->type == SJ_EVENT_GAME_OVER)
        PLAY(fanfare);
    else if (event->type == SJ_EVENT_RESHUFFLE ||
             (sj_event_is_move(event->type) && scene->move.cards.count > 2))
        PLAY(riffle);
    else if (sj_event_is_move(event->type))
        PLAY(flick);
}
