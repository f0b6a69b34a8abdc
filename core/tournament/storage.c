#include "tournament/storage.h"

#include "base/language.h"
#include "base/words.h"
#include "store/database.h"
#include "tournament/claim.h"

#define GAME_COLUMNS "SELECT id, number, outcome, points_0, points_1, moves, fault"

static const char *column_text(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

static ParlorPlan *column_plan(sqlite3_stmt *row, int column, ParlorError *error)
{
    g_autoptr(json_t) json = json_loads(column_text(row, column), 0, NULL);
    return parlor_plan_read(json, error);
}

static void bind_plan(sqlite3_stmt *statement, int index, const ParlorPlan *plan)
{
    g_autoptr(json_t) json = parlor_plan_json(plan);
    sqlite3_bind_text(statement, index, json_dumps(json, JSON_COMPACT), -1, free);
}

static bool execute(ParlorDatabase *database, sqlite3_stmt *statement, ParlorError *error)
{
    return sqlite3_step(statement) == SQLITE_DONE || parlor_database_fail(database, error);
}

/* Binds the id as ?1. */
static sqlite3_stmt *prepare(ParlorDatabase *database, const char *query, int64_t id,
                             ParlorError *error)
{
    sqlite3_stmt *statement = parlor_database_prepare(database, query, error);
    if (statement)
        sqlite3_bind_int64(statement, 1, id);
    return statement;
}

static void free_entry(gpointer data)
{
    ParlorTournamentEntry *entry = data;
    parlor_plan_destroy(entry->plan);
    g_free(entry->name);
    g_free(entry);
}

GPtrArray *parlor_tournaments_list(ParlorStore *store, int most, ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(free_entry);
    if (!parlor_database_read(database, error))
        return NULL;
    if (database->version == 0)
        return g_steal_pointer(&entries);
    g_autoptr(sqlite3_stmt) rows = prepare(database,
                                           "SELECT id, started_ms, name, plan, played, finished "
                                           "FROM tournaments ORDER BY id DESC LIMIT ?1",
                                           most, error);
    if (!rows)
        return NULL;
    int status;
    while ((status = sqlite3_step(rows)) == SQLITE_ROW) {
        ParlorError unread;
        ParlorTournamentEntry entry = {sqlite3_column_int64(rows, 0),
                                       sqlite3_column_int64(rows, 1),
                                       parlor_printable(column_text(rows, 2)),
                                       column_plan(rows, 3, &unread),
                                       sqlite3_column_int(rows, 4),
                                       sqlite3_column_int(rows, 5)};
        entry.running = !entry.finished && parlor_claim_is_taken(store, entry.id);
        g_ptr_array_add(entries, g_memdup2(&entry, sizeof entry));
    }
    if (status == SQLITE_DONE)
        return g_steal_pointer(&entries);
    parlor_database_fail(database, error);
    return NULL;
}

bool parlor_tournaments_find(ParlorStore *store, const char *name, int64_t *id, ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    *id = 0;
    if (!parlor_database_read(database, error))
        return false;
    if (database->version == 0)
        return true;
    g_autoptr(sqlite3_stmt) row =
        parlor_database_prepare(database, "SELECT id FROM tournaments WHERE name = ?1", error);
    if (!row)
        return false;
    sqlite3_bind_text(row, 1, name, -1, SQLITE_STATIC);
    int status = sqlite3_step(row);
    *id = status == SQLITE_ROW ? sqlite3_column_int64(row, 0) : 0;
    return status == SQLITE_ROW || status == SQLITE_DONE || parlor_database_fail(database, error);
}

static char *unused_name(ParlorStore *store, const char *game, ParlorError *error)
{
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s-%d", game, number);
        int64_t id = 0;
        if (!parlor_tournaments_find(store, name, &id, error))
            return NULL;
        if (!id)
            return g_steal_pointer(&name);
    }
}

static bool insert_tournament(ParlorStore *store, const char *name, const ParlorPlan *plan,
                              ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    g_autofree char *chosen = name ? g_strdup(name) : unused_name(store, plan->game, error);
    int64_t taken = 0;
    if (!chosen || !parlor_tournaments_find(store, chosen, &taken, error))
        return false;
    if (taken)
        return parlor_fail(error, _("there is a tournament called “%s” already"), chosen);
    g_autoptr(sqlite3_stmt) insert =
        prepare(database, "INSERT INTO tournaments (started_ms, name, plan) VALUES (?1, ?2, ?3)",
                g_get_real_time() / 1000, error);
    if (!insert)
        return false;
    sqlite3_bind_text(insert, 2, chosen, -1, SQLITE_TRANSIENT);
    bind_plan(insert, 3, plan);
    return execute(database, insert, error);
}

int64_t parlor_tournaments_add(ParlorStore *store, const char *name, const ParlorPlan *plan,
                               ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    if (!parlor_database_write(database, error) ||
        !parlor_database_run(database, "BEGIN IMMEDIATE", error))
        return 0;
    bool inserted = insert_tournament(store, name, plan, error);
    int64_t id = sqlite3_last_insert_rowid(database->sql);
    return parlor_database_end(database, inserted, error) ? id : 0;
}

bool parlor_tournaments_delete(ParlorStore *store, int64_t id, ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    if (!parlor_database_write(database, error))
        return false;
    g_autoptr(ParlorClaim) claim = parlor_claim_take(store, id, error);
    g_autoptr(sqlite3_stmt) remove =
        claim ? prepare(database, "DELETE FROM tournaments WHERE id = ?1", id, error) : NULL;
    return remove && execute(database, remove, error);
}

/* From a row of GAME_COLUMNS, and perhaps the replay. */
static ParlorPlayed *read_game(sqlite3_stmt *row, const ParlorPlan *plan, ParlorError *error)
{
    int64_t number = sqlite3_column_int64(row, 1), outcome = sqlite3_column_int64(row, 2);
    if (number < 0 || number >= parlor_plan_total(plan) || outcome < PARLOR_OUTCOME_LOSS ||
        outcome > PARLOR_OUTCOME_WIN) {
        parlor_fail(error, _("one of its games is damaged"));
        return NULL;
    }
    ParlorPlayed played = {(int)number,
                           (ParlorOutcome)outcome,
                           {sqlite3_column_int(row, 3), sqlite3_column_int(row, 4)},
                           sqlite3_column_int(row, 5)};
    if (sqlite3_column_type(row, 6) != SQLITE_NULL)
        played.fault = g_utf8_make_valid(column_text(row, 6), -1);
    const void *replay = sqlite3_column_count(row) > 7 ? sqlite3_column_blob(row, 7) : NULL;
    if (replay)
        played.replay = g_bytes_new(replay, (gsize)sqlite3_column_bytes(row, 7));
    return g_memdup2(&played, sizeof played);
}

static ParlorTournament *read_tournament(ParlorDatabase *database, int64_t id, ParlorError *error)
{
    g_autoptr(sqlite3_stmt) row =
        prepare(database, "SELECT name, plan FROM tournaments WHERE id = ?1", id, error);
    if (!row)
        return NULL;
    int status = sqlite3_step(row);
    if (status == SQLITE_DONE)
        parlor_fail(error, _("it has been deleted"));
    else if (status != SQLITE_ROW)
        parlor_database_fail(database, error);
    ParlorPlan *plan = status == SQLITE_ROW ? column_plan(row, 1, error) : NULL;
    return plan ? parlor_tournament_create(id, column_text(row, 0), plan) : NULL;
}

static bool read_new_games(ParlorDatabase *database, ParlorTournament *tournament,
                           ParlorError *error)
{
    g_autoptr(sqlite3_stmt) rows = prepare(
        database,
        GAME_COLUMNS " FROM tournament_games WHERE tournament_id = ?1 AND id > ?2 ORDER BY id",
        tournament->id, error);
    if (!rows)
        return false;
    sqlite3_bind_int64(rows, 2, tournament->last_row);
    int status;
    while ((status = sqlite3_step(rows)) == SQLITE_ROW) {
        g_autoptr(ParlorPlayed) played = read_game(rows, tournament->plan, error);
        if (!played)
            return false;
        parlor_tournament_count(tournament, played);
        tournament->last_row = sqlite3_column_int64(rows, 0);
    }
    return status == SQLITE_DONE || parlor_database_fail(database, error);
}

bool parlor_tournament_catch_up(ParlorStore *store, ParlorTournament *tournament,
                                ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    if (!parlor_database_read(database, error) || !parlor_database_run(database, "BEGIN", error))
        return false;
    /* It may have been given more games to play. */
    g_autoptr(ParlorTournament) stored = read_tournament(database, tournament->id, error);
    if (stored)
        tournament->plan->games = stored->plan->games;
    return parlor_database_end(database, stored && read_new_games(database, tournament, error),
                               error);
}

ParlorTournament *parlor_tournament_load(ParlorStore *store, int64_t id, ParlorError *error)
{
    if (!parlor_database_read(&store->database, error))
        return NULL;
    g_autoptr(ParlorTournament) tournament = read_tournament(&store->database, id, error);
    if (!tournament || !parlor_tournament_catch_up(store, tournament, error))
        return NULL;
    return g_steal_pointer(&tournament);
}

static bool insert_games(ParlorDatabase *database, const ParlorTournament *tournament,
                         const GPtrArray *games, ParlorError *error)
{
    g_autoptr(sqlite3_stmt) insert =
        prepare(database,
                "INSERT INTO tournament_games (tournament_id, number, bot_0, bot_1, outcome, "
                "points_0, points_1, moves, fault, replay) "
                "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
                tournament->id, error);
    bool written = insert != NULL;
    for (guint i = 0; written && i < games->len; i++) {
        const ParlorPlayed *played = games->pdata[i];
        ParlorFixture fixture = parlor_plan_fixture(tournament->plan, played->number);
        const int numbers[] = {played->number,       fixture.bots[0],   fixture.bots[1],
                               (int)played->outcome, played->points[0], played->points[1],
                               played->moves};
        sqlite3_reset(insert);
        for (int n = 0; n < PARLOR_COUNT(numbers); n++)
            sqlite3_bind_int(insert, n + 2, numbers[n]);
        sqlite3_bind_text(insert, 9, played->fault, -1, SQLITE_STATIC);
        gsize bytes = 0;
        const void *replay = played->replay ? g_bytes_get_data(played->replay, &bytes) : NULL;
        sqlite3_bind_blob64(insert, 10, replay, bytes, SQLITE_STATIC);
        written = execute(database, insert, error);
    }
    return written;
}

static bool update_tournament(ParlorDatabase *database, const ParlorTournament *tournament,
                              ParlorError *error)
{
    g_autoptr(sqlite3_stmt) update = prepare(
        database, "UPDATE tournaments SET plan = ?2, played = ?3, finished = ?4 WHERE id = ?1",
        tournament->id, error);
    if (!update)
        return false;
    bind_plan(update, 2, tournament->plan);
    sqlite3_bind_int(update, 3, tournament->results->games);
    sqlite3_bind_int(update, 4, parlor_tournament_finished(tournament));
    return execute(database, update, error);
}

bool parlor_tournament_save(ParlorStore *store, ParlorTournament *tournament, GPtrArray *games,
                            ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    g_autoptr(ParlorTournament) next = parlor_tournament_copy(tournament);
    guint kept = 0;
    for (; kept < games->len && next->verdict == PARLOR_SPRT_OPEN; kept++)
        parlor_tournament_count(next, games->pdata[kept]);
    g_ptr_array_set_size(games, (gint)kept);
    if (!parlor_database_write(database, error) ||
        !parlor_database_run(database, "BEGIN IMMEDIATE", error))
        return false;
    bool written =
        insert_games(database, next, games, error) && update_tournament(database, next, error);
    if (!parlor_database_end(database, written, error))
        return false;
    for (guint i = 0; i < games->len; i++)
        parlor_tournament_count(tournament, games->pdata[i]);
    return true;
}

#define CHOSEN_GAMES                                                                \
    " FROM tournament_games WHERE tournament_id = ?1 AND number >= ?2"              \
    " AND ?3 IN (-1, bot_0, bot_1) AND ?4 IN (-1, bot_0, bot_1)"                    \
    " AND (NOT ?5 OR fault NOTNULL AND ?3 IN (-1, iif(outcome = 0, bot_0, bot_1)))" \
    " ORDER BY number LIMIT ?6 OFFSET ?7"

bool parlor_tournament_visit(ParlorStore *store, const ParlorTournament *tournament,
                             ParlorGameQuery query, ParlorGameVisitor *visit, void *context,
                             ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    if (!parlor_database_read(database, error))
        return false;
    g_autoptr(sqlite3_stmt) rows = prepare(
        database, query.replays ? GAME_COLUMNS ", replay" CHOSEN_GAMES : GAME_COLUMNS CHOSEN_GAMES,
        tournament->id, error);
    if (!rows)
        return false;
    const int numbers[] = {query.first,
                           query.bots[0] - 1,
                           query.bots[1] - 1,
                           query.faults,
                           query.most ? query.most : -1,
                           query.skipped};
    for (int n = 0; n < PARLOR_COUNT(numbers); n++)
        sqlite3_bind_int(rows, n + 2, numbers[n]);
    int status;
    while ((status = sqlite3_step(rows)) == SQLITE_ROW) {
        g_autoptr(ParlorPlayed) played = read_game(rows, tournament->plan, error);
        if (!played || !visit(context, played, error))
            return false;
    }
    return status == SQLITE_DONE || parlor_database_fail(database, error);
}
