/* Shows each event once, however often it is predicted, and whether or not the server's copy comes
   first. A replay may move an event by a few ticks and change its floats; it is still the same. */
#ifndef PARLOR_NETCODE_EVENT_LEDGER_H
#define PARLOR_NETCODE_EVENT_LEDGER_H

#include "netcode/messages.h"
#include "table/batch.h"

typedef struct ParlorEventLedger ParlorEventLedger;

ParlorEventLedger *parlor_ledger_create(const ParlorProtocol *protocol);
void parlor_ledger_destroy(ParlorEventLedger *ledger);

/* Where a predicted tick emits. */
ParlorEvents *parlor_ledger_sink(ParlorEventLedger *ledger, int64_t tick);

/* Keeps the snapshot's events that no earlier one had, until the next rewind. */
void parlor_ledger_receive(ParlorEventLedger *ledger, const ParlorSnapshot *snapshot);

/* The server's events count up to this tick, and those after it are about to be predicted again. */
void parlor_ledger_rewind(ParlorEventLedger *ledger, int64_t tick);

/* Gives a batch the events that are yet to be shown. */
void parlor_ledger_fill(ParlorEventLedger *ledger, ParlorBatch *batch);

/* Frees the data of the events in earlier batches. */
void parlor_ledger_release(ParlorEventLedger *ledger);

#endif
