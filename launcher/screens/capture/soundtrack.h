/* Sound that is mixed in memory, kept as a WAV file. */
#ifndef PARLOR_SCREENS_CAPTURE_SOUNDTRACK_H
#define PARLOR_SCREENS_CAPTURE_SOUNDTRACK_H

#include "audio/audio.h"
#include "base/error.h"

enum {
    PARLOR_LONGEST_SOUNDTRACK = 1800 /* seconds */
};

GArray *parlor_soundtrack_create(void);

/* Ends a frame of sound, and mixes until the track is that long. */
void parlor_soundtrack_record(GArray *track, ParlorAudio *audio, double seconds);

bool parlor_soundtrack_save(const GArray *track, const char *path, ParlorError *error);

#endif
