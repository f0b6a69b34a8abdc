/* parlor check GAME|FILE.so */
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "authoring/check_report.h"
#include "base/clock.h"
#include "base/files.h"
#include "base/words.h"
#include "context/long_work.h"
#include "plugin/options.h"

enum {
    USUAL_CALL_MS = 1000,
    LARGEST_RUN_FILE = 64 << 20
};

static volatile sig_atomic_t interrupted;

static void interrupt(int unused)
{
    (void)unused;
    interrupted = true;
}

static bool goes_on(const ParlorTrialBoard *board)
{
    static double shown_at;
    if (parlor_now() > shown_at + 0.1) {
        shown_at = parlor_now();
        parlor_show_progress("%" G_GINT64_FORMAT " games, %" G_GINT64_FORMAT " moves", board->games,
                             board->moves);
    }
    return !interrupted;
}

bool parlor_names_plugin_file(const char *word)
{
    return strchr(word, '/') || strchr(word, '.');
}

static bool choose_kinds(const ParlorArguments *arguments, ParlorCheck *check, ParlorError *error)
{
    const char *only = parlor_flag_text(arguments, PARLOR_FLAG_ONLY), *names[PARLOR_MISTAKE_END];
    if (!only)
        return true;
    for (int kind = 0; kind < PARLOR_MISTAKE_END; kind++)
        names[kind] = parlor_mistake_infos[kind].name;
    int chosen = parlor_find_word(only, names, PARLOR_MISTAKE_END);
    for (int kind = 0; kind < PARLOR_MISTAKE_END; kind++)
        if (kind != chosen && parlor_mistake_infos[kind].is_harmless)
            check->ignored |= 1u << kind;
    return chosen >= 0 ||
           parlor_fail_unknown(error, "kind of mistake", only, names, PARLOR_MISTAKE_END);
}

static bool choose_setup(const ParlorContext *context, ParlorCheck *check, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    const ParlorGame *game = check->game;
    ParlorSurvey *survey = &check->survey;
    const GPtrArray *assignments = arguments->values[PARLOR_FLAG_SET];
    if (!parlor_chosen_setup(context, game, &survey->setup, error))
        return false;
    for (guint i = 0; i < assignments->len; i++) {
        const char *assignment = assignments->pdata[i];
        g_autofree char *name = g_strstrip(g_strndup(assignment, strcspn(assignment, "=")));
        for (int option = 0; option < parlor_option_count(game); option++)
            if (parlor_find_word(name, &game->plugin.options[option].name, 1) == 0)
                survey->fixed_options |= 1u << option;
    }
    survey->seats_are_fixed = parlor_flag_given(arguments, PARLOR_FLAG_SEATS);
    return parlor_setup_seats(game, &survey->setup,
                              parlor_flag_number(arguments, PARLOR_FLAG_SEATS, survey->setup.seats),
                              error);
}

static const ParlorBotType *find_own_bot(const ParlorGame *game, const char *name,
                                         ParlorError *error)
{
    const ParlorBotType *bots = game->plugin.bots;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const ParlorBotType *bot = bots; bot && bot->name; bot++)
        g_ptr_array_add(names, (gpointer)bot->name);
    const char *const *known = (const char *const *)names->pdata;
    int index = parlor_find_word(name, known, (int)names->len);
    if (index >= 0)
        return &bots[index];
    parlor_fail_unknown(error, "bot", name, known, (int)names->len);
    return NULL;
}

static bool repeat(const ParlorArguments *arguments, ParlorCheck *check, ParlorError *error)
{
    const char *given = parlor_flag_text(arguments, PARLOR_FLAG_REPEAT),
               *bot = parlor_flag_text(arguments, PARLOR_FLAG_BOT);
    g_autofree char *text =
        *given == '@' ? parlor_read_text(given + 1, LARGEST_RUN_FILE, error) : g_strdup(given);
    g_autoptr(ParlorTrialRun) run = parlor_run_create();
    run->deal = (ParlorDeal){check->survey.setup, check->survey.seed};
    if (!text || (bot && !(run->deal.bot = find_own_bot(check->game, bot, error))))
        return false;
    return parlor_run_read(check->game, text, run, error) && parlor_check_run(check, run, error);
}

static bool examine(const ParlorContext *context, ParlorCheck *check, ParlorGame **loaded,
                    ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    const char *word = parlor_word(context, 0);
    bool repeats = parlor_flag_given(arguments, PARLOR_FLAG_REPEAT);
    if (!repeats && parlor_flag_given(arguments, PARLOR_FLAG_BOT))
        return parlor_fail_usage(error, "--bot goes with --repeat; a check tries every bot");
    if (!choose_kinds(arguments, check, error))
        return false;
    if (!parlor_names_plugin_file(word))
        check->game = parlor_catalog_find(context->catalog, word, error);
    else if (access(word, R_OK) != 0)
        return parlor_fail(error, "cannot read %s: %s", word, g_strerror(errno));
    else if (!parlor_check_load(check, word, loaded, error) || !*loaded)
        return check->verdict_count > 0 || interrupted;
    return check->game && choose_setup(context, check, error) &&
           (repeats ? repeat(arguments, check, error) : parlor_check_game(check, error));
}

bool parlor_command_check(const ParlorContext *context, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    g_auto(ParlorCheck) check = {
        .survey.seed = parlor_flag_given(arguments, PARLOR_FLAG_SEED) ? arguments->seed : 1,
        .survey.games = parlor_flag_number(arguments, PARLOR_FLAG_GAMES, 0),
        .call_ms = parlor_flag_number(arguments, PARLOR_FLAG_MOVE_TIME, USUAL_CALL_MS),
        .goes_on = goes_on,
    };
    ParlorGame *loaded = NULL;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = (int)SA_RESETHAND},
              NULL);
    bool done = examine(context, &check, &loaded, error);
    parlor_wipe_progress();
    if (done)
        parlor_report_check(context, &check);
    if (done && parlor_flag_given(arguments, PARLOR_FLAG_REPEAT))
        parlor_check_debug(&check);
    parlor_setup_clear(&check.survey.setup);
    parlor_game_unload(loaded);

    int count = check.verdict_count;
    if (done && count > 0)
        return parlor_fail(error, "%s has %d mistake%s%s", parlor_word(context, 0), count,
                           count == 1 ? "" : "s", check.is_whole ? "" : ", and may have more");
    return done && (check.is_whole || parlor_fail(error, "the check was interrupted"));
}
