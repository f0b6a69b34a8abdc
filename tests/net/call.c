/* A client on the transport alone: call URL [NAME=VALUE...]. It prints what happens, a line each.
   `body` is posted, `send` is sent at once, `patience` and `rest` are in seconds, and `stall` is
   how long it stays away from its loop after the response. It answers the message "speak", and
   leaves after "bye". */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "net/dialer.h"

typedef struct Call {
    double stall;
    bool over;
} Call;

static void print_event(const char *kind, const char *bytes, size_t length)
{
    if (length > 1000)
        printf("%s of %zu bytes\n", kind, length);
    else
        printf("%s %s\n", kind, g_strdelimit(strdupa(bytes), "\n", ' '));
    fflush(stdout);
}

static void on_response(void *context, ParlorPeer *peer, int status, const char *body)
{
    (void)peer;
    g_autofree char *kind = g_strdup_printf("%d", status);
    print_event(kind, body, strlen(body));
    g_usleep((gulong)(((Call *)context)->stall * G_USEC_PER_SEC));
}

static void on_message(void *context, ParlorPeer *peer, bool binary, const char *bytes,
                       size_t length)
{
    print_event(binary ? "binary" : "text", bytes, length);
    if (g_str_equal(bytes, "speak"))
        parlor_peer_send(peer, false, bytes, length);
    if (g_str_equal(bytes, "bye")) {
        parlor_peer_close(peer);
        ((Call *)context)->over = true;
    }
}

static void on_closed(void *context, ParlorPeer *peer, const char *why)
{
    (void)peer;
    print_event("closed", why, strlen(why));
    ((Call *)context)->over = true;
}

int main(int count, char **arguments)
{
    static const ParlorPeerHandlers handlers = {NULL, on_response, on_message, on_closed};
    g_assert(count >= 2);
    const char *message = g_environ_getenv(arguments, "send");
    const char *patience = g_environ_getenv(arguments, "patience");
    const char *resting = g_environ_getenv(arguments, "rest");
    const char *stall = g_environ_getenv(arguments, "stall");
    Call call = {stall ? strtod(stall, NULL) : 0};
    ParlorLoop *loop = parlor_loop_create((ParlorWaker){0});
    ParlorPeer *peer =
        parlor_dial(loop, arguments[1], g_environ_getenv(arguments, "body"), &handlers, &call);
    if (patience)
        parlor_dial_set_patience(peer, strtod(patience, NULL));
    if (resting)
        parlor_dial_set_rest(peer, strtod(resting, NULL));
    if (message)
        parlor_peer_send(peer, false, message, strlen(message));
    while (!call.over) {
        double rest = parlor_loop_run(loop);
        parlor_loop_wait(loop, call.over ? 0 : rest);
    }
    parlor_loop_destroy(loop);
    return 0;
}
