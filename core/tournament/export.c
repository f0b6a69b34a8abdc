#include "tournament/export.h"

#include <math.h>
#include <string.h>

#include "base/files.h"
#include "base/language.h"
#include "base/words.h"
#include "match/replay.h"
#include "rating/elo.h"
#include "table/incident.h"

/* An apostrophe keeps a spreadsheet from running what looks like a formula. */
static void append_text(GString *row, const char *text)
{
    g_autofree char *plain = parlor_printable(text ? text : "");
    char first = plain[strspn(plain, " ")];
    g_string_append(row, first && strchr("=+-@", first) ? "\"'" : "\"");
    for (const char *at = plain; *at; at++)
        g_string_append_len(row, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    g_string_append_c(row, '"');
}

typedef struct Export {
    const ParlorTournament *tournament;
    GString *text;
    const char *folder;
} Export;

static bool append_game(void *context, ParlorPlayed *played, ParlorError *error)
{
    (void)error;
    const Export *export = context;
    const ParlorTournament *tournament = export->tournament;
    GString *text = export->text;
    int number = played->number, twin = parlor_plan_fixture(tournament->plan, number).twin;
    const char *names[] = {parlor_tournament_player(tournament, number, 0),
                           parlor_tournament_player(tournament, number, 1)};
    g_string_append_printf(text, "%d,%d,", number + 1, MIN(number, twin) + 1);
    append_text(text, names[0]);
    append_text(g_string_append_c(text, ','), names[1]);
    g_string_append_printf(text, ",%g,", played->outcome / 2.0);
    append_text(text, played->outcome == PARLOR_OUTCOME_DRAW ? NULL
                                                             : names[!parlor_played_loser(played)]);
    g_string_append_printf(text, ",%d,%d,%d,", played->points[0], played->points[1], played->moves);
    append_text(text, played->fault);
    g_string_append(text, "\r\n");
    return true;
}

bool parlor_export_games(ParlorStore *store, const ParlorTournament *tournament, const char *path,
                         ParlorError *error)
{
    g_autoptr(GString) text = g_string_new(
        "game,deal,first,second,first_score,winner,first_points,second_points,moves,fault\r\n");
    return parlor_tournament_visit(store, tournament, (ParlorGameQuery){0}, append_game,
                                   &(Export){tournament, text}, error) &&
           parlor_write_file(path, text->str, text->len, error);
}

bool parlor_export_standings(const ParlorTournament *tournament, const char *path,
                             ParlorError *error)
{
    const ParlorResults *results = tournament->results;
    g_autoptr(ParlorRatings) ratings = parlor_rate(results);
    g_autoptr(GString) text =
        g_string_new("place,name,elo,low,high,wins,draws,losses,faults,disqualified\r\n");
    for (int place = 0; place < results->count; place++) {
        int bot = ratings->order[place];
        ParlorRating rating = ratings->of[bot];
        ParlorScore total = parlor_results_total(results, bot);
        g_string_append_printf(text, "%d,", place + 1);
        append_text(text, results->entrants[bot].name);
        g_string_append_printf(text, ",%ld,%ld,%ld,%d,%d,%d,%d,%d\r\n", lround(rating.elo),
                               lround(rating.low), lround(rating.high), total.wins, total.draws,
                               total.losses, results->entrants[bot].faults,
                               results->entrants[bot].disqualified);
    }
    return parlor_write_file(path, text->str, text->len, error);
}

bool parlor_export_game(const ParlorTournament *tournament, const ParlorPlayed *played,
                        const char *folder, ParlorError *error)
{
    if (!played->replay)
        return true;
    g_autofree char *text = parlor_played_replay_text(played, error);
    for (int copy = 1; text; copy++) {
        g_autofree char *ending = copy == 1 ? g_strdup("") : g_strdup_printf("-%d", copy);
        g_autofree char *path = g_strdup_printf("%s/%s-%04d%s.json", folder, tournament->plan->game,
                                                played->number + 1, ending);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return parlor_write_file(path, text, strlen(text), error);
        ParlorError unread;
        g_autofree char *there = parlor_read_text(path, strlen(text), &unread);
        if (g_strcmp0(there, text) == 0)
            return true;
    }
    return false;
}

static bool write_replay(void *context, ParlorPlayed *played, ParlorError *error)
{
    const Export *export = context;
    return parlor_export_game(export->tournament, played, export->folder, error);
}

bool parlor_export_replays(ParlorStore *store, const ParlorTournament *tournament,
                           const char *folder, ParlorError *error)
{
    return parlor_make_folder(folder, error) &&
           parlor_tournament_visit(store, tournament, (ParlorGameQuery){.replays = true},
                                   write_replay, &(Export){tournament, .folder = folder}, error);
}

static bool take_replay(void *context, ParlorPlayed *played, ParlorError *error)
{
    char **text = context;
    *text = parlor_played_replay_text(played, error);
    return *text != NULL;
}

ParlorMatch *parlor_tournament_replay(ParlorStore *store, const ParlorCatalog *catalog,
                                      const ParlorTournament *tournament, int number,
                                      ParlorError *error)
{
    g_autofree char *text = NULL;
    if (!parlor_tournament_visit(store, tournament, (ParlorGameQuery){number, 1, .replays = true},
                                 take_replay, &text, error))
        return NULL;
    g_autoptr(json_t) json = text ? json_loads(text, 0, NULL) : NULL;
    return parlor_replay_play(catalog, json, error);
}

char *parlor_tournament_fault_report(ParlorStore *store, const ParlorCatalog *catalog,
                                     const ParlorTournament *tournament, int bot)
{
    const ParlorFault *fault = &tournament->first_faults[bot];
    const char *word = tournament->plan->bots[bot].word;
    ParlorError unread;
    g_autoptr(ParlorMatch) match =
        parlor_tournament_replay(store, catalog, tournament, fault->number, &unread);
    if (!match || !match->record->result.conceded ||
        parlor_find_bot(match->play->game, word, &unread))
        return g_strdup(fault->cause);
    int seat = parlor_seats_first(match->record->result.conceded);
    match->record->seats[seat].source = g_intern_string(word);
    return parlor_incident_report(&(ParlorIncident){match->play->game, match->record, seat,
                                                    parlor_record_length(match->record),
                                                    tournament->plan->limits, fault->cause});
}
