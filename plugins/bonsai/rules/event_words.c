/* The lines of the log. */
#include "rules/rules.h"

static ParlorMessage tell_gain(const BnGainEvent *gain)
{
    static const char *const forms[] = {N_("{0} got {1}."), N_("{0} got {1} and {2}."),
                                        N_("{0} got {1}, {2} and {3}.")};
    ParlorMessage line = PARLOR_MESSAGE(NULL, PARLOR_PLAYER(gain->seat));
    int count = 0;
    for (int kind = 0; kind < BN_KINDS; kind++)
        for (int i = 0; i < gain->tiles[kind] && count < PARLOR_COUNT(forms); i++) {
            line.id = forms[count++];
            line.arguments[count] = (ParlorArgument)PARLOR_TERM(bn_one_tile_words(kind));
        }
    return line;
}

static ParlorMessage tell_card(const char *form, const BnCardEvent *event)
{
    return PARLOR_MESSAGE(form, PARLOR_PLAYER(event->seat),
                          PARLOR_TERM(bn_card_type_word(event->card.type)));
}

static ParlorMessage tell_placement(const BnPlaceEvent *event)
{
    ParlorArgument who = PARLOR_PLAYER(event->seat),
                   tile = PARLOR_TERM(bn_one_tile_words(event->tile.kind));
    if (event->points == 0)
        return PARLOR_MESSAGE("{0} placed {1}.", who, tile);
    if (event->points < 0)
        return PARLOR_PLURAL("{0} placed {1} and lost {2} point.",
                             "{0} placed {1} and lost {2} points.", who, tile,
                             PARLOR_NUMBER(-event->points));
    return PARLOR_PLURAL("{0} placed {1} for {2} point.", "{0} placed {1} for {2} points.", who,
                         tile, PARLOR_NUMBER(event->points));
}

static ParlorMessage tell_pruning(const BnPruneEvent *event)
{
    return PARLOR_PLURAL("{0} pruned {1} tile.", "{0} pruned {1} tiles.",
                         PARLOR_PLAYER(event->seat), PARLOR_NUMBER(event->pruning.count));
}

static ParlorMessage tell_goal(const char *form, const BnGoalEvent *event)
{
    return PARLOR_MESSAGE(form, PARLOR_PLAYER(event->seat),
                          PARLOR_TERM(bn_color_word(event->goal.color)),
                          PARLOR_NUMBER(bn_goal_points(event->goal)));
}

static ParlorMessage tell_discard(const BnDiscardEvent *event)
{
    return PARLOR_MESSAGE("{0} discarded {1}.", PARLOR_PLAYER(event->seat),
                          PARLOR_TERM(bn_one_tile_words(event->kind)));
}

static ParlorMessage tell_end(const BnOverEvent *over)
{
    ParlorArgument points = PARLOR_NUMBER(over->points);
    if (over->outcome == BN_DRAWN)
        return PARLOR_PLAIN("Everyone kept passing, so the game is a draw.");
    if (over->outcome == BN_WON)
        return PARLOR_PLURAL("{1} won with {0} point.", "{1} won with {0} points.", points,
                             PARLOR_PLAYER(over->seat));
    if (over->points < over->target)
        return PARLOR_MESSAGE("The tree scored {0} of the {1} points needed.", points,
                              PARLOR_NUMBER(over->target));
    return PARLOR_PLAIN("The tree has the points, but not the three goals needed.");
}

static ParlorMessage tell(int type, const void *data)
{
    switch (type) {
    case BN_EVENT_CARD:
        return tell_card(N_("{0} took a {1} card."), data);
    case BN_EVENT_DROP:
        return tell_card(N_("A {1} card left the game."), data);
    case BN_EVENT_LAST_ROUND:
        return PARLOR_PLAIN("The deck is empty: one more turn each.");
    case BN_EVENT_GAIN:
        return tell_gain(data);
    case BN_EVENT_PLACE:
        return tell_placement(data);
    case BN_EVENT_PRUNE:
        return tell_pruning(data);
    case BN_EVENT_CLAIM:
        return tell_goal(N_("{0} claimed the {1} goal for {2} points."), data);
    case BN_EVENT_RENOUNCE:
        return tell_goal(N_("{0} renounced the {1} goal worth {2} points."), data);
    case BN_EVENT_DISCARD:
        return tell_discard(data);
    case BN_EVENT_PASS:
        return PARLOR_MESSAGE("{0} passed.", PARLOR_PLAYER(((const BnSeatEvent *)data)->seat));
    case BN_EVENT_OVER:
        return tell_end(data);
    default:
        return (ParlorMessage){0};
    }
}

void bn_tell_event(const ParlorEvent *event, ParlorLines *lines)
{
    ParlorMessage line = tell(event->type, event->data);
    if (line.id)
        lines->add(lines, line);
}
