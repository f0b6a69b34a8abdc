#include "stage/journal.h"

#include "base/language.h"
#include "match/telling.h"
#include "stage/plain/facts.h"

enum {
    MOST_LISTED_MOVES = 300
};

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
    const ParlorGame *game = match->play->game;
    if (game->rules.tell_event) {
        parlor_log_event(match, event, journal->lines);
    } else {
        g_auto(ParlorNames) names = parlor_record_names(match->record);
        ParlorChip told = parlor_event_chip(game, event, match->record->seat_count,
                                            (const char *const *)names.of);
        g_array_append_vals(journal->lines, &(ParlorLogLine){g_strdup(told.text), told.seat}, 1);
    }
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

void parlor_journal_list_moves(ParlorJournal *journal, const ParlorMatch *match, int seat,
                               int moves)
{
    const ParlorMove *all = (const ParlorMove *)(void *)match->record->moves->data;
    g_auto(ParlorNames) names = parlor_record_names(match->record);
    moves = MIN(moves, (int)match->record->moves->len);
    g_array_set_size(journal->lines, 0);
    for (int at = MAX(0, moves - MOST_LISTED_MOVES); at < moves;) {
        int mover = all[at].seat;
        g_autoptr(GString) steps = g_string_new(NULL);
        for (; at < moves && all[at].seat == mover; at++)
            g_string_append_printf(steps, "%s%s", steps->len ? ", " : "", all[at].action);
        /* In a game with secrets, an action's text may be one. */
        bool open = !match->play->game->rules.hide || journal->secrets_open || mover == seat;
        ParlorLogLine line = {open ? g_strdup_printf("%s: %s", names.of[mover], steps->str)
                                   : g_strdup_printf(_("%s moved"), names.of[mover]),
                              mover};
        g_array_append_val(journal->lines, line);
    }
}
