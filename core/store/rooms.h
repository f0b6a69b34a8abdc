/* A server's rooms and their matches. Changes are copied as they happen, and written in groups. */
#ifndef PARLOR_STORE_ROOMS_H
#define PARLOR_STORE_ROOMS_H

#include "store/store.h"

/* Changes in their order. Once made, they need nothing that they were copied from. */
GArray *parlor_changes_create(void);

/* What a room is, besides its match; NULL closes it. `forgets_match` leaves that stored. */
void parlor_change_room(GArray *changes, const char *code, const json_t *room, bool forgets_match);

/* What the room's match has beyond `saved` moves; -1 for a match that is new. */
void parlor_change_match(GArray *changes, const char *code, const ParlorRecord *record, int saved);

/* The result of a tournament's game and, if it was played, its record. */
void parlor_change_cup_game(GArray *changes, const char *code, int number, const json_t *result,
                            const ParlorRecord *record);

/* All of them or none. */
bool parlor_store_apply(ParlorStore *store, const GArray *changes, ParlorError *error);

/* An object of [room, the id of its match or null] by code. */
json_t *parlor_store_load_rooms(ParlorStore *store, ParlorError *error);

/* After the rooms: a tournament's results in their order, with null for one that is damaged. */
json_t *parlor_store_load_cup_games(ParlorStore *store, const char *code, ParlorError *error);

#endif
