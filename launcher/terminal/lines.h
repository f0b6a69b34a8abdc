/* Lines from standard input, with a limit on their length and without blocking the caller. */
#ifndef PARLOR_TERMINAL_LINES_H
#define PARLOR_TERMINAL_LINES_H

#include <glib.h>
#include <stdbool.h>

typedef enum ParlorLineStatus {
    PARLOR_LINE_READY,
    PARLOR_LINE_TOO_LONG, /* it has been skipped */
    PARLOR_LINE_PENDING,
    PARLOR_LINE_END,
} ParlorLineStatus;

typedef struct ParlorLineReader {
    size_t most_bytes;
    GString *line; /* the line that is ready, with no line end and no byte order mark */
    GString *unread;
    size_t taken; /* bytes of `unread` */
    bool skipping, ended;
} ParlorLineReader;

ParlorLineReader parlor_line_reader(size_t most_bytes);
void parlor_line_reader_clear(ParlorLineReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ParlorLineReader, parlor_line_reader_clear)

/* The next line of what has been read so far. */
ParlorLineStatus parlor_take_line(ParlorLineReader *reader);

/* Reads more, and blocks if there is none. */
void parlor_read_input(ParlorLineReader *reader);

/* Both in turn, until there is an answer. */
ParlorLineStatus parlor_wait_for_line(ParlorLineReader *reader);

/* As parlor_normal_words, and with the wide letters, digits and spaces of a Chinese input method
   made plain. Free with g_free. */
char *parlor_typed_words(const char *line);

#endif
