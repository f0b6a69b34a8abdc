/* A hand's dice as the bytes of one number, die 1 lowest, so that they are handled all at once. */
#ifndef LD_HAND_H
#define LD_HAND_H

#include "rules/state.h"

/* Not inlined, so that the common case does not pay for its registers. */
#define LD_RARE __attribute__((noinline))

#define LD_EACH_DIE UINT64_C(0x0101010101)

static inline uint64_t ld_hand_bytes(const LdHand *hand)
{
    const uint8_t *values = hand->values;
    uint32_t four = (uint32_t)(values[0] | values[1] << 8 | values[2] << 16) | (uint32_t)values[3]
                                                                                   << 24;
    return four | (uint64_t)values[4] << 32;
}

static inline void ld_set_hand_bytes(LdHand *hand, uint64_t bytes)
{
    for (int die = 0; die < LD_MAX_DICE; die++)
        hand->values[die] = (uint8_t)(bytes >> 8 * die);
}

/* One draw serves a whole hand: its digits in base 6 are the dice. Replays depend on that. */
static inline uint64_t ld_throw_five(ParlorChance *chance)
{
    enum {
        TRIPLES = LD_FACES * LD_FACES * LD_FACES
    };
    // clang-format off
#define ONES(rest) (rest) | 1, (rest) | 2, (rest) | 3, (rest) | 4, (rest) | 5, (rest) | 6
#define TWOS(rest) ONES((rest) | 0x100), ONES((rest) | 0x200), ONES((rest) | 0x300), \
                   ONES((rest) | 0x400), ONES((rest) | 0x500), ONES((rest) | 0x600)
    static const uint32_t triples[TRIPLES] = {TWOS(0x10000), TWOS(0x20000), TWOS(0x30000),
                                              TWOS(0x40000), TWOS(0x50000), TWOS(0x60000)};
#undef ONES
#undef TWOS
    // clang-format on
    unsigned digits = (unsigned)parlor_chance_below(chance, TRIPLES * LD_FACES * LD_FACES);
    return triples[digits % TRIPLES] | (uint64_t)(triples[digits / TRIPLES] & 0xFFFF) << 24;
}

/* How many of the bytes equal a face. None may be hidden. */
static inline int ld_count_face(uint64_t bytes, int face)
{
    uint64_t differing = ((bytes ^ LD_EACH_DIE * (uint64_t)face) + 7 * LD_EACH_DIE) >> 3;
    return (int)((~differing & LD_EACH_DIE) * LD_EACH_DIE >> 32 & 0xFF);
}

#endif
