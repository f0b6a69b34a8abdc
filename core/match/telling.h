/* Events and views as translated lines of text. Rules that do not tell them get their fields. */
#ifndef PARLOR_MATCH_TELLING_H
#define PARLOR_MATCH_TELLING_H

#include "match/match.h"

/* Appends ParlorLogLine, whose texts the caller frees. */
void parlor_log_event(const ParlorMatch *match, const ParlorEvent *event, GArray *log);

/* Steps from a view on, as advice. Free with g_free. */
char *parlor_tell_steps(const ParlorMatch *match, const void *view, int seat,
                        const ParlorAction *steps, int count);

/* Both return a list of strings, which may be empty. */
GPtrArray *parlor_tell_event(const ParlorMatch *match, const ParlorEvent *event);
GPtrArray *parlor_tell_view(const ParlorMatch *match, const void *view, int seat);

#endif
