/* URLs, HOST:PORT, networks and IP addresses. */
#include "fuzz.h"
#include "net/http.h"

void fuzz_start(void)
{
    FUZZ_SEED("wss://play.example:8020/rooms/K7QM?a=b#c");
    FUZZ_SEED("HTTP://[::1]?x");
    FUZZ_SEED("[2001:db8::1]:0");
    FUZZ_SEED("10.0.0.0/9");
    FUZZ_SEED("::ffff:192.0.2.1/120");
    FUZZ_SEED("127.0.0.1");
}

void fuzz_one(const char *bytes, size_t length)
{
    (void)length;
    ParlorUrl url;
    if (parlor_url_parse(bytes, &url)) {
        g_assert(*url.target == '/' && !strpbrk(url.target, " \r\n#"));
        g_assert(strstr(url.authority, url.server.host) && !strpbrk(url.authority, " \r\n@/"));
        g_assert(url.server.port > 0 && url.server.port <= UINT16_MAX);
    }
    parlor_url_clear(&url);

    ParlorEndpoint endpoint;
    if (parlor_endpoint_parse(bytes, &endpoint))
        g_assert(strstr(bytes, endpoint.host) && endpoint.port <= UINT16_MAX);

    ParlorNetwork network;
    if (!parlor_network_parse(bytes, &network))
        return;
    g_assert(parlor_network_has(network, network.ip));
    ParlorIp again;
    g_assert(parlor_url_parse(parlor_ip_url("ws", network.ip, 1).text, &url));
    g_assert(parlor_ip_parse(url.server.host, &again));
    g_assert(memcmp(&again, &network.ip, sizeof again) == 0);
    parlor_url_clear(&url);
    ParlorNetwork client;
    g_assert(parlor_network_parse(parlor_ip_client(network.ip).text, &client));
    g_assert(parlor_network_has(client, network.ip));
}
