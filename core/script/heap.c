#include "script/heap.h"

#include <stdlib.h>

/* A search makes and drops the same few sizes all the time, and malloc is slow at taking back a
   whole collection's worth. So small blocks are kept for their next use. */
enum {
    GRAIN = 16,
    SMALL_GRAINS = 256,
    MOST_KEPT_GRAINS = (1 << 20) / GRAIN
};

/* Before each block. It leaves the block aligned as Lua needs: for a double or a pointer. */
typedef union Head {
    uint64_t birth;
    union Head *next; /* while it is kept */
} Head;

static Head *kept[SMALL_GRAINS];
static size_t kept_grains, bytes_in_use;
static uint64_t births;

static size_t grains_for(size_t bytes)
{
    return (bytes + GRAIN - 1) / GRAIN;
}

static void release(Head *head, size_t grains)
{
    if (grains >= SMALL_GRAINS || kept_grains + grains > MOST_KEPT_GRAINS) {
        free(head);
        return;
    }
    head->next = kept[grains];
    kept[grains] = head;
    kept_grains += grains;
}

static Head *obtain(size_t grains)
{
    Head *head = grains < SMALL_GRAINS ? kept[grains] : NULL;
    if (head) {
        kept[grains] = head->next;
        kept_grains -= grains;
    } else {
        head = malloc(sizeof *head + grains * GRAIN);
    }
    if (head)
        head->birth = parlor_next_birth();
    return head;
}

/* With no block, `old_bytes` is the type of the object to come. */
void *parlor_heap_allocate(void *unused, void *block, size_t old_bytes, size_t bytes)
{
    (void)unused;
    Head *head = block ? (Head *)block - 1 : NULL;
    size_t others = bytes_in_use - (block ? old_bytes : 0);
    if (bytes > ((size_t)PARLOR_HEAP_MEGABYTES << 20) - others)
        return NULL;
    if (bytes == 0) {
        if (head)
            release(head, grains_for(old_bytes));
        bytes_in_use = others;
        return NULL;
    }
    head =
        head ? realloc(head, sizeof *head + grains_for(bytes) * GRAIN) : obtain(grains_for(bytes));
    if (!head)
        return NULL;
    bytes_in_use = others + bytes;
    return head + 1;
}

uint64_t parlor_next_birth(void)
{
    return ++births;
}

uint64_t parlor_birth_of(lua_State *lua, int index)
{
    if (lua_isuserdata(lua, index))
        return *(const uint64_t *)lua_touserdata(lua, index);
    if (lua_isthread(lua, index))
        return ((const Head *)lua_getextraspace(lua_tothread(lua, index)))[-1].birth;
    if (lua_iscfunction(lua, index)) {
        /* One with no upvalues has no block, but such functions keep their order in memory. */
        if (!lua_getupvalue(lua, index, 1))
            return (uintptr_t)lua_topointer(lua, index) | UINT64_C(1) << 63;
        lua_pop(lua, 1);
    }
    return ((const Head *)lua_topointer(lua, index))[-1].birth;
}
