/* The built plugins, and matches of them. */
#ifndef TESTS_GAMES_H
#define TESTS_GAMES_H

#include <glib/gstdio.h>

#include "match/match.h"
#include "plugin/options.h"
#include "support/check.h"

#define LIARS_DICE "lib/parlor/plugins/liars_dice.so"
#define SOCCAR "lib/parlor/plugins/soccar.so"
#define SAN_JUAN "lib/parlor/plugins/san_juan.so"
#define BONSAI "lib/parlor/plugins/bonsai.so"
#define TUG "tests/plugins/realtime/tug.so"
#define PEBBLES "tests/plugins/good/pebbles.so"

static inline ParlorGame *load_game(const char *built_file)
{
    ParlorError error;
    g_autofree char *path = g_build_filename(g_getenv("PARLOR_BUILD"), built_file, NULL);
    ParlorGame *game = parlor_game_load(path, &error);
    if (!game)
        g_error("%s", error.text);
    return game;
}

/* A person in seat 0, and one bot. `option` may be NULL. */
static inline ParlorMatch *duel(const ParlorGame *game, const char *bot, const char *option)
{
    ParlorError error;
    ParlorSetup setup = parlor_setup_default(game);
    setup.seats = 2;
    assert_true(!option || parlor_setup_assign(game, &setup, option, &error));
    ParlorSeatInfo seats[2] = {0};
    g_strlcpy(seats[1].bot, bot, sizeof seats[1].bot);
    ParlorSeed seed = parlor_seed_from_number(7);
    return parlor_match_create(game, &setup, &seed, seats);
}

static inline void move_at_random(ParlorMatch *match, ParlorChance *chance)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    ParlorError error;
    int seat = parlor_seats_first(parlor_match_to_act(match)),
        count = parlor_play_legal(match->play, seat, legal);
    assert_true(parlor_match_act(match, seat, legal[parlor_chance_below(chance, count)], &error));
}

static inline void play_text(ParlorMatch *match, int seat, const char *text)
{
    ParlorAction action = 0;
    ParlorError error;
    assert_true(parlor_game_read_action(match->play->game, match->play->state, seat, text, &action,
                                        &error));
    assert_true(parlor_match_act(match, seat, action, &error));
}

static inline const char *move_text(const ParlorRecord *record, guint index)
{
    assert_true(index < record->moves->len);
    return g_array_index(record->moves, ParlorMove, index).action;
}

/* A database's path in a new folder. */
static inline char *scratch_database(void)
{
    g_autofree char *folder = g_dir_make_tmp("parlor-test-XXXXXX", NULL);
    return g_build_filename(folder, "parlor.db", NULL);
}

static inline void remove_scratch_database(char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    static const char *const endings[] = {"", "-wal", "-shm"};
    for (int i = 0; i < PARLOR_COUNT(endings); i++) {
        g_autofree char *file = g_strconcat(path, endings[i], NULL);
        g_unlink(file);
    }
    assert_int_equal(g_rmdir(folder), 0);
    g_free(path);
}

#endif
