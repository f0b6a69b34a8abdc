/* A bot in a seat. It is given a copy of what its seat knows, so it can think on any thread. */
#ifndef PARLOR_BOTS_BOT_H
#define PARLOR_BOTS_BOT_H

#include "bots/types.h"
#include "match/match.h"

enum {
    PARLOR_DEFAULT_MOVE_MS = 1000,
    PARLOR_MOST_MOVE_MS = 3600000,
    PARLOR_MOST_EFFORT = 100000000
};

typedef struct ParlorBotLimits {
    int move_ms; /* 0 for the default */
    int effort;  /* if not 0, in place of a time limit */
    int threads; /* 0 for one */
} ParlorBotLimits;

typedef struct ParlorAnswer {
    ParlorAction action;
    double seconds;
    const char *fault; /* NULL, or what the bot did wrong */
} ParlorAnswer;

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

/* Any thread. Makes the bot answer soon, until it is prepared again. */
void parlor_bot_cancel(ParlorBot *bot);

/* The generator for a seat's next move. It follows from the record, so a resumed match goes on as
   it would have, and it does not depend on which of several seats answered first. */
ParlorChance parlor_bot_chance(const ParlorMatch *match, int seat);

#endif
