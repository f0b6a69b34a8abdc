#include "net/address.h"

#include <arpa/inet.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>

enum {
    V4_AT = 12
};

static const ParlorIp any_v4 = {{[10] = 0xFF, [11] = 0xFF}};

static ParlorIp from_bytes(const void *bytes, bool v4)
{
    ParlorIp ip = any_v4;
    size_t start = v4 ? V4_AT : 0;
    memcpy(ip.bytes + start, bytes, sizeof ip.bytes - start);
    return ip;
}

bool parlor_ip_parse(const char *text, ParlorIp *ip)
{
    *ip = any_v4;
    return inet_pton(AF_INET, text, ip->bytes + V4_AT) == 1 ||
           inet_pton(AF_INET6, text, ip->bytes) == 1;
}

ParlorIp parlor_ip_from_socket(const struct sockaddr *address)
{
    const struct sockaddr_in *v4 = (const void *)address;
    const struct sockaddr_in6 *v6 = (const void *)address;
    return address->sa_family == AF_INET ? from_bytes(&v4->sin_addr, true)
                                         : from_bytes(&v6->sin6_addr, false);
}

ParlorIp parlor_ip_from_nng(const nng_sockaddr *address)
{
    return address->s_family == NNG_AF_INET ? from_bytes(&address->s_in.sa_addr, true)
                                            : from_bytes(address->s_in6.sa_addr, false);
}

bool parlor_ip_is_v4(ParlorIp ip)
{
    return memcmp(ip.bytes, any_v4.bytes, V4_AT) == 0;
}

bool parlor_ip_is_loopback(ParlorIp ip)
{
    return parlor_ip_is_v4(ip) ? ip.bytes[V4_AT] == IN_LOOPBACKNET
                               : memcmp(ip.bytes, &in6addr_loopback, sizeof ip.bytes) == 0;
}

static void write_ip(ParlorIp ip, char text[INET6_ADDRSTRLEN])
{
    bool v4 = parlor_ip_is_v4(ip);
    inet_ntop(v4 ? AF_INET : AF_INET6, ip.bytes + (v4 ? V4_AT : 0), text, INET6_ADDRSTRLEN);
}

ParlorIpText parlor_ip_client(ParlorIp ip)
{
    ParlorIpText client = {0};
    bool v4 = parlor_ip_is_v4(ip);
    if (!v4)
        memset(ip.bytes + 8, 0, 8);
    write_ip(ip, client.text);
    g_strlcat(client.text, v4 ? "" : "/64", sizeof client.text);
    return client;
}

ParlorIpText parlor_ip_url(const char *scheme, ParlorIp ip, int port)
{
    char host[INET6_ADDRSTRLEN];
    write_ip(ip, host);
    ParlorIpText url;
    g_snprintf(url.text, sizeof url.text, parlor_ip_is_v4(ip) ? "%s://%s:%d" : "%s://[%s]:%d",
               scheme, host, port);
    return url;
}

static bool parse_number(const char *text, int most, int *number)
{
    guint64 value = 0;
    bool valid =
        strlen(text) <= 5 && g_ascii_string_to_unsigned(text, 10, 0, (guint64)most, &value, NULL);
    *number = (int)value;
    return valid;
}

bool parlor_network_parse(const char *text, ParlorNetwork *network)
{
    const char *slash = strchrnul(text, '/');
    g_autofree char *address = g_strndup(text, (size_t)(slash - text));
    int width = strchr(address, ':') ? 128 : 32, bits = width;
    if (!parlor_ip_parse(address, &network->ip) ||
        (*slash && !parse_number(slash + 1, width, &bits)))
        return false;
    network->bits = 128 - width + bits;
    return true;
}

bool parlor_network_has(ParlorNetwork network, ParlorIp ip)
{
    int whole = network.bits / 8, rest = network.bits % 8;
    return memcmp(network.ip.bytes, ip.bytes, (size_t)whole) == 0 &&
           (rest == 0 || (network.ip.bytes[whole] ^ ip.bytes[whole]) >> (8 - rest) == 0);
}

bool parlor_endpoint_parse(const char *text, ParlorEndpoint *endpoint)
{
    bool bracketed = *text == '[';
    const char *host = text + bracketed;
    size_t length = bracketed ? strcspn(host, "]")
                              : strspn(host, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-._");
    if (length >= sizeof endpoint->host)
        return false;
    *endpoint = (ParlorEndpoint){.port = -1};
    memcpy(endpoint->host, host, length);
    struct in6_addr v6;
    if (bracketed && (host[length] != ']' || inet_pton(AF_INET6, endpoint->host, &v6) != 1))
        return false;
    const char *rest = host + length + bracketed;
    return !*rest || (*rest == ':' && parse_number(rest + 1, UINT16_MAX, &endpoint->port));
}
