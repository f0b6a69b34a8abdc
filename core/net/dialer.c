/* A dialled peer, from its URL to the server's response. */
#include "net/dialer.h"

#include <string.h>

#include "base/clock.h"
#include "base/language.h"
#include "net/connection.h"
#include "net/upgrade.h"

enum {
    MOST_HEAD_BYTES = 64 << 10,
    MOST_MESSAGE_BYTES = 64 << 20,
    MOST_BACKLOG_BYTES = 16 << 20,
    SLOWEST_BYTES_A_SECOND = 16 << 10 /* a large body earns more time */
};

static const double usual_patience = 10;
static const double share_before_ping = 0.7;

static void fail(ParlorPeer *peer, const char *why)
{
    parlor_peer_part(peer, PARLOR_PART_AT_ONCE, why);
}

/* nng does not say what was wrong with a certificate. */
static void fail_handshake(ParlorPeer *peer)
{
    const char *host = peer->dialling.url.server.host;
    g_autofree char *why = g_strdup_printf(
        parlor_ip_parse(host, &(ParlorIp){0})
            ? _("no secure connection to %s: use the name on its certificate, not an address")
            : _("no secure connection to %s: its certificate is not trusted, has expired or is "
                "for another name, or it does not use TLS"),
        host);
    fail(peer, why);
}

static void open_websocket(ParlorPeer *peer)
{
    const GString *early = peer->dialling.early_messages;
    if (early->len > 0)
        g_string_append_len(parlor_peer_output(peer), early->str, (gssize)early->len);
    parlor_bytes_clear(&peer->dialling.early_messages);
    parlor_messages_start(peer);
}

static void take_response(ParlorPeer *peer)
{
    const ParlorHttpMessage *message = parlor_http_message(peer->http);
    const char *key = peer->dialling.key;
    if (message->status != 101) {
        g_autofree char *why =
            g_strdup_printf(_("the server answered with status %d"), message->status);
        fail(peer, why);
    } else if (key && parlor_upgrade_granted(peer->http, key)) {
        open_websocket(peer);
    } else {
        fail(peer, _("the server's WebSocket handshake is wrong"));
        return;
    }
    if (peer->handlers->response)
        peer->handlers->response(peer->context, peer, message->status, message->body->str);
}

static void take_end(ParlorPeer *peer)
{
    bool rejected = peer->failure == NNG_ECRYPTO || peer->failure == NNG_EPEERAUTH;
    if (parlor_http_end(peer->http))
        take_response(peer);
    else if (rejected && !peer->dialling.has_heard)
        fail_handshake(peer);
    else if (!peer->secure && !peer->dialling.has_heard)
        fail(peer, _("the server closed the connection without an answer; if it uses TLS, its "
                     "address starts with https://"));
    else
        fail(peer, _("the server closed the connection without an answer"));
}

static void expect_response(ParlorPeer *peer)
{
    parlor_http_destroy(peer->http);
    peer->http = parlor_http_create(true, MOST_HEAD_BYTES, MOST_MESSAGE_BYTES);
}

static ParlorHttpStep parse_response(ParlorPeer *peer)
{
    const ParlorHttpMessage *message = parlor_http_message(peer->http);
    size_t before = message->body->len;
    ParlorHttpStep step = parlor_http_read(peer->http, &peer->input);
    double earned = (double)(message->body->len - before) / SLOWEST_BYTES_A_SECOND;
    if (earned > 0)
        parlor_peer_set_deadline(
            peer, fmin(peer->deadline.due_at + earned, parlor_now() + peer->dialling.patience));
    if (step != PARLOR_HTTP_DONE || message->status / 100 != 1 || message->status == 101)
        return step;
    expect_response(peer); /* that one was only informational */
    return PARLOR_HTTP_MORE;
}

static void read_response(ParlorPeer *peer)
{
    peer->dialling.has_heard |= parlor_peer_fetch(peer) > 0;
    if (peer->input.length == 0) {
        if (peer->failure)
            take_end(peer);
        return;
    }
    ParlorHttpStep step = parse_response(peer);
    if (step == PARLOR_HTTP_MORE || step == PARLOR_HTTP_HEAD)
        parlor_loop_defer(peer->loop, &peer->reading);
    else if (step == PARLOR_HTTP_DONE)
        take_response(peer);
    else if (step == PARLOR_HTTP_MALFORMED)
        fail(peer, _("the server's answer is not HTTP"));
    else
        fail(peer, _("the server's answer is too large"));
}

static void expire_response(ParlorPeer *peer)
{
    g_autofree char *why = g_strdup_printf(_("%s does not answer"), peer->dialling.url.authority);
    fail(peer, why);
}

static void take_stream(void *context, nng_stream *wire, const char *why)
{
    ParlorPeer *peer = context;
    if (!wire) {
        fail(peer, why);
        return;
    }
    nng_sockaddr remote;
    if (nng_stream_get_addr(wire, NNG_OPT_REMADDR, &remote) == 0)
        peer->address = parlor_ip_client(parlor_ip_from_nng(&remote));
    g_clear_pointer(&peer->dialling.connector, parlor_connector_destroy);
    parlor_peer_attach(peer, wire, peer->dialling.url.secure);
}

static void write_request(ParlorPeer *peer, const char *body)
{
    const ParlorUrl *url = &peer->dialling.url;
    GString *output = parlor_peer_output(peer);
    g_string_append_printf(output, "%s %s HTTP/1.1\r\nHost: %s\r\nUser-Agent: Parlor/%s\r\n",
                           body ? "POST" : "GET", url->target, url->authority, PARLOR_VERSION);
    if (url->websocket)
        peer->dialling.key = parlor_upgrade_ask(output);
    else
        g_string_append(output, "Connection: close\r\n");
    if (body)
        g_string_append_printf(output, "Content-Type: application/json\r\nContent-Length: %zu\r\n",
                               strlen(body));
    g_string_append(output, "\r\n");
    g_string_append(output, body ? body : "");
}

void parlor_dial_set_patience(ParlorPeer *peer, double seconds)
{
    g_assert(!peer->gate && !peer->messaging.open);
    peer->dialling.patience = seconds;
    peer->messaging.ping_after = seconds * share_before_ping;
    peer->messaging.pong_within = seconds - peer->messaging.ping_after;
    if (!parlor_peer_is_parting(peer))
        parlor_peer_set_deadline(peer, parlor_now() + seconds);
}

void parlor_dial_set_rest(ParlorPeer *peer, double seconds)
{
    g_assert(!peer->gate);
    peer->messaging.rest_seconds = seconds;
    if (peer->messaging.open && !peer->messaging.pinged && !parlor_peer_is_parting(peer))
        parlor_peer_set_deadline(peer, parlor_now()); /* which works out the next ping */
}

ParlorPeer *parlor_dial(ParlorLoop *loop, const char *url, const char *body,
                        const ParlorPeerHandlers *handlers, void *context)
{
    static const ParlorPhase phase = {read_response, expire_response};
    ParlorPeer *peer = parlor_peer_create(loop, handlers, context);
    ParlorDialling *dialling = &peer->dialling;
    peer->phase = &phase;
    peer->most_backlog_bytes = MOST_BACKLOG_BYTES;
    if (!parlor_url_parse(url, &dialling->url)) {
        ParlorError error;
        parlor_fail(&error, _("“%.80s” is not a server's address"), url);
        fail(peer, error.text);
        return peer;
    }
    if (dialling->url.websocket) {
        peer->messaging.frames = parlor_frames_create(true, MOST_MESSAGE_BYTES);
        dialling->early_messages = g_string_new(NULL);
    }
    write_request(peer, dialling->url.websocket ? NULL : body);
    expect_response(peer);
    parlor_dial_set_patience(peer, usual_patience);
    dialling->connector = parlor_connector_create(loop, &dialling->url.server, dialling->url.secure,
                                                  take_stream, peer);
    return peer;
}
