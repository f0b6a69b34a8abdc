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
} ParlorTone;

typedef struct ParlorVoice {
    float gain;  /* 0 is 1 */
    float speed; /* 0 is 1 */
    float pan;   /* -1 left to 1 right */

    /* In place of `pan`: right of, ahead of and above the listener. It fades beyond 1. */
    ParlorVec3 place;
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

#endif
