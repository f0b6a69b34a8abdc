/* The scene of a game that has none: its view in words, a log, and a button for each action. */
#ifndef PARLOR_STAGE_PLAIN_SCENE_H
#define PARLOR_STAGE_PLAIN_SCENE_H

#include <parlor/scene.h>

#include "match/match.h"

/* It has no `create`: it also needs the match, to put things into words. */
extern const ParlorScene parlor_plain_scene;
void *parlor_plain_scene_create(ParlorHost *host, const ParlorMatch *match);

#endif
