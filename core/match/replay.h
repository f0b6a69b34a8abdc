/* Replay files: a finished match's record as JSON text. docs/storage.md has the format. */
#ifndef PARLOR_MATCH_REPLAY_H
#define PARLOR_MATCH_REPLAY_H

#include "match/match.h"
#include "plugin/catalog.h"

bool parlor_replay_save(const ParlorRecord *record, const char *path, ParlorError *error);

/* Reads the file and plays it to its end. Errors name the file. */
ParlorMatch *parlor_replay_load(const ParlorCatalog *catalog, const char *path, ParlorError *error);

#endif
