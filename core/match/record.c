#include "match/record.h"

#include <string.h>

#include "base/language.h"
#include "match/log.h"

enum {
    TEXT_BLOCK_BYTES = 1024
};

ParlorRecord *parlor_record_create(void)
{
    ParlorRecord *record = g_new0(ParlorRecord, 1);
    record->moves = g_array_new(FALSE, FALSE, sizeof(ParlorMove));
    record->texts = g_string_chunk_new(TEXT_BLOCK_BYTES);
    record->log = g_byte_array_new();
    record->forks = g_array_new(FALSE, FALSE, sizeof(ParlorFork));
    return record;
}

void parlor_record_destroy(ParlorRecord *record)
{
    if (!record)
        return;
    g_free(record->game);
    json_decref(record->options);
    json_decref(record->position);
    json_decref(record->teams);
    json_decref(record->controls);
    g_array_unref(record->moves);
    g_string_chunk_free(record->texts);
    g_byte_array_unref(record->log);
    g_array_unref(record->forks);
    g_free(record);
}

ParlorRecord *parlor_record_copy(const ParlorRecord *record)
{
    ParlorRecord *copy = g_memdup2(record, sizeof *record);
    copy->game = g_strdup(record->game);
    copy->options = json_deep_copy(record->options);
    copy->position = json_deep_copy(record->position);
    copy->teams = json_deep_copy(record->teams);
    copy->controls = json_deep_copy(record->controls);
    copy->moves = g_array_copy(record->moves);
    copy->texts = g_string_chunk_new(TEXT_BLOCK_BYTES);
    for (guint i = 0; i < copy->moves->len; i++) {
        ParlorMove *move = &g_array_index(copy->moves, ParlorMove, i);
        move->action = g_string_chunk_insert(copy->texts, move->action);
    }
    copy->log = g_byte_array_append(g_byte_array_new(), record->log->data, record->log->len);
    copy->forks = g_array_copy(record->forks);
    return copy;
}

const ParlorFork *parlor_record_last_fork(const ParlorRecord *record)
{
    guint count = record->forks->len;
    return count ? &g_array_index(record->forks, ParlorFork, count - 1) : NULL;
}

int parlor_record_length(const ParlorRecord *record)
{
    return (int)(record->controls ? record->log->len / parlor_log_row_bytes(record)
                                  : record->moves->len);
}

bool parlor_record_add_move(ParlorRecord *record, int seat, const char *action, ParlorError *error)
{
    if (record->moves->len == PARLOR_MAX_MOVES)
        return parlor_fail(error, _("a match has at most %d actions"), PARLOR_MAX_MOVES);
    if (seat < 0 || seat >= record->seat_count)
        return parlor_fail(error, _("action %u is for seat %d, which is not in the game"),
                           record->moves->len + 1, seat);
    if (strlen(action) >= PARLOR_ACTION_TEXT)
        return parlor_fail(error, _("action %u is longer than %d bytes"), record->moves->len + 1,
                           PARLOR_ACTION_TEXT - 1);
    ParlorMove move = {seat, g_string_chunk_insert(record->texts, action)};
    g_array_append_val(record->moves, move);
    return true;
}

ParlorSeats parlor_record_people(const ParlorRecord *record)
{
    ParlorSeats people = 0;
    for (int seat = 0; seat < record->seat_count; seat++)
        if (!*record->seats[seat].bot && !record->seats[seat].remote)
            people |= parlor_seat_bit(seat);
    return people;
}

int parlor_record_person(const ParlorRecord *record)
{
    ParlorSeats people = parlor_record_people(record);
    return people ? parlor_seats_first(people) : PARLOR_SPECTATOR;
}

ParlorSeats parlor_record_leavers(const ParlorRecord *record)
{
    ParlorSeats leavers = 0;
    for (int seat = 0; seat < record->seat_count; seat++)
        if (record->seats[seat].left)
            leavers |= parlor_seat_bit(seat);
    return leavers;
}

void parlor_record_hide_commands(ParlorRecord *record)
{
    for (int seat = 0; seat < record->seat_count; seat++)
        if (g_str_has_prefix(record->seats[seat].bot, PARLOR_EXEC_PREFIX))
            g_strlcpy(record->seats[seat].bot, "program", sizeof record->seats[seat].bot);
}
