/* WebSocket frames, as a server and as a client reads them. */
#include "net/frames.h"
#include "fuzz.h"

enum {
    MOST_MESSAGE_BYTES = 200
};

void fuzz_start(void)
{
    FUZZ_SEED("\x01\x01\xC3\x89\x01?\x80\x02\xA9\x00\x8A\x00\x88\x04\x03\xE8ok");
    FUZZ_SEED("\x02\x81\0\0\0\0x\x00\x80maSK\x80\x81maSKy\x88\x80\0\0\0\0");
    FUZZ_SEED("\x82\x7E\x00\x7E...");
    FUZZ_SEED("\x82\xFF\0\0\0\0\0\1\0\0maSK...");
}

/* Returns a record of what was read. */
static GString *read_all(bool client, const char *bytes, size_t length, size_t piece_bytes)
{
    ParlorFrames *frames = parlor_frames_create(client, MOST_MESSAGE_BYTES);
    GString *record = g_string_new(NULL);
    ParlorSocketFrame frame = {PARLOR_FRAME_NONE};
    for (size_t at = 0; at < length && frame.kind == PARLOR_FRAME_NONE; at += piece_bytes) {
        ParlorHttpInput input = {bytes + at, MIN(piece_bytes, length - at)};
        do {
            frame = parlor_frames_read(frames, &input);
            if (frame.payload) {
                g_assert(frame.payload->len <= MOST_MESSAGE_BYTES);
                g_assert(frame.kind != PARLOR_FRAME_TEXT ||
                         g_utf8_validate(frame.payload->str, -1, NULL));
                g_string_append_printf(record, "%d %zu ", frame.kind, frame.payload->len);
                g_string_append_len(record, frame.payload->str, (gssize)frame.payload->len);
                g_string_free(frame.payload, true);
            }
        } while (frame.kind != PARLOR_FRAME_NONE && frame.kind != PARLOR_FRAME_BROKEN);
        g_assert(frame.kind == PARLOR_FRAME_BROKEN || input.length == 0);
    }
    g_string_append_printf(record, "%d", frame.code);
    parlor_frames_destroy(frames);
    return record;
}

void fuzz_one(const char *bytes, size_t length)
{
    for (int client = 0; client < 2; client++) {
        g_autoptr(GString) whole = read_all(client, bytes, length, length);
        g_autoptr(GString) split = read_all(client, bytes, length, 1 + length % 5);
        g_assert(g_string_equal(whole, split));
    }
}
