#include "bots/hard/inputs.h"

#include <string.h>

#include "bots/hard/sketch.h"

enum {
    TOP = BN_LEVELS - 1,
    NEAREST = 12,
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static uint8_t level(int count, int top)
{
    return (uint8_t)(count < 0 ? 0 : least(count, top));
}

/* From 1 when far, up to `top` when nothing is missing. */
static uint8_t nearness(int missing, int top)
{
    return (uint8_t)(top - level(missing, top - 1));
}

/* ---- The setting ---- */

static void describe_holdings(BnSketch *sketch)
{
    BnSetting *setting = &sketch->setting;
    const BnHoldings *holdings = &sketch->holdings;
    for (int kind = 0; kind < BN_KINDS; kind++)
        setting->growth[kind] = level(holdings->growth[kind], 3);
    for (int type = 0; type < BN_CARD_TYPES; type++)
        setting->held[type] = level(holdings->cards[type], 7);
    for (int subject = 0; subject < BN_SUBJECTS; subject++) {
        setting->rates[subject] = level(holdings->rates[subject], subject <= BN_PER_LEAF ? 1 : 2);
        sketch->has_untold_rates |= holdings->rates[subject] > setting->rates[subject];
    }
}

/* Also notes in the sketch who is nearest to each goal, and what the inputs cannot tell. */
static BnRivals describe_rival(BnSketch *sketch, const BnState *state, int seat)
{
    static const int tile_points[BN_KINDS] = {0, BN_LEAF_POINTS, 4, BN_FRUIT_POINTS};
    BnSketch own;
    BnInputs inputs;
    bn_sketch_waiting(&own, state, seat);
    describe_holdings(&own);
    own.setting.rounds = level(state->deck_count / state->seats, TOP);
    bn_describe(&own, &inputs);
    if (own.has_untold_rates)
        sketch->untold_rival_gain += bn_untold_gain(&own, &inputs) / (float)(state->seats - 1);
    for (int goal = 0; goal < BN_GOALS; goal++)
        if (inputs.nearness[goal] > sketch->rival_nearness[goal])
            sketch->rival_nearness[goal] = inputs.nearness[goal];
    int stock_points = 0;
    for (int kind = 0; kind < BN_KINDS; kind++)
        stock_points += own.supply[kind] * (tile_points[kind] + own.setting.rates[kind]);
    BnRivals rival = {
        .supply_size = inputs.supply_size,
        .spare_room = inputs.spare_room,
        .load = inputs.load,
        .stock_points = level(stock_points / 3, TOP),
        .leaf_cells = level(inputs.spaces[BN_SPACE_BY_WOOD_CLEAR], 6),
        .flower_cells =
            level(inputs.spaces[BN_SPACE_FLOWER_OF_5] + inputs.spaces[BN_SPACE_FLOWER_OF_4], 4),
        .fruit_cells = level(inputs.spaces[BN_SPACE_FRUIT], 3),
    };
    memcpy(rival.growth, own.setting.growth, sizeof rival.growth);
    memcpy(rival.held, own.setting.held, sizeof rival.held);
    memcpy(rival.rates, own.setting.rates, sizeof rival.rates);
    memcpy(rival.supply, inputs.supply, sizeof rival.supply);
    memcpy(rival.tiles, inputs.tiles, sizeof rival.tiles);
    return rival;
}

static void describe_rivals(BnSketch *sketch, const BnState *state)
{
    int count = state->seats - 1;
    uint8_t *means = (uint8_t *)&sketch->setting.rivals;
    for (int later = 1; later <= count; later++) {
        BnRivals rival = describe_rival(sketch, state, (state->turn + later) % state->seats);
        for (size_t input = 0; input < sizeof rival; input++)
            means[input] += ((const uint8_t *)&rival)[input];
    }
    for (size_t input = 0; input < sizeof(BnRivals) && count > 1; input++)
        means[input] = (uint8_t)((means[input] + count / 2) / count);
}

void bn_describe_table(BnSketch *sketch, const BnState *state)
{
    BnSetting *setting = &sketch->setting;
    setting->is_final = bn_is_last_turn(state);
    setting->rival_count = state->seats - 1;
    for (int i = 0; i < state->deck_count; i++) {
        const BnCard *card = bn_card(state, state->deck[i]);
        setting->types_to_come[card->type] = level(setting->types_to_come[card->type] + 1, 10);
        if (card->type == BN_PARCHMENT)
            setting->parchments_to_come[card->subject] = 1;
    }
    describe_rivals(sketch, state);
}

/* From 1 to 15, for any card but a Parchment. */
static int sort_of(const BnCard *card)
{
    enum {
        TOOL = 1,
        GROWTHS,
        HELPERS = GROWTHS + BN_KINDS,
        MASTERS = HELPERS + BN_KINDS,
        MIXED_MASTER = MASTERS + BN_KINDS + 1,
    };
    if (card->type == BN_TOOL)
        return TOOL;
    int first = card->tiles[0], last = card->tiles[card->tile_count ? card->tile_count - 1 : 0];
    if (card->type == BN_GROWTH)
        return GROWTHS + first;
    if (card->type == BN_HELPER)
        return HELPERS + least(least(first, last), BN_FRUIT);
    return first == BN_WOOD && last == BN_LEAF ? MIXED_MASTER : MASTERS + last;
}

static bool is_on_board(const BnState *state, BnCardId id)
{
    for (int position = 0; position < BN_POSITIONS; position++)
        if (state->board[position] == id)
            return id != BN_NO_CARD;
    return false;
}

void bn_describe_cards(BnSketch *sketch, const BnState *state, const BnState *after)
{
    BnSetting *setting = &sketch->setting;
    /* Alone, the end of Cultivate moves the board on by a card. */
    int shift =
        bn_is_solo(state) && after->progress.activity == BN_CULTIVATING && sketch->is_placing;
    for (int i = 0; i < BN_POSITIONS; i++) {
        BnCardId id = i >= shift ? after->board[i - shift] : BN_NO_CARD;
        const BnCard *card = is_on_board(state, id) ? bn_card(state, id) : NULL;
        setting->cards[i] = card && card->type != BN_PARCHMENT ? level(sort_of(card), TOP) : 0;
        setting->parchments[i] = card && card->type == BN_PARCHMENT ? card->subject + 1 : 0;
    }
    int deck = after->deck_count - shift,
        halves = 2 * deck / (bn_is_solo(state) ? 2 : state->seats);
    setting->deck = level(deck, TOP);
    setting->rounds = level(halves / 2, TOP);
    setting->half_rounds = level(halves - 14, TOP);
    describe_holdings(sketch);
}

/* ---- Tiles ---- */

static void describe_supply(const BnSketch *sketch, BnInputs *inputs)
{
    const uint8_t *allowance = sketch->progress.allowance, *spaces = sketch->shape.survey.spaces;
    int size = 0, now = 0, next = 0;
    for (int kind = 0; kind < BN_KINDS; kind++) {
        int supply = sketch->supply[kind];
        inputs->supply[kind] = level(supply, 7);
        inputs->placeable[kind] = level(least(supply, allowance[kind] + allowance[BN_ANY]), 4);
        size += supply;
        now += least(supply, allowance[kind]);
        next += least(supply, sketch->holdings.growth[kind] + (kind <= BN_LEAF));
    }
    inputs->supply_size = level(size, 11);
    inputs->spare_room = level(sketch->limit - size, 7);
    inputs->excess = level(size - sketch->limit, 4);
    inputs->placeable_in_all = level(least(now + allowance[BN_ANY], size), 9);
    inputs->free_placement = allowance[BN_ANY] && size > now;
    inputs->load = level(least(next + 1, size), 9);
    inputs->leaves_without_cell =
        level(sketch->supply[BN_LEAF] - spaces[BN_SPACE_BY_WOOD_CLEAR], 4);
    inputs->fruit_without_cell = level(sketch->supply[BN_FRUIT] - spaces[BN_SPACE_FRUIT], 3);
    int flower_cells = spaces[BN_SPACE_FLOWER_OF_5] + spaces[BN_SPACE_FLOWER_OF_4];
    inputs->leaves_with_cell = level(least(sketch->supply[BN_LEAF], spaces[BN_SPACE_BY_WOOD]), 4);
    inputs->flowers_with_cell = level(least(sketch->supply[BN_FLOWER], flower_cells), 3);
    inputs->fruit_with_cell = level(least(sketch->supply[BN_FRUIT], spaces[BN_SPACE_FRUIT]), 3);
}

/* ---- Goals ---- */

static void describe_blossom(const BnShape *shape, BnInputs *inputs)
{
    int promise[2];
    for (int flank = BN_LEFT; flank <= BN_RIGHT; flank++)
        promise[flank] = 4 * shape->tally.flowers[flank] +
                         2 * shape->survey.flanks[flank].flower_cells -
                         least(shape->survey.flanks[flank].gap, 8);
    for (int rank = 0; rank < 2; rank++) {
        int flank = rank ^ (promise[BN_RIGHT] > promise[BN_LEFT]);
        inputs->blossom[rank].flowers = level(shape->tally.flowers[flank], 5);
        inputs->blossom[rank].flower_cells = level(shape->survey.flanks[flank].flower_cells, 7);
        inputs->blossom[rank].leaf_cells = level(shape->survey.flanks[flank].leaf_cells, 5);
        inputs->blossom[rank].nearness = nearness(shape->survey.flanks[flank].gap, 9);
    }
    inputs->blossom_in_reach =
        level(inputs->blossom[0].flowers + inputs->blossom[0].flower_cells, 7);
}

/* Also finds the tiles that each blue tier lacks. */
static void describe_reach(const BnShape *shape, BnInputs *inputs, int missing[BN_TIERS])
{
    int out[2], down[2];
    for (int flank = BN_LEFT; flank <= BN_RIGHT; flank++) {
        int gap = shape->tally.protruding[flank] ? 0 : shape->survey.flanks[flank].gap + 2;
        out[flank] = (gap + 1) / 2;
        down[flank] = shape->tally.below[flank] ? 0 : shape->survey.flanks[flank].descent + 1;
        inputs->outward[flank] = nearness(gap, NEAREST);
        inputs->downward[flank] = nearness(down[flank], 9);
    }
    missing[0] = out[BN_RIGHT];
    missing[1] = out[BN_RIGHT] + out[BN_LEFT];
    missing[2] = least(out[BN_LEFT] + down[BN_RIGHT], out[BN_RIGHT] + down[BN_LEFT]);
}

static void describe_goals(const BnSketch *sketch, BnInputs *inputs)
{
    static const BnKind kinds[] = {BN_WOOD, BN_LEAF, BN_FRUIT, BN_FLOWER, BN_WOOD};
    const BnShape *shape = &sketch->shape;
    const BnTally *tally = &shape->tally;
    const int have[] = {tally->tiles[BN_WOOD], tally->leaf_group, tally->tiles[BN_FRUIT],
                        tally->flowers[tally->flowers[BN_RIGHT] > tally->flowers[BN_LEFT]]};
    int blue_missing[BN_TIERS] = {0};
    if (sketch->open & bn_goals_of_color(BN_GREEN)) {
        inputs->by_group = level(shape->survey.by_group, 4);
        inputs->bridges = level(shape->survey.bridges, 2);
    }
    if (sketch->open & bn_goals_of_color(BN_PINK))
        describe_blossom(shape, inputs);
    if (sketch->open & bn_goals_of_color(BN_BLUE))
        describe_reach(shape, inputs, blue_missing);
    for (BnGoalSet open = sketch->open; open; open &= open - 1) {
        BnGoal goal = bn_first_goal(open);
        int index = __builtin_ctz(open);
        int missing =
            goal.color == BN_BLUE ? blue_missing[goal.tier] : bn_goal_need(goal) - have[goal.color];
        inputs->stocked_nearness[goal.color] =
            nearness(missing - sketch->supply[kinds[goal.color]], 8);
        inputs->nearness[index] = nearness(missing, NEAREST);
    }
    memcpy(inputs->rival_nearness, sketch->rival_nearness, sizeof inputs->rival_nearness);
    inputs->claimed = level(sketch->claimed, BN_SOLO_GOALS);
}

void bn_describe(const BnSketch *sketch, BnInputs *inputs)
{
    *inputs = (BnInputs){sketch->setting};
    for (int kind = 0; kind < BN_KINDS; kind++)
        inputs->tiles[kind] = level(sketch->shape.tally.tiles[kind], TOP);
    for (int space = 0; space < BN_SPACES; space++)
        inputs->spaces[space] = level(sketch->shape.survey.spaces[space], TOP);
    describe_supply(sketch, inputs);
    describe_goals(sketch, inputs);
}

float bn_untold_gain(const BnSketch *sketch, const BnInputs *inputs)
{
    /* Rough shares: of the supply that gets placed, and of a piece for each card still to come. */
    const float placed = 0.7f, to_come = 0.2f;
    const BnSetting *setting = &inputs->setting;
    const uint8_t *stock = setting->is_final ? inputs->placeable : inputs->supply;
    float gain = 0;
    for (int subject = 0; subject < BN_SUBJECTS; subject++) {
        float pieces = to_come * (float)setting->rounds;
        if (subject < BN_KINDS)
            pieces += placed * (float)least(stock[subject], setting->rounds + 2);
        gain += pieces * (float)(sketch->holdings.rates[subject] - setting->rates[subject]);
    }
    return gain;
}
