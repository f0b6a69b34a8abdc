/* How `hard` imagines a rival. A temper is a combination of four traits, and says how likely each
   move is, given the dice that the rival sees. */
#ifndef LD_TEMPER_H
#define LD_TEMPER_H

#include "bots/auction.h"

/* Does it take the others' bids as evidence? */
enum {
    LD_DEAF,
    LD_READER,   /* a bidder probably has one */
    LD_BELIEVER, /* surely one, and two if it boasts */
    LD_EARS
};

/* Its honest raise. */
enum {
    LD_CAREFUL, /* the likeliest bid, the lowest of equals */
    LD_PLAIN,   /* the lowest bid of its commonest face */
    LD_SURE,    /* its best face, as high as it can see */
    LD_BOLD,    /* its best face, as high as is more likely than not */
    LD_MANNERS
};

/* How often it makes another. */
enum {
    LD_STRICT,
    LD_LOOSE,
    LD_BLUFFER,
    LD_CANDOURS
};

/* When it challenges. */
enum {
    LD_PATIENT,
    LD_EVEN, /* exactly when a bid is less likely than not */
    LD_QUICK,
    LD_WEIGHING, /* when that is safer than its best raise */
    LD_DOUBTS
};

enum {
    LD_TEMPERS = LD_EARS * LD_MANNERS * LD_CANDOURS * LD_DOUBTS,
    LD_MOST_CREDIT = 2,
    LD_OPINIONS = 1 + (LD_EARS - 1) * LD_MOST_CREDIT,
    LD_MOST_SHORTFALL = LD_MAX_COUNT + 2,
    LD_SURPLUSES = LD_MOST_SHORTFALL + LD_MAX_DICE + LD_MAX_SEATS,
};

typedef struct LdTemper {
    uint8_t ear : 2, manner : 2, candour : 2, doubt : 2;
} LdTemper;

/* A weight for each temper. */
typedef union LdTempers {
    float of[LD_EARS][LD_MANNERS][LD_CANDOURS][LD_DOUBTS];
    float all[LD_TEMPERS];
} LdTempers;

/* The dice that a seat sees and that count as each face. */
typedef struct LdSight {
    uint8_t of[LD_FACES];
} LdSight;

/* A seat's chance that a bid holds: by its opinion of the face, from its ear and the bids, and by
   LD_MOST_SHORTFALL + what it sees - the count. */
typedef struct LdOdds {
    float of[LD_OPINIONS][LD_SURPLUSES];
} LdOdds;

/* What a rival's decision turns on, apart from its dice and its temper. */
typedef struct LdDecision {
    LdOptions options;
    int last_face, most_count;
    /* By what it sees: the odds of the last bid, and of each face's lowest. */
    const float *last_odds[LD_EARS], *odds[LD_EARS][LD_FACES];
} LdDecision;

/* The likelihood of some moves, as two factors. */
typedef struct LdEvidence {
    float raises[LD_EARS][LD_MANNERS][LD_CANDOURS];
    float challenges[LD_EARS][LD_DOUBTS];
} LdEvidence;

/* What is expected of a stranger. It adds up to 1. */
void ld_usual_tempers(LdTempers *tempers);

/* `share` is from 0 to the sum of the weights. */
LdTemper ld_temper_at(const LdTempers *tempers, float share);

void ld_work_out_odds(LdOdds *odds, const LdState *view, int seat);

/* `odds` are those of the seat whose turn it is, and must outlast the decision. */
void ld_decision_at(LdDecision *decision, const LdAuction *auction, const LdState *view,
                    const LdOdds *odds);

/* The move that the bits of `luck` draw. A count of 0 is the challenge, in the next one too. */
LdRaise ld_temper_move(LdTemper temper, const LdDecision *decision, const LdSight *sight,
                       uint32_t luck);

void ld_evidence_clear(LdEvidence *evidence);
void ld_evidence_add(LdEvidence *evidence, const LdDecision *decision, const LdSight *sight,
                     LdRaise move);

/* Bayes' rule, without normalising. Returns the sum of `after`. */
float ld_evidence_weigh(const LdEvidence *evidence, const LdTempers *before, LdTempers *after);

#endif
