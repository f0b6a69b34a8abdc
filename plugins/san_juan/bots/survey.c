#include "bots/survey.h"
#include "bots/estimates.h"

enum {
    CARD = SJ_TILES, /* so that a mean over the tiles is whole */
    TALLY_BITS = 4,
    /* A well's card comes a role sooner than a good's, and needs no trader. */
    WELL_WORTH = 2 * CARD
};

/* A count for each kind of good, with the dearest in the highest bits. */
typedef unsigned Tally;

static int dearest(Tally goods)
{
    return (31 - __builtin_clz(goods)) / TALLY_BITS;
}

static void list_prices(int tile, int prices[SJ_GOOD_KINDS])
{
    for (int good = 0; good < SJ_GOODS; good++) {
        prices[good] = 0;
        for (int i = 0; i < SJ_TILES; i++)
            prices[good] += sj_tile_prices[tile < 0 ? i : tile][good];
    }
    prices[SJ_GOODS] = CARD * sj_cards[SJ_CUSTOMS_OFFICE].amount;
}

/* How many goods a role allows a town, and what its buildings add for the first and the second. */
typedef struct Terms {
    int base, privilege, for_one, for_two;
} Terms;

SJ_FOLDED SjIncome reckon(Tally goods, const int *prices, Terms terms)
{
    SjIncome income = {0};
    for (int count = 1; goods && count <= terms.base + terms.privilege; count++) {
        int good = dearest(goods);
        int gain = prices[good] + (count == 1 ? terms.for_one : count == 2 ? terms.for_two : 0);
        *(count <= terms.base ? &income.base : &income.privilege) += gain;
        goods -= 1u << TALLY_BITS * good;
    }
    return income;
}

static int has(const SjTown *town, SjCard card)
{
    return town->violet >> card & 1;
}

static SjTown survey_town(const SjPlayer *player, const int *usual_prices, const int *next_prices)
{
    SjTown town = {0};
    Tally stocked = 0, empty = 0;
    for (int i = 0; i < player->building_count; i++) {
        const SjBuilding *building = &player->buildings[i];
        int shift = TALLY_BITS * sj_good_kind(building->card);
        town.violet |= sj_kind_bit(building->card) & ~SJ_PRODUCTION_KINDS;
        town.productions += sj_is_production(building->card);
        town.goods += building->has_good;
        stocked += (Tally)building->has_good << shift;
        empty += (Tally)sj_has_room(building) << shift;
    }
    town.best_good = stocked ? 1 + dearest(stocked) : 0;
    town.best_room = empty ? 1 + dearest(empty) : 0;
    int privilege = 1 + has(&town, SJ_LIBRARY);
    town.producing = reckon(
        empty, usual_prices,
        (Terms){1 + has(&town, SJ_AQUEDUCT), privilege, 0, WELL_WORTH * has(&town, SJ_WELL)});
    town.selling =
        reckon(stocked, next_prices,
               (Terms){1 + has(&town, SJ_TRADING_POST), privilege,
                       CARD * has(&town, SJ_MARKET_HALL), CARD * has(&town, SJ_MARKET_STAND)});
    return town;
}

/* By tile; the last row is their mean. */
static int price_lists[SJ_TILES + 1][SJ_GOOD_KINDS];

__attribute__((constructor)) static void write_price_lists(void)
{
    for (int tile = 0; tile <= SJ_TILES; tile++)
        list_prices(tile < SJ_TILES ? tile : -1, price_lists[tile]);
}

SjSurvey sj_survey(const SjState *view, ParlorSeats routine)
{
    int tile = view->phase == SJ_PHASE_TRADER ? -1 : sj_next_tile(view);
    SjSurvey survey = {view, routine, tile >= 0 && tile < SJ_TILES ? tile : -1};
    const int *usual = price_lists[SJ_TILES];
    for (int seat = 0; seat < view->seats; seat++)
        survey.towns[seat] = survey_town(&view->players[seat], usual,
                                         survey.next_tile < 0 ? usual : price_lists[tile]);
    return survey;
}
