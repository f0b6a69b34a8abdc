#include "rules/rules.h"

static ParlorSeats to_act(const void *view)
{
    const BnState *state = view;
    return state->phase == BN_PHASE_OVER ? 0 : parlor_seat_bit(state->turn);
}

static int score(const void *view, int seat)
{
    const BnState *state = view;
    return state->players[seat].score.total;
}

static ParlorSeats winners(const void *view)
{
    const BnState *state = view;
    BnOutcome outcome = bn_outcome(state);
    if (outcome == BN_DRAWN)
        return parlor_seat_bit(state->seats) - 1;
    return outcome == BN_WON ? parlor_seat_bit(bn_leader(state)) : 0;
}

static bool is_passed_out(const void *state)
{
    return bn_outcome(state) == BN_DRAWN;
}

static const ParlorTournamentRules tournament = {
    .size = sizeof(ParlorTournamentRules),
    .turn_seconds = 10,
    .fault_excludes = true,
    .most_replays = 3,
    .is_void = is_passed_out,
};

const ParlorTurnRules bn_rules = {
    .size = sizeof(ParlorTurnRules),
    .state_bytes = sizeof(BnState),
    .fields = bn_state_fields,
    .setup = bn_setup,
    .to_act = to_act,
    .legal = bn_legal,
    .apply = bn_apply,
    .score = score,
    .write_action = bn_write_action,
    .winners = winners,
    .hide = bn_hide,
    .sample = bn_sample,
    .events = bn_event_types,
    .tell_event = bn_tell_event,
    .tell_view = bn_tell_view,
    .tell_progress = bn_tell_progress,
    .why_illegal = bn_why_illegal,
    .complete = bn_complete,
    .tell_action = bn_tell_action,
    .may_sample = bn_may_sample,
    .tournament = &tournament,
};
