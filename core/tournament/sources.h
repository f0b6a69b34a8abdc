/* The files of an outside bot. Once they change it is another bot, whose games do not belong with
   the first one's. */
#ifndef PARLOR_TOURNAMENT_SOURCES_H
#define PARLOR_TOURNAMENT_SOURCES_H

#include "base/error.h"

typedef struct ParlorSources {
    GPtrArray *paths;
    char *digest; /* of their contents; empty if there are none */
    char *stamp;  /* of their sizes and times */
} ParlorSources;

/* A Lua file and those that it requires by name, or a command's program and scripts. */
ParlorSources *parlor_sources_find(const char *word);
void parlor_sources_destroy(ParlorSources *sources);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorSources, parlor_sources_destroy)

/* Quick unless a file has been written to. */
bool parlor_sources_changed(ParlorSources *sources);

bool parlor_fail_changed(ParlorError *error, const char *word);

/* Compares a bot's digests. */
bool parlor_same_sources(const char *word, const char *before, const char *now, ParlorError *error);

#endif
