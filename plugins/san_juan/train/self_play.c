#include "train/self_play.h"

#include <stdlib.h>

#include "bots/hunch.h"
#include "rules/price.h"
#include "rules/rules.h"
#include "train/learning.h"

enum {
    /* Lessons are drawn at random from the latest, as those of one game are much alike. */
    KEPT_POSITIONS = 1 << 14,
    KEPT_PICKS = 1 << 15,
    PICK_REPEATS = 5,

    /* One in so many. */
    WATCHED_GAMES = 300, /* the first */
    DUELS = 20,          /* the first, too */
    TRIED_PICKS = 2,
    RANDOM_MOVES = 100
};

static const float LAMBDA = 0.8f, POSITION_RATE = 0.05f, PICK_RATE = 0.0016f, LAST_RATE = 0.01f;
static const float GAIN_SCALE = 10;

typedef struct School {
    SjStudent student;
    SjBelief belief; /* in this game, where it is true */
    ParlorChance chance;
    long position_count, pick_count;
    SjPositionLesson positions[KEPT_POSITIONS];
    SjPickLesson picks[KEPT_PICKS];
} School;

typedef enum Grade {
    WATCHING, /* `medium` plays the judge's seat too */
    DUELLING, /* against `medium` only; among all else it would take long to find what beats it */
    GRADUATE
} Grade;

static bool one_in(School *school, int count)
{
    return parlor_chance_below(&school->chance, count) == 0;
}

/* Two seats and the default options come up most. */
static void deal(School *school, Grade grade, SjState *state)
{
    static const int seats[] = {2, 2, 2, 3, 4};
    ParlorSetup setup = {sizeof setup,
                         seats[parlor_chance_below(&school->chance, PARLOR_COUNT(seats))], 1};
    setup.seats = grade == GRADUATE ? setup.seats : 2;
    bool varied = grade == GRADUATE && one_in(school, 2);
    setup.options[SJ_OPTION_EDITION] = 1 + (varied && one_in(school, 2));
    setup.options[SJ_OPTION_NEW_BUILDINGS] = varied && !one_in(school, 3);
    setup.options[SJ_OPTION_DRAFT_START] = varied && one_in(school, 2);
    *state = (SjState){0};
    sj_rules.setup(state, &setup, &school->chance, NULL);
}

/* Nobody, everybody but one, or some others. */
static ParlorSeats draw_routine(School *school, Grade grade, int seats)
{
    if (grade == GRADUATE && one_in(school, 3))
        return 0;
    ParlorSeats others =
        parlor_all_seats(seats) & ~parlor_seat_bit(parlor_chance_below(&school->chance, seats));
    return seats > 2 && one_in(school, 4) ? others & parlor_chance_bits(&school->chance) : others;
}

static void describe(const SjSurvey *survey, int seat, SjSeatInputs *inputs)
{
    const SjPlayer *player = &survey->view->players[seat];
    sj_town_inputs(survey, seat, &inputs->town);
    sj_hand_inputs(survey, seat, player->hand.cards, player->hand.count, &inputs->hand);
    inputs->score = player->score;
    inputs->hand_size = player->hand.count;
}

static bool is_judged(const SjState *state)
{
    return state->step == SJ_STEP_ROLE || state->phase == SJ_PHASE_ROUND_START ||
           (state->step == SJ_STEP_BUILD && state->turn != state->chooser);
}

static void note_position(School *school, const SjState *state)
{
    SjPositionLesson *lesson = &school->positions[school->position_count++ % KEPT_POSITIONS];
    SjSurvey survey = sj_survey(state, school->belief.routine);
    lesson->seats = state->seats;
    lesson->strayed = false;
    for (int seat = 0; seat < state->seats; seat++)
        describe(&survey, seat, &lesson->of[seat]);
}

/* The trials see the real cards, but the pick that is played does not depend on them. */
static void try_picks(School *school, const SjState *state)
{
    SjPickLesson *lesson = &school->picks[school->pick_count++ % KEPT_PICKS];
    SjSurvey survey = sj_survey(state, school->belief.routine);
    describe(&survey, state->turn, &lesson->picker);
    ParlorAction legal[SJ_MAX_LEGAL];
    lesson->count = sj_legal(state, state->turn, legal);
    for (int i = 0; i < lesson->count; i++) {
        lesson->outputs[i] = sj_role_output(legal[i]);
        lesson->gains[i] =
            GAIN_SCALE * sj_roll_out(school->belief, state, NULL, legal[i], 1, school->chance);
    }
}

/* Each position should promise a blend of what the later ones promise, and of the result. */
static void look_back(School *school, const SjState *end, long first)
{
    float rewards[SJ_MAX_SEATS], expected[SJ_MAX_SEATS];
    sj_rewards(end, rewards);
    for (long i = school->position_count - 1; i >= first; i--) {
        SjPositionLesson *lesson = &school->positions[i % KEPT_POSITIONS];
        sj_expect(school->belief.judge, lesson, expected);
        for (int seat = 0; seat < lesson->seats; seat++) {
            if (lesson->strayed)
                rewards[seat] = expected[seat];
            lesson->rewards[seat] = rewards[seat];
            rewards[seat] = LAMBDA * rewards[seat] + (1 - LAMBDA) * expected[seat];
        }
    }
}

/* The first step of a game is always judged, so there is a last position. */
static void stray(School *school, SjState *state)
{
    ParlorAction legal[SJ_MAX_LEGAL];
    int count = sj_legal(state, state->turn, legal);
    school->positions[(school->position_count - 1) % KEPT_POSITIONS].strayed |= count > 1;
    sj_apply(state, state->turn, legal[parlor_chance_below(&school->chance, count)],
             &school->chance, NULL);
}

static void play(School *school, Grade grade)
{
    SjState state;
    long first = school->position_count;
    deal(school, grade, &state);
    school->belief.routine = draw_routine(school, grade, state.seats);
    SjBelief players = {school->belief.judge,
                        grade == WATCHING ? parlor_all_seats(state.seats) : school->belief.routine};
    while (state.phase != SJ_PHASE_GAME_OVER) {
        bool learns = !parlor_seats_have(school->belief.routine, state.turn);
        if (is_judged(&state))
            note_position(school, &state);
        if (learns && state.step == SJ_STEP_ROLE && one_in(school, TRIED_PICKS))
            try_picks(school, &state);
        if (learns && one_in(school, RANDOM_MOVES))
            stray(school, &state);
        else
            sj_follow_hunch(players, &state, &school->chance);
    }
    look_back(school, &state, first);
}

static int any_of(School *school, long count, int kept)
{
    return parlor_chance_below(&school->chance, count < kept ? (int)count : kept);
}

static void study(School *school, long positions, long picks, float pace)
{
    for (long i = 0; i < positions; i++) {
        int lesson = any_of(school, school->position_count, KEPT_POSITIONS);
        ParlorSeats hidden = (ParlorSeats)parlor_chance_below(&school->chance, 1 << SJ_MAX_SEATS);
        sj_learn_position(&school->student, &school->positions[lesson], hidden,
                          pace * POSITION_RATE);
    }
    for (long i = 0; i < picks; i++)
        sj_learn_pick(&school->student,
                      &school->picks[any_of(school, school->pick_count, KEPT_PICKS)],
                      pace * PICK_RATE);
}

bool sj_train(SjJudge *judge, uint64_t seed, int games)
{
    School *school = calloc(1, sizeof *school);
    if (!school)
        return false;
    school->belief.judge = judge;
    school->chance.fast = seed;
    sj_enrol(&school->student, judge, &school->chance);
    for (int game = 0; game < games; game++) {
        long positions = school->position_count, picks = school->pick_count;
        play(school, game < games / WATCHED_GAMES ? WATCHING
                     : game < games / DUELS       ? DUELLING
                                                  : GRADUATE);
        study(school, school->position_count - positions,
              PICK_REPEATS * (school->pick_count - picks),
              LAST_RATE + (1 - LAST_RATE) * (float)(games - game) / (float)games);
    }
    free(school);
    return true;
}
