#include "client/invitation.h"

#include <string.h>

#include "base/language.h"

/* Escapes have been decoded, so it could hold anything. */
static bool is_host(const char *host)
{
    for (const char *at = host; *at; at++)
        if (!g_ascii_isalnum(*at) && !strchr("-._:", *at))
            return false;
    return *host && (!strchr(host, ':') || g_hostname_is_ip_address(host));
}

bool parlor_read_server(const char *typed, char server[PARLOR_ADDRESS_BYTES], ParlorError *error)
{
    g_autofree char *text = parlor_tidy_text(typed);
    bool bare = !strstr(text, "://");
    g_autofree char *whole = g_strconcat(bare ? "http://" : "", text, NULL);
    g_autoptr(GUri) uri = strchr(text, ' ') ? NULL : g_uri_parse(whole, G_URI_FLAGS_ENCODED, NULL);
    const char *scheme = uri ? g_uri_get_scheme(uri) : "", *host = uri ? g_uri_get_host(uri) : NULL;
    bool secure = strcmp(scheme, "https") == 0 || strcmp(scheme, "wss") == 0;
    if (!host || !is_host(host) || g_uri_get_userinfo(uri) || g_uri_get_query(uri) ||
        !(secure || strcmp(scheme, "http") == 0 || strcmp(scheme, "ws") == 0))
        return parlor_fail_usage(error,
                                 _("“%.80s” is not a server’s address, such as "
                                   "games.example:8020 or https://games.example"),
                                 text);
    g_autofree char *path = g_strdup(g_uri_get_path(uri)), *name = g_ascii_strdown(host, -1);
    for (size_t length = strlen(path); length > 0 && path[length - 1] == '/';)
        path[--length] = '\0';
    int port = g_uri_get_port(uri);
    g_autofree char *url =
        g_uri_join(G_URI_FLAGS_ENCODED, secure ? "https" : "http", NULL, name,
                   bare && port < 0 ? PARLOR_USUAL_PORT : port, path, NULL, NULL);
    return g_strlcpy(server, url, PARLOR_ADDRESS_BYTES) < PARLOR_ADDRESS_BYTES ||
           parlor_fail_usage(error, _("a server’s address has at most %d bytes"),
                             PARLOR_ADDRESS_BYTES - 1);
}

static bool read_code(const char *typed, char code[PARLOR_CODE_LENGTH + 1], ParlorError *error)
{
    int length = 0;
    bool valid = true;
    for (const char *at = typed; *at && valid; at++) {
        if (*at == ' ' || *at == '-')
            continue;
        valid = length < PARLOR_CODE_LENGTH && g_ascii_isalnum(*at);
        if (valid)
            code[length++] = g_ascii_toupper(*at);
    }
    return (valid && length % PARLOR_CODE_LENGTH == 0) ||
           parlor_fail_usage(
               error, _("a room code is four letters or digits, such as K7QM; not “%.80s”"), typed);
}

bool parlor_read_invitation(const char *typed, const char *usual_server,
                            ParlorInvitation *invitation, ParlorError *error)
{
    *invitation = (ParlorInvitation){0};
    g_autofree char *text = parlor_tidy_text(typed);
    char *at = strchr(text, '@');
    if (!at && strpbrk(text, ":."))
        return parlor_read_server(text, invitation->server, error);
    if (at)
        *at = '\0';
    return read_code(text, invitation->code, error) &&
           parlor_read_server(at              ? at + 1
                              : *usual_server ? usual_server
                                              : PARLOR_USUAL_ADDRESS,
                              invitation->server, error);
}

const char *parlor_short_server(const char *server)
{
    if (!g_str_has_prefix(server, "http://"))
        return server;
    /* With no port, the short form would mean the usual one. */
    const char *rest = server + strlen("http://"), *end = rest + strcspn(rest, "/"), *port = end;
    while (port != rest && g_ascii_isdigit(port[-1]))
        port--;
    return port != end && port != rest && port[-1] == ':' && !strstr(rest, "://") ? rest : server;
}
