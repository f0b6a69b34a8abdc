/* Plays a trial's move, and finds play that is not repeatable. */
#ifndef PARLOR_CHECK_WORLD_H
#define PARLOR_CHECK_WORLD_H

#include "check/trial.h"

/* Of ParlorEvent, whose data it owns. */
GArray *parlor_event_list(void);

void parlor_world_open(ParlorTrialWorld *world, ParlorTrial *trial);

/* Plays the move on the world's state, and checks and keeps its events. */
void parlor_world_advance(ParlorTrialWorld *world, ParlorChance *chance);

/* Plays the move from `before`, for real and then again, to the same effect. */
void parlor_play_twice(ParlorTrial *trial);

static inline const ParlorEvent *parlor_world_event(const ParlorTrialWorld *world, guint index)
{
    return &g_array_index(world->events, ParlorEvent, index);
}

/* The data as a viewer gets it, or NULL if it does not. Free with g_free. */
uint8_t *parlor_event_seen(ParlorTrial *trial, const ParlorEvent *event, int viewer);

#endif
