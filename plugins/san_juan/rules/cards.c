/* The card table, and the rules of the cards whose effect is more than a fixed amount. */
#include <parlor/message.h>

#include "rules/cards.h"
#include "rules/state.h"

enum {
    GRAND_COST = 6,
    RESIDENCE_SET = 3
};

static int gold_mine_finds(const SjState *state, int seat)
{
    (void)seat;
    const SjPile *drawn = &state->drawn;
    int costs = 0, cheapest = 0;
    for (int i = 0; i < drawn->count; i++) {
        int cost = sj_cost(drawn->cards[i], state->edition);
        if (costs >> cost & 1)
            return 0;
        costs |= 1 << cost;
        if (cost < sj_cost(drawn->cards[cheapest], state->edition))
            cheapest = i;
    }
    if (drawn->count < sj_cards[SJ_GOLD_MINE].amount)
        return 0;
    return state->edition == 1 ? (1 << drawn->count) - 1 : 1 << cheapest;
}

static int goldsmith_finds(const SjState *state, int seat)
{
    (void)seat;
    for (int owner = 0; owner < state->seats; owner++)
        if (sj_find_building(&state->players[owner], state->drawn.cards[0]))
            return 0;
    return state->drawn.count > 0;
}

static int poor_house_draws(const SjState *state, int seat)
{
    return state->players[seat].hand.count <= 1;
}

static int carpenter_draws(const SjState *state, int seat)
{
    const SjPlayer *player = &state->players[seat];
    return !sj_is_production(player->buildings[player->just_built - 1].card);
}

static int draws_for_any_good(const SjState *state, int seat)
{
    (void)seat;
    return state->used >= 1;
}

static int draws_for_two_goods(const SjState *state, int seat)
{
    (void)seat;
    return state->used >= 2;
}

static int hut_draws(const SjState *state, int seat)
{
    (void)seat;
    return !state->any_sold;
}

static int tavern_draws(const SjState *state, int seat)
{
    bool behind = false;
    for (int other = 0; other < state->seats; other++) {
        int lead = state->players[other].building_count - state->players[seat].building_count;
        if (lead < 0)
            return 0;
        behind |= lead > 0;
    }
    return behind;
}

static int count_class(const SjPlayer *player, SjClass family)
{
    int count = 0;
    for (int i = 0; i < player->building_count; i++)
        count += sj_cards[player->buildings[i].card].family == family;
    return count;
}

static int guild_hall_points(const SjState *state, int seat)
{
    const SjPlayer *player = &state->players[seat];
    int count = count_class(player, SJ_CLASS_PRODUCTION);
    if (state->edition == 1)
        return 2 * count;
    return count + __builtin_popcountll(sj_kinds_built(player) & SJ_PRODUCTION_KINDS);
}

static int city_hall_points(const SjState *state, int seat)
{
    const SjPlayer *player = &state->players[seat];
    return player->building_count - count_class(player, SJ_CLASS_PRODUCTION);
}

static int arch_points(const SjState *state, int seat)
{
    int monuments = count_class(&state->players[seat], SJ_CLASS_MONUMENT);
    return monuments ? 2 + 2 * monuments : 0;
}

static int dwindling_points(int count)
{
    static const int points[] = {0, 4, 7, 9, 10};
    return points[count < PARLOR_COUNT(points) ? count : PARLOR_COUNT(points) - 1];
}

/* A kind is in each set at most once, so `sets` of them can use only that many of its copies. */
static bool has_sets(const SjState *state, const SjPlayer *player, int cost, int sets)
{
    uint8_t copies[SJ_KINDS] = {0};
    int usable = 0;
    for (int i = 0; i < player->building_count; i++) {
        int card = player->buildings[i].card;
        usable += sj_cost(card, state->edition) == cost && ++copies[card] <= sets;
    }
    return usable >= sets * RESIDENCE_SET;
}

static int residence_points(const SjState *state, int seat)
{
    int total = 0;
    for (int cost = 1; cost <= GRAND_COST; cost++)
        for (int sets = 1; has_sets(state, &state->players[seat], cost, sets); sets++)
            total++;
    return dwindling_points(total);
}

static int cathedral_points(const SjState *state, int seat)
{
    int count = 0;
    for (int rival = 0; rival < state->seats; rival++) {
        const SjPlayer *player = &state->players[rival];
        for (int i = 0; rival != seat && i < player->building_count; i++)
            count += sj_cost(player->buildings[i].card, state->edition) == GRAND_COST;
    }
    return dwindling_points(count);
}

const SjCardType sj_cards[SJ_KINDS] = {
#define CARD(id, ...) [id] = {__VA_ARGS__},
#include "rules/card_rows.h"
#undef CARD
};

const char *const sj_card_keys[SJ_KINDS + 1] = {
#define CARD(id, key, ...) [id] = (key),
#include "rules/card_rows.h"
#undef CARD
};

const uint8_t sj_tile_prices[SJ_TILES][SJ_GOODS] = {
    {1, 1, 1, 2, 2}, {1, 1, 2, 2, 2}, {1, 1, 2, 2, 3}, {1, 2, 2, 2, 3}, {1, 2, 2, 3, 3},
};
