#include "match/match.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "plugin/options.h"

ParlorSeats parlor_match_to_act(const ParlorMatch *match)
{
    return match->record->finished ? 0 : parlor_play_to_act(match->play);
}

static void finish(ParlorMatch *match, ParlorSeats conceded)
{
    const ParlorPlay *play = match->play;
    const ParlorTurnRules *rules = &play->game->rules;
    ParlorResult *result = &match->record->result;
    ParlorSeats everyone = parlor_seat_bit(play->setup.seats) - 1;
    result->conceded = conceded;
    result->winners = conceded ? parlor_rules_leaders(rules, play->state, everyone & ~conceded)
                               : parlor_rules_winners(rules, play->state, play->setup.seats);
    for (int seat = 0; seat < play->setup.seats; seat++)
        result->scores[seat] = rules->score(play->state, seat);
    match->record->finished = true;
}

/* `running` are the seats whose clocks go on; `shown` public events were there before. */
static void start_turns(ParlorMatch *match, ParlorSeats running, int shown)
{
    ParlorPlay *play = match->play;
    ParlorHistory public = parlor_play_history(play, PARLOR_SPECTATOR);
    for (int i = shown; i < public.count; i++)
        match->showing += public.events[i].show_ms / 1000.0;

    ParlorSeats acting = parlor_play_to_act(play);
    if (!acting)
        finish(match, 0);
    for (ParlorSeats starting = acting & ~running; starting; starting &= starting - 1) {
        int seat = parlor_seats_first(starting);
        match->clocks[seat] = (ParlorClock){0};
        if (play->game->rules.time_limit)
            match->clocks[seat].limit =
                play->game->rules.time_limit(play->state, seat, &play->setup);
    }
}

static ParlorMatch *deal(const ParlorGame *game, const ParlorSetup *setup, const ParlorSeed *seed,
                         const ParlorSeatInfo *seats)
{
    ParlorRecord *record = parlor_record_create();
    record->game = g_strdup(game->plugin.id);
    record->rules_version = setup->rules_version;
    record->options = parlor_setup_json(game, setup);
    record->seed = *seed;
    record->seat_count = setup->seats;
    memcpy(record->seats, seats, (size_t)setup->seats * sizeof *seats);
    ParlorMatch *match = g_new(ParlorMatch, 1);
    *match = (ParlorMatch){record, parlor_play_create(game, setup, seed)};
    return match;
}

ParlorMatch *parlor_match_create(const ParlorGame *game, const ParlorSetup *setup,
                                 const ParlorSeed *seed, const ParlorSeatInfo *seats)
{
    ParlorMatch *match = deal(game, setup, seed, seats);
    start_turns(match, 0, 0);
    return match;
}

void parlor_match_destroy(ParlorMatch *match)
{
    if (!match)
        return;
    parlor_record_destroy(match->record);
    parlor_play_destroy(match->play);
    g_free(match);
}

bool parlor_match_act(ParlorMatch *match, int seat, ParlorAction action, ParlorError *error)
{
    ParlorSeats acting = parlor_match_to_act(match);
    if (!parlor_seats_have(acting, seat) || !parlor_play_is_legal(match->play, seat, action))
        return parlor_fail(error, _("that action is not legal now"));
    char text[PARLOR_ACTION_TEXT];
    match->play->game->rules.write_action(action, text);
    if (!parlor_record_add_move(match->record, seat, text, error))
        return false;
    match->moves_made[seat]++;
    int shown = parlor_play_history(match->play, PARLOR_SPECTATOR).count;
    ParlorStep step = parlor_play_apply(match->play, seat, action);
    start_turns(match, step & PARLOR_STEP_CONTINUES ? acting : acting & ~parlor_seat_bit(seat),
                shown);
    return true;
}

bool parlor_match_may_concede(const ParlorMatch *match, int seat)
{
    const ParlorTurnRules *rules = &match->play->game->rules;
    return seat != PARLOR_SPECTATOR && !match->record->finished &&
           !(rules->is_out && rules->is_out(match->play->state, seat));
}

void parlor_match_concede(ParlorMatch *match, ParlorSeats seats)
{
    if (!match->record->finished && seats)
        finish(match, seats);
}

static bool replay_moves(ParlorMatch *match, const ParlorRecord *record, ParlorError *error)
{
    for (guint i = 0; i < record->moves->len; i++) {
        const ParlorMove *move = &g_array_index(record->moves, ParlorMove, i);
        ParlorAction action = 0;
        if (!parlor_game_read_action(match->play->game, match->play->state, move->seat,
                                     move->action, &action, error) ||
            !parlor_match_act(match, move->seat, action, error))
            return parlor_fail_in(error, _("action %u (“%s” by seat %d) cannot be played"), i + 1,
                                  move->action, move->seat);
    }
    if (!record->finished)
        return true;
    parlor_match_concede(match, record->result.conceded);
    if (!match->record->finished)
        return parlor_fail(error, _("the game is not over after its %u actions: some are missing"),
                           record->moves->len);
    if (memcmp(&match->record->result, &record->result, sizeof record->result) == 0)
        return true;
    g_autoptr(json_t) found = parlor_record_result_json(match->record);
    g_autofree char *text = json_dumps(found, JSON_COMPACT);
    return parlor_fail(error, _("its result is not the one that its actions lead to, which is %s"),
                       text);
}

ParlorMatch *parlor_match_restore(const ParlorGame *game, const ParlorRecord *record,
                                  ParlorError *error)
{
    if (record->rules_version > game->plugin.rules_version) {
        parlor_fail(error,
                    _("it needs version %d of the rules of %s, and this Parlor has version %d"),
                    record->rules_version, record->game, game->plugin.rules_version);
        return NULL;
    }
    ParlorSetup setup = parlor_setup_default(game);
    setup.rules_version = record->rules_version;
    if (!parlor_setup_seats(game, &setup, record->seat_count, error) ||
        !parlor_setup_read(game, &setup, record->options, error))
        return NULL;
    g_autoptr(ParlorMatch) match = deal(game, &setup, &record->seed, record->seats);
    if (record->position && !parlor_play_set(match->play, record->position, error))
        return NULL;
    match->record->position = json_deep_copy(record->position);
    start_turns(match, 0, 0);
    if (!replay_moves(match, record, error))
        return NULL;
    match->showing = 0;
    return g_steal_pointer(&match);
}

void parlor_match_pass_time(ParlorMatch *match, double seconds)
{
    double shown = MIN(seconds, match->showing);
    match->showing -= shown;
    for (ParlorSeats acting = parlor_match_to_act(match); acting; acting &= acting - 1)
        match->clocks[parlor_seats_first(acting)].spent += seconds - shown;
}

double parlor_match_time_left(const ParlorMatch *match, int seat)
{
    if (!parlor_seats_have(parlor_match_to_act(match), seat) ||
        match->clocks[seat].limit.seconds <= 0)
        return INFINITY;
    return fmax(0, match->clocks[seat].limit.seconds - match->clocks[seat].spent);
}

void parlor_draw_seating(const ParlorSeed *seed, ParlorSeatInfo *seats, int count)
{
    ParlorChance chance = parlor_seed_fast_chance(seed, "seating", 0);
    for (int last = count - 1; last > 0; last--) {
        int drawn = parlor_chance_below(&chance, last + 1);
        ParlorSeatInfo moved = seats[drawn];
        seats[drawn] = seats[last];
        seats[last] = moved;
    }
}
