#include "stage/plain/choices.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"

static const char *text_at(const GArray *written, int index)
{
    return g_array_index(written, ParlorWritten, index).text;
}

static size_t word_end(const char *text, size_t at)
{
    at += text[at] == ' ';
    return at + strcspn(text + at, " ");
}

static bool share_words(const char *a, const char *b, size_t length)
{
    return strncmp(a, b, length) == 0 && (b[length] == ' ' || !b[length]);
}

/* The length of the whole words that both start with. */
static size_t common_words(const char *a, const char *b)
{
    size_t length = 0;
    while (a[length] && share_words(a, b, word_end(a, length)))
        length = word_end(a, length);
    return length;
}

/* By the first word that differs: the end of the text, then numbers by value, then other words. */
static int compare_written(gconstpointer one, gconstpointer other)
{
    const ParlorWritten *a = one, *b = other;
    if (a->verb != b->verb)
        return a->verb - b->verb;
    size_t at = common_words(a->text, b->text);
    if (!a->text[at] || !b->text[at])
        return !!a->text[at] - !!b->text[at];
    char *a_end = NULL, *b_end = NULL;
    long first = strtol(a->text + at, &a_end, 10), second = strtol(b->text + at, &b_end, 10);
    int numbers = (b_end != b->text + at) - (a_end != a->text + at);
    return numbers           ? numbers
           : first != second ? (first < second ? -1 : 1)
                             : strcmp(a->text, b->text);
}

GArray *parlor_write_actions(const ParlorTurnRules *rules, const ParlorAction *legal, int count,
                             const char *typed)
{
    GArray *written = g_array_new(FALSE, FALSE, sizeof(ParlorWritten));
    g_autoptr(GHashTable) verbs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *wanted = parlor_normal_words(typed);
    bool whole_words = *wanted && g_str_has_suffix(typed, " ");
    for (int i = 0; i < count; i++) {
        ParlorWritten action = {.index = i};
        rules->write_action(legal[i], action.text);
        if (whole_words ? !share_words(wanted, action.text, strlen(wanted))
                        : !g_str_has_prefix(action.text, wanted))
            continue;
        char *verb = g_strndup(action.text, word_end(action.text, 0));
        gpointer first = GINT_TO_POINTER(i);
        g_hash_table_lookup_extended(verbs, verb, NULL, &first);
        g_hash_table_insert(verbs, verb, first);
        action.verb = GPOINTER_TO_INT(first);
        g_array_append_val(written, action);
    }
    /* A short list keeps the order of the rules. */
    if (written->len > PARLOR_FEW_CHOICES)
        g_array_sort(written, compare_written);
    return written;
}

/* ParlorChoice: a run for each next word. */
static GArray *split(const GArray *written, ParlorChoice whole)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(ParlorChoice));
    int end = whole.first + whole.count;
    size_t common = common_words(text_at(written, whole.first), text_at(written, end - 1));
    for (int at = whole.first; at < end;) {
        const char *text = text_at(written, at);
        ParlorChoice part = {at++, 1};
        while (at < end && text[common] && whole.count > PARLOR_FEW_CHOICES &&
               share_words(text, text_at(written, at), word_end(text, common)))
            at++, part.count++;
        g_array_append_val(parts, part);
    }
    return parts;
}

ParlorChoices parlor_open_choice(const GArray *written, ParlorChoice opened)
{
    ParlorChoices choices = {0};
    if (opened.count == 0)
        return choices;
    g_autoptr(GArray) parts = split(written, opened);
    for (guint i = 0; i < parts->len;) {
        ParlorChoice part = g_array_index(parts, ParlorChoice, i);
        g_autoptr(GArray) inner = split(written, part);
        if (part.count == 1 || parts->len + inner->len - 1 > PARLOR_FEW_CHOICES) {
            i++;
            continue;
        }
        g_array_remove_index(parts, i);
        g_array_insert_vals(parts, i, inner->data, inner->len);
    }
    /* Too many different words, as for the numbers up to 1000, go in spans. */
    guint span = parts->len > PARLOR_MOST_CHOICES ? (parts->len - 1) / PARLOR_FEW_CHOICES + 1 : 1;
    for (guint i = 0; i < parts->len; i++) {
        ParlorChoice part = g_array_index(parts, ParlorChoice, i);
        if (i % span == 0)
            choices.of[choices.count++] = part;
        else
            choices.of[choices.count - 1].count += part.count;
    }
    return choices;
}

char *parlor_choice_label(const GArray *written, ParlorChoice choice)
{
    int end = choice.first + choice.count;
    const char *first = text_at(written, choice.first), *last = text_at(written, end - 1);
    if (choice.count == 1)
        return parlor_label_of(first);
    size_t common = common_words(first, last), from = common + (common > 0);
    bool is_span =
        common == 0 ||
        (choice.first > 0 && share_words(first, text_at(written, choice.first - 1), common)) ||
        (end < (int)written->len && share_words(first, text_at(written, end), common));
    g_autofree char *text =
        is_span ? g_strdup_printf("%.*s … %.*s", (int)word_end(first, common), first,
                                  (int)(word_end(last, common) - from), last + from)
                : g_strdup_printf("%.*s …", (int)common, first);
    return parlor_label_of(text);
}
