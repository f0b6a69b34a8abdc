/* One listening socket, whose new streams reach the loop's thread. */
#ifndef PARLOR_NET_ACCEPTOR_H
#define PARLOR_NET_ACCEPTOR_H

#include "net/address.h"
#include "net/loop.h"
#include "net/tls.h"

typedef struct ParlorAcceptor ParlorAcceptor;

typedef struct ParlorAcceptorDesc {
    ParlorIp ip;
    int port;
    struct nng_tls_config *tls;                        /* or NULL */
    void (*accepted)(void *context, nng_stream *wire); /* before any TLS handshake */
    void *context;
} ParlorAcceptorDesc;

/* Sets nng's error if it gives NULL. A port of 0 in `desc` becomes the one that was taken. */
ParlorAcceptor *parlor_acceptor_create(ParlorLoop *loop, ParlorAcceptorDesc *desc, int *failure);

/* The port is free when it returns. */
void parlor_acceptor_destroy(ParlorAcceptor *acceptor);

#endif
