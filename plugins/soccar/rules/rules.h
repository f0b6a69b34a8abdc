/* The parts of Soccar's rules. */
#ifndef SC_RULES_H
#define SC_RULES_H

#include <parlor/realtime.h>

#include "rules/state.h"

/* rules.c */
extern const ParlorRealtimeRules sc_rules;
bool sc_accepts(const ParlorSetup *setup, ParlorMessage *why);

/* A tick of play in which no goal counts and the time does not end. */
void sc_play_on(ScState *state, const ScControls *controls, ParlorEvents *events);

/* For benchmarks: a kickoff with no countdown, and the ball launched at random. */
void sc_stir(void *data, ParlorChance *chance);

/* credits.c: who gets a touch, a shot, a save, a goal or an assist. */
void sc_forget_touches(ScState *state);
void sc_credit_contacts(ScState *state, const ScBody *ball_before, ScReport report,
                        ParlorEvents *events);
void sc_credit_goal(ScState *state, int team, ParlorEvents *events);

/* Of some seats, the first with the most merit. */
int sc_best_player(const ScState *state, ParlorSeats seats);
int64_t sc_merit(const ScStats *stats);

/* fields.c */
extern const ParlorField sc_state_fields[];
extern const ParlorEventType sc_event_types[];
extern const ParlorControl sc_controls[];

/* online.c */
void sc_predict(void *data, const void *inputs, ParlorEvents *events);
void sc_present(void *data, const ParlorOutlook *outlook);

/* position.c */
bool sc_complete(void *state, const void *given, ParlorMessage *why);

/* words.c */
void sc_tell_event(const ParlorEvent *event, ParlorLines *lines);
ParlorMessage sc_tell_progress(const void *data);

#endif
