/* The part of the stored matches that is near the rows in view, read on the archive's thread. */
#ifndef PARLOR_SCREENS_HISTORY_LEDGER_H
#define PARLOR_SCREENS_HISTORY_LEDGER_H

#include "screens/parts/list.h"

typedef struct ParlorLedgerPage {
    ParlorStore *store;
    ParlorMatchFilter filter;
    int64_t sought; /* a match to read around, in place of `middle`; or 0 */
    int middle, first, total;
    GPtrArray *matches; /* NULL if they could not be read */
    ParlorError error;
} ParlorLedgerPage;

typedef struct ParlorLedger {
    ParlorWorker *worker;
    ParlorList list;
    ParlorMatchFilter filter;
    ParlorLedgerPage page, coming; /* the second belongs to the job while that is busy */
    ParlorJob job;
    bool awaited, stale, loaded;
    int64_t sought;
    ParlorStoredMatch *selected; /* the list's, also when it has been scrolled away; or NULL */
    int selected_index;
} ParlorLedger;

void parlor_ledger_start(ParlorLedger *ledger, ParlorArchive *archive);
void parlor_ledger_stop(ParlorLedger *ledger);

/* Reads again, and then selects the match with that id, if it is not 0. */
void parlor_ledger_refresh(ParlorLedger *ledger, int64_t sought);

/* Starts at the top of another list. The filter's game must last. */
void parlor_ledger_filter(ParlorLedger *ledger, ParlorMatchFilter filter);

/* Call in each frame. What `parlor_ledger_at` has returned lasts until then. */
void parlor_ledger_update(ParlorLedger *ledger);

/* Both are NULL until it has been read. */
const ParlorStoredMatch *parlor_ledger_at(const ParlorLedger *ledger, int index);
const ParlorStoredMatch *parlor_ledger_selected(ParlorLedger *ledger);

#endif
