#include "routes/table.h"

#include <string.h>

#include "routes/parameters.h"

static bool is_usable(const ParlorRoute *route)
{
    if (!route->path || *route->path != '/' || !route->handle)
        return false;
    int parts = 0;
    for (const char *at = route->path; *at; at++)
        parts += *at == '{';
    return parts <= PARLOR_MAX_PATH_PARTS;
}

static bool check(const ParlorGameRoutes *routes, ParlorError *error)
{
    if (parlor_game_is_realtime(routes->game))
        return parlor_fail(error, "it is not turn-based");
    if (!routes->table.routes)
        return parlor_fail(error, "it lists none");
    for (const ParlorRoute *route = routes->table.routes; route->method; route++)
        if (!is_usable(route))
            return parlor_fail(error, "each needs a handler, and a path with at most %d names",
                               PARLOR_MAX_PATH_PARTS);
    return true;
}

static json_t *load_description(const ParlorGameRoutes *routes)
{
    if (!routes->table.description)
        return NULL;
    g_autofree char *path = g_build_filename(routes->game->assets, routes->table.description, NULL);
    json_error_t syntax;
    json_t *description = json_load_file(path, 0, &syntax);
    if (!description)
        parlor_warn("the routes of %s go undescribed: %s", routes->game->plugin.id, syntax.text);
    return description;
}

static void clear_routes(gpointer routes)
{
    json_decref(((ParlorGameRoutes *)routes)->description);
}

GArray *parlor_collect_routes(const ParlorCatalog *catalog)
{
    GArray *games = g_array_new(FALSE, FALSE, sizeof(ParlorGameRoutes));
    g_array_set_clear_func(games, clear_routes);
    for (guint i = 0; i < catalog->games->len; i++) {
        ParlorGameRoutes routes = {catalog->games->pdata[i]};
        const ParlorRouteTable *table = parlor_game_extension(routes.game, PARLOR_EXT_ROUTES);
        if (!table)
            continue;
        parlor_copy_sized(&routes.table, sizeof routes.table, table, table->size);
        ParlorError error;
        if (!check(&routes, &error)) {
            parlor_warn("the routes of %s are skipped: %s", routes.game->plugin.id, error.text);
            continue;
        }
        routes.description = load_description(&routes);
        g_array_append_val(games, routes);
    }
    return games;
}

const ParlorGameRoutes *parlor_find_path(const GArray *games, const char *path)
{
    for (guint i = 0; i < games->len; i++) {
        const ParlorGameRoutes *game = &g_array_index(games, ParlorGameRoutes, i);
        for (const ParlorRoute *route = game->table.routes; route->method; route++)
            if (parlor_path_fits(route->path, path, NULL))
                return game;
    }
    return NULL;
}

const ParlorRoute *parlor_find_route(const ParlorGameRoutes *game, const char *method,
                                     const char *path)
{
    const char *wanted = strcmp(method, "HEAD") == 0 ? "GET" : method;
    for (const ParlorRoute *route = game->table.routes; route->method; route++)
        if (strcmp(route->method, wanted) == 0 && parlor_path_fits(route->path, path, NULL))
            return route;
    return NULL;
}

char *parlor_path_methods(const ParlorGameRoutes *game, const char *path)
{
    GString *methods = g_string_new(NULL);
    for (const ParlorRoute *route = game->table.routes; route->method; route++)
        if (parlor_path_fits(route->path, path, NULL))
            g_string_append_printf(methods, "%s, ",
                                   strcmp(route->method, "GET") == 0 ? "GET, HEAD" : route->method);
    return g_string_free(g_string_append(methods, "OPTIONS"), FALSE);
}

static json_t *section(json_t *object, const char *name)
{
    if (!json_object_get(object, name))
        json_object_set_new(object, name, json_object());
    return json_object_get(object, name);
}

void parlor_describe_routes(const ParlorGameRoutes *game, json_t *document)
{
    json_object_update_missing(section(document, "paths"),
                               json_object_get(game->description, "paths"));
    const char *kind = NULL;
    json_t *components = json_object_get(game->description, "components"), *named = NULL;
    json_object_foreach (components, kind, named)
        json_object_update_missing(section(section(document, "components"), kind), named);
}
