/* All of Soccar's sound, from the pictures of its film. */
#ifndef SC_SOUNDS_H
#define SC_SOUNDS_H

#include <parlor/sound.h>

#include "scene/film.h"

enum {
    SC_MOST_VIEWS = 2
};

/* Each sound is heard from the nearest camera. */
typedef struct ScListener {
    ParlorSound *sound;
    ParlorCamera cameras[SC_MOST_VIEWS];
    int camera_count;
    ParlorSeats own_cars;
    float pace; /* below 1 in slow motion */
} ScListener;

/* In each frame: the engines, the boosts, the tyres and the crowd. */
void sc_hold_sounds(const ScListener *listener, const ScPicture *picture);

/* Once for each tick that passes: hits, the goal horn, and the small things. */
void sc_play_tick_sounds(const ScListener *listener, const ScPicture *picture);

void sc_play_countdown(ParlorSound *sound, bool last);
void sc_play_last_second(ParlorSound *sound);
void sc_play_final_whistle(ParlorSound *sound);

#endif
