/* A match in words. */
#include "rules/rules.h"

static void tell_goal(const ScGoal *goal, ParlorLines *lines)
{
    ParlorArgument blue = PARLOR_NUMBER(goal->score[0]), orange = PARLOR_NUMBER(goal->score[1]);
    if (goal->scorer == PARLOR_NULL)
        lines->add(lines, PARLOR_MESSAGE("An own goal. Blue {0}, Orange {1}.", blue, orange));
    else if (goal->assist == PARLOR_NULL)
        lines->add(lines, PARLOR_MESSAGE("Goal: {2}. Blue {0}, Orange {1}.", blue, orange,
                                         PARLOR_PLAYER(goal->scorer)));
    else
        lines->add(lines, PARLOR_MESSAGE("Goal: {2}, from {3}. Blue {0}, Orange {1}.", blue, orange,
                                         PARLOR_PLAYER(goal->scorer), PARLOR_PLAYER(goal->assist)));
}

void sc_tell_event(const ParlorEvent *event, ParlorLines *lines)
{
    const ScTouch *touch = event->data;
    const ScDemolition *demolition = event->data;
    if (event->type == SC_EVENT_GOAL)
        tell_goal(event->data, lines);
    else if (event->type == SC_EVENT_SAVE)
        lines->add(lines, PARLOR_MESSAGE("Save: {0}.", PARLOR_PLAYER(touch->seat)));
    else if (event->type == SC_EVENT_DEMOLITION)
        lines->add(lines, PARLOR_MESSAGE("{0} demolished {1}.", PARLOR_PLAYER(demolition->attacker),
                                         PARLOR_PLAYER(demolition->victim)));
    else if (event->type == SC_EVENT_OVERTIME)
        lines->add(lines, PARLOR_PLAIN("Overtime: the next goal wins."));
}

ParlorMessage sc_tell_progress(const void *data)
{
    const ScState *state = data;
    ParlorArgument blue = PARLOR_NUMBER(state->score[0]), orange = PARLOR_NUMBER(state->score[1]);
    uint32_t seconds = sc_seconds_left(state);
    if (state->mode == SC_FREE_PLAY)
        return PARLOR_PLAIN("Free play");
    if (state->overtime)
        return PARLOR_MESSAGE("{0}–{1} in overtime", blue, orange);
    return PARLOR_MESSAGE("{0}–{1} with {2}:{3}{4} left", blue, orange, PARLOR_NUMBER(seconds / 60),
                          PARLOR_NUMBER(seconds % 60 / 10), PARLOR_NUMBER(seconds % 10));
}
