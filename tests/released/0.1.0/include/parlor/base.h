/* Seats, actions and limits: what every other header builds on. */
#ifndef PARLOR_BASE_H
#define PARLOR_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PARLOR_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
    PARLOR_MAX_SEATS = 16,
    PARLOR_MAX_STATE_BYTES = 65536,
    PARLOR_MAX_ACTIONS = 4096, /* in one legal list */
    PARLOR_ACTION_TEXT = 64,   /* bytes, with the terminator */
    PARLOR_LOOK_TEXT = 128,    /* the same, for a seat's cosmetics */
};

/* Seats count from 0. A spectator has none, and sees only what is public. */
enum {
    PARLOR_SPECTATOR = -1
};

/* A set of seats, one bit each. */
typedef uint32_t ParlorSeats;

/* The rules choose the numbers. Only an action's text is ever stored or sent. */
typedef int32_t ParlorAction;

/* The set of just that seat; it is empty for PARLOR_SPECTATOR. */
static inline ParlorSeats parlor_seat_bit(int seat)
{
    return seat < 0 ? 0 : (ParlorSeats)1 << seat;
}

/* Every seat of a game with that many. */
static inline ParlorSeats parlor_all_seats(int count)
{
    return parlor_seat_bit(count) - 1;
}

static inline bool parlor_seats_have(ParlorSeats seats, int seat)
{
    return (seats & parlor_seat_bit(seat)) != 0;
}

static inline int parlor_seats_count(ParlorSeats seats)
{
    return __builtin_popcount(seats);
}

/* The lowest seat of a set that is not empty. */
static inline int parlor_seats_first(ParlorSeats seats)
{
    return __builtin_ctz(seats);
}

/* The index of an action in a list, or -1. */
static inline int parlor_action_index(const ParlorAction *actions, int count, ParlorAction action)
{
    for (int i = 0; i < count; i++)
        if (actions[i] == action)
            return i;
    return -1;
}

#endif
