/* Runs one route's handler, and gives it matches, bots and the store. */
#ifndef PARLOR_ROUTES_CALL_H
#define PARLOR_ROUTES_CALL_H

#include <parlor/routes.h>

#include "plugin/game.h"
#include "store/store.h"

/* It owns its texts. */
typedef struct ParlorReply {
    int status;
    char *content_type, *body;
} ParlorReply;

ParlorReply parlor_reply_refusal(int status, const char *why);
void parlor_reply_clear(ParlorReply *reply);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ParlorReply, parlor_reply_clear)

/* It waits for the disk and for bots. */
ParlorReply parlor_call_route(ParlorStore *store, const ParlorGame *game, const ParlorRoute *route,
                              const GPtrArray *parts, const char *parameters);

#endif
