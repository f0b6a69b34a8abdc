/* A view in words for the terminal, and an action as advice. */
#include "rules/actions.h"
#include "rules/allowance.h"
#include "rules/refusals.h"
#include "rules/rules.h"
#include "rules/score.h"

#define NAME(card) PARLOR_TERM(sj_cards[card].name)

ParlorMessage sj_tell_progress(const void *view)
{
    const SjState *state = view;
    return PARLOR_MESSAGE("Round {0} · Largest town: {1}", PARLOR_NUMBER(state->round),
                          PARLOR_NUMBER(sj_largest_town(state)));
}

ParlorMessage sj_tell_prices(int tile)
{
    const uint8_t *price = sj_tile_prices[tile];
    return PARLOR_MESSAGE("Prices: indigo {0}, sugar {1}, tobacco {2}, coffee {3}, silver {4}.",
                          PARLOR_NUMBER(price[0]), PARLOR_NUMBER(price[1]), PARLOR_NUMBER(price[2]),
                          PARLOR_NUMBER(price[3]), PARLOR_NUMBER(price[4]));
}

static void tell_town(const SjState *view, int seat, ParlorLines *lines)
{
    static const char *const forms[2][2] = {
        {N_("  {0}. {1}: {2}"), N_("  {0}. {1}: {2} [{3} under it]")},
        {N_("  {0}. {1}: {2} [holds a good]"), N_("  {0}. {1}: {2} [holds a good, {3} under it]")},
    };
    const SjPlayer *player = &view->players[seat];
    lines->add(lines,
               PARLOR_PLURAL("{0}: {1} card in hand, score {2}",
                             "{0}: {1} cards in hand, score {2}", PARLOR_PLAYER(seat),
                             PARLOR_NUMBER(player->hand.count), PARLOR_NUMBER(player->score)));
    for (int i = 0; i < player->building_count; i++) {
        const SjBuilding *building = &player->buildings[i];
        lines->add(lines, PARLOR_MESSAGE(forms[building->has_good][building->under.count > 0],
                                         PARLOR_NUMBER(i + 1), NAME(building->card),
                                         PARLOR_TERM(sj_brief(building->card, view->edition)),
                                         PARLOR_NUMBER(building->under.count)));
    }
}

static ParlorMessage tell_card(int card, int edition)
{
    return PARLOR_MESSAGE("  {0} (cost {1}, points {2}): {3}", PARLOR_TEXT(sj_card_keys[card]),
                          PARLOR_NUMBER(sj_cost(card, edition)),
                          PARLOR_NUMBER(sj_cards[card].points),
                          PARLOR_TERM(sj_effect(card, edition)));
}

static void tell_pile(const SjState *view, const char *title, const SjPile *pile,
                      ParlorLines *lines)
{
    if (pile->count == 0 || pile->cards[0] == PARLOR_NULL)
        return;
    lines->add(lines, PARLOR_PLAIN(title));
    for (int i = 0; i < pile->count; i++)
        lines->add(lines, tell_card(pile->cards[i], view->edition));
}

static void tell_roles(const SjState *view, bool picking, ParlorLines *lines)
{
    for (int role = 0; role < SJ_ROLES; role++) {
        const SjRoleType *type = &sj_roles[role];
        int holder = sj_role_holder(view, role);
        if (holder >= 0)
            lines->add(lines, PARLOR_MESSAGE(view->phase == role ? N_("{0}, now: picked by {1}")
                                                                 : N_("{0}: picked by {1}"),
                                             PARLOR_TERM(type->name), PARLOR_PLAYER(holder)));
        else if (picking)
            lines->add(lines,
                       PARLOR_MESSAGE(
                           "{0}: {1}. {2}.", PARLOR_TERM(type->name), PARLOR_TERM(type->action),
                           PARLOR_TERM(sj_library_ready(view) ? type->doubled : type->privilege)));
    }
}

void sj_tell_view(const void *view, int seat, ParlorLines *lines)
{
    const SjState *state = view;
    bool acting = seat == state->turn && state->phase != SJ_PHASE_GAME_OVER;
    lines->add(lines, PARLOR_MESSAGE("Round {0} · Governor: {1} · Supply: {2} · Discards: {3}",
                                     PARLOR_NUMBER(state->round), PARLOR_PLAYER(state->governor),
                                     PARLOR_NUMBER(state->supply_pile.count),
                                     PARLOR_NUMBER(state->discard_pile.count)));
    for (int owner = 0; owner < state->seats; owner++)
        tell_town(state, owner, lines);
    if (state->cathedral) {
        lines->add(lines, PARLOR_PLAIN("On the table:"));
        lines->add(lines, tell_card(SJ_CATHEDRAL, state->edition));
    }
    if (seat != PARLOR_SPECTATOR)
        tell_pile(state, N_("Your hand:"), &state->players[seat].hand, lines);
    tell_pile(state, N_("Drawn:"), &state->drawn, lines);
    tell_roles(state, acting && state->step == SJ_STEP_ROLE, lines);
    if (sj_current_tile(state) >= 0)
        lines->add(lines, sj_tell_prices(sj_current_tile(state)));
    if (acting)
        lines->add(lines, sj_prompt(state));
}

ParlorMessage sj_tell_action(const void *view, int seat, ParlorAction action)
{
    /* {0} is the card or role, {1} the building, and {2} its good. */
    static const char *const advice[SJ_VERBS] = {
        [SJ_PASS] = N_("Pass"),
        [SJ_ROLE] = N_("Pick the {0}"),
        [SJ_ROLE_NO_LIBRARY] = N_("Pick the {0}, and save the Library"),
        [SJ_BUILD] = N_("Build the {0}"),
        [SJ_WAIVE] = N_("Give up the privilege"),
        [SJ_PAY] = N_("Pay with the {0}"),
        [SJ_SPEND] = N_("Pay with the {2} on the {1}"),
        [SJ_PRODUCE] = N_("Produce {2}"),
        [SJ_SELL] = N_("Sell the {2}"),
        [SJ_KEEP] = N_("Keep the {0}"),
        [SJ_TAKE] = N_("Take the {0}"),
        [SJ_DISCARD] = N_("Discard the {0}"),
        [SJ_SWAP] = N_("Swap the {0}"),
        [SJ_TUCK_CHAPEL] = N_("Put the {0} under the Chapel"),
        [SJ_TUCK_BANK] = N_("Put the {0} under the Bank"),
    };
    const SjState *state = view;
    SjVerb verb = sj_action_verb(action);
    int card = sj_action_card(action), number = sj_action_number(action);
    bool is_role = verb == SJ_ROLE || verb == SJ_ROLE_NO_LIBRARY;
    ParlorMessage line = {
        verb == SJ_BUILD && number ? N_("Build the {0} over the {1}") : advice[verb],
        .arguments = {PARLOR_TERM(is_role ? sj_roles[card].name : sj_cards[card].name)}};
    if (number) {
        const SjCardType *building = &sj_cards[state->players[seat].buildings[number - 1].card];
        line.arguments[1] = (ParlorArgument)PARLOR_TERM(building->name);
        if (building->good)
            line.arguments[2] = (ParlorArgument)PARLOR_TERM(building->good);
    }
    return line;
}
