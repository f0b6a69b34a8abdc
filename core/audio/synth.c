#include "audio/synth.h"

#include <glib.h>
#include <parlor/chance.h>
#include <parlor/geometry.h>

static const float LONGEST_SECONDS = 5;

typedef struct Oscillator {
    float phase;     /* in turns */
    float low, band; /* a state-variable filter, for noise */
    ParlorChance noise;
} Oscillator;

static float oscillate(Oscillator *oscillator, ParlorWave wave, float pitch)
{
    float advance = pitch / PARLOR_SAMPLE_RATE;
    oscillator->phase = fmodf(oscillator->phase + advance, 1);
    if (wave == PARLOR_WAVE_SINE)
        return sinf(2 * PARLOR_PI * oscillator->phase);
    if (wave == PARLOR_WAVE_TRIANGLE)
        return 4 * fabsf(oscillator->phase - 0.5f) - 1;
    if (wave == PARLOR_WAVE_SAW)
        return 2 * oscillator->phase - 1;
    /* The filter is stable up to a sixth of the sample rate. */
    float tuning = 2 * sinf(PARLOR_PI * fminf(advance, 1.0f / 6));
    oscillator->low += tuning * oscillator->band;
    oscillator->band += tuning * (parlor_chance_between(&oscillator->noise, -1, 1) -
                                  oscillator->low - 0.6f * oscillator->band);
    return oscillator->band;
}

static int to_samples(float seconds)
{
    return (int)(parlor_clamp(seconds, 0, LONGEST_SECONDS) * PARLOR_SAMPLE_RATE);
}

static void add_tone(float *mix, int mix_length, const ParlorTone *tone, int index)
{
    Oscillator oscillator = {.noise = {.fast = (uint64_t)index}};
    int first = to_samples(tone->start), length = to_samples(tone->length);
    /* Even a click takes a millisecond to rise, or it would crackle. */
    float attack = (float)to_samples(fmaxf(tone->attack, 0.001f));
    float pitch = parlor_clamp(tone->pitch, 1, 20000);
    float glide = tone->end_pitch > 0 ? parlor_clamp(tone->end_pitch, 1, 20000) / pitch : 1;
    for (int i = 0; i < length && first + i < mix_length; i++) {
        float progress = (float)i / (float)length, rest = 1 - progress;
        float envelope = fminf((float)i / attack, 1) * rest * rest * rest;
        mix[first + i] += parlor_clamp(tone->gain, 0, 4) * envelope *
                          oscillate(&oscillator, tone->wave, pitch * powf(glide, progress));
    }
}

static int16_t *to_words(const float *mix, int length)
{
    float peak = 0.9f;
    for (int i = 0; i < length; i++)
        peak = fmaxf(peak, fabsf(mix[i]));
    int16_t *samples = g_new(int16_t, (size_t)length);
    for (int i = 0; i < length; i++)
        samples[i] = (int16_t)(mix[i] * 0.9f / peak * INT16_MAX);
    return samples;
}

int16_t *parlor_synthesise(const ParlorTone *tones, int count, int *sample_count)
{
    int length = 1;
    for (int i = 0; i < count; i++)
        length = MAX(length, to_samples(tones[i].start + tones[i].length));
    g_autofree float *mix = g_new0(float, (size_t)length);
    for (int i = 0; i < count; i++)
        add_tone(mix, length, &tones[i], i);
    *sample_count = length;
    return to_words(mix, length);
}

/* A wave has whole turns in the loop. Noise has none, so its end is faded over its start. */
static void add_steady_tone(float *mix, int length, const ParlorTone *tone, int index)
{
    Oscillator oscillator = {.noise = {.fast = (uint64_t)index}};
    float pitch = roundf(parlor_clamp(tone->pitch, 1, 20000));
    int overlap = tone->wave == PARLOR_WAVE_NOISE ? PARLOR_SAMPLE_RATE / 10 : 0;
    for (int i = 0; i < length + overlap; i++) {
        float share =
            overlap ? sqrtf(fminf(1, (float)MIN(i, length + overlap - i) / (float)overlap)) : 1;
        /* Summing the phase in floats would drift. */
        oscillator.phase =
            (float)((int64_t)i * (int)pitch % PARLOR_SAMPLE_RATE) / PARLOR_SAMPLE_RATE;
        mix[i % length] +=
            parlor_clamp(tone->gain, 0, 4) * share * oscillate(&oscillator, tone->wave, pitch);
    }
}

int16_t *parlor_synthesise_loop(const ParlorTone *tones, int count, int *sample_count)
{
    int length = PARLOR_SAMPLE_RATE;
    for (int i = 0; i < count; i++)
        length = MAX(length, to_samples(roundf(tones[i].length)));
    g_autofree float *mix = g_new0(float, (size_t)length);
    for (int i = 0; i < count; i++)
        add_steady_tone(mix, length, &tones[i], i);
    *sample_count = length;
    return to_words(mix, length);
}
