/* An extension that tells `parlor bench` what is worth measuring in a game. */
#ifndef PARLOR_BENCH_H
#define PARLOR_BENCH_H

#include <parlor/chance.h>

#define PARLOR_EXT_BENCH "parlor.bench/1"

/* Ticks a second of random play with that many seats. A table of these ends with {0}. */
typedef struct ParlorTickFigure {
    const char *name;
    int32_t seats;
    uint32_t spare[4];
} ParlorTickFigure;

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
    int32_t busiest_from_ms, busiest_to_ms; /* in real time, it may start before the event */
    int32_t busiest_seats;                  /* if not every seat */

    /* For a real-time game. `stir` keeps random play lively: it is called at the start, every
       `stir_ticks`, and after each `stir_event`. */
    const ParlorTickFigure *tick_figures;
    void (*stir)(void *state, ParlorChance *chance);
    int32_t stir_ticks, stir_event;
} ParlorBench;

#endif
