/* The memory of the one Lua state: capped, and with an age for each object. */
#ifndef PARLOR_SCRIPT_HEAP_H
#define PARLOR_SCRIPT_HEAP_H

#include <lua.h>
#include <stdint.h>

enum {
    PARLOR_HEAP_MEGABYTES = 128
};

/* A lua_Alloc. */
void *parlor_heap_allocate(void *unused, void *block, size_t old_bytes, size_t bytes);

/* Orders tables, functions, coroutines and userdata by age, as their addresses differ from run to
   run. */
uint64_t parlor_birth_of(lua_State *lua, int index);

/* For that, a userdata must start with a number from here. */
uint64_t parlor_next_birth(void);

#endif
