#include <string.h>

#include "rules/actions.h"
#include "rules/allowance.h"
#include "rules/piles.h"
#include "rules/price.h"
#include "rules/refusals.h"
#include "rules/rules.h"

#define NAME(card) PARLOR_TERM(sj_cards[card].name)
#define NO_OBJECTION ((ParlorMessage){0})

static const SjPlayer *mover(const SjState *view)
{
    return &view->players[view->turn];
}

static bool holds(const SjPile *pile, int card)
{
    return memchr(pile->cards, card, pile->count);
}

static ParlorMessage why_not_held(const SjState *view, int card)
{
    return holds(&mover(view)->hand, card)
               ? NO_OBJECTION
               : PARLOR_MESSAGE("You have no {0} in your hand.", NAME(card));
}

static bool lacks_building(const SjState *view, int number)
{
    return number < 1 || number > mover(view)->building_count;
}

static ParlorMessage no_such_building(int number)
{
    return PARLOR_MESSAGE("You have no building number {0}.", PARLOR_NUMBER(number));
}

ParlorMessage sj_why_not_role(const SjState *view, int role)
{
    if (sj_role_holder(view, role) < 0)
        return NO_OBJECTION;
    return PARLOR_MESSAGE("The {0} is already taken this round.", PARLOR_TERM(sj_roles[role].name));
}

static ParlorMessage why_not_site(const SjState *view, int card, int over)
{
    const SjPlayer *player = mover(view);
    if (!over)
        return player->building_count < SJ_FULL_TOWN ? NO_OBJECTION
                                                     : PARLOR_PLAIN("Your town is full.");
    if (!sj_has_power(player, SJ_BUILDS_OVER))
        return PARLOR_PLAIN("You need a Crane to build over a building.");
    if (lacks_building(view, over))
        return no_such_building(over);
    int covered = player->buildings[over - 1].card;
    if (sj_cards[covered].power == SJ_BUILDS_OVER)
        return PARLOR_MESSAGE("The {0} cannot build over itself.", NAME(covered));
    if (covered == card)
        return PARLOR_PLAIN("You cannot build over a building of the same kind.");
    return NO_OBJECTION;
}

ParlorMessage sj_why_not_build(const SjState *view, int card, int over, bool waived)
{
    if (card == SJ_CATHEDRAL && !view->cathedral)
        return view->new_buildings ? PARLOR_PLAIN("The Cathedral has already been built.")
                                   : PARLOR_MESSAGE("The {0} is not in this game.", NAME(card));
    if (card != SJ_CATHEDRAL && !holds(&mover(view)->hand, card))
        return why_not_held(view, card);
    if (!sj_is_production(card) && sj_find_building(mover(view), card))
        return PARLOR_MESSAGE("You already have the {0}, and may have only one.", NAME(card));
    ParlorMessage objection = why_not_site(view, card, over);
    if (objection.id)
        return objection;
    SjPrice price = sj_price(view, view->turn, card, over, waived);
    if (price.price <= price.cards + price.goods)
        return NO_OBJECTION;
    return PARLOR_PLURAL("The {1} costs you {0} card, and you can pay only {2}.",
                         "The {1} costs you {0} cards, and you can pay only {2}.",
                         PARLOR_NUMBER(price.price), NAME(card),
                         PARLOR_NUMBER(price.cards + price.goods));
}

ParlorMessage sj_why_not_produce(const SjState *view, int number)
{
    if (lacks_building(view, number))
        return no_such_building(number);
    const SjBuilding *building = &mover(view)->buildings[number - 1];
    if (!sj_is_production(building->card))
        return PARLOR_MESSAGE("The {0} is not a production building.", NAME(building->card));
    if (building->has_good)
        return PARLOR_MESSAGE("The {0} already holds a good.", NAME(building->card));
    return sj_can_draw(view) ? NO_OBJECTION : PARLOR_PLAIN("No card is left to become a good.");
}

ParlorMessage sj_why_not_sell(const SjState *view, int number)
{
    if (lacks_building(view, number))
        return no_such_building(number);
    const SjBuilding *building = &mover(view)->buildings[number - 1];
    return building->has_good ? NO_OBJECTION
                              : PARLOR_MESSAGE("The {0} holds no good.", NAME(building->card));
}

static ParlorMessage why_not_spend(const SjState *view, int number)
{
    if (!sj_has_power(mover(view), SJ_PAYS_WITH_GOODS))
        return PARLOR_PLAIN("Only a Black market that already stood lets you pay with goods.");
    if (sj_goods_left_to_spend(view, view->turn) <= 0)
        return PARLOR_PLAIN("The Black market takes no more goods for this building.");
    return sj_why_not_sell(view, number);
}

static ParlorMessage why_not_waive(const SjState *view)
{
    if (view->waived || view->turn != sj_chooser(view))
        return PARLOR_PLAIN("You have no privilege to give up.");
    return PARLOR_PLAIN("You could build nothing without the privilege.");
}

static ParlorMessage why_not_drawn(const SjState *view, int card)
{
    if (!holds(&view->drawn, card))
        return PARLOR_MESSAGE("There is no {0} among the cards drawn.", NAME(card));
    if (view->step == SJ_STEP_GOLDSMITH)
        return PARLOR_MESSAGE("Somebody has built the {0}, so you cannot take it.", NAME(card));
    return sj_finds(view) ? PARLOR_PLAIN("The Gold mine gives only the cheapest card.")
                          : PARLOR_PLAIN("The Gold mine needs four cards of different costs.");
}

static ParlorMessage prompt_to_discard(const SjState *view)
{
    ParlorArgument owed = PARLOR_NUMBER(view->owed);
    if (view->phase == SJ_PHASE_COUNCILLOR)
        return PARLOR_PLURAL("Discard {0} card from your whole hand.",
                             "Discard {0} cards from your whole hand.", owed);
    return PARLOR_PLURAL("Discard {0} card: you may keep {1}.",
                         "Discard {0} cards: you may keep {1}.", owed,
                         PARLOR_NUMBER(mover(view)->hand.count - view->owed));
}

ParlorMessage sj_prompt(const SjState *view)
{
    ParlorArgument owed = PARLOR_NUMBER(view->owed);
    switch (view->step) {
    case SJ_STEP_ROLE:
        return PARLOR_PLAIN("Pick a role.");
    case SJ_STEP_BUILD:
        return view->waived ? PARLOR_PLAIN("You gave up the privilege, so you must build.")
                            : PARLOR_PLAIN("Build a building, or pass.");
    case SJ_STEP_PAY:
        return PARLOR_PLURAL("Pay {0} more card for your building.",
                             "Pay {0} more cards for your building.", owed);
    case SJ_STEP_PRODUCE:
        return PARLOR_PLURAL("Produce {0} good, or pass.", "Produce up to {0} goods, or pass.",
                             PARLOR_NUMBER(sj_goods_left(view)));
    case SJ_STEP_SELL:
        return PARLOR_PLURAL("Sell {0} good, or pass.", "Sell up to {0} goods, or pass.",
                             PARLOR_NUMBER(sj_goods_left(view)));
    case SJ_STEP_KEEP:
        return PARLOR_PLURAL("Keep {0} card of those you drew.",
                             "Keep {0} cards of those you drew.", owed);
    case SJ_STEP_GOLDSMITH:
    case SJ_STEP_GOLD_MINE:
        return sj_finds(view) ? PARLOR_PLAIN("You struck gold: take a card.")
                              : PARLOR_PLAIN("You found nothing this time, so pass.");
    case SJ_STEP_IDLE:
        return PARLOR_PLAIN("You have nothing to choose, so pass.");
    case SJ_STEP_SWAP:
        return PARLOR_PLAIN("Swap a card at your Office building, or pass.");
    case SJ_STEP_CHAPEL:
        return PARLOR_PLAIN("Put a card under your Chapel, or pass.");
    case SJ_STEP_BANK:
        return PARLOR_PLAIN("Put cards under your Bank, once in the game, or pass.");
    case SJ_STEP_DISCARD:
        return prompt_to_discard(view);
    default:
        return PARLOR_PLAIN("The game is over.");
    }
}

static bool verb_fits_step(SjVerb verb, SjStep step)
{
    static const SjStep steps[SJ_VERBS] = {
        [SJ_PASS] = SJ_STEP_IDLE,
        [SJ_ROLE] = SJ_STEP_ROLE,
        [SJ_ROLE_NO_LIBRARY] = SJ_STEP_ROLE,
        [SJ_BUILD] = SJ_STEP_BUILD,
        [SJ_WAIVE] = SJ_STEP_BUILD,
        [SJ_PAY] = SJ_STEP_PAY,
        [SJ_SPEND] = SJ_STEP_PAY,
        [SJ_PRODUCE] = SJ_STEP_PRODUCE,
        [SJ_SELL] = SJ_STEP_SELL,
        [SJ_KEEP] = SJ_STEP_KEEP,
        [SJ_TAKE] = SJ_STEP_GOLD_MINE,
        [SJ_DISCARD] = SJ_STEP_DISCARD,
        [SJ_SWAP] = SJ_STEP_SWAP,
        [SJ_TUCK_CHAPEL] = SJ_STEP_CHAPEL,
        [SJ_TUCK_BANK] = SJ_STEP_BANK,
    };
    return steps[verb] == (step == SJ_STEP_GOLDSMITH ? SJ_STEP_GOLD_MINE : step);
}

ParlorMessage sj_why_not(const SjState *view, ParlorAction action)
{
    ParlorAction legal[SJ_MAX_LEGAL];
    if (parlor_action_index(legal, sj_legal(view, view->turn, legal), action) >= 0)
        return NO_OBJECTION;
    SjVerb verb = sj_action_verb(action);
    if (!verb_fits_step(verb, view->step))
        return sj_prompt(view);
    int card = sj_action_card(action), number = sj_action_number(action);
    switch (verb) {
    case SJ_ROLE:
        return sj_why_not_role(view, card);
    case SJ_ROLE_NO_LIBRARY:
        return PARLOR_PLAIN("A Library can be saved only at the first pick of a two-player round, "
                            "by its owner.");
    case SJ_BUILD:
        return sj_why_not_build(view, card, number, false);
    case SJ_WAIVE:
        return why_not_waive(view);
    case SJ_SPEND:
        return why_not_spend(view, number);
    case SJ_PRODUCE:
        return sj_why_not_produce(view, number);
    case SJ_SELL:
        return sj_why_not_sell(view, number);
    case SJ_KEEP:
    case SJ_TAKE:
        return why_not_drawn(view, card);
    default:
        return why_not_held(view, card);
    }
}
