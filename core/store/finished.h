/* The finished matches that count for the people here: not those deleted, imported or served. */
#ifndef PARLOR_STORE_FINISHED_H
#define PARLOR_STORE_FINISHED_H

#include "store/store.h"

/* The record has no moves and not its own seed, and lasts for the call. Matches that started alike
   mostly share a `memo`, which is zeroed at first. Returns false to stop. */
typedef bool ParlorFinishedVisitor(void *context, const ParlorRecord *record, int64_t ended_ms,
                                   void *memo);

/* The oldest first. A row that cannot be read is left out. */
bool parlor_store_visit_finished(ParlorStore *store, ParlorFinishedVisitor *visit, void *context,
                                 size_t memo_bytes, ParlorError *error);

#endif
