/* The store on a thread of its own, the saved games that can be continued, and replay files
   on their way in and out. */
#ifndef PARLOR_TABLE_ARCHIVE_H
#define PARLOR_TABLE_ARCHIVE_H

#include "base/worker.h"
#include "match/match.h"
#include "plugin/catalog.h"
#include "store/history.h"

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

/* What keeps a match from being opened, as far as shows without playing it, or NULL. Free with
   g_free. */
char *parlor_stored_match_lack(const ParlorStoredMatch *stored, const ParlorCatalog *catalog);

/* These wait for the disk too. The first plays a stored match up to where it now stands. */
ParlorMatch *parlor_open_stored_match(ParlorStore *store, const ParlorCatalog *catalog, int64_t id,
                                      ParlorSaveMark *mark, ParlorError *error);

bool parlor_import_replay(ParlorStore *store, const ParlorCatalog *catalog, const char *path,
                          ParlorArrival *arrival, ParlorError *error);

/* Needs no plugin. `place` is a file, or a folder in which it picks a new name. Returns the file's
   path, to free with g_free. */
char *parlor_export_replay(ParlorStore *store, int64_t id, const char *place, ParlorError *error);

#endif
