#include "http/moves.h"

#include "http/words.h"
#include "rules/actions.h"
#include "rules/piles.h"
#include "rules/powers.h"
#include "rules/price.h"
#include "rules/refusals.h"
#include "rules/rules.h"

typedef struct Turn {
    const SjGame *game;
    const SjOrder *order;
    const SjPlayer *player;
    int seat;
} Turn;

static bool illegal(const Turn *turn, ParlorMessage why)
{
    return sj_refuse(turn->game->call, 422, why);
}

/* The same seat may well be the first to act in the next phase. */
static bool goes_on(const Turn *turn)
{
    const SjState *state = turn->game->state;
    return state->turn == turn->seat && state->phase == turn->order->phase;
}

static bool is_at(const Turn *turn, SjStep step)
{
    return goes_on(turn) && turn->game->state->step == step;
}

static bool play(const Turn *turn, ParlorAction action)
{
    const SjGame *game = turn->game;
    if (!goes_on(turn))
        return illegal(turn, PARLOR_PLAIN("That is more cards or buildings than this turn takes."));
    /* The rules would name the building by its number, from 1. */
    if (sj_action_number(action) > turn->player->building_count)
        return illegal(turn, PARLOR_MESSAGE("Your buildings have the indexes 0 to {0}.",
                                            PARLOR_NUMBER(turn->player->building_count - 1)));
    ParlorMessage objection = sj_why_not(game->state, action);
    return objection.id ? illegal(turn, objection)
                        : game->call->act(game->call, game->match, turn->seat, action);
}

static bool play_cards(const Turn *turn, SjVerb verb, const SjPile *cards)
{
    for (int i = 0; i < cards->count; i++)
        if (!play(turn, sj_card_action(verb, cards->cards[i])))
            return false;
    return true;
}

static bool play_buildings(const Turn *turn, SjVerb verb, const SjPile *indexes)
{
    for (int i = 0; i < indexes->count; i++)
        if (!play(turn, sj_building_action(verb, indexes->cards[i] + 1)))
            return false;
    return true;
}

static bool pass_if_at(const Turn *turn, SjStep step)
{
    return !is_at(turn, step) || play(turn, SJ_PASS);
}

static bool must_be_over(const Turn *turn)
{
    return !goes_on(turn) || illegal(turn, sj_prompt(turn->game->state));
}

static bool pick(const Turn *turn)
{
    const SjOrder *order = turn->order;
    if (sj_role_holder(turn->game->state, order->role) < 0)
        return play(turn, sj_role_action(order->role, order->saves_library));
    const char *name = sj_find_role(sj_role_keys[order->role])->name;
    return illegal(turn, (ParlorMessage){"Role {0} is being taken", NULL, {PARLOR_TEXT(name)}});
}

static bool build(const Turn *turn)
{
    const SjPile *lists = turn->order->lists, *target = &lists[SJ_ORDER_SPECIAL_TARGET];
    if (lists[SJ_ORDER_BUILD].count == 0)
        return target->count || lists[SJ_ORDER_PAY].count || lists[SJ_ORDER_SELLS].count ||
                       turn->order->waives
                   ? illegal(turn, PARLOR_PLAIN("“build” must name the card to build."))
                   : play(turn, SJ_PASS);
    int over = target->count ? target->cards[0] + 1 : 0;
    return (!turn->order->waives || play(turn, SJ_WAIVE)) &&
           play(turn, sj_build_action(lists[SJ_ORDER_BUILD].cards[0], over)) &&
           play_buildings(turn, SJ_SPEND, &lists[SJ_ORDER_SELLS]) &&
           play_cards(turn, SJ_PAY, &lists[SJ_ORDER_PAY]) && must_be_over(turn);
}

static bool produce(const Turn *turn)
{
    return play_buildings(turn, SJ_PRODUCE, &turn->order->lists[SJ_ORDER_PRODUCES]) &&
           pass_if_at(turn, SJ_STEP_PRODUCE);
}

static bool sell(const Turn *turn)
{
    return play_buildings(turn, SJ_SELL, &turn->order->lists[SJ_ORDER_SELLS]) &&
           pass_if_at(turn, SJ_STEP_SELL);
}

static bool keep_whole_hand(const Turn *turn, const SjPile *keeps)
{
    SjPile rest = turn->player->hand;
    int size = rest.count - turn->game->state->owed;
    if (keeps->count != size)
        return illegal(turn,
                       PARLOR_PLURAL("With an Archive, “keeps” is your whole new hand: {0} card.",
                                     "With an Archive, “keeps” is your whole new hand: {0} cards.",
                                     PARLOR_NUMBER(size)));
    for (int i = 0; i < keeps->count; i++) {
        if (!memchr(rest.cards, keeps->cards[i], rest.count))
            return illegal(turn, PARLOR_MESSAGE("Your hand has too few of the {0}.",
                                                PARLOR_TERM(sj_cards[keeps->cards[i]].name)));
        sj_remove(&rest, keeps->cards[i]);
    }
    return play_cards(turn, SJ_DISCARD, &rest) && pass_if_at(turn, SJ_STEP_IDLE);
}

static bool take_counsel(const Turn *turn)
{
    const SjPile *keeps = &turn->order->lists[SJ_ORDER_KEEPS];
    if (keeps->count == 0 && is_at(turn, SJ_STEP_IDLE))
        return play(turn, SJ_PASS);
    if (sj_has_power(turn->player, SJ_DISCARDS_FROM_HAND))
        return keep_whole_hand(turn, keeps);
    return play_cards(turn, SJ_KEEP, keeps) && must_be_over(turn);
}

/* One step only: a gold mine turns up its cards after the goldsmith's are settled. */
static bool prospect(const Turn *turn)
{
    const SjPile *keeps = &turn->order->lists[SJ_ORDER_KEEPS];
    if (keeps->count > 1)
        return illegal(turn, PARLOR_PLAIN("You can win only one card at a time."));
    return keeps->count ? play_cards(turn, SJ_TAKE, keeps) : play(turn, SJ_PASS);
}

/* A swap draws cards, which the client must see before it goes on. */
static bool start_round(const Turn *turn)
{
    const SjPile *lists = turn->order->lists, *swaps = &lists[SJ_ORDER_SWAPS],
                 *fills = &lists[SJ_ORDER_FILLS], *bank = &lists[SJ_ORDER_BANK],
                 *discards = &lists[SJ_ORDER_DISCARDS];
    if (swaps->count && fills->count + bank->count + discards->count)
        return illegal(turn, PARLOR_PLAIN("“swaps” goes first, in a call of its own."));
    if (swaps->count)
        return play_cards(turn, SJ_SWAP, swaps) && pass_if_at(turn, SJ_STEP_SWAP);
    return pass_if_at(turn, SJ_STEP_SWAP) && play_cards(turn, SJ_TUCK_CHAPEL, fills) &&
           pass_if_at(turn, SJ_STEP_CHAPEL) && play_cards(turn, SJ_TUCK_BANK, bank) &&
           pass_if_at(turn, SJ_STEP_BANK) && play_cards(turn, SJ_DISCARD, discards) &&
           must_be_over(turn);
}

bool sj_play_order(const SjGame *game, const SjOrder *order)
{
    static bool (*const phases[])(const Turn *) = {
        [SJ_PHASE_BUILDER] = build,
        [SJ_PHASE_PRODUCER] = produce,
        [SJ_PHASE_TRADER] = sell,
        [SJ_PHASE_COUNCILLOR] = take_counsel,
        [SJ_PHASE_PROSPECTOR] = prospect,
        [SJ_PHASE_CHOOSE_ROLE] = pick,
        [SJ_PHASE_ROUND_START] = start_round,
    };
    int seat = game->state->turn;
    return phases[order->phase](&(Turn){game, order, &game->state->players[seat], seat});
}

/* A keep is left to the client even so, since the original's clients expect to make it. */
static bool find_forced_step(const SjState *state, ParlorAction *action)
{
    ParlorAction legal[SJ_MAX_LEGAL];
    if (sj_legal(state, state->turn, legal) != 1)
        return false;
    *action = legal[0];
    return sj_action_verb(*action) != SJ_KEEP;
}

bool sj_play_forced_steps(const SjGame *game, int seat)
{
    ParlorAction action = 0;
    while (game->state->turn == seat && find_forced_step(game->state, &action))
        if (!game->call->act(game->call, game->match, seat, action))
            return false;
    return true;
}

bool sj_play_automatically(const SjGame *game)
{
    ParlorCall *call = game->call;
    const SjState *state = game->state;
    bool played = true;
    while (played && state->phase != SJ_PHASE_GAME_OVER) {
        ParlorAction action = 0;
        if (game->players[state->turn] != SJ_HUMAN_PLAYER)
            played = call->let_bot_act(call, game->match, state->turn, SJ_HTTP_BOT);
        else if (find_forced_step(state, &action))
            played = call->act(call, game->match, state->turn, action);
        else
            break;
    }
    return played;
}
