/* One game of a tournament. Nobody stands in for an entrant: what would call a bot loses. */
#include "base/clock.h"
#include "plugin/options.h"
#include "server/cup_state.h"

enum {
    MOST_CAUSE_LETTERS = 300
};

/* An action's limit is what a bot is told to think for; its answer must also travel. */
static const double MOVE_GRACE_SECONDS = 0.5;

/* In real time. Two that never score would otherwise keep everyone waiting for ever. */
static const double LOOK_SECONDS = 0.25, LONGEST_GAME_SECONDS = 2 * 3600;

static const ParlorSeats BOTH = (1 << PARLOR_BOARD_SEATS) - 1;

ParlorCupBoard *parlor_board_open(ParlorCup *cup, ParlorPairing *pairing)
{
    const ParlorRoom *hall = cup->hall;
    ParlorCupBoard *board = g_new(ParlorCupBoard, 1);
    *board = (ParlorCupBoard){
        {hall->server, hall->game, .members = g_ptr_array_new(), .cup = cup, .board = board},
        pairing,
        parlor_now()};
    g_strlcpy(board->room.code, hall->code, sizeof board->room.code);
    ParlorSeatInfo seats[PARLOR_BOARD_SEATS] = {0};
    for (int seat = 0; seat < PARLOR_BOARD_SEATS; seat++) {
        ParlorMember *member = cup->entrants[parlor_pairing_player(pairing, seat)];
        member->room = &board->room;
        member->seat = seat;
        member->wants_rematch = member->listed = false;
        g_ptr_array_add(board->room.members, member);
        seats[seat].remote = true;
        g_strlcpy(seats[seat].name, member->name, sizeof seats[seat].name);
        g_strlcpy(seats[seat].look, member->look, sizeof seats[seat].look);
    }
    /* The plan has been checked. */
    g_auto(ParlorSetup) setup = parlor_setup_default(hall->game);
    ParlorError unused;
    parlor_setup_seats(hall->game, &setup, PARLOR_BOARD_SEATS, &unused);
    parlor_setup_read(hall->game, &setup, hall->options, &unused);
    ParlorSeed seed = parlor_seed_random();
    parlor_bout_begin(&board->room, parlor_match_create(hall->game, &setup, &seed, seats), -1);
    parlor_board_review(board);
    return board;
}

void parlor_board_free(gpointer data)
{
    ParlorCupBoard *board = data;
    parlor_bout_drop(board->room.bout);
    for (guint seat = 0; seat < PARLOR_BOARD_SEATS; seat++) {
        ParlorMember *member = parlor_member_at(&board->room, seat);
        member->room = board->room.cup->hall;
        member->seat = PARLOR_SPECTATOR;
        member->listed = false;
        if (member->guest)
            member->away_since = parlor_now();
        g_free(board->faults[seat]);
    }
    g_ptr_array_unref(board->room.members);
    json_decref(board->room.chat);
    g_free(board);
}

void parlor_board_set_clocks(ParlorCupBoard *board, ParlorSeats moved)
{
    const ParlorCup *cup = board->room.cup;
    ParlorMatch *match = board->room.bout->match;
    int seconds = cup->plan.turn_seconds ? cup->plan.turn_seconds : cup->rules.turn_seconds;
    match->showing = 0;
    for (int seat = 0; seat < PARLOR_BOARD_SEATS; seat++) {
        if (seconds > 0)
            match->clocks[seat].limit.seconds = seconds;
        if (!parlor_seats_have(parlor_match_to_act(match), seat))
            board->step_began[seat] = 0;
        else if (parlor_seats_have(moved, seat))
            board->step_began[seat] = match->clocks[seat].spent;
    }
}

static ParlorSeats find_awaited(const ParlorCupBoard *board)
{
    const ParlorBout *bout = board->room.bout;
    if (bout->authority)
        return BOTH & ~parlor_authority_driving(bout->authority);
    ParlorSeats away = 0;
    for (int seat = 0; seat < PARLOR_BOARD_SEATS; seat++)
        away |= parlor_member_at(&board->room, (guint)seat)->guest ? 0 : parlor_seat_bit(seat);
    return away & parlor_match_to_act(bout->match);
}

/* The clock of one who has dropped stands still, and its allowance for the game runs instead. */
void parlor_board_pass_time(ParlorCupBoard *board)
{
    ParlorBout *bout = board->room.bout;
    double now = parlor_now(), passed = now - bout->timed_until;
    for (int seat = 0; seat < PARLOR_BOARD_SEATS; seat++)
        if (parlor_seats_have(board->awaited, seat))
            board->waited[seat] += fmax(0, fmin(passed, now - board->room.cup->attended_since));
        else if (!bout->authority && parlor_seats_have(parlor_match_to_act(bout->match), seat))
            bout->match->clocks[seat].spent += passed;
    bout->timed_until = now;
}

void parlor_board_fault(ParlorCupBoard *board, int seat, const char *cause)
{
    ParlorBout *bout = board->room.bout;
    g_autofree char *tidy = parlor_tidy_cut(cause, MOST_CAUSE_LETTERS);
    if (board->faults[0] || board->faults[1])
        return;
    board->faults[seat] = g_strdup(*tidy ? tidy : "it gave no cause");
    if (bout->authority)
        parlor_authority_concede(bout->authority, parlor_seat_bit(seat));
    else
        parlor_match_concede(bout->match, parlor_seat_bit(seat));
}

void parlor_board_punish(ParlorCupBoard *board, int seat, const char *action,
                         const ParlorError *why)
{
    g_autofree char *cause =
        g_strdup_printf("it played “%.60s”, which is not legal (%s)", action, why->text);
    parlor_board_fault(board, seat, cause);
}

/* These return the seconds until they must look again. */
static double judge_absence(ParlorCupBoard *board, int seat)
{
    ParlorMember *member = parlor_member_at(&board->room, (guint)seat);
    int allowed = board->room.server->desc.limits.away_seconds;
    if (!member->guest && isinf(member->away_since)) {
        parlor_board_fault(board, seat, "it left");
    } else if (board->waited[seat] >= allowed) {
        g_autofree char *cause = g_strdup_printf(
            member->guest ? "it sent no input for %d s" : "it stayed away for %d s", allowed);
        parlor_board_fault(board, seat, cause);
    }
    return parlor_seats_have(board->awaited, seat)
               ? fmax(LOOK_SECONDS, allowed - board->waited[seat])
               : INFINITY;
}

static double judge_clock(ParlorCupBoard *board, int seat)
{
    const ParlorMatch *match = board->room.bout->match;
    const ParlorClock *clock = &match->clocks[seat];
    int move_ms = board->room.cup->plan.move_ms;
    if (!parlor_seats_have(parlor_match_to_act(match) & ~board->awaited, seat))
        return INFINITY;
    double for_turn = parlor_match_time_left(match, seat),
           for_step = move_ms ? move_ms / 1000.0 + MOVE_GRACE_SECONDS -
                                    (clock->spent - board->step_began[seat])
                              : INFINITY;
    g_autofree char *cause =
        for_turn <= 0   ? g_strdup_printf("it took more than %d s for a turn", clock->limit.seconds)
        : for_step <= 0 ? g_strdup_printf("it took more than %d ms for an action", move_ms)
                        : NULL;
    if (cause)
        parlor_board_fault(board, seat, cause);
    return fmin(for_turn, for_step);
}

void parlor_board_review(ParlorCupBoard *board)
{
    ParlorBout *bout = board->room.bout;
    if (bout->over)
        return;
    parlor_board_pass_time(board);
    board->awaited = find_awaited(board);
    double wait = INFINITY;
    for (int seat = 0; seat < PARLOR_BOARD_SEATS; seat++) {
        wait = fmin(wait, judge_absence(board, seat));
        wait = fmin(wait, bout->authority ? LOOK_SECONDS : judge_clock(board, seat));
    }
    if (bout->authority && bout->timed_until - board->started_at > LONGEST_GAME_SECONDS &&
        !board->awaited)
        parlor_authority_concede(bout->authority, BOTH);
    parlor_timer_set(bout->loop, &bout->timer, bout->timed_until + wait);
    if (!bout->authority && bout->match->record->finished)
        parlor_bout_end(bout);
}

json_t *parlor_board_settle(ParlorCupBoard *board)
{
    ParlorCup *cup = board->room.cup;
    const ParlorMatch *match = board->room.bout->match;
    const char *faults[PARLOR_BOARD_SEATS];
    /* In real time the game may have ended by itself a tick before. */
    for (int seat = 0; seat < PARLOR_BOARD_SEATS; seat++)
        faults[seat] =
            parlor_seats_have(match->record->result.conceded, seat) ? board->faults[seat] : NULL;
    json_t *message = json_pack("{ss}", "type", "result");
    json_object_update(message, parlor_cup_settle(cup, board->pairing, match, 0, faults));
    board->room.needed_commit = cup->hall->needed_commit;
    return message;
}
