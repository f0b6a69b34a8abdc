/* An extension that tells `parlor bench` what is worth measuring in a game. */
#ifndef PARLOR_BENCH_H
#define PARLOR_BENCH_H

#include <parlor/base.h>

#define PARLOR_EXT_BENCH "parlor.bench/1"

typedef struct ParlorBench {
    uint32_t size;

    /* Names a figure, such as "rounds_per_s", that counts random play from a new game up to its
       first PARLOR_STEP_HORIZON. */
    const char *horizon_figure;

    /* "key=value" texts, ending with NULL, for that figure and for search. */
    const char *const *options;

    /* For `--frames`: the busiest picture is this span of the first event of this type, with
       every seat taken. */
    int32_t busiest_event;
    int32_t busiest_from_ms, busiest_to_ms;
} ParlorBench;

#endif
