#include "bots/pool.h"

#include <glib.h>
#include <string.h>

void *parlor_pool_take(ParlorPool *pool, size_t bytes)
{
    bytes = (bytes + _Alignof(max_align_t) - 1) & ~(_Alignof(max_align_t) - 1);
    if (bytes > pool->left) {
        if (pool->used_blocks >= pool->most_blocks || bytes > PARLOR_POOL_BLOCK_BYTES)
            return NULL;
        if (!pool->blocks[pool->used_blocks])
            pool->blocks[pool->used_blocks] = g_malloc(PARLOR_POOL_BLOCK_BYTES);
        pool->used_blocks++;
        pool->left = PARLOR_POOL_BLOCK_BYTES;
    }
    char *piece = pool->blocks[pool->used_blocks - 1] + PARLOR_POOL_BLOCK_BYTES - pool->left;
    pool->left -= bytes;
    return memset(piece, 0, bytes);
}

void parlor_pool_reset(ParlorPool *pool)
{
    pool->used_blocks = 0;
    pool->left = 0;
}

void parlor_pool_free(ParlorPool *pool)
{
    for (int i = 0; i < PARLOR_POOL_BLOCKS; i++)
        g_free(pool->blocks[i]);
}
