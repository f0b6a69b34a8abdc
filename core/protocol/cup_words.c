#include "protocol/cup_words.h"

#include "base/language.h"
#include "rating/standings.h"

enum {
    MOST_LETTERS = 300
};

static char *tidy(const json_t *text)
{
    return parlor_tidy_cut(json_string_value(text), MOST_LETTERS);
}

static int count_of(const json_t *number)
{
    int64_t count = 0;
    return parlor_json_int(number, 0, INT32_MAX, &count) ? (int)count : 0;
}

char *parlor_tell_cup_plan(const json_t *plan)
{
    int turn_ms = count_of(json_object_get(plan, "turn_ms")),
        move_ms = count_of(json_object_get(plan, "move_ms"));
    GString *line = g_string_new(NULL);
    g_string_printf(line, _("Games: %d a pair, %d in all."),
                    count_of(json_object_get(plan, "games_a_pair")),
                    count_of(json_object_get(plan, "total")));
    if (turn_ms)
        g_string_append_printf(line, _(" A turn may take %d s."), turn_ms / 1000);
    if (move_ms)
        g_string_append_printf(line, _(" An action may take %d ms."), move_ms);
    g_string_append(line, json_is_true(json_object_get(plan, "fault_excludes"))
                              ? _(" A fault excludes the bot.")
                              : _(" A fault loses the game."));
    return g_string_free(line, FALSE);
}

char *parlor_tell_cup_game(const json_t *result)
{
    const json_t *winner = json_object_get(result, "winner"),
                 *names = json_object_get(result, "entrants");
    const char *status = parlor_text_in(result, "status");
    size_t ahead = count_of(winner) == 1;
    g_autofree char *first = tidy(json_array_get(names, ahead)),
                    *second = tidy(json_array_get(names, 1 - ahead));
    GString *line = g_string_new(NULL);
    g_string_printf(line,
                    g_strcmp0(status, "void") == 0        ? _("Game %d: %s and %s play it again.")
                    : g_strcmp0(status, "cancelled") == 0 ? _("Game %d: neither %s nor %s came.")
                    : g_strcmp0(status, "forfeited") == 0 ? _("Game %d: %s beat %s by forfeit.")
                    : json_is_integer(winner)             ? _("Game %d: %s beat %s.")
                                                          : _("Game %d: %s and %s drew."),
                    count_of(json_object_get(result, "number")), first, second);
    for (size_t seat = 0; seat < 2; seat++) {
        g_autofree char *cause = tidy(json_array_get(json_object_get(result, "faults"), seat));
        if (*cause)
            g_string_append_printf(line,
                                   json_is_true(json_object_get(result, "excludes"))
                                       ? _(" %s is excluded: %s")
                                       : _(" Fault of %s: %s"),
                                   seat == ahead ? first : second, cause);
    }
    return g_string_free(line, FALSE);
}

static ParlorResults *read_results(const json_t *standings, int count)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < (size_t)count; i++)
        g_ptr_array_add(names, tidy(json_object_get(json_array_get(standings, i), "name")));
    ParlorResults *results = parlor_results_create(count, (const char *const *)names->pdata, NULL);
    for (int player = 0; player < count; player++) {
        const json_t *entry = json_array_get(standings, (size_t)player);
        ParlorEntrant *entrant = &results->entrants[player];
        entrant->faults = count_of(json_object_get(entry, "faults"));
        entrant->disqualified = json_is_true(json_object_get(entry, "disqualified"));
        for (int rival = 0; rival < player; rival++) {
            const json_t *score = json_array_get(json_object_get(entry, "against"), (size_t)rival);
            for (int outcome = PARLOR_OUTCOME_LOSS; outcome <= PARLOR_OUTCOME_WIN; outcome++)
                for (int left = count_of(json_array_get(score, (size_t)(2 - outcome)));
                     left > 0 && results->games < PARLOR_MOST_CUP_GAMES; left--)
                    parlor_results_add(results, player, rival, (ParlorOutcome)outcome);
        }
    }
    return results;
}

char *parlor_tell_cup(const json_t *tournament)
{
    const json_t *standings = json_object_get(tournament, "standings");
    int count = (int)MIN(json_array_size(standings), PARLOR_MOST_CUP_ENTRANTS);
    if (count < 2)
        return g_strdup(_("The tournament has not begun.\n"));
    g_autoptr(ParlorResults) results = read_results(standings, count);
    g_autoptr(ParlorRatings) ratings = parlor_rate(results);
    g_autofree char *table = parlor_standings_text(results, ratings),
                    *crossed = parlor_cross_table_text(results, ratings);
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Standings after %d of %d games:\n\n%s\n%s"), results->games,
                    count_of(json_object_get(json_object_get(tournament, "plan"), "total")), table,
                    crossed);
    const char *gap = "\n";
    for (int player = 0; player < count; player++) {
        const ParlorEntrant *entrant = &results->entrants[player];
        g_autofree char *cause =
            tidy(json_object_get(json_array_get(standings, (size_t)player), "cause"));
        if (!*cause)
            continue;
        g_string_append(text, gap);
        g_string_append_printf(text,
                               entrant->disqualified ? _("%s was excluded: %s\n")
                                                     : _("The last fault of %s: %s\n"),
                               entrant->name, cause);
        gap = "";
    }
    return g_string_free(text, FALSE);
}
