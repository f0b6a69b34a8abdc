/* The SQLite file: opening it without harming it, migrations, and errors in plain words. */
#ifndef PARLOR_STORE_DATABASE_H
#define PARLOR_STORE_DATABASE_H

#include <sqlite3.h>

#include "store/store.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

typedef struct ParlorDatabase {
    char *path;
    sqlite3 *sql; /* NULL until it has been opened */
    int version;  /* of the schema; 0 for a file that is new */
    bool checked, writable, damaged, was_locked, was_damaged;
    uint64_t sound_inode; /* of the file that passed its check before, which reading then skips */
} ParlorDatabase;

struct ParlorStore {
    ParlorDatabase database;
};

/* Creates nothing: `version` stays 0 if there is no file. */
bool parlor_database_read(ParlorDatabase *database, ParlorError *error);

/* Creates and migrates the file as needed, unless it is damaged, foreign or too new. */
bool parlor_database_write(ParlorDatabase *database, ParlorError *error);

void parlor_database_close(ParlorDatabase *database);

bool parlor_database_run(ParlorDatabase *database, const char *statements, ParlorError *error);
sqlite3_stmt *parlor_database_prepare(ParlorDatabase *database, const char *query,
                                      ParlorError *error);

/* `parlor_store_save` within a transaction that is open. In store.c. */
bool parlor_database_put_record(ParlorDatabase *database, ParlorSaveMark *mark,
                                const ParlorRecord *record, ParlorError *error);

/* Commits if `keep`, and otherwise, or if that fails, rolls back. */
bool parlor_database_end(ParlorDatabase *database, bool keep, ParlorError *error);

/* Explains SQLite's last failure, naming the file. Returns false. */
bool parlor_database_fail(ParlorDatabase *database, ParlorError *error);

#endif
