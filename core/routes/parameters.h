/* What a request says: the parts of its path, and its parameters from JSON, a form or the query. */
#ifndef PARLOR_ROUTES_PARAMETERS_H
#define PARLOR_ROUTES_PARAMETERS_H

#include "net/peer.h"
#include "plugin/json.h"

enum {
    PARLOR_MOST_FORM_FIELDS = 256
};

/* Does the path fit a pattern such as "/tables/{id}"? It may end with a slash. If `parts` is given,
   it gets what stood for each name, decoded, or NULL where that is no text. Free with g_free. */
bool parlor_path_fits(const char *pattern, const char *path, GPtrArray *parts);

/* An object, as `ParlorCall.parameters` describes it, or NULL. */
json_t *parlor_read_parameters(const ParlorRequest *request, int nesting, ParlorError *error);

#endif
