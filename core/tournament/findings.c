#include "tournament/findings.h"

#include <math.h>

#include "base/language.h"
#include "plugin/options.h"
#include "rating/standings.h"

#define SEPARATOR " · "

static void clear_finding(gpointer data)
{
    g_free(((ParlorFinding *)data)->text);
}

static char *format(ParlorMessage message)
{
    return parlor_format_message(PARLOR_DOMAIN, &message, NULL);
}

/* -1 if no bot stands out as the one that is being measured. */
static int find_subject(const ParlorPlan *plan)
{
    int subject = -1, outsiders = 0;
    for (int i = 0; i < plan->count; i++)
        if (*plan->bots[i].digest) {
            subject = i;
            outsiders++;
        }
    return plan->gauntlet ? 0 : outsiders == 1 ? subject : -1;
}

static void add_comparisons(GArray *findings, const ParlorTournament *tournament,
                            const ParlorRatings *ratings)
{
    const ParlorResults *results = tournament->results;
    int subject = find_subject(tournament->plan);
    for (int place = subject < 0; place < results->count; place++) {
        int bot = subject < 0 ? ratings->order[place - 1] : subject, rival = ratings->order[place];
        if (parlor_score_games(parlor_results_between(results, bot, rival)) == 0)
            continue;
        ParlorRating lead = parlor_rating_lead(ratings, bot, rival);
        ParlorFinding finding = {parlor_comparison_text(results, ratings, bot, rival), bot, rival,
                                 lead.low > 0 || lead.high < 0};
        g_array_append_val(findings, finding);
    }
}

static void add_verdict(GArray *findings, const ParlorTournament *tournament,
                        const ParlorRatings *ratings)
{
    ParlorSprt verdict = tournament->verdict;
    int bot = verdict == PARLOR_SPRT_WEAKER;
    const char *name = tournament->results->entrants[bot].name,
               *rival = tournament->results->entrants[!bot].name;
    long lead = lround(parlor_rating_lead(ratings, bot, !bot).elo);
    ParlorFinding finding = {NULL, bot, !bot, verdict != PARLOR_SPRT_OPEN};
    if (verdict == PARLOR_SPRT_OPEN)
        finding.text = g_strdup_printf(_("Nothing is proved yet. %s is at %+ld Elo against %s."),
                                       name, lead, rival);
    else if (verdict == PARLOR_SPRT_EQUAL)
        finding.text = g_strdup_printf(_("Proved: %s and %s are within %d Elo of each other."),
                                       name, rival, PARLOR_SPRT_MARGIN_ELO);
    else
        finding.text = g_strdup_printf(_("Proved: %s is stronger than %s, by about %ld Elo."), name,
                                       rival, lead);
    g_array_append_val(findings, finding);
}

GArray *parlor_tournament_findings(const ParlorTournament *tournament, const ParlorRatings *ratings)
{
    GArray *findings = g_array_new(FALSE, FALSE, sizeof(ParlorFinding));
    g_array_set_clear_func(findings, clear_finding);
    if (tournament->results->games)
        (tournament->plan->sprt ? add_verdict : add_comparisons)(findings, tournament, ratings);
    for (int bot = 0; bot < tournament->results->count; bot++) {
        const ParlorEntrant *entrant = &tournament->results->entrants[bot];
        const ParlorFault *first = &tournament->first_faults[bot];
        if (!entrant->faults)
            continue;
        ParlorFinding finding = {
            format(PARLOR_PLURAL("{1} lost {0} game by a fault. In game {2}: {3}",
                                 "{1} lost {0} games by a fault. In game {2}: {3}",
                                 PARLOR_NUMBER(entrant->faults), PARLOR_TEXT(entrant->name),
                                 PARLOR_NUMBER(first->number + 1), PARLOR_TEXT(first->cause))),
            bot, -1};
        g_array_append_val(findings, finding);
    }
    return findings;
}

static void append_part(GString *text, ParlorMessage message)
{
    g_autofree char *part = format(message);
    g_string_append_printf(text, SEPARATOR "%s", part);
}

static void append_options(GString *text, const ParlorPlan *plan, const ParlorGame *game)
{
    g_auto(ParlorSetup) setup = parlor_setup_default(game);
    g_autoptr(json_t) usual = parlor_setup_json(game, &setup);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (usual, key, value) {
        const json_t *chosen = json_object_get(plan->options, key);
        if (!chosen || json_equal(chosen, value))
            continue;
        g_autofree char *dumped = json_dumps(chosen, JSON_ENCODE_ANY | JSON_COMPACT);
        append_part(text,
                    PARLOR_MESSAGE("{0}={1}", PARLOR_TEXT(key),
                                   PARLOR_TEXT(json_is_object(chosen)   ? _("your files")
                                               : json_is_string(chosen) ? json_string_value(chosen)
                                                                        : dumped)));
    }
}

char *parlor_plan_summary(const ParlorPlan *plan, const ParlorGame *game)
{
    GString *text = g_string_new(plan->sprt       ? _("Until one is proved stronger")
                                 : plan->gauntlet ? _("Gauntlet")
                                                  : _("Round robin"));
    if (!plan->sprt)
        append_part(
            text, PARLOR_PLURAL("{0} game a pair", "{0} games a pair", PARLOR_NUMBER(plan->games)));
    int move_ms = plan->limits.move_ms ? plan->limits.move_ms : PARLOR_DEFAULT_MOVE_MS;
    append_part(text, plan->limits.effort
                          ? PARLOR_MESSAGE("effort {0}", PARLOR_NUMBER(plan->limits.effort))
                          : PARLOR_MESSAGE("{0} ms a move", PARLOR_NUMBER(move_ms)));
    if (plan->seats > 2)
        append_part(text, PARLOR_MESSAGE("{0} seats each", PARLOR_NUMBER(plan->seats / 2)));
    if (game)
        append_options(text, plan, game);
    return g_string_free(text, FALSE);
}

char *parlor_duration_text(double seconds)
{
    long minutes = lround(seconds / 60);
    if (seconds < 1)
        return g_strdup_printf(_("%.1f s"), fmax(seconds, 0.1));
    if (seconds < 90)
        return g_strdup_printf(_("%ld s"), lround(seconds));
    return minutes < 90 ? g_strdup_printf(_("%ld min"), minutes)
                        : g_strdup_printf(_("%ld h %ld min"), minutes / 60, minutes % 60);
}
