/* Who sent a request and where to, believing X-Forwarded- headers only from a proxy. */
#ifndef PARLOR_NET_FORWARDED_H
#define PARLOR_NET_FORWARDED_H

#include "net/http.h"

/* `proxies` is an array of ParlorNetwork. */
bool parlor_is_proxy(const GArray *proxies, ParlorIp ip);

/* Follows X-Forwarded-For back from the sender in `ip`, to the first address that is no proxy.
   False if it meets something that is no address. */
bool parlor_forwarded_client(const ParlorHttp *request, const GArray *proxies, ParlorIp *ip);

/* "http(s)://host[:port][/prefix]", or NULL if the headers are malformed. `own` is that of the
   socket: its scheme always, and its host for HTTP/1.0, which need not name one. Free with g_free.
 */
char *parlor_forwarded_origin(const ParlorHttp *request, bool from_proxy, const char *own);

/* Does its Origin header name a host that is neither that of `origin`, nor on loopback? */
bool parlor_is_from_other_site(const ParlorHttp *request, const char *origin);

#endif
