/* The games that are installed. A plugin that does not load is noted, and the others still do. */
#ifndef PARLOR_PLUGIN_CATALOG_H
#define PARLOR_PLUGIN_CATALOG_H

#include "plugin/game.h"

typedef struct ParlorCatalog {
    GPtrArray *games;    /* ParlorGame, by id */
    GPtrArray *problems; /* a sentence for each file that was skipped */
} ParlorCatalog;

ParlorCatalog *parlor_catalog_create(void);
void parlor_catalog_destroy(ParlorCatalog *catalog);

/* Of two plugins with one id, the first that is added stays. */
void parlor_catalog_add_file(ParlorCatalog *catalog, const char *path);

/* Adds PARLOR_PLUGIN_PATH, the bundled plugins, then the user's. */
void parlor_catalog_add_installed(ParlorCatalog *catalog);

/* `error` may be NULL. */
const ParlorGame *parlor_catalog_find(const ParlorCatalog *catalog, const char *id,
                                      ParlorError *error);

#endif
