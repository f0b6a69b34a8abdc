/* Words and numbers as people type them. Returned strings are freed with g_free. */
#ifndef PARLOR_BASE_WORDS_H
#define PARLOR_BASE_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Valid UTF-8 with no control characters, so it cannot steer a terminal. */
char *parlor_printable(const char *text);

/* The same, but it keeps line breaks. */
char *parlor_printable_lines(const char *text);

/* Copies as much as fits in `bytes` with the terminator, and is whole letters of UTF-8. `to` may be
   `from`. Returns the length. */
size_t parlor_copy_text(char *to, const char *from, size_t bytes);

/* As it would be typed to a shell, with quotes only where they are needed. */
char *parlor_shell_word(const char *text);

/* Lower case, with single spaces between words. */
char *parlor_normal_words(const char *text);

/* A name from a program as a caption: "time_left" is "Time left". */
char *parlor_label_of(const char *name);

/* The one of `count` (at least 1) words that is the fewest edits away. */
const char *parlor_nearest_word(const char *word, const char *const *known, int count);

/* The index of a word in any letter case, or -1. */
int parlor_find_word(const char *word, const char *const *known, int count);

/* The length of a list that ends with NULL. */
int parlor_count_words(const char *const *words);

bool parlor_parse_int(const char *text, int64_t min, int64_t max, int64_t *value);
bool parlor_parse_bool(const char *text, bool *value);

#endif
