/* Memory that is handed out in pieces and taken back all at once. */
#ifndef PARLOR_BOTS_POOL_H
#define PARLOR_BOTS_POOL_H

#include <stddef.h>

enum {
    PARLOR_POOL_BLOCK_BYTES = 1 << 20, /* also the largest piece */
    PARLOR_POOL_BLOCKS = 32,
};

/* Starts zeroed, but for `most_blocks`. */
typedef struct ParlorPool {
    int most_blocks, used_blocks;
    size_t left; /* in the last used block */
    char *blocks[PARLOR_POOL_BLOCKS];
} ParlorPool;

/* Zeroed and aligned as by malloc, or NULL when the pool is used up. */
void *parlor_pool_take(ParlorPool *pool, size_t bytes);

/* Takes all pieces back, and keeps the memory for new ones. */
void parlor_pool_reset(ParlorPool *pool);

void parlor_pool_free(ParlorPool *pool);

#endif
