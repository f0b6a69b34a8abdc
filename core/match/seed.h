/* A match's seed, and the generators that come from it. */
#ifndef PARLOR_MATCH_SEED_H
#define PARLOR_MATCH_SEED_H

#include <parlor/chance.h>

typedef struct ParlorSeed {
    uint8_t bytes[32];
} ParlorSeed;

enum {
    PARLOR_SEED_TEXT = 65
};

ParlorSeed parlor_seed_random(void);
ParlorSeed parlor_seed_from_number(uint64_t number);

/* One way: a derived seed says nothing about its parent or its siblings. */
ParlorSeed parlor_seed_derive(const ParlorSeed *seed, const char *purpose, uint64_t index);
ParlorChance parlor_seed_fast_chance(const ParlorSeed *seed, const char *purpose, uint64_t index);

void parlor_seed_write(const ParlorSeed *seed, char text[PARLOR_SEED_TEXT]);
bool parlor_seed_read(const char *text, ParlorSeed *seed);

/* The ChaCha20 stream of a seed, as little-endian words. It may be copied. */
typedef struct ParlorSecureChance {
    ParlorChance chance;
    ParlorSeed seed;
    uint64_t words_used;
    uint8_t block[64];
} ParlorSecureChance;

ParlorSecureChance parlor_secure_chance(const ParlorSeed *seed);

#endif
