/* A bot at work at a live table, on a thread of its own: the seat's own, or the stand-in of a
   person whose time is up. After a fault an understudy plays, until a Lua bot is saved again. */
#ifndef PARLOR_TABLE_THINKER_H
#define PARLOR_TABLE_THINKER_H

#include "base/worker.h"
#include "bots/bot.h"

#define PARLOR_RELOAD_SECONDS 0.4

/* Starts with its first four members. While its job is busy, only `asked` may be read. */
typedef struct ParlorThinker {
    ParlorMatch *match;
    int seat;
    ParlorBotLimits limits;
    ParlorWaker waker;

    ParlorJob job;
    ParlorAnswer answer;
    bool asked;
    int for_move;  /* of its seat */
    double due_at; /* on its seat's clock */

    ParlorWorker *worker;
    const ParlorBotType *type;
    ParlorBot *bot, *understudy;
    ParlorChance chance;
    int faults;           /* of the bot, and then of its understudy */
    int moves_then;       /* of all seats, when it was asked */
    ParlorRecord *untold; /* up to a fault that has yet to be told */
    char *fault;          /* that one */
    double since_look;    /* at its files */
    bool told_end;
} ParlorThinker;

void parlor_thinker_ask(ParlorThinker *thinker);

/* After an answer with a fault. Returns a notice, to free with g_free. */
char *parlor_thinker_take_fault(ParlorThinker *thinker);

/* Lets time pass for an outside bot: it is reloaded if it was saved, and told how the match ends.
   The second says how soon that is worth doing again; it may be INFINITY. */
void parlor_thinker_idle(ParlorThinker *thinker, double seconds);
double parlor_thinker_rest(ParlorThinker *thinker);

/* The first makes the second quick. It can be asked again after them. */
void parlor_thinker_cancel(ParlorThinker *thinker);
void parlor_thinker_dismiss(ParlorThinker *thinker);

#endif
