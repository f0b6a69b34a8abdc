/* Random numbers. The host passes a generator in, so it is never part of a state. */
#ifndef PARLOR_CHANCE_H
#define PARLOR_CHANCE_H

#include <parlor/base.h>

/* `(ParlorChance){.fast = seed}` is a quick generator for search and decoration. Real matches set
   `next` to one that cannot be predicted. */
typedef struct ParlorChance ParlorChance;
struct ParlorChance {
    uint64_t fast;
    uint32_t (*next)(ParlorChance *chance);
};

static inline uint32_t parlor_chance_bits(ParlorChance *chance)
{
    if (chance->next)
        return chance->next(chance);
    /* The high half of a linear congruential generator, with Knuth's constants. */
    chance->fast = chance->fast * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(chance->fast >> 32);
}

/* Exactly uniform from 0 to bound - 1, for a bound of 1 or more. Replays depend on how this uses
   the bits, so it never changes. */
static inline int parlor_chance_below(ParlorChance *chance, int bound)
{
    uint32_t range = (uint32_t)bound;
    for (;;) {
        uint64_t scaled = (uint64_t)parlor_chance_bits(chance) * range;
        uint32_t fraction = (uint32_t)scaled;
        if (fraction >= range || fraction >= (0u - range) % range)
            return (int)(scaled >> 32);
    }
}

/* Every order is as likely as any other. Like `parlor_chance_below`, it never changes. */
static inline void parlor_shuffle(ParlorChance *chance, void *items, int count, size_t item_bytes)
{
    for (int i = count - 1; i > 0; i--) {
        uint8_t *last = (uint8_t *)items + (size_t)i * item_bytes,
                *drawn = (uint8_t *)items + (size_t)parlor_chance_below(chance, i + 1) * item_bytes;
        for (size_t at = 0; at < item_bytes; at++) {
            uint8_t byte = last[at];
            last[at] = drawn[at];
            drawn[at] = byte;
        }
    }
}

#define PARLOR_SHUFFLE(chance, items, count) parlor_shuffle(chance, items, count, sizeof *(items))

static inline float parlor_chance_between(ParlorChance *chance, float low, float high)
{
    return low + (high - low) * (float)(parlor_chance_bits(chance) >> 8) * 0x1p-24f;
}

#endif
