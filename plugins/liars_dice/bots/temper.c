#include "bots/temper.h"

#include <string.h>

/* The shares of raises that are not the honest one: a bluff is on any face, and a whim leans to the
   faces that are held. */
static const struct {
    float bluff, whim;
} strays[LD_CANDOURS] = {
    [LD_STRICT] = {0.01f, 0.03f}, [LD_LOOSE] = {0.12f, 0.35f}, [LD_BLUFFER] = {0.5f, 0.1f}};

/* The odds at which it challenges half the time, and how fast that changes. */
static const struct {
    float odds, slope;
} doubts[LD_DOUBTS] = {[LD_PATIENT] = {0.3f, 4},
                       [LD_EVEN] = {0.5f, 1000},
                       [LD_QUICK] = {0.66f, 5},
                       [LD_WEIGHING] = {0, 4}};

/* A bid that strays goes one higher with this chance, again and again. */
static const float STEP_UP = 0.3f;

/* No move is taken for impossible, or one surprise would rule out the truth. */
static const float SLIP = 0.02f;

void ld_usual_tempers(LdTempers *tempers)
{
    static const float ears[] = {0.45f, 0.3f, 0.25f}, manners[] = {0.35f, 0.25f, 0.2f, 0.2f},
                       candours[] = {0.4f, 0.3f, 0.3f}, doubting[] = {0.3f, 0.25f, 0.2f, 0.25f};
    const float by_the_book = 0.15f; /* counts the odds and nothing else, as a beginner does */
    for (int ear = 0; ear < LD_EARS; ear++)
        for (int manner = 0; manner < LD_MANNERS; manner++)
            for (int candour = 0; candour < LD_CANDOURS; candour++)
                for (int doubt = 0; doubt < LD_DOUBTS; doubt++)
                    tempers->of[ear][manner][candour][doubt] = (1 - by_the_book) * ears[ear] *
                                                               manners[manner] * candours[candour] *
                                                               doubting[doubt];
    tempers->of[LD_DEAF][LD_CAREFUL][LD_STRICT][LD_EVEN] += by_the_book;
}

LdTemper ld_temper_at(const LdTempers *tempers, float share)
{
    unsigned group = 0, doubt = 0;
    const float *weights = tempers->all;
    for (; group + 1 < LD_TEMPERS / LD_DOUBTS; group++, weights += LD_DOUBTS) {
        float sum = weights[0] + weights[1] + weights[2] + weights[3];
        if (share < sum)
            break;
        share -= sum;
    }
    while (doubt + 1 < LD_DOUBTS && share >= weights[doubt])
        share -= weights[doubt++];
    return (LdTemper){group / LD_CANDOURS / LD_MANNERS & 3, group / LD_CANDOURS % LD_MANNERS & 3,
                      group % LD_CANDOURS & 3, doubt & 3};
}

/* Adds `weight` times the odds, where `granted` of the unknown dice are taken to match. */
static void add_odds(float *odds, int unknown, int granted, float match, float weight)
{
    granted = granted < unknown ? granted : unknown;
    unknown -= granted;
    float exactly = 1, at_least = 1;
    for (int i = 0; i < unknown; i++)
        exactly *= 1 - match;
    for (int index = LD_SURPLUSES - 1; index >= 0; index--) {
        int hits = LD_MOST_SHORTFALL - index - granted;
        if (hits > unknown)
            break;
        odds[index] += weight * at_least;
        if (hits < 0)
            continue;
        at_least = at_least > exactly ? at_least - exactly : 0;
        exactly *= (float)(unknown - hits) / (float)(hits + 1) * match / (1 - match);
    }
}

void ld_work_out_odds(LdOdds *odds, const LdState *view, int seat)
{
    /* How likely it thinks it that 0, 1 or 2 dice are there for sure: with no credit, and then for
       each ear with a credit of 1 and of 2. */
    static const float granting[LD_OPINIONS][LD_MOST_CREDIT + 1] = {{1, 0, 0},
                                                                    {0.375f, 0.5f, 0.125f},
                                                                    {0.25f, 0.375f, 0.375f},
                                                                    {0.125f, 0.875f, 0},
                                                                    {0.125f, 0.125f, 0.75f}};
    const LdPlayer *player = &view->players[seat];
    int unknown = view->dice_in_play - player->dice.count + player->fogged_count;
    for (int other = 0; other < view->seats; other++)
        unknown -= player->booster == LD_PEEK && other != seat && ld_is_in(view, other);
    *odds = (LdOdds){0};
    for (int opinion = 0; opinion < LD_OPINIONS; opinion++)
        for (int granted = 0; granted <= LD_MOST_CREDIT; granted++)
            if (granting[opinion][granted] > 0)
                add_odds(odds->of[opinion], unknown, granted, view->wild_ones ? 1 / 3.0f : 1 / 6.0f,
                         granting[opinion][granted]);
}

void ld_decision_at(LdDecision *decision, const LdAuction *auction, const LdState *view,
                    const LdOdds *odds)
{
    decision->options = ld_auction_options(auction, view);
    decision->last_face = auction->face;
    decision->most_count = view->dice_in_play;
    for (int face = 0; face < LD_FACES; face++) {
        unsigned others = auction->claims[face] & ~(1u << auction->turn);
        int credit = (others != 0) + ((others & (others - 1)) != 0);
        int belief = auction->boasts[face] & others ? LD_MOST_CREDIT : credit;
        int opinions[LD_EARS] = {0, credit, belief ? LD_MOST_CREDIT + belief : 0};
        for (int ear = 0; ear < LD_EARS; ear++) {
            const float *met = &odds->of[opinions[ear]][LD_MOST_SHORTFALL];
            decision->odds[ear][face] = met - decision->options.lowest[face];
            if (face == auction->face)
                decision->last_odds[ear] = met - auction->count;
        }
    }
}

/* The face whose lowest bid is likeliest. `bias` for each die that is seen settles ties. */
static inline int likeliest_face(const LdDecision *decision, int ear, const LdSight *sight,
                                 float bias)
{
    int best = 0;
    float highest = -1;
    for (int i = 0; i < decision->options.face_count; i++) {
        int face = decision->options.faces[i], seen = sight->of[face];
        float odds = decision->odds[ear][face][seen] + bias * (float)seen;
        best = odds > highest ? face : best;
        highest = odds > highest ? odds : highest;
    }
    return best;
}

static inline int commonest_face(const LdOptions *options, const LdSight *sight)
{
    int highest = 0;
    for (int i = 0; i < options->face_count; i++) {
        int rank = sight->of[options->faces[i]] * 8 + options->faces[i];
        highest = rank > highest ? rank : highest;
    }
    return highest % 8;
}

static inline int honest_face(const LdDecision *decision, int ear, int manner, const LdSight *sight)
{
    if (manner == LD_PLAIN)
        return commonest_face(&decision->options, sight);
    return manner == LD_CAREFUL ? likeliest_face(decision, ear, sight, 0)
                                : likeliest_face(decision, ear, sight, 0.001f);
}

static inline int honest_count(const LdDecision *decision, int ear, int manner, int face, int seen)
{
    int count = decision->options.lowest[face];
    if (manner == LD_SURE && seen > count)
        return seen < decision->most_count ? seen : decision->most_count;
    if (manner == LD_BOLD)
        for (const float *odds = &decision->odds[ear][face][seen];
             count < decision->most_count && *--odds >= 0.4f;)
            count++;
    return count;
}

static inline float challenge_chance(const LdDecision *decision, int ear, int doubt,
                                     const LdSight *sight)
{
    if (!decision->options.may_challenge || decision->options.face_count == 0)
        return decision->options.may_challenge;
    float odds = decision->last_odds[ear][sight->of[decision->last_face]], bar = doubts[doubt].odds;
    if (odds >= 1)
        return 0;
    if (doubt == LD_WEIGHING) {
        int face = likeliest_face(decision, ear, sight, 0);
        bar = 1 - decision->odds[ear][face][sight->of[face]];
    }
    float chance = 0.5f + (bar - odds) * doubts[doubt].slope;
    return chance < 0 ? 0 : chance > 1 ? 1 : chance;
}

static inline int whim_weight(const LdSight *sight, int face)
{
    return 1 + 3 * sight->of[face] * sight->of[face];
}

static int whim_total(const LdOptions *options, const LdSight *sight)
{
    int total = 0;
    for (int i = 0; i < options->face_count; i++)
        total += whim_weight(sight, options->faces[i]);
    return total;
}

/* A number from 0 to 1 from the top bits, which are then stirred. */
static inline float draw(uint32_t *luck)
{
    float drawn = (float)(*luck >> 8) * 0x1p-24f;
    *luck = *luck * 747796405u + 2891336453u;
    return drawn;
}

static LdRaise stray(LdTemper temper, const LdDecision *decision, const LdSight *sight, bool bluffs,
                     uint32_t luck)
{
    const LdOptions *options = &decision->options;
    LdRaise raise = {0};
    if (bluffs) {
        raise.face = options->faces[(int)(draw(&luck) * (float)options->face_count)];
        /* It pretends to hold as many as it does of its commonest face. */
        raise.count = honest_count(decision, temper.ear, temper.manner, raise.face,
                                   sight->of[commonest_face(options, sight)]);
    } else {
        int left = (int)(draw(&luck) * (float)whim_total(options, sight));
        for (int i = 0; i < options->face_count && left >= 0; i++) {
            raise.face = options->faces[i];
            left -= whim_weight(sight, raise.face);
        }
        raise.count = options->lowest[raise.face];
    }
    while (raise.count < decision->most_count && draw(&luck) < (bluffs ? STEP_UP / 2 : STEP_UP))
        raise.count++;
    return raise;
}

LdRaise ld_temper_move(LdTemper temper, const LdDecision *decision, const LdSight *sight,
                       uint32_t luck)
{
    if (draw(&luck) < challenge_chance(decision, temper.ear, temper.doubt, sight))
        return (LdRaise){0};
    float drawn = draw(&luck), bluff = strays[temper.candour].bluff;
    if (drawn < bluff + strays[temper.candour].whim)
        return stray(temper, decision, sight, drawn < bluff, luck);
    int face = honest_face(decision, temper.ear, temper.manner, sight);
    return (LdRaise){honest_count(decision, temper.ear, temper.manner, face, sight->of[face]),
                     face};
}

void ld_evidence_clear(LdEvidence *evidence)
{
    for (int ear = 0; ear < LD_EARS; ear++) {
        for (int doubt = 0; doubt < LD_DOUBTS; doubt++)
            evidence->challenges[ear][doubt] = 1;
        for (int manner = 0; manner < LD_MANNERS; manner++)
            for (int candour = 0; candour < LD_CANDOURS; candour++)
                evidence->raises[ear][manner][candour] = 1;
    }
}

/* The chance of going that many steps up. Beyond a few, all are taken as alike. */
static float chance_of_steps(int steps, float step_up)
{
    float chance = steps < 0 ? 0 : 1 - step_up;
    for (int step = 0; step < steps && step < 4; step++)
        chance *= step_up;
    return chance;
}

static void add_raise(LdEvidence *evidence, const LdDecision *decision, const LdSight *sight,
                      LdRaise raise)
{
    const LdOptions *options = &decision->options;
    int commonest = commonest_face(options, sight), seen = sight->of[raise.face];
    float whim = chance_of_steps(raise.count - options->lowest[raise.face], STEP_UP) *
                 (float)whim_weight(sight, raise.face) / (float)whim_total(options, sight);
    for (int ear = 0; ear < LD_EARS; ear++) {
        int best = honest_face(decision, ear, LD_SURE, sight);
        int faces[LD_MANNERS] = {honest_face(decision, ear, LD_CAREFUL, sight), commonest, best,
                                 best};
#pragma GCC unroll 4
        for (int manner = 0; manner < LD_MANNERS; manner++) {
            float honest = faces[manner] == raise.face &&
                           honest_count(decision, ear, manner, raise.face, seen) == raise.count;
            int pretended = honest_count(decision, ear, manner, raise.face, sight->of[commonest]);
            float bluff =
                chance_of_steps(raise.count - pretended, STEP_UP / 2) / (float)options->face_count;
            for (int candour = 0; candour < LD_CANDOURS; candour++)
                evidence->raises[ear][manner][candour] *= honest +
                                                          strays[candour].bluff * (bluff - honest) +
                                                          strays[candour].whim * (whim - honest);
        }
    }
}

void ld_evidence_add(LdEvidence *evidence, const LdDecision *decision, const LdSight *sight,
                     LdRaise move)
{
    /* A position that was set can hold moves that the rules would not have allowed. */
    const LdOptions *options = &decision->options;
    if (options->face_count == 0 || (move.count > 0 && move.count < options->lowest[move.face]))
        return;
    for (int ear = 0; options->may_challenge && ear < LD_EARS; ear++)
#pragma GCC unroll 4
        for (int doubt = 0; doubt < LD_DOUBTS; doubt++) {
            float chance = challenge_chance(decision, ear, doubt, sight);
            evidence->challenges[ear][doubt] *= SLIP + (move.count > 0 ? 1 - chance : chance);
        }
    if (move.count > 0)
        add_raise(evidence, decision, sight, move);
}

float ld_evidence_weigh(const LdEvidence *evidence, const LdTempers *before, LdTempers *after)
{
    typedef float ByDoubt __attribute__((vector_size(LD_DOUBTS * sizeof(float))));
    ByDoubt sums = {0}, challenges, weights;
    for (int ear = 0; ear < LD_EARS; ear++) {
        memcpy(&challenges, evidence->challenges[ear], sizeof challenges);
        for (int manner = 0; manner < LD_MANNERS; manner++)
            for (int candour = 0; candour < LD_CANDOURS; candour++) {
                memcpy(&weights, before->of[ear][manner][candour], sizeof weights);
                weights *= challenges * evidence->raises[ear][manner][candour];
                memcpy(after->of[ear][manner][candour], &weights, sizeof weights);
                sums += weights;
            }
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
}
