/* Lines for a person: safe for a terminal, broken to its width, and never behind a prompt. */
#ifndef PARLOR_TERMINAL_OUTPUT_H
#define PARLOR_TERMINAL_OUTPUT_H

#include <glib.h>
#include <stdbool.h>

void parlor_say(const char *format, ...) G_GNUC_PRINTF(1, 2);
void parlor_say_blank(void);

/* Unbroken, as it holds a command to copy. */
void parlor_say_whole(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Indented, with a straight left edge. */
void parlor_say_paragraph(const char *text);

/* A row of a table: the term in so many columns, and beside it what it means. */
void parlor_say_term(const char *term, int columns, const char *meaning);

/* Texts in as many columns as fit. */
void parlor_say_cells(const GPtrArray *cells);

void parlor_say_prompt(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Is a prompt the last thing on the screen? */
bool parlor_prompt_is_open(void);

/* Call when a line has been read. */
void parlor_close_prompt(void);

#endif
