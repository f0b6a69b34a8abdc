/* An open WebSocket, on either side: its messages, its pace and its pings. */
#include "net/connection.h"

#include "base/clock.h"
#include "base/language.h"

enum {
    FRAMES_AT_A_TIME = 64, /* then the other peers have their turn */
    BYTES_A_MESSAGE = 1024 /* so that large ones use up the allowance sooner */
};

static const double burst_seconds = 2;
static const double pause_seconds = 0.02; /* past its rate, a peer is read in batches */

static void write_frame(ParlorPeer *peer, ParlorFrameKind kind, const void *bytes, size_t length)
{
    parlor_frames_write(peer->messaging.frames, kind, bytes, length, parlor_peer_output(peer));
}

void parlor_messages_end(ParlorPeer *peer, int close_code, ParlorParting parting, const char *why)
{
    uint8_t code[] = {(uint8_t)(close_code >> 8), (uint8_t)close_code};
    write_frame(peer, PARLOR_FRAME_CLOSE, code, sizeof code);
    parlor_peer_part(peer, parting, why);
}

static void count_refusal(ParlorPeer *peer)
{
    if (peer->gate)
        peer->gate->counts.refusals++;
}

/* Only what earlier turns have left counts: the peer has had no chance to read the rest. */
static bool keeps_up(ParlorPeer *peer)
{
    if (peer->output || parlor_stream_backlog(peer->stream) <= peer->most_backlog_bytes)
        return true;
    count_refusal(peer);
    parlor_peer_part(peer, PARLOR_PART_AT_ONCE, _("the connection is too slow"));
    return false;
}

/* Pings fall due on a grid, so that thousands of idle peers share a few wake-ups. */
static double next_ping_at(const ParlorMessaging *messaging)
{
    double due_at = messaging->heard_at + fmax(messaging->ping_after, messaging->rest_seconds);
    if (messaging->spoke_at > 0)
        due_at = fmin(due_at, messaging->spoke_at + messaging->ping_after);
    double grid = messaging->ping_after / 8;
    return floor(due_at / grid + 0.5) * grid;
}

static void end_rest(ParlorPeer *peer)
{
    ParlorMessaging *messaging = &peer->messaging;
    if (messaging->rest_seconds == 0 || messaging->spoke_at > 0 || messaging->pinged)
        return;
    messaging->spoke_at = parlor_now();
    parlor_peer_set_deadline(peer, next_ping_at(messaging));
}

void parlor_peer_send(ParlorPeer *peer, bool binary, const void *bytes, size_t length)
{
    if (parlor_peer_is_parting(peer))
        return;
    g_assert(peer->messaging.frames);
    ParlorFrameKind kind = binary ? PARLOR_FRAME_BINARY : PARLOR_FRAME_TEXT;
    if (!peer->messaging.open) {
        parlor_frames_write(peer->messaging.frames, kind, bytes, length,
                            peer->dialling.early_messages);
    } else if (keeps_up(peer)) {
        write_frame(peer, kind, bytes, length);
        end_rest(peer);
        if (peer->gate)
            peer->gate->counts.messages_out++;
    }
}

static const char *explain_close(const ParlorPeer *peer, int code)
{
    if (code == PARLOR_CLOSE_TOO_LARGE)
        return _("a message was too large");
    if (code == PARLOR_CLOSE_PROTOCOL || code == PARLOR_CLOSE_NOT_TEXT)
        return _("a message was malformed");
    if (peer->gate)
        return _("the connection was closed");
    return code == PARLOR_CLOSE_GOING_AWAY ? _("the server has stopped")
                                           : _("the server closed the connection");
}

static void take_frame(ParlorPeer *peer, ParlorSocketFrame frame)
{
    const GString *payload = frame.payload;
    if (frame.kind == PARLOR_FRAME_BROKEN) {
        count_refusal(peer);
        parlor_messages_end(peer, frame.code, PARLOR_PART_WHEN_QUIET,
                            explain_close(peer, frame.code));
    }
    if (!payload)
        return;
    if (frame.kind == PARLOR_FRAME_TEXT || frame.kind == PARLOR_FRAME_BINARY) {
        if (peer->gate)
            peer->gate->counts.messages_in++;
        if (peer->handlers->message)
            peer->handlers->message(peer->context, peer, frame.kind == PARLOR_FRAME_BINARY,
                                    payload->str, payload->len);
    } else if (frame.kind == PARLOR_FRAME_PING && keeps_up(peer)) {
        write_frame(peer, PARLOR_FRAME_PONG, payload->str, payload->len);
    } else if (frame.kind == PARLOR_FRAME_CLOSE) {
        parlor_messages_end(peer, frame.code, PARLOR_PART_WHEN_WRITTEN,
                            explain_close(peer, frame.code));
    }
}

/* Past its rate a peer is not read, so TCP holds it back and nothing is lost. */
static void charge(ParlorPeer *peer, ParlorSocketFrame frame, double now)
{
    ParlorMessaging *messaging = &peer->messaging;
    double cost = fmax(1, (double)frame.read_bytes / BYTES_A_MESSAGE);
    messaging->allowance.full_at =
        fmax(messaging->allowance.full_at, now) + cost / peer->gate->limits.messages_per_second;
    double free_at = messaging->allowance.full_at - burst_seconds;
    if (free_at > now)
        parlor_timer_set(peer->loop, &messaging->resume, free_at + pause_seconds);
}

static void read_messages(ParlorPeer *peer)
{
    ParlorMessaging *messaging = &peer->messaging;
    g_clear_pointer(&peer->http, parlor_http_destroy);
    double now = parlor_now();
    for (int count = 0; count < FRAMES_AT_A_TIME; count++) {
        if (messaging->resume.place || parlor_peer_is_parting(peer))
            return;
        ParlorSocketFrame frame = parlor_frames_read(messaging->frames, &peer->input);
        if (frame.kind == PARLOR_FRAME_NONE) {
            if (parlor_peer_fetch(peer))
                continue;
            if (peer->failure)
                parlor_peer_part(peer, PARLOR_PART_AT_ONCE, _("the connection was lost"));
            return;
        }
        /* A server's message may be large enough to take minutes. A client's has to end. */
        if (frame.payload || (!peer->gate && frame.read_bytes > 0)) {
            messaging->heard_at = now;
            messaging->spoke_at = 0;
            messaging->pinged = false;
        }
        if (peer->gate)
            charge(peer, frame, now);
        take_frame(peer, frame);
        parlor_bytes_clear(&frame.payload);
    }
    parlor_loop_defer(peer->loop, &peer->reading);
}

static void resume_reading(void *context)
{
    read_messages(context);
}

static void check_silence(ParlorPeer *peer)
{
    ParlorMessaging *messaging = &peer->messaging;
    double now = parlor_now(), ping_at = next_ping_at(messaging);
    if (messaging->pinged) {
        count_refusal(peer);
        parlor_messages_end(peer, PARLOR_CLOSE_POLICY, PARLOR_PART_WHEN_WRITTEN,
                            peer->gate ? _("the connection went silent")
                                       : _("the server does not answer"));
    } else if (ping_at > now) {
        parlor_peer_set_deadline(peer, ping_at);
    } else {
        messaging->pinged = true;
        write_frame(peer, PARLOR_FRAME_PING, "", 0);
        parlor_peer_set_deadline(peer, now + messaging->pong_within);
    }
}

void parlor_messages_start(ParlorPeer *peer)
{
    static const ParlorPhase phase = {read_messages, check_silence};
    peer->phase = &phase;
    peer->messaging.open = true;
    peer->messaging.heard_at = parlor_now();
    peer->messaging.resume = (ParlorTimer){resume_reading, peer};
    parlor_peer_set_deadline(peer, next_ping_at(&peer->messaging));
    parlor_loop_defer(peer->loop, &peer->reading);
}
