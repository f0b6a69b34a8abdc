#include "bots/belief.h"

#include <stdlib.h>
#include <string.h>

#include "bots/picks.h"

enum {
    MOST_HANDS = 252, /* of five dice, in any order */
    WORLDS_A_GUESS = 4,
    MOST_GUESSES = MOST_HANDS + LD_MOST_WORLDS / WORLDS_A_GUESS + 1,
    /* Of each rival's moves in a round, the latest. More could underflow a float. */
    MOST_MOVES = 5,
    GLIMPSES = 12, /* guesses at what a rival saw, where a fog or a peek leaves that open */
};

/* A rival's temper may change: after each round, this part of it is a stranger's again. */
static const float FORGETTING = 0.02f;

/* Steps of the golden ratio spread evenly over 32 bits, however many are taken. */
static const uint32_t GOLDEN_STEP = 2654435769u;

typedef struct Conduct {
    int count;
    LdDecision decisions[MOST_MOVES];
    LdRaise moves[MOST_MOVES];
} Conduct;

/* A hand that a rival may hold. */
typedef struct Guess {
    LdSight dice, sight;
    float weight, likelihood;
    LdEvidence evidence;
} Guess;

struct LdBelief {
    int guess_count;
    Guess guesses[MOST_GUESSES];
    uint16_t order[LD_MOST_WORLDS];
    LdWorlds worlds;
};

LdBelief *ld_belief_create(void)
{
    return malloc(sizeof(LdBelief));
}

void ld_belief_destroy(LdBelief *belief)
{
    free(belief);
}

static void recall_conduct(Conduct *conduct, const LdState *view, int rival, const LdOdds *odds,
                           bool challenged)
{
    int moves = challenged;
    for (int i = 0; i < view->bid_count; i++)
        moves += view->bids[i].seat == rival;
    conduct->count = 0;
    LdAuction auction = ld_auction_open(view);
    for (int i = 0; i < view->bid_count + challenged; i++) {
        LdRaise move = i < view->bid_count ? ld_raise_of(view->bids[i]) : (LdRaise){0};
        if (auction.turn == rival && moves-- <= MOST_MOVES && conduct->count < MOST_MOVES) {
            ld_decision_at(&conduct->decisions[conduct->count], &auction, view, odds);
            conduct->moves[conduct->count++] = move;
        }
        auction = ld_auction_raise(auction, view, move);
    }
}

static void gather_evidence(LdEvidence *evidence, const Conduct *conduct, const LdSight *sight)
{
    ld_evidence_clear(evidence);
    for (int i = 0; i < conduct->count; i++)
        ld_evidence_add(evidence, &conduct->decisions[i], sight, conduct->moves[i]);
}

static void count_die(LdSight *sight, const LdState *view, int value)
{
    if (value == 1 && view->wild_ones)
        for (int face = 1; face < LD_FACES; face++)
            sight->of[face]++;
    sight->of[value - 1]++;
}

static int known_or_thrown(int value, ParlorChance *chance)
{
    return value == PARLOR_NULL ? ld_throw_die(chance) : value;
}

/* What a rival with this hand may see, with its fog and its peeks. */
static LdSight guess_sight(LdHand hand, const LdState *view, int rival, ParlorChance *chance)
{
    const LdPlayer *player = &view->players[rival];
    for (int fogs = player->fogged_count; fogs > 0 && hand.count > 0; fogs--) {
        int die = parlor_chance_below(chance, hand.count);
        hand.values[die] = hand.values[--hand.count];
    }
    LdSight sight = {0};
    for (int die = 0; die < hand.count; die++)
        count_die(&sight, view, hand.values[die]);
    for (int other = 0; player->booster == LD_PEEK && other < view->seats; other++) {
        const LdHand *seen = &view->players[other].dice;
        if (other != rival && seen->count > 0)
            count_die(
                &sight, view,
                known_or_thrown(seen->values[parlor_chance_below(chance, seen->count)], chance));
    }
    return sight;
}

/* Most players copy their commonest face, and turn another into a six. */
static void guess_own_buff(LdHand *hand, int booster, ParlorChance *chance)
{
    if (booster != LD_TWIN && booster != LD_LUCKY)
        return;
    int die = parlor_chance_below(chance, hand->count);
    bool wisely = parlor_chance_below(chance, 5) > 0;
    int value = booster == LD_LUCKY ? LD_FACES
                : wisely            ? ld_best_group(hand).value
                                    : hand->values[die];
    for (int tries = booster == LD_TWIN || wisely ? hand->count : 0;
         tries > 0 && hand->values[die] == value; tries--)
        die = (die + 1) % hand->count;
    hand->values[die] = (uint8_t)value;
}

static void guess_debuffs(LdHand *hand, const LdState *view, int rival, ParlorChance *chance)
{
    for (int other = 0; other < view->seats; other++) {
        int booster = view->players[other].booster;
        if (other == rival || (booster != LD_SHAKE && booster != LD_LOWER))
            continue;
        uint8_t *value = &hand->values[parlor_chance_below(chance, hand->count)];
        *value = booster == LD_SHAKE ? ld_throw_die(chance) : (uint8_t)(*value - (*value > 1));
    }
}

/* Does a hand as it was rolled say all about what the rival holds and sees? */
static bool is_untouched(const LdState *view, int rival)
{
    const LdPlayer *player = &view->players[rival];
    for (int other = 0; other < view->seats; other++)
        if (other != rival &&
            (view->players[other].booster == LD_SHAKE || view->players[other].booster == LD_LOWER))
            return false;
    return !player->fogged_count && player->booster != LD_PEEK && player->booster != LD_TWIN &&
           player->booster != LD_LUCKY;
}

/* Steps through the hands whose values never fall. */
static bool next_hand(LdHand *hand)
{
    int die = hand->count - 1;
    while (die >= 0 && hand->values[die] == LD_FACES)
        die--;
    if (die >= 0)
        memset(&hand->values[die], hand->values[die] + 1, (size_t)(hand->count - die));
    return die >= 0;
}

static float chance_of_rolling(const LdHand *sorted)
{
    float chance = 1;
    for (int die = 0, run = 0; die < sorted->count; die++) {
        run = die > 0 && sorted->values[die] == sorted->values[die - 1] ? run + 1 : 1;
        chance *= (float)(die + 1) / (float)(run * LD_FACES);
    }
    return chance;
}

/* How well a hand fits the die of it that was peeked at, if any. */
static float fit_to_peek(const LdHand *hand, const LdHand *known)
{
    for (int die = 0; die < known->count; die++) {
        if (known->values[die] == PARLOR_NULL)
            continue;
        int copies = 0;
        for (int other = 0; other < hand->count; other++)
            copies += hand->values[other] == known->values[die];
        return (float)copies;
    }
    return 1;
}

/* Every roll is listed. What the boosters then did is drawn, more often for a likelier roll. */
static void list_guesses(LdBelief *belief, const LdState *view, int rival, ParlorChance *chance)
{
    const LdPlayer *player = &view->players[rival];
    int draws = is_untouched(view, rival) ? 0 : belief->worlds.count / WORLDS_A_GUESS;
    LdHand rolled = {{1, 1, 1, 1, 1}, player->dice.count};
    belief->guess_count = 0;
    do {
        float weight = chance_of_rolling(&rolled);
        int repeats = 1 + (int)(weight * (float)draws);
        for (int i = 0; i < repeats; i++) {
            LdHand hand = rolled;
            guess_own_buff(&hand, player->booster, chance);
            guess_debuffs(&hand, view, rival, chance);
            float fit = fit_to_peek(&hand, &player->dice);
            if (fit == 0)
                continue;
            Guess *guess = &belief->guesses[belief->guess_count++];
            guess->weight = fit * weight / (float)repeats;
            guess->sight = guess_sight(hand, view, rival, chance);
            guess->dice = (LdSight){0};
            for (int die = 0; die < hand.count; die++)
                count_die(&guess->dice, view, hand.values[die]);
        }
    } while (next_hand(&rolled));
}

/* For a peek that the boosters cannot explain: the rival holds that die, and any others. */
static void guess_blindly(LdBelief *belief, const LdState *view, int rival, ParlorChance *chance)
{
    for (belief->guess_count = 0; belief->guess_count < MOST_HANDS; belief->guess_count++) {
        Guess *guess = &belief->guesses[belief->guess_count];
        LdHand hand = view->players[rival].dice;
        *guess = (Guess){.weight = 1};
        for (int die = 0; die < hand.count; die++) {
            hand.values[die] = (uint8_t)known_or_thrown(hand.values[die], chance);
            count_die(&guess->dice, view, hand.values[die]);
        }
        guess->sight = guess_sight(hand, view, rival, chance);
    }
}

/* Returns the sum of the new weights. */
static double weigh_guesses(LdBelief *belief, const Conduct *conduct, const LdTempers *tempers)
{
    double total = 0;
    for (Guess *guess = belief->guesses; guess < belief->guesses + belief->guess_count; guess++) {
        LdTempers after;
        guess->likelihood = 1;
        if (conduct->count > 0) {
            gather_evidence(&guess->evidence, conduct, &guess->sight);
            guess->likelihood = ld_evidence_weigh(&guess->evidence, tempers, &after);
        }
        total += (double)guess->weight * guess->likelihood;
    }
    return total;
}

static void shuffle_worlds(LdBelief *belief, ParlorChance *chance)
{
    for (int i = 0; i < belief->worlds.count; i++) {
        int other = parlor_chance_below(chance, i + 1);
        belief->order[i] = other == i ? 0 : belief->order[other];
        belief->order[other] = (uint16_t)i;
    }
}

/* Hands are taken at even steps through their weights, which is steadier than drawing them. */
static void deal_rival(LdBelief *belief, const LdState *view, int rival, const LdTempers *tempers,
                       ParlorChance *chance)
{
    LdWorlds *worlds = &belief->worlds;
    Conduct conduct;
    ld_work_out_odds(&worlds->odds[rival], view, rival);
    recall_conduct(&conduct, view, rival, &worlds->odds[rival], false);
    list_guesses(belief, view, rival, chance);
    if (belief->guess_count == 0)
        guess_blindly(belief, view, rival, chance);
    double step = weigh_guesses(belief, &conduct, tempers) / worlds->count, ahead = -step / 2;
    uint32_t spread = parlor_chance_bits(chance);
    for (int i = 0, dealt = 0; dealt < worlds->count; i++) {
        const Guess *guess = &belief->guesses[i];
        bool last = i + 1 == belief->guess_count;
        ahead += (double)guess->weight * guess->likelihood;
        LdTempers after;
        if (conduct.count > 0 && (ahead > 0 || last))
            ld_evidence_weigh(&guess->evidence, tempers, &after);
        while ((ahead > 0 || last) && dealt < worlds->count) {
            ahead -= step;
            int world = belief->order[dealt++];
            float share = (float)((spread += GOLDEN_STEP) >> 8) * 0x1p-24f * guess->likelihood;
            worlds->minds[rival][world] =
                (LdMind){guess->sight, ld_temper_at(conduct.count > 0 ? &after : tempers, share)};
            for (int face = 0; face < LD_FACES; face++)
                worlds->totals[world].of[face] += guess->dice.of[face];
        }
    }
}

const LdWorlds *ld_imagine(LdBelief *belief, const LdState *view, const LdTempers *tempers,
                           int count, ParlorChance *chance, const ParlorTurn *hurry)
{
    int seat = view->turn;
    LdWorlds *worlds = &belief->worlds;
    const LdHand *own = &view->players[seat].dice;
    worlds->count = count;
    for (int world = 0; world < count; world++) {
        worlds->totals[world] = (LdSight){0};
        for (int die = 0; die < own->count; die++)
            count_die(&worlds->totals[world], view, known_or_thrown(own->values[die], chance));
    }
    for (int rival = ld_next_player(view, seat); rival != seat;
         rival = ld_next_player(view, rival)) {
        if (hurry && hurry->must_stop(hurry))
            return NULL;
        shuffle_worlds(belief, chance);
        deal_rival(belief, view, rival, &tempers[rival], chance);
    }
    return worlds;
}

void ld_judge_temper(LdTempers *tempers, const LdState *round, int rival, bool challenged)
{
    LdOdds odds;
    Conduct conduct;
    ld_work_out_odds(&odds, round, rival);
    recall_conduct(&conduct, round, rival, &odds, challenged);
    const LdPlayer *player = &round->players[rival];
    int glimpses = player->fogged_count || player->booster == LD_PEEK ? GLIMPSES : 1;
    ParlorChance chance = {.fast = round->round};
    LdTempers sum = {0}, after, usual;
    float total = 0;
    for (int i = 0; i < glimpses; i++) {
        LdEvidence evidence;
        LdSight sight = guess_sight(player->dice, round, rival, &chance);
        gather_evidence(&evidence, &conduct, &sight);
        total += ld_evidence_weigh(&evidence, tempers, &after);
        for (int temper = 0; temper < LD_TEMPERS; temper++)
            sum.all[temper] += after.all[temper];
    }
    ld_usual_tempers(&usual);
    for (int temper = 0; total > 0 && temper < LD_TEMPERS; temper++)
        tempers->all[temper] =
            (1 - FORGETTING) * (sum.all[temper] / total) + FORGETTING * usual.all[temper];
}
