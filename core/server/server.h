/* The matchmaker and its rooms, on one port and one loop. */
#ifndef PARLOR_SERVER_SERVER_H
#define PARLOR_SERVER_SERVER_H

#include "cluster/bus.h"
#include "net/listener.h"
#include "plugin/catalog.h"

typedef struct ParlorRoomLimits {
    int rooms, rooms_per_address, realtime_rooms;
    int members;            /* of a room, spectators too */
    int guesses_per_minute; /* wrong codes, for each address */
    int name_letters, chat_letters, nesting;
    int empty_seconds; /* until a room that nobody is connected to closes */
    int away_seconds;  /* until a bot plays for someone who has dropped, with no more waiting */
    int turn_seconds;  /* where the game names no limit */
} ParlorRoomLimits;

extern const ParlorRoomLimits parlor_usual_room_limits;

typedef struct ParlorServerDesc {
    const ParlorCatalog *catalog;
    ParlorListenerDesc listener; /* the server fills in the handlers */
    ParlorRoomLimits limits;
    const char *database;        /* NULL to store nothing */
    const char *usual_game;      /* for a request that names none */
    const ParlorGame *only_game; /* if set, there is one room, and it needs no code */
    enum {
        PARLOR_ROUTES_IF_PRIVATE,
        PARLOR_ROUTES_ON,
        PARLOR_ROUTES_OFF
    } game_routes;
    int move_ms;            /* for its bots; 0 for the default */
    bool logs;              /* who comes and goes, on standard error */
    ParlorBusDesc cluster;  /* in one, the database is only for finished matches */
    const char *advertised; /* the URL at which players reach it there; NULL for the listener's */
} ParlorServerDesc;

typedef struct ParlorServer ParlorServer;

/* Opens the rooms that the database holds, which no other server may be using. */
ParlorServer *parlor_server_create(ParlorLoop *loop, const ParlorServerDesc *desc,
                                   ParlorError *error);

/* Stores what is left and tells everyone. Destroy the loop next. */
void parlor_server_destroy(ParlorServer *server);

ParlorListener *parlor_server_listener(const ParlorServer *server);

#endif
