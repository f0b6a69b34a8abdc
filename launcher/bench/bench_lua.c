/* parlor bench lua: what the sandbox costs. Two processes work, so this is in wall time. */
#include "bench/bench_lua.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "bots/outside.h"
#include "bots/playout.h"
#include "plugin/options.h"
#include "table/series.h"

enum {
    ROUNDS = 9, /* of which the best counts */
    STOP_LIMIT_MS = 100,
    TICKS = 600
};
static const double DECIDING_SECONDS = 1, ROUND_SECONDS = 0.05;

typedef struct Trial {
    const ParlorGame *game;
    ParlorSeed seed;
    const char *file;
    ParlorError *error;
} Trial;

/* With that bot in every seat. */
static ParlorMatch *deal(const Trial *trial, const char *word, int seats, int number)
{
    const ParlorBotType *type = parlor_choose_bot(trial->game, word, trial->error);
    if (!type)
        return NULL;
    ParlorSetup setup = parlor_setup_default(trial->game);
    setup.seats = CLAMP(seats, trial->game->plugin.min_seats, trial->game->plugin.max_seats);
    ParlorSeatInfo players[PARLOR_MAX_SEATS] = {0};
    for (int seat = 0; seat < setup.seats; seat++)
        parlor_seat_bot(&players[seat], type);
    ParlorSeed seed = parlor_seed_derive(&trial->seed, "bench", (uint64_t)number);
    return parlor_match_create(trial->game, &setup, &seed, players);
}

static ParlorMatch *deal_for(const Trial *trial, const char *act, int number)
{
    g_autofree char *source = g_strdup_printf("return { act = function(turn) %s end }", act);
    if (number == 0 && !g_file_set_contents(trial->file, source, -1, NULL)) {
        parlor_fail(trial->error, "%s cannot be written", trial->file);
        return NULL;
    }
    return deal(trial, trial->file, 2, number);
}

/* Adds the moves and their time, but for each bot's first, which starts its process. */
static bool time_moves(ParlorMatch *match, int most, double *moves, double *seconds,
                       ParlorError *error)
{
    ParlorLineup lineup = parlor_lineup_create(match, (ParlorBotLimits){0});
    bool realtime = parlor_game_is_realtime(match->play->game), played = true;
    for (ParlorSeats started = 0; played && !match->record->finished && *moves < most;) {
        ParlorSeats asked = realtime
                                ? parlor_match_pace(match) == PARLOR_PACE_PLAYING
                                : parlor_seat_bit(parlor_seats_first(parlor_match_to_act(match)));
        double start = parlor_now();
        played = parlor_lineup_move(&lineup, error) &&
                 (!lineup.fault || parlor_fail(error, "%s", lineup.fault));
        if ((started & asked) && !match->record->finished) {
            *seconds += parlor_now() - start;
            ++*moves;
        }
        started |= asked;
    }
    parlor_lineup_clear(&lineup);
    return played;
}

static bool measure_decisions(const Trial *trial, json_t *figures)
{
    double moves = 0, seconds = 0, end = parlor_now() + DECIDING_SECONDS;
    for (int number = 0; parlor_now() < end; number++) {
        g_autoptr(ParlorMatch) match =
            deal_for(trial, "return turn.legal[math.random(#turn.legal)]", number);
        if (!match || !time_moves(match, INT32_MAX, &moves, &seconds, trial->error))
            return false;
    }
    json_object_set_new(figures, "lua_decisions_per_s",
                        json_real(round(moves / MAX(seconds, 1e-9))));
    return true;
}

static ParlorBot *first_bot(ParlorMatch *match, int move_ms)
{
    int seat = parlor_seats_first(parlor_match_to_act(match));
    ParlorBot *bot =
        parlor_bot_create(parlor_seated_bot(match->play->game, &match->record->seats[seat]),
                          match->play, seat, (ParlorBotLimits){move_ms});
    parlor_bot_prepare(bot, match->play);
    return bot;
}

static double time_playouts_in_c(const ParlorMatch *match, int count, ParlorChance *chance)
{
    const ParlorTurnRules *rules = &match->play->game->rules;
    g_autofree void *state = g_malloc(rules->state_bytes);
    double start = parlor_now();
    while (count-- > 0) {
        memcpy(state, match->play->state, rules->state_bytes);
        parlor_playout(rules, state, chance, 0, PARLOR_MAX_MOVES);
    }
    return parlor_now() - start;
}

static bool measure_playouts(const Trial *trial, json_t *figures)
{
    ParlorChance chance = parlor_seed_fast_chance(&trial->seed, "bench", 0);
    g_autoptr(ParlorMatch) plain = deal(trial, "random", 2, 0);
    int count = (int)CLAMP(100 * ROUND_SECONDS / time_playouts_in_c(plain, 100, &chance), 1, 1e6);
    g_autofree char *act =
        g_strdup_printf("local game = turn.sample() for _ = 1, %d do game:clone():playout() end "
                        "return turn.legal[1]",
                        count);
    g_autoptr(ParlorMatch) match = deal_for(trial, act, 0);
    if (!match)
        return false;
    ParlorBot *bot = first_bot(match, PARLOR_MOST_MOVE_MS);
    double in_c = INFINITY, in_lua = INFINITY;
    bool played = true;
    for (int i = 0; i < ROUNDS && played; i++) {
        ParlorAnswer answer = parlor_bot_think(bot, &chance, NULL);
        played = !answer.fault || parlor_fail(trial->error, "%s", answer.fault);
        in_lua = fmin(in_lua, answer.seconds);
        in_c = fmin(in_c, time_playouts_in_c(match, count, &chance));
    }
    parlor_bot_destroy(bot);
    json_object_set_new(figures, "lua_playout_percent", json_real(round(100 * in_c / in_lua)));
    return played;
}

static bool measure_stopping(const Trial *trial, json_t *figures)
{
    /* In a pattern no hook runs, so the sandbox cannot say where it is: the slowest case. */
    g_autoptr(ParlorMatch) match = deal_for(trial,
                                            "if not warm then warm = true return turn.legal[1] end "
                                            "string.find(('a'):rep(60), ('a*'):rep(40) .. 'b')",
                                            0);
    if (!match)
        return false;
    ParlorChance chance = parlor_bot_chance(match, 0);
    ParlorBot *bot = first_bot(match, STOP_LIMIT_MS);
    parlor_bot_think(bot, &chance, NULL);
    double start = parlor_now();
    parlor_bot_think(bot, &chance, NULL);
    json_object_set_new(figures, "lua_stop_delay_ms",
                        json_real(round(1000 * (parlor_now() - start) - STOP_LIMIT_MS)));
    parlor_bot_destroy(bot);
    return true;
}

/* The game's own starter in every seat. All are asked at every tick, one after another. */
static bool measure_ticks(const Trial *trial, json_t *figures)
{
    g_autofree char *starter = g_build_filename(trial->game->assets, "lua", "starter.lua", NULL);
    if (!g_file_test(starter, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(ParlorMatch) match = deal(trial, starter, PARLOR_MAX_SEATS, 0);
    double ticks = 0, seconds = 0;
    if (!match || !time_moves(match, TICKS, &ticks, &seconds, trial->error))
        return false;
    json_object_set_new(figures, "lua_bots", json_integer(match->record->seat_count));
    json_object_set_new(figures, "lua_ticks_per_s", json_real(round(ticks / MAX(seconds, 1e-9))));
    return true;
}

bool parlor_measure_lua(const ParlorContext *context, const ParlorGame *game, json_t *figures,
                        ParlorError *error)
{
    g_autofree char *folder = g_dir_make_tmp("parlor-bench-XXXXXX", NULL);
    if (!folder)
        return parlor_fail(error, "no folder can be made in %s", g_get_tmp_dir());
    g_autofree char *file = g_build_filename(folder, "bot.lua", NULL);
    Trial trial = {game, parlor_seed_from_number(context->arguments.seed), file, error};
    bool measured = parlor_game_is_realtime(game)
                        ? measure_ticks(&trial, figures)
                        : measure_decisions(&trial, figures) && measure_playouts(&trial, figures) &&
                              measure_stopping(&trial, figures);
    g_remove(file);
    g_rmdir(folder);
    return measured;
}
