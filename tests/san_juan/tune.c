/* Tunes `medium` by self-play: san_juan_tune PAIRS [RATE] prints a new bots/weights.c.

   Each pair of games sets two opposite random changes of all the weights against each other, on
   one deal with the seats swapped, and moves the weights towards the one that did better. */
#include <stdio.h>
#include <stdlib.h>

#include "san_juan/games.h"

enum {
    WEIGHT_COUNT = sizeof(SjWeights) / sizeof(float),
    FIRST_CARD_WEIGHT = offsetof(SjWeights, cards) / sizeof(float)
};

/* How far a trial changes a weight. A card's weights matter in few games, so they move further. */
static const float GENERAL_CHANGE = 0.08f, CARD_CHANGE = 0.6f;

/* A win counts as this many points; the margin alone is a steadier guide, but not the aim. */
static const double WIN_POINTS = 10;

typedef union Weights {
    SjWeights named;
    float all[WEIGHT_COUNT];
} Weights;

/* How much better the even seats' side did. With three seats the last one does not count. */
static double play(const Weights *even, const Weights *odd, int number, ParlorChance chance)
{
    SjState state;
    deal(&state, number, &chance);
    while (sj_rules.to_act(&state))
        sj_apply(&state, state.turn, medium_action(&state, &(state.turn % 2 ? odd : even)->named),
                 &chance, NULL);
    double lead = 0;
    for (int seat = 0; seat < state.seats / 2 * 2; seat++)
        lead += (seat % 2 ? -1 : 1) *
                (state.players[seat].score + WIN_POINTS * win_share(&state, seat));
    return lead;
}

static void improve(Weights *weights, int number, double rate, ParlorChance *chance)
{
    Weights up = *weights, down = *weights;
    float changes[WEIGHT_COUNT];
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float change = i < FIRST_CARD_WEIGHT ? GENERAL_CHANGE : CARD_CHANGE;
        changes[i] = parlor_chance_below(chance, 2) ? change : -change;
        up.all[i] += changes[i];
        down.all[i] -= changes[i];
    }
    ParlorChance game = {(uint64_t)parlor_chance_bits(chance) << 32 | (uint32_t)number};
    double lead = play(&up, &down, number, game) - play(&down, &up, number, game);
    for (int i = 0; i < WEIGHT_COUNT; i++)
        weights->all[i] += (float)(rate * lead) * changes[i];
}

static void print_row(const char *key, const void *row, size_t bytes)
{
    const float *values = row;
    printf("        {");
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        printf("%s%5.2ff", i ? ", " : "", (double)values[i]);
    printf("}, /* %s */\n", key);
}

static void print_weights(const SjWeights *weights)
{
    puts("/* Written by tests/san_juan/tune.c. */\n#include \"bots/weights.h\"\n\n"
         "// clang-format off\nconst SjWeights sj_medium_weights = {");
#define PRINT(name) printf("    .%s = %.2ff,\n", #name, (double)weights->name);
    SJ_PLAIN_WEIGHTS(PRINT)
    puts("    .roles = {");
    for (int role = 0; role < SJ_ROLES; role++)
        print_row(sj_role_keys[role], &weights->roles[role], sizeof(SjRoleWeights));
    puts("    },\n    .cards = {");
    for (int card = 0; card < SJ_KINDS; card++)
        print_row(sj_card_keys[card], &weights->cards[card], sizeof(SjCardWeights));
    puts("    },\n};\n// clang-format on");
}

int main(int count, char **arguments)
{
    long pairs = count > 1 ? strtol(arguments[1], NULL, 10) : 0;
    double rate = count > 2 ? strtod(arguments[2], NULL) : 0.0004;
    if (pairs <= 0 || pairs > INT32_MAX || !(rate > 0)) {
        fputs("usage: san_juan_tune PAIRS [RATE] > weights.c\n", stderr);
        return 2;
    }
    Weights weights = {sj_medium_weights};
    ParlorChance chance = {(uint64_t)pairs};
    for (int pair = 0; pair < pairs; pair++)
        improve(&weights, pair, rate * (1 - (double)pair / (double)pairs), &chance);
    print_weights(&weights.named);
    return 0;
}
