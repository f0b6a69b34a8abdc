#include "terminal/lines.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/words.h"

ParlorLineReader parlor_line_reader(size_t most_bytes)
{
    return (ParlorLineReader){most_bytes, g_string_new(NULL), g_string_new(NULL)};
}

void parlor_line_reader_clear(ParlorLineReader *reader)
{
    g_string_free(reader->line, TRUE);
    g_string_free(reader->unread, TRUE);
}

ParlorLineStatus parlor_take_line(ParlorLineReader *reader)
{
    const char *start = reader->unread->str + reader->taken;
    size_t waiting = reader->unread->len - reader->taken;
    const char *end = memchr(start, '\n', waiting);
    size_t length = end ? (size_t)(end - start) : waiting;
    reader->skipping |= length > reader->most_bytes;
    if (!end && !reader->ended) {
        reader->taken += reader->skipping ? length : 0;
        return PARLOR_LINE_PENDING;
    }
    reader->taken += length + (end != NULL);
    if (reader->skipping) {
        reader->skipping = false;
        return PARLOR_LINE_TOO_LONG;
    }
    if (!end && length == 0)
        return PARLOR_LINE_END;
    const char *text = parlor_skip_bom(start);
    length -= (size_t)(text - start);
    length -= length > 0 && text[length - 1] == '\r';
    g_string_append_len(g_string_truncate(reader->line, 0), text, (gssize)length);
    return PARLOR_LINE_READY;
}

void parlor_read_input(ParlorLineReader *reader)
{
    g_string_erase(reader->unread, 0, (gssize)reader->taken);
    reader->taken = 0;
    char block[65536];
    ssize_t length = read(STDIN_FILENO, block, sizeof block);
    if (length > 0)
        g_string_append_len(reader->unread, block, length);
    else if (length == 0 || errno != EINTR)
        reader->ended = true;
}

ParlorLineStatus parlor_wait_for_line(ParlorLineReader *reader)
{
    ParlorLineStatus status;
    while ((status = parlor_take_line(reader)) == PARLOR_LINE_PENDING)
        parlor_read_input(reader);
    return status;
}

char *parlor_typed_words(const char *line)
{
    g_autofree char *valid = g_utf8_make_valid(line, -1),
                    *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    return parlor_normal_words(plain);
}
