/* What the outside bots of a live match have printed and drawn. Any thread. */
#ifndef PARLOR_BOTS_CONSOLE_H
#define PARLOR_BOTS_CONSOLE_H

#include <glib.h>
#include <parlor/marks.h>

#include "base/worker.h"

enum {
    PARLOR_CONSOLE_LINES = 500, /* older ones are dropped */
    PARLOR_MOST_MARKS = 512,    /* of one bot in one tick */
};

typedef enum ParlorLineKind {
    PARLOR_LINE_PRINTED,
    PARLOR_LINE_NEWS,
    PARLOR_LINE_PROBLEM,
} ParlorLineKind;

typedef struct ParlorConsoleLine {
    char *text;
    int seat;
    ParlorLineKind kind;
} ParlorConsoleLine;

typedef struct ParlorConsole ParlorConsole;

/* The waker is called for each line. */
ParlorConsole *parlor_console_create(ParlorWaker waker);
void parlor_console_destroy(ParlorConsole *console);

/* Takes any bytes, of any number of lines. Does nothing if there is no console. */
void parlor_console_add(ParlorConsole *console, int seat, ParlorLineKind kind, const char *text);

/* The oldest line that has not been taken. Free its text with g_free. */
bool parlor_console_take(ParlorConsole *console, ParlorConsoleLine *line);

/* Replaces a seat's marks; and returns a copy of them, as ParlorMark. A colour may be 0. */
void parlor_console_sketch(ParlorConsole *console, int seat, const ParlorMark *marks, int count);
GArray *parlor_console_marks(ParlorConsole *console, int seat);

#endif
