#include "terminal/output.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/columns.h"
#include "base/words.h"

enum {
    HANG = 2,
    GAP = 2,
    USUAL_WIDTH = 80, /* of cells that go to a file */
    LEAST_MEANING = 24
};

static bool prompt_is_open;

/* Declares `text`, formatted from the caller's own arguments. */
#define FORMAT_TEXT(format)                                      \
    va_list arguments;                                           \
    va_start(arguments, format);                                 \
    g_autofree char *text = g_strdup_vprintf(format, arguments); \
    va_end(arguments)

static void leave_prompt(void)
{
    if (prompt_is_open)
        puts("");
    prompt_is_open = false;
}

/* A `hang` of 0 is a little more than each line's own indent. */
static void put_lines(const char *text, int width, int hang)
{
    leave_prompt();
    g_autofree char *safe = parlor_printable_lines(text);
    g_auto(GStrv) lines = g_strsplit(safe, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *rows =
            parlor_wrap(*line, width, hang ? hang : (int)strspn(*line, " ") + HANG);
        puts(rows);
    }
}

void parlor_say(const char *format, ...)
{
    FORMAT_TEXT(format);
    put_lines(text, parlor_terminal_columns(STDOUT_FILENO), 0);
}

void parlor_say_blank(void)
{
    leave_prompt();
    puts("");
}

void parlor_say_whole(const char *format, ...)
{
    FORMAT_TEXT(format);
    put_lines(text, 0, 0);
}

void parlor_say_paragraph(const char *text)
{
    g_autofree char *indented = g_strdup_printf("%*s%s", HANG, "", text);
    put_lines(indented, parlor_terminal_columns(STDOUT_FILENO), HANG);
}

void parlor_say_term(const char *term, int columns, const char *meaning)
{
    int width = parlor_terminal_columns(STDOUT_FILENO), hang = HANG + columns + 1;
    g_autofree char *safe = parlor_printable(term);
    if (width && width < hang + LEAST_MEANING) {
        parlor_say("%*s%s\n%*s%s", HANG, "", safe, 3 * HANG, "", meaning);
        return;
    }
    g_autofree char *row = g_strdup_printf("%*s%s%*s %s", HANG, "", safe,
                                           MAX(columns - parlor_columns_of(safe), 0), "", meaning);
    put_lines(row, width, hang);
}

void parlor_say_cells(const GPtrArray *cells)
{
    int widest = 0, width = parlor_terminal_columns(STDOUT_FILENO);
    for (guint i = 0; i < cells->len; i++)
        widest = MAX(widest, parlor_columns_of(cells->pdata[i]));
    guint across = (guint)MAX(((width ? width : USUAL_WIDTH) + GAP) / (widest + GAP), 1);
    g_autoptr(GString) row = g_string_new(NULL);
    for (guint i = 0; i < cells->len; i++) {
        const char *cell = cells->pdata[i];
        g_string_append_printf(row, "%s%*s", cell, widest + GAP - parlor_columns_of(cell), "");
        if ((i + 1) % across && i + 1 < cells->len)
            continue;
        put_lines(g_strchomp(row->str), width, 3 * HANG);
        g_string_truncate(row, 0);
    }
}

void parlor_say_prompt(const char *format, ...)
{
    FORMAT_TEXT(format);
    leave_prompt();
    fputs(text, stdout);
    prompt_is_open = true;
}

bool parlor_prompt_is_open(void)
{
    return prompt_is_open;
}

void parlor_close_prompt(void)
{
    /* A terminal has echoed the end of the line. */
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        prompt_is_open = false;
    leave_prompt();
}
