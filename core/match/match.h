/* One running game: its record, its state and its clocks. It does not know what kind of player
   sits in a seat, and it reads no real clock: its owner says how much time has passed. */
#ifndef PARLOR_MATCH_MATCH_H
#define PARLOR_MATCH_MATCH_H

#include "match/play.h"
#include "match/record.h"

#define PARLOR_BOT_HOLD_SECONDS 0.6

typedef struct ParlorClock {
    ParlorTimeLimit limit;
    double spent; /* seconds of this turn */
} ParlorClock;

typedef struct ParlorMatch {
    ParlorRecord *record;
    ParlorPlay *play;
    double showing; /* seconds until the last events have been shown and the clocks run */
    ParlorClock clocks[PARLOR_MAX_SEATS];
    int usual_seconds; /* for a turn that the rules give no limit; 0 for none */
    int moves_made[PARLOR_MAX_SEATS];
    guint revealed_after; /* moves: the last step that revealed something */
    GArray *choices;      /* guint: the numbers of the moves that had an alternative */
    void *forked_state;   /* as its record's last fork left it, or NULL */
    GArray *keyframes;    /* in real time, since then: so a long replay seeks at once */
    ParlorStep last_step;
} ParlorMatch;

/* `seats` has one entry for each of the setup's seats. */
ParlorMatch *parlor_match_create(const ParlorGame *game, const ParlorSetup *setup,
                                 const ParlorSeed *seed, const ParlorSeatInfo *seats);

/* Plays a record again, and fails unless it leads to the result that it states. */
ParlorMatch *parlor_match_restore(const ParlorGame *game, const ParlorRecord *record,
                                  ParlorError *error);

/* Brings back the events that its play has forgotten, by playing the record again. What was taken
   from its history before is void. */
void parlor_match_recall_events(ParlorMatch *match);

/* Of a finished match, to watch while the original lives on or goes. */
ParlorMatch *parlor_match_copy(const ParlorMatch *match);

void parlor_match_destroy(ParlorMatch *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorMatch, parlor_match_destroy)

/* Before the match is saved or shown. A look that is too long is the default. */
void parlor_match_set_look(ParlorMatch *match, int seat, const char *look);

/* None when the match is finished, also by concession. */
ParlorSeats parlor_match_to_act(const ParlorMatch *match);

/* An action that is not legal changes nothing. */
bool parlor_match_act(ParlorMatch *match, int seat, ParlorAction action, ParlorError *error);

/* Can the seat take back its last choice? Never past a step that revealed something, nor past
   another seat's move in a game with secrets, which that move may give away. */
bool parlor_match_may_undo(const ParlorMatch *match, int seat);

/* Also takes back the steps since, and keeps the seat's clock. Earlier events' data is freed. */
void parlor_match_undo(ParlorMatch *match, int seat);

/* Of a real-time match, which is also over by concession. */
ParlorPace parlor_match_pace(const ParlorMatch *match);

/* One tick of a real-time match that is not finished. The inputs are first rounded to what the log
   keeps. An endless match keeps none. */
bool parlor_match_step(ParlorMatch *match, ParlorInputs *inputs, ParlorError *error);

bool parlor_match_may_concede(const ParlorMatch *match, int seat);

/* Ends the match, for their team-mates too. Of the other seats, those with the highest score win.
 */
void parlor_match_concede(ParlorMatch *match, ParlorSeats seats);

/* Gives a limit to every turn that has none, and starts the clocks afresh. */
void parlor_match_require_clock(ParlorMatch *match, int seconds);

void parlor_match_pass_time(ParlorMatch *match, double seconds);

/* When, on its clock, a bot should move so that a person can follow: it waits once a turn, and not
   for a step with no choice. */
double parlor_match_bot_due(const ParlorMatch *match, int seat, double hold_seconds);

/* INFINITY for a seat that has no limit or need not act. */
double parlor_match_time_left(const ParlorMatch *match, int seat);

/* Puts players in an order that is drawn from the seed. Team-mates stay together. */
void parlor_draw_seating(const ParlorGame *game, const ParlorSeed *seed, ParlorSeatInfo *seats,
                         int count);

#endif
