/* An accepted peer's HTTP requests, one at a time, and their answers. */
#include "net/connection.h"

#include <string.h>

#include "base/clock.h"
#include "base/language.h"
#include "net/forwarded.h"
#include "net/upgrade.h"

static void write_response(ParlorPeer *peer, ParlorResponse response, bool keep_alive)
{
    GString *output = parlor_peer_output(peer);
    bool has_body = response.status != 204 && response.status != 304;
    const char *body = has_body && response.body ? response.body : "";
    g_string_append_printf(output, "HTTP/1.1 %d %s\r\n", response.status,
                           parlor_http_reason(response.status));
    if (has_body)
        g_string_append_printf(output, "Content-Type: %s\r\nContent-Length: %zu\r\n",
                               response.content_type ? response.content_type : "application/json",
                               strlen(body));
    g_string_append_printf(output, "X-Content-Type-Options: nosniff\r\nConnection: %s\r\n%s\r\n",
                           keep_alive ? "keep-alive" : "close",
                           response.headers ? response.headers : "");
    if (!peer->http || g_strcmp0(parlor_http_message(peer->http)->method, "HEAD") != 0)
        g_string_append(output, body);
}

/* `why` is one of our own texts, so it needs no escaping. */
void parlor_requests_refuse(ParlorPeer *peer, int status, const char *why)
{
    g_autofree char *body = g_strdup_printf("{\"error\":\"%s\"}", why);
    ParlorResponse response = {status, .body = body};
    if (status == 429 || status == 503)
        response.headers = "Retry-After: 1\r\n";
    if (status == 426)
        response.headers = "Upgrade: websocket\r\n" PARLOR_UPGRADE_VERSION_HEADER;
    peer->gate->counts.refusals++;
    write_response(peer, response, false);
    parlor_peer_part(peer, PARLOR_PART_WHEN_QUIET, why);
}

static bool refuse(ParlorPeer *peer, int status, const char *why)
{
    parlor_requests_refuse(peer, status, why);
    return false;
}

/* A proxy's connection counts as its client's for as long as it carries that client's request. */
static bool admit_request(ParlorPeer *peer)
{
    if (peer->serving.from_proxy) {
        ParlorIp client = peer->serving.sender;
        if (!parlor_forwarded_client(peer->http, peer->gate->proxies, &client))
            return refuse(peer, 400, "X-Forwarded-For is malformed");
        peer->visitor = parlor_gate_enter(peer->gate, client);
        peer->address = peer->visitor->address;
        if (parlor_visitor_is_crowding(peer->visitor))
            return refuse(peer, 429, "too many connections from this address");
    }
    return parlor_visitor_may_ask(peer->visitor) ||
           refuse(peer, 429, N_("too many requests from this address"));
}

static bool check_head(ParlorPeer *peer)
{
    ParlorServing *serving = &peer->serving;
    const ParlorHttpMessage *message = parlor_http_message(peer->http);
    serving->origin =
        parlor_forwarded_origin(peer->http, serving->from_proxy, serving->own_origin.text);
    if (!serving->origin)
        return refuse(peer, 400, "the host is missing or malformed");
    ParlorUpgrade upgrade = parlor_upgrade_asked(peer->http);
    if (upgrade == PARLOR_UPGRADE_MALFORMED)
        return refuse(peer, 400, "the WebSocket handshake is malformed");
    if (upgrade == PARLOR_UPGRADE_OTHER_VERSION)
        return refuse(peer, 426, "the WebSocket version must be 13");
    serving->request = (ParlorRequest){
        .method = message->method,
        .path = message->path,
        .query = message->query,
        .content_type = parlor_http_header(peer->http, "content-type"),
        .origin = serving->origin,
        .wants_websocket = upgrade == PARLOR_UPGRADE_VALID,
        .forwarded = *parlor_http_header(peer->http, "x-forwarded-for") ||
                     *parlor_http_header(peer->http, "forwarded"),
        .from_other_site = parlor_is_from_other_site(peer->http, serving->origin),
    };
    if (!g_str_is_ascii(serving->request.content_type))
        return refuse(peer, 400, "the content type is malformed");
    if (message->minor_version > 0 && parlor_http_lists(peer->http, "expect", "100-continue"))
        g_string_append(parlor_peer_output(peer), "HTTP/1.1 100 Continue\r\n\r\n");
    return true;
}

static void hand_over(ParlorPeer *peer)
{
    const GString *body = parlor_http_message(peer->http)->body;
    peer->serving.request.body = body->str;
    peer->serving.request.body_bytes = body->len;
    peer->serving.awaits_answer = true;
    peer->gate->counts.requests++;
    parlor_peer_set_deadline(peer, INFINITY);
    parlor_loop_defer(peer->loop, &peer->reading); /* its end may have come with the request */
    peer->handlers->request(peer->context, peer, &peer->serving.request);
}

static void parse_request(ParlorPeer *peer)
{
    const ParlorNetLimits *limits = &peer->gate->limits;
    if (!peer->http)
        peer->http =
            parlor_http_create(false, (size_t)limits->header_bytes, (size_t)limits->message_bytes);
    ParlorHttpStep step = parlor_http_read(peer->http, &peer->input);
    if (step == PARLOR_HTTP_HEAD && admit_request(peer) && check_head(peer))
        step = parlor_http_read(peer->http, &peer->input);
    if (step == PARLOR_HTTP_DONE)
        hand_over(peer);
    else if (step == PARLOR_HTTP_MORE)
        parlor_loop_defer(peer->loop, &peer->reading);
    else if (step == PARLOR_HTTP_MALFORMED)
        refuse(peer, 400, "the request is malformed");
    else if (step == PARLOR_HTTP_HEAD_TOO_LARGE)
        refuse(peer, 431, "the request's headers are too large");
    else if (step == PARLOR_HTTP_BODY_TOO_LARGE)
        refuse(peer, 413, "the request's body is too large");
}

static void await_request(ParlorPeer *peer)
{
    parlor_peer_set_deadline(peer, parlor_now() + peer->gate->limits.request_seconds);
}

static void read_requests(ParlorPeer *peer)
{
    ParlorServing *serving = &peer->serving;
    parlor_peer_fetch(peer);
    if (serving->awaits_answer) {
        /* A client that has only finished sending still wants its answer. */
        if (peer->failure && !peer->deadline.place)
            await_request(peer);
        return;
    }
    if (serving->has_answered) {
        /* One that does not read its answers gets no more of them. */
        if (!parlor_stream_drained(peer->stream))
            return;
        serving->has_answered = false;
        g_clear_pointer(&peer->http, parlor_http_destroy);
        g_clear_pointer(&serving->origin, g_free);
    }
    if (peer->input.length > 0)
        parse_request(peer);
    else if (peer->failure)
        parlor_peer_part(peer, PARLOR_PART_WHEN_WRITTEN, "the connection was closed");
}

static void expire_request(ParlorPeer *peer)
{
    const ParlorServing *serving = &peer->serving;
    if (serving->awaits_answer || serving->has_answered)
        parlor_peer_part(peer, PARLOR_PART_AT_ONCE, "the answer was not collected");
    else if (peer->http || (peer->sent_bytes == 0 && !peer->secure))
        refuse(peer, 408, "the request took too long");
    else /* A 408 could be taken for the answer to a request that is on its way. */
        parlor_peer_part(peer, PARLOR_PART_AT_ONCE, "the connection was idle");
}

void parlor_requests_start(ParlorPeer *peer)
{
    static const ParlorPhase phase = {read_requests, expire_request};
    peer->phase = &phase;
    await_request(peer);
}

void parlor_peer_respond(ParlorPeer *peer, ParlorResponse response)
{
    if (parlor_peer_is_parting(peer))
        return;
    g_assert(peer->serving.awaits_answer);
    bool keep_alive = parlor_http_message(peer->http)->keep_alive;
    write_response(peer, response, keep_alive);
    peer->serving.awaits_answer = false;
    peer->serving.has_answered = true;
    if (peer->serving.from_proxy)
        g_clear_pointer(&peer->visitor, parlor_visitor_leave);
    if (keep_alive) {
        await_request(peer);
        parlor_loop_defer(peer->loop, &peer->reading);
    } else {
        bool unread = peer->input.length > 0;
        parlor_peer_part(peer, unread ? PARLOR_PART_WHEN_QUIET : PARLOR_PART_WHEN_WRITTEN,
                         "the request was answered");
    }
}

void parlor_peer_upgrade(ParlorPeer *peer)
{
    if (parlor_peer_is_parting(peer))
        return;
    g_assert(peer->serving.awaits_answer);
    peer->serving.awaits_answer = false;
    if (!peer->serving.request.wants_websocket) {
        refuse(peer, 426, "this address is for WebSockets");
        return;
    }
    parlor_upgrade_grant(peer->http, parlor_peer_output(peer));
    const ParlorNetLimits *limits = &peer->gate->limits;
    peer->messaging.frames = parlor_frames_create(false, (size_t)limits->message_bytes);
    peer->messaging.ping_after = peer->messaging.pong_within = limits->silence_seconds / 2.0;
    parlor_messages_start(peer);
}
