#include "net/stream.h"

#include <math.h>
#include <pthread.h>

#include "base/clock.h"
#include "net/chores.h"
#include "net/runtime.h"

enum {
    BLOCK_BYTES = 2048
};

static const double probe_seconds = 0.5;

struct ParlorStream {
    ParlorLoop *loop;
    ParlorStreamDesc desc;
    ParlorChore hold;
    ParlorTimer probe;
    nng_aio *reader, *writer;

    /* Of what follows. Operations start under it: nng never ends one that follows its close. */
    pthread_mutex_t lock;
    GString *inbox;
    GString *writing, *outbox; /* nng has the first, and the second is next */
    size_t written;            /* of `writing` */
    int failure;
    bool reading, posted, awaits_drain, closed;
    char block[BLOCK_BYTES];
};

static void free_stream(ParlorStream *stream)
{
    nng_aio_free(stream->reader);
    nng_aio_free(stream->writer);
    nng_stream_free(stream->desc.wire);
    parlor_bytes_clear(&stream->inbox);
    parlor_chore_cancel(&stream->hold);
    pthread_mutex_destroy(&stream->lock);
    g_free(stream);
}

static void deliver_news(void *context)
{
    ParlorStream *stream = context;
    pthread_mutex_lock(&stream->lock);
    stream->posted = false;
    bool idle = !stream->reading && !stream->writing;
    pthread_mutex_unlock(&stream->lock);
    if (!stream->closed)
        stream->desc.news(stream->desc.context);
    else if (idle)
        free_stream(stream);
}

static void unlock_with_news(ParlorStream *stream, bool news)
{
    bool first = news && !stream->posted;
    stream->posted |= news;
    pthread_mutex_unlock(&stream->lock);
    if (first)
        parlor_loop_post(stream->loop, deliver_news, stream);
}

static void read_on(ParlorStream *stream)
{
    bool full = stream->inbox && stream->inbox->len >= stream->desc.read_ahead;
    if (stream->reading || stream->closed || stream->failure || full)
        return;
    stream->reading = true;
    nng_aio_set_iov(stream->reader, 1, &(nng_iov){stream->block, sizeof stream->block});
    nng_stream_recv(stream->desc.wire, stream->reader);
}

static void on_read(void *context)
{
    ParlorStream *stream = context;
    pthread_mutex_lock(&stream->lock);
    int failure = nng_aio_result(stream->reader);
    gssize count = (gssize)nng_aio_count(stream->reader);
    stream->reading = false;
    if (failure || count == 0)
        stream->failure = failure ? failure : NNG_ECONNSHUT;
    else if (stream->inbox)
        g_string_append_len(stream->inbox, stream->block, count);
    else
        stream->inbox = g_string_new_len(stream->block, count);
    read_on(stream);
    unlock_with_news(stream, true);
}

static void write_on(ParlorStream *stream)
{
    if (!stream->writing) {
        stream->writing = g_steal_pointer(&stream->outbox);
        stream->written = 0;
    }
    if (!stream->writing)
        return;
    nng_iov rest = {stream->writing->str + stream->written, stream->writing->len - stream->written};
    nng_aio_set_iov(stream->writer, 1, &rest);
    nng_stream_send(stream->desc.wire, stream->writer);
}

static void on_written(void *context)
{
    ParlorStream *stream = context;
    pthread_mutex_lock(&stream->lock);
    bool over = nng_aio_result(stream->writer) != 0 || stream->closed;
    stream->written += nng_aio_count(stream->writer);
    if (over)
        parlor_bytes_clear(&stream->outbox);
    if (over || stream->written == stream->writing->len)
        parlor_bytes_clear(&stream->writing);
    write_on(stream);
    bool drained = !stream->writing && stream->awaits_drain;
    stream->awaits_drain &= !drained;
    unlock_with_news(stream, drained || stream->closed);
}

/* nng's TLS reads ahead, and forgets an end that it meets between two of our reads. It does shut
   the socket, which then has no remote address. */
static void probe_for_end(void *context)
{
    ParlorStream *stream = context;
    nng_sockaddr address;
    if (nng_stream_get_addr(stream->desc.wire, NNG_OPT_REMADDR, &address) == 0)
        return;
    pthread_mutex_lock(&stream->lock);
    bool forgotten = !stream->failure && !stream->inbox;
    if (forgotten)
        stream->failure = NNG_ECONNSHUT;
    unlock_with_news(stream, forgotten);
}

ParlorStream *parlor_stream_create(ParlorLoop *loop, const ParlorStreamDesc *desc)
{
    ParlorStream *stream = g_new0(ParlorStream, 1);
    stream->loop = loop;
    stream->desc = *desc;
    stream->probe = (ParlorTimer){probe_for_end, stream};
    stream->reader = parlor_aio_create(on_read, stream);
    stream->writer = parlor_aio_create(on_written, stream);
    parlor_loop_hold(loop, &stream->hold);
    pthread_mutex_init(&stream->lock, NULL);
    pthread_mutex_lock(&stream->lock);
    read_on(stream);
    pthread_mutex_unlock(&stream->lock);
    return stream;
}

void parlor_stream_destroy(ParlorStream *stream)
{
    if (!stream)
        return;
    parlor_timer_set(stream->loop, &stream->probe, INFINITY);
    pthread_mutex_lock(&stream->lock);
    stream->closed = true;
    nng_stream_close(stream->desc.wire);
    unlock_with_news(stream, true);
}

GString *parlor_stream_take(ParlorStream *stream, int *failure)
{
    pthread_mutex_lock(&stream->lock);
    GString *bytes = g_steal_pointer(&stream->inbox);
    *failure = stream->failure;
    read_on(stream);
    pthread_mutex_unlock(&stream->lock);
    if (bytes && stream->desc.secure)
        parlor_timer_set(stream->loop, &stream->probe, parlor_now() + probe_seconds);
    return bytes;
}

void parlor_stream_write(ParlorStream *stream, GString *bytes)
{
    pthread_mutex_lock(&stream->lock);
    if (stream->outbox)
        g_string_append_len(stream->outbox, bytes->str, (gssize)bytes->len);
    else
        stream->outbox = g_steal_pointer(&bytes);
    if (!stream->writing)
        write_on(stream);
    pthread_mutex_unlock(&stream->lock);
    parlor_bytes_clear(&bytes);
}

size_t parlor_stream_backlog(ParlorStream *stream)
{
    pthread_mutex_lock(&stream->lock);
    size_t backlog = (stream->writing ? stream->writing->len - stream->written : 0) +
                     (stream->outbox ? stream->outbox->len : 0);
    pthread_mutex_unlock(&stream->lock);
    return backlog;
}

bool parlor_stream_drained(ParlorStream *stream)
{
    pthread_mutex_lock(&stream->lock);
    bool drained = !stream->writing;
    stream->awaits_drain = !drained;
    pthread_mutex_unlock(&stream->lock);
    return drained;
}
