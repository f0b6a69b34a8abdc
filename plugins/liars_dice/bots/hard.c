/* Plays an equilibrium where it has a table for one. Elsewhere it reads its rivals, and mixes among
   the moves that do best against what it believes. */
#include <math.h>
#include <stdlib.h>

#include "bots/bots.h"
#include "bots/equilibrium.h"
#include "bots/lookahead.h"
#include "bots/memory.h"
#include "bots/picks.h"
#include "bots/table_file.h"

enum {
    EFFORT_A_WORLD = 4, /* and one for each player */
    FEWEST_WORLDS = 32,
    /* On the clock it starts with these, and goes on with that many times more until it is full. */
    FIRST_WORLDS = 64,
    MORE_WORLDS = 4,
    WORLDS_FOR_THREE_TURNS = 1500,
};

/* A move that is worth this much less than the best is never played. */
static const float BID_MARGIN = 0.1f, PICK_MARGIN = 0.01f;

/* A rival may read it better than any temper does, so it bluffs even at a loss: up to this often,
   and less as the loss nears the margin. */
static const float MOST_BLUFFS = 0.25f, BLUFF_MARGIN = 0.4f;

typedef struct Hard {
    LdTableFile equilibrium, picks;
    LdBelief *belief;
    LdMemory memory;
} Hard;

void *ld_hard_create(const ParlorBotSetup *setup)
{
    Hard *hard = malloc(sizeof *hard);
    LdBelief *belief = ld_belief_create();
    if (!hard || !belief)
        abort();
    hard->belief = belief;
    hard->equilibrium = hard->picks = (LdTableFile){0};
    if (setup->assets) {
        hard->equilibrium =
            ld_table_file_open(setup->assets, LD_EQUILIBRIUM_FILE, ld_table_offset(LD_ENDGAMES));
        hard->picks = ld_table_file_open(setup->assets, LD_PICKS_FILE, LD_PICK_WEIGHTS);
    }
    ld_memory_clear(&hard->memory);
    return hard;
}

void ld_hard_destroy(void *bot)
{
    Hard *hard = bot;
    ld_table_file_close(hard->equilibrium);
    ld_table_file_close(hard->picks);
    ld_belief_destroy(hard->belief);
    free(hard);
}

/* 1 for no loss, and 0 from the margin on. */
static float nearness(float loss, float margin)
{
    return loss < margin ? (1 - loss / margin) * (1 - loss / margin) : 0;
}

static void weigh_picks(const Hard *hard, const ParlorTurn *turn, float *weights)
{
    ParlorAction plain = ld_medium_think(NULL, turn);
    float best = -INFINITY;
    for (int i = 0; i < turn->legal_count; i++) {
        weights[i] = hard->picks.bytes
                         ? ld_pick_value(hard->picks.bytes, turn->view, turn->seat, turn->legal[i])
                         : (float)(turn->legal[i] == plain);
        best = weights[i] > best ? weights[i] : best;
    }
    for (int i = 0; i < turn->legal_count; i++)
        weights[i] = nearness(best - weights[i], PICK_MARGIN);
}

static bool rate_bids(Hard *hard, const LdState *view, int worlds, const ParlorTurn *hurry,
                      LdCandidates *candidates)
{
    /* Not the turn's chance: that only draws from the policy, which the view alone decides. */
    ParlorChance chance = {.fast = view->round};
    for (int i = 0; i < view->bid_count; i++)
        chance.fast = chance.fast * LD_MAX_BIDS +
                      (uint64_t)ld_bid_action(view->bids[i].count, view->bids[i].face);
    const LdWorlds *imagined =
        ld_imagine(hard->belief, view, hard->memory.tempers, worlds, &chance, hurry);
    int depth = worlds < WORLDS_FOR_THREE_TURNS ? 2 : 3;
    return imagined && ld_look_ahead(view, imagined, depth, hurry, candidates);
}

/* Turns the candidates' values into weights. A bluff is a bid of a face that it sees none of. */
static void mix_bids(const LdState *view, LdCandidates *candidates)
{
    float *values = candidates->values, best = 0, total = 0, bluffs[LD_MOST_CANDIDATES] = {0};
    float all_bluffs = 0, best_bluff = 0;
    for (int i = 0; i < candidates->count; i++)
        best = values[i] > best ? values[i] : best;
    for (int i = 0; i < candidates->count; i++) {
        ParlorAction action = candidates->actions[i];
        if (action != LD_CHALLENGE && ld_count_matches(view, ld_action_face(action)) == 0)
            all_bluffs += bluffs[i] = nearness(best - values[i], BLUFF_MARGIN);
        best_bluff = bluffs[i] > best_bluff ? bluffs[i] : best_bluff;
        total += values[i] = nearness(best - values[i], BID_MARGIN);
    }
    for (int i = 0; all_bluffs > 0 && i < candidates->count; i++)
        values[i] += total * MOST_BLUFFS * best_bluff * bluffs[i] / all_bluffs;
}

static void weigh_bids(Hard *hard, const ParlorTurn *turn, float *weights)
{
    LdState view = *(const LdState *)turn->view;
    ld_see_through_fog(&hard->memory, &view, turn->seat);
    int worlds =
        turn->effort ? turn->effort / (EFFORT_A_WORLD + ld_count_players(&view)) : FIRST_WORLDS;
    worlds = worlds < FEWEST_WORLDS    ? FEWEST_WORLDS
             : worlds > LD_MOST_WORLDS ? LD_MOST_WORLDS
                                       : worlds;
    LdCandidates candidates = {0}, better;
    rate_bids(hard, &view, worlds, NULL, &candidates);
    while (!turn->effort && (worlds *= MORE_WORLDS) <= LD_MOST_WORLDS &&
           rate_bids(hard, &view, worlds, turn, &better))
        candidates = better;
    mix_bids(&view, &candidates);
    for (int i = 0; i < turn->legal_count; i++) {
        int index = parlor_action_index(candidates.actions, candidates.count, turn->legal[i]);
        weights[i] = index < 0 ? 0 : candidates.values[index];
    }
}

static ParlorAction draw_action(const ParlorTurn *turn, const float *weights)
{
    double total = 0;
    for (int i = 0; i < turn->legal_count; i++)
        total += weights[i];
    double left = total * parlor_chance_bits(turn->chance) * 0x1p-32;
    int drawn = 0;
    for (int i = 0; i < turn->legal_count; i++) {
        if (turn->policy)
            turn->policy[i] = weights[i] / total;
        if (weights[i] > 0 && left >= 0)
            drawn = i;
        left -= weights[i];
    }
    return turn->legal[drawn];
}

ParlorAction ld_hard_think(void *bot, const ParlorTurn *turn)
{
    Hard *hard = bot;
    const LdState *view = turn->view;
    ld_memory_update(&hard->memory, turn);
    float weights[LD_MAX_BIDS + 1] = {1};
    if (view->phase == LD_PHASE_BOOST)
        weigh_picks(hard, turn, weights);
    else if (turn->legal_count > 1 &&
             !(hard->equilibrium.bytes &&
               ld_equilibrium_weights(hard->equilibrium.bytes, turn, weights)))
        weigh_bids(hard, turn, weights);
    return draw_action(turn, weights);
}
