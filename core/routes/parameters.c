#include "routes/parameters.h"

#include <string.h>

#include "protocol/protocol.h"

/* NULL for a broken escape, a zero, or bytes that are not UTF-8. */
static char *decode(const char *start, const char *end)
{
    g_autofree char *text = g_uri_unescape_segment(start, end, NULL);
    return text && g_utf8_validate(text, -1, NULL) ? g_steal_pointer(&text) : NULL;
}

bool parlor_path_fits(const char *pattern, const char *path, GPtrArray *parts)
{
    while (*pattern) {
        if (*pattern != '{') {
            if (*pattern++ != *path++)
                return false;
            continue;
        }
        const char *end = path + strcspn(path, "/");
        if (end == path)
            return false;
        if (parts)
            g_ptr_array_add(parts, decode(path, end));
        pattern += strcspn(pattern, "/");
        path = end;
    }
    return !*path || strcmp(path, "/") == 0;
}

static void add_field(json_t *fields, char *name, const char *value)
{
    bool marked_as_list = g_str_has_suffix(name, "[]");
    if (marked_as_list)
        name[strlen(name) - strlen("[]")] = '\0';
    json_t *earlier = json_object_get(fields, name);
    if (json_is_array(earlier))
        json_array_append_new(earlier, json_string(value));
    else if (earlier || marked_as_list)
        json_object_set_new(fields, name, json_pack("[O*s]", earlier, value));
    else
        json_object_set_new(fields, name, json_string(value));
}

static bool add_fields(json_t *fields, const char *form, ParlorError *error)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(form), "+", ' ');
    int count = 0;
    for (const char *at = spaced; *(at += strspn(at, "&"));) {
        if (++count > PARLOR_MOST_FORM_FIELDS)
            return parlor_fail(error, "a form or a query has at most %d fields",
                               PARLOR_MOST_FORM_FIELDS);
        const char *sign = at + strcspn(at, "=&"), *end = at + strcspn(at, "&");
        g_autofree char *name = decode(at, sign), *value = decode(sign + (*sign == '='), end);
        if (!name || !value)
            return parlor_fail(error, "a parameter is not percent-encoded UTF-8");
        add_field(fields, name, value);
        at = end;
    }
    return true;
}

static json_t *read_form(const char *form, ParlorError *error)
{
    g_autoptr(json_t) fields = json_object();
    return add_fields(fields, form, error) ? g_steal_pointer(&fields) : NULL;
}

static json_t *read_body(const ParlorRequest *request, int nesting, ParlorError *error)
{
    size_t blanks = strspn(request->body, " \t\r\n");
    if (blanks == request->body_bytes)
        return json_object();
    g_autofree char *type = g_ascii_strdown(request->content_type, -1);
    type[strcspn(type, "; \t")] = '\0';
    /* `curl -d` calls all that it sends a form, so the body's first sign counts too. */
    if (g_str_has_suffix(type, "json") || request->body[blanks] == '{' ||
        request->body[blanks] == '[')
        return parlor_read_message(request->body, request->body_bytes, nesting, error);
    if (g_str_has_prefix(type, "multipart/") || strlen(request->body) != request->body_bytes) {
        parlor_fail(error, "the body must be JSON or a URL-encoded form");
        return NULL;
    }
    return read_form(request->body, error);
}

json_t *parlor_read_parameters(const ParlorRequest *request, int nesting, ParlorError *error)
{
    g_autoptr(json_t) parameters = read_body(request, nesting, error);
    g_autoptr(json_t) query = parameters ? read_form(request->query, error) : NULL;
    if (!query)
        return NULL;
    json_object_update(parameters, query);
    return g_steal_pointer(&parameters);
}
