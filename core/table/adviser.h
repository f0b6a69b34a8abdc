/* Hints: the game's best bot thinks in a person's seat, from that seat's view, on its own thread.
 */
#ifndef PARLOR_TABLE_ADVISER_H
#define PARLOR_TABLE_ADVISER_H

#include "base/worker.h"
#include "bots/bot.h"

enum {
    PARLOR_MOST_HINTED_STEPS = 8
};

/* The seat's next steps, up to the end of its turn or one that reveals something. */
typedef struct ParlorHint {
    ParlorAction steps[PARLOR_MOST_HINTED_STEPS];
    int count;
} ParlorHint;

typedef struct ParlorAdviser ParlorAdviser;

/* Starts to think at once. The seat must act. */
ParlorAdviser *parlor_adviser_create(ParlorMatch *match, int seat, ParlorBotLimits limits,
                                     ParlorWaker waker);
void parlor_adviser_destroy(ParlorAdviser *adviser);

/* NULL while it thinks. It has no steps if the bot failed. */
const ParlorHint *parlor_adviser_hint(ParlorAdviser *adviser);

#endif
