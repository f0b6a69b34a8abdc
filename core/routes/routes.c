/* The loop's side: a request is checked and queued here, and answered when its call is done. */
#include "routes/routes.h"

#include <string.h>

#include "routes/call.h"
#include "routes/parameters.h"
#include "routes/table.h"

enum {
    MOST_ERRANDS = 64
};

#define ANY_ORIGIN "Access-Control-Allow-Origin: *\r\n"

struct ParlorRoutes {
    ParlorLoop *loop;
    GArray *games; /* ParlorGameRoutes */
    int nesting;
    int errands; /* waiting or running */
    GThreadPool *thread;
    ParlorStore *store; /* the thread's */
    atomic_bool stopping;
};

typedef struct Errand {
    ParlorRoutes *routes;
    const ParlorGameRoutes *owner;
    const ParlorRoute *route;
    GPtrArray *parts;
    char *parameters;
    ParlorReply reply;

    /* The loop's alone. */
    ParlorPeer *peer; /* NULL once it has closed */
    const ParlorPeerHandlers *handlers;
    void *context;
} Errand;

static void send_reply(ParlorPeer *peer, const ParlorGameRoutes *owner, const ParlorReply *reply,
                       const char *more_headers)
{
    g_autofree char *headers =
        g_strconcat(owner->table.any_origin ? ANY_ORIGIN : "",
                    reply->status == 503 ? "Retry-After: 1\r\n" : "", more_headers, NULL);
    parlor_peer_respond(peer,
                        (ParlorResponse){reply->status, reply->content_type, reply->body, headers});
}

static void refuse(ParlorPeer *peer, const ParlorGameRoutes *owner, int status, const char *why)
{
    g_auto(ParlorReply) reply = parlor_reply_refusal(status, why);
    send_reply(peer, owner, &reply, "");
}

static void finish(void *context)
{
    Errand *errand = context;
    errand->routes->errands--;
    if (errand->peer) {
        parlor_peer_adopt(errand->peer, errand->handlers, errand->context);
        send_reply(errand->peer, errand->owner, &errand->reply, "");
    }
    parlor_reply_clear(&errand->reply);
    g_ptr_array_unref(errand->parts);
    g_free(errand->parameters);
    g_free(errand);
}

static void run(gpointer data, gpointer unused)
{
    (void)unused;
    Errand *errand = data;
    ParlorRoutes *routes = errand->routes;
    errand->reply = atomic_load(&routes->stopping)
                        ? parlor_reply_refusal(503, "the server is stopping")
                        : parlor_call_route(routes->store, errand->owner->game, errand->route,
                                            errand->parts, errand->parameters);
    parlor_loop_post(routes->loop, finish, errand);
}

ParlorRoutes *parlor_routes_create(ParlorLoop *loop, const ParlorCatalog *catalog,
                                   const char *database, int nesting)
{
    g_autofree char *path = g_strconcat(database, "-routes", NULL);
    ParlorRoutes *routes = g_new(ParlorRoutes, 1);
    *routes = (ParlorRoutes){loop, parlor_collect_routes(catalog), nesting,
                             .thread = g_thread_pool_new(run, NULL, 1, FALSE, NULL),
                             .store = parlor_store_create(path)};
    return routes;
}

void parlor_routes_destroy(ParlorRoutes *routes)
{
    if (!routes)
        return;
    atomic_store(&routes->stopping, true);
    g_thread_pool_free(routes->thread, FALSE, TRUE);
    while (routes->errands > 0)
        parlor_loop_run(routes->loop);
    parlor_store_destroy(routes->store);
    g_array_unref(routes->games);
    g_free(routes);
}

bool parlor_routes_know(const ParlorRoutes *routes, const ParlorRequest *request)
{
    return parlor_find_path(routes->games, request->path) != NULL;
}

/* For OPTIONS, and for a method that the path does not have. */
static void tell_methods(ParlorPeer *peer, const ParlorGameRoutes *owner,
                         const ParlorRequest *request)
{
    g_autofree char *methods = parlor_path_methods(owner, request->path);
    g_autoptr(GString) headers = g_string_new(NULL);
    g_string_printf(headers, "Allow: %s\r\n", methods);
    bool asked = strcmp(request->method, "OPTIONS") == 0;
    /* To a browser, the star does not cover Authorization. */
    if (asked && owner->table.any_origin)
        g_string_append_printf(headers,
                               "Access-Control-Allow-Methods: %s\r\n"
                               "Access-Control-Allow-Headers: *, Authorization, Content-Type\r\n"
                               "Access-Control-Max-Age: 7200\r\n",
                               methods);
    g_auto(ParlorReply) reply =
        asked ? (ParlorReply){204} : parlor_reply_refusal(405, "this path has no such method");
    send_reply(peer, owner, &reply, headers->str);
}

static void forget_peer(void *errand, ParlorPeer *peer, const char *why)
{
    (void)peer, (void)why;
    ((Errand *)errand)->peer = NULL;
}

static void enqueue(Errand errand, const ParlorRequest *request)
{
    static const ParlorPeerHandlers waiting = {.closed = forget_peer};
    ParlorError error;
    g_autoptr(json_t) parameters = parlor_read_parameters(request, errand.routes->nesting, &error);
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    parlor_path_fits(errand.route->path, request->path, parts);
    if (!parameters) {
        refuse(errand.peer, errand.owner, 400, error.text);
    } else if (g_ptr_array_find(parts, NULL, NULL)) {
        refuse(errand.peer, errand.owner, 400, "the path is not percent-encoded UTF-8");
    } else {
        errand.parts = g_steal_pointer(&parts);
        errand.parameters = json_dumps(parameters, JSON_COMPACT);
        Errand *queued = g_memdup2(&errand, sizeof errand);
        errand.routes->errands++;
        parlor_peer_adopt(errand.peer, &waiting, queued);
        g_thread_pool_push(errand.routes->thread, queued, NULL);
    }
}

void parlor_routes_answer(ParlorRoutes *routes, ParlorPeer *peer, const ParlorRequest *request,
                          const ParlorPeerHandlers *handlers, void *context)
{
    const ParlorGameRoutes *owner = parlor_find_path(routes->games, request->path);
    const ParlorRoute *route = parlor_find_route(owner, request->method, request->path);
    if (!route)
        tell_methods(peer, owner, request);
    else if (routes->errands >= MOST_ERRANDS)
        refuse(peer, owner, 503, "too many requests are waiting");
    else
        enqueue(
            (Errand){routes, owner, route, .peer = peer, .handlers = handlers, .context = context},
            request);
}

void parlor_routes_describe(const ParlorRoutes *routes, json_t *document)
{
    for (guint i = 0; i < routes->games->len; i++)
        parlor_describe_routes(&g_array_index(routes->games, ParlorGameRoutes, i), document);
}
