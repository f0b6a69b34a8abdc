/* Gradient descent on one example at a time. */
#ifndef SJ_LEARNING_H
#define SJ_LEARNING_H

#include <parlor/chance.h>

#include "bots/judge.h"

typedef struct SjSeatInputs {
    SjInputs town, hand;
    int score, hand_size;
} SjSeatInputs;

/* A position, and the rewards that it should promise. */
typedef struct SjPositionLesson {
    int seats;
    bool strayed; /* a random move followed, so the rest of the game says nothing about it */
    float rewards[SJ_MAX_SEATS];
    SjSeatInputs of[SJ_MAX_SEATS];
} SjPositionLesson;

/* A pick, and what each role brought when it was tried. */
typedef struct SjPickLesson {
    int count, outputs[SJ_OUTPUTS];
    float gains[SJ_OUTPUTS];
    SjSeatInputs picker;
} SjPickLesson;

/* A judge in training. Rare inputs, such as a card's, learn faster than common ones. */
typedef struct SjStudent {
    SjJudge *judge;
    long runs;
    double heard[SJ_INPUTS]; /* the sum of each input's squares */
    float pace[SJ_INPUTS];
} SjStudent;

/* Starts from random weights. */
void sj_enrol(SjStudent *student, SjJudge *judge, ParlorChance *chance);

/* The rewards that the judge expects if it sees every hand. */
void sj_expect(const SjJudge *judge, const SjPositionLesson *lesson, float rewards[SJ_MAX_SEATS]);

void sj_learn_position(SjStudent *student, const SjPositionLesson *lesson, ParlorSeats hidden_hands,
                       float rate);
void sj_learn_pick(SjStudent *student, const SjPickLesson *lesson, float rate);

#endif
