/* What a building costs a seat, and what the seat can pay with. A view is enough. */
#ifndef SJ_PRICE_H
#define SJ_PRICE_H

#include "rules/state.h"

enum {
    SJ_MAX_DISCOUNTS = SJ_FULL_TOWN + 2,
    SJ_MAX_LEGAL = SJ_KINDS * SJ_FULL_TOWN + 2 /* in any legal list */
};

typedef struct SjDiscount {
    const char *name; /* a message id */
    int source;       /* the kind of building that gives it; PARLOR_NULL for the privilege */
    int amount;
} SjDiscount;

typedef struct SjPrice {
    int cost;
    int price; /* the cost less the discounts, but not below 0 */
    int discount_count;
    SjDiscount discounts[SJ_MAX_DISCOUNTS];
    int cards; /* in the hand, besides the one to build */
    int goods; /* that the black market would take: any but the covered building's */
} SjPrice;

/* Before the build. `over` is the number of the building to cover, or 0. The privilege counts for
   the chooser of a builder phase, unless it is `waived` here or already. */
SjPrice sj_price(const SjState *view, int seat, int card, int over, bool waived);

/* The same price, without its reasons. */
int sj_price_to_pay(const SjState *view, int seat, int card, int over, bool waived);

/* Lists the builds that the seat can pay, and returns how many. */
int sj_list_builds(const SjState *view, int seat, bool waived, ParlorAction *actions);

/* Lists all that the seat to act may do in its build step, and returns how many. */
int sj_list_builder_actions(const SjState *view, ParlorAction *actions);

/* While the seat pays: how many more of its goods may stand in for cards. */
int sj_goods_left_to_spend(const SjState *view, int seat);

#endif
