/* parlor bench history: the launcher's real screens over a large store, in a home of its own. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/paths.h"
#include "context/seating.h"
#include "plugin/options.h"
#include "profile/people.h"
#include "screens/graphics.h"
#include "screens/shelf/shelf.h"
#include "store/database.h"
#include "table/series.h"

enum {
    USUAL_MATCHES = 100000,
    MOST_MATCHES = 1000000,
    SAMPLES_A_GAME = 12,
    UNFINISHED_MOVES = 10,
    MOST_MOVES = 600 /* or ticks; then somebody concedes */
};

/* Each has the next seat count in turn, and a person in a seat that is drawn. */
static bool store_sample(ParlorStore *store, const ParlorGame *game, int number, ParlorError *error)
{
    g_auto(ParlorSetup) setup = parlor_setup_default(game);
    int usual = setup.seats, least = MAX(2, game->plugin.min_seats);
    setup.seats = least + number % MAX(1, game->plugin.max_seats - least + 1);
    if (setup.seats > game->plugin.max_seats || parlor_team_count(game) ||
        !parlor_setup_check(game, &setup, error))
        setup.seats = usual;
    ParlorSeatInfo seats[PARLOR_MAX_SEATS] = {{.profile = PARLOR_FIRST_PERSON}};
    for (int seat = 1; seat < setup.seats; seat++)
        g_strlcpy(seats[seat].bot, parlor_bot_levels(game).of[0]->name, sizeof seats[seat].bot);
    ParlorSeed seed = parlor_seed_from_number((uint64_t)number);
    g_autoptr(ParlorMatch) match = parlor_seated_match(game, &setup, &seed, seats, false);
    ParlorLineup lineup = parlor_lineup_create(match, (ParlorBotLimits){.effort = 1});
    bool played = true;
    for (int move = 0;
         played && !match->record->finished && move < (number ? MOST_MOVES : UNFINISHED_MOVES);
         move++)
        played = parlor_lineup_move(&lineup, error);
    parlor_lineup_clear(&lineup);
    if (number && !match->record->finished)
        parlor_match_concede(match, parlor_seat_bit(number % setup.seats));
    return played && parlor_store_save(store, &(ParlorSaveMark){0}, match->record, error);
}

/* Older copies of the samples with all their moves. Each gets a seed of its own, as real matches
   have, and so no longer replays; but only the latest are ever opened. */
static bool multiply(ParlorDatabase *database, int samples, int count, ParlorError *error)
{
    g_autofree char *statements = g_strdup_printf(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; BEGIN;"
        "CREATE TEMP TABLE copies AS WITH RECURSIVE numbers (n) AS "
        "  (SELECT %d UNION ALL SELECT n + 1 FROM numbers) "
        "  SELECT n + 1 AS copy, n %% %d + 1 AS sample, (%d - n) * 600000 AS age "
        "  FROM numbers LIMIT %d;"
        "INSERT INTO matches (id, game, started_ms, updated_ms, start, moves, result) "
        "  SELECT copy, game, started_ms - age, updated_ms - age, "
        "  json_set(start, '$.seed', lower(hex(randomblob(32)))), moves, result "
        "  FROM copies CROSS JOIN matches ON id = sample;"
        "INSERT INTO actions SELECT copy, number, seat, action "
        "  FROM copies CROSS JOIN actions ON match_id = sample;"
        "INSERT INTO inputs SELECT copy, first_tick, ticks, log "
        "  FROM copies CROSS JOIN inputs ON match_id = sample;"
        "UPDATE matches SET updated_ms = updated_ms + 60000 WHERE id <= %d AND result IS NULL;"
        "COMMIT; PRAGMA journal_mode = WAL",
        samples, samples, count, MAX(0, count - samples), samples);
    return parlor_database_run(database, statements, error);
}

static bool fill_store(const GPtrArray *games, int count, json_t *figures, ParlorError *error)
{
    ParlorStore *store = parlor_store_create(NULL);
    g_autofree char *path = g_strdup(store->database.path);
    int samples = MIN(count, SAMPLES_A_GAME * (int)games->len);
    bool filled = true;
    for (int i = 0; filled && i < samples; i++)
        filled =
            store_sample(store, games->pdata[(guint)i % games->len], i / (int)games->len, error);
    filled = filled && multiply(&store->database, samples, count, error);
    parlor_store_destroy(store);
    struct stat status;
    if (filled && stat(path, &status) == 0)
        json_object_update_new(figures, json_pack("{si sI}", "matches", count, "megabytes",
                                                  (json_int_t)status.st_size / 1000000));
    return filled;
}

typedef struct Bench {
    ParlorDisplay display;
    ParlorShelf *shelf;
    json_t *figures;
    ParlorError *error;
} Bench;

static void draw(Bench *bench, ParlorCommand command, const char *focus)
{
    ParlorDisplay *display = &bench->display;
    parlor_display_begin(
        display,
        &(ParlorInput){sizeof(ParlorInput), PARLOR_KEYBOARD, {-1000, -1000}, .command = command});
    if (focus)
        display->ui->focus(display->ui, focus);
    parlor_shelf_draw(bench->shelf, &(ParlorOpening){0});
}

static void show(Bench *bench)
{
    draw(bench, PARLOR_NO_COMMAND, NULL);
    parlor_display_show(&bench->display);
    parlor_canvas_finish(bench->display.canvas);
}

/* As in the window: the key, a frame at once, and another when the store has answered. That one
   must have the control. */
static bool measure(Bench *bench, const char *name, const char *focus, ParlorCommand command,
                    const char *control)
{
    double start = parlor_now(), cpu_start = parlor_process_cpu_time(getpid());
    if (!command)
        parlor_shelf_refresh(bench->shelf, NULL);
    draw(bench, command, focus);
    parlor_toolkit_end(bench->display.toolkit);
    show(bench);
    parlor_display_await_store(&bench->display);
    show(bench);
    g_autofree char *passed = g_strconcat(name, "_ms", NULL),
                    *cpu = g_strconcat(name, "_cpu_ms", NULL);
    json_object_update_new(
        bench->figures, json_pack("{sf sf}", passed, round(1000 * (parlor_now() - start)), cpu,
                                  round(1000 * (parlor_process_cpu_time(getpid()) - cpu_start))));
    g_autofree char *report = parlor_toolkit_report(bench->display.toolkit, 1),
                    *id = g_strdup_printf("\"id\":\"%s\"", control);
    parlor_display_await_store(&bench->display);
    return strstr(report, id) ||
           parlor_fail(bench->error, "the screen for “%s” did not show", name);
}

static bool measure_screens(const ParlorContext *context, json_t *figures, ParlorError *error)
{
    Bench bench = {.figures = figures, .error = error};
    ParlorDisplayDesc desc = {
        {context->arguments.width, context->arguments.height}, .offscreen = true, .stores = true};
    if (!parlor_display_open(&bench.display, desc, error))
        return false;
    parlor_toolkit_start_reporting(bench.display.toolkit);
    bench.shelf = parlor_shelf_create(&bench.display, context, &bench.display.archive);
    show(&bench);
    show(&bench);
    const ParlorGame *game = context->catalog->games->pdata[0];
    g_autofree char *report = NULL, *chip = g_strconcat("filter.", game->plugin.id, NULL);
    bool measured = measure(&bench, "continue", NULL, PARLOR_NO_COMMAND, "resume.0") &&
                    measure(&bench, "history", "tab_history", PARLOR_COMMAND_ACCEPT, "export");
    /* With many games the filter is a pair of arrows. */
    report = parlor_toolkit_report(bench.display.toolkit, 1);
    measured = measured && measure(&bench, "oldest", "matches", PARLOR_COMMAND_END, "export") &&
               measure(&bench, "filter", strstr(report, chip) ? chip : "filter.next",
                       PARLOR_COMMAND_ACCEPT, "export") &&
               measure(&bench, "profiles", "tab_profiles", PARLOR_COMMAND_ACCEPT, "rating_plot");
    parlor_shelf_destroy(bench.shelf);
    parlor_display_close(&bench.display);
    return measured;
}

bool parlor_measure_history(const ParlorContext *context, json_t *figures, ParlorError *error)
{
    const GPtrArray *games = context->catalog->games;
    int count = parlor_flag_number(&context->arguments, PARLOR_FLAG_COUNT, USUAL_MATCHES),
        least = 2 * (int)games->len;
    if (games->len == 0 || count < least || count > MOST_MATCHES)
        return parlor_fail_usage(error, "`bench history` needs a game, and a --count from %d to %d",
                                 least, MOST_MATCHES);
    g_autoptr(GError) failure = NULL;
    g_autofree char *home = g_dir_make_tmp("parlor-bench-XXXXXX", &failure);
    if (!home)
        return parlor_fail(error, "%s", failure->message);
    g_setenv("PARLOR_HOME", home, TRUE);
    bool measured =
        fill_store(games, count, figures, error) && measure_screens(context, figures, error);
    parlor_remove_folder(home);
    return measured;
}
