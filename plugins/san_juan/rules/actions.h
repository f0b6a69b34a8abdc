/* An action is a verb, a card or a role, and the number of a building. */
#ifndef SJ_ACTIONS_H
#define SJ_ACTIONS_H

#include <parlor/base.h>

typedef enum SjVerb {
    SJ_PASS,
    SJ_ROLE,
    SJ_ROLE_NO_LIBRARY,
    SJ_BUILD,
    SJ_WAIVE,
    SJ_PAY,
    SJ_SPEND,
    SJ_PRODUCE,
    SJ_SELL,
    SJ_KEEP,
    SJ_TAKE,
    SJ_DISCARD,
    SJ_SWAP,
    SJ_TUCK_CHAPEL,
    SJ_TUCK_BANK,
    SJ_VERBS
} SjVerb;

/* Parts that the verb does not have are 0. `pass` and `waive` are also their verbs' numbers. */
static inline ParlorAction sj_action(SjVerb verb, int card, int number)
{
    return (int)verb | card << 8 | number << 16;
}

static inline ParlorAction sj_role_action(int role, bool no_library)
{
    return sj_action(no_library ? SJ_ROLE_NO_LIBRARY : SJ_ROLE, role, 0);
}

/* `over` is the number of the building to cover, or 0. */
static inline ParlorAction sj_build_action(int card, int over)
{
    return sj_action(SJ_BUILD, card, over);
}

/* Pay, keep, take, discard, swap, chapel and bank. */
static inline ParlorAction sj_card_action(SjVerb verb, int card)
{
    return sj_action(verb, card, 0);
}

/* Spend, produce and sell. */
static inline ParlorAction sj_building_action(SjVerb verb, int number)
{
    return sj_action(verb, 0, number);
}

static inline SjVerb sj_action_verb(ParlorAction action)
{
    return (SjVerb)(action & 0xFF);
}

static inline int sj_action_card(ParlorAction action)
{
    return action >> 8 & 0xFF;
}

static inline int sj_action_role(ParlorAction action)
{
    return sj_action_card(action);
}

static inline int sj_action_number(ParlorAction action)
{
    return action >> 16;
}

#endif
