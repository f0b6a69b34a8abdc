/* The course of a game: rounds, bids and challenges. */
#include "rules/rules.h"

#include <string.h>

#include "rules/boosters.h"
#include "rules/hand.h"

static void roll_hand(LdHand *hand, ParlorChance *chance)
{
    ld_set_hand_bytes(hand, ld_throw_five(chance) & ~(UINT64_MAX << 8 * hand->count));
}

LD_RARE static void emit_roll(const LdState *state, ParlorEvents *events)
{
    LdRollEvent roll = {.round = state->round};
    for (int seat = 0; seat < state->seats; seat++)
        roll.dice[seat] = state->players[seat].dice;
    parlor_emit(events, LD_EVENT_ROLL, &roll, LD_ROLL_MS);
    for (uint8_t seat = 0; seat < state->seats; seat++) {
        const uint8_t *offer = state->players[seat].offer;
        if (state->players[seat].offer_count)
            parlor_emit(events, LD_EVENT_OFFER,
                        &(LdOfferEvent){seat, {offer[0], offer[1], offer[2]}}, 0);
    }
}

LD_RARE static void offer_boosters(LdState *state, ParlorChance *chance)
{
    state->phase = LD_PHASE_BOOST;
    state->turn = PARLOR_NULL;
    for (int seat = 0; seat < state->seats; seat++)
        if (ld_is_in(state, seat))
            ld_draw_offer(&state->players[seat], chance);
}

static void start_round(LdState *state, ParlorChance *chance, ParlorEvents *events)
{
    state->round++;
    state->phase = LD_PHASE_BID;
    state->turn = state->opener;
    for (LdPlayer *player = state->players, *end = player + state->seats; player < end; player++)
        if (player->dice.count > 0)
            roll_hand(&player->dice, chance);
    if (state->boosters)
        offer_boosters(state, chance);
    if (events)
        emit_roll(state, events);
}

static void setup(void *game, const ParlorSetup *chosen, ParlorChance *chance, ParlorEvents *events)
{
    LdState *state = game;
    state->seats = (uint8_t)chosen->seats;
    state->starting_dice = (uint8_t)chosen->options[LD_OPTION_DICE];
    state->boosters = chosen->options[LD_OPTION_BOOSTERS];
    state->wild_ones = chosen->options[LD_OPTION_WILD_ONES];
    state->strict_muzzle = chosen->options[LD_OPTION_STRICT_MUZZLE];
    state->dice_in_play = (uint8_t)(state->seats * state->starting_dice);
    for (int seat = 0; seat < state->seats; seat++)
        state->players[seat].dice.count = state->starting_dice;
    start_round(state, chance, events);
}

static ParlorSeats to_act(const void *view)
{
    const LdState *state = view;
    if (state->phase == LD_PHASE_BID)
        return parlor_seat_bit(state->turn);
    ParlorSeats seats = 0;
    if (state->phase == LD_PHASE_BOOST)
        for (int seat = 0; seat < state->seats; seat++)
            if (ld_is_in(state, seat) && state->players[seat].booster == LD_NO_BOOSTER)
                seats |= parlor_seat_bit(seat);
    return seats;
}

int ld_lowest_face(const LdState *state)
{
    return state->wild_ones ? 2 : 1;
}

ParlorAction ld_lowest_raise(const LdState *state, int seat)
{
    const LdBid *last = ld_last_bid(state);
    if (!last)
        return ld_bid_action(1, 1);
    if (state->players[seat].jammed)
        return ld_bid_action(last->count + 2, 1);
    return ld_bid_action(last->count, last->face) + 1;
}

bool ld_may_raise(const LdState *state, int seat)
{
    return ld_lowest_raise(state, seat) < state->dice_in_play * LD_FACES;
}

bool ld_muzzle_holds(const LdState *state, int seat)
{
    if (!state->players[seat].muzzled || state->bid_count == 0)
        return false;
    int count_before = state->bid_count > 1 ? state->bids[state->bid_count - 2].count : 0;
    return state->strict_muzzle || ld_last_bid(state)->count - count_before < 2;
}

LD_RARE static int legal_boosts(const LdPlayer *player, ParlorAction *actions)
{
    int count = 0;
    for (int i = 0; i < player->offer_count; i++) {
        int booster = player->offer[i];
        if (!ld_boosters[booster].names_die)
            actions[count++] = ld_boost_action(booster, 0);
        else
            for (int die = 1; die <= player->dice.count; die++)
                actions[count++] = ld_boost_action(booster, die);
    }
    return count;
}

/* Writes first, first + 1 and so on. It goes on to the end of a block: the list has room. */
static void write_run(ParlorAction *actions, ParlorAction first, int count)
{
    typedef ParlorAction Four __attribute__((vector_size(4 * sizeof(ParlorAction))));
    Four next = (Four){0, 1, 2, 3} + first;
    for (const ParlorAction *end = actions + count; actions < end;)
        for (int i = 0; i < 4; i++, actions += 4, next += 4)
            memcpy(actions, &next, sizeof next);
}

/* The same, without the bids for ones. Returns how many are left. */
static int write_run_without_ones(ParlorAction *actions, ParlorAction first, ParlorAction end)
{
    int count = 0;
    for (ParlorAction one = first - first % LD_FACES; one < end; one += LD_FACES) {
        ParlorAction lowest = first > one ? first : one + 1;
        write_run(actions + count, lowest, one + LD_FACES - lowest);
        count += one + LD_FACES - lowest;
    }
    return count;
}

static int legal(const void *view, int seat, ParlorAction *actions)
{
    const LdState *state = view;
    if (state->phase == LD_PHASE_BOOST)
        return legal_boosts(&state->players[seat], actions);

    ParlorAction first = ld_lowest_raise(state, seat), end = state->dice_in_play * LD_FACES;
    int count = 0;
    if (state->wild_ones) {
        count = write_run_without_ones(actions, first, end);
    } else if (first < end) {
        count = end - first;
        write_run(actions, first, count);
    }
    if (state->bid_count > 0 && (count == 0 || !ld_muzzle_holds(state, seat)))
        actions[count++] = LD_CHALLENGE;
    return count;
}

LD_RARE static ParlorStep pick(LdState *state, int seat, ParlorAction action, ParlorChance *chance,
                               ParlorEvents *events)
{
    LdPickEvent picked = {(uint8_t)seat, (uint8_t)ld_action_booster(action),
                          (uint8_t)ld_action_die(action)};
    state->players[seat].booster = picked.booster;
    state->players[seat].booster_die = picked.die;
    parlor_emit(events, LD_EVENT_PICK, &picked, 0);
    if (to_act(state))
        return 0;
    ld_fire_boosters(state, chance, events);
    state->phase = LD_PHASE_BID;
    state->turn = state->opener;
    return PARLOR_STEP_REVEALED;
}

static ParlorStep bid(LdState *state, int seat, ParlorAction action, ParlorEvents *events)
{
    if (state->bid_count > 0)
        state->players[seat].muzzled = false;
    LdBid *made = &state->bids[state->bid_count++];
    *made =
        (LdBid){(uint8_t)seat, (uint8_t)ld_action_count(action), (uint8_t)ld_action_face(action)};
    state->turn = (uint8_t)ld_next_player(state, seat);
    parlor_emit(events, LD_EVENT_BID, made, LD_BID_MS);
    return 0;
}

LD_RARE static ParlorStep challenge(LdState *state, int seat, ParlorChance *chance,
                                    ParlorEvents *events)
{
    LdReveal *reveal = &state->last_reveal;
    state->has_reveal = true;
    reveal->bid = state->bids[state->bid_count - 1];
    reveal->challenger = (uint8_t)seat;
    int found = 0;
    for (int other = 0, seats = state->seats; other < seats; other++) {
        LdPlayer *player = &state->players[other];
        found += ld_count_face(ld_hand_bytes(&player->dice), reveal->bid.face);
        if (state->wild_ones && reveal->bid.face != 1)
            found += ld_count_face(ld_hand_bytes(&player->dice), 1);
        reveal->dice[other] = player->dice;
        memset((char *)player + sizeof(LdHand), 0, sizeof(LdPlayer) - sizeof(LdHand));
    }
    reveal->found = (uint8_t)found;
    reveal->loser = found >= reveal->bid.count ? reveal->challenger : reveal->bid.seat;
    memset(state->bids, 0, state->bid_count * sizeof(LdBid));
    state->bid_count = 0;
    parlor_emit(events, LD_EVENT_CHALLENGE, &(LdChallengeEvent){reveal->challenger, reveal->bid},
                LD_CHALLENGE_MS);
    parlor_emit(events, LD_EVENT_REVEAL, reveal, LD_REVEAL_MS);

    LdHand *hand = &state->players[reveal->loser].dice;
    hand->values[--hand->count] = 0;
    state->dice_in_play--;
    state->opener = reveal->loser;
    if (hand->count == 0) {
        parlor_emit(events, LD_EVENT_OUT, &(LdOutEvent){reveal->loser}, LD_OUT_MS);
        state->opener = (uint8_t)ld_next_player(state, reveal->loser);
    }
    if (ld_next_player(state, state->opener) == state->opener) {
        state->phase = LD_PHASE_OVER;
        state->turn = PARLOR_NULL;
    } else {
        start_round(state, chance, events);
    }
    return PARLOR_STEP_REVEALED | PARLOR_STEP_HORIZON;
}

static ParlorStep apply(void *state, int seat, ParlorAction action, ParlorChance *chance,
                        ParlorEvents *events)
{
    if (action < LD_CHALLENGE)
        return bid(state, seat, action, events);
    if (action == LD_CHALLENGE)
        return challenge(state, seat, chance, events);
    return pick(state, seat, action, chance, events);
}

static int score(const void *view, int seat)
{
    const LdState *state = view;
    return state->players[seat].dice.count;
}

static bool is_out(const void *view, int seat)
{
    return !ld_is_in(view, seat);
}

static ParlorTimeLimit time_limit(const void *view, int seat, const ParlorSetup *chosen)
{
    (void)seat;
    const LdState *state = view;
    return (ParlorTimeLimit){chosen->options[LD_OPTION_TIMER],
                             state->phase == LD_PHASE_BOOST ? "random" : "medium"};
}

/* Random play beyond the round only adds noise. */
static void evaluate(const void *game, float *values)
{
    const LdState *state = game;
    for (int seat = 0; seat < state->seats; seat++)
        values[seat] = seat == state->last_reveal.loser ? 0.0f : 1.0f;
}

const ParlorTurnRules ld_rules = {
    .size = sizeof(ParlorTurnRules),
    .state_bytes = sizeof(LdState),
    .fields = ld_state_fields,
    .setup = setup,
    .to_act = to_act,
    .legal = legal,
    .apply = apply,
    .score = score,
    .write_action = ld_write_action,
    .is_out = is_out,
    .hide = ld_hide,
    .sample = ld_sample,
    .events = ld_event_types,
    .hide_event = ld_hide_event,
    .tell_event = ld_tell_event,
    .tell_view = ld_tell_view,
    .tell_progress = ld_tell_progress,
    .why_illegal = ld_why_illegal,
    .complete = ld_complete,
    .time_limit = time_limit,
    .evaluate = evaluate,
    .tell_action = ld_tell_action,
    .may_sample = ld_may_sample,
};
