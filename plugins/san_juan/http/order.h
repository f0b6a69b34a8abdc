/* A whole turn, as a request's parameters order it. */
#ifndef SJ_HTTP_ORDER_H
#define SJ_HTTP_ORDER_H

#include <jansson.h>
#include <parlor/message.h>

#include "rules/state.h"

/* Lists of cards, or of buildings by their index. `build` and `special_target` have one at most. */
typedef enum SjOrderList {
    SJ_ORDER_BUILD,
    SJ_ORDER_SPECIAL_TARGET,
    SJ_ORDER_PAY,
    SJ_ORDER_SELLS,
    SJ_ORDER_PRODUCES,
    SJ_ORDER_KEEPS,
    SJ_ORDER_SWAPS,
    SJ_ORDER_FILLS,
    SJ_ORDER_BANK,
    SJ_ORDER_DISCARDS,
    SJ_ORDER_LISTS
} SjOrderList;

typedef struct SjOrder {
    int phase;
    int role;
    bool saves_library, waives;
    SjPile lists[SJ_ORDER_LISTS];
} SjOrder;

/* Are there no parameters but `np`? */
bool sj_orders_nothing(json_t *parameters);

/* Both refuse only what is malformed. `why` may refer to their arguments. */
bool sj_order_read(json_t *parameters, SjOrder *order, ParlorMessage *why);
bool sj_order_read_pick(const char *role, const json_t *parameters, SjOrder *order,
                        ParlorMessage *why);

/* Parameters that are read as this order. */
json_t *sj_order_json(const SjOrder *order);

#endif
