/* Shuffles as Ruby 3.3 does with `Random.new(seed.to_i(16))`, so that a seed deals the cards that
   it deals in the Rails implementation. The generator is Matsumoto and Nishimura's MT19937. */
#ifndef SJ_HTTP_SHUFFLE_H
#define SJ_HTTP_SHUFFLE_H

#include <parlor/base.h>

enum {
    SJ_MOST_SEED_BYTES = 1024,
    SJ_TWISTER_WORDS = 624
};

/* The number that a seed spells: its lowest word first, with no zeros on top. */
typedef struct SjSeed {
    int count;
    uint32_t words[SJ_MOST_SEED_BYTES / 8];
} SjSeed;

typedef struct SjTwister {
    int next;
    uint32_t words[SJ_TWISTER_WORDS];
} SjTwister;

/* Any text is a seed, unless it is too long. */
bool sj_seed_read(const char *text, SjSeed *seed);

void sj_twister_start(SjTwister *twister, const SjSeed *seed);
uint32_t sj_twister_next(SjTwister *twister);
void sj_twister_shuffle(SjTwister *twister, uint8_t *items, int count);

#endif
