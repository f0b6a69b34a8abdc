/* Plays single rounds in which boosters are picked at random, and fits the terms of picks.h to who
   lost them. The rivals are `hard` itself, and players of the tempers that it knows. */
#include <math.h>

#include "bots/bots.h"
#include "bots/temper.h"
#include "rules/boosters.h"
#include "rules/rules.h"
#include "train/train.h"

enum {
    MOST_SEATS = 4,
    EFFORT = 300,
    SWEEPS = 40,
    /* Pulls each weight towards 0, as that many rounds with no effect would. */
    RIDGE = 400,
    SITUATIONS = MOST_SEATS * LD_MAX_DICE * MOST_SEATS * LD_MAX_DICE * 2,
};

typedef struct Lesson {
    int terms[LD_PICK_TERMS], situation;
    float unexplained; /* of 1 for keeping the die, and 0 for losing it */
} Lesson;

static LdState deal(ParlorChance *chance)
{
    int seats =
        parlor_chance_below(chance, 3) ? 2 : 3 + parlor_chance_below(chance, MOST_SEATS - 2);
    LdState state = {
        .round = 1, .seats = (uint8_t)seats, .starting_dice = LD_MAX_DICE, .boosters = true};
    state.wild_ones = parlor_chance_below(chance, 8) == 0;
    state.strict_muzzle = parlor_chance_below(chance, 8) == 0;
    state.turn = PARLOR_NULL;
    for (LdPlayer *player = state.players; player < state.players + seats; player++) {
        player->dice.count = (uint8_t)(1 + parlor_chance_below(chance, LD_MAX_DICE));
        for (int die = 0; die < player->dice.count; die++)
            player->dice.values[die] = ld_throw_die(chance);
        state.dice_in_play += player->dice.count;
        ld_draw_offer(player, chance);
    }
    return state;
}

static void pick_boosters(LdState *state, ParlorChance *chance)
{
    for (int seat = 0; seat < state->seats; seat++) {
        const LdPlayer *player = &state->players[seat];
        int die = ld_boosters[player->offer[0]].names_die
                      ? 1 + parlor_chance_below(chance, player->dice.count)
                      : 0;
        ld_rules.apply(state, seat, ld_boost_action(player->offer[0], die), chance, NULL);
    }
}

static ParlorAction play_temper(LdTemper temper, const LdState *view, ParlorChance *chance)
{
    LdAuction auction = ld_auction_of(view);
    LdOdds odds;
    LdDecision decision;
    LdSight sight;
    ld_work_out_odds(&odds, view, view->turn);
    ld_decision_at(&decision, &auction, view, &odds);
    for (int face = 0; face < LD_FACES; face++)
        sight.of[face] = (uint8_t)ld_count_matches(view, face + 1);
    LdRaise move = ld_temper_move(temper, &decision, &sight, parlor_chance_bits(chance));
    return move.count ? ld_bid_action(move.count, move.face + 1) : LD_CHALLENGE;
}

static ParlorAction play_hard(void *hard, const LdState *view, ParlorChance *chance)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    ParlorTurn turn = {
        sizeof turn,      view->turn,      view, legal, ld_rules.legal(view, view->turn, legal),
        .chance = chance, .effort = EFFORT};
    return ld_hard_think(hard, &turn);
}

/* Returns the loser. */
static int play_round(LdState state, ParlorSeats hard_seats, void *hard, ParlorChance *chance)
{
    LdTempers usual;
    LdTemper tempers[MOST_SEATS];
    ld_usual_tempers(&usual);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        tempers[seat] = ld_temper_at(&usual, parlor_chance_between(chance, 0, 1));
    while (!state.has_reveal) {
        LdState view = state;
        ld_hide(&view, state.turn);
        ParlorAction action = parlor_seats_have(hard_seats, state.turn)
                                  ? play_hard(hard, &view, chance)
                                  : play_temper(tempers[state.turn], &view, chance);
        ld_rules.apply(&state, state.turn, action, chance, NULL);
    }
    return state.last_reveal.loser;
}

static Lesson lesson_of(const LdState *state, int seat, int loser)
{
    const LdPlayer *player = &state->players[seat];
    int situation = (state->seats - 1) * LD_MAX_DICE + player->dice.count - 1;
    situation = situation * MOST_SEATS * LD_MAX_DICE + state->dice_in_play - 1;
    Lesson lesson = {.situation = 2 * situation + (seat == state->opener),
                     .unexplained = seat != loser};
    ld_pick_terms(state, seat, player->booster, &player->dice, lesson.terms);
    return lesson;
}

/* What no booster changes is taken out first, which keeps the weights small. */
static void subtract_situations(Lesson *lessons, int count)
{
    double sums[SITUATIONS] = {0}, sizes[SITUATIONS] = {0};
    for (const Lesson *lesson = lessons; lesson < lessons + count; lesson++) {
        sums[lesson->situation] += lesson->unexplained;
        sizes[lesson->situation]++;
    }
    for (Lesson *lesson = lessons; lesson < lessons + count; lesson++)
        lesson->unexplained -= (float)(sums[lesson->situation] / sizes[lesson->situation]);
}

/* One step of ridge regression: the best weights of one term, with the others held. */
static void fit_term(Lesson *lessons, int count, int term, double *weights)
{
    double steps[LD_PICK_WEIGHTS] = {0}, sizes[LD_PICK_WEIGHTS] = {0};
    for (const Lesson *lesson = lessons; lesson < lessons + count; lesson++) {
        steps[lesson->terms[term]] += lesson->unexplained;
        sizes[lesson->terms[term]]++;
    }
    for (int i = 0; i < LD_PICK_WEIGHTS; i++)
        if (sizes[i] > 0) {
            steps[i] = (steps[i] - RIDGE * weights[i]) / (sizes[i] + RIDGE);
            weights[i] += steps[i];
        }
    for (Lesson *lesson = lessons; lesson < lessons + count; lesson++)
        lesson->unexplained -= (float)steps[lesson->terms[term]];
}

void ld_learn_booster_values(int rounds, ParlorChance *chance, int8_t weights[LD_PICK_WEIGHTS])
{
    Lesson *lessons = ld_allocate((size_t)rounds * MOST_SEATS, sizeof *lessons);
    void *hard = ld_hard_create(&(ParlorBotSetup){sizeof(ParlorBotSetup)});
    int count = 0;
    while (rounds-- > 0) {
        LdState state = deal(chance);
        pick_boosters(&state, chance);
        ParlorSeats everyone = parlor_all_seats(state.seats);
        ParlorSeats hard_seats = (ParlorSeats)(1 + parlor_chance_below(chance, (int)everyone));
        int loser = play_round(state, hard_seats, hard, chance);
        for (int seat = 0; seat < state.seats; seat++)
            if (parlor_seats_have(hard_seats, seat))
                lessons[count++] = lesson_of(&state, seat, loser);
    }
    ld_hard_destroy(hard);

    double fitted[LD_PICK_WEIGHTS] = {0};
    subtract_situations(lessons, count);
    for (int step = 0; step < SWEEPS * LD_PICK_TERMS; step++)
        fit_term(lessons, count, step % LD_PICK_TERMS, fitted);
    for (int i = 0; i < LD_PICK_WEIGHTS; i++)
        weights[i] = (int8_t)fmax(INT8_MIN, fmin(INT8_MAX, round(fitted[i] * LD_PICK_SCALE)));
    free(lessons);
}
