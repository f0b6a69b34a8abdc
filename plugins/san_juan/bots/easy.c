/* Takes what brings the most at once: points when it builds, and cards or goods when it picks a
   role. It does not save up, plan its town or look at its rivals. */
#include "bots/bots.h"
#include "bots/estimates.h"
#include "rules/actions.h"

/* Among buildings of equal points the dearer does more. */
static float appeal(const SjState *view, int card)
{
    if (view->players[view->turn].working & sj_kind_bit(card))
        return 0;
    return (float)sj_points_for(view, view->turn, card) +
           0.1f * (float)sj_cost(card, view->edition);
}

static float role_appeal(const SjState *view, SjRole role, int privileges)
{
    if (role != SJ_BUILDER) {
        SjYield yield = sj_yield(view, view->turn, role, privileges);
        /* A good that is produced has still to be sold. */
        return yield.draws + yield.worth * (role == SJ_PRODUCER ? 0.75f : 1);
    }
    float best = 0;
    for (SjKinds kinds = sj_kinds_at_hand(view); kinds; kinds &= kinds - 1) {
        int card = sj_first_kind(kinds);
        if (sj_price_as_builder(view, card, privileges) >= 0 && appeal(view, card) > best)
            best = appeal(view, card);
    }
    return best;
}

/* Passing is worth 0. */
static float liking(const SjState *view, ParlorAction action)
{
    const SjPlayer *player = &view->players[view->turn];
    int card = sj_action_card(action), number = sj_action_number(action);
    int building = player->buildings[number ? number - 1 : 0].card;
    int spare = player->hand.count - SJ_OPENING_HAND;
    switch (sj_action_verb(action)) {
    case SJ_ROLE:
    case SJ_ROLE_NO_LIBRARY:
        return role_appeal(view, (SjRole)card, sj_privileges(view, action));
    case SJ_BUILD: /* a new site keeps the old building's points */
        return appeal(view, card) -
               (number ? (float)sj_points_for(view, view->turn, building) + 1 : 0);
    case SJ_PRODUCE:
    case SJ_SELL:
        return sj_usual_price(building);
    case SJ_SPEND:
        return -sj_usual_price(building);
    case SJ_KEEP:
    case SJ_TAKE:
        return appeal(view, card);
    case SJ_PAY:
    case SJ_DISCARD:
        return -appeal(view, card);
    case SJ_SWAP:
        return 1.5f - appeal(view, card);
    case SJ_TUCK_CHAPEL:
    case SJ_TUCK_BANK:
        return spare > 0 ? 1 / (1 + appeal(view, card)) : -1;
    case SJ_WAIVE:
        return -1;
    default:
        return 0;
    }
}

ParlorAction sj_easy_action(const SjState *view, const ParlorAction *legal, int count)
{
    int best = 0;
    float most = liking(view, legal[0]);
    for (int i = 1; i < count; i++) {
        float value = liking(view, legal[i]);
        if (value > most) {
            most = value;
            best = i;
        }
    }
    return legal[best];
}

ParlorAction sj_easy_think(void *bot, const ParlorTurn *turn)
{
    (void)bot;
    return sj_easy_action(turn->view, turn->legal, turn->legal_count);
}
