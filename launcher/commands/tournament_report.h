/* What `parlor tournament` prints. */
#ifndef PARLOR_COMMANDS_TOURNAMENT_REPORT_H
#define PARLOR_COMMANDS_TOURNAMENT_REPORT_H

#include "tournament/tournament.h"

/* One line on standard error, which each call replaces. `fresh` games took those seconds. */
void parlor_show_standing(const ParlorTournament *tournament, int fresh, double seconds);

/* The game may be NULL. */
void parlor_print_tournament(const ParlorTournament *tournament, const ParlorGame *game,
                             double seconds);

/* Faults also go to standard error. */
void parlor_print_tournament_json(const ParlorTournament *tournament, double seconds);

#endif
