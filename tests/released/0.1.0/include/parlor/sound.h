/* Sound is synthesised from a few tones; there are no sound files. With no device it is silent. */
#ifndef PARLOR_SOUND_H
#define PARLOR_SOUND_H

#include <parlor/math.h>

typedef enum ParlorWave {
    PARLOR_WAVE_SINE,
    PARLOR_WAVE_TRIANGLE,
    PARLOR_WAVE_SAW,
    PARLOR_WAVE_NOISE, /* in a band around the pitch */
} ParlorWave;

/* Rises over `attack`, then dies away by `length`. Times are seconds; a sound ends within five. */
typedef struct ParlorTone {
    ParlorWave wave;
    float pitch; /* Hz */
    float gain;
    float length;
    float start;
    float attack;
    float end_pitch; /* if set, it glides there */
    uint32_t spare[4];
} ParlorTone;

typedef struct ParlorVoice {
    float gain;  /* 0 is 1 */
    float speed; /* 0 is 1 */
    float pan;   /* -1 left to 1 right */

    /* In place of `pan`: right of, ahead of and above the listener. It fades beyond 1. */
    ParlorVec3 place;
    uint32_t spare[4];
} ParlorVoice;

enum {
    PARLOR_SOUND_CHANNELS = 32
};

typedef struct ParlorSound ParlorSound;
struct ParlorSound {
    uint32_t size;

    /* The same tones are synthesised only once, so vary the voice, not them. */
    void (*play)(ParlorSound *sound, const ParlorTone *tones, int count, ParlorVoice voice);

    /* A steady sound, which goes on while it is held in every frame. Its tones do not rise, fade
       or glide; the longest `length`, in whole seconds, is how often it repeats. */
    void (*hold)(ParlorSound *sound, int channel, const ParlorTone *tones, int count,
                 ParlorVoice voice);
};

/* For an array of tones. */
#define PARLOR_PLAY_TONES(sound, tones, voice) \
    (sound)->play(sound, tones, PARLOR_COUNT(tones), voice)
#define PARLOR_HOLD_TONES(sound, channel, tones, voice) \
    (sound)->hold(sound, channel, tones, PARLOR_COUNT(tones), voice)

/* Tells the player that it is their turn. */
static inline void parlor_chime(ParlorSound *sound)
{
    static const ParlorTone chime[] = {{PARLOR_WAVE_SINE, 880, 0.1f, 0.25f},
                                       {PARLOR_WAVE_SINE, 1175, 0.1f, 0.4f, 0.09f}};
    PARLOR_PLAY_TONES(sound, chime, (ParlorVoice){0});
}

#endif
