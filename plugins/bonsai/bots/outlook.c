#include "bots/outlook.h"

#include <stdlib.h>

#include "rules/rules.h"

enum {
    EARLY_TURNS = 14, /* with this many to come, the early weights count alone */
    FAR = 99,
};

/* The cards that a turn takes from the deck, on average. */
static const float SOLO_PACE = 1.55f, TABLE_PACE = 0.6f;

typedef struct Judge {
    const BnState *state;
    const BnPlayer *player;
    int seat;
    float turns, earliness;
    const BnWeights *weights;
} Judge;

static float least(float a, float b)
{
    return a < b ? a : b;
}

static float most(float a, float b)
{
    return a > b ? a : b;
}

static int at_most(int count, int cap)
{
    return count < cap ? count : cap;
}

static int excess(int count, int cap)
{
    return count > cap ? count - cap : 0;
}

static float weight(const Judge *judge, int term)
{
    float early = judge->weights->of[term].early, late = judge->weights->of[term].late;
    return late + (early - late) * judge->earliness;
}

static float weigh(const Judge *judge, int term, int count)
{
    return weight(judge, term) * (float)count;
}

float bn_turns_to_come(const BnState *state, int seat, bool has_ended)
{
    if (bn_is_last_round(state)) {
        int turns = 0;
        for (int i = !has_ended; i < state->turns_left; i++)
            turns += (state->turn + i) % state->seats == seat;
        return (float)turns;
    }
    if (!bn_is_solo(state))
        return most(1, 0.6f + (float)state->deck_count / (TABLE_PACE * (float)state->seats));
    int deck = state->deck_count - (!has_ended && state->progress.activity == BN_CULTIVATING);
    return deck ? 1.35f + (float)deck / SOLO_PACE : 1;
}

/* ---- Cards and supply ---- */

static float judge_holdings(const Judge *judge)
{
    const BnPlayer *player = judge->player;
    const uint8_t *growth = player->holdings.growth;
    int tools = player->holdings.cards[BN_TOOL], placeable = 0;
    float value = weigh(judge, BN_TERM_TOOL, at_most(tools, 1)) +
                  weigh(judge, BN_TERM_MORE_TOOLS, excess(tools, 1));
    for (int subject = 0; subject < BN_SUBJECTS; subject++)
        value += weigh(judge, BN_TERM_PARCHMENTS + subject, player->holdings.rates[subject]);
    for (int kind = 0; kind < BN_KINDS; kind++) {
        value +=
            weigh(judge, BN_TERM_TILES + kind, player->supply[kind]) +
            weigh(judge, BN_TERM_TILE_BONUS, player->holdings.rates[kind] * player->supply[kind]) +
            weigh(judge, BN_TERM_GROWTHS + kind, at_most(growth[kind], 1)) +
            weigh(judge, BN_TERM_MORE_GROWTH, excess(growth[kind], 1));
        placeable += at_most(player->supply[kind], growth[kind] + (kind <= BN_LEAF));
    }
    placeable = at_most(placeable + 1, bn_supply_size(player));
    return value + weigh(judge, BN_TERM_LOAD, placeable * placeable) +
           weigh(judge, BN_TERM_SURPLUS, bn_supply_size(player) - placeable);
}

/* ---- Room to grow ---- */

static float judge_room(const Judge *judge)
{
    const BnPlayer *player = judge->player;
    BnGrid grid;
    bn_grid_lay_out(&grid, &player->tree);
    BnRoom room = bn_grid_room(&grid);
    return weigh(judge, BN_TERM_WOOD, player->tally.tiles[BN_WOOD]) +
           weigh(judge, BN_TERM_UNBLOCKED, at_most(room.by_wood, 1)) +
           weigh(judge, BN_TERM_ROOM, at_most(room.by_wood, 7)) +
           weigh(judge, BN_TERM_LEAF_WITHOUT_CELL,
                 excess(player->supply[BN_LEAF], room.by_wood + 2 * player->supply[BN_WOOD])) +
           weigh(judge, BN_TERM_FLOWER_CELL, at_most(room.by_leaf, 8)) +
           weigh(judge, BN_TERM_FRUIT_CELL, at_most(room.for_fruit, 3)) +
           weigh(judge, BN_TERM_FRUIT_WITHOUT_CELL,
                 excess(player->supply[BN_FRUIT], room.for_fruit)) +
           weigh(judge, BN_TERM_FORK, at_most(room.by_wood_and_leaf, 2));
}

/* ---- Goals ---- */

/* About how many tiles a tree needs to protrude, and to be below the pot, by BnFlank. */
typedef struct Reach {
    float side[2], below[2];
    float blossom[2]; /* before flowers can protrude there */
} Reach;

static int steps_between(BnCell a, BnCell b)
{
    return (abs(a.q - b.q) + abs(a.r - b.r) + abs(a.q + a.r - b.q - b.r)) / 2;
}

static void reach_from(Reach *reach, BnTile tile)
{
    /* The way down leads over the rim of the pot. */
    static const BnCell rims[] = {[BN_LEFT] = {-2, -1}, [BN_RIGHT] = {4, -1}};
    int x = bn_cell_x(tile.cell);
    for (int flank = BN_LEFT; flank <= BN_RIGHT; flank++) {
        float out = 0.5f * (float)(flank == BN_LEFT ? x - BN_LEFT_X : BN_RIGHT_X - x);
        int down = tile.cell.r >= 0 && out <= 0 ? BN_BELOW_R - tile.cell.r
                                                : steps_between(tile.cell, rims[flank]) + 3;
        /* A leaf can carry one more tile, and no further. */
        if (tile.kind == BN_WOOD || out <= 1)
            reach->side[flank] = least(reach->side[flank], most(out, 1));
        if (tile.kind == BN_WOOD || down <= 1)
            reach->below[flank] = least(reach->below[flank], (float)down);
        if (tile.kind == BN_WOOD)
            reach->blossom[flank] = least(reach->blossom[flank], most(out + 1, 0.5f));
        else
            reach->blossom[flank] =
                least(reach->blossom[flank], out <= 1 ? most(out + 0.5f, 0) : FAR);
    }
}

static Reach measure_reach(const BnPlayer *player)
{
    Reach reach = {{FAR, FAR}, {FAR, FAR}, {FAR, FAR}};
    reach_from(&reach, (BnTile){.kind = BN_WOOD});
    for (int i = 0; i < player->tree.count; i++)
        if (player->tree.tiles[i].kind <= BN_LEAF)
            reach_from(&reach, player->tree.tiles[i]);
    for (int flank = BN_LEFT; flank <= BN_RIGHT; flank++) {
        reach.side[flank] = player->tally.protruding[flank] ? 0 : reach.side[flank];
        reach.below[flank] = player->tally.below[flank] ? 0 : reach.below[flank];
    }
    return reach;
}

static float missing_for_shape(const Reach *reach, int tier)
{
    if (tier < 2)
        return reach->side[BN_RIGHT] + (tier ? reach->side[BN_LEFT] : 0);
    return least(reach->side[BN_LEFT] + reach->below[BN_RIGHT],
                 reach->side[BN_RIGHT] + reach->below[BN_LEFT]);
}

/* In tiles, of which those in the supply count in part. */
static float missing_for(const Judge *judge, const Reach *reach, BnGoal goal)
{
    static const BnKind kinds[BN_COLORS] = {BN_WOOD, BN_LEAF, BN_FRUIT, BN_FLOWER, BN_WOOD};
    const BnPlayer *player = judge->player;
    float missing = 0, detour = 0;
    if (goal.color == BN_BLUE) {
        missing = missing_for_shape(reach, goal.tier);
    } else if (goal.color == BN_PINK) {
        const uint8_t *flowers = player->tally.flowers;
        int flank = reach->blossom[BN_RIGHT] - flowers[BN_RIGHT] <
                    reach->blossom[BN_LEFT] - flowers[BN_LEFT];
        missing = (float)excess(bn_goal_need(goal), flowers[flank]);
        detour = reach->blossom[flank] / 2;
    } else {
        BnGoalProgress progress = bn_goal_progress(&player->tally, goal);
        missing = (float)excess(progress.need, progress.have);
    }
    return missing + detour -
           weight(judge, BN_TERM_GOAL_STOCK) * least(missing, player->supply[kinds[goal.color]]);
}

static bool has_nearer_rival(const Judge *judge, BnGoal goal, const BnGoalSet *open_to)
{
    int own = bn_goal_progress(&judge->player->tally, goal).have;
    for (int seat = 0; seat < judge->state->seats; seat++)
        if (seat != judge->seat && (open_to[seat] & bn_goal_bit(goal)) &&
            bn_goal_progress(&judge->state->players[seat].tally, goal).have > own)
            return true;
    return false;
}

/* For each colour, the open goal with the most points for the chance of meeting it in time. */
static float judge_goals(const Judge *judge, float bonus)
{
    BnGoalSet open_to[BN_MAX_SEATS] = {0};
    for (int seat = 0; seat < judge->state->seats; seat++)
        open_to[seat] = bn_goals_open(judge->state, seat);
    BnGoalSet open = open_to[judge->seat];
    Reach reach = {0};
    if (open & (bn_goals_of_color(BN_PINK) | bn_goals_of_color(BN_BLUE)))
        reach = measure_reach(judge->player);
    float best[BN_COLORS] = {0}, value = 0;
    for (; open; open &= open - 1) {
        BnGoal goal = bn_first_goal(open);
        float haste = missing_for(judge, &reach, goal) *
                      weight(judge, BN_TERM_GOAL_PACES + goal.color) / judge->turns;
        float chance =
            weight(judge, BN_TERM_GOAL_TRUSTS + goal.color) / (1 + haste * (1 + haste * haste));
        if (has_nearer_rival(judge, goal, open_to))
            chance *= 1 - weight(judge, BN_TERM_GOAL_RIVAL);
        best[goal.color] = most(best[goal.color], chance * ((float)bn_goal_points(goal) + bonus));
    }
    for (int color = 0; color < BN_COLORS; color++)
        value += best[color];
    return value;
}

float bn_outlook(const BnState *state, int seat, float turns, const BnWeights *weights)
{
    const BnPlayer *player = &state->players[seat];
    Judge judge = {state,  player, seat, turns, least(most(turns - 1, 0) / (EARLY_TURNS - 1), 1),
                   weights};
    float bonus = weight(&judge, BN_TERM_GOAL_BONUS);
    float value =
        (float)player->score.total + bonus * (float)at_most(player->claimed.count, BN_SOLO_GOALS);
    if (turns <= 0)
        return value;
    return value + weight(&judge, BN_TERM_TURN) * turns + judge_holdings(&judge) +
           judge_room(&judge) +
           judge_goals(&judge, player->claimed.count < BN_SOLO_GOALS ? bonus : 0);
}
