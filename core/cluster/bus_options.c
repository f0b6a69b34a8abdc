#include "cluster/bus_options.h"

#include <limits.h>
#include <string.h>

#include "base/files.h"

enum {
    MOST_URLS = 16,
    MOST_FILE_BYTES = 1 << 20,
    CONNECT_MS = 2000,
    RECONNECT_MS = 250,
    PING_MS = 2500, /* after two with no answer, another node is tried */
};

char *parlor_nats_cause(natsStatus status)
{
    natsStatus last = NATS_OK;
    const char *text = nats_GetLastError(&last), *place = text ? strstr(text, "): ") : NULL;
    if (last != status || !place)
        return g_strdup(natsStatus_GetText(status));
    return g_strdup(place + strlen("): "));
}

static bool accept_file(natsStatus status, const char *path, ParlorError *error)
{
    g_autofree char *cause = status == NATS_OK ? NULL : parlor_nats_cause(status);
    return !cause || parlor_fail(error, "%s cannot be used: %s", path, cause);
}

/* The library would take an empty host for this machine, and any scheme for its own. */
static bool check_url(const char *url, bool *secure, GString *shown, ParlorError *error)
{
    g_autoptr(GRegex) form = g_regex_new(
        "^(?:(nats|tls)://)?(?:[^/]*@)?((?:[\\w.-]+|\\[[0-9a-fA-F:.]+\\])(?::(\\d{1,5}))?)/?$",
        G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    bool fits = g_regex_match(form, url, 0, &found);
    g_autofree char *place = fits ? g_match_info_fetch(found, 2) : NULL,
                    *port = fits ? g_match_info_fetch(found, 3) : NULL;
    if (!fits || (port && *port && !g_ascii_string_to_unsigned(port, 10, 1, 65535, NULL, NULL)))
        return parlor_fail_usage(error,
                                 "--cluster takes addresses such as nats://10.0.0.5:4222 or "
                                 "tls://nats.example, separated by commas; not “%.80s”",
                                 strchr(url, '@') ? strrchr(url, '@') : url);
    *secure |= g_str_has_prefix(url, "tls://");
    g_string_append_printf(shown, "%s%s", shown->len ? ", " : "", place);
    return true;
}

static bool set_servers(natsOptions *options, const char *list, GString *shown, ParlorError *error)
{
    g_auto(GStrv) urls = g_strsplit(list, ",", -1);
    int count = (int)g_strv_length(urls);
    bool secure = false;
    if (count == 0 || count > MOST_URLS)
        return parlor_fail_usage(error, "--cluster takes 1 to %d addresses", MOST_URLS);
    for (int i = 0; i < count; i++) {
        if (!check_url(g_strstrip(urls[i]), &secure, shown, error))
            return false;
        if (g_str_has_suffix(urls[i], "/"))
            urls[i][strlen(urls[i]) - 1] = '\0';
    }
    natsOptions_SetServers(options, (const char **)urls, count);
    if (secure)
        natsOptions_SetSecure(options, true);
    return true;
}

static bool set_credentials(natsOptions *options, const char *path, ParlorError *error)
{
    g_autofree char *text = parlor_read_text(path, MOST_FILE_BYTES, error);
    if (!text)
        return false;
    if (strstr(text, "BEGIN NATS USER JWT"))
        return accept_file(natsOptions_SetUserCredentialsFromFiles(options, path, NULL), path,
                           error);
    char *line = g_strstrip(text), *colon = strchr(line, ':');
    /* The library puts them into JSON as they are. */
    if (!*line || strpbrk(line, "\r\n\"\\"))
        return parlor_fail(error,
                           "%s must be a NATS .creds file, or one line that is USER:PASSWORD or a "
                           "token, with no quotes or backslashes",
                           path);
    if (colon)
        *colon = '\0';
    return accept_file(colon ? natsOptions_SetUserInfo(options, line, colon + 1)
                             : natsOptions_SetToken(options, line),
                       path, error);
}

static bool set_tls(natsOptions *options, const ParlorBusDesc *desc, ParlorError *error)
{
    if (!desc->cert != !desc->key)
        return parlor_fail_usage(error, "--cluster-cert and --cluster-key go together");
    const char *const paths[] = {desc->ca, desc->cert, desc->key};
    for (int i = 0; i < PARLOR_COUNT(paths); i++) {
        g_autofree char *text =
            paths[i] ? parlor_read_text(paths[i], MOST_FILE_BYTES, error) : NULL;
        if (paths[i] && !text)
            return false;
        if (text)
            natsOptions_SetSecure(options, true);
    }
    return (!desc->ca || accept_file(natsOptions_LoadCATrustedCertificates(options, desc->ca),
                                     desc->ca, error)) &&
           (!desc->cert ||
            accept_file(natsOptions_LoadCertificatesChain(options, desc->cert, desc->key),
                        desc->cert, error));
}

static void report(natsConnection *connection, natsSubscription *subscription, natsStatus status,
                   void *context)
{
    (void)subscription, (void)context;
    const char *text = NULL;
    natsConnection_GetLastError(connection, &text);
    parlor_warn("NATS: %.200s", text && *text ? text : natsStatus_GetText(status));
}

bool parlor_bus_configure(natsOptions *options, const ParlorBusDesc *desc, GString *shown,
                          ParlorError *error)
{
    natsOptions_SetName(options, "Parlor " PARLOR_VERSION);
    natsOptions_SetTimeout(options, CONNECT_MS);
    natsOptions_SetWriteDeadline(options, CONNECT_MS);
    natsOptions_SetMaxReconnect(options, INT_MAX);
    natsOptions_SetReconnectWait(options, RECONNECT_MS);
    natsOptions_SetPingInterval(options, PING_MS);
    natsOptions_SetMaxPingsOut(options, 2);
    natsOptions_SetFailRequestsOnDisconnect(options, true);
    natsOptions_SetSendAsap(options, true);
    natsOptions_SetErrorHandler(options, report, NULL);
    return set_servers(options, desc->urls, shown, error) && set_tls(options, desc, error) &&
           (!desc->credentials || set_credentials(options, desc->credentials, error));
}
