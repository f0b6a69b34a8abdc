/* The log of a stage: its events in words. */
#ifndef PARLOR_STAGE_JOURNAL_H
#define PARLOR_STAGE_JOURNAL_H

#include <parlor/ui.h>

#include "match/match.h"

typedef struct ParlorJournal {
    GArray *lines; /* ParlorLogLine */
    GArray *ends;  /* guint: how many lines there are after each event */
    bool secrets_open;
} ParlorJournal;

ParlorJournal parlor_journal_create(void);
void parlor_journal_clear(ParlorJournal *journal);

void parlor_journal_add(ParlorJournal *journal, const ParlorMatch *match, const ParlorEvent *event);

/* Makes it tell just so many events of the seat's history, as after a jump or an undo. */
void parlor_journal_seek(ParlorJournal *journal, const ParlorMatch *match, int seat, int events);

/* For rules with no events: makes it tell that many actions, with a line for each turn. */
void parlor_journal_list_moves(ParlorJournal *journal, const ParlorMatch *match, int seat,
                               int moves);

#endif
