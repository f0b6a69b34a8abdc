/* Whole games of San Juan, straight on the rules. */
#ifndef TESTS_SAN_JUAN_GAMES_H
#define TESTS_SAN_JUAN_GAMES_H

#include <string.h>

#include "bots/bots.h"
#include "rules/events.h"
#include "rules/price.h"
#include "rules/rules.h"

enum {
    VARIANTS = 24,
    MOST_EVENTS = 32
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

/* Half sense and half chance reaches both rich towns and odd corners. */
static inline ParlorAction mixed_action(const SjState *state, ParlorChance *chance)
{
    return parlor_chance_below(chance, 2) ? random_action(state, chance)
                                          : medium_action(state, &sj_medium_weights);
}

static inline SjState view_of(const SjState *state, int seat)
{
    SjState view = *state;
    sj_rules.hide(&view, seat);
    return view;
}

static inline void count_pile(const SjPile *pile, uint8_t *counts)
{
    for (int i = 0; i < pile->count; i++)
        counts[pile->cards[i]]++;
}

/* Written apart from the rules' own census. */
static inline bool every_card_is_in_one_place(const SjState *state, const uint8_t deck[SJ_KINDS])
{
    uint8_t counts[PARLOR_NULL + 1] = {[SJ_CATHEDRAL] = state->cathedral};
    count_pile(&state->supply_pile, counts);
    count_pile(&state->discard_pile, counts);
    count_pile(&state->drawn, counts);
    count_pile(&state->removed, counts);
    for (int seat = 0; seat < state->seats; seat++) {
        const SjPlayer *player = &state->players[seat];
        count_pile(&player->hand, counts);
        for (int i = 0; i < player->building_count; i++) {
            const SjBuilding *building = &player->buildings[i];
            counts[building->card]++;
            if (building->has_good)
                counts[building->good]++;
            count_pile(&building->under, counts);
        }
    }
    return memcmp(counts, deck, SJ_KINDS) == 0 && counts[PARLOR_NULL] == 0;
}

static inline void list_deck(const SjState *state, uint8_t deck[SJ_KINDS])
{
    for (int card = 0; card < SJ_KINDS; card++)
        deck[card] = (uint8_t)sj_copies(card, state->edition, state->new_buildings);
}

/* The events of one action, as one seat sees them. */
typedef struct Witness {
    ParlorEvents sink;
    int seat, count;
    ParlorEvent events[MOST_EVENTS];
    SjMove data[MOST_EVENTS]; /* the largest kind of event */
} Witness;

static inline void witness_event(ParlorEvents *sink, const ParlorEvent *event)
{
    Witness *witness = (Witness *)sink;
    SjMove *data = &witness->data[witness->count];
    memset(data, 0, sizeof *data);
    memcpy(data, event->data, sj_rules.events[event->type].bytes);
    if (sj_rules.hide_event(event->type, data, witness->seat))
        witness->events[witness->count++] = (ParlorEvent){event->type, event->show_ms, data};
}

static inline ParlorStep apply_before(Witness *witness, int seat, SjState *state,
                                      ParlorAction action, ParlorChance *chance)
{
    witness->sink.emit = witness_event;
    witness->seat = seat;
    witness->count = 0;
    return sj_rules.apply(state, state->turn, action, chance, &witness->sink);
}

/* A shared win is split. */
static inline double win_share(const SjState *state, int seat)
{
    ParlorSeats winners = sj_rules.winners(state);
    return parlor_seats_have(winners, seat) ? 1.0 / parlor_seats_count(winners) : 0;
}

#endif
