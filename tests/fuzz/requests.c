/* A request, its forwarded headers and its WebSocket handshake. */
#include "fuzz.h"
#include "net/forwarded.h"
#include "net/upgrade.h"
#include "pieces.h"

static GArray *proxies;
static ParlorIp proxy, stranger;

void fuzz_start(void)
{
    ParlorNetwork network;
    g_assert(parlor_network_parse("10.0.0.0/9", &network));
    g_assert(parlor_ip_parse("10.0.0.1", &proxy) && parlor_ip_parse("192.0.2.1", &stranger));
    proxies = g_array_new(false, false, sizeof network);
    g_array_append_val(proxies, network);
    FUZZ_SEED("GET /a%20?b=c#d HTTP/1.0\r\n\r\n");
    FUZZ_SEED("POST http://h/ HTTP/1.1\r\nHost: h:80\r\nContent-Length: 2\r\nA:\r\n\r\n{}");
    FUZZ_SEED("PUT / HTTP/1.1\r\nHost: [::1]\r\nTransfer-Encoding: chunked\r\n\r\n"
              "2;x=y\r\nab\r\n0\r\nHost: b\r\n\r\n");
    FUZZ_SEED("GET / HTTP/1.1\r\nHost: h\r\nUpgrade: websocket\r\nConnection: a, Upgrade\r\n"
              "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
    FUZZ_SEED("GET / HTTP/1.1\r\nX-Forwarded-For: ::2, [::3]:4, 1.2.3.4:5\r\nX-Forwarded-For: "
              "10.0.0.2\r\nX-Forwarded-Proto: http, https\r\nX-Forwarded-Host: a, b:1\r\n\r\n");
}

static void check_request(const ParlorHttp *http)
{
    const ParlorHttpMessage *message = parlor_http_message(http);
    g_assert(g_utf8_validate(message->path, -1, NULL) && !strpbrk(message->path, "\r\n\t\x1B"));
    g_assert(g_utf8_validate(message->query, -1, NULL) && !strpbrk(message->query, "\r\n\t\x1B"));

    ParlorIp client = stranger;
    g_assert(parlor_forwarded_client(http, proxies, &client));
    g_assert(memcmp(&client, &stranger, sizeof client) == 0);
    client = proxy;
    if (parlor_forwarded_client(http, proxies, &client))
        g_assert(*parlor_ip_client(client).text);
    for (int from_proxy = 0; from_proxy < 2; from_proxy++) {
        g_autofree char *origin = parlor_forwarded_origin(http, from_proxy, "http://[::1]:1");
        g_assert(!origin || (g_str_is_ascii(origin) && !strpbrk(origin, "\"\\<>@ ,\r\n")));
        g_assert(!origin || from_proxy || g_str_has_prefix(origin, "http://"));
    }
    if (parlor_upgrade_asked(http) == PARLOR_UPGRADE_VALID) {
        g_autoptr(GString) answer = g_string_new(NULL);
        parlor_upgrade_grant(http, answer);
        g_assert(g_str_has_suffix(answer->str, "=\r\n\r\n"));
    }
}

void fuzz_one(const char *bytes, size_t length)
{
    ParlorHttp *whole = parlor_http_create(false, MOST_HEAD_BYTES, MOST_BODY_BYTES);
    ParlorHttp *split = parlor_http_create(false, MOST_HEAD_BYTES, MOST_BODY_BYTES);
    ParlorHttpInput input = {bytes, length};
    bool whole_done = read_in_pieces(whole, input, length) == PARLOR_HTTP_DONE;
    bool split_done = read_in_pieces(split, input, 1 + length % 7) == PARLOR_HTTP_DONE;
    if (whole_done)
        check_request(whole);
    if (split_done)
        check_request(split);
    if (whole_done && split_done) {
        const ParlorHttpMessage *a = parlor_http_message(whole), *b = parlor_http_message(split);
        g_assert(g_str_equal(a->path, b->path) && g_string_equal(a->body, b->body));
    }
    parlor_http_destroy(whole);
    parlor_http_destroy(split);
}
