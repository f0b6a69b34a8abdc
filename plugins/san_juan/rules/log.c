/* Events in words. The log names only cards that everyone saw, so it reads the same to all. */
#include <string.h>

#include "rules/events.h"
#include "rules/rules.h"

#define NAME(card) PARLOR_TERM(sj_cards[card].name)
#define GOOD(card) PARLOR_TERM(sj_cards[card].good)
#define SILENCE ((ParlorMessage){0})

static ParlorMessage tell_draw(const SjMove *move)
{
    ParlorArgument who = PARLOR_PLAYER(move->seat), count = PARLOR_NUMBER(move->cards.count);
    if (move->source == PARLOR_NULL)
        return PARLOR_PLURAL("{0} drew {1} card.", "{0} drew {1} cards.", who, count);
    return PARLOR_PLURAL("{0} drew {1} card with the {2}.", "{0} drew {1} cards with the {2}.", who,
                         count, NAME(move->source));
}

static ParlorMessage tell_turn_up(const SjMove *move)
{
    static const char *const lines[] = {
        N_("{0} turned up, with the {1}: {2}."),
        N_("{0} turned up, with the {1}: {2} and {3}."),
        N_("{0} turned up, with the {1}: {2}, {3} and {4}."),
        N_("{0} turned up, with the {1}: {2}, {3}, {4} and {5}."),
    };
    int count = move->cards.count < PARLOR_COUNT(lines) ? move->cards.count : PARLOR_COUNT(lines);
    ParlorMessage line = {lines[count - 1],
                          .arguments = {PARLOR_PLAYER(move->seat), NAME(move->source)}};
    for (int i = 0; i < count; i++)
        line.arguments[2 + i] = (ParlorArgument)NAME(move->cards.cards[i]);
    return line;
}

static ParlorMessage tell_goods(int type, const SjMove *move)
{
    ParlorArgument who = PARLOR_PLAYER(move->seat), good = GOOD(move->source);
    ParlorArgument price = PARLOR_NUMBER(move->value);
    switch (type) {
    case SJ_EVENT_PRODUCE:
        return sj_is_production(move->source) ? PARLOR_MESSAGE("{0} produced {1}.", who, good)
                                              : PARLOR_MESSAGE("{0} received {1}.", who, good);
    case SJ_EVENT_SELL:
        return PARLOR_PLURAL("{0} sold {1} for {2} card.", "{0} sold {1} for {2} cards.", who, good,
                             price);
    case SJ_EVENT_STORE:
        return PARLOR_PLURAL("{0} sold {1} for {2} card, and scored at the Harbor.",
                             "{0} sold {1} for {2} cards, and scored at the Harbor.", who, good,
                             price);
    case SJ_EVENT_SPEND:
        return PARLOR_MESSAGE("{0} paid with {1} at the Black market.", who, good);
    default:
        return PARLOR_MESSAGE("{0} lost the {1} on a covered building.", who, good);
    }
}

/* An event from a server may lack the cards that its line names. */
static bool can_be_told(int type, const SjMove *move)
{
    bool has_source = move->source != PARLOR_NULL,
         shows_cards =
             move->cards.count > 0 && !memchr(move->cards.cards, PARLOR_NULL, move->cards.count);
    if (move->from == SJ_PLACE_GOOD || move->to == SJ_PLACE_GOOD)
        return has_source && sj_cards[move->source].good;
    if (type == SJ_EVENT_TAKE || type == SJ_EVENT_COVER || type == SJ_EVENT_BUILD)
        return shows_cards;
    if (type == SJ_EVENT_TURN_UP)
        return has_source && shows_cards;
    return has_source || type != SJ_EVENT_TUCK;
}

static ParlorMessage tell_move(int type, const SjMove *move)
{
    ParlorArgument who = PARLOR_PLAYER(move->seat), count = PARLOR_NUMBER(move->cards.count);
    int card = move->cards.cards[0];
    if (move->from == SJ_PLACE_GOOD || move->to == SJ_PLACE_GOOD)
        return tell_goods(type, move);
    switch (type) {
    case SJ_EVENT_DRAW:
        return tell_draw(move);
    case SJ_EVENT_LOOK:
        return PARLOR_PLURAL("{0} looked at {1} card.", "{0} looked at {1} cards.", who, count);
    case SJ_EVENT_KEEP:
        return PARLOR_MESSAGE("{0} kept a card.", who);
    case SJ_EVENT_TURN_UP:
        return tell_turn_up(move);
    case SJ_EVENT_TAKE:
        return PARLOR_MESSAGE("{0} took the {1}.", who, NAME(card));
    case SJ_EVENT_DISCARD:
        return PARLOR_MESSAGE("{0} discarded a card.", who);
    case SJ_EVENT_SWAP:
        return PARLOR_MESSAGE("{0} gave up a card at the Office building.", who);
    case SJ_EVENT_TUCK:
        return PARLOR_MESSAGE("{0} put a card under the {1}.", who, NAME(move->source));
    case SJ_EVENT_COVER:
        return PARLOR_MESSAGE("{0} built over the {1}.", who, NAME(card));
    case SJ_EVENT_BUILD:
        if (move->value == 0)
            return PARLOR_MESSAGE("{0} built the {1} for nothing.", who, NAME(card));
        return PARLOR_PLURAL("{0} built the {1} for {2} card.", "{0} built the {1} for {2} cards.",
                             who, NAME(card), PARLOR_NUMBER(move->value));
    default: /* the lines before have told of payments and of the cards left over */
        return SILENCE;
    }
}

static ParlorMessage tell_pass(const SjSeatEvent *pass)
{
    ParlorArgument who = PARLOR_PLAYER(pass->seat);
    switch (pass->step) {
    case SJ_STEP_BUILD:
        return PARLOR_MESSAGE("{0} built nothing.", who);
    case SJ_STEP_PRODUCE:
        return PARLOR_MESSAGE("{0} produced nothing.", who);
    case SJ_STEP_SELL:
        return PARLOR_MESSAGE("{0} sold nothing.", who);
    case SJ_STEP_GOLDSMITH:
    case SJ_STEP_GOLD_MINE:
        return PARLOR_MESSAGE("{0} found nothing.", who);
    default:
        return SILENCE;
    }
}

static ParlorMessage tell(const ParlorEvent *event)
{
    const SjRoundEvent *round = event->data;
    const SjRoleEvent *role = event->data;
    const SjSeatEvent *seat = event->data;
    switch (event->type) {
    case SJ_EVENT_ROUND:
        return PARLOR_MESSAGE("Round {0} · Governor: {1}", PARLOR_NUMBER(round->round),
                              PARLOR_PLAYER(round->governor));
    case SJ_EVENT_ROLE:
        return PARLOR_MESSAGE(role->doubled ? N_("{0} picked the {1}, with the Library.")
                                            : N_("{0} picked the {1}."),
                              PARLOR_PLAYER(role->seat), PARLOR_TERM(sj_roles[role->role].name));
    case SJ_EVENT_PHASE_END:
        return SILENCE;
    case SJ_EVENT_TILE:
        return sj_tell_prices(((const SjTileEvent *)event->data)->tile);
    case SJ_EVENT_WAIVE:
        return PARLOR_MESSAGE("{0} gave up the privilege.", PARLOR_PLAYER(seat->seat));
    case SJ_EVENT_PASS:
        return tell_pass(seat);
    case SJ_EVENT_RESHUFFLE:
        return PARLOR_PLAIN("The discards were shuffled into a new supply.");
    case SJ_EVENT_GAME_OVER:
        return ((const SjGameOverEvent *)event->data)->out_of_rounds
                   ? PARLOR_PLAIN("The game ends after 100 rounds.")
                   : PARLOR_PLAIN("A town has 12 buildings: the game is over.");
    default:
        return can_be_told(event->type, event->data) ? tell_move(event->type, event->data)
                                                     : SILENCE;
    }
}

void sj_tell_event(const ParlorEvent *event, ParlorLines *lines)
{
    ParlorMessage line = tell(event);
    if (line.id)
        lines->add(lines, line);
}
