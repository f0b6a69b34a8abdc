/* parlor, and parlor play: choosing the match, and between the window and the terminal. */
#include "base/language.h"
#include "bots/outside.h"
#include "commands/commands.h"
#include "plugin/options.h"
#include "terminal/terminal.h"

static bool need_window(const ParlorContext *context, ParlorOpening *opening, ParlorError *error)
{
    const char *name = parlor_game_name(opening->match->play->game);
    if (parlor_flag_given(&context->arguments, PARLOR_FLAG_TEXT) || !context->graphics)
        return parlor_fail_usage(
            error,
            _("%s is played in real time, so it needs the window of `parlor`, not a terminal"),
            name);
    if (!context->graphics->has_display())
        return parlor_fail(error, _("%s needs a window, and there is no display"), name);
    return context->graphics->run(context, opening, error);
}

bool parlor_command_launcher(const ParlorContext *context, ParlorError *error)
{
    bool done = false;
    return parlor_try_window(context, NULL, &done, error) ? done
                                                          : parlor_terminal_menu(context, error);
}

static bool open_new(const ParlorContext *context, const ParlorGame *game, ParlorSetup *setup,
                     ParlorOpening *opening, ParlorError *error)
{
    int people = parlor_flag_given(&context->arguments, PARLOR_FLAG_WATCH) ? 0 : 1;
    int named = parlor_word_count(context) - 1;
    /* Practice is for one, unless bots are asked for. */
    if (parlor_game_is_endless(game, setup))
        setup->seats = game->plugin.min_seats;
    int asked = parlor_flag_number(&context->arguments, PARLOR_FLAG_SEATS, 0);
    if (asked && named && asked != people + named)
        return parlor_fail_usage(error, "the bots that you name make %d seats, not %d",
                                 people + named, asked);
    if ((asked || named) && !parlor_setup_seats(game, setup, asked ? asked : people + named, error))
        return parlor_fail_in(error, people ? "you take a seat, and each bot takes one"
                                            : "each bot takes one seat");
    if (!parlor_setup_check(game, setup, error))
        return false;
    ParlorSeatInfo seats[PARLOR_MAX_SEATS] = {0};
    for (int seat = people, company = 0; seat < setup->seats; seat++) {
        const char *word = named ? parlor_word(context, 1 + seat - people) : NULL;
        if (word && g_ascii_strcasecmp(word, "person") == 0) {
            if (++company + people > parlor_most_people(game))
                return parlor_fail_usage(error, "at most %d can play %s at one screen",
                                         parlor_most_people(game), game->plugin.id);
            continue;
        }
        const ParlorBotType *bot =
            word ? parlor_choose_bot(game, word, error) : parlor_usual_bot(game);
        if (!bot)
            return false;
        parlor_seat_bot(&seats[seat], bot);
    }
    ParlorSeed seed = parlor_chosen_seed(context);
    opening->match = parlor_seated_match(game, setup, &seed, seats, false);
    return true;
}

static bool open_saved(const ParlorContext *context, const ParlorGame *game, ParlorOpening *opening,
                       ParlorError *error)
{
    enum {
        MOST_SEARCHED = 100
    };
    if (parlor_word_count(context) > 1 ||
        (context->arguments.given &
         (PARLOR_FLAG(SET) | PARLOR_FLAG(SEATS) | PARLOR_FLAG(SEED) | PARLOR_FLAG(WATCH))))
        return parlor_fail_usage(error,
                                 "--continue takes the bots, options and seed of the saved match");
    ParlorStore *store = parlor_store_create(NULL);
    g_autoptr(GPtrArray) games = parlor_saved_games(store, context->catalog, MOST_SEARCHED, error);
    parlor_store_destroy(store);
    if (!games)
        return false;
    for (guint i = 0; i < games->len; i++) {
        ParlorSavedGame *saved = games->pdata[i];
        if (saved->game != game)
            continue;
        *opening = (ParlorOpening){g_steal_pointer(&saved->match), saved->mark};
        return opening->match || parlor_fail(error, "%s", saved->summary);
    }
    return parlor_fail(error, _("there is no unfinished match of %s"), game->plugin.id);
}

bool parlor_command_play(const ParlorContext *context, ParlorError *error)
{
    g_auto(ParlorSetup) setup = {0};
    ParlorOpening opening = {0};
    const ParlorGame *game = parlor_chosen_game(context, &setup, error);
    if (!game)
        return false;
    bool continues = parlor_flag_given(&context->arguments, PARLOR_FLAG_CONTINUE);
    if (continues)
        open_saved(context, game, &opening, error);
    else
        open_new(context, game, &setup, &opening, error);
    if (!opening.match)
        return false;
    bool done = false;
    if (parlor_game_is_realtime(game)) {
        done = need_window(context, &opening, error);
    } else if (!parlor_try_window(context, &opening, &done, error)) {
        g_auto(ParlorLineReader) input = parlor_line_reader(PARLOR_MOST_TYPED_BYTES);
        return parlor_terminal_play(context, &opening, &input, error);
    }
    if (!done)
        parlor_match_destroy(opening.match);
    return done;
}
