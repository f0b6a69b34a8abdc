/* Whole games of San Juan, straight on the rules. */
#ifndef TESTS_SAN_JUAN_GAMES_H
#define TESTS_SAN_JUAN_GAMES_H

#include <string.h>

#include "bots/bots.h"
#include "rules/price.h"
#include "rules/rules.h"

enum {
    VARIANTS = 24
};

/* The numbers up to VARIANTS run through all seat counts and options. */
static inline ParlorSetup variant(int number)
{
    return (ParlorSetup){sizeof(ParlorSetup), 2 + number % 3, 1,
                         .options = {[SJ_OPTION_EDITION] = 1 + number / 3 % 2,
                                     [SJ_OPTION_NEW_BUILDINGS] = number / 6 % 2,
                                     [SJ_OPTION_DRAFT_START] = number / 12 % 2}};
}

static inline void deal(SjState *state, int number, ParlorChance *chance)
{
    ParlorSetup setup = variant(number);
    memset(state, 0, sizeof *state);
    sj_rules.setup(state, &setup, chance, NULL);
}

static inline ParlorAction random_action(const SjState *state, ParlorChance *chance)
{
    ParlorAction legal[SJ_MAX_LEGAL];
    return legal[parlor_chance_below(chance, sj_legal(state, state->turn, legal))];
}

static inline ParlorAction medium_action(const SjState *view, const SjWeights *weights)
{
    ParlorAction legal[SJ_MAX_LEGAL];
    return sj_medium_action(view, weights, legal, sj_legal(view, view->turn, legal));
}

static inline ParlorAction easy_action(const SjState *view)
{
    ParlorAction legal[SJ_MAX_LEGAL];
    return sj_easy_action(view, legal, sj_legal(view, view->turn, legal));
}

/* A shared win is split. */
static inline double win_share(const SjState *state, int seat)
{
    ParlorSeats winners = sj_rules.winners(state);
    return parlor_seats_have(winners, seat) ? 1.0 / parlor_seats_count(winners) : 0;
}

#endif
