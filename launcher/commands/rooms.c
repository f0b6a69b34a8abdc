/* parlor host and parlor join: what to ask for, and whether a person or a bot plays. */
#include "bots/outside.h"
#include "commands/commands.h"
#include "commands/room_bot.h"
#include "plugin/options.h"
#include "terminal/terminal.h"

/* The server is told only of its own bots. The others run here. */
static bool choose_bots(const ParlorContext *context, const ParlorGame *game, ParlorErrand *errand,
                        ParlorError *error)
{
    for (int i = 1; i < parlor_word_count(context); i++) {
        const ParlorBotType *bot = parlor_choose_bot(game, parlor_word(context, i), error);
        if (!bot)
            return false;
        if (parlor_bot_source(bot)) {
            errand->companions[errand->companion_count++] = parlor_own_bot(context, bot);
            continue;
        }
        errand->bots = errand->bots ? errand->bots : json_array();
        json_array_append_new(errand->bots, json_string(bot->name));
    }
    return true;
}

static bool order_room(const ParlorContext *context, const ParlorGame *game, ParlorSetup *setup,
                       ParlorErrand *errand, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    /* A bot cannot press Start, so its room needs a size. */
    int taken = parlor_word_count(context),
        usual = parlor_flag_given(arguments, PARLOR_FLAG_BOT)
                    ? MAX(MAX(2, game->plugin.min_seats), taken)
                    : 0,
        seats = parlor_flag_number(arguments, PARLOR_FLAG_SEATS, usual);
    if (seats &&
        (!parlor_setup_seats(game, setup, seats, error) || !parlor_setup_check(game, setup, error)))
        return false;
    if (taken > (seats ? seats : game->plugin.max_seats))
        return parlor_fail_usage(error, "you and %d bots do not fit into %d seats", taken - 1,
                                 seats ? seats : game->plugin.max_seats);
    json_object_update_new(errand->order,
                           json_pack("{so* so}", "seats", seats ? json_integer(seats) : NULL,
                                     "options", parlor_setup_json(game, setup)));
    return choose_bots(context, game, errand, error);
}

static ParlorErrand *plan_hosting(const ParlorContext *context, const char *server,
                                  const char *name, ParlorError *error)
{
    const char *listen = parlor_flag_text(&context->arguments, PARLOR_FLAG_LISTEN);
    g_auto(ParlorSetup) setup = {0};
    const ParlorGame *game = parlor_chosen_game(context, &setup, error);
    g_autoptr(ParlorErrand) errand =
        game ? parlor_errand_to_host(game, listen ? "" : server, name, error) : NULL;
    if (!errand || !order_room(context, game, &setup, errand, error))
        return NULL;
    g_strlcpy(errand->listen, listen ? listen : "", sizeof errand->listen);
    return g_steal_pointer(&errand);
}

static ParlorErrand *plan_joining(const ParlorContext *context, const char *server,
                                  const char *name, ParlorError *error)
{
    return parlor_errand_to_join(parlor_word_count(context) ? parlor_word(context, 0) : "", server,
                                 name, error);
}

static bool go(const ParlorContext *context, ParlorErrand *errand, ParlorSessionDesc desc,
               ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    errand->spectator = parlor_flag_given(arguments, PARLOR_FLAG_WATCH);
    if (parlor_flag_given(arguments, PARLOR_FLAG_BOT))
        return errand->spectator ? parlor_fail_usage(error, "--bot does not go with --watch")
                                 : parlor_visit_as_bot(context, errand, desc, error);
    if (parlor_flag_given(arguments, PARLOR_FLAG_JSON))
        return parlor_fail_usage(error, "--json needs --bot BOT");
    bool done = false;
    return parlor_try_window(context, &(ParlorOpening){.errand = errand}, &done, error)
               ? done
               : parlor_visit_in_terminal(context, errand, desc, error);
}

static bool visit(const ParlorContext *context,
                  ParlorErrand *(*plan)(const ParlorContext *, const char *, const char *,
                                        ParlorError *),
                  ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    ParlorArchive archive = parlor_archive_open(NULL, (ParlorWaker){0});
    ParlorSettings *settings = parlor_settings_create(&archive);
    g_autofree char *usual_name = parlor_usual_name(settings);
    const char *name = parlor_flag_text(arguments, PARLOR_FLAG_NAME);
    g_autoptr(ParlorErrand) errand =
        plan(context, parlor_usual_server(settings), name ? name : usual_name, error);
    bool done = errand && go(context, errand,
                             (ParlorSessionDesc){context->catalog, &archive, settings}, error);
    parlor_settings_destroy(settings);
    parlor_archive_close(&archive);
    return done;
}

bool parlor_command_host(const ParlorContext *context, ParlorError *error)
{
    return visit(context, plan_hosting, error);
}

bool parlor_command_join(const ParlorContext *context, ParlorError *error)
{
    return visit(context, plan_joining, error);
}
