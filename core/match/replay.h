/* Replay files: a finished match's record as JSON text. docs/storage.md has the format. */
#ifndef PARLOR_MATCH_REPLAY_H
#define PARLOR_MATCH_REPLAY_H

#include "match/match.h"
#include "plugin/catalog.h"

bool parlor_replay_save(const ParlorRecord *record, const char *path, ParlorError *error);

/* What such a file holds, as a text to free with g_free; and the match that it leads to. */
char *parlor_replay_text(const ParlorRecord *record);
ParlorMatch *parlor_replay_play(const ParlorCatalog *catalog, json_t *json, ParlorError *error);

/* Reads the file and plays it to its end. Errors name the file. */
ParlorMatch *parlor_replay_load(const ParlorCatalog *catalog, const char *path, ParlorError *error);

#endif
