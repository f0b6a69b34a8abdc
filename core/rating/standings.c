#include "rating/standings.h"

#include <math.h>
#include <string.h>

#include "base/columns.h"
#include "base/language.h"

static double tenths(double elo)
{
    return round(elo * 10) / 10 + 0.0; /* never -0 */
}

json_t *parlor_standings_json(const ParlorResults *results, const ParlorRatings *ratings)
{
    json_t *standings = json_array();
    for (int place = 0; place < results->count; place++) {
        int player = ratings->order[place];
        const ParlorEntrant *entrant = &results->entrants[player];
        ParlorRating rating = ratings->of[player];
        ParlorScore total = parlor_results_total(results, player);
        json_t *against = json_array();
        for (int i = 0; i < results->count; i++) {
            const ParlorScore *score = parlor_results_between(results, player, ratings->order[i]);
            json_array_append_new(against,
                                  json_pack("[iii]", score->wins, score->draws, score->losses));
        }
        json_array_append_new(standings, json_pack("{ss ss* sf s[ff] si si si si sb so}", "name",
                                                   entrant->name, "bot", entrant->bot, "elo",
                                                   tenths(rating.elo), "ci95", tenths(rating.low),
                                                   tenths(rating.high), "wins", total.wins, "draws",
                                                   total.draws, "losses", total.losses, "faults",
                                                   entrant->faults, "disqualified",
                                                   entrant->disqualified, "against", against));
    }
    return standings;
}

/* The place and the name or, for place -1, their heading. */
static void begin_row(GString *text, const ParlorResults *results, const ParlorRatings *ratings,
                      int place)
{
    const char *name = place < 0 ? "Bot" : results->entrants[ratings->order[place]].name;
    int width = parlor_columns_of("Bot");
    for (int i = 0; i < results->count; i++)
        width = MAX(width, parlor_columns_of(results->entrants[i].name));
    g_string_append_printf(text, "%2.0d  %s%*s", place + 1, name, width - parlor_columns_of(name),
                           "");
}

char *parlor_standings_text(const ParlorResults *results, const ParlorRatings *ratings)
{
    GString *text = g_string_new(NULL);
    begin_row(text, results, ratings, -1);
    g_string_append(text, "     Elo    95 % interval     Wins   Draws  Losses    Score\n");
    for (int place = 0; place < results->count; place++) {
        int player = ratings->order[place];
        const ParlorEntrant *entrant = &results->entrants[player];
        ParlorRating rating = ratings->of[player];
        ParlorScore total = parlor_results_total(results, player);
        begin_row(text, results, ratings, place);
        if (parlor_score_games(&total) == 0)
            g_string_append(text, "   no games");
        else
            g_string_append_printf(text, "   %+5ld   %+5ld to %+5ld  %7d %7d %7d  %5.1f %%",
                                   lround(rating.elo), lround(rating.low), lround(rating.high),
                                   total.wins, total.draws, total.losses,
                                   100 * parlor_score_share(&total));
        if (entrant->faults)
            g_string_append_printf(text, "  %d %s", entrant->faults,
                                   entrant->faults == 1 ? "fault" : "faults");
        g_string_append(text, entrant->disqualified ? "  disqualified\n" : "\n");
    }
    return g_string_free(text, FALSE);
}

static char *cell_text(const ParlorScore *score)
{
    return parlor_score_games(score)
               ? g_strdup_printf("%d-%d-%d", score->wins, score->draws, score->losses)
               : g_strdup(".");
}

char *parlor_cross_table_text(const ParlorResults *results, const ParlorRatings *ratings)
{
    int width = 0;
    for (int i = 0; i < results->count * results->count; i++) {
        g_autofree char *cell = cell_text(&results->scores[i]);
        width = MAX(width, (int)strlen(cell) + 3);
    }
    GString *text = g_string_new("Wins-draws-losses of each row against each column:\n");
    begin_row(text, results, ratings, -1);
    for (int column = 0; column < results->count; column++)
        g_string_append_printf(text, "%*d", width, column + 1);
    for (int row = 0; row < results->count; row++) {
        g_string_append_c(text, '\n');
        begin_row(text, results, ratings, row);
        for (int column = 0; column < results->count; column++) {
            g_autofree char *cell = cell_text(
                parlor_results_between(results, ratings->order[row], ratings->order[column]));
            g_string_append_printf(text, "%*s", width, cell);
        }
    }
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

char *parlor_comparison_text(const ParlorResults *results, const ParlorRatings *ratings, int player,
                             int rival)
{
    const char *name = results->entrants[player].name, *other = results->entrants[rival].name;
    ParlorRating lead = parlor_rating_lead(ratings, player, rival);
    if (lead.low > 0)
        return g_strdup_printf(_("%s is stronger than %s, by %ld Elo (%ld to %ld)."), name, other,
                               lround(lead.elo), lround(lead.low), lround(lead.high));
    if (lead.high < 0)
        return g_strdup_printf(_("%s is weaker than %s, by %ld Elo (%ld to %ld)."), name, other,
                               lround(-lead.elo), lround(-lead.high), lround(-lead.low));
    return g_strdup_printf(_("%s and %s cannot be told apart yet: %+ld Elo (%+ld to %+ld)."), name,
                           other, lround(lead.elo), lround(lead.low), lround(lead.high));
}
