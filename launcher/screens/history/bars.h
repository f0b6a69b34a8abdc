/* The rows above and below the History tab's list. */
#ifndef PARLOR_SCREENS_HISTORY_BARS_H
#define PARLOR_SCREENS_HISTORY_BARS_H

#include "screens/parts/list.h"

typedef enum ParlorToolbarChoice {
    PARLOR_TOOLBAR_NOTHING,
    PARLOR_TOOLBAR_FILTER, /* it has changed the filter */
    PARLOR_TOOLBAR_IMPORT
} ParlorToolbarChoice;

/* Its first control has the id "filter". */
ParlorToolbarChoice parlor_draw_history_toolbar(ParlorDisplay *display,
                                                const ParlorCatalog *catalog, ParlorRect row,
                                                ParlorMatchFilter *filter);

typedef struct ParlorHistoryFooter {
    const ParlorList *list;
    const char *status; /* or NULL, for the keys and the place in the list */
    bool failed, may_undo, of_deleted;
} ParlorHistoryFooter;

/* True to undo. */
bool parlor_draw_history_footer(ParlorDisplay *display, const ParlorHistoryFooter *footer,
                                ParlorRect row);

#endif
