/* Valid UTF-8 in the columns of a terminal, where a Chinese character takes two. */
#ifndef PARLOR_BASE_COLUMNS_H
#define PARLOR_BASE_COLUMNS_H

int parlor_columns_of(const char *text);

/* Where the longest start of the text that fits ends. */
const char *parlor_fit_columns(const char *text, int columns);

/* 0 if the descriptor is not a terminal. */
int parlor_terminal_columns(int descriptor);

/* One line, broken at spaces or beside wide characters, with later lines indented by `hang`. A word
   that is too long stays whole, and a `width` of 0 breaks nothing. Free with g_free. */
char *parlor_wrap(const char *line, int width, int hang);

#endif
