/* The routes of all plugins, and their descriptions. Of two with one path, the first has it. */
#ifndef PARLOR_ROUTES_TABLE_H
#define PARLOR_ROUTES_TABLE_H

#include <parlor/routes.h>

#include "plugin/catalog.h"
#include "plugin/json.h"

typedef struct ParlorGameRoutes {
    const ParlorGame *game;
    ParlorRouteTable table; /* a copy at the host's size */
    json_t *description;    /* or NULL */
} ParlorGameRoutes;

/* ParlorGameRoutes. A game whose routes are unusable is left out, with a warning. */
GArray *parlor_collect_routes(const ParlorCatalog *catalog);

/* The game that has the path, or NULL. */
const ParlorGameRoutes *parlor_find_path(const GArray *games, const char *path);

const ParlorRoute *parlor_find_route(const ParlorGameRoutes *game, const char *method,
                                     const char *path);

/* As for an Allow header. Free with g_free. */
char *parlor_path_methods(const ParlorGameRoutes *game, const char *path);

/* Adds what the document does not have yet. */
void parlor_describe_routes(const ParlorGameRoutes *game, json_t *document);

#endif
