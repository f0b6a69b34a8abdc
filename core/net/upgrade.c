#include "net/upgrade.h"

#include <string.h>

#include "net/frames.h"

#define UPGRADE_HEADERS "Upgrade: websocket\r\nConnection: Upgrade\r\n"

enum {
    KEY_BYTES = 16,
    KEY_DIGITS = 22, /* in Base64, before its padding */
    SHA1_BYTES = 20
};

static char *answer_to(const char *key)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
    g_checksum_update(sum, (const guchar *)key, -1);
    g_checksum_update(sum, (const guchar *)"258EAFA5-E914-47DA-95CA-C5AB0DC85B11", -1);
    guint8 digest[SHA1_BYTES];
    gsize length = sizeof digest;
    g_checksum_get_digest(sum, digest, &length);
    return g_base64_encode(digest, length);
}

static bool is_key(const char *key)
{
    return strspn(key, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/") == KEY_DIGITS &&
           g_str_equal(key + KEY_DIGITS, "==");
}

ParlorUpgrade parlor_upgrade_asked(const ParlorHttp *request)
{
    const ParlorHttpMessage *message = parlor_http_message(request);
    if (!parlor_http_lists(request, "upgrade", "websocket"))
        return PARLOR_UPGRADE_NONE;
    if (!g_str_equal(message->method, "GET") || message->minor_version < 1 ||
        !parlor_http_lists(request, "connection", "upgrade") ||
        !is_key(parlor_http_header(request, "sec-websocket-key")))
        return PARLOR_UPGRADE_MALFORMED;
    return g_str_equal(parlor_http_header(request, "sec-websocket-version"), "13")
               ? PARLOR_UPGRADE_VALID
               : PARLOR_UPGRADE_OTHER_VERSION;
}

void parlor_upgrade_grant(const ParlorHttp *request, GString *output)
{
    g_autofree char *answer = answer_to(parlor_http_header(request, "sec-websocket-key"));
    g_string_append(output, "HTTP/1.1 101 Switching Protocols\r\n" UPGRADE_HEADERS);
    g_string_append_printf(output, "Sec-WebSocket-Accept: %s\r\n\r\n", answer);
}

char *parlor_upgrade_ask(GString *output)
{
    uint8_t bytes[KEY_BYTES];
    parlor_random_fill(bytes, sizeof bytes);
    char *key = g_base64_encode(bytes, sizeof bytes);
    g_string_append(output, UPGRADE_HEADERS PARLOR_UPGRADE_VERSION_HEADER);
    g_string_append_printf(output, "Sec-WebSocket-Key: %s\r\n", key);
    return key;
}

bool parlor_upgrade_granted(const ParlorHttp *response, const char *key)
{
    g_autofree char *answer = answer_to(key);
    return parlor_http_lists(response, "upgrade", "websocket") &&
           parlor_http_lists(response, "connection", "upgrade") &&
           g_str_equal(parlor_http_header(response, "sec-websocket-accept"), answer) &&
           !*parlor_http_header(response, "sec-websocket-extensions") &&
           !*parlor_http_header(response, "sec-websocket-protocol");
}
