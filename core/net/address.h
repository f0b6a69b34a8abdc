/* IP addresses, networks, and HOST:PORT. */
#ifndef PARLOR_NET_ADDRESS_H
#define PARLOR_NET_ADDRESS_H

#include <netinet/in.h>
#include <nng/nng.h>
#include <stdbool.h>

/* IPv4 is kept in its IPv6 form, ::ffff:a.b.c.d. */
typedef struct ParlorIp {
    uint8_t bytes[16];
} ParlorIp;

typedef struct ParlorNetwork {
    ParlorIp ip;
    int bits; /* of all 128 */
} ParlorNetwork;

typedef struct ParlorIpText {
    char text[72];
} ParlorIpText;

typedef struct ParlorEndpoint {
    char host[256]; /* a name or an address, with no brackets; may be empty */
    int port;       /* -1 if none was given */
} ParlorEndpoint;

bool parlor_ip_parse(const char *text, ParlorIp *ip);
ParlorIp parlor_ip_from_socket(const struct sockaddr *address);
ParlorIp parlor_ip_from_nng(const nng_sockaddr *address);
bool parlor_ip_is_v4(ParlorIp ip);
bool parlor_ip_is_loopback(ParlorIp ip);

/* Who is behind it: an IPv4 address, or the /64 of an IPv6 one, which a single home gets whole. */
ParlorIpText parlor_ip_client(ParlorIp ip);

/* "scheme://address:port". */
ParlorIpText parlor_ip_url(const char *scheme, ParlorIp ip, int port);

/* ADDRESS or ADDRESS/BITS. */
bool parlor_network_parse(const char *text, ParlorNetwork *network);
bool parlor_network_has(ParlorNetwork network, ParlorIp ip);

/* HOST or [IPv6], and perhaps :PORT. */
bool parlor_endpoint_parse(const char *text, ParlorEndpoint *endpoint);

#endif
