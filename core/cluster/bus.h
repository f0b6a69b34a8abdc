/* A connection to NATS that mends itself. Any thread may use it. Every call may wait for the
   network, for a few seconds at most, so none belongs on a server's loop. */
#ifndef PARLOR_CLUSTER_BUS_H
#define PARLOR_CLUSTER_BUS_H

#include "base/error.h"
#include "plugin/json.h"

typedef struct ParlorBusDesc {
    const char *urls;            /* separated by commas; NULL for no cluster */
    const char *credentials;     /* a file, or NULL */
    const char *ca, *cert, *key; /* PEM files, or NULL */
} ParlorBusDesc;

typedef enum ParlorBusVerdict {
    PARLOR_YES,
    PARLOR_NO,
    PARLOR_UNSURE /* NATS did not say, and the error tells why; a write may still have been made */
} ParlorBusVerdict;

typedef struct ParlorLetter {
    const char *subject;
    const char *text; /* NULL for none */
    size_t bytes;
    const char *reply;          /* a subject, or NULL */
    const char *const *headers; /* of one that is sent: names and values, ending with NULL */
} ParlorLetter;

/* Called on a thread of the library's. */
typedef void ParlorLetterHandler(void *context, const ParlorLetter *letter);

typedef struct ParlorBus ParlorBus;

/* Checks the addresses and reads the files, but does not connect. A program has one at a time. */
ParlorBus *parlor_bus_create(const ParlorBusDesc *desc, ParlorError *error);

/* No handler is called afterwards. */
void parlor_bus_destroy(ParlorBus *bus);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorBus, parlor_bus_destroy)

/* Unique to it, and fit for a part of a subject. */
const char *parlor_bus_id(const ParlorBus *bus);

/* For two subjects at most, before connecting. */
void parlor_bus_listen(ParlorBus *bus, const char *subject, ParlorLetterHandler *handler,
                       void *context);

/* Unless it is connected already. No if NATS and Parlor disagree about credentials or TLS. One
   thread calls it now and then, since the library gives up after some errors. */
ParlorBusVerdict parlor_bus_connect(ParlorBus *bus, ParlorError *error);

/* The size of the largest text that NATS takes, as far as that is known. It never waits. */
size_t parlor_bus_most_bytes(ParlorBus *bus);

bool parlor_bus_tell(ParlorBus *bus, ParlorLetter letter, ParlorError *error);

/* The answer, which is an object, or NULL. */
json_t *parlor_bus_ask(ParlorBus *bus, ParlorLetter letter, ParlorError *error);

/* An object, or NULL. */
json_t *parlor_letter_json(const ParlorLetter *letter);

void parlor_warn_malformed(const char *subject);

#endif
