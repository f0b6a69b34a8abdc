/* A server's response, and its half of the WebSocket handshake. */
#include "fuzz.h"
#include "net/upgrade.h"
#include "pieces.h"

/* The example in RFC 6455. */
#define KEY "dGhlIHNhbXBsZSBub25jZQ=="
#define ANSWER "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="

void fuzz_start(void)
{
    FUZZ_SEED("HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}");
    FUZZ_SEED("HTTP/1.0 404\r\n\r\nuntil the end");
    FUZZ_SEED("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\nA: b\r\n\r\n");
    FUZZ_SEED("HTTP/1.1 101 Go\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
              "Sec-WebSocket-Accept: " ANSWER "\r\n\r\n\x81\x00");
}

void fuzz_one(const char *bytes, size_t length)
{
    ParlorHttp *http = parlor_http_create(true, MOST_HEAD_BYTES, MOST_BODY_BYTES);
    ParlorHttpStep step = read_in_pieces(http, (ParlorHttpInput){bytes, length}, 1 + length % 50);
    if (step == PARLOR_HTTP_DONE || (step == PARLOR_HTTP_MORE && parlor_http_end(http))) {
        g_assert(parlor_http_message(http)->status <= 999);
        g_assert(!parlor_upgrade_granted(http, KEY) || memmem(bytes, length, "s3pP", 4));
        g_assert(!parlor_upgrade_granted(http, "another key"));
    }
    parlor_http_destroy(http);
}
