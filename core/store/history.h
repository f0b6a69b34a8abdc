/* The stored matches as a list to page through, delete from and import into. */
#ifndef PARLOR_STORE_HISTORY_H
#define PARLOR_STORE_HISTORY_H

#include "store/store.h"

enum {
    PARLOR_DAYS_KEPT_DELETED = 30
};

typedef struct ParlorMatchFilter {
    const char *game; /* NULL for all */
    bool deleted;     /* those that are, in place of those that are not */
} ParlorMatchFilter;

/* ParlorStoredMatch, the latest first, from that place in the list on. `most` is -1 for all. */
GPtrArray *parlor_store_page(ParlorStore *store, ParlorMatchFilter filter, int first, int most,
                             ParlorError *error);

/* How many there are or, if `id` is not 0, how many come before that match. -1 on failure. */
int parlor_store_count(ParlorStore *store, ParlorMatchFilter filter, int64_t id,
                       ParlorError *error);

/* Also finds a deleted one. */
ParlorStoredMatch *parlor_store_find(ParlorStore *store, int64_t id, ParlorError *error);

/* Deleting only marks a match, and erases those that were marked PARLOR_DAYS_KEPT_DELETED ago. */
bool parlor_store_set_deleted(ParlorStore *store, int64_t id, bool deleted, ParlorError *error);

typedef struct ParlorArrival {
    int64_t id;
    bool known; /* it was in the list already */
} ParlorArrival;

/* Saves a finished match as imported. If the store has the same play, under whatever names, that
   one stays, and is no longer deleted. */
bool parlor_store_import(ParlorStore *store, const ParlorRecord *record, ParlorArrival *arrival,
                         ParlorError *error);

#endif
