/* The scene of a game that has none: its fields, a log, and its actions or controls. */
#ifndef PARLOR_STAGE_PLAIN_SCENE_H
#define PARLOR_STAGE_PLAIN_SCENE_H

#include "match/match.h"
#include "stage/host.h"

/* It has no `create`: it also needs the match, to put things into words. */
extern const ParlorScene parlor_plain_scene;
void *parlor_plain_scene_create(ParlorHosting *hosting, const ParlorMatch *match);

#endif
