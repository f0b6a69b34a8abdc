/* A match that is played live on this machine. Bots think, and actions are saved, on other
   threads; the owner only polls. An action is durable before its batch can be taken.

   Where several people share the screen, the viewer is a spectator between their turns. The batch
   that changes the viewer is a jump, and comes before the action that ended the turn. */
#ifndef PARLOR_TABLE_TABLE_H
#define PARLOR_TABLE_TABLE_H

#include "table/adviser.h"
#include "table/archive.h"
#include "table/batch.h"

/* What is left of a table that is destroyed, for its match to go on at another. */
typedef struct ParlorRemains {
    ParlorMatch *match;
    ParlorSaveMark mark;
} ParlorRemains;

typedef struct ParlorTableDesc {
    ParlorMatch *match;     /* the table takes it */
    ParlorArchive *archive; /* NULL to save nothing */
    ParlorSaveMark mark;    /* for a match that is continued */
    int viewer;             /* the seat whose batches are made, or PARLOR_SPECTATOR; see above */
    ParlorBotLimits limits;
    double hold_seconds; /* bots wait this long, so that a person can follow */
    ParlorWaker waker;
    ParlorRemains *remains; /* if set, it gets the match back in the end */
} ParlorTableDesc;

/* The lone person, or else PARLOR_SPECTATOR. */
int parlor_first_viewer(const ParlorRecord *record);

typedef struct ParlorTable ParlorTable;

ParlorTable *parlor_table_create(const ParlorTableDesc *desc);
void parlor_table_destroy(ParlorTable *table);

/* Lets time pass, and plays the next move if one is due. To pause, do not call it. */
void parlor_table_update(ParlorTable *table, double seconds);

/* How long the owner may sleep unless it is woken; may be INFINITY. */
double parlor_table_sleep_seconds(ParlorTable *table);

/* The oldest batch, or NULL. */
ParlorBatch *parlor_table_take_batch(ParlorTable *table);

/* Is the table waiting for the viewer, who has been told everything? */
bool parlor_table_awaits_viewer(ParlorTable *table);

/* Between turns at a shared screen, once all is told: who should have it next, or
   PARLOR_SPECTATOR. No clock runs for a person until the table is handed over to them. */
int parlor_table_next_person(ParlorTable *table);
void parlor_table_hand_over(ParlorTable *table, int seat);

/* Would that person see more than a spectator? */
bool parlor_table_has_secrets(const ParlorTable *table, int seat);

/* Queues the viewer's steps. If one is no longer legal, it and the rest are dropped. */
void parlor_table_submit(ParlorTable *table, const ParlorAction *actions, int count);

/* For the viewer. If that would cut another person's game short, the usual bot takes the seat and
   the match goes on. The first function says so beforehand. */
bool parlor_table_outlasts_viewer(const ParlorTable *table);
void parlor_table_concede(ParlorTable *table);

/* Both only while the table awaits the viewer. An undo makes a batch that is a jump, and frees the
   data of all earlier events. */
bool parlor_table_may_undo(ParlorTable *table);
void parlor_table_undo(ParlorTable *table);

/* Asks for a hint, or with `wanted` false drops it. It lasts until the viewer moves. */
void parlor_table_want_hint(ParlorTable *table, bool wanted);
bool parlor_table_wants_hint(const ParlorTable *table);

/* NULL until it is there. */
const ParlorHint *parlor_table_hint(ParlorTable *table);

/* The viewer has seen `seconds` of events early, so clocks and bots start that much sooner. */
void parlor_table_skip(ParlorTable *table, double seconds);

/* Nothing waits to be shown any more, until the viewer has to act. */
void parlor_table_hurry(ParlorTable *table);
bool parlor_table_is_hurrying(const ParlorTable *table);

/* Why the match is not being saved, or NULL. */
const char *parlor_table_save_problem(const ParlorTable *table);

/* The oldest thing that the viewer should be told, or NULL. Free with g_free. */
char *parlor_table_take_notice(ParlorTable *table);

#endif
