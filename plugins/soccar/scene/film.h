/* The last ticks, as pictures. Play, the goal replay, trails and sounds all read from this.

   The simulation is left-handed on a screen, so everything here has its x mirrored. The arena is
   the same either way. */
#ifndef SC_FILM_H
#define SC_FILM_H

#include "models/car.h"
#include "rules/state.h"

enum {
    SC_FILM_LENGTH = SC_REPLAYED_TICKS + SC_EXPLOSION_TICKS + SC_TICK_RATE
};

typedef struct ScCarPicture {
    ScCarPose shape;
    ParlorVec3 vel;
    float fuel;
    float knock;       /* by how much a landing or a crash changed its speed in this tick */
    int ringing_ticks; /* until another knock can count */
    int wrecked_ticks; /* since it was demolished, from 1; or 0 */
    bool boosting, supersonic, on_ground, sliding;
    bool refuelled, jumped; /* in this tick */
} ScCarPicture;

typedef struct ScPicture {
    ScCarPicture cars[SC_MAX_CARS];
    int car_count;
    ParlorPose ball;
    ParlorVec3 ball_vel;
    bool ball_gone;
    float impact; /* by how much a hit or a bounce changed the ball's speed in this tick */
    bool struck;  /* by a car */
    uint64_t spent_pads;

    int burst_ticks; /* since the last goal, from 1; or 0 */
    int burst_team;
    ParlorVec3 burst_at;
} ScPicture;

/* Its ticks count from when it was last cut. */
typedef struct ScFilm {
    ScPicture pictures[SC_FILM_LENGTH];
    int count;
} ScFilm;

static inline ParlorVec3 sc_mirrored(ParlorVec3 v)
{
    return (ParlorVec3){-v.x, v.y, v.z};
}

/* Starts afresh from a state. */
void sc_film_cut(ScFilm *film, const ScState *state);
void sc_film_add(ScFilm *film, const ScState *before, const ScState *state);

/* Into the latest picture. */
void sc_film_note_goal(ScFilm *film, const ScGoal *goal);

/* A tick that is not on the film gives the nearest that is. */
const ScPicture *sc_film_tick(const ScFilm *film, int tick);
ScPicture sc_film_at(const ScFilm *film, double tick);

#endif
