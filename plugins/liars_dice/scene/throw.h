/* A real throw, simulated before it is shown. The rules have drawn the values already: each die
   is turned by a symmetry of the cube from its first frame on, so that its value lands up.
   Lengths are half-edges of a die, from the middle of the dice zone. */
#ifndef LD_THROW_H
#define LD_THROW_H

#include <parlor/physics.h>

#include "rules/state.h"

#define LD_ZONE_INSIDE 4.8f

enum {
    LD_THROW_RATE = 120,
    LD_LONGEST_THROW = 144,
    LD_MOST_KNOCKS = 48
};

typedef struct LdKnock {
    float seconds;
    float strength; /* up to 1 */
    bool on_die;    /* and not on the table or the rim */
} LdKnock;

typedef struct LdThrow {
    LdHand hand;              /* the faces that must land up; PARLOR_NULL for any */
    bool thrown[LD_MAX_DICE]; /* the others lie where `start` has them, and are in the way */
    ParlorPose start[LD_MAX_DICE];

    int frame_count; /* 0 if nothing is thrown */
    ParlorPose frames[LD_LONGEST_THROW][LD_MAX_DICE];
    LdKnock knocks[LD_MOST_KNOCKS];
    int knock_count;
    int attempts;
} LdThrow;

/* Fills in the second half. It throws again until no die ends cocked or late. */
void ld_simulate_throw(LdThrow *throw, const ParlorPhysics *physics, ParlorChance *chance);

/* Before the start and after the end, the first and the last pose. */
ParlorPose ld_throw_pose(const LdThrow *throw, int die, float seconds);

float ld_throw_seconds(const LdThrow *throw);

#endif
