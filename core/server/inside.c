#include "server/inside.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>

#include "base/paths.h"
#include "protocol/protocol.h"
#include "server/server.h"

struct ParlorInsideServer {
    ParlorLoop *loop;
    ParlorServer *server;
    GThread *thread;
    atomic_bool pausing;
    char *database, *address, *own_address, *public_address;
};

static gpointer run(gpointer context)
{
    ParlorInsideServer *inside = context;
    double wait = 0;
    while (!atomic_load(&inside->pausing)) {
        parlor_loop_wait(inside->loop, wait);
        wait = parlor_loop_run(inside->loop);
    }
    return NULL;
}

static void ask_to_pause(void *context)
{
    atomic_store(&((ParlorInsideServer *)context)->pausing, true);
}

/* The server is the caller's until it is resumed. */
static void pause_thread(ParlorInsideServer *inside)
{
    parlor_loop_post(inside->loop, ask_to_pause, inside);
    g_thread_join(inside->thread);
}

static void resume_thread(ParlorInsideServer *inside)
{
    atomic_store(&inside->pausing, false);
    inside->thread = g_thread_new("server", run, inside);
}

/* The first IPv4 address that is not loopback, or else the machine's name. */
static char *network_host(void)
{
    struct ifaddrs *list = NULL;
    char text[INET_ADDRSTRLEN] = "";
    if (getifaddrs(&list) != 0)
        list = NULL;
    for (const struct ifaddrs *at = list; at && !*text; at = at->ifa_next)
        if (at->ifa_addr && at->ifa_addr->sa_family == AF_INET &&
            (at->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING)
            inet_ntop(AF_INET, &((const struct sockaddr_in *)(void *)at->ifa_addr)->sin_addr, text,
                      sizeof text);
    if (list)
        freeifaddrs(list);
    return g_strdup(*text ? text : g_get_host_name());
}

static void note_address(ParlorInsideServer *inside, const char *address)
{
    int port = parlor_listener_port(parlor_server_listener(inside->server));
    g_autofree char *host = g_strndup(address, (size_t)(strrchr(address, ':') - address));
    bool everywhere = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "[::]") == 0;
    g_autofree char *outside = everywhere ? network_host() : g_strdup(host);
    g_free(inside->address);
    g_free(inside->own_address);
    g_free(inside->public_address);
    inside->address = g_strdup_printf("%s:%d", host, port);
    inside->own_address = g_strdup_printf("%s:%d", everywhere ? "127.0.0.1" : host, port);
    inside->public_address = g_strdup_printf("%s:%d", outside, port);
}

ParlorInsideServer *parlor_inside_start(const ParlorCatalog *catalog, const char *address,
                                        ParlorError *error)
{
    ParlorInsideServer *inside = g_new0(ParlorInsideServer, 1);
    inside->loop = parlor_loop_create((ParlorWaker){0});
    inside->database = parlor_home_path("hosted.db");
    ParlorServerDesc desc = {catalog,
                             {.limits = parlor_usual_net_limits},
                             parlor_usual_room_limits,
                             .usual_game = "",
                             .game_routes = PARLOR_ROUTES_OFF};
    /* Another program may have the port, or the file. Without the file, only a restart is lost. */
    for (int attempt = 0; !inside->server && attempt < 4; attempt++) {
        desc.listener.address = address       ? address
                                : attempt % 2 ? "127.0.0.1:0"
                                              : PARLOR_USUAL_ADDRESS;
        desc.database = attempt < 2 ? inside->database : NULL;
        inside->server = parlor_server_create(inside->loop, &desc, error);
    }
    if (!inside->server) {
        parlor_inside_stop(inside);
        return NULL;
    }
    note_address(inside, desc.listener.address);
    resume_thread(inside);
    return inside;
}

void parlor_inside_stop(ParlorInsideServer *inside)
{
    if (!inside)
        return;
    if (inside->server) {
        pause_thread(inside);
        parlor_server_destroy(inside->server);
    }
    parlor_loop_destroy(inside->loop);
    g_free(inside->database);
    g_free(inside->address);
    g_free(inside->own_address);
    g_free(inside->public_address);
    g_free(inside);
}

bool parlor_inside_open(ParlorInsideServer *inside, bool open, ParlorError *error)
{
    pause_thread(inside);
    ParlorListener *listener = parlor_server_listener(inside->server);
    g_autofree char *address =
        g_strdup_printf("%s:%d", open ? "0.0.0.0" : "127.0.0.1", parlor_listener_port(listener));
    bool moved = parlor_listener_move(listener, address, error);
    if (moved)
        note_address(inside, address);
    resume_thread(inside);
    return moved;
}

bool parlor_inside_is_open(const ParlorInsideServer *inside)
{
    return !g_str_has_prefix(inside->address, "127.") &&
           !g_str_has_prefix(inside->address, "[::1]") &&
           !g_str_has_prefix(inside->address, "localhost:");
}

const char *parlor_inside_address(const ParlorInsideServer *inside)
{
    return inside->address;
}

const char *parlor_inside_own_address(const ParlorInsideServer *inside)
{
    return inside->own_address;
}

const char *parlor_inside_public_address(const ParlorInsideServer *inside)
{
    return inside->public_address;
}
