#include "context/context.h"

#include <unistd.h>

#include "base/language.h"
#include "plugin/options.h"

int parlor_word_count(const ParlorContext *context)
{
    return (int)context->arguments.words->len;
}

const char *parlor_word(const ParlorContext *context, int index)
{
    return context->arguments.words->pdata[index];
}

const ParlorGame *parlor_chosen_game(const ParlorContext *context, ParlorSetup *setup,
                                     ParlorError *error)
{
    const ParlorGame *game = parlor_catalog_find(context->catalog, parlor_word(context, 0), error);
    return game && parlor_chosen_setup(context, game, setup, error) ? game : NULL;
}

bool parlor_chosen_setup(const ParlorContext *context, const ParlorGame *game, ParlorSetup *setup,
                         ParlorError *error)
{
    *setup = parlor_setup_default(game);
    const GPtrArray *assignments = context->arguments.values[PARLOR_FLAG_SET];
    for (guint i = 0; i < assignments->len; i++)
        if (!parlor_setup_assign(game, setup, assignments->pdata[i], error))
            return false;
    return true;
}

bool parlor_try_window(const ParlorContext *context, ParlorOpening *opening, bool *done,
                       ParlorError *error)
{
    if (parlor_flag_given(&context->arguments, PARLOR_FLAG_TEXT) || !context->graphics)
        return false;
    if (!context->graphics->has_display()) {
        parlor_fail(error, _("there is no display"));
    } else {
        *done = context->graphics->run(context, opening, error);
        if (*done || !isatty(STDIN_FILENO))
            return true;
    }
    parlor_warn(_("%s, so this is the terminal version"), error->text);
    return false;
}

ParlorSeed parlor_chosen_seed(const ParlorContext *context)
{
    if (parlor_flag_given(&context->arguments, PARLOR_FLAG_SEED))
        return parlor_seed_from_number(context->arguments.seed);
    return parlor_seed_random();
}

ParlorBotLimits parlor_chosen_limits(const ParlorContext *context, int usual_threads)
{
    const ParlorArguments *arguments = &context->arguments;
    int effort = parlor_flag_number(arguments, PARLOR_FLAG_EFFORT, 0);
    return (ParlorBotLimits){
        .move_ms = parlor_flag_number(arguments, PARLOR_FLAG_MOVE_TIME, 0),
        .effort = effort,
        .threads = parlor_flag_number(arguments, PARLOR_FLAG_THREADS, effort ? 1 : usual_threads),
        .echoes_log = parlor_flag_given(arguments, PARLOR_FLAG_LOG),
    };
}

void parlor_print_json(json_t *json)
{
    /* One write a line: jansson would write each token by itself. */
    g_autofree char *text = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(12));
    puts(text);
    json_decref(json);
}
