/* A server on the transport alone. Its arguments are NAME=VALUE: address, cert, key, proxy, and the
   limits. It prints its port, and stops when its standard input ends. */
#include <math.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "net/listener.h"

typedef struct Echo {
    ParlorLoop *loop;
    ParlorListener *listener;
    ParlorPeer *waiting;
    ParlorTimer later;
    int closed;
    char why[200];
    bool stopping;
} Echo;

static void answer_text(ParlorPeer *peer, char *text)
{
    parlor_peer_respond(peer, (ParlorResponse){200, "text/plain", text});
    g_free(text);
}

static void answer_later(void *context)
{
    Echo *echo = context;
    if (echo->waiting)
        answer_text(g_steal_pointer(&echo->waiting), g_strdup("later"));
}

static char *describe_counts(const Echo *echo)
{
    ParlorNetCounts counts = parlor_listener_counts(echo->listener);
    return g_strdup_printf(
        "connections=%d\nrequests=%jd\nmessages_in=%jd\nmessages_out=%jd\nbytes_in=%jd\n"
        "bytes_out=%jd\nrefusals=%jd\nclosed=%d\nwhy=%s\nloopback=%d",
        counts.connections, (intmax_t)counts.requests, (intmax_t)counts.messages_in,
        (intmax_t)counts.messages_out, (intmax_t)counts.bytes_in, (intmax_t)counts.bytes_out,
        (intmax_t)counts.refusals, echo->closed, echo->why,
        parlor_listener_is_loopback(echo->listener));
}

static void on_request(void *context, ParlorPeer *peer, const ParlorRequest *request)
{
    Echo *echo = context;
    ParlorError error;
    if (g_str_equal(request->path, "/socket")) {
        parlor_peer_upgrade(peer);
    } else if (g_str_equal(request->path, "/counts")) {
        answer_text(peer, describe_counts(echo));
    } else if (g_str_equal(request->path, "/bytes")) {
        answer_text(peer, g_strnfill(strtoul(request->query, NULL, 10), 'x'));
    } else if (g_str_equal(request->path, "/nothing")) {
        parlor_peer_respond(peer, (ParlorResponse){204, .headers = "X-Extra: yes\r\n"});
    } else if (g_str_equal(request->path, "/later")) {
        echo->waiting = peer;
        parlor_timer_set(echo->loop, &echo->later, parlor_now() + strtod(request->query, NULL));
    } else if (g_str_equal(request->path, "/move")) {
        bool moved = parlor_listener_move(echo->listener, request->body, &error);
        answer_text(peer, g_strdup(moved ? "moved" : error.text));
    } else {
        answer_text(peer,
                    g_strdup_printf("method=%s\npath=%s\nquery=%s\ntype=%s\norigin=%s\n"
                                    "address=%s\nbytes=%zu\nbody=%s",
                                    request->method, request->path, request->query,
                                    request->content_type, request->origin,
                                    parlor_peer_address(peer), request->body_bytes, request->body));
    }
}

static void on_message(void *context, ParlorPeer *peer, bool binary, const char *bytes,
                       size_t length)
{
    (void)context;
    if (g_str_has_prefix(bytes, "bytes ")) {
        g_autofree char *many = g_strnfill(strtoul(bytes + strlen("bytes "), NULL, 10), 'x');
        parlor_peer_send(peer, binary, many, strlen(many));
        return;
    }
    parlor_peer_send(peer, binary, bytes, length);
    if (g_str_equal(bytes, "bye"))
        parlor_peer_close(peer);
}

static void on_closed(void *context, ParlorPeer *peer, const char *why)
{
    Echo *echo = context;
    echo->closed++;
    g_strlcpy(echo->why, why, sizeof echo->why);
    if (peer == echo->waiting)
        echo->waiting = NULL;
}

static void stop(void *context)
{
    ((Echo *)context)->stopping = true;
}

static void *await_end_of_input(void *context)
{
    while (getchar() != EOF)
        continue;
    parlor_loop_post(((Echo *)context)->loop, stop, context);
    return NULL;
}

static const char *argument(char **arguments, const char *name)
{
    return g_environ_getenv(arguments, name);
}

static ParlorNetLimits read_limits(char **arguments)
{
#define LIMIT(name) \
    .name = argument(arguments, #name) ? (int)strtol(argument(arguments, #name), NULL, 10) : 0
    return (ParlorNetLimits){
        LIMIT(connections),         LIMIT(connections_per_address),
        LIMIT(requests_per_second), LIMIT(messages_per_second),
        LIMIT(header_bytes),        LIMIT(message_bytes),
        LIMIT(backlog_bytes),       LIMIT(request_seconds),
        LIMIT(silence_seconds),
    };
}

int main(int count, char **arguments)
{
    (void)count;
    static const ParlorPeerHandlers handlers = {on_request, NULL, on_message, on_closed};
    Echo echo = {parlor_loop_create((ParlorWaker){0}), .later = {answer_later, &echo}};
    const char *proxy = argument(arguments, "proxy");
    g_auto(GStrv) proxies = proxy ? g_strsplit(proxy, ",", -1) : NULL;
    ParlorListenerDesc desc = {
        .address = argument(arguments, "address"),
        .tls_cert = argument(arguments, "cert"),
        .tls_key = argument(arguments, "key"),
        .proxies = (const char *const *)proxies,
        .limits = read_limits(arguments),
        .handlers = &handlers,
        .context = &echo,
    };
    ParlorError error;
    echo.listener = parlor_listener_create(echo.loop, &desc, &error);
    if (!echo.listener) {
        parlor_warn("%s", error.text);
        parlor_loop_destroy(echo.loop);
        return 1;
    }
    printf("%d\n", parlor_listener_port(echo.listener));
    fflush(stdout);
    pthread_t reader;
    pthread_create(&reader, NULL, await_end_of_input, &echo);
    while (!echo.stopping) {
        double rest = parlor_loop_run(echo.loop);
        parlor_loop_wait(echo.loop, echo.stopping ? 0 : rest);
    }
    pthread_join(reader, NULL);
    parlor_timer_set(echo.loop, &echo.later, INFINITY);
    parlor_listener_destroy(echo.listener);
    parlor_loop_destroy(echo.loop);
    return 0;
}
