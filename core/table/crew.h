/* The bots of a live real-time match, each on a thread of its own. */
#ifndef PARLOR_TABLE_CREW_H
#define PARLOR_TABLE_CREW_H

#include "base/worker.h"
#include "bots/driver.h"

typedef struct ParlorCrew ParlorCrew;

ParlorCrew *parlor_crew_create(const ParlorMatch *match, ParlorBotLimits limits);
void parlor_crew_destroy(ParlorCrew *crew);

/* Shows the present state to each bot that is not still thinking. */
void parlor_crew_ask(ParlorCrew *crew);

/* Writes each bot's latest answer, so one that is late keeps its input. Waits a moment for bots
   that were only just asked. */
void parlor_crew_collect(ParlorCrew *crew, ParlorInputs *inputs);

/* What the players should be told of a bot that has failed, or NULL. Free with g_free. */
char *parlor_crew_take_notice(ParlorCrew *crew);

/* Tells outside bots how the match has ended, and waits for them. */
void parlor_crew_finish(ParlorCrew *crew);

#endif
