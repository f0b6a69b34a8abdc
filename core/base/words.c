#include "base/words.h"

#include <glib.h>
#include <limits.h>
#include <string.h>

char *parlor_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *safe = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(safe, g_unichar_iscntrl(letter) ? ' ' : letter);
    }
    return g_string_free(safe, FALSE);
}

char *parlor_printable_lines(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        g_autofree char *raw = lines[i];
        lines[i] = parlor_printable(raw);
    }
    return g_strjoinv("\n", lines);
}

size_t parlor_copy_text(char *to, const char *from, size_t bytes)
{
    const char *end = NULL;
    g_utf8_validate_len(from, strnlen(from, bytes - 1), &end);
    size_t length = (size_t)(end - from);
    memmove(to, from, length);
    to[length] = '\0';
    return length;
}

char *parlor_normal_words(const char *text)
{
    GString *words = g_string_new(NULL);
    for (const char *at = text; *at; at++) {
        if (g_ascii_isspace(*at))
            continue;
        if (words->len > 0 && g_ascii_isspace(at[-1]))
            g_string_append_c(words, ' ');
        g_string_append_c(words, g_ascii_tolower(*at));
    }
    return g_string_free(words, FALSE);
}

static int edit_distance(const char *from, const char *to)
{
    enum {
        LONGEST = 64
    };
    int from_length = (int)strnlen(from, LONGEST), to_length = (int)strnlen(to, LONGEST);
    int row[LONGEST + 1];
    for (int j = 0; j <= LONGEST; j++)
        row[j] = j;
    for (int i = 1; i <= from_length; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= to_length; j++) {
            int replaced = diagonal + (g_ascii_tolower(from[i - 1]) != g_ascii_tolower(to[j - 1]));
            int inserted = MIN(row[j], row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = MIN(replaced, inserted);
        }
    }
    return row[to_length];
}

const char *parlor_nearest_word(const char *word, const char *const *known, int count)
{
    int best = 0, least = INT_MAX;
    for (int i = 0; i < count; i++) {
        int distance =
            *word && g_str_has_prefix(known[i], word) ? 1 : edit_distance(word, known[i]);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return known[best];
}

int parlor_find_word(const char *word, const char *const *known, int count)
{
    for (int i = 0; i < count; i++)
        if (g_ascii_strcasecmp(word, known[i]) == 0)
            return i;
    return -1;
}

int parlor_count_words(const char *const *words)
{
    int count = 0;
    while (words[count])
        count++;
    return count;
}

bool parlor_parse_int(const char *text, int64_t min, int64_t max, int64_t *value)
{
    gint64 parsed = 0;
    if (!g_ascii_string_to_signed(text, 10, min, max, &parsed, NULL))
        return false;
    *value = parsed;
    return true;
}

bool parlor_parse_bool(const char *text, bool *value)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    int index = parlor_find_word(text, words, G_N_ELEMENTS(words));
    *value = index % 2 == 1;
    return index >= 0;
}

char *parlor_shell_word(const char *text)
{
    const char *plain = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+./:=@,";
    return *text && !text[strspn(text, plain)] ? g_strdup(text) : g_shell_quote(text);
}

char *parlor_label_of(const char *name)
{
    char *label = g_strdelimit(g_utf8_make_valid(name, -1), "_", ' ');
    *label = g_ascii_toupper(*label);
    return label;
}
