#include "plugin/game.h"

#include <dlfcn.h>
#include <limits.h>
#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "plugin/inspect.h"
#include "plugin/usual_bindings.h"

void parlor_copy_sized(void *to, size_t bytes, const void *from, uint32_t from_bytes)
{
    memset(to, 0, bytes);
    memcpy(to, from, MIN(bytes, from_bytes));
}

static void adopt_realtime_rules(ParlorGame *game)
{
    ParlorRealtimeRules *rules = &game->realtime;
    parlor_copy_sized(rules, sizeof *rules, game->plugin.realtime, game->plugin.realtime->size);
    game->rules = (ParlorTurnRules){
        .state_bytes = rules->state_bytes,
        .fields = rules->fields,
        .setup = rules->setup,
        .score = rules->score,
        .winners = rules->winners,
        .events = rules->events,
        .tell_event = rules->tell_event,
        .tell_progress = rules->tell_progress,
        .complete = rules->complete,
    };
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
    if (game->plugin.realtime)
        adopt_realtime_rules(game);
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
    game->usual_bindings = parlor_usual_bindings(game);
    if (game->usual_bindings)
        game->plugin.bindings = game->usual_bindings->table;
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
    g_free(game->origin);
    g_free(game->usual_bindings);
    g_free(game);
}

const char *parlor_game_label(const ParlorGame *game, const char *label, const char *name)
{
    return parlor_translate(game->plugin.id, label ? label : name);
}

const char *parlor_game_name(const ParlorGame *game)
{
    return parlor_translate(game->plugin.id, game->plugin.name);
}

const void *parlor_game_extension(const ParlorGame *game, const char *name)
{
    return game->plugin.find_extension ? game->plugin.find_extension(name) : NULL;
}

ParlorBench parlor_bench_hints(const ParlorGame *game)
{
    const ParlorBench *own = parlor_game_extension(game, PARLOR_EXT_BENCH);
    ParlorBench hints = {0};
    if (own)
        parlor_copy_sized(&hints, sizeof hints, own, own->size);
    return hints;
}

ParlorTournamentRules parlor_tournament_rules(const ParlorGame *game)
{
    const ParlorTournamentRules *own = game->rules.tournament;
    ParlorTournamentRules rules = {0};
    if (own)
        parlor_copy_sized(&rules, sizeof rules, own, own->size);
    return rules;
}

bool parlor_game_is_endless(const ParlorGame *game, const ParlorSetup *setup)
{
    return game->realtime.is_endless && game->realtime.is_endless(setup);
}

int parlor_team_count(const ParlorGame *game)
{
    int count = 0;
    while (game->plugin.teams && game->plugin.teams[count].name)
        count++;
    return count;
}

/* A bit for each side. */
static ParlorSeats sides_of(const ParlorGame *game, ParlorSeats seats)
{
    int teams = parlor_team_count(game);
    if (teams == 0)
        return seats;
    ParlorSeats sides = 0;
    for (; seats; seats &= seats - 1)
        sides |= parlor_seat_bit(parlor_seats_first(seats) % teams);
    return sides;
}

ParlorSeats parlor_with_teams(const ParlorGame *game, ParlorSeats seats, int seat_count)
{
    ParlorSeats sides = sides_of(game, seats);
    for (int seat = 0; seat < seat_count; seat++)
        if (sides_of(game, parlor_seat_bit(seat)) & sides)
            seats |= parlor_seat_bit(seat);
    return seats;
}

int parlor_count_sides(const ParlorGame *game, ParlorSeats seats)
{
    return parlor_seats_count(sides_of(game, seats));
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
                          : parlor_rules_leaders(rules, state, parlor_all_seats(seats));
}

ParlorStep parlor_game_try(const ParlorGame *game, void *view, int seat, ParlorAction action)
{
    /* Rules are only ever played on whole states, so guess the blanks and erase them again. */
    const ParlorTurnRules *rules = &game->rules;
    g_autofree void *guess = g_memdup2(view, rules->state_bytes);
    ParlorChance chance = {0};
    if (rules->sample)
        rules->sample(guess, seat, &chance);
    ParlorStep step = rules->apply(guess, seat, action, &chance, NULL);
    if (!(step & PARLOR_STEP_REVEALED))
        parlor_game_view(game, guess, seat, view);
    return step;
}

bool parlor_game_preview(const ParlorGame *game, void *view, int seat, ParlorAction action)
{
    const ParlorTurnRules *rules = &game->rules;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    return rules->to_act && parlor_seats_have(rules->to_act(view), seat) &&
           parlor_action_index(legal, rules->legal(view, seat, legal), action) >= 0 &&
           !(parlor_game_try(game, view, seat, action) & PARLOR_STEP_REVEALED);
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
    if (parlor_game_is_realtime(game))
        return parlor_fail(error, _("%s is played in real time, and has no actions"),
                           game->plugin.id);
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
