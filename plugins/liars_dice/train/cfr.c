/* CFR+ on a round in which the players remember three bids. Histories that end alike meet in one
   node, so a pass goes once up the bids for the chances of getting there, and once down for the
   values. */
#include <string.h>

#include "train/train.h"

enum {
    WIDTH = 24 /* LD_MOST_HANDS, filled up for vector instructions */
};

/* Lets a row that the player's own bids never lead to still follow its regrets. */
static const float LEAST_REACH = 1e-4f;

typedef struct ByHand {
    float of[WIDTH];
} ByHand;

typedef struct Move {
    ByHand chance, regret, average;
} Move;

typedef struct Vertex {
    LdNode node;
    int move_count;
    Move *moves;     /* as the bytes of a row */
    ByHand reach[2]; /* by player: its own moves' chance of leading here, summed over histories */
    ByHand values[LD_MOST_HANDS]; /* for the learner, by the other's hand and then its own */
} Vertex;

typedef struct Solver {
    LdEndgame endgame;
    int vertex_count;
    Vertex *vertices; /* by their last bid, rising */
    uint16_t numbers[2][LD_MOST_RUNGS + 1][LD_MOST_RUNGS][LD_MOST_RUNGS];
    ByHand dealt[2];
    /* 1 where a bid holds and -1 where not: by learner, rung, the other's hand, and its own. */
    ByHand truths[2][LD_MOST_RUNGS + 1][LD_MOST_HANDS];
} Solver;

static uint16_t *number_of(Solver *solver, LdNode node)
{
    return &solver->numbers[node.player][node.rungs[0]][node.rungs[1]][node.rungs[2]];
}

static Vertex *child_of(Solver *solver, const Vertex *vertex, int move)
{
    return &solver->vertices[*number_of(solver,
                                        ld_node_after(vertex->node, vertex->node.rungs[0] + move))];
}

/* The opener cannot challenge. */
static int first_move(const Vertex *vertex)
{
    return vertex->node.rungs[0] == 0;
}

static void match_regrets(Vertex *vertex)
{
    ByHand total = {0};
    const float floor = 1e-20f; /* with no regrets at all, every move is as likely */
    for (int move = first_move(vertex); move < vertex->move_count; move++)
        for (int hand = 0; hand < WIDTH; hand++)
            total.of[hand] += vertex->moves[move].regret.of[hand];
    for (int move = first_move(vertex); move < vertex->move_count; move++)
        for (int hand = 0; hand < WIDTH; hand++) {
            float regret = vertex->moves[move].regret.of[hand];
            vertex->moves[move].chance.of[hand] =
                total.of[hand] > floor ? regret / total.of[hand]
                                       : 1 / (float)(vertex->move_count - first_move(vertex));
        }
}

static void add_vertex(Solver *solver, LdNode node, ParlorChance *chance)
{
    *number_of(solver, node) = (uint16_t)solver->vertex_count;
    Vertex *vertex = &solver->vertices[solver->vertex_count++];
    vertex->node = node;
    vertex->move_count = ld_row_bytes(&solver->endgame, node);
    vertex->moves = ld_allocate((size_t)vertex->move_count, sizeof(Move));
    for (int move = first_move(vertex); move < vertex->move_count; move++)
        for (int hand = 0; hand < WIDTH; hand++)
            vertex->moves[move].regret.of[hand] = parlor_chance_between(chance, 1e-7f, 2e-7f);
    match_regrets(vertex);
}

static void add_vertices(Solver *solver, ParlorChance *chance)
{
    int rungs = solver->endgame.rungs;
    int most = rungs * rungs * rungs / 3 + rungs + 1;
    solver->vertices = ld_allocate((size_t)most, sizeof(Vertex));
    add_vertex(solver, (LdNode){0}, chance);
    for (int last = 1; last <= rungs; last++) {
        add_vertex(solver, (LdNode){1, {last}}, chance);
        for (int second = 1; second < last; second++) {
            add_vertex(solver, (LdNode){0, {last, second}}, chance);
            for (int third = 1; third < second; third++)
                for (int player = 0; player < 2; player++)
                    add_vertex(solver, (LdNode){player, {last, second, third}}, chance);
        }
    }
}

static void add_deal(Solver *solver, const LdState *deal)
{
    int hands[2] = {ld_hand_number(&deal->players[0].dice), ld_hand_number(&deal->players[1].dice)};
    for (int player = 0; player < 2; player++) {
        solver->dealt[player].of[hands[player]]++;
        for (int rung = 1; rung <= solver->endgame.rungs; rung++) {
            ParlorAction bid = ld_rung_action(&solver->endgame, rung);
            solver->truths[player][rung][hands[!player]].of[hands[player]] =
                ld_count_matches(deal, ld_action_face(bid)) >= ld_action_count(bid) ? 1 : -1;
        }
    }
}

static void add_deals(Solver *solver)
{
    const LdEndgame *endgame = &solver->endgame;
    int deals = 1;
    for (int die = 0; die < endgame->dice[0] + endgame->dice[1]; die++)
        deals *= LD_FACES;
    for (int number = 0; number < deals; number++) {
        LdState deal = {.seats = 2, .wild_ones = endgame->wild_ones};
        for (int player = 0, digits = number; player < 2; player++)
            for (LdHand *hand = &deal.players[player].dice; hand->count < endgame->dice[player];
                 digits /= LD_FACES)
                hand->values[hand->count++] = (uint8_t)(1 + digits % LD_FACES);
        add_deal(solver, &deal);
    }
    for (int player = 0; player < 2; player++)
        for (int hand = 0; hand < WIDTH; hand++)
            solver->dealt[player].of[hand] /= (float)deals;
}

static void add_scaled(ByHand *restrict sum, const ByHand *restrict term, float factor)
{
    for (int hand = 0; hand < WIDTH; hand++)
        sum->of[hand] += factor * term->of[hand];
}

static void add_product(ByHand *restrict sum, const ByHand *restrict a, const ByHand *restrict b)
{
    for (int hand = 0; hand < WIDTH; hand++)
        sum->of[hand] += a->of[hand] * b->of[hand];
}

static void spread_reach(Solver *solver)
{
    for (int i = 1; i < solver->vertex_count; i++)
        memset(solver->vertices[i].reach, 0, sizeof solver->vertices[i].reach);
    memcpy(solver->vertices[0].reach, solver->dealt, sizeof solver->dealt);
    for (Vertex *vertex = solver->vertices; vertex < solver->vertices + solver->vertex_count;
         vertex++)
        for (int move = 1, mover = vertex->node.player; move < vertex->move_count; move++) {
            Vertex *child = child_of(solver, vertex, move);
            add_product(&child->reach[mover], &vertex->reach[mover], &vertex->moves[move].chance);
            add_scaled(&child->reach[!mover], &vertex->reach[!mover], 1);
        }
}

static void value_others_turn(Solver *solver, Vertex *vertex, int learner)
{
    for (int move = first_move(vertex); move < vertex->move_count; move++) {
        const ByHand *values = move ? child_of(solver, vertex, move)->values
                                    : solver->truths[learner][vertex->node.rungs[0]];
        for (int other = 0; other < solver->endgame.hands[!learner]; other++)
            if (vertex->moves[move].chance.of[other] > 0)
                add_scaled(&vertex->values[other], &values[other],
                           vertex->moves[move].chance.of[other]);
    }
}

static void learn_at(Solver *solver, Vertex *vertex, int learner, float weight)
{
    ByHand gains[LD_MOST_RUNGS + 1], mean = {0}, lies[LD_MOST_HANDS];
    int others = solver->endgame.hands[!learner];
    for (int other = 0; other < others; other++)
        for (int hand = 0; hand < WIDTH; hand++)
            lies[other].of[hand] = -solver->truths[learner][vertex->node.rungs[0]][other].of[hand];
    for (int move = first_move(vertex); move < vertex->move_count; move++) {
        const ByHand *values = move ? child_of(solver, vertex, move)->values : lies;
        ByHand gain = {0}, chance = vertex->moves[move].chance;
        for (int other = 0; other < others; other++) {
            add_product(&vertex->values[other], &values[other], &chance);
            if (vertex->reach[!learner].of[other] > 0)
                add_scaled(&gain, &values[other], vertex->reach[!learner].of[other]);
        }
        add_product(&mean, &gain, &chance);
        gains[move] = gain;
    }
    for (int index = first_move(vertex); index < vertex->move_count; index++) {
        Move *move = &vertex->moves[index];
        for (int hand = 0; hand < WIDTH; hand++) {
            float regret = move->regret.of[hand] + gains[index].of[hand] - mean.of[hand];
            move->regret.of[hand] = regret > 1e-12f ? regret : 0;
            move->average.of[hand] +=
                weight * (vertex->reach[learner].of[hand] + LEAST_REACH) * move->chance.of[hand];
        }
    }
    match_regrets(vertex);
}

static void learn(Solver *solver, int learner, float weight)
{
    spread_reach(solver);
    for (int i = solver->vertex_count - 1; i >= 0; i--) {
        Vertex *vertex = &solver->vertices[i];
        memset(vertex->values, 0, (size_t)solver->endgame.hands[!learner] * sizeof(ByHand));
        if (vertex->node.player == learner)
            learn_at(solver, vertex, learner, weight);
        else
            value_others_turn(solver, vertex, learner);
    }
}

static void write_rows(const Solver *solver, const Vertex *vertex, uint8_t *table)
{
    for (int hand = 0; hand < solver->endgame.hands[vertex->node.player]; hand++) {
        float most = 0;
        for (int move = 0; move < vertex->move_count; move++)
            if (vertex->moves[move].average.of[hand] > most)
                most = vertex->moves[move].average.of[hand];
        uint8_t *row = table + ld_row_offset(&solver->endgame, vertex->node, hand);
        for (int move = 0; move < vertex->move_count; move++)
            row[move] = (uint8_t)(0.4f + UINT8_MAX * (vertex->moves[move].average.of[hand] / most));
    }
}

void ld_solve_endgame(const LdEndgame *endgame, int iterations, ParlorChance *chance,
                      uint8_t *table)
{
    Solver *solver = ld_allocate(1, sizeof *solver);
    solver->endgame = *endgame;
    add_deals(solver);
    add_vertices(solver, chance);
    for (int iteration = 1; iteration <= iterations; iteration++)
        for (int learner = 0; learner < 2; learner++)
            learn(solver, learner, (float)iteration * (float)iteration);
    for (int i = 0; i < solver->vertex_count; i++) {
        write_rows(solver, &solver->vertices[i], table);
        free(solver->vertices[i].moves);
    }
    free(solver->vertices);
    free(solver);
}
