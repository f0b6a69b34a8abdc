#include "base/error.h"

#include <stdio.h>

#include "base/language.h"
#include "base/words.h"

/* One that is too long loses its middle, as its cause comes after the name of a file. */
static void set_text(ParlorError *error, const char *text)
{
    enum {
        KEPT_LETTERS = 250 /* at each end, of up to four bytes */
    };
    g_autofree char *safe = parlor_printable(text);
    size_t length = g_strlcpy(error->text, safe, sizeof error->text);
    if (length >= sizeof error->text)
        g_snprintf(error->text, sizeof error->text, "%.*s…%s",
                   (int)(g_utf8_offset_to_pointer(safe, KEPT_LETTERS) - safe), safe,
                   g_utf8_offset_to_pointer(safe + length, -KEPT_LETTERS));
}

/* Declares `text`, formatted from the caller's own arguments. */
#define FORMAT_TEXT(format)                                      \
    va_list arguments;                                           \
    va_start(arguments, format);                                 \
    g_autofree char *text = g_strdup_vprintf(format, arguments); \
    va_end(arguments)

bool parlor_fail(ParlorError *error, const char *format, ...)
{
    FORMAT_TEXT(format);
    set_text(error, text);
    error->usage = false;
    return false;
}

bool parlor_fail_usage(ParlorError *error, const char *format, ...)
{
    FORMAT_TEXT(format);
    set_text(error, text);
    error->usage = true;
    return false;
}

bool parlor_fail_in(ParlorError *error, const char *format, ...)
{
    FORMAT_TEXT(format);
    g_autofree char *whole = g_strconcat(text, ": ", error->text, NULL);
    set_text(error, whole);
    return false;
}

bool parlor_fail_unknown(ParlorError *error, const char *kind, const char *word,
                         const char *const *known, int count)
{
    enum {
        MOST_LISTED = 12
    };
    if (count == 0)
        return parlor_fail_usage(error, _("unknown %s “%.80s”; there are none"), kind, word);
    const char *nearest = parlor_nearest_word(word, known, count);
    if (count == 1 || count > MOST_LISTED)
        return parlor_fail_usage(error, _("unknown %s “%.80s”; did you mean “%s”?"), kind, word,
                                 nearest);
    g_autoptr(GString) all = g_string_new(known[0]);
    for (int i = 1; i < count; i++)
        g_string_append_printf(all, ", %s", known[i]);
    return parlor_fail_usage(error, _("unknown %s “%.80s”; did you mean “%s”? (one of: %s)"), kind,
                             word, nearest, all->str);
}

void parlor_warn(const char *format, ...)
{
    FORMAT_TEXT(format);
    g_autofree char *safe = parlor_printable(text);
    fprintf(stderr, "parlor: %s\n", safe);
}
