/* parlor bench --server: a real server, and rooms of connected players in this process. */
#ifndef PARLOR_BENCH_LOAD_H
#define PARLOR_BENCH_LOAD_H

#include "bench/load_server.h"
#include "context/context.h"
#include "net/dialer.h"

typedef struct ParlorLoad {
    const ParlorGame *game;
    ParlorLoadServer server;
    ParlorLoop *loop;
    ParlorChance chance;
    int room_count;
    bool brief;  /* --count: the figures are taken over a short time */
    int opening; /* rooms that have not started yet */
    bool failed; /* once it is, nothing waits any more, and the figures mean nothing */
    ParlorError *error;
    const char *doing;
} ParlorLoad;

/* Keeps the first reason. */
void parlor_load_fail(ParlorLoad *load, const char *what, const char *why);

/* These run the clients, and say on a terminal what is being done. The second fails the load if
   the count stands still for long. */
void parlor_load_run(ParlorLoad *load, const char *doing, double seconds);
void parlor_load_await(ParlorLoad *load, const char *doing, const int *count, int at_most);

/* What the server says of itself. */
typedef struct ParlorServerReading {
    double at, cpu_seconds, resident_bytes, ticks, late_ticks;
} ParlorServerReading;

ParlorServerReading parlor_load_read_server(ParlorLoad *load);

static inline double parlor_cpu_percent(ParlorServerReading from, ParlorServerReading to)
{
    return 100 * (to.cpu_seconds - from.cpu_seconds) / (to.at - from.at);
}

void parlor_put_figure(json_t *figures, const char *name, double value, int decimals);

/* load_turns.c and load_ticks.c */
void parlor_load_turns(ParlorLoad *load, json_t *figures);
void parlor_load_ticks(ParlorLoad *load, json_t *figures);

/* Adds the figures of `bench --server` for a game. */
bool parlor_measure_server(const ParlorContext *context, const ParlorGame *game, json_t *figures,
                           ParlorError *error);

/* load_queue.c: and those of `bench --cluster`. */
bool parlor_measure_queue(const ParlorContext *context, const ParlorGame *game, json_t *figures,
                          ParlorError *error);

#endif
