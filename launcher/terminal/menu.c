/* The launcher in a terminal: pick a game or a saved match, then the bots. */
#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "bots/outside.h"
#include "context/seating.h"
#include "plugin/options.h"
#include "profile/settings.h"
#include "terminal/output.h"
#include "terminal/terminal.h"

enum {
    MOST_SAVED_SHOWN = 5
};

/* False if the person leaves. An empty line keeps `value`. `words`, if any, name the numbers. */
static bool ask_number(ParlorLineReader *input, const char *question, int min, int max,
                       const char *const *words, int *value)
{
    for (;;) {
        parlor_say_prompt("%s [%d]> ", question, *value);
        fflush(stdout);
        ParlorLineStatus status = parlor_wait_for_line(input);
        if (status == PARLOR_LINE_END) {
            puts("");
            return false;
        }
        parlor_close_prompt();
        g_autofree char *answer =
            parlor_typed_words(status == PARLOR_LINE_READY ? input->line->str : "?");
        if (strcmp(answer, "quit") == 0 || strcmp(answer, "q") == 0)
            return false;
        int named = words ? parlor_find_word(answer, words, parlor_count_words(words)) : -1;
        int64_t number = named >= 0 ? min + named : *value;
        if (!*answer || named >= 0 || parlor_parse_int(answer, min, max, &number)) {
            *value = (int)number;
            return true;
        }
        parlor_say(_("Type a number from %d to %d, or quit."), min, max);
    }
}

static ParlorMatch *set_up(const ParlorContext *context, const ParlorGame *game,
                           ParlorLineReader *input)
{
    ParlorSetup setup = parlor_setup_default(game);
    int bots = setup.seats - 1, level = 1;
    g_autofree char *question = g_strdup_printf(
        _("How many bots (%d to %d)?"), game->plugin.min_seats - 1, game->plugin.max_seats - 1);
    if (!ask_number(input, question, game->plugin.min_seats - 1, game->plugin.max_seats - 1, NULL,
                    &bots))
        return NULL;
    ParlorBotTypes levels = parlor_bot_levels(game);
    const char *names[PARLOR_MAX_BOT_TYPES + 1] = {0};
    for (int i = 0; bots > 0 && i < levels.count; i++) {
        names[i] = levels.of[i]->name;
        parlor_say("%3d) %s", i + 1, parlor_translate(game->plugin.id, names[i]));
    }
    if (bots > 0 && !ask_number(input, _("Their level?"), 1, levels.count, names, &level))
        return NULL;
    setup.seats = bots + 1;
    ParlorError error;
    if (!parlor_setup_check(game, &setup, &error)) {
        parlor_say("%s", error.text);
        return set_up(context, game, input);
    }
    ParlorSeed seed = parlor_chosen_seed(context);
    ParlorSeatInfo seats[PARLOR_MAX_SEATS] = {0};
    for (int seat = 1; seat < setup.seats; seat++)
        parlor_seat_bot(&seats[seat], levels.of[level - 1]);
    return parlor_seated_match(game, &setup, &seed, seats, false);
}

static GPtrArray *list_continuable(const ParlorContext *context)
{
    ParlorError error;
    ParlorStore *store = parlor_store_create(NULL);
    GPtrArray *saved = parlor_saved_games(store, context->catalog, MOST_SAVED_SHOWN, &error);
    parlor_store_destroy(store);
    if (!saved) {
        parlor_warn("%s", error.text);
        return g_ptr_array_new();
    }
    for (guint i = saved->len; i-- > 0;) {
        const ParlorSavedGame *entry = saved->pdata[i];
        if (!entry->match || parlor_game_is_realtime(entry->game))
            g_ptr_array_remove_index(saved, i);
    }
    return saved;
}

static void adopt_stored_language(void)
{
    ParlorArchive archive = parlor_archive_open(NULL, (ParlorWaker){0});
    parlor_settings_destroy(parlor_settings_create(&archive));
    parlor_archive_close(&archive);
}

bool parlor_terminal_menu(const ParlorContext *context, ParlorError *error)
{
    adopt_stored_language();
    g_autoptr(GPtrArray) games = g_ptr_array_new();
    for (guint i = 0; i < context->catalog->games->len; i++)
        if (!parlor_game_is_realtime(context->catalog->games->pdata[i]))
            g_ptr_array_add(games, context->catalog->games->pdata[i]);
    if (games->len == 0)
        return parlor_fail(error, _("No turn-based games are installed."));
    g_autoptr(GPtrArray) saved = list_continuable(context);
    g_autofree const char **ids = g_new0(const char *, games->len + 1);
    for (guint i = 0; i < games->len; i++) {
        const ParlorGame *game = games->pdata[i];
        ids[i] = game->plugin.id;
        parlor_say("%3u) %s: %s", i + 1, parlor_game_name(game),
                   parlor_translate(ids[i], game->plugin.tagline));
    }
    for (guint i = 0; i < saved->len; i++) {
        const ParlorSavedGame *entry = saved->pdata[i];
        parlor_say("%3u) %s: %s, %s", games->len + i + 1, _("Continue"),
                   parlor_game_name(entry->game), entry->summary);
    }

    g_auto(ParlorLineReader) input = parlor_line_reader(PARLOR_MOST_TYPED_BYTES);
    int choice = 1;
    if (!ask_number(&input, _("Which game?"), 1, (int)(games->len + saved->len), ids, &choice))
        return true;
    ParlorOpening opening = {0};
    if (choice <= (int)games->len) {
        opening.match = set_up(context, games->pdata[choice - 1], &input);
    } else {
        ParlorSavedGame *entry = saved->pdata[choice - 1 - (int)games->len];
        opening = (ParlorOpening){g_steal_pointer(&entry->match), entry->mark};
    }
    return !opening.match || parlor_terminal_play(context, &opening, &input, error);
}
