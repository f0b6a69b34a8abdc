/* A bot on this machine that plays a session's seat, match after match. After a fault it concedes
   in a tournament, and elsewhere a built-in bot takes over. Faults become the session's notices. */
#ifndef PARLOR_CLIENT_AUTOPLAYER_H
#define PARLOR_CLIENT_AUTOPLAYER_H

#include "bots/bot.h"
#include "client/session.h"

typedef struct ParlorAutoplayerDesc {
    const ParlorBotType *type;
    ParlorBotLimits limits;
    ParlorSeed seed;
    bool paced; /* it moves no faster than a person can follow */
} ParlorAutoplayerDesc;

typedef struct ParlorAutoplayer ParlorAutoplayer;

ParlorAutoplayer *parlor_autoplayer_create(ParlorSession *session, ParlorAutoplayerDesc desc);
void parlor_autoplayer_destroy(ParlorAutoplayer *player);

/* After each update of the session. The bot thinks in it. Returns how long the owner may sleep. */
double parlor_autoplayer_update(ParlorAutoplayer *player);

/* What the bot did wrong in the latest match, in one line; or NULL. */
const char *parlor_autoplayer_fault(const ParlorAutoplayer *player);

/* Any thread. It stops thinking, and plays no more. */
void parlor_autoplayer_cancel(ParlorAutoplayer *player);

#endif
