/* A room of `bench --server`: opening it, and its players' connections. */
#ifndef PARLOR_BENCH_LOAD_ROOM_H
#define PARLOR_BENCH_LOAD_ROOM_H

#include "bench/load.h"

typedef struct ParlorLoadRoom ParlorLoadRoom;

typedef struct ParlorLoadPlayer {
    ParlorLoadRoom *room;
    ParlorPeer *peer;
    int place; /* in the room, which is not its seat */
} ParlorLoadPlayer;

/* The first member of a larger struct. It starts with the first three set, and the rest zero. */
struct ParlorLoadRoom {
    ParlorLoad *load;
    void (*hear)(ParlorLoadPlayer *player, bool binary, const char *text, size_t length);
    const char *bot; /* for the last seat, or NULL */

    ParlorPeer *order;
    ParlorLoadPlayer players[PARLOR_MAX_SEATS];
    int player_count;
    bool started;
};

/* Two by turns and six in real time, or the nearest that the game takes. */
int parlor_load_seats(const ParlorGame *game);

/* Runs the clients while too many rooms are still opening. */
void parlor_load_room_open(ParlorLoadRoom *room);
void parlor_load_room_close(ParlorLoadRoom *room);

/* Takes the message. */
void parlor_load_send(ParlorLoadPlayer *player, json_t *message);

/* Goes by how Parlor's server begins a message: to parse them all would cost as much as the server
   that is being measured. */
#define PARLOR_LOAD_IS(text, type) g_str_has_prefix(text, "{\"type\":\"" type "\"")

#endif
