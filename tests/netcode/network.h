/* A server and its clients, on a simulated clock and simulated lines. All of it is seeded. */
#ifndef TESTS_NETWORK_H
#define TESTS_NETWORK_H

#include "netcode/prediction.h"
#include "netcode/referee.h"
#include "support/games.h"

/* The same both ways. */
typedef struct Line {
    double round_trip;
    double jitter;        /* each message takes up to this much more or less */
    double loss, repeats; /* odds; a line with either also reorders, as UDP would */
    double stall_odds; /* that a message is lost and sent again, holding up the rest, as in TCP */
} Line;

typedef struct Pipe {
    GQueue packets;
    double blocked_until;
    int64_t messages, bytes; /* with WebSocket's framing */
} Pipe;

typedef struct Client Client;
struct Client {
    int seat;
    Line line;
    double frame_seconds; /* 0 for 60 frames a second */

    /* Each may be NULL. */
    void (*drive)(Client *client, const void *predicted, void *input);
    void (*watch)(Client *client, const ParlorBatch *batch);
    void *context;

    struct Network *network;
    ParlorPrediction *prediction;
    ParlorLink *link;
    Pipe up, down;
    double next_frame, clock_offset;
    bool frozen; /* its program hangs */
    ParlorBatch *last_batch;
    GArray *event_types; /* int: of all that it was shown */
};

typedef struct Network {
    ParlorMatch *match;
    ParlorReferee *referee;
    ParlorChance chance;
    GPtrArray *clients;
    double now;
    int64_t ticks;
    void (*after_tick)(struct Network *network);
    void *context;
} Network;

/* One letter a seat: p for a person, or a bot by its first: e, m, h or r. `option` may be NULL. */
ParlorMatch *match_of(const ParlorGame *game, const char *seats, const char *option, int seed);

/* Takes the match. */
Network *network_create(ParlorMatch *match);
void network_destroy(Network *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Network, network_destroy)

Client *network_join(Network *network, Client client);
void network_drop(Network *network, Client *client);
void network_run(Network *network, double seconds);

/* Nothing arrives for so long, and then all of it does. */
void pipe_stall(Network *network, Pipe *pipe, double seconds);
void pipe_lose_all(Pipe *pipe);

int count_shown(const Client *client, int event_type);
int count_happened(const Network *network, int event_type);

#endif
