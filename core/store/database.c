#include "store/database.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/language.h"

enum {
    APPLICATION_ID = 0x50524C52, /* "PRLR" */
    BUSY_MS = 3000,
    STILL_BUSY_MS = 50, /* once a wait has been in vain, so that play does not crawl */
    MOST_BYTES_CHECKED_WHOLLY = 4 << 20, /* in about 30 ms */
};

/* Entry N takes the schema from version N to N + 1. A released entry never changes. */
static const char *const migrations[] = {
    "CREATE TABLE matches ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  game TEXT NOT NULL,"
    "  started_ms INTEGER NOT NULL,"
    "  updated_ms INTEGER NOT NULL,"
    "  start TEXT NOT NULL,"
    "  moves INTEGER NOT NULL,"
    "  result TEXT);"
    "CREATE INDEX unfinished_matches ON matches (updated_ms) WHERE result IS NULL;"
    "CREATE TABLE actions ("
    "  match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,"
    "  number INTEGER NOT NULL,"
    "  seat INTEGER NOT NULL,"
    "  action TEXT NOT NULL,"
    "  PRIMARY KEY (match_id, number)) WITHOUT ROWID;",

    "CREATE TABLE inputs ("
    "  match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,"
    "  first_tick INTEGER NOT NULL,"
    "  ticks INTEGER NOT NULL,"
    "  log BLOB NOT NULL,"
    "  PRIMARY KEY (match_id, first_tick));"
    "CREATE TABLE settings ("
    "  owner TEXT NOT NULL,"
    "  key TEXT NOT NULL,"
    "  value TEXT NOT NULL,"
    "  PRIMARY KEY (owner, key)) WITHOUT ROWID;",

    "CREATE TABLE rooms ("
    "  code TEXT PRIMARY KEY,"
    "  room TEXT NOT NULL,"
    "  match_id INTEGER REFERENCES matches ON DELETE SET NULL);",

    "CREATE TABLE served ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,"
    "  note TEXT NOT NULL);",

    "ALTER TABLE matches ADD COLUMN deleted_ms INTEGER;"
    "ALTER TABLE matches ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX history ON matches (updated_ms, id, game, deleted_ms);"
    "CREATE INDEX deleted_matches ON matches (deleted_ms) WHERE deleted_ms IS NOT NULL;"
    "CREATE INDEX finished_seeds ON matches (substr(start, instr(start, '\"seed\":'), 24))"
    "  WHERE result IS NOT NULL;",

    "CREATE TABLE tournaments ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  name TEXT NOT NULL UNIQUE,"
    "  started_ms INTEGER NOT NULL,"
    "  plan TEXT NOT NULL,"
    "  played INTEGER NOT NULL DEFAULT 0,"
    "  finished INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE tournament_games ("
    "  id INTEGER PRIMARY KEY,"
    "  tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,"
    "  number INTEGER NOT NULL,"
    "  bot_0 INTEGER NOT NULL,"
    "  bot_1 INTEGER NOT NULL,"
    "  outcome INTEGER NOT NULL,"
    "  points_0 INTEGER NOT NULL,"
    "  points_1 INTEGER NOT NULL,"
    "  moves INTEGER NOT NULL,"
    "  fault TEXT,"
    "  replay BLOB,"
    "  UNIQUE (tournament_id, number));"
    "CREATE INDEX games_by_arrival ON tournament_games (tournament_id, id);",

    "CREATE TABLE room_games ("
    "  code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,"
    "  number INTEGER NOT NULL,"
    "  result TEXT NOT NULL,"
    "  match_id INTEGER REFERENCES matches ON DELETE SET NULL,"
    "  PRIMARY KEY (code, number)) WITHOUT ROWID;",
};

static int patience_ms(const ParlorDatabase *database)
{
    return database->was_locked ? STILL_BUSY_MS : BUSY_MS;
}

static bool fail_damaged(ParlorDatabase *database, ParlorError *error)
{
    database->damaged = database->was_damaged = true;
    database->sound_inode = 0;
    return parlor_fail(error,
                       _("%s is damaged. It was left as it is; move it away to start afresh."),
                       database->path);
}

static bool fail_because(const ParlorDatabase *database, const char *cause, ParlorError *error)
{
    return parlor_fail(error, _("%s cannot be used: %s."), database->path, cause);
}

/* SQLite reports a full disk or a read-only folder in several vague ways, so ask the system. */
static const char *find_system_cause(const ParlorDatabase *database)
{
    g_autofree char *folder = g_path_get_dirname(database->path);
    struct statvfs disk;
    if (g_file_test(database->path, G_FILE_TEST_IS_DIR))
        return _("it is a folder");
    if (access(database->path, R_OK) != 0 && errno == EACCES)
        return _("you have no permission to read it");
    if (access(folder, W_OK) != 0)
        return _("its folder is read-only");
    if (access(database->path, W_OK) != 0 && errno != ENOENT)
        return _("it is read-only");
    if (statvfs(folder, &disk) == 0 && (uint64_t)disk.f_bavail * disk.f_frsize < 65536)
        return _("the disk is full");
    return NULL;
}

bool parlor_database_fail(ParlorDatabase *database, ParlorError *error)
{
    int code = sqlite3_errcode(database->sql) & 0xFF, system = sqlite3_system_errno(database->sql);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        return fail_damaged(database, error);
    if (code == SQLITE_BUSY) {
        database->was_locked = true;
        sqlite3_busy_timeout(database->sql, STILL_BUSY_MS);
        return fail_because(database, _("another program has locked it"), error);
    }
    if (code == SQLITE_FULL ||
        (code == SQLITE_IOERR && (system == ENOSPC || system == EDQUOT || system == EFBIG)))
        return fail_because(database, _("the disk is full"), error);
    const char *cause = find_system_cause(database);
    /* A quota or a limit on file size shows only as a failed write. */
    if (!cause && sqlite3_extended_errcode(database->sql) == SQLITE_IOERR_WRITE)
        cause = _("a write failed, so the disk is full or faulty");
    return fail_because(database, cause ? cause : sqlite3_errmsg(database->sql), error);
}

bool parlor_database_run(ParlorDatabase *database, const char *statements, ParlorError *error)
{
    return sqlite3_exec(database->sql, statements, NULL, NULL, NULL) == SQLITE_OK ||
           parlor_database_fail(database, error);
}

sqlite3_stmt *parlor_database_prepare(ParlorDatabase *database, const char *query,
                                      ParlorError *error)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(database->sql, query, -1, &statement, NULL) != SQLITE_OK)
        parlor_database_fail(database, error);
    return statement;
}

bool parlor_database_end(ParlorDatabase *database, bool keep, ParlorError *error)
{
    if (keep && parlor_database_run(database, "COMMIT", error)) {
        database->was_locked = false;
        sqlite3_busy_timeout(database->sql, BUSY_MS);
        return true;
    }
    sqlite3_exec(database->sql, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

static sqlite3_stmt *first_row(ParlorDatabase *database, const char *query, ParlorError *error)
{
    g_autoptr(sqlite3_stmt) row = parlor_database_prepare(database, query, error);
    if (row && sqlite3_step(row) != SQLITE_ROW) {
        parlor_database_fail(database, error);
        return NULL;
    }
    return g_steal_pointer(&row);
}

static bool identify(ParlorDatabase *database, ParlorError *error)
{
    g_autoptr(sqlite3_stmt) row =
        first_row(database,
                  "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                  "FROM pragma_application_id, pragma_user_version",
                  error);
    if (!row)
        return false;
    int application = sqlite3_column_int(row, 0), version = sqlite3_column_int(row, 1);
    if (version > PARLOR_COUNT(migrations) && (application == APPLICATION_ID || application == 0))
        return parlor_fail(error,
                           _("%s is from a newer Parlor (format %d; this one reads up to %d). It "
                             "was left as it is."),
                           database->path, version, PARLOR_COUNT(migrations));
    bool empty = application == 0 && version == 0 && sqlite3_column_int(row, 2) == 0;
    if (!empty && (application != APPLICATION_ID || version < 1))
        return fail_because(database, _("it is another program’s database"), error);
    database->version = version;
    return true;
}

/* All of a large file would take seconds. So until damage is met, only its schema and its list of
   free pages are checked: a write that trusted a bad list could spoil sound matches. */
static bool check(ParlorDatabase *database, ParlorError *error)
{
    if (database->checked)
        return true;
    struct stat status;
    bool wholly = database->was_damaged || stat(database->path, &status) != 0 ||
                  status.st_size <= MOST_BYTES_CHECKED_WHOLLY;
    g_autoptr(sqlite3_stmt) row = first_row(
        database, wholly ? "PRAGMA quick_check(1)" : "PRAGMA quick_check(sqlite_schema)", error);
    if (!row)
        return false;
    database->checked = g_strcmp0((const char *)sqlite3_column_text(row, 0), "ok") == 0;
    database->was_damaged &= !database->checked;
    return database->checked || fail_damaged(database, error);
}

void parlor_database_close(ParlorDatabase *database)
{
    /* Closing moves the log into the file, which only a file that we write to should get. */
    g_autofree char *log = g_strconcat(database->path, "-wal", NULL);
    struct stat status;
    if (database->sql && (database->damaged || !database->writable) && stat(log, &status) == 0 &&
        status.st_size > 0)
        sqlite3_db_config(database->sql, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_close(database->sql);
    *database = (ParlorDatabase){database->path, .was_locked = database->was_locked,
                                 .was_damaged = database->was_damaged,
                                 .sound_inode = database->sound_inode};
}

static bool open_file(ParlorDatabase *database, int flags, const char *parameters,
                      ParlorError *error)
{
    parlor_database_close(database);
    g_autofree char *absolute = g_canonicalize_filename(database->path, NULL);
    g_autofree char *escaped = g_uri_escape_string(absolute, "/", FALSE);
    g_autofree char *uri = g_strconcat("file:", escaped, parameters, NULL);
    if (sqlite3_open_v2(uri, &database->sql, flags | SQLITE_OPEN_URI, NULL) != SQLITE_OK)
        return parlor_database_fail(database, error);
    sqlite3_busy_timeout(database->sql, patience_ms(database));
    return identify(database, error);
}

/* WAL mode needs a side file even to read. Where none can be made, this reads without it. */
static bool open_without_side_files(ParlorDatabase *database, ParlorError *error)
{
    g_autofree char *log = g_strconcat(database->path, "-wal", NULL);
    struct stat status;
    if (stat(log, &status) == 0 && status.st_size > 0)
        return false;
    return open_file(database, SQLITE_OPEN_READONLY, "?immutable=1", error);
}

bool parlor_database_read(ParlorDatabase *database, ParlorError *error)
{
    if (database->writable && !database->damaged)
        return true;
    struct stat status;
    if (stat(database->path, &status) != 0) {
        int cause = errno;
        parlor_database_close(database);
        return cause == ENOENT || cause == ENOTDIR ||
               fail_because(database, g_strerror(cause), error);
    }
    if (!S_ISREG(status.st_mode))
        return fail_because(database, _("it is not a file"), error);
    if (!open_file(database, SQLITE_OPEN_READWRITE, "", error) &&
        (sqlite3_errcode(database->sql) == SQLITE_BUSY ||
         !open_without_side_files(database, error)))
        return false;
    if (database->version > 0 && database->version < PARLOR_COUNT(migrations))
        return parlor_database_write(database, error);
    if (status.st_ino == database->sound_inode)
        return true;
    database->sound_inode = check(database, error) ? status.st_ino : 0;
    return database->checked;
}

static bool migrate(ParlorDatabase *database, ParlorError *error)
{
    if (!parlor_database_run(database, "BEGIN IMMEDIATE", error))
        return false;
    /* Another process may have done it while this one waited for the lock. */
    bool done = identify(database, error);
    for (int version = database->version; done && version < PARLOR_COUNT(migrations); version++) {
        g_autofree char *mark = g_strdup_printf(
            "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID, version + 1);
        done = parlor_database_run(database, migrations[version], error) &&
               parlor_database_run(database, mark, error);
    }
    return parlor_database_end(database, done, error) && identify(database, error);
}

static bool use_log(ParlorDatabase *database, ParlorError *error)
{
    /* Two processes that switch a new file at once get SQLITE_BUSY with no wait. */
    enum {
        PAUSE_MS = 10
    };
    gint64 give_up = g_get_monotonic_time() + patience_ms(database) * G_TIME_SPAN_MILLISECOND;
    while (sqlite3_exec(database->sql, "PRAGMA journal_mode = WAL", NULL, NULL, NULL) !=
           SQLITE_OK) {
        if (sqlite3_errcode(database->sql) != SQLITE_BUSY || g_get_monotonic_time() > give_up)
            return parlor_database_fail(database, error);
        g_usleep(PAUSE_MS * G_TIME_SPAN_MILLISECOND);
    }
    return parlor_database_run(database, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
                               error);
}

bool parlor_database_write(ParlorDatabase *database, ParlorError *error)
{
    if (database->writable && !database->damaged)
        return true;
    g_autofree char *folder = g_path_get_dirname(database->path);
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        g_autofree char *cause =
            g_strdup_printf(_("its folder cannot be made (%s)"), g_strerror(errno));
        return fail_because(database, cause, error);
    }
    if (!open_file(database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, "", error) ||
        !check(database, error))
        return false;
    if (sqlite3_db_readonly(database->sql, "main"))
        return fail_because(database, _("it is read-only"), error);
    database->writable =
        use_log(database, error) &&
        (database->version == PARLOR_COUNT(migrations) || migrate(database, error));
    return database->writable;
}
