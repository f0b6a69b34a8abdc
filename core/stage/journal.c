#include "stage/journal.h"

#include "match/telling.h"

static void free_line(gpointer line)
{
    g_free((char *)((ParlorLogLine *)line)->text);
}

ParlorJournal parlor_journal_create(void)
{
    ParlorJournal journal = {g_array_new(FALSE, FALSE, sizeof(ParlorLogLine)),
                             g_array_new(FALSE, FALSE, sizeof(guint))};
    g_array_set_clear_func(journal.lines, free_line);
    return journal;
}

void parlor_journal_clear(ParlorJournal *journal)
{
    g_array_unref(journal->lines);
    g_array_unref(journal->ends);
}

void parlor_journal_add(ParlorJournal *journal, const ParlorMatch *match, const ParlorEvent *event)
{
    parlor_log_event(match, event, journal->lines);
    g_array_append_val(journal->ends, journal->lines->len);
}

void parlor_journal_seek(ParlorJournal *journal, const ParlorMatch *match, int seat, int events)
{
    if (events < (int)journal->ends->len) {
        g_array_set_size(journal->lines,
                         events ? g_array_index(journal->ends, guint, events - 1) : 0);
        g_array_set_size(journal->ends, (guint)events);
    }
    for (guint next = journal->ends->len; (int)next < events; next++)
        parlor_journal_add(journal, match,
                           journal->secrets_open
                               ? &g_array_index(match->play->events, ParlorEvent, next)
                               : &parlor_play_history(match->play, seat).events[next]);
}
