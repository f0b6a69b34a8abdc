/* The matches of games' own HTTP routes. Each has an id that outlasts a new deal, and a note. */
#ifndef PARLOR_STORE_SERVED_H
#define PARLOR_STORE_SERVED_H

#include "store/store.h"

typedef struct ParlorServedRow {
    int64_t id;
    ParlorSaveMark mark;
    char *note;
} ParlorServedRow;

/* ParlorServedRow of one game, the newest first, from `last_id` down. */
GArray *parlor_store_list_served(ParlorStore *store, const char *game, int64_t last_id, int most,
                                 ParlorError *error);

/* Of all games; -1 after a failure. */
int parlor_store_count_served(ParlorStore *store, ParlorError *error);

/* Saves the record and the row together. A row with no id gets one. A row with an id and an empty
   mark drops the match that had this id. */
bool parlor_store_save_served(ParlorStore *store, ParlorServedRow *row, const ParlorRecord *record,
                              ParlorError *error);

#endif
