/* The slow part of dialling, on a thread of its own: a name's addresses, and whom to trust. */
#ifndef PARLOR_NET_LOOKUP_H
#define PARLOR_NET_LOOKUP_H

#include "net/address.h"
#include "net/loop.h"
#include "net/tls.h"

enum {
    PARLOR_MOST_ADDRESSES = 8
};

typedef struct ParlorFindings {
    ParlorIp addresses[PARLOR_MOST_ADDRESSES]; /* the best first; IPv4 and IPv6 take turns */
    int count;                                 /* 0 after an error */
    struct nng_tls_config *tls;
    ParlorError error;
} ParlorFindings;

typedef struct ParlorLookup ParlorLookup;

/* `done` is called in a later turn. The findings last as long as the lookup. */
ParlorLookup *parlor_lookup_create(ParlorLoop *loop, const char *host, bool secure,
                                   void (*done)(void *context, const ParlorFindings *findings),
                                   void *context);

/* Does not wait: a thread that is still asking cleans up after itself. */
void parlor_lookup_destroy(ParlorLookup *lookup);

#endif
