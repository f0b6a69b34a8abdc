/* The finished matches that count for the people here: not those deleted, imported or served. */
#ifndef PARLOR_STORE_FINISHED_H
#define PARLOR_STORE_FINISHED_H

#include "store/store.h"

/* The record has no moves, and lasts for the call. Returns false to stop. */
typedef bool ParlorFinishedVisitor(void *context, const ParlorRecord *record, int64_t ended_ms);

/* The oldest first. A row that cannot be read is left out. */
bool parlor_store_visit_finished(ParlorStore *store, ParlorFinishedVisitor *visit, void *context,
                                 ParlorError *error);

#endif
