#include "train/self_play.h"

#include <stdlib.h>

#include "bots/hunch.h"
#include "rules/price.h"
#include "rules/rules.h"
#include "train/learning.h"

enum {
    /* Lessons are drawn at random from the latest, as those of one game are much alike. */
    KEPT_POSITIONS = 1 << 13,
    KEPT_PICKS = 1 << 15,
    PICK_REPEATS = 4,

    /* One in so many. */
    MEDIUM_GAMES = 40, /* the first */
    TRIED_PICKS = 4,
    RANDOM_MOVES = 40
};

static const float LAMBDA = 0.7f, POSITION_RATE = 0.04f, PICK_RATE = 0.004f, LAST_RATE = 0.02f;
static const float GAIN_SCALE = 10;

typedef struct School {
    SjJudge *judge;
    ParlorChance chance;
    long position_count, pick_count;
    SjPositionLesson positions[KEPT_POSITIONS];
    SjPickLesson picks[KEPT_PICKS];
} School;

static bool one_in(School *school, int count)
{
    return parlor_chance_below(&school->chance, count) == 0;
}

/* Two seats and the default options come up most. */
static void deal(School *school, SjState *state)
{
    static const int seats[] = {2, 2, 3, 4};
    ParlorSetup setup = {sizeof setup,
                         seats[parlor_chance_below(&school->chance, PARLOR_COUNT(seats))], 1};
    setup.options[SJ_OPTION_EDITION] = 1 + one_in(school, 3);
    setup.options[SJ_OPTION_NEW_BUILDINGS] = one_in(school, 3);
    setup.options[SJ_OPTION_DRAFT_START] = one_in(school, 3);
    *state = (SjState){0};
    sj_rules.setup(state, &setup, &school->chance, NULL);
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
    SjSurvey survey = sj_survey(state);
    lesson->seats = state->seats;
    lesson->strayed = false;
    for (int seat = 0; seat < state->seats; seat++)
        describe(&survey, seat, &lesson->of[seat]);
}

/* The trials see the real cards, but the pick that is played does not depend on them. */
static void try_picks(School *school, const SjState *state)
{
    SjPickLesson *lesson = &school->picks[school->pick_count++ % KEPT_PICKS];
    SjSurvey survey = sj_survey(state);
    describe(&survey, state->turn, &lesson->picker);
    ParlorAction legal[SJ_MAX_LEGAL];
    lesson->count = sj_legal(state, state->turn, legal);
    for (int i = 0; i < lesson->count; i++) {
        lesson->outputs[i] = sj_role_output(legal[i]);
        lesson->gains[i] =
            GAIN_SCALE * sj_roll_out(school->judge, state, NULL, legal[i], 1, school->chance);
    }
}

/* Each position should promise a blend of what the later ones promise, and of the result. */
static void look_back(School *school, const SjState *end, long first)
{
    float rewards[SJ_MAX_SEATS], expected[SJ_MAX_SEATS];
    sj_rewards(end, rewards);
    for (long i = school->position_count - 1; i >= first; i--) {
        SjPositionLesson *lesson = &school->positions[i % KEPT_POSITIONS];
        sj_expect(school->judge, lesson, expected);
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

static void play(School *school, const SjJudge *player)
{
    SjState state;
    long first = school->position_count;
    for (deal(school, &state); state.phase != SJ_PHASE_GAME_OVER;) {
        if (is_judged(&state))
            note_position(school, &state);
        if (state.step == SJ_STEP_ROLE && one_in(school, TRIED_PICKS))
            try_picks(school, &state);
        if (one_in(school, RANDOM_MOVES))
            stray(school, &state);
        else
            sj_follow_hunch(player, &state, &school->chance);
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
        sj_learn_position(school->judge, &school->positions[lesson], hidden, pace * POSITION_RATE);
    }
    for (long i = 0; i < picks; i++)
        sj_learn_pick(school->judge, &school->picks[any_of(school, school->pick_count, KEPT_PICKS)],
                      pace * PICK_RATE);
}

bool sj_train(SjJudge *judge, uint64_t seed, int games)
{
    School *school = calloc(1, sizeof *school);
    if (!school)
        return false;
    school->judge = judge;
    school->chance.fast = seed;
    sj_randomise(&judge->strength, &school->chance);
    sj_randomise(&judge->roles, &school->chance);
    for (int game = 0; game < games; game++) {
        long positions = school->position_count, picks = school->pick_count;
        play(school, game < games / MEDIUM_GAMES ? NULL : judge);
        study(school, school->position_count - positions,
              PICK_REPEATS * (school->pick_count - picks),
              LAST_RATE + (1 - LAST_RATE) * (float)(games - game) / (float)games);
    }
    free(school);
    return true;
}
