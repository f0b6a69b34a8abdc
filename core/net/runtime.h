/* What the process needs before it uses nng. */
#ifndef PARLOR_NET_RUNTIME_H
#define PARLOR_NET_RUNTIME_H

#include <nng/nng.h>
#include <stdbool.h>

/* Starts nng's threads and raises the limit on descriptors, the first time. */
void parlor_runtime_start(void);

/* `done` runs on one of nng's threads. Aborts when memory is out, as GLib does. */
nng_aio *parlor_aio_create(void (*done)(void *context), void *context);

/* A thread that nobody joins and that takes no signals. */
bool parlor_runtime_spawn(void *(*run)(void *context), void *context);

#endif
