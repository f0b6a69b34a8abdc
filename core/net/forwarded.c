#include "net/forwarded.h"

#include <string.h>

bool parlor_is_proxy(const GArray *proxies, ParlorIp ip)
{
    for (guint i = 0; i < proxies->len; i++)
        if (parlor_network_has(g_array_index(proxies, ParlorNetwork, i), ip))
            return true;
    return false;
}

/* Some proxies add the port. */
static bool parse_hop(const char *text, ParlorIp *ip)
{
    ParlorEndpoint endpoint;
    return parlor_ip_parse(text, ip) ||
           (parlor_endpoint_parse(text, &endpoint) && parlor_ip_parse(endpoint.host, ip));
}

bool parlor_forwarded_client(const ParlorHttp *request, const GArray *proxies, ParlorIp *ip)
{
    if (!parlor_is_proxy(proxies, *ip))
        return true;
    g_auto(GStrv) hops = g_strsplit(parlor_http_header(request, "x-forwarded-for"), ",", -1);
    for (guint left = g_strv_length(hops); left > 0 && parlor_is_proxy(proxies, *ip); left--)
        if (!parse_hop(g_strstrip(hops[left - 1]), ip))
            return false;
    return true;
}

/* The last value is the one that the proxy itself wrote. */
static const char *last_value(const ParlorHttp *request, const char *name)
{
    const char *values = parlor_http_header(request, name), *comma = strrchr(values, ',');
    return comma ? comma + 1 + strspn(comma + 1, " \t") : values;
}

static bool is_host(const char *text)
{
    ParlorEndpoint endpoint;
    return parlor_endpoint_parse(text, &endpoint) && *endpoint.host;
}

static bool is_prefix(const char *text)
{
    for (const char *at = text; *at; at++)
        if (!g_ascii_isalnum(*at) && !strchr("/-._~%", *at))
            return false;
    return *text == '/' || *text == '\0';
}

char *parlor_forwarded_origin(const ParlorHttp *request, bool from_proxy, const char *own)
{
    const char *scheme = from_proxy ? last_value(request, "x-forwarded-proto") : "";
    bool secure =
        g_ascii_strcasecmp(scheme, "https") == 0 || g_ascii_strcasecmp(scheme, "wss") == 0;
    if (!*scheme)
        secure = g_str_has_prefix(own, "https:");
    else if (!secure && g_ascii_strcasecmp(scheme, "http") != 0 &&
             g_ascii_strcasecmp(scheme, "ws") != 0)
        return NULL;

    const char *host = from_proxy ? last_value(request, "x-forwarded-host") : "";
    if (!*host)
        host = parlor_http_header(request, "host");
    if (!*host && parlor_http_message(request)->minor_version == 0)
        host = strrchr(own, '/') + 1;
    const char *prefix = from_proxy ? last_value(request, "x-forwarded-prefix") : "";
    int length = (int)strlen(prefix) - g_str_has_suffix(prefix, "/");
    return is_host(host) && is_prefix(prefix)
               ? g_strdup_printf("%s://%s%.*s", secure ? "https" : "http", host, length, prefix)
               : NULL;
}

bool parlor_is_from_other_site(const ParlorHttp *request, const char *origin)
{
    const char *named = parlor_http_header(request, "origin");
    if (!*named)
        return false;
    ParlorUrl page, own;
    ParlorIp ip;
    parlor_url_parse(origin, &own);
    bool is_near = parlor_url_parse(named, &page) &&
                   (g_ascii_strcasecmp(page.server.host, own.server.host) == 0 ||
                    g_ascii_strcasecmp(page.server.host, "localhost") == 0 ||
                    (parlor_ip_parse(page.server.host, &ip) && parlor_ip_is_loopback(ip)));
    parlor_url_clear(&page);
    parlor_url_clear(&own);
    return !is_near;
}
