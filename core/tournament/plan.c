#include "tournament/plan.h"

#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "bots/outside.h"
#include "plugin/options.h"
#include "tournament/sources.h"

int parlor_duel_seats(const ParlorGame *game)
{
    return MAX(2, game->plugin.min_seats + game->plugin.min_seats % 2);
}

bool parlor_duel_check(const ParlorGame *game, const ParlorSetup *setup, ParlorError *error)
{
    if (setup->seats % 2 || setup->seats > game->plugin.max_seats || parlor_team_count(game) % 2)
        return parlor_fail_usage(error, _("two bots cannot share %d seats of %s equally"),
                                 setup->seats, parlor_game_name(game));
    if (!parlor_setup_check(game, setup, error))
        return false;
    return !parlor_game_is_endless(game, setup) ||
           parlor_fail_usage(error, _("with these options a game never ends, so nobody wins it"));
}

ParlorPlan *parlor_plan_create(const ParlorGame *game, const ParlorSetup *setup)
{
    ParlorPlan *plan = g_new(ParlorPlan, 1);
    *plan = (ParlorPlan){g_strdup(game->plugin.id), setup->rules_version, setup->seats,
                         parlor_setup_json(game, setup), .games = PARLOR_USUAL_GAMES};
    plan->fault_disqualifies = game->rules.tournament && game->rules.tournament->fault_excludes;
    return plan;
}

ParlorPlan *parlor_plan_copy(const ParlorPlan *plan)
{
    ParlorPlan *copy = g_memdup2(plan, sizeof *plan);
    copy->game = g_strdup(plan->game);
    copy->options = json_deep_copy(plan->options);
    for (int i = 0; i < plan->count; i++) {
        const ParlorPlanBot *bot = &plan->bots[i];
        copy->bots[i] =
            (ParlorPlanBot){g_strdup(bot->word), g_strdup(bot->name), g_strdup(bot->digest)};
    }
    return copy;
}

void parlor_plan_destroy(ParlorPlan *plan)
{
    if (!plan)
        return;
    for (int i = 0; i < plan->count; i++) {
        g_free(plan->bots[i].word);
        g_free(plan->bots[i].name);
        g_free(plan->bots[i].digest);
    }
    json_decref(plan->options);
    g_free(plan->game);
    g_free(plan);
}

bool parlor_plan_add_bot(ParlorPlan *plan, const ParlorBotType *type, ParlorError *error)
{
    const char *word = parlor_bot_word(type);
    if (plan->count == PARLOR_MOST_ENTRANTS)
        return parlor_fail_usage(error, _("a tournament has at most %d bots"),
                                 PARLOR_MOST_ENTRANTS);
    if (!g_utf8_validate(word, -1, NULL))
        return parlor_fail_usage(error, _("“%s” cannot be stored, as it is not UTF-8"), word);
    g_autoptr(ParlorSources) sources = parlor_sources_find(word);
    plan->bots[plan->count++] =
        (ParlorPlanBot){g_strdup(word), parlor_printable(type->name), g_strdup(sources->digest)};
    return true;
}

int parlor_plan_meetings(const ParlorPlan *plan)
{
    return plan->gauntlet ? plan->count - 1 : plan->count * (plan->count - 1) / 2;
}

int parlor_plan_total(const ParlorPlan *plan)
{
    return plan->games * parlor_plan_meetings(plan);
}

bool parlor_plan_check(const ParlorPlan *plan, ParlorError *error)
{
    if (plan->count < 2)
        return parlor_fail_usage(error, _("a tournament needs two bots or more"));
    if (plan->sprt && plan->count != 2)
        return parlor_fail_usage(error, _("--sprt compares two bots, not %d"), plan->count);
    if (plan->games < 1 || plan->games > PARLOR_MOST_TOURNAMENT_GAMES / parlor_plan_meetings(plan))
        return parlor_fail_usage(error, _("a tournament has at most %d games in all"),
                                 PARLOR_MOST_TOURNAMENT_GAMES);
    return true;
}

static char *list_words(const ParlorPlan *plan)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < plan->count; i++)
        g_string_append_printf(text, "%s“%s”", i ? ", " : "", plan->bots[i].word);
    return g_string_free(text, FALSE);
}

static bool same_bots(const ParlorPlan *stored, const ParlorPlan *asked, ParlorError *error)
{
    g_autofree char *before = list_words(stored), *now = list_words(asked);
    if (stored->count != asked->count || strcmp(before, now) != 0)
        return parlor_fail_usage(error, _("its bots are %s, in that order"), before);
    for (int i = 0; i < stored->count; i++)
        if (!parlor_same_sources(stored->bots[i].word, stored->bots[i].digest,
                                 asked->bots[i].digest, error))
            return false;
    return true;
}

static bool same_options(const ParlorPlan *stored, const ParlorPlan *asked, ParlorError *error)
{
    const char *key = NULL;
    json_t *before = NULL;
    json_object_foreach (stored->options, key, before) {
        const json_t *now = json_object_get(asked->options, key);
        if (json_equal(before, now))
            continue;
        if (!now || json_is_object(before) || json_is_object(now))
            return parlor_fail_usage(error, _("it has other files for the option “%s”"), key);
        g_autofree char *was = json_dumps(before, JSON_ENCODE_ANY),
                        *is = json_dumps(now, JSON_ENCODE_ANY);
        return parlor_fail_usage(error, _("its option “%s” is %s, not %s"), key, was, is);
    }
    return true;
}

static char *limit_flags(ParlorBotLimits limits)
{
    return g_strdup_printf("%s %d --threads %d", limits.effort ? "--effort" : "--move-time",
                           limits.effort    ? limits.effort
                           : limits.move_ms ? limits.move_ms
                                            : PARLOR_DEFAULT_MOVE_MS,
                           MAX(limits.threads, 1));
}

static bool same_flag(bool before, bool now, const char *flag, ParlorError *error)
{
    return before == now ||
           parlor_fail_usage(error, before ? _("it began with %s") : _("it began without %s"),
                             flag);
}

bool parlor_plan_same(const ParlorPlan *stored, const ParlorPlan *asked, ParlorError *error)
{
    g_autofree char *before = limit_flags(stored->limits), *now = limit_flags(asked->limits);
    if (strcmp(stored->game, asked->game) != 0)
        return parlor_fail_usage(error, _("its game is %s"), stored->game);
    if (stored->seats != asked->seats)
        return parlor_fail_usage(error, _("it has %d seats"), stored->seats);
    if (memcmp(&stored->seed, &asked->seed, sizeof stored->seed) != 0)
        return parlor_fail_usage(error, _("it has another --seed"));
    return same_bots(stored, asked, error) && same_options(stored, asked, error) &&
           same_flag(stored->gauntlet, asked->gauntlet, "--gauntlet", error) &&
           same_flag(stored->sprt, asked->sprt, "--sprt", error) &&
           same_flag(true, strcmp(before, now) == 0, before, error);
}

#define PLAN_FORM "{ss si si sO ss si si si si sb sb sb so}"

json_t *parlor_plan_json(const ParlorPlan *plan)
{
    char seed[PARLOR_SEED_TEXT];
    parlor_seed_write(&plan->seed, seed);
    json_t *bots = json_array();
    for (int i = 0; i < plan->count; i++)
        json_array_append_new(bots, json_pack("{ss ss ss}", "bot", plan->bots[i].word, "name",
                                              plan->bots[i].name, "digest", plan->bots[i].digest));
    return json_pack(PLAN_FORM, "game", plan->game, "rules_version", plan->rules_version, "seats",
                     plan->seats, "options", plan->options, "seed", seed, "move_ms",
                     plan->limits.move_ms, "effort", plan->limits.effort, "threads",
                     plan->limits.threads, "games", plan->games, "gauntlet", plan->gauntlet, "sprt",
                     plan->sprt, "fault_disqualifies", plan->fault_disqualifies, "bots", bots);
}

static bool read_bots(ParlorPlan *plan, json_t *bots)
{
    for (size_t i = 0; i < json_array_size(bots); i++) {
        const char *word = NULL, *name = NULL, *digest = NULL;
        if (i == PARLOR_MOST_ENTRANTS || json_unpack(json_array_get(bots, i), "{ss ss ss}", "bot",
                                                     &word, "name", &name, "digest", &digest) != 0)
            return false;
        plan->bots[plan->count++] =
            (ParlorPlanBot){g_strdup(word), parlor_printable(name), g_strdup(digest)};
    }
    return true;
}

ParlorPlan *parlor_plan_read(json_t *json, ParlorError *error)
{
    g_autoptr(ParlorPlan) plan = g_new0(ParlorPlan, 1);
    const char *game = NULL, *seed = NULL;
    int gauntlet = 0, sprt = 0, disqualifies = 0;
    json_t *bots = NULL;
    bool read =
        json_unpack(json, PLAN_FORM, "game", &game, "rules_version", &plan->rules_version, "seats",
                    &plan->seats, "options", &plan->options, "seed", &seed, "move_ms",
                    &plan->limits.move_ms, "effort", &plan->limits.effort, "threads",
                    &plan->limits.threads, "games", &plan->games, "gauntlet", &gauntlet, "sprt",
                    &sprt, "fault_disqualifies", &disqualifies, "bots", &bots) == 0;
    plan->gauntlet = gauntlet;
    plan->sprt = sprt;
    plan->fault_disqualifies = disqualifies;
    if (!read || !parlor_seed_read(seed, &plan->seed) || !read_bots(plan, bots) ||
        !parlor_plan_check(plan, error)) {
        parlor_fail(error, _("its plan is damaged"));
        return NULL;
    }
    plan->game = parlor_printable(game);
    return g_steal_pointer(&plan);
}

ParlorFixture parlor_plan_fixture(const ParlorPlan *plan, int number)
{
    int meetings = parlor_plan_meetings(plan), leg = number / meetings;
    int low = 0, high = number % meetings + 1;
    for (; high >= plan->count; low++)
        high -= plan->count - low - 2;
    /* Seats differ within a leg too, so that an odd number of legs favours nobody much. */
    bool swapped = (leg + low + high) % 2 == 0;
    int twin = leg % 2 ? number - meetings : number + meetings;
    return (ParlorFixture){{swapped ? high : low, swapped ? low : high},
                           twin,
                           parlor_seed_derive(&plan->seed, "pair", (uint64_t)MIN(number, twin))};
}
