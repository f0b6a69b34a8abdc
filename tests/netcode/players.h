/* People who play Soccar on a simulated network, and measurements of what they see. */
#ifndef TESTS_PLAYERS_H
#define TESTS_PLAYERS_H

#include "netcode/network.h"
#include "rules/state.h"

/* Lengths are centimetres. A lurch is a drawn move in one tick that the speed does not explain. */
typedef struct Player {
    bool chases; /* the ball, with no aim, in place of the bot */
    struct ParlorDriver *bot;
    ParlorChance chance;
    ScControls whim;
    int whim_frames;

    int ticks, wall_ticks, kickoffs, respawns;
    float own_lurch, other_lurch, ball_lurch;
    float blast_lurch; /* of any car, after a goal */
} Player;

/* The hard bot plays, but now and then the player has a whim. A spectator only measures.
   The player must outlast the network. */
Client *join_player(Network *network, int seat, Line line, Player *player);
void player_clear(Player *player);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Player, player_clear)

ScControls chase_ball(const ScState *state, int seat, float throttle);

/* How far the ball is inside a car; below zero if it is clear. */
float ball_depth(const ScState *state, int seat);

static inline ScState *server_state(const Network *network)
{
    return network->match->play->state;
}

static inline const ScState *shown_state(const Client *client)
{
    return client->last_batch->view;
}

static inline float distance(ParlorVec3 from, ParlorVec3 to)
{
    return parlor_vec3_length(parlor_vec3_sub(to, from));
}

#endif
