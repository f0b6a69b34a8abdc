/* Expectimax over sets of worlds. A rival's turn splits a set by what the rival does in each world.
   On its own turn the seat cannot tell the worlds of a set apart, and takes one move for all. */
#include "bots/lookahead.h"

enum {
    /* Smaller sets get a rough estimate on its own turn, and between two rivals. */
    FEWEST_TO_PLAN = 8,
    FEWEST_TO_FOLLOW = 4,
    MOST_LOOKS = 5, /* moves that get a deeper look */
    WORLDS_BETWEEN_CLOCK_READS = 512,
    COUNTS_A_FACE = (LD_MOST_CANDIDATES - 1) / LD_FACES,
    /* Bids further above the lowest than this are taken as this. */
    STEPS = 8,
};

/* A jump is tried if it holds that often: as the move at hand, and on a later turn. */
static const float TRUTH_TO_JUMP = 0.4f, TRUTH_TO_JUMP_LATER = 0.6f;

/* How often a false bid gets by: at best, and where it looks no further. */
static const float MOST_LIES_PASS = 0.5f, LIES_PASS = 0.25f;

/* Where it looks no further, the chance of losing a duel after a true bid. */
static const float LATER_LOSS = 0.3f;

/* A move that is this far behind the best gets no deeper look. */
static const float HOPELESS = 0.15f;

typedef struct Lookahead {
    const LdState *view;
    const LdWorlds *worlds;
    int seat;
    float if_true; /* the worth of a true bid, where it looks no further */
    const ParlorTurn *hurry;
    int work; /* since the clock was read */
    bool stopped;
} Lookahead;

typedef struct Set {
    uint16_t *worlds; /* which any callee may reorder */
    int count;
} Set;

/* Summed over the even worlds and over the odd ones. */
typedef struct Worth {
    float half[2];
} Worth;

/* The best of some moves. Over a few worlds it would flatter itself, as if it could see the dice.
   So each half also chooses a move for the other, which errs the other way. */
typedef struct Best {
    Worth overall, chosen_by[2];
} Best;

static const Best NO_BEST = {{{-1, -1}}, {{{-1, -1}}, {{-1, -1}}}};

static float sum_of(Worth worth)
{
    return worth.half[0] + worth.half[1];
}

static void add_worth(Worth *sum, Worth worth)
{
    sum->half[0] += worth.half[0];
    sum->half[1] += worth.half[1];
}

static void consider(Best *best, Worth worth)
{
    if (sum_of(worth) > sum_of(best->overall))
        best->overall = worth;
    for (int half = 0; half < 2; half++)
        if (worth.half[half] > best->chosen_by[half].half[half])
            best->chosen_by[half] = worth;
}

static Worth fair_worth(const Best *best)
{
    Worth worth;
    for (int half = 0; half < 2; half++)
        worth.half[half] = (best->chosen_by[!half].half[half] + best->overall.half[half]) / 2;
    return worth;
}

static Worth worth_by_truth(const Lookahead *ahead, Set set, LdRaise bid, float if_true,
                            float if_false)
{
    /* Four counters of 16 bits: by half, and by whether the bid holds. */
    uint64_t counts = 0;
    for (int i = 0; i < set.count; i++) {
        unsigned world = set.worlds[i],
                 holds = ahead->worlds->totals[world].of[bid.face] >= bid.count;
        counts += (uint64_t)1 << (32 * (world & 1) + 16 * holds);
    }
    Worth worth;
    for (int half = 0; half < 2; half++, counts >>= 32)
        worth.half[half] =
            if_false * (float)(counts & 0xFFFF) + if_true * (float)(counts >> 16 & 0xFFFF);
    return worth;
}

static float truth_of(const Lookahead *ahead, Set set, LdRaise bid)
{
    return sum_of(worth_by_truth(ahead, set, bid, 1, 0)) / (float)set.count;
}

static Worth worth_of_challenge(const Lookahead *ahead, const LdAuction *auction, Set set)
{
    return worth_by_truth(ahead, set, (LdRaise){auction->count, auction->face},
                          auction->turn != ahead->seat, auction->bidder != ahead->seat);
}

/* For each face the lowest bid, and the highest few that hold at least that often. */
static int list_raises(const Lookahead *ahead, const LdOptions *options, Set set, float least_truth,
                       int most_jumps, LdRaise *raises)
{
    int count = 0;
    for (int i = 0; i < options->face_count; i++) {
        int face = options->faces[i], lowest = options->lowest[face], highest = lowest;
        while (highest < ahead->view->dice_in_play &&
               truth_of(ahead, set, (LdRaise){highest + 1, face}) >= least_truth)
            highest++;
        raises[count++] = (LdRaise){lowest, face};
        for (int jump = 0; jump < most_jumps && highest - jump > lowest; jump++)
            raises[count++] = (LdRaise){highest - jump, face};
    }
    return count;
}

static Worth worth_of_raise(Lookahead *ahead, const LdAuction *auction, LdRaise raise, Set set,
                            int depth);

static Worth own_turn(Lookahead *ahead, const LdAuction *auction, Set set, int depth)
{
    LdOptions options = ld_auction_options(auction, ahead->view);
    Best best = NO_BEST;
    if (options.may_challenge)
        consider(&best, worth_of_challenge(ahead, auction, set));
    if (depth == 0 || set.count < FEWEST_TO_PLAN) {
        for (int i = 0; i < options.face_count; i++) {
            LdRaise raise = {options.lowest[options.faces[i]], options.faces[i]};
            consider(&best, worth_by_truth(ahead, set, raise, ahead->if_true, LIES_PASS));
        }
        return fair_worth(&best);
    }
    LdRaise raises[LD_MOST_CANDIDATES];
    int count = list_raises(ahead, &options, set, TRUTH_TO_JUMP_LATER, 1, raises);
    for (int i = 0; i < count; i++) {
        float truth = truth_of(ahead, set, raises[i]);
        if ((truth + (1 - truth) * MOST_LIES_PASS) * (float)set.count > sum_of(best.overall))
            consider(&best, worth_of_raise(ahead, auction, raises[i], set, depth - 1));
    }
    return fair_worth(&best);
}

/* Kind 0 is the challenge, and the raises follow. */
enum {
    KINDS = 1 + STEPS * LD_FACES
};

static int kind_of(LdRaise move, const LdOptions *options)
{
    int steps = move.count - options->lowest[move.face];
    return move.count ? 1 + (steps < STEPS ? steps : STEPS - 1) * LD_FACES + move.face : 0;
}

/* Sorts the set by the rival's move, and says where each kind of move ends. Not inlined, as its
   arrays should not stay on the stack through the recursion. */
__attribute__((noinline)) static LdOptions sort_by_move(const Lookahead *ahead,
                                                        const LdAuction *auction, Set set,
                                                        int depth, uint16_t ends[KINDS])
{
    LdDecision decision;
    ld_decision_at(&decision, auction, ahead->view, &ahead->worlds->odds[auction->turn]);
    const LdMind *minds = ahead->worlds->minds[auction->turn];
    uint8_t kinds[LD_MOST_WORLDS];
    uint16_t unsorted[LD_MOST_WORLDS], sizes[KINDS] = {0};
    /* A world has the same luck after each of the seat's moves, so they are compared fairly. */
    uint32_t stride = 2654435769u + 0x2545F492u * (uint32_t)(depth * LD_MAX_SEATS + auction->turn);
    for (int i = 0; i < set.count; i++) {
        uint16_t world = unsorted[i] = set.worlds[i];
        LdRaise move = ld_temper_move(minds[world].temper, &decision, &minds[world].sight,
                                      (world + 1u) * stride);
        kinds[i] = (uint8_t)kind_of(move, &decision.options);
        sizes[kinds[i]]++;
    }
    for (int kind = 0, start = 0; kind < KINDS; start += sizes[kind++])
        ends[kind] = (uint16_t)start;
    for (int i = 0; i < set.count; i++)
        set.worlds[ends[kinds[i]]++] = unsorted[i];
    return decision.options;
}

static bool must_stop(Lookahead *ahead, int work)
{
    ahead->work += work;
    if (ahead->hurry && !ahead->stopped && ahead->work >= WORLDS_BETWEEN_CLOCK_READS) {
        ahead->work = 0;
        ahead->stopped = ahead->hurry->must_stop(ahead->hurry);
    }
    return ahead->stopped;
}

static Worth rivals_turn(Lookahead *ahead, const LdAuction *auction, Set set, int depth)
{
    if (must_stop(ahead, set.count))
        return (Worth){0};
    uint16_t ends[KINDS];
    LdOptions options = sort_by_move(ahead, auction, set, depth, ends);
    Worth sum = worth_of_challenge(ahead, auction, (Set){set.worlds, ends[0]});
    for (int kind = 1; ends[kind - 1] < set.count; kind++) {
        Set part = {set.worlds + ends[kind - 1], ends[kind] - ends[kind - 1]};
        if (part.count == 0)
            continue;
        int face = (kind - 1) % LD_FACES;
        LdRaise raise = {options.lowest[face] + (kind - 1) / LD_FACES, face};
        add_worth(&sum, worth_of_raise(ahead, auction, raise, part, depth));
    }
    return sum;
}

static Worth worth_of_raise(Lookahead *ahead, const LdAuction *auction, LdRaise raise, Set set,
                            int depth)
{
    LdAuction next = ld_auction_raise(*auction, ahead->view, raise);
    if (next.turn == ahead->seat)
        return own_turn(ahead, &next, set, depth);
    /* At a large table, a bid that has got past the next player seldom comes back. */
    if (auction->turn != ahead->seat && set.count < FEWEST_TO_FOLLOW)
        return worth_by_truth(ahead, set, raise, ahead->if_true, ahead->if_true);
    return rivals_turn(ahead, &next, set, depth);
}

/* The value that a move needs to get a deeper look. */
static float bar_for_a_look(const LdCandidates *candidates)
{
    const float *values = candidates->values;
    float bar = 0;
    for (int i = 0; i < candidates->count; i++) {
        int better = 0;
        for (int other = 0; other < candidates->count; other++)
            better += values[other] > values[i];
        float own_bar = better >= MOST_LOOKS ? values[i] : values[i] - HOPELESS;
        bar = own_bar > bar ? own_bar : bar;
    }
    return bar;
}

bool ld_look_ahead(const LdState *view, const LdWorlds *worlds, int depth, const ParlorTurn *hurry,
                   LdCandidates *candidates)
{
    float if_true = 1 - LATER_LOSS / (float)(ld_count_players(view) - 1);
    Lookahead ahead = {view, worlds, view->turn, if_true, hurry};
    LdAuction auction = ld_auction_of(view);
    uint16_t all[LD_MOST_WORLDS];
    Set set = {all, worlds->count};
    for (int world = 0; world < set.count; world++)
        all[world] = (uint16_t)world;

    LdOptions options = ld_auction_options(&auction, view);
    LdRaise raises[LD_MOST_CANDIDATES];
    int count = list_raises(&ahead, &options, set, TRUTH_TO_JUMP, COUNTS_A_FACE - 1, raises);
    float *values = candidates->values, size = (float)set.count;
    candidates->count = count;
    for (int i = 0; i < count; i++)
        candidates->actions[i] = ld_bid_action(raises[i].count, raises[i].face + 1);
    if (options.may_challenge) {
        candidates->actions[candidates->count++] = LD_CHALLENGE;
        values[count] = sum_of(worth_of_challenge(&ahead, &auction, set)) / size;
    }
    /* Each look goes a turn further, at the moves that the one before left in the running. */
    for (int turns = 0; turns < depth; turns++) {
        float bar = turns > 0 ? bar_for_a_look(candidates) : 0;
        for (int i = 0; i < count; i++)
            if (turns == 0 || values[i] > bar)
                values[i] = sum_of(worth_of_raise(&ahead, &auction, raises[i], set, turns)) / size;
    }
    return !ahead.stopped;
}
