#include "commands/tournament_report.h"

#include <math.h>

#include "base/words.h"
#include "commands/commands.h"
#include "context/long_work.h"
#include "rating/standings.h"
#include "tournament/findings.h"

enum {
    BAR_CELLS = 12
};

static void append_pace(GString *line, const ParlorTournament *tournament, int fresh,
                        double seconds)
{
    int played = tournament->results->games, total = parlor_plan_total(tournament->plan);
    if (tournament->plan->sprt) {
        g_string_append_printf(line, "%d games, no proof yet", played);
        return;
    }
    for (int cell = 0; cell < BAR_CELLS; cell++)
        g_string_append(line, (int64_t)played * BAR_CELLS / total > cell ? "█" : "░");
    g_string_append_printf(line, " %d of %d games", played, total);
    if (fresh == 0)
        return;
    g_autofree char *left = parlor_duration_text(seconds / fresh * (total - played));
    g_string_append_printf(line, ", %s left", left);
}

void parlor_show_standing(const ParlorTournament *tournament, int fresh, double seconds)
{
    const ParlorResults *results = tournament->results;
    g_autoptr(GString) line = g_string_new(NULL);
    append_pace(line, tournament, fresh, seconds);
    int faults = 0;
    for (int i = 0; i < results->count; i++)
        faults += results->entrants[i].faults;
    if (faults)
        g_string_append_printf(line, ", %d lost by faults", faults);
    g_autoptr(ParlorRatings) ratings = parlor_rate(results);
    for (int place = 0; results->games && place < results->count; place++)
        g_string_append_printf(line, "%s%s %+ld", place ? ", " : " · ",
                               results->entrants[ratings->order[place]].name,
                               lround(ratings->of[ratings->order[place]].elo));
    parlor_show_progress("%s", line->str);
}

/* A fault's cause may have several lines, and is the bot's own text. */
static void print_lines(FILE *out, const char *prefix, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        g_autofree char *line = parlor_printable(g_strstrip(lines[i]));
        fprintf(out, "%s%s\n", i ? "    " : prefix, line);
    }
}

static void print_next_step(const ParlorTournament *tournament, const GArray *findings)
{
    g_autofree char *name = parlor_shell_word(tournament->name);
    bool open = false;
    for (guint i = 0; i < findings->len; i++) {
        const ParlorFinding *finding = &g_array_index(findings, ParlorFinding, i);
        open |= finding->rival >= 0 && !finding->settled;
    }
    if (!parlor_tournament_finished(tournament))
        printf("\nTo go on:\n  parlor tournament --name %s\n", name);
    else if (open)
        printf("\nFour times the games halve the intervals. To add them:\n"
               "  parlor tournament --name %s --games %lld\n",
               name, 4LL * tournament->plan->games);
    else
        printf("\nThe launcher’s Bots tab has every game. To write them to files:\n"
               "  parlor tournament --name %s --csv games.csv --record replays\n",
               name);
}

void parlor_print_tournament(const ParlorTournament *tournament, const ParlorGame *game,
                             double seconds)
{
    const ParlorResults *results = tournament->results;
    const ParlorPlan *plan = tournament->plan;
    g_autoptr(ParlorRatings) ratings = parlor_rate(results);
    g_autoptr(GArray) findings = parlor_tournament_findings(tournament, ratings);
    g_autofree char *summary = parlor_plan_summary(plan, game),
                    *standings = parlor_standings_text(results, ratings),
                    *cross_table = parlor_cross_table_text(results, ratings),
                    *duration = parlor_duration_text(seconds);
    printf("%s, “%s”: %d", game ? parlor_game_name(game) : plan->game, tournament->name,
           results->games);
    if (!parlor_tournament_finished(tournament) && !plan->sprt)
        printf(" of %d", parlor_plan_total(plan));
    printf(results->games == 1 && parlor_tournament_finished(tournament) ? " game" : " games");
    if (seconds > 0)
        printf(" (this run took %s)", duration);
    printf("\n%s\n\n%s\n", summary, standings);
    if (results->count > 2)
        printf("%s\n", cross_table);
    for (guint i = 0; i < findings->len; i++) {
        const ParlorFinding *finding = &g_array_index(findings, ParlorFinding, i);
        print_lines(stdout, finding->rival < 0 ? "\n" : "", finding->text);
    }
    print_next_step(tournament, findings);
}

static json_t *verdict_json(const ParlorTournament *tournament)
{
    static const char *const verdicts[] = {"open", "stronger", "weaker", "equal"};
    return tournament->plan->sprt ? json_string(verdicts[tournament->verdict]) : NULL;
}

void parlor_print_tournament_json(const ParlorTournament *tournament, double seconds)
{
    const ParlorResults *results = tournament->results;
    g_autoptr(ParlorRatings) ratings = parlor_rate(results);
    json_t *standings = parlor_standings_json(results, ratings);
    for (int place = 0; place < results->count; place++) {
        const ParlorFault *first = &tournament->first_faults[ratings->order[place]];
        if (first->cause)
            json_object_set_new(
                json_array_get(standings, (size_t)place), "first_fault",
                json_pack("{si ss}", "game", first->number + 1, "cause", first->cause));
    }
    parlor_print_json(json_pack(
        "{ss ss si si sb sI sf so* so}", "name", tournament->name, "game", tournament->plan->game,
        "games", results->games, "planned", parlor_plan_total(tournament->plan), "finished",
        parlor_tournament_finished(tournament), "moves", (json_int_t)tournament->moves, "seconds",
        seconds, "sprt", verdict_json(tournament), "standings", standings));
    g_autoptr(GArray) findings = parlor_tournament_findings(tournament, ratings);
    for (guint i = 0; i < findings->len; i++)
        if (g_array_index(findings, ParlorFinding, i).rival < 0)
            print_lines(stderr, "parlor: ", g_array_index(findings, ParlorFinding, i).text);
}
