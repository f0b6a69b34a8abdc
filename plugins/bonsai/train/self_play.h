/* Temporal-difference learning from games that the network plays against itself. */
#ifndef BN_SELF_PLAY_H
#define BN_SELF_PLAY_H

#include "bots/hard/network.h"

typedef struct BnCourse {
    bool is_solo; /* or else at tables of two to four */
    uint64_t seed;
    long games;
} BnCourse;

/* Reports its progress on stderr. False if there is no memory. */
bool bn_train(BnNetwork *network, BnCourse course);

#endif
