/* Bytes to and from one nng stream, handed between nng's threads and the loop's. */
#ifndef PARLOR_NET_STREAM_H
#define PARLOR_NET_STREAM_H

#include <nng/nng.h>

#include "net/loop.h"

typedef struct ParlorStream ParlorStream;

typedef struct ParlorStreamDesc {
    nng_stream *wire; /* taken over */
    bool secure;
    size_t read_ahead;           /* reading stops while this many bytes wait to be taken */
    void (*news)(void *context); /* bytes have come, it has ended, or it has drained */
    void *context;
} ParlorStreamDesc;

ParlorStream *parlor_stream_create(ParlorLoop *loop, const ParlorStreamDesc *desc);

/* Closes it at once, without waiting for nng. */
void parlor_stream_destroy(ParlorStream *stream);

/* What has come, for the caller to free, or NULL. After the last bytes, sets nng's error. */
GString *parlor_stream_take(ParlorStream *stream, int *failure);

/* Takes the bytes over. If writing fails they are dropped, and reading will tell of it. */
void parlor_stream_write(ParlorStream *stream, GString *bytes);

size_t parlor_stream_backlog(ParlorStream *stream);

/* Whether all is written. If not, there will be news when it is. */
bool parlor_stream_drained(ParlorStream *stream);

static inline void parlor_bytes_clear(GString **bytes)
{
    if (*bytes)
        g_string_free(g_steal_pointer(bytes), true);
}

#endif
