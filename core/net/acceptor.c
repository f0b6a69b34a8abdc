#include "net/acceptor.h"

#include <math.h>

#include "base/clock.h"
#include "net/runtime.h"

enum {
    /* nng's kernel queue holds only 128, so a crowd must come in faster than one a turn. */
    DOORS = 16
};

static const double pause_seconds = 0.1;

typedef struct Door {
    ParlorAcceptor *acceptor;
    nng_aio *aio;
    ParlorTimer reopen;
} Door;

struct ParlorAcceptor {
    ParlorLoop *loop;
    ParlorAcceptorDesc desc;
    nng_stream_listener *socket; /* NULL once it is destroyed */
    Door doors[DOORS];
};

static void open_door(void *context)
{
    Door *door = context;
    nng_stream_listener_accept(door->acceptor->socket, door->aio);
}

static void let_in(void *context)
{
    Door *door = context;
    ParlorAcceptor *acceptor = door->acceptor;
    nng_stream *wire = nng_aio_result(door->aio) == 0 ? nng_aio_get_output(door->aio, 0) : NULL;
    if (!acceptor->socket) {
        if (wire)
            nng_stream_free(wire);
    } else if (wire) {
        open_door(door);
        acceptor->desc.accepted(acceptor->desc.context, wire);
    } else {
        /* Descriptors or memory have run out, and trying again at once would spin. */
        parlor_timer_set(acceptor->loop, &door->reopen, parlor_now() + pause_seconds);
    }
}

static void on_accepted(void *context)
{
    Door *door = context;
    parlor_loop_post(door->acceptor->loop, let_in, door);
}

static int open_socket(nng_stream_listener **socket, ParlorAcceptorDesc *desc)
{
    ParlorIpText url = parlor_ip_url(desc->tls ? "tls+tcp" : "tcp", desc->ip, desc->port);
    int failure = nng_stream_listener_alloc(socket, url.text);
    if (!failure)
        failure = nng_stream_listener_set_bool(*socket, NNG_OPT_TCP_NODELAY, true);
    if (!failure && desc->tls)
        failure = nng_stream_listener_set_ptr(*socket, NNG_OPT_TLS_CONFIG, desc->tls);
    if (!failure)
        failure = nng_stream_listener_listen(*socket);
    return failure ? failure
                   : nng_stream_listener_get_int(*socket, NNG_OPT_TCP_BOUND_PORT, &desc->port);
}

ParlorAcceptor *parlor_acceptor_create(ParlorLoop *loop, ParlorAcceptorDesc *desc, int *failure)
{
    nng_stream_listener *socket = NULL;
    *failure = open_socket(&socket, desc);
    if (*failure) {
        g_clear_pointer(&socket, nng_stream_listener_free);
        return NULL;
    }
    ParlorAcceptor *acceptor = g_new(ParlorAcceptor, 1);
    *acceptor = (ParlorAcceptor){loop, *desc, socket};
    for (Door *door = acceptor->doors; door < acceptor->doors + DOORS; door++) {
        *door = (Door){acceptor, parlor_aio_create(on_accepted, door), {open_door, door}};
        open_door(door);
    }
    return acceptor;
}

static void free_acceptor(void *context)
{
    ParlorAcceptor *acceptor = context;
    for (int i = 0; i < DOORS; i++)
        nng_aio_free(acceptor->doors[i].aio);
    g_free(acceptor);
}

void parlor_acceptor_destroy(ParlorAcceptor *acceptor)
{
    if (!acceptor)
        return;
    nng_stream_listener_close(acceptor->socket);
    for (int i = 0; i < DOORS; i++) {
        parlor_timer_set(acceptor->loop, &acceptor->doors[i].reopen, INFINITY);
        nng_aio_wait(acceptor->doors[i].aio);
    }
    g_clear_pointer(&acceptor->socket, nng_stream_listener_free);
    /* Every door has posted by now, and tasks run in order. */
    parlor_loop_post(acceptor->loop, free_acceptor, acceptor);
}
