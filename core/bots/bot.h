/* A bot in a seat. It is given a copy of what its seat knows, so it can think on any thread. */
#ifndef PARLOR_BOTS_BOT_H
#define PARLOR_BOTS_BOT_H

#include "bots/limits.h"
#include "bots/types.h"
#include "match/match.h"

bool parlor_bot_overran(ParlorBotLimits limits, double seconds);

typedef struct ParlorBot ParlorBot;

ParlorBot *parlor_bot_create(const ParlorBotType *type, const ParlorPlay *play, int seat,
                             ParlorBotLimits limits);
void parlor_bot_destroy(ParlorBot *bot);

/* Takes note of the position, in which the bot's seat must act. */
void parlor_bot_prepare(ParlorBot *bot, ParlorPlay *play);

/* After its answer: plays that on the bot's own view, so that it can think about its next step.
   False if the step reveals something or ends the seat's turn. */
bool parlor_bot_go_on(ParlorBot *bot, ParlorAction action);

/* `policy` is NULL, or zeroed with room for each legal action. */
ParlorAnswer parlor_bot_think(ParlorBot *bot, ParlorChance *chance, double *policy);

/* Tells an outside bot how the match ended, with the events up to its last `prepare`. The bot may
   be NULL. */
void parlor_bot_finish(ParlorBot *bot, const ParlorMatch *match);

/* On the thread that thinks: see parlor_outsider_reload. */
bool parlor_bot_reload(ParlorBot *bot);

/* Any thread. Makes the bot answer soon, until it is prepared again. */
void parlor_bot_cancel(ParlorBot *bot);

/* The generator for a seat's next move. It follows from the record, so a resumed match goes on as
   it would have, and it does not depend on which of several seats answered first. */
ParlorChance parlor_bot_chance(const ParlorMatch *match, int seat);

#endif
