#include "bots/console.h"

#include <parlor/base.h>
#include <pthread.h>

#include "base/words.h"

struct ParlorConsole {
    pthread_mutex_t lock;
    ParlorWaker waker;
    GQueue lines;
    GArray *marks[PARLOR_MAX_SEATS];
};

ParlorConsole *parlor_console_create(ParlorWaker waker)
{
    ParlorConsole *console = g_new0(ParlorConsole, 1);
    pthread_mutex_init(&console->lock, NULL);
    console->waker = waker;
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++)
        console->marks[seat] = g_array_new(FALSE, FALSE, sizeof(ParlorMark));
    return console;
}

static void free_line(gpointer line)
{
    g_free(((ParlorConsoleLine *)line)->text);
    g_free(line);
}

void parlor_console_destroy(ParlorConsole *console)
{
    if (!console)
        return;
    g_queue_clear_full(&console->lines, free_line);
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++)
        g_array_unref(console->marks[seat]);
    pthread_mutex_destroy(&console->lock);
    g_free(console);
}

void parlor_console_add(ParlorConsole *console, int seat, ParlorLineKind kind, const char *text)
{
    if (!console)
        return;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    pthread_mutex_lock(&console->lock);
    for (int i = 0; lines[i]; i++) {
        ParlorConsoleLine line = {parlor_printable(lines[i]), seat, kind};
        g_queue_push_tail(&console->lines, g_memdup2(&line, sizeof line));
        if (console->lines.length > PARLOR_CONSOLE_LINES)
            free_line(g_queue_pop_head(&console->lines));
    }
    pthread_mutex_unlock(&console->lock);
    if (console->waker.wake)
        console->waker.wake(console->waker.context);
}

bool parlor_console_take(ParlorConsole *console, ParlorConsoleLine *line)
{
    pthread_mutex_lock(&console->lock);
    g_autofree ParlorConsoleLine *oldest = g_queue_pop_head(&console->lines);
    pthread_mutex_unlock(&console->lock);
    if (oldest)
        *line = *oldest;
    return oldest != NULL;
}

void parlor_console_sketch(ParlorConsole *console, int seat, const ParlorMark *marks, int count)
{
    if (!console)
        return;
    pthread_mutex_lock(&console->lock);
    g_array_append_vals(g_array_set_size(console->marks[seat], 0), marks, (guint)count);
    pthread_mutex_unlock(&console->lock);
}

GArray *parlor_console_marks(ParlorConsole *console, int seat)
{
    GArray *copy = g_array_new(FALSE, FALSE, sizeof(ParlorMark));
    pthread_mutex_lock(&console->lock);
    g_array_append_vals(copy, console->marks[seat]->data, console->marks[seat]->len);
    pthread_mutex_unlock(&console->lock);
    return copy;
}
