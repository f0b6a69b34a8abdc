/* WebSocket messages to and from bytes. The only user of wslay. */
#ifndef PARLOR_NET_FRAMES_H
#define PARLOR_NET_FRAMES_H

#include "net/http.h"

typedef enum ParlorFrameKind {
    /* The protocol's own numbers. */
    PARLOR_FRAME_TEXT = 1,
    PARLOR_FRAME_BINARY = 2,
    PARLOR_FRAME_CLOSE = 8,
    PARLOR_FRAME_PING = 9,
    PARLOR_FRAME_PONG = 10,

    PARLOR_FRAME_NONE = 16, /* the input is used up */
    PARLOR_FRAME_PART,      /* a piece of something that is not whole yet */
    PARLOR_FRAME_BROKEN,    /* the last that can be read */
} ParlorFrameKind;

enum {
    PARLOR_CLOSE_NORMAL = 1000,
    PARLOR_CLOSE_GOING_AWAY = 1001,
    PARLOR_CLOSE_PROTOCOL = 1002,
    PARLOR_CLOSE_NOT_TEXT = 1007,
    PARLOR_CLOSE_POLICY = 1008,
    PARLOR_CLOSE_TOO_LARGE = 1009,
};

typedef struct ParlorSocketFrame {
    ParlorFrameKind kind;
    GString *payload;  /* of a whole message or control frame; the caller frees it */
    size_t read_bytes; /* of payload, in this step */
    int code;          /* of CLOSE and BROKEN */
} ParlorSocketFrame;

typedef struct ParlorFrames ParlorFrames;

ParlorFrames *parlor_frames_create(bool client, size_t most_message_bytes);
void parlor_frames_destroy(ParlorFrames *frames);

/* Reads at most one frame. It may keep input for later, so call it until it gives NONE. */
ParlorSocketFrame parlor_frames_read(ParlorFrames *frames, ParlorHttpInput *input);

void parlor_frames_write(ParlorFrames *frames, ParlorFrameKind kind, const void *bytes,
                         size_t length, GString *output);

/* For masks and keys, which a proxy on the way must not be able to foresee. */
void parlor_random_fill(uint8_t *bytes, size_t length);

#endif
