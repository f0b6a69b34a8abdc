/* What the table sounds like. A sound plays when the event's time passes its moment. */
#include "scene/scene.h"

#define NOISE PARLOR_WAVE_NOISE
#define SINE PARLOR_WAVE_SINE
#define REED PARLOR_WAVE_TRIANGLE
#define PLAY(scene, tones, ...) \
    PARLOR_PLAY_TONES((scene)->host->sound, tones, ((ParlorVoice){__VA_ARGS__}))

/* Wave, pitch, gain, length, start. */
static const ParlorTone die_on_die[] = {
    {NOISE, 4200, 0.5f, 0.025f}, {SINE, 2350, 0.22f, 0.04f}, {SINE, 3720, 0.12f, 0.03f}};
static const ParlorTone die_on_felt[] = {{NOISE, 1300, 0.6f, 0.04f},
                                         {SINE, 310, 0.28f, 0.07f, .end_pitch = 220}};
static const ParlorTone cup_down[] = {{SINE, 150, 0.35f, 0.16f, .end_pitch = 90},
                                      {NOISE, 600, 0.5f, 0.07f}};
static const ParlorTone cup_up[] = {{NOISE, 500, 0.45f, 0.4f, .attack = 0.12f, .end_pitch = 2200}};
static const ParlorTone knock[] = {{SINE, 420, 0.3f, 0.1f, .end_pitch = 330},
                                   {NOISE, 1700, 0.3f, 0.03f}};
static const ParlorTone sparkle[] = {
    {SINE, 784, 0.12f, 0.3f}, {SINE, 988, 0.12f, 0.3f, 0.07f}, {SINE, 1319, 0.12f, 0.45f, 0.14f}};
static const ParlorTone accusation[] = {{PARLOR_WAVE_SAW, 147, 0.14f, 0.7f},
                                        {REED, 220, 0.25f, 0.7f},
                                        {REED, 311, 0.22f, 0.8f, 0.12f},
                                        {NOISE, 300, 0.6f, 0.2f}};
static const ParlorTone tick[] = {{SINE, 660, 0.18f, 0.12f}};
static const ParlorTone relief[] = {
    {REED, 523, 0.2f, 0.4f}, {REED, 659, 0.2f, 0.4f, 0.1f}, {REED, 784, 0.2f, 0.7f, 0.2f}};
static const ParlorTone loss[] = {
    {REED, 330, 0.25f, 0.4f}, {REED, 262, 0.25f, 0.4f, 0.16f}, {REED, 196, 0.28f, 0.8f, 0.32f}};

static bool passes(const LdScene *scene, float moment)
{
    return scene->heard_until < moment && moment <= scene->frame->event_seconds;
}

static float pan_of(const LdScene *scene, int seat)
{
    return scene->table.zones[seat].x / scene->table.radius;
}

static void play_throw(LdScene *scene)
{
    /* After a slow frame they would all sound at once, and add up to a crack. */
    int room = 2;
    for (int i = 0; i < scene->throw.knock_count && room > 0; i++) {
        LdKnock hit = scene->throw.knocks[i];
        if (!passes(scene, LD_PICK_UP_SECONDS + hit.seconds))
            continue;
        room--;
        float gain = 0.15f + 0.55f * hit.strength,
              speed = parlor_chance_between(scene->host->chance, 0.85f, 1.2f);
        if (hit.on_die)
            PLAY(scene, die_on_die, gain, speed);
        else
            PLAY(scene, die_on_felt, gain, speed);
    }
}

static void play_roll(LdScene *scene)
{
    if (passes(scene, 0.25f))
        PLAY(scene, cup_down, 1);
    enum {
        RATTLES = 12
    };
    for (int i = 0; i < RATTLES; i++)
        if (passes(scene, 0.35f + 0.05f * (float)i))
            PLAY(scene, die_on_die, 0.14f, parlor_chance_between(scene->host->chance, 0.4f, 0.6f),
                 pan_of(scene, i % scene->table.seats));
    play_throw(scene);
}

static void play_reveal(LdScene *scene)
{
    if (passes(scene, 0))
        PLAY(scene, cup_up, 1);
    if (passes(scene, LD_LINE_UP_TO_MS / 1000.0f))
        PLAY(scene, die_on_felt, 0.7f);
    int counted = ld_counted(scene);
    if (counted > scene->counted_aloud)
        PLAY(scene, tick, 1, powf(2, (float)counted / 24));
    scene->counted_aloud = counted;
    if (passes(scene, LD_VERDICT_AT) && scene->reveal.loser == scene->host->seat)
        PLAY(scene, loss, 1);
    else if (passes(scene, LD_VERDICT_AT))
        PLAY(scene, relief, 0.8f);
}

void ld_play_sounds(LdScene *scene)
{
    const ParlorEvent *event = scene->frame->event;
    if (!event)
        return;
    if (event->type == LD_EVENT_ROLL)
        play_roll(scene);
    if (event->type == LD_EVENT_REVEAL)
        play_reveal(scene);
    if (event->type == LD_EVENT_BOOSTERS)
        play_throw(scene);
    if (event->type == LD_EVENT_BOOSTERS && passes(scene, 0))
        PLAY(scene, sparkle, 1);
    if (event->type == LD_EVENT_BID && passes(scene, 0))
        PLAY(scene, knock, 1, 1, pan_of(scene, ((const LdBid *)event->data)->seat));
    if (event->type == LD_EVENT_CHALLENGE && passes(scene, 0))
        PLAY(scene, accusation, 1);
    if (event->type == LD_EVENT_OUT && passes(scene, 0))
        PLAY(scene, loss, 0.8f, 0.7f);
    scene->heard_until = scene->frame->event_seconds;
}
