#include "tournament/tournament.h"

#include <string.h>

#include "base/language.h"
#include "base/words.h"

bool parlor_tournament_check_name(const char *name, ParlorError *error)
{
    g_autofree char *printable = parlor_printable(name);
    if (strcmp(printable, name) != 0 || !*g_strstrip(printable) ||
        g_utf8_strlen(name, -1) > PARLOR_MOST_TITLE_LETTERS)
        return parlor_fail_usage(error, _("a tournament’s name has 1 to %d printable characters"),
                                 PARLOR_MOST_TITLE_LETTERS);
    return true;
}

ParlorTournament *parlor_tournament_create(int64_t id, const char *name, ParlorPlan *plan)
{
    const char *names[PARLOR_MOST_ENTRANTS], *words[PARLOR_MOST_ENTRANTS];
    for (int i = 0; i < plan->count; i++) {
        names[i] = plan->bots[i].name;
        words[i] = plan->bots[i].word;
    }
    ParlorTournament *tournament = g_new(ParlorTournament, 1);
    *tournament = (ParlorTournament){id, parlor_printable(name), plan,
                                     parlor_results_create(plan->count, names, words),
                                     .outcomes = g_byte_array_new()};
    return tournament;
}

ParlorTournament *parlor_tournament_copy(const ParlorTournament *tournament)
{
    ParlorTournament *copy = g_memdup2(tournament, sizeof *tournament);
    copy->name = g_strdup(tournament->name);
    copy->plan = parlor_plan_copy(tournament->plan);
    copy->results = parlor_results_copy(tournament->results);
    for (int i = 0; i < copy->plan->count; i++)
        copy->first_faults[i].cause = g_strdup(tournament->first_faults[i].cause);
    copy->outcomes = g_byte_array_append(g_byte_array_new(), tournament->outcomes->data,
                                         tournament->outcomes->len);
    return copy;
}

void parlor_tournament_destroy(ParlorTournament *tournament)
{
    if (!tournament)
        return;
    for (int i = 0; i < tournament->plan->count; i++)
        g_free(tournament->first_faults[i].cause);
    g_byte_array_unref(tournament->outcomes);
    parlor_results_destroy(tournament->results);
    parlor_plan_destroy(tournament->plan);
    g_free(tournament->name);
    g_free(tournament);
}

bool parlor_tournament_has(const ParlorTournament *tournament, int number)
{
    return (guint)number < tournament->outcomes->len && tournament->outcomes->data[number];
}

static void count_fault(ParlorTournament *tournament, int bot, const ParlorPlayed *played)
{
    ParlorFault *first = &tournament->first_faults[bot];
    tournament->results->entrants[bot].faults++;
    tournament->results->entrants[bot].disqualified = tournament->plan->fault_disqualifies;
    if (first->cause && first->number < played->number)
        return;
    g_free(first->cause);
    *first = (ParlorFault){played->number, g_strdup(played->fault)};
}

void parlor_tournament_count(ParlorTournament *tournament, const ParlorPlayed *played)
{
    if (parlor_tournament_has(tournament, played->number))
        return;
    GByteArray *outcomes = tournament->outcomes;
    while (outcomes->len <= (guint)played->number)
        g_byte_array_append(outcomes, &(guint8){0}, 1);
    outcomes->data[played->number] = (guint8)(played->outcome + 1);

    ParlorFixture fixture = parlor_plan_fixture(tournament->plan, played->number);
    ParlorResults *results = tournament->results;
    parlor_results_add(results, fixture.bots[0], fixture.bots[1], played->outcome);
    tournament->moves += played->moves;
    if (played->fault)
        count_fault(tournament, fixture.bots[parlor_played_loser(played)], played);
    if (!parlor_tournament_has(tournament, fixture.twin))
        return;
    int from_other_side = PARLOR_OUTCOME_WIN - (outcomes->data[fixture.twin] - 1);
    parlor_results_pair(results, fixture.bots[0], fixture.bots[1], played->outcome,
                        (ParlorOutcome)from_other_side);
    if (tournament->plan->sprt && tournament->verdict == PARLOR_SPRT_OPEN)
        tournament->verdict = parlor_sprt(parlor_results_between(results, 0, 1));
}

bool parlor_tournament_finished(const ParlorTournament *tournament)
{
    return tournament->verdict != PARLOR_SPRT_OPEN ||
           tournament->results->games >= parlor_plan_total(tournament->plan);
}

const char *parlor_tournament_player(const ParlorTournament *tournament, int number, int side)
{
    int bot = parlor_plan_fixture(tournament->plan, number).bots[side];
    return tournament->results->entrants[bot].name;
}
