/* Turns tones into samples. */
#ifndef PARLOR_AUDIO_SYNTH_H
#define PARLOR_AUDIO_SYNTH_H

#include <parlor/sound.h>

enum {
    PARLOR_SAMPLE_RATE = 44100
};

/* Mono, and never clipped. Free with g_free. */
int16_t *parlor_synthesise(const ParlorTone *tones, int count, int *sample_count);

/* The same for a steady sound, whose end runs into its start. */
int16_t *parlor_synthesise_loop(const ParlorTone *tones, int count, int *sample_count);

#endif
