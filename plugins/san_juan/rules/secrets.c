/* What a seat may know, and how a bot guesses the rest. */
#include <string.h>

#include "rules/census.h"
#include "rules/piles.h"
#include "rules/powers.h"
#include "rules/price.h"
#include "rules/rules.h"

enum {
    MOST_REDEALS = 10000
};

static void hide_pile(SjPile *pile)
{
    memset(pile->cards, PARLOR_NULL, pile->count);
}

void sj_hide(void *copy, int seat)
{
    SjState *state = copy;
    hide_pile(&state->supply_pile);
    hide_pile(&state->discard_pile);
    if (state->phase != SJ_PHASE_PROSPECTOR && state->turn != seat)
        hide_pile(&state->drawn);
    for (int i = state->phase == SJ_PHASE_TRADER; i < SJ_TILES - state->tiles_seen; i++)
        state->tiles[i] = PARLOR_NULL;
    for (int owner = 0; owner < state->seats; owner++) {
        SjPlayer *player = &state->players[owner];
        if (owner != seat)
            hide_pile(&player->hand);
        for (int i = 0; i < player->building_count; i++) {
            player->buildings[i].good = PARLOR_NULL;
            if (owner != seat)
                hide_pile(&player->buildings[i].under);
        }
    }
}

static void fill_blanks(uint8_t *items, int count, SjPile *unseen)
{
    for (int i = 0; i < count; i++)
        if (items[i] == PARLOR_NULL)
            items[i] = (uint8_t)(unseen->count ? sj_pop(unseen) : 0);
}

static void fill_pile(SjPile *pile, SjPile *unseen)
{
    fill_blanks(pile->cards, pile->count, unseen);
}

static void sample_tiles(SjState *state, ParlorChance *chance)
{
    SjPile unseen = {0};
    for (int tile = 0; tile < SJ_TILES; tile++)
        if (!memchr(state->tiles, tile, SJ_TILES))
            sj_push(&unseen, tile);
    sj_shuffle(unseen.cards, unseen.count, chance);
    fill_blanks(state->tiles, SJ_TILES, &unseen);
}

static SjPile unseen_cards(const SjState *state)
{
    int copies[SJ_KINDS];
    sj_count_unseen(state, copies);
    for (int i = 0; i < state->supply_pile.count; i++)
        if (state->supply_pile.cards[i] != PARLOR_NULL)
            copies[state->supply_pile.cards[i]]--;
    SjPile unseen = {0};
    for (int card = 0; card < SJ_KINDS; card++)
        while (card != SJ_CATHEDRAL && copies[card]-- > 0)
            sj_push(&unseen, card);
    return unseen;
}

/* A seat that has waived the privilege must hold something that it can build. */
static void deal_mover(SjState *state, SjPile *unseen, ParlorChance *chance)
{
    SjPile *hand = &state->players[state->turn].hand, hidden = *hand, all = *unseen;
    ParlorAction builds[SJ_MAX_LEGAL];
    for (int deals = 0; deals < MOST_REDEALS; deals++) {
        *hand = hidden;
        *unseen = all;
        sj_shuffle(unseen->cards, unseen->count, chance);
        fill_pile(hand, unseen);
        if (state->step != SJ_STEP_BUILD || !state->waived ||
            sj_list_builds(state, state->turn, true, builds) > 0)
            return;
    }
}

void sj_sample(void *view, int seat, ParlorChance *chance)
{
    (void)seat;
    SjState *state = view;
    sample_tiles(state, chance);
    SjPile unseen = unseen_cards(state);
    deal_mover(state, &unseen, chance);
    fill_pile(&state->supply_pile, &unseen);
    fill_pile(&state->discard_pile, &unseen);
    fill_pile(&state->drawn, &unseen);
    for (int owner = 0; owner < state->seats; owner++) {
        SjPlayer *player = &state->players[owner];
        fill_pile(&player->hand, &unseen);
        for (int i = 0; i < player->building_count; i++) {
            SjBuilding *building = &player->buildings[i];
            fill_blanks(&building->good, building->has_good, &unseen);
            fill_pile(&building->under, &unseen);
        }
    }
}

/* Dealing the mover's hand asks what its buildings do. */
bool sj_may_sample(const void *view, int seat)
{
    (void)seat;
    const SjState *state = view;
    SjPlayer mover = state->players[state->turn];
    if (mover.just_built > mover.building_count)
        return false;
    sj_derive_working(&mover);
    return mover.working == state->players[state->turn].working;
}
