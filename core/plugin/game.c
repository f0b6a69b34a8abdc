#include "plugin/game.h"

#include <dlfcn.h>
#include <limits.h>
#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "plugin/inspect.h"

void parlor_copy_sized(void *to, size_t bytes, const void *from, uint32_t from_bytes)
{
    memset(to, 0, bytes);
    memcpy(to, from, MIN(bytes, from_bytes));
}

static bool open_library(ParlorGame *game, ParlorError *error)
{
    if (!parlor_inspect_elf(game->path, error))
        return false;
    game->library = dlopen(game->path, RTLD_NOW | RTLD_LOCAL);
    if (!game->library)
        return parlor_fail(error, _("it cannot be loaded (%s)"), dlerror());
    const ParlorPlugin *plugin = dlsym(game->library, "parlor_plugin");
    if (!plugin)
        return parlor_fail(error, _("it is not a Parlor plugin: it has no symbol parlor_plugin"));
    if (plugin->abi_version > PARLOR_ABI_VERSION)
        return parlor_fail(error,
                           _("it needs a newer Parlor (interface version %u; this one has %d)"),
                           plugin->abi_version, PARLOR_ABI_VERSION);
    if (plugin->abi_version == 0)
        return parlor_fail(error, _("its abi_version is not set"));
    parlor_copy_sized(&game->plugin, sizeof game->plugin, plugin, plugin->size);
    if (game->plugin.turns)
        parlor_copy_sized(&game->rules, sizeof game->rules, plugin->turns, plugin->turns->size);
    return parlor_inspect_game(game, error);
}

ParlorGame *parlor_game_load(const char *path, ParlorError *error)
{
    ParlorGame *game = g_new0(ParlorGame, 1);
    /* dlopen would search the library path for a bare name. */
    game->path = g_canonicalize_filename(path, NULL);
    if (!open_library(game, error)) {
        parlor_fail_in(error, "%s", path);
        parlor_game_unload(game);
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(game->path);
    game->assets = g_build_filename(folder, game->plugin.id, NULL);
    return game;
}

void parlor_game_unload(ParlorGame *game)
{
    if (!game)
        return;
    if (game->library)
        dlclose(game->library);
    g_free(game->path);
    g_free(game->assets);
    g_free(game);
}

const char *parlor_game_name(const ParlorGame *game)
{
    return parlor_translate(game->plugin.id, game->plugin.name);
}

const void *parlor_game_extension(const ParlorGame *game, const char *name)
{
    return game->plugin.find_extension ? game->plugin.find_extension(name) : NULL;
}

void parlor_game_view(const ParlorGame *game, const void *state, int seat, void *view)
{
    memcpy(view, state, game->rules.state_bytes);
    if (game->rules.hide)
        game->rules.hide(view, seat);
}

ParlorSeats parlor_rules_leaders(const ParlorTurnRules *rules, const void *state, ParlorSeats among)
{
    ParlorSeats leaders = 0;
    int best = INT_MIN;
    for (; among; among &= among - 1) {
        int seat = parlor_seats_first(among), score = rules->score(state, seat);
        if (score > best)
            leaders = 0;
        if (score >= best) {
            best = score;
            leaders |= parlor_seat_bit(seat);
        }
    }
    return leaders;
}

ParlorSeats parlor_rules_winners(const ParlorTurnRules *rules, const void *state, int seats)
{
    return rules->winners ? rules->winners(state)
                          : parlor_rules_leaders(rules, state, parlor_seat_bit(seats) - 1);
}

bool parlor_game_preview(const ParlorGame *game, void *view, int seat, ParlorAction action)
{
    const ParlorTurnRules *rules = &game->rules;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    if (!parlor_seats_have(rules->to_act(view), seat) ||
        parlor_action_index(legal, rules->legal(view, seat, legal), action) < 0)
        return false;
    /* Rules are only ever played on whole states, so guess the blanks and erase them again. */
    g_autofree void *guess = g_memdup2(view, rules->state_bytes);
    ParlorChance chance = {0};
    if (rules->sample)
        rules->sample(guess, seat, &chance);
    if (rules->apply(guess, seat, action, &chance, NULL) & PARLOR_STEP_REVEALED)
        return false;
    parlor_game_view(game, guess, seat, view);
    return true;
}

static bool explain_illegal(const ParlorGame *game, const void *view, int seat, const char *text,
                            ParlorError *error)
{
    ParlorMessage why =
        game->rules.why_illegal ? game->rules.why_illegal(view, seat, text) : (ParlorMessage){0};
    if (why.id) {
        g_autofree char *reason = parlor_format_message(game->plugin.id, &why, NULL);
        return parlor_fail(error, "%s", reason);
    }
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int count = game->rules.legal(view, seat, legal);
    g_autofree char *texts = g_malloc((size_t)count * PARLOR_ACTION_TEXT);
    g_autofree const char **known = g_new(const char *, (size_t)count);
    for (int i = 0; i < count; i++) {
        char *written = texts + (size_t)i * PARLOR_ACTION_TEXT;
        game->rules.write_action(legal[i], written);
        known[i] = written;
    }
    return parlor_fail(error, _("“%.80s” is not a legal action; did you mean “%s”?"), text,
                       parlor_nearest_word(text, known, count));
}

bool parlor_game_read_action(const ParlorGame *game, const void *view, int seat, const char *text,
                             ParlorAction *action, ParlorError *error)
{
    ParlorSeats acting = game->rules.to_act(view);
    if (!acting)
        return parlor_fail(error, _("The game is over."));
    if (!parlor_seats_have(acting, seat))
        return parlor_fail(error, _("It is not the turn of seat %d, or it has already moved."),
                           seat);
    g_autofree char *wanted = parlor_normal_words(text);
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int count = game->rules.legal(view, seat, legal);
    for (int i = 0; i < count; i++) {
        char written[PARLOR_ACTION_TEXT];
        game->rules.write_action(legal[i], written);
        if (strcmp(written, wanted) == 0) {
            *action = legal[i];
            return true;
        }
    }
    return explain_illegal(game, view, seat, wanted, error);
}
