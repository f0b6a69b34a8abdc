/* What the log and the terminal say. Messages are translated where they are read. */
#include "game.h"

void tell_event(const ParlorEvent *event, ParlorLines *lines)
{
    if (event->type != EVENT_SALE)
        return;
    const Sale *sale = event->data;
    for (int seat = 0; seat < MOST_SEATS && sale->bids[seat]; seat++)
        lines->add(lines, PARLOR_MESSAGE("{0} bid {1}.", PARLOR_PLAYER(seat),
                                         PARLOR_NUMBER(sale->bids[seat])));
    if (sale->lot.taker == PARLOR_NULL)
        lines->add(lines, PARLOR_PLAIN("All bids cancelled, so nobody took the lot."));
    else if (sale->lot.worth > 0)
        lines->add(lines, PARLOR_MESSAGE("{0} won a gem of {1}.", PARLOR_PLAYER(sale->lot.taker),
                                         PARLOR_NUMBER(sale->lot.worth)));
    else
        lines->add(lines, PARLOR_MESSAGE("{0} got a curse of {1}.", PARLOR_PLAYER(sale->lot.taker),
                                         PARLOR_NUMBER(-sale->lot.worth)));
}

ParlorMessage tell_progress(const void *view)
{
    return PARLOR_MESSAGE("{0} of {1} lots sold", PARLOR_NUMBER(((const Game *)view)->sold),
                          PARLOR_NUMBER(LOTS));
}
