/* Plays single games of a plan. A game needs only the plan and its number, and gives plain data, so
   games can be played anywhere and in any order. */
#ifndef PARLOR_TOURNAMENT_ARENA_H
#define PARLOR_TOURNAMENT_ARENA_H

#include <stdatomic.h>

#include "plugin/catalog.h"
#include "rating/results.h"
#include "tournament/plan.h"

/* Sides are 0 and 1, as in the fixture. */
typedef struct ParlorPlayed {
    int number;
    ParlorOutcome outcome; /* of side 0 */
    int points[2];         /* the game's own score, of each side's best seat */
    int moves;
    char *fault; /* the cause, if the loser lost by one; or NULL */
    GBytes
        *replay; /* packed; NULL if it was not loaded, or the game reached the limit on actions */
} ParlorPlayed;

void parlor_played_destroy(ParlorPlayed *played);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorPlayed, parlor_played_destroy)

static inline int parlor_played_loser(const ParlorPlayed *played)
{
    return played->outcome == PARLOR_OUTCOME_WIN;
}

/* As in a replay file. Free with g_free. */
char *parlor_played_replay_text(const ParlorPlayed *played, ParlorError *error);

typedef struct ParlorArena ParlorArena;

/* Finds the plan's game and bots, and fails if one has changed. The plan must outlast it. */
ParlorArena *parlor_arena_open(const ParlorCatalog *catalog, const ParlorPlan *plan,
                               ParlorError *error);
void parlor_arena_close(ParlorArena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorArena, parlor_arena_close)

/* Are the bots still those of the plan? One thread at a time. */
bool parlor_arena_check(ParlorArena *arena, ParlorError *error);

/* Any thread. Leaves `played` NULL if it is stopped. */
bool parlor_arena_play(const ParlorArena *arena, int number, const atomic_bool *stop,
                       ParlorPlayed **played, ParlorError *error);

#endif
