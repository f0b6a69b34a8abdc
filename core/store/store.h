/* Matches and settings in one SQLite file. Several processes may share the file; one thread at a
   time uses a store. It opens the file when it needs it, so a fault that has been mended is
   forgotten. */
#ifndef PARLOR_STORE_STORE_H
#define PARLOR_STORE_STORE_H

#include "match/record.h"

typedef struct ParlorStore ParlorStore;

/* How much of a record is in the store. Zero for one that is not there yet. */
typedef struct ParlorSaveMark {
    int64_t id;
    int moves;
    int64_t updated_ms; /* of its row: after an undo, the count alone may match by chance */
    int undone;         /* the last of those moves, which have since been taken back */
} ParlorSaveMark;

typedef struct ParlorStoredMatch {
    ParlorSaveMark mark;
    char *game;
    int64_t started_ms, updated_ms; /* since 1970, UTC */
    bool finished;
    ParlorRecord *record; /* with no moves; NULL if the row cannot be read */
    bool imported;        /* from a replay file, so nobody here played it */
    bool deleted;
} ParlorStoredMatch;

void parlor_stored_match_destroy(ParlorStoredMatch *stored);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorStoredMatch, parlor_stored_match_destroy)

/* NULL for the user's own file. */
ParlorStore *parlor_store_create(const char *path);
void parlor_store_destroy(ParlorStore *store);

/* Would saving work? Creates the file if there is none. */
bool parlor_store_check_writable(ParlorStore *store, ParlorError *error);

/* Makes what the record has beyond the mark durable, and moves the mark. If another process has
   played on in the same match, this one continues as a copy, and neither is lost. */
bool parlor_store_save(ParlorStore *store, ParlorSaveMark *mark, const ParlorRecord *record,
                       ParlorError *error);

/* Saves a finished match that was played elsewhere, unless it is there already. */
bool parlor_store_keep(ParlorStore *store, const ParlorRecord *record, ParlorError *error);

/* ParlorStoredMatch, the latest first, without the deleted ones. `most` is -1 for all. */
GPtrArray *parlor_store_list(ParlorStore *store, bool unfinished_only, int most,
                             ParlorError *error);

ParlorRecord *parlor_store_load(ParlorStore *store, int64_t id, ParlorError *error);

/* Settings are texts by owner and key, as an object of objects. Saving changes those it is given.
 */
json_t *parlor_store_load_settings(ParlorStore *store, ParlorError *error);
bool parlor_store_save_settings(ParlorStore *store, json_t *settings, ParlorError *error);
void parlor_settings_put(json_t *settings, const char *owner, const char *key, const char *value);

#endif
