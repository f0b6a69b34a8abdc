#include "net/http.h"

#include <http_parser.h>
#include <string.h>

enum {
    /* Chunks of one byte take six on the wire. More than that is padding. */
    MOST_WIRE_BYTES_A_BYTE = 6
};

struct ParlorHttp {
    http_parser parser;
    ParlorHttpMessage message;
    ParlorHttpStep step; /* why a callback has stopped the parser */
    size_t most_head_bytes, most_body_bytes;
    size_t wire_bytes_left;
    GString *target, *name;
    GString *value; /* in `headers`; NULL while a name is being read */
    GTree *headers;
    bool has_head;
};

static bool is_plain(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (g_ascii_iscntrl(text[i]) || text[i] == ' ')
            return false;
    return length <= UINT16_MAX && g_utf8_validate_len(text, length, NULL);
}

static char *copy_part(const char *text, const struct http_parser_url *parts, int part,
                       const char *otherwise)
{
    return parts->field_set & (1 << part)
               ? g_strndup(text + parts->field_data[part].off, parts->field_data[part].len)
               : g_strdup(otherwise);
}

static bool split_target(ParlorHttp *http)
{
    const GString *target = http->target;
    struct http_parser_url parts = {0};
    if (!is_plain(target->str, target->len) ||
        http_parser_parse_url(target->str, target->len, false, &parts) != 0)
        return false;
    http->message.method = http_method_str(http->parser.method);
    http->message.path = copy_part(target->str, &parts, UF_PATH, "/");
    http->message.query = copy_part(target->str, &parts, UF_QUERY, "");
    return true;
}

static int stop(ParlorHttp *http, ParlorHttpStep step)
{
    http->step = step;
    http_parser_pause(&http->parser, true);
    return 0;
}

static int on_target(http_parser *parser, const char *bytes, size_t length)
{
    ParlorHttp *http = parser->data;
    g_string_append_len(http->target, bytes, (gssize)length);
    return 0;
}

/* Headers that follow a chunked body are ignored. */
static int on_name(http_parser *parser, const char *bytes, size_t length)
{
    ParlorHttp *http = parser->data;
    if (http->has_head)
        return 0;
    if (g_steal_pointer(&http->value))
        g_string_truncate(http->name, 0);
    g_string_append_len(http->name, bytes, (gssize)length);
    /* "Content-Length : 5" means one thing to a proxy and another here. */
    return memchr(bytes, ' ', length) ? stop(http, PARLOR_HTTP_MALFORMED) : 0;
}

static int on_value(http_parser *parser, const char *bytes, size_t length)
{
    ParlorHttp *http = parser->data;
    if (http->has_head)
        return 0;
    for (size_t i = 0; i < length; i++)
        if (g_ascii_iscntrl(bytes[i]) && bytes[i] != '\t')
            return stop(http, PARLOR_HTTP_MALFORMED);
    if (!http->value) {
        http->value = g_tree_lookup(http->headers, g_string_ascii_down(http->name)->str);
        if (http->value) {
            g_string_append_c(http->value, ',');
        } else {
            http->value = g_string_new(NULL);
            g_tree_insert(http->headers, g_strdup(http->name->str), http->value);
        }
    }
    g_string_append_len(http->value, bytes, (gssize)length);
    return 0;
}

static gboolean trim_value(void *name, void *value, void *unused)
{
    (void)name, (void)unused;
    GString *text = value;
    g_string_truncate(text, strlen(g_strchomp(text->str)));
    return false;
}

static int on_head(http_parser *parser)
{
    ParlorHttp *http = parser->data;
    http->has_head = true;
    g_tree_foreach(http->headers, trim_value, NULL);
    http->message.status = parser->status_code;
    http->message.minor_version = parser->http_minor;
    http->message.keep_alive = http_should_keep_alive(parser);
    const char *coding = parlor_http_header(http, "transfer-encoding");
    if (parser->http_major != 1 || (*coding && g_ascii_strcasecmp(coding, "chunked") != 0) ||
        (parser->type == HTTP_REQUEST && !split_target(http)))
        return stop(http, PARLOR_HTTP_MALFORMED);
    if ((parser->flags & F_CONTENTLENGTH) && parser->content_length > http->most_body_bytes)
        return stop(http, PARLOR_HTTP_BODY_TOO_LARGE);
    return stop(http, PARLOR_HTTP_HEAD);
}

static int on_body(http_parser *parser, const char *bytes, size_t length)
{
    ParlorHttp *http = parser->data;
    if (length > http->most_body_bytes - http->message.body->len)
        return stop(http, PARLOR_HTTP_BODY_TOO_LARGE);
    g_string_append_len(http->message.body, bytes, (gssize)length);
    return 0;
}

static int on_done(http_parser *parser)
{
    return stop(parser->data, PARLOR_HTTP_DONE);
}

static const http_parser_settings callbacks = {
    .on_url = on_target,
    .on_header_field = on_name,
    .on_header_value = on_value,
    .on_headers_complete = on_head,
    .on_body = on_body,
    .on_message_complete = on_done,
};

static int compare_names(const void *left, const void *right, void *unused)
{
    (void)unused;
    return strcmp(left, right);
}

static void free_text(void *text)
{
    g_string_free(text, true);
}

ParlorHttp *parlor_http_create(bool response, size_t most_head_bytes, size_t most_body_bytes)
{
    ParlorHttp *http = g_new0(ParlorHttp, 1);
    http_parser_init(&http->parser, response ? HTTP_RESPONSE : HTTP_REQUEST);
    http->parser.data = http;
    http->most_head_bytes = http->wire_bytes_left = most_head_bytes;
    http->most_body_bytes = most_body_bytes;
    http->target = g_string_new(NULL);
    http->name = g_string_new(NULL);
    http->message.body = g_string_new(NULL);
    http->headers = g_tree_new_full(compare_names, NULL, g_free, free_text);
    return http;
}

void parlor_http_destroy(ParlorHttp *http)
{
    if (!http)
        return;
    g_tree_destroy(http->headers);
    free_text(http->message.body);
    free_text(http->name);
    free_text(http->target);
    g_free(http->message.path);
    g_free(http->message.query);
    g_free(http);
}

ParlorHttpStep parlor_http_read(ParlorHttp *http, ParlorHttpInput *input)
{
    http->step = PARLOR_HTTP_MORE;
    size_t length = MIN(input->length, http->wire_bytes_left);
    size_t used = length ? http_parser_execute(&http->parser, &callbacks, input->bytes, length) : 0;
    if (used)
        *input = (ParlorHttpInput){input->bytes + used, input->length - used};
    http->wire_bytes_left -= used;
    if (http->step == PARLOR_HTTP_HEAD) {
        http->wire_bytes_left =
            http->most_head_bytes + MOST_WIRE_BYTES_A_BYTE * http->most_body_bytes;
        http_parser_pause(&http->parser, false);
    }
    if (http->step != PARLOR_HTTP_MORE)
        return http->step;
    enum http_errno failure = HTTP_PARSER_ERRNO(&http->parser);
    if (failure != HPE_OK && failure != HPE_HEADER_OVERFLOW)
        return PARLOR_HTTP_MALFORMED;
    if (failure == HPE_OK && input->length == 0)
        return PARLOR_HTTP_MORE;
    return http->has_head ? PARLOR_HTTP_BODY_TOO_LARGE : PARLOR_HTTP_HEAD_TOO_LARGE;
}

bool parlor_http_end(ParlorHttp *http)
{
    http_parser_execute(&http->parser, &callbacks, "", 0);
    return http->step == PARLOR_HTTP_DONE;
}

const ParlorHttpMessage *parlor_http_message(const ParlorHttp *http)
{
    return &http->message;
}

const char *parlor_http_header(const ParlorHttp *http, const char *name)
{
    const GString *value = g_tree_lookup(http->headers, name);
    return value ? value->str : "";
}

bool parlor_http_lists(const ParlorHttp *http, const char *name, const char *word)
{
    g_auto(GStrv) words = g_strsplit(parlor_http_header(http, name), ",", -1);
    for (char **each = words; *each; each++)
        if (g_ascii_strcasecmp(g_strstrip(*each), word) == 0)
            return true;
    return false;
}

const char *parlor_http_reason(int status)
{
    return http_status_str((enum http_status)status);
}

bool parlor_url_parse(const char *text, ParlorUrl *url)
{
    *url = (ParlorUrl){0};
    const char *start = strstr(text, "://");
    if (!start || !is_plain(text, strlen(text)))
        return false;
    g_autofree char *scheme = g_ascii_strdown(text, start - text);
    if (!g_strv_contains((const char *[]){"http", "https", "ws", "wss", NULL}, scheme))
        return false;
    url->websocket = *scheme == 'w';
    url->secure = g_str_equal(scheme, "https") || g_str_equal(scheme, "wss");
    start += strlen("://");
    const char *path = start + strcspn(start, "/?#");
    url->authority = g_strndup(start, (size_t)(path - start));
    url->target = g_strdup_printf("%s%.*s", *path == '/' ? "" : "/", (int)strcspn(path, "#"), path);
    if (!parlor_endpoint_parse(url->authority, &url->server))
        return false;
    if (url->server.port < 0)
        url->server.port = url->secure ? 443 : 80;
    return *url->server.host && url->server.port > 0;
}

void parlor_url_clear(ParlorUrl *url)
{
    g_clear_pointer(&url->authority, g_free);
    g_clear_pointer(&url->target, g_free);
}
