/* The bucket of room codes. A key names the server that owns the room. */
#ifndef PARLOR_CLUSTER_DIRECTORY_H
#define PARLOR_CLUSTER_DIRECTORY_H

#include "cluster/jetstream.h"
#include "protocol/protocol.h"

extern const ParlorStreamPlan parlor_directory_bucket;

typedef struct ParlorListing {
    char code[PARLOR_CODE_LENGTH + 1];
    int64_t revision;               /* 0 for a code that is free */
    char server[PARLOR_TOKEN_TEXT]; /* empty, like the game, if the key is malformed */
    char game[PARLOR_NAME_BYTES];
    int rules_version;
} ParlorListing;

bool parlor_is_room_code(const char *text);

/* By the listing's code. No if that is free. */
ParlorBusVerdict parlor_directory_find(ParlorBus *bus, ParlorListing *listing, ParlorError *error);

/* The first that was written after the listing's revision. No at the end. */
ParlorBusVerdict parlor_directory_next(ParlorBus *bus, ParlorListing *listing, ParlorError *error);

/* Makes it this server's, with a new revision. No unless the key still has the listing's. */
ParlorBusVerdict parlor_directory_claim(ParlorBus *bus, ParlorListing *listing, ParlorError *error);

/* Leaves the key alone if it has been claimed since. */
bool parlor_directory_free(ParlorBus *bus, int64_t revision, ParlorError *error);

#endif
