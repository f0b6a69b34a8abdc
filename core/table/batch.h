/* What an action did, as one viewer may know it. */
#ifndef PARLOR_TABLE_BATCH_H
#define PARLOR_TABLE_BATCH_H

#include "match/match.h"

/* With no events it is a jump to the view. */
typedef struct ParlorBatch {
    ParlorEvent *events;          /* their data lasts as long as the match */
    int event_count, first_event; /* in the viewer's history */
    int moves;                    /* of the record, that lead to the view */
    void *view;
    bool finished; /* the last batch of the match */
    ParlorSeats winners;
    int viewer;
} ParlorBatch;

/* The present view, and the events of the viewer's history from `first_event` on. */
ParlorBatch *parlor_batch_create(const ParlorMatch *match, int viewer, int first_event);
ParlorBatch *parlor_batch_copy(const ParlorBatch *batch, const ParlorGame *game);
void parlor_batch_destroy(ParlorBatch *batch);

#endif
