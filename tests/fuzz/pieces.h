/* Reads an HTTP message as it might arrive: a few bytes at a time. */
#ifndef TESTS_FUZZ_PIECES_H
#define TESTS_FUZZ_PIECES_H

#include "net/http.h"

enum {
    MOST_HEAD_BYTES = 400,
    MOST_BODY_BYTES = 40
};

static inline ParlorHttpStep read_in_pieces(ParlorHttp *http, ParlorHttpInput rest,
                                            size_t piece_bytes)
{
    ParlorHttpStep step = PARLOR_HTTP_MORE;
    while (rest.length > 0 && (step == PARLOR_HTTP_MORE || step == PARLOR_HTTP_HEAD)) {
        size_t offered = MIN(piece_bytes, rest.length);
        ParlorHttpInput piece = {rest.bytes, offered};
        step = parlor_http_read(http, &piece);
        g_assert(step != PARLOR_HTTP_MORE || piece.length == 0);
        g_assert(parlor_http_message(http)->body->len <= MOST_BODY_BYTES);
        rest = (ParlorHttpInput){piece.bytes, rest.length - (offered - piece.length)};
    }
    return step;
}

#endif
