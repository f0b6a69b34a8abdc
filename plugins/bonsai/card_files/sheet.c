#include "card_files/sheet.h"

#include <string.h>

enum {
    LONGEST_QUOTE = 40
};

/* With those that come along when cells are pasted: no-break, zero-width and a byte order mark. */
static const char *const spaces[] = {" ",        "\t",           "\r",          "\n",
                                     "\xC2\xA0", "\xE2\x80\x8B", "\xEF\xBB\xBF"};

static BnField trimmed(const char *start, const char *end)
{
    for (int i = 0; i < PARLOR_COUNT(spaces); i++) {
        size_t bytes = strlen(spaces[i]);
        if ((size_t)(end - start) < bytes)
            continue;
        bool leads = memcmp(start, spaces[i], bytes) == 0;
        if (leads || memcmp(end - bytes, spaces[i], bytes) == 0) {
            start += leads ? bytes : 0;
            end -= leads ? 0 : bytes;
            i = -1;
        }
    }
    return (BnField){start, (int)(end - start)};
}

static bool ends_line(const char *at)
{
    return *at == '\n' || (*at == '\r' && at[1] != '\n');
}

/* From just after an opening quote to the closing one, or to the end of the text. */
static const char *skip_quoted(BnSheet *sheet, const char *at)
{
    for (; *at && (*at != '"' || at[1] == '"'); at += *at == '"' ? 2 : 1)
        sheet->lines_read += ends_line(at);
    return at;
}

static BnField read_field(BnSheet *sheet, BnRow *row)
{
    const char *start = sheet->rest + strspn(sheet->rest, " "), *closing = NULL;
    if (*start == '"') {
        closing = skip_quoted(sheet, start + 1);
        row->has_open_quote = !*closing;
    }
    const char *from = closing ? closing : start;
    sheet->rest = from + strcspn(from, (char[]){sheet->separator, '\r', '\n', '\0'});
    bool is_quoted = closing && *closing && trimmed(closing + 1, sheet->rest).length == 0;
    return is_quoted ? trimmed(start + 1, closing) : trimmed(start, sheet->rest);
}

bool bn_sheet_next(BnSheet *sheet, BnRow *row)
{
    while (*sheet->rest) {
        *row = (BnRow){.line = sheet->lines_read + 1};
        for (int column = 0;; column++, sheet->rest++) {
            BnField field = read_field(sheet, row);
            if (field.length && column < BN_MAX_COLUMNS) {
                row->fields[column] = field;
                row->count = column + 1;
            }
            if (*sheet->rest != sheet->separator)
                break;
        }
        sheet->rest += *sheet->rest == '\r';
        sheet->rest += *sheet->rest == '\n';
        sheet->lines_read++;
        if (row->count)
            return true;
    }
    return false;
}

/* Not tolower, which depends on the locale. */
static int lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool bn_field_is(BnField field, const char *word)
{
    for (int i = 0; i < field.length; i++)
        if (!strchr(" -_\r\n", field.text[i]) && lower_case(field.text[i]) != lower_case(*word++))
            return false;
    return !*word;
}

int bn_field_number(BnField field, int min, int max)
{
    int value = 0, at = 0;
    for (; at < field.length && field.text[at] >= '0' && field.text[at] <= '9' && value <= max;
         at++)
        value = 10 * value + field.text[at] - '0';
    if (at == 0)
        return -1;
    /* Three zeros could as well be thousands. */
    int zeros = field.length - at - 1;
    if (zeros >= 1 && zeros <= 2 && strchr(".,", field.text[at]) &&
        strncmp(field.text + at + 1, "00", (size_t)zeros) == 0)
        at = field.length;
    return at == field.length && value >= min && value <= max ? value : -1;
}

ParlorArgument bn_field_argument(BnField field)
{
    int length = field.length < LONGEST_QUOTE ? field.length : LONGEST_QUOTE;
    while (length < field.length && (field.text[length] & 0xC0) == 0x80)
        length++;
    return (ParlorArgument)PARLOR_TEXT_PART(length ? field.text : "", length);
}
