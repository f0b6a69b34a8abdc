#include "base/columns.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>
#include <sys/ioctl.h>

enum {
    USUAL_COLUMNS = 80
};

static int columns_at(const char *at)
{
    gunichar letter = g_utf8_get_char(at);
    return g_unichar_iszerowidth(letter) ? 0 : 1 + g_unichar_iswide(letter);
}

int parlor_columns_of(const char *text)
{
    int columns = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        columns += columns_at(at);
    return columns;
}

const char *parlor_fit_columns(const char *text, int columns)
{
    while (*text && (columns -= columns_at(text)) >= 0)
        text = g_utf8_next_char(text);
    return text;
}

int parlor_terminal_columns(int descriptor)
{
    struct winsize size = {0};
    if (ioctl(descriptor, TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col ? size.ws_col : USUAL_COLUMNS;
}

static bool opens(gunichar letter)
{
    return g_unichar_type(letter) == G_UNICODE_OPEN_PUNCTUATION;
}

/* Between that character and the one before it. */
static bool may_break(const char *at)
{
    const char *before = g_utf8_prev_char(at);
    if (!*at || *at == ' ' || *before == ' ')
        return *before != ' ';
    gunichar next = g_utf8_get_char(at);
    return (columns_at(before) == 2 || columns_at(at) == 2) && !opens(g_utf8_get_char(before)) &&
           (opens(next) || !g_unichar_ispunct(next)) && columns_at(at) > 0;
}

static const char *end_of_row(const char *text, int columns)
{
    const char *first = text + strspn(text, " "), *fitting = parlor_fit_columns(text, columns);
    if (!*fitting || !*first)
        return strchr(text, '\0');
    for (const char *at = fitting; at > first; at = g_utf8_prev_char(at))
        if (may_break(at))
            return at;
    const char *end = g_utf8_next_char(first);
    while (!may_break(end))
        end = g_utf8_next_char(end);
    return end;
}

char *parlor_wrap(const char *line, int width, int hang)
{
    if (width == 0)
        return g_strdup(line);
    hang = MIN(hang, width / 2);
    GString *rows = g_string_new(NULL);
    for (int indent = 0; *line; indent = hang) {
        const char *end = end_of_row(line, width - indent);
        g_string_append_printf(rows, "%s%*s%.*s", rows->len ? "\n" : "", indent, "",
                               (int)(end - line), line);
        line = end + strspn(end, " ");
    }
    return g_string_free(rows, FALSE);
}
