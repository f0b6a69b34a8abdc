/* The built games, and honest matches of them to start from. */
#ifndef TESTS_FUZZ_GAMES_H
#define TESTS_FUZZ_GAMES_H

#include "fuzz.h"
#include "match/telling.h"
#include "plugin/catalog.h"
#include "plugin/options.h"

enum {
    TURN_BASED_GAMES = 3,
    ALL_GAMES = 4
};
static const char *const game_ids[ALL_GAMES] = {"liars_dice", "san_juan", "bonsai", "soccar"};

static inline const ParlorCatalog *built_games(void)
{
    static ParlorCatalog *catalog;
    if (catalog)
        return catalog;
    catalog = parlor_catalog_create();
    for (int i = 0; i < ALL_GAMES; i++) {
        g_autofree char *path =
            g_strdup_printf("%s/lib/parlor/plugins/%s.so", g_getenv("PARLOR_BUILD"), game_ids[i]);
        parlor_catalog_add_file(catalog, path);
    }
    g_assert(catalog->games->len == ALL_GAMES);
    return catalog;
}

static inline const ParlorGame *built_game(int index)
{
    return parlor_catalog_find(built_games(), game_ids[index], NULL);
}

static inline ParlorMatch *deal_match(const ParlorGame *game, int seats)
{
    ParlorSetup setup = parlor_setup_default(game);
    setup.seats = seats;
    ParlorSeed seed = parlor_seed_from_number(1);
    return parlor_match_create(game, &setup, &seed, (ParlorSeatInfo[PARLOR_MAX_SEATS]){0});
}

static inline void move_at_random(ParlorMatch *match)
{
    int seat = parlor_seats_first(parlor_match_to_act(match));
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    ParlorChance chance =
        parlor_seed_fast_chance(&match->record->seed, "fuzz", match->record->moves->len);
    ParlorError error;
    int count = parlor_play_legal(match->play, seat, legal);
    bool played = parlor_match_act(match, seat, legal[parlor_chance_below(&chance, count)], &error);
    g_assert(played);
}

/* As a bot that searches does. */
static inline void play_on_a_sample(const ParlorPlay *play, const void *view, int seat)
{
    const ParlorTurnRules *rules = &play->game->rules;
    g_autofree void *state = g_memdup2(view, rules->state_bytes);
    ParlorChance chance = parlor_seed_fast_chance(&(ParlorSeed){0}, "fuzz", 0);
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    rules->sample(state, seat, &chance);
    for (int move = 0; move < 30 && rules->to_act(state); move++) {
        int mover = parlor_seats_first(rules->to_act(state)),
            count = rules->legal(state, mover, legal);
        g_assert(count > 0);
        rules->apply(state, mover, legal[parlor_chance_below(&chance, count)], &chance, NULL);
    }
}

/* All that a client asks of the rules about a view that it has accepted. */
static inline void question_view(const ParlorMatch *match, const void *view, int seat)
{
    const ParlorGame *game = match->play->game;
    const ParlorTurnRules *rules = &game->rules;
    g_ptr_array_unref(parlor_tell_view(match, view, seat));
    for (int other = 0; other < match->record->seat_count; other++)
        rules->score(view, other);
    if (!parlor_seats_have(rules->to_act(view), seat))
        return;
    ParlorAction legal[PARLOR_MAX_ACTIONS], action = 0;
    int count = rules->legal(view, seat, legal);
    g_assert(count > 0 && count <= PARLOR_MAX_ACTIONS);
    char text[PARLOR_ACTION_TEXT];
    for (int i = 0; i < count; i++) {
        rules->write_action(legal[i], text);
        g_assert(g_utf8_validate(text, -1, NULL));
    }
    ParlorError why;
    parlor_game_read_action(game, view, seat, "pass", &action, &why);
    play_on_a_sample(match->play, view, seat);
}

#endif
