/* The order of play: rounds, phases and turns, and the draws that open and close them. */
#ifndef SJ_TURNS_H
#define SJ_TURNS_H

#include "rules/moves.h"

void sj_pick_role(SjPlay *play, int role, bool doubled);

/* Ends the turn of the seat to act in a role's phase, and opens whatever comes next. */
void sj_end_turn(SjPlay *play);

/* Gives the seat to act its first step of a prospector phase from `step` on, if it has one. */
bool sj_prospect_from(SjPlay *play, SjStep step);

/* At a round's start: goes on to the first step from `step` on that applies to the seat to act,
   or else to the next seat, and in the end to the governor's pick. */
void sj_start_round_from(SjPlay *play, SjStep step);

/* The changes that showing an event repeats on a view. */
void sj_open_round(SjState *view, int round, int governor);
void sj_open_phase(SjState *view, int chooser, int role, bool doubled);
void sj_return_tile(SjState *view);

#endif
