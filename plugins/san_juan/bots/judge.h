/* What `hard` has learned from self-play, and how it judges a position by that. */
#ifndef SJ_JUDGE_H
#define SJ_JUDGE_H

#include "bots/network.h"

#define SJ_JUDGE_FILE "hard.weights"

/* The file holds just this, as little-endian floats. */
typedef struct SjJudge {
    SjNetwork strength; /* of one seat, in output 0; the seats' prospects are the softmax */
    SjNetwork roles;    /* what each pick gains the seat to act, by `sj_role_output` */
} SjJudge;

/* A judge, and what it takes the players for. Against rules of thumb, a long game of producing and
   trading pays; a sharp rival would turn those roles against it. */
typedef struct SjBelief {
    const SjJudge *judge;
    ParlorSeats routine; /* they play as `medium`, and the others as the judge would */
} SjBelief;

/* NULL if the folder has no sound file. The caller frees it. */
SjJudge *sj_judge_load(const char *folder);

int sj_role_output(ParlorAction pick);

/* A seat's strength, from its network's second layer. */
float sj_strength(const SjJudge *judge, const SjSecondLayer *second, int score);

/* Turns strengths into shares that add up to 1. */
void sj_softmax(float *values, int count);

/* Of a game that is over. A part is for the win, and the rest follows the scores, which are a
   steadier guide. They add up to 1. */
void sj_rewards(const SjState *view, float rewards[SJ_MAX_SEATS]);

/* The reward that a seat can expect. It reads no hand but that seat's. The position must be the
   game's end, a pick, a round's start, or a build step after the chooser's. */
float sj_prospect(SjBelief belief, const SjState *view, int seat);

#endif
