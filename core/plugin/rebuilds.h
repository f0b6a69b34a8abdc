/* For --dev: notices when a plugin's file is built again, and loads it beside the old build.

   Every game runs from a private copy, since a library that is overwritten in place crashes whoever
   has it loaded. Old builds stay loaded to the end, as anything may still point into them. */
#ifndef PARLOR_PLUGIN_REBUILDS_H
#define PARLOR_PLUGIN_REBUILDS_H

#include "base/worker.h"
#include "plugin/catalog.h"

typedef struct ParlorRebuilds ParlorRebuilds;

/* Replaces the catalog's games, so nothing may have used them yet. */
ParlorRebuilds *parlor_rebuilds_create(ParlorCatalog *catalog, ParlorError *error);
void parlor_rebuilds_destroy(ParlorRebuilds *rebuilds);

/* In between, a thread looks at the files, and wakes the owner when there is one to take. */
void parlor_rebuilds_watch(ParlorRebuilds *rebuilds, ParlorWaker waker);
void parlor_rebuilds_stop(ParlorRebuilds *rebuilds);

/* A game whose file has changed and come to rest, once; or NULL. */
const ParlorGame *parlor_rebuilds_take(ParlorRebuilds *rebuilds);

/* What that file now holds, or NULL. It lasts as long as `rebuilds`. */
const ParlorGame *parlor_rebuilds_load(ParlorRebuilds *rebuilds, const ParlorGame *old,
                                       ParlorError *error);

/* Puts such a build in the catalog, unless it is there. */
void parlor_rebuilds_adopt(ParlorRebuilds *rebuilds, const ParlorGame *fresh);

#endif
