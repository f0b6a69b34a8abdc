/* The rules in motion: a state, its chance, and its events as each seat saw them. */
#ifndef PARLOR_MATCH_PLAY_H
#define PARLOR_MATCH_PLAY_H

#include "match/seed.h"
#include "plugin/controls.h"

/* The array lasts until the next action; the events' data lasts as long as the play. */
typedef struct ParlorHistory {
    const ParlorEvent *events;
    int count;
} ParlorHistory;

typedef struct ParlorPlay {
    ParlorEvents sink;
    const ParlorGame *game;
    ParlorSetup setup;
    ParlorSeed seed;
    ParlorSecureChance chance;
    void *state;
    GArray *events; /* ParlorEvent, with all secrets */

    /* Redacted on demand. The spectators' is first. */
    struct {
        GArray *events;
        guint read;
    } seen[PARLOR_MAX_SEATS + 1];
} ParlorPlay;

ParlorPlay *parlor_play_create(const ParlorGame *game, const ParlorSetup *setup,
                               const ParlorSeed *seed);
void parlor_play_destroy(ParlorPlay *play);

/* Back to the deal. */
void parlor_play_restart(ParlorPlay *play);

bool parlor_play_is_over(const ParlorPlay *play);

/* None in a real-time game. */
ParlorSeats parlor_play_to_act(const ParlorPlay *play);

/* Empty for a seat that need not act. */
int parlor_play_legal(const ParlorPlay *play, int seat, ParlorAction *actions);
bool parlor_play_is_legal(const ParlorPlay *play, int seat, ParlorAction action);

/* The action must be legal. */
ParlorStep parlor_play_apply(ParlorPlay *play, int seat, ParlorAction action);

/* One tick of a real-time game that is not over. */
void parlor_play_step(ParlorPlay *play, const ParlorInputs *inputs);

/* Also forgets the events so far, which no longer lead to the state. */
bool parlor_play_set(ParlorPlay *play, json_t *position, ParlorError *error);

ParlorHistory parlor_play_history(ParlorPlay *play, int seat);

/* One of `events` as a seat sees it, with nothing kept: free its data with g_free. False if the
   seat does not see it at all. */
bool parlor_play_redact(const ParlorPlay *play, guint index, int seat, ParlorEvent *seen);

/* For a play that only mirrors another: drops its own events, and adds one that a seat has seen
   there, whose data it takes. */
void parlor_play_forget(ParlorPlay *play);
void parlor_play_witness(ParlorPlay *play, int seat, ParlorEvent event);

#endif
