/* What `medium` believes, in points unless a comment says otherwise. A weight that is `early`
   counts in full at the start, and fades to nothing as the largest town fills up. */
#ifndef SJ_WEIGHTS_H
#define SJ_WEIGHTS_H

#include "rules/state.h"

typedef struct SjCardWeights {
    float flat, early;     /* of having it built, besides the points that it scores at once */
    float with_production; /* early, for every two production buildings beyond the second */
    float in_hand;         /* of holding on to it */
} SjCardWeights;

typedef struct SjRoleWeights {
    float flat, early, with_two_players;
    float goods;  /* the share of the goods' worth that counts */
    float rivals; /* how much the rivals' mean gain counts against it */
    float doubled, last_pick;
} SjRoleWeights;

/* An X-macro, so that the tuner can name them too. */
#define SJ_PLAIN_WEIGHTS(WEIGHT)                                                          \
    WEIGHT(money) /* a hand card */                                                       \
    WEIGHT(money_early)                                                                   \
    WEIGHT(overflow) /* the share lost of a card above the hand limit */                  \
    WEIGHT(site)     /* one more building */                                              \
    WEIGHT(site_early)                                                                    \
    WEIGHT(site_behind)    /* for every two buildings behind the largest town */          \
    WEIGHT(cover)          /* building over another */                                    \
    WEIGHT(same_good)      /* early: a second production building of a kind */            \
    WEIGHT(planned)        /* the share of a bonus whose building is still in the hand */ \
    WEIGHT(finish)         /* ending the game, for each point of lead */                  \
    WEIGHT(last_build)     /* what a rival gains from it, for each card in its hand */    \
    WEIGHT(cost_in_hand)   /* the share of its cost that counts against a hand card */    \
    WEIGHT(out_of_reach)   /* for each card that is lacking to build it */                \
    WEIGHT(wanted_from)    /* above this a hand card is more than money */                \
    WEIGHT(regret)         /* the share of that which is lost in paying with it */        \
    WEIGHT(build_gain)     /* the share of its best build that counts for the builder */  \
    WEIGHT(privilege)      /* being able to use the builder's */                          \
    WEIGHT(poor_hand)      /* the councillor, when no hand card is wanted */              \
    WEIGHT(archive)        /* the councillor, with one */                                 \
    WEIGHT(trader_follows) /* the producer, when a rival can pick the trader next */      \
    WEIGHT(saved_library)                                                                 \
    WEIGHT(spent_good) /* the share of its price that a good is worth as payment */       \
    WEIGHT(swap_below) /* a hand card worth less goes to the office building */           \
    WEIGHT(tuck)       /* putting a card under a building */                              \
    WEIGHT(bank_wait)  /* early: the points that the bank should bring */

typedef struct SjWeights {
#define SJ_DECLARE(name) float name;
    SJ_PLAIN_WEIGHTS(SJ_DECLARE)
#undef SJ_DECLARE
    SjRoleWeights roles[SJ_ROLES];
    SjCardWeights cards[SJ_KINDS];
} SjWeights;

extern const SjWeights sj_medium_weights;

#endif
