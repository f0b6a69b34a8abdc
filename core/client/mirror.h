/* A room's match as one client knows it. Its state is that client's view, and its only events are
   those that it was sent, so scenes, bots and the terminal use it as they would a match here. */
#ifndef PARLOR_CLIENT_MIRROR_H
#define PARLOR_CLIENT_MIRROR_H

#include "table/batch.h"

typedef struct ParlorMirror {
    char name[PARLOR_NAME_BYTES]; /* the server's, for the match */
    ParlorMatch *match;
    int seat;
    bool has_view;
    GQueue batches;
    int moves; /* of all seats, once it is over */
} ParlorMirror;

/* From a message "start". A mirror is counted: whoever acquires it releases it. */
ParlorMirror *parlor_mirror_create(const ParlorGame *game, json_t *start, ParlorError *error);
ParlorMirror *parlor_mirror_acquire(ParlorMirror *mirror);
void parlor_mirror_release(ParlorMirror *mirror);

/* These take the messages "update" and "over". A refusal changes nothing. */
bool parlor_mirror_update(ParlorMirror *mirror, json_t *update, ParlorError *error);
bool parlor_mirror_finish(ParlorMirror *mirror, json_t *over, ParlorError *error);

void parlor_mirror_drop_batches(ParlorMirror *mirror);

/* A server and a client must play by the same rules. */
bool parlor_check_rules_version(const ParlorGame *game, const json_t *version, bool older_is_fine,
                                ParlorError *error);

#endif
