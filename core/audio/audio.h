/* The sound device. Until it is open, or if there is none, sounds are dropped. */
#ifndef PARLOR_AUDIO_AUDIO_H
#define PARLOR_AUDIO_AUDIO_H

#include <parlor/sound.h>

#include "base/worker.h"

typedef enum ParlorAudioOutput {
    PARLOR_AUDIO_SILENT,
    PARLOR_AUDIO_DEVICE,
    PARLOR_AUDIO_MEMORY, /* read with parlor_audio_render */
} ParlorAudioOutput;

typedef struct ParlorAudio ParlorAudio;

/* Call before any thread starts: it sets a variable of the environment. */
void parlor_audio_prepare(void);

/* A device opens on another thread, which then calls the waker. */
ParlorAudio *parlor_audio_create(ParlorAudioOutput output, ParlorWaker waker);
void parlor_audio_destroy(ParlorAudio *audio);

ParlorSound *parlor_audio_sound(ParlorAudio *audio);

/* The same for the interface's own clicks, which have a volume of their own. It only plays. */
ParlorSound *parlor_audio_clicks(ParlorAudio *audio);

/* Each from 0 to 1, as heard. They apply to what is played or held from now on. */
typedef struct ParlorVolumes {
    float all, effects, steady, clicks;
} ParlorVolumes;

void parlor_audio_set_volumes(ParlorAudio *audio, ParlorVolumes volumes);

/* Why there is no sound, or NULL. */
const char *parlor_audio_problem(ParlorAudio *audio);

/* Call once a frame. Ends the steady sounds that were not held in it, and stops the mixer while
   nothing plays. Returns the seconds until it wants another call. */
double parlor_audio_update(ParlorAudio *audio);

/* Mixes the next frames, as left and right at PARLOR_SAMPLE_RATE. */
void parlor_audio_render(ParlorAudio *audio, int16_t *samples, int frames);

#endif
