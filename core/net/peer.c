/* A peer's life, whatever its phase: input, output, deadlines and parting. */
#include "net/connection.h"

#include "base/clock.h"

enum {
    SERVER_READ_AHEAD = 16 << 10,
    CLIENT_READ_AHEAD = 1 << 20, /* a window's loop turns only once a frame */
    SOCKET_BUFFER_BYTES = 16 << 10
};

static const double parting_seconds = 5, quiet_seconds = 0.5;
static const double stall_seconds = 0.5, reprieve_seconds = 2;

static void free_peer(ParlorPeer *peer)
{
    parlor_timer_set(peer->loop, &peer->deadline, INFINITY);
    parlor_chore_cancel(&peer->reading);
    parlor_chore_cancel(&peer->writing);
    parlor_chore_cancel(&peer->hold);
    parlor_stream_destroy(peer->stream);
    if (peer->gate) {
        g_clear_pointer(&peer->visitor, parlor_visitor_leave);
        peer->gate->counts.connections -= peer->admitted;
        g_queue_unlink(&peer->gate->peers, &peer->place);
        parlor_gate_release(peer->gate);
    }
    parlor_bytes_clear(&peer->received);
    parlor_bytes_clear(&peer->output);
    parlor_bytes_clear(&peer->dialling.early_messages);
    parlor_http_destroy(peer->http);
    parlor_frames_destroy(peer->messaging.frames);
    parlor_url_clear(&peer->dialling.url);
    g_free(peer->dialling.key);
    g_free(peer->serving.origin);
    g_free(peer->why);
    g_free(peer);
}

static void read_input(void *context)
{
    ParlorPeer *peer = context;
    peer->phase->read(peer);
}

static void write_output(void *context)
{
    ParlorPeer *peer = context;
    if (!peer->stream || !peer->output)
        return;
    peer->sent_bytes += peer->output->len;
    if (peer->gate)
        peer->gate->counts.bytes_out += (int64_t)peer->output->len;
    parlor_stream_write(peer->stream, g_steal_pointer(&peer->output));
}

static void reach_deadline(void *context)
{
    ParlorPeer *peer = context;
    double now = parlor_now();
    /* If this thread has been away, the peer may not even have been asked yet. */
    if (now - peer->deadline.due_at > stall_seconds && !peer->reprieved) {
        parlor_peer_set_deadline(peer, now + reprieve_seconds);
        peer->reprieved = true;
    } else {
        peer->phase->expire(peer);
    }
}

static void abandon(void *context)
{
    ParlorPeer *peer = context;
    peer->handlers = NULL;
    parlor_peer_part(peer, PARLOR_PART_AT_ONCE, "");
}

ParlorPeer *parlor_peer_create(ParlorLoop *loop, const ParlorPeerHandlers *handlers, void *context)
{
    ParlorPeer *peer = g_new0(ParlorPeer, 1);
    peer->loop = loop;
    peer->reading = (ParlorChore){read_input, peer};
    peer->writing = (ParlorChore){write_output, peer};
    peer->hold = (ParlorChore){abandon, peer};
    peer->deadline = (ParlorTimer){reach_deadline, peer};
    parlor_peer_adopt(peer, handlers, context);
    parlor_loop_hold(loop, &peer->hold);
    return peer;
}

void parlor_peer_attach(ParlorPeer *peer, nng_stream *wire, bool secure)
{
    size_t read_ahead = peer->gate ? SERVER_READ_AHEAD : CLIENT_READ_AHEAD;
    peer->secure = secure;
    peer->stream = parlor_stream_create(
        peer->loop, &(ParlorStreamDesc){wire, secure, read_ahead, read_input, peer});
    if (peer->output)
        parlor_loop_defer(peer->loop, &peer->writing);
}

void parlor_peer_adopt(ParlorPeer *peer, const ParlorPeerHandlers *handlers, void *context)
{
    peer->handlers = handlers;
    peer->context = context;
}

const char *parlor_peer_address(const ParlorPeer *peer)
{
    return peer->address.text;
}

void parlor_peer_set_deadline(ParlorPeer *peer, double due_at)
{
    peer->reprieved = false;
    parlor_timer_set(peer->loop, &peer->deadline, due_at);
}

size_t parlor_peer_fetch(ParlorPeer *peer)
{
    if (peer->input.length > 0 || !peer->stream)
        return 0;
    parlor_bytes_clear(&peer->received);
    peer->received = parlor_stream_take(peer->stream, &peer->failure);
    if (!peer->received)
        return 0;
    peer->input = (ParlorHttpInput){peer->received->str, peer->received->len};
    if (peer->gate)
        peer->gate->counts.bytes_in += (int64_t)peer->input.length;
    return peer->input.length;
}

GString *parlor_peer_output(ParlorPeer *peer)
{
    if (!peer->output)
        peer->output = g_string_new(NULL);
    parlor_loop_defer(peer->loop, &peer->writing);
    return peer->output;
}

void parlor_peer_tell_closed(ParlorPeer *peer)
{
    const ParlorPeerHandlers *handlers = g_steal_pointer(&peer->handlers);
    if (handlers && handlers->closed)
        handlers->closed(peer->context, peer, peer->why);
}

static void linger(ParlorPeer *peer)
{
    parlor_peer_tell_closed(peer);
    if (!peer->stream || peer->gone_by <= parlor_now()) {
        free_peer(peer);
        return;
    }
    write_output(peer);
    peer->input.length = 0;
    parlor_peer_fetch(peer);
    if (!parlor_stream_drained(peer->stream))
        return;
    if (peer->failure || peer->linger_seconds == 0)
        free_peer(peer);
    else
        parlor_peer_set_deadline(peer, fmin(peer->gone_by, parlor_now() + peer->linger_seconds));
}

static void stop_lingering(ParlorPeer *peer)
{
    parlor_peer_tell_closed(peer);
    free_peer(peer);
}

static const ParlorPhase parting_phase = {linger, stop_lingering};

bool parlor_peer_is_parting(const ParlorPeer *peer)
{
    return peer->phase == &parting_phase;
}

static double choose_linger(const ParlorPeer *peer, ParlorParting parting)
{
    /* nng's TLS calls bytes written while they are still in its own buffer. They leave at once
       unless the socket is full, and then only the peer's closing shows that they have. */
    if (peer->secure &&
        peer->sent_bytes + (peer->output ? peer->output->len : 0) > SOCKET_BUFFER_BYTES)
        return peer->messaging.open ? quiet_seconds : parting_seconds;
    return peer->secure || parting == PARLOR_PART_WHEN_QUIET ? quiet_seconds : 0;
}

void parlor_peer_part(ParlorPeer *peer, ParlorParting parting, const char *why)
{
    if (!parlor_peer_is_parting(peer)) {
        peer->phase = &parting_phase;
        peer->why = g_strdup(why);
        peer->linger_seconds = choose_linger(peer, parting);
        peer->gone_by = parlor_now() + parting_seconds;
        parlor_peer_set_deadline(peer, peer->gone_by);
        parlor_timer_set(peer->loop, &peer->messaging.resume, INFINITY);
        g_clear_pointer(&peer->dialling.connector, parlor_connector_destroy);
    }
    if (parting == PARLOR_PART_AT_ONCE)
        peer->gone_by = 0;
    parlor_loop_defer(peer->loop, &peer->reading);
}

void parlor_peer_dismiss(ParlorPeer *peer, int close_code, const char *why)
{
    if (parlor_peer_is_parting(peer))
        return;
    if (peer->messaging.open)
        parlor_messages_end(peer, close_code, PARLOR_PART_WHEN_QUIET, why);
    else if (peer->serving.awaits_answer && close_code == PARLOR_CLOSE_GOING_AWAY)
        parlor_requests_refuse(peer, 503, why);
    else if (peer->gate)
        parlor_peer_part(peer, PARLOR_PART_WHEN_WRITTEN, why);
    else
        parlor_peer_part(peer, PARLOR_PART_AT_ONCE, why);
}

void parlor_peer_close(ParlorPeer *peer)
{
    if (!peer)
        return;
    peer->handlers = NULL;
    parlor_peer_dismiss(peer, PARLOR_CLOSE_NORMAL, "");
}
