/* Events and views as translated lines of text. Rules that do not tell them get their fields. */
#ifndef PARLOR_MATCH_TELLING_H
#define PARLOR_MATCH_TELLING_H

#include "match/match.h"

/* Both return a list of strings, which may be empty. */
GPtrArray *parlor_tell_event(const ParlorMatch *match, const ParlorEvent *event);
GPtrArray *parlor_tell_view(const ParlorMatch *match, const void *view, int seat);

#endif
