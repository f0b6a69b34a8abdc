/* Compiles the same code twice, for any processor and for one with AVX2, to choose at run time. */
#ifndef BN_VECTORS_H
#define BN_VECTORS_H

#include <stdbool.h>

/* Takes on the instruction set of its caller. */
#define BN_INLINE static inline __attribute__((always_inline))

#ifdef __x86_64__
#define BN_WITH_VECTORS __attribute__((target("avx2,popcnt")))
#else
#define BN_WITH_VECTORS
#endif

static inline bool bn_has_vectors(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

#endif
