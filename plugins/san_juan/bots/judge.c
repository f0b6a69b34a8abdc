#include "bots/judge.h"

#include <stdio.h>
#include <stdlib.h>

#include "rules/actions.h"
#include "rules/score.h"

static const float POINT_STRENGTH = 0.2f, WIN_SHARE = 0.3f, LARGEST_WEIGHT = 100;

static bool is_sound(const SjJudge *judge)
{
    const float *weights = (const float *)judge;
    bool sound = true;
    for (size_t i = 0; i < sizeof *judge / sizeof *weights; i++)
        sound &= weights[i] > -LARGEST_WEIGHT && weights[i] < LARGEST_WEIGHT;
    return sound;
}

SjJudge *sj_judge_load(const char *folder)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, SJ_JUDGE_FILE);
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    SjJudge *judge = aligned_alloc(_Alignof(SjJudge), sizeof *judge);
    if (judge &&
        (fread(judge, sizeof *judge, 1, file) != 1 || fgetc(file) != EOF || !is_sound(judge))) {
        free(judge);
        judge = NULL;
    }
    fclose(file);
    return judge;
}

int sj_role_output(ParlorAction pick)
{
    return sj_action_role(pick) + (sj_action_verb(pick) == SJ_ROLE_NO_LIBRARY ? SJ_ROLES : 0);
}

float sj_strength(const SjJudge *judge, const SjSecondLayer *second, int score)
{
    return sj_network_output(&judge->strength, second, 0) + POINT_STRENGTH * (float)score;
}

/* Near enough to exp(-x), and unlike expf the same with every C library. */
static float decay(float x)
{
    float power = 1 / (1 + (x < 30 ? x : 30) / 64);
    for (int i = 0; i < 6; i++)
        power *= power;
    return power;
}

void sj_softmax(float *values, int count)
{
    float most = values[0], sum = 0;
    for (int i = 1; i < count; i++)
        most = values[i] > most ? values[i] : most;
    for (int i = 0; i < count; i++) {
        values[i] = decay(most - values[i]);
        sum += values[i];
    }
    for (int i = 0; i < count; i++)
        values[i] /= sum;
}

void sj_rewards(const SjState *view, float rewards[SJ_MAX_SEATS])
{
    ParlorSeats winners = sj_winners(view);
    float win = WIN_SHARE / (float)parlor_seats_count(winners);
    for (int seat = 0; seat < SJ_MAX_SEATS; seat++)
        rewards[seat] = seat < view->seats ? POINT_STRENGTH * (float)view->players[seat].score : 0;
    sj_softmax(rewards, view->seats);
    for (int seat = 0; seat < view->seats; seat++)
        rewards[seat] =
            (1 - WIN_SHARE) * rewards[seat] + (parlor_seats_have(winners, seat) ? win : 0);
}

float sj_prospect(SjBelief belief, const SjState *view, int seat)
{
    const SjJudge *judge = belief.judge;
    float shares[SJ_MAX_SEATS] = {0};
    if (view->phase == SJ_PHASE_GAME_OVER) {
        sj_rewards(view, shares);
        return shares[seat];
    }
    SjSurvey survey = sj_survey(view, belief.routine);
    for (int owner = 0; owner < view->seats; owner++) {
        const SjPlayer *player = &view->players[owner];
        SjInputs inputs;
        SjFirstLayer first = {{0}};
        SjSecondLayer second;
        sj_town_inputs(&survey, owner, &inputs);
        sj_network_add(&judge->strength, &inputs, &first);
        if (owner == seat)
            sj_hand_inputs(&survey, owner, player->hand.cards, player->hand.count, &inputs);
        else
            sj_hidden_hand_inputs(player->hand.count, &inputs);
        sj_network_add(&judge->strength, &inputs, &first);
        sj_network_fire(&judge->strength, &first, &second);
        shares[owner] = sj_strength(judge, &second, player->score);
    }
    sj_softmax(shares, view->seats);
    return shares[seat];
}
