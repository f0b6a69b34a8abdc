/* The store on a thread of its own, and the saved games that can be continued. */
#ifndef PARLOR_TABLE_ARCHIVE_H
#define PARLOR_TABLE_ARCHIVE_H

#include "base/worker.h"
#include "match/match.h"
#include "plugin/catalog.h"
#include "store/store.h"

/* Only jobs of `worker` touch `store`. */
typedef struct ParlorArchive {
    ParlorStore *store;
    ParlorWorker *worker;
} ParlorArchive;

/* `path` is NULL for the user's own file. */
ParlorArchive parlor_archive_open(const char *path, ParlorWaker waker);
void parlor_archive_close(ParlorArchive *archive);

typedef struct ParlorSavedGame {
    ParlorSaveMark mark;
    char *game_id;
    const ParlorGame *game; /* NULL if it is not installed */
    ParlorMatch *match;     /* NULL if it cannot be continued; the caller may take it */
    char *summary;          /* how far it has come, or why it cannot be continued */
    char *when;             /* it was last played, and by how many */
} ParlorSavedGame;

/* ParlorSavedGame, the latest first. It waits for the disk. */
GPtrArray *parlor_saved_games(ParlorStore *store, const ParlorCatalog *catalog, int most,
                              ParlorError *error);

#endif
