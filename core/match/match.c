#include "match/match.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "match/fork.h"
#include "match/keyframes.h"
#include "match/log.h"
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
    ParlorSeats everyone = parlor_all_seats(play->setup.seats);
    result->conceded = conceded;
    ParlorSeats beaten = parlor_with_teams(play->game, conceded, play->setup.seats);
    result->winners = conceded ? parlor_rules_leaders(rules, play->state, everyone & ~beaten)
                               : parlor_rules_winners(rules, play->state, play->setup.seats);
    for (int seat = 0; seat < play->setup.seats; seat++)
        result->scores[seat] = rules->score(play->state, seat);
    match->record->finished = true;
}

static void start_clock(ParlorMatch *match, int seat)
{
    const ParlorPlay *play = match->play;
    ParlorClock *clock = &match->clocks[seat];
    *clock = (ParlorClock){0};
    if (play->game->rules.time_limit)
        clock->limit = play->game->rules.time_limit(play->state, seat, &play->setup);
    if (clock->limit.seconds <= 0)
        clock->limit.seconds = match->usual_seconds;
}

void parlor_match_require_clock(ParlorMatch *match, int seconds)
{
    match->usual_seconds = seconds;
    for (ParlorSeats acting = parlor_match_to_act(match); acting; acting &= acting - 1)
        start_clock(match, parlor_seats_first(acting));
}

/* `running` are the seats whose clocks go on; `shown` events were there before. */
static void start_turns(ParlorMatch *match, ParlorSeats running, guint shown)
{
    ParlorPlay *play = match->play;
    ParlorEvent public;
    for (guint i = shown; i < play->events->len; i++) {
        if (!parlor_play_redact(play, i, PARLOR_SPECTATOR, &public))
            continue;
        match->showing += public.show_ms / 1000.0;
        g_free((void *)public.data);
    }

    ParlorSeats acting = parlor_play_to_act(play);
    if (parlor_play_is_over(play))
        finish(match, 0);
    for (ParlorSeats starting = acting & ~running; starting; starting &= starting - 1)
        start_clock(match, parlor_seats_first(starting));
}

void parlor_match_set_look(ParlorMatch *match, int seat, const char *look)
{
    const ParlorPlugin *plugin = &match->play->game->plugin;
    char *kept = match->record->seats[seat].look;
    if (!plugin->tidy_look || g_strlcpy(kept, look, PARLOR_LOOK_TEXT) >= PARLOR_LOOK_TEXT)
        *kept = '\0';
    if (plugin->tidy_look && (*kept || !*match->record->seats[seat].bot))
        plugin->tidy_look(kept);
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
    record->teams = parlor_team_count(game) ? json_array() : NULL;
    for (int team = 0; team < parlor_team_count(game); team++)
        json_array_append_new(record->teams, json_string(game->plugin.teams[team].name));
    if (parlor_game_is_realtime(game))
        record->controls = parlor_control_names_json(&game->realtime);
    ParlorMatch *match = g_new(ParlorMatch, 1);
    *match = (ParlorMatch){record, parlor_play_create(game, setup, seed),
                           .choices = g_array_new(FALSE, FALSE, sizeof(guint)),
                           .keyframes = parlor_keyframes_create()};
    for (int seat = 0; seat < setup->seats; seat++)
        parlor_match_set_look(match, seat, seats[seat].look);
    return match;
}

ParlorMatch *parlor_match_create(const ParlorGame *game, const ParlorSetup *setup,
                                 const ParlorSeed *seed, const ParlorSeatInfo *seats)
{
    ParlorMatch *match = deal(game, setup, seed, seats);
    /* Whoever left one match is back for the next. */
    for (int seat = 0; seat < setup->seats; seat++)
        match->record->seats[seat].left = false;
    start_turns(match, 0, 0);
    return match;
}

ParlorMatch *parlor_match_copy(const ParlorMatch *match)
{
    const ParlorPlay *play = match->play;
    size_t bytes = play->game->rules.state_bytes;
    ParlorMatch *copy = g_memdup2(match, sizeof *match);
    copy->record = parlor_record_copy(match->record);
    copy->choices = g_array_copy(match->choices);
    copy->forked_state = g_memdup2(match->forked_state, bytes);
    copy->keyframes = parlor_keyframes_create();
    parlor_keyframes_add_all(copy->keyframes, match->keyframes);
    copy->play = parlor_play_create(play->game, &play->setup, &play->seed);
    copy->play->chance = play->chance;
    memcpy(copy->play->state, play->state, bytes);
    parlor_play_forget(copy->play);
    for (guint i = 0; i < play->events->len; i++)
        copy->play->sink.emit(&copy->play->sink, &g_array_index(play->events, ParlorEvent, i));
    return copy;
}

void parlor_match_destroy(ParlorMatch *match)
{
    if (!match)
        return;
    parlor_record_destroy(match->record);
    parlor_play_destroy(match->play);
    g_array_unref(match->choices);
    g_array_unref(match->keyframes);
    g_free(match->forked_state);
    g_free(match);
}

bool parlor_match_act(ParlorMatch *match, int seat, ParlorAction action, ParlorError *error)
{
    ParlorSeats acting = parlor_match_to_act(match);
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int count = parlor_seats_have(acting, seat) ? parlor_play_legal(match->play, seat, legal) : 0;
    if (parlor_action_index(legal, count, action) < 0)
        return parlor_fail(error, _("that action is not legal now"));
    char text[PARLOR_ACTION_TEXT];
    match->play->game->rules.write_action(action, text);
    if (!parlor_record_add_move(match->record, seat, text, error))
        return false;
    match->moves_made[seat]++;
    guint shown = match->play->events->len;
    ParlorStep step = parlor_play_apply(match->play, seat, action);
    match->last_step = step;
    guint number = match->record->moves->len - 1;
    if (count > 1)
        g_array_append_val(match->choices, number);
    if (step & PARLOR_STEP_REVEALED)
        match->revealed_after = number + 1;
    start_turns(match, step & PARLOR_STEP_CONTINUES ? acting : acting & ~parlor_seat_bit(seat),
                shown);
    return true;
}

ParlorPace parlor_match_pace(const ParlorMatch *match)
{
    return match->record->finished ? PARLOR_PACE_OVER
                                   : match->play->game->realtime.pace(match->play->state);
}

/* `ticks` is how many of its log it has then run. */
static void run_tick(ParlorMatch *match, const ParlorInputs *inputs, int ticks)
{
    parlor_play_step(match->play, inputs);
    if (ticks > 0 && ticks % PARLOR_TICKS_A_KEYFRAME == 0)
        parlor_keyframes_add(match->keyframes, match->play, ticks, match->play->events->len);
    if (parlor_play_is_over(match->play))
        finish(match, 0);
}

bool parlor_match_step(ParlorMatch *match, ParlorInputs *inputs, ParlorError *error)
{
    const ParlorGame *game = match->play->game;
    ParlorRecord *record = match->record;
    if (!parlor_log_add(record, &game->realtime, inputs, error))
        return false;
    parlor_log_read(record, &game->realtime, parlor_record_length(record) - 1, inputs);
    if (parlor_game_is_endless(game, &match->play->setup))
        g_byte_array_set_size(record->log, 0);
    run_tick(match, inputs, parlor_record_length(record));
    return true;
}

bool parlor_match_may_concede(const ParlorMatch *match, int seat)
{
    const ParlorTurnRules *rules = &match->play->game->rules;
    return seat != PARLOR_SPECTATOR && !match->record->finished &&
           !parlor_game_is_endless(match->play->game, &match->play->setup) &&
           !(rules->is_out && rules->is_out(match->play->state, seat));
}

void parlor_match_concede(ParlorMatch *match, ParlorSeats seats)
{
    if (!match->record->finished && seats)
        finish(match, seats);
}

/* Takes the record's forks that come after so many moves, if their seats still play there. */
static void follow_forks(ParlorMatch *match, const ParlorRecord *record, int moves)
{
    GArray *taken = match->record->forks;
    while (taken->len < record->forks->len) {
        const ParlorFork *fork = &g_array_index(record->forks, ParlorFork, taken->len);
        if (fork->at != moves || !parlor_match_may_concede(match, fork->seat))
            return;
        g_array_append_vals(taken, fork, 1);
        parlor_match_take_fork(match, fork);
    }
}

static bool replay_moves(ParlorMatch *match, const ParlorRecord *record, ParlorError *error)
{
    for (guint i = 0; i < record->moves->len; i++) {
        follow_forks(match, record, (int)i);
        const ParlorMove *move = &g_array_index(record->moves, ParlorMove, i);
        ParlorAction action = 0;
        if (!parlor_game_read_action(match->play->game, match->play->state, move->seat,
                                     move->action, &action, error) ||
            !parlor_match_act(match, move->seat, action, error))
            return parlor_fail_in(error, _("action %u (“%s” by seat %d) cannot be played"), i + 1,
                                  move->action, move->seat);
    }
    follow_forks(match, record, parlor_record_length(record));
    return match->record->forks->len == record->forks->len ||
           parlor_fail(error, _("fork %u comes where its seat has nothing left to play"),
                       match->record->forks->len + 1);
}

static bool replay_ticks(ParlorMatch *match, const ParlorRecord *record, ParlorError *error)
{
    const ParlorRealtimeRules *rules = &match->play->game->realtime;
    /* A later version of a game may have added controls at the end. */
    bool fits = !record->controls == !match->record->controls;
    for (size_t i = 0; fits && i < json_array_size(record->controls); i++)
        fits = json_equal(json_array_get(record->controls, i),
                          json_array_get(match->record->controls, i));
    if (!fits)
        return parlor_fail(error, _("its “controls” are not those of %s"), record->game);
    if (!record->controls)
        return true;
    json_decref(match->record->controls);
    match->record->controls = json_deep_copy(record->controls);
    g_byte_array_append(match->record->log, record->log->data, record->log->len);
    for (int tick = 0, length = parlor_record_length(record); tick < length; tick++) {
        if (match->record->finished)
            return parlor_fail(error, _("the game is over after %d of its %d ticks"), tick, length);
        follow_forks(match, record, tick);
        ParlorInputs inputs;
        parlor_log_read(record, rules, tick, &inputs);
        run_tick(match, &inputs, tick + 1);
    }
    return true;
}

static bool check_result(ParlorMatch *match, const ParlorRecord *record, ParlorError *error)
{
    if (!record->finished)
        return true;
    parlor_match_concede(match, record->result.conceded);
    if (!match->record->finished)
        return parlor_fail(error, _("the game is not over after its %d moves: some are missing"),
                           parlor_record_length(record));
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
    g_auto(ParlorSetup) setup = parlor_setup_default(game);
    setup.rules_version = record->rules_version;
    if (!parlor_setup_seats(game, &setup, record->seat_count, error) ||
        !parlor_setup_read(game, &setup, record->options, error) ||
        !parlor_setup_check(game, &setup, error))
        return NULL;
    g_autoptr(ParlorMatch) match = deal(game, &setup, &record->seed, record->seats);
    if (record->position && !parlor_play_set(match->play, record->position, error))
        return NULL;
    match->record->position = json_deep_copy(record->position);
    match->record->fixed_seating = record->fixed_seating;
    start_turns(match, 0, 0);
    if (!replay_ticks(match, record, error) || !replay_moves(match, record, error) ||
        !check_result(match, record, error))
        return NULL;
    match->showing = 0;
    return g_steal_pointer(&match);
}

void parlor_match_recall_events(ParlorMatch *match)
{
    ParlorError error;
    g_autoptr(ParlorMatch) again = parlor_match_restore(match->play->game, match->record, &error);
    if (!again)
        return;
    parlor_play_forget(match->play);
    GArray *none = match->play->events;
    match->play->events = again->play->events;
    again->play->events = none;
}

/* How many moves stay, or -1. */
static int undo_point(const ParlorMatch *match, int seat)
{
    const GArray *moves = match->record->moves;
    int point = -1;
    for (guint i = match->choices->len; point < 0 && i-- > 0;)
        if (g_array_index(moves, ParlorMove, g_array_index(match->choices, guint, i)).seat == seat)
            point = (int)g_array_index(match->choices, guint, i);
    if (match->record->finished || point < (int)match->revealed_after)
        return -1;
    for (guint i = (guint)point; match->play->game->rules.hide && i < moves->len; i++)
        if (g_array_index(moves, ParlorMove, i).seat != seat)
            return -1;
    return point;
}

bool parlor_match_may_undo(const ParlorMatch *match, int seat)
{
    return undo_point(match, seat) >= 0;
}

void parlor_match_undo(ParlorMatch *match, int seat)
{
    int point = undo_point(match, seat);
    if (point < 0)
        return;
    ParlorClock clock = match->clocks[seat];
    g_autoptr(ParlorRecord) kept = parlor_record_copy(match->record);
    g_array_set_size(kept->moves, (guint)point);
    g_array_set_size(match->record->moves, 0);
    g_string_chunk_clear(match->record->texts);
    g_array_set_size(match->record->forks, 0);
    g_array_set_size(match->choices, 0);
    memset(match->moves_made, 0, sizeof match->moves_made);
    match->revealed_after = 0;
    parlor_play_restart(match->play);
    /* All of it has been played before, so none of it is refused. */
    ParlorError error;
    if (kept->position)
        parlor_play_set(match->play, kept->position, &error);
    start_turns(match, 0, 0);
    replay_moves(match, kept, &error);
    match->showing = 0;
    match->clocks[seat] = clock;
}

void parlor_match_pass_time(ParlorMatch *match, double seconds)
{
    double shown = MIN(seconds, match->showing);
    match->showing -= shown;
    for (ParlorSeats acting = parlor_match_to_act(match); acting; acting &= acting - 1)
        match->clocks[parlor_seats_first(acting)].spent += seconds - shown;
}

double parlor_match_bot_due(const ParlorMatch *match, int seat, double hold_seconds)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    return parlor_play_legal(match->play, seat, legal) > 1 ? hold_seconds : 0;
}

double parlor_match_time_left(const ParlorMatch *match, int seat)
{
    if (!parlor_seats_have(parlor_match_to_act(match), seat) ||
        match->clocks[seat].limit.seconds <= 0)
        return INFINITY;
    return fmax(0, match->clocks[seat].limit.seconds - match->clocks[seat].spent);
}

void parlor_draw_seating(const ParlorGame *game, const ParlorSeed *seed, ParlorSeatInfo *seats,
                         int count)
{
    ParlorChance chance = parlor_seed_fast_chance(seed, "seating", 0);
    int teams = parlor_team_count(game);
    if (teams > 0) {
        /* Only the colours are drawn. Two people keep their order, and so their keys. */
        int people = 0;
        for (int seat = 0; seat < count; seat++)
            people += !*seats[seat].bot;
        int turns = count % teams == 0 && people < 2 ? parlor_chance_below(&chance, teams) : 0;
        for (; turns > 0; turns--) {
            ParlorSeatInfo moved = seats[count - 1];
            memmove(seats + 1, seats, (size_t)(count - 1) * sizeof *seats);
            seats[0] = moved;
        }
        return;
    }
    PARLOR_SHUFFLE(&chance, seats, count);
}
