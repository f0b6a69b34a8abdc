#include "net/frames.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>
#include <wslay/wslay.h>

/* This is wslay's frame layer. Its event layer would read a flood to the end in one call, and keep
   a record of every fragment. */
struct ParlorFrames {
    wslay_frame_context_ptr wslay;
    bool client;
    size_t most_message_bytes;
    ParlorHttpInput *input; /* these two during a call */
    GString *output;
    uint64_t frame_bytes_left;
    ParlorFrameKind message_kind;
    GString *message, *control; /* while incomplete; the second may interrupt the first */
};

void parlor_random_fill(uint8_t *bytes, size_t length)
{
    while (getrandom(bytes, length, 0) != (ssize_t)length)
        if (errno != EINTR)
            g_error("cannot get random bytes: %s", g_strerror(errno));
}

static ssize_t put_bytes(const uint8_t *bytes, size_t length, int flags, void *context)
{
    (void)flags;
    ParlorFrames *frames = context;
    g_string_append_len(frames->output, (const char *)bytes, (gssize)length);
    return (ssize_t)length;
}

static ssize_t get_bytes(uint8_t *bytes, size_t room, int flags, void *context)
{
    (void)flags;
    ParlorHttpInput *input = ((ParlorFrames *)context)->input;
    size_t length = MIN(room, input->length);
    if (length == 0)
        return -1;
    memcpy(bytes, input->bytes, length);
    *input = (ParlorHttpInput){input->bytes + length, input->length - length};
    return (ssize_t)length;
}

static int make_mask(uint8_t *bytes, size_t length, void *context)
{
    (void)context;
    parlor_random_fill(bytes, length);
    return 0;
}

ParlorFrames *parlor_frames_create(bool client, size_t most_message_bytes)
{
    static const struct wslay_frame_callbacks callbacks = {put_bytes, get_bytes, make_mask};
    ParlorFrames *frames = g_new0(ParlorFrames, 1);
    frames->client = client;
    frames->most_message_bytes = most_message_bytes;
    if (wslay_frame_context_init(&frames->wslay, &callbacks, frames) != 0)
        g_error("out of memory");
    return frames;
}

void parlor_frames_destroy(ParlorFrames *frames)
{
    if (!frames)
        return;
    if (frames->message)
        g_string_free(frames->message, true);
    if (frames->control)
        g_string_free(frames->control, true);
    wslay_frame_context_free(frames->wslay);
    g_free(frames);
}

/* GLib refuses a zero, which UTF-8 allows. */
static bool is_utf8(const char *bytes, size_t length)
{
    const char *end = bytes + length, *stop = NULL;
    for (; !g_utf8_validate_len(bytes, (size_t)(end - bytes), &stop); bytes = stop + 1)
        if (*stop)
            return false;
    return true;
}

/* Returns a close code, or 0. */
static int begin_frame(ParlorFrames *frames, const struct wslay_frame_iocb *piece)
{
    if (piece->rsv || (piece->mask != 0) == frames->client)
        return PARLOR_CLOSE_PROTOCOL;
    frames->frame_bytes_left = piece->payload_length;
    if (piece->opcode >= PARLOR_FRAME_CLOSE && piece->opcode <= PARLOR_FRAME_PONG) {
        frames->control = g_string_new(NULL);
        return 0;
    }
    bool continues = piece->opcode == WSLAY_CONTINUATION_FRAME;
    if (piece->opcode > PARLOR_FRAME_BINARY || continues != (frames->message != NULL))
        return PARLOR_CLOSE_PROTOCOL;
    if (!continues) {
        frames->message_kind = piece->opcode;
        frames->message = g_string_new(NULL);
    }
    bool fits = piece->payload_length <= frames->most_message_bytes - frames->message->len;
    return fits ? 0 : PARLOR_CLOSE_TOO_LARGE;
}

static ParlorSocketFrame broken(int code, GString *payload)
{
    if (payload)
        g_string_free(payload, true);
    return (ParlorSocketFrame){PARLOR_FRAME_BROKEN, .code = code};
}

static ParlorSocketFrame check_close(ParlorSocketFrame frame)
{
    const GString *payload = frame.payload;
    frame.code = PARLOR_CLOSE_NORMAL;
    if (payload->len == 0)
        return frame;
    int code = (uint8_t)payload->str[0] << 8 | (uint8_t)payload->str[1];
    bool allowed = (code >= 1000 && code <= 1003) || (code >= 1007 && code <= 1014) ||
                   (code >= 3000 && code <= 4999);
    if (payload->len == 1 || !allowed)
        return broken(PARLOR_CLOSE_PROTOCOL, frame.payload);
    if (!is_utf8(payload->str + 2, payload->len - 2))
        return broken(PARLOR_CLOSE_NOT_TEXT, frame.payload);
    frame.code = code;
    return frame;
}

ParlorSocketFrame parlor_frames_read(ParlorFrames *frames, ParlorHttpInput *input)
{
    struct wslay_frame_iocb piece = {0};
    frames->input = input;
    ssize_t result = wslay_frame_recv(frames->wslay, &piece);
    if (result == WSLAY_ERR_WANT_READ)
        return (ParlorSocketFrame){PARLOR_FRAME_NONE};
    if (result < 0)
        return broken(PARLOR_CLOSE_PROTOCOL, NULL);
    int fault = frames->frame_bytes_left ? 0 : begin_frame(frames, &piece);
    if (fault)
        return broken(fault, NULL);

    GString **whole = frames->control ? &frames->control : &frames->message;
    g_string_append_len(*whole, (const char *)piece.data, (gssize)piece.data_length);
    frames->frame_bytes_left -= piece.data_length;
    ParlorSocketFrame frame = {PARLOR_FRAME_PART, .read_bytes = piece.data_length};
    if (frames->frame_bytes_left || !piece.fin)
        return frame;
    frame.kind = frames->control ? piece.opcode : frames->message_kind;
    frame.payload = g_steal_pointer(whole);
    if (frame.kind == PARLOR_FRAME_TEXT && !is_utf8(frame.payload->str, frame.payload->len))
        return broken(PARLOR_CLOSE_NOT_TEXT, frame.payload);
    return frame.kind == PARLOR_FRAME_CLOSE ? check_close(frame) : frame;
}

void parlor_frames_write(ParlorFrames *frames, ParlorFrameKind kind, const void *bytes,
                         size_t length, GString *output)
{
    struct wslay_frame_iocb frame = {
        .fin = true,
        .opcode = (uint8_t)kind,
        .mask = frames->client,
        .payload_length = length,
        .data = bytes,
        .data_length = length,
    };
    frames->output = output;
    ssize_t written = wslay_frame_send(frames->wslay, &frame);
    g_assert(written == (ssize_t)length);
}
