#include "bots/estimates.h"
#include "rules/actions.h"
#include "rules/allowance.h"
#include "rules/piles.h"
#include "rules/price.h"

/* How often they win a card. */
static const float GOLD_MINE_ODDS = 0.25f, GOLDSMITH_ODDS = 0.4f;

static bool has(SjKinds kinds, SjCard card)
{
    return kinds >> card & 1;
}

int sj_bonus_for(const SjState *view, const SjPlayer *player, SjKinds scorers, int card)
{
    if (sj_is_production(card)) {
        if (!has(scorers, SJ_GUILD_HALL))
            return 0;
        return view->edition == 1 || !sj_find_building(player, card) ? 2 : 1;
    }
    int bonus = has(scorers, SJ_CITY_HALL);
    if (sj_cards[card].family == SJ_CLASS_MONUMENT && has(scorers, SJ_TRIUMPHAL_ARCH))
        bonus += sj_card_amount(view, (int)(player - view->players), SJ_TRIUMPHAL_ARCH) ? 2 : 4;
    return bonus;
}

int sj_points_for(const SjState *view, int seat, int card)
{
    const SjPlayer *player = &view->players[seat];
    const SjCardType *type = &sj_cards[card];
    int points = type->points + sj_bonus_for(view, player, player->working, card);
    if (type->power == SJ_SCORES)
        points += sj_card_amount(view, seat, card) + (card == SJ_CITY_HALL);
    else if (type->power == SJ_SCORES_LAST)
        points += player->score / type->amount;
    return points;
}

float sj_usual_price(int card)
{
    int sum = 0;
    for (int tile = 0; tile < SJ_TILES; tile++)
        sum += sj_sale_price(card, tile);
    return (float)sum / SJ_TILES;
}

int sj_next_tile(const SjState *view)
{
    if (view->tiles_seen < SJ_TILES - 1)
        return -1;
    int tile = SJ_TILES * (SJ_TILES - 1) / 2;
    for (int i = 1; i < SJ_TILES; i++)
        tile -= view->tiles[i];
    return tile;
}

/* The dearest goods that the seat could sell or produce, up to `most`. */
static SjYield best_goods(const SjState *view, int seat, bool selling, int most)
{
    const SjPlayer *player = &view->players[seat];
    float prices[SJ_FULL_TOWN];
    int count = 0, tile = selling ? sj_next_tile(view) : -1;
    for (int i = 0; i < player->building_count; i++) {
        const SjBuilding *building = &player->buildings[i];
        if (selling ? !building->has_good : !sj_has_room(building))
            continue;
        float price =
            tile < 0 ? sj_usual_price(building->card) : (float)sj_sale_price(building->card, tile);
        int place = count++;
        for (; place > 0 && prices[place - 1] < price; place--)
            prices[place] = prices[place - 1];
        prices[place] = price;
    }
    SjYield yield = {count < most ? count : most};
    for (int i = 0; i < yield.goods; i++)
        yield.worth += prices[i];
    return yield;
}

SjYield sj_yield(const SjState *view, int seat, SjRole role, int privileges)
{
    SjKinds working = view->players[seat].working;
    int amount = sj_roles[role].base + privileges * sj_roles[role].bonus;
    SjYield yield = {0};
    switch (role) {
    case SJ_PRODUCER:
        yield = best_goods(view, seat, false, amount + sj_power(view, seat, SJ_PRODUCES_MORE));
        yield.draws = (float)(yield.goods >= 2 && has(working, SJ_WELL));
        break;
    case SJ_TRADER:
        yield = best_goods(view, seat, true, amount + sj_power(view, seat, SJ_SELLS_MORE));
        yield.draws = (float)((yield.goods >= 2 && has(working, SJ_MARKET_STAND)) +
                              (yield.goods >= 1 && has(working, SJ_MARKET_HALL)));
        break;
    case SJ_COUNCILLOR:
        yield.draws = (float)(1 + sj_power(view, seat, SJ_KEEPS_MORE));
        break;
    case SJ_PROSPECTOR:
        yield.draws = (float)amount + (has(working, SJ_GOLD_MINE) ? GOLD_MINE_ODDS : 0) +
                      (has(working, SJ_GOLDSMITH) ? GOLDSMITH_ODDS : 0);
        break;
    default:
        break;
    }
    return yield;
}

SjKinds sj_kinds_at_hand(const SjState *view)
{
    return sj_kinds_in(&view->players[view->turn].hand) | (SjKinds)view->cathedral << SJ_CATHEDRAL;
}

int sj_price_as_builder(const SjState *view, int card, int privileges)
{
    const SjPlayer *player = &view->players[view->turn];
    if (player->working & sj_kind_bit(card))
        return -1;
    int price = sj_price_to_pay(view, view->turn, card, 0, true) - privileges;
    int spendable = sj_power(view, view->turn, SJ_PAYS_WITH_GOODS);
    int goods = spendable ? sj_goods_held(player) : 0;
    if (price >
        player->hand.count - (card != SJ_CATHEDRAL) + (goods < spendable ? goods : spendable))
        return -1;
    return price > 0 ? price : 0;
}

int sj_privileges(const SjState *view, ParlorAction pick)
{
    return 1 + (sj_action_verb(pick) == SJ_ROLE && sj_library_ready(view));
}
