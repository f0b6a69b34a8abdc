#include "table/table.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "table/thinker.h"

typedef struct Saver {
    ParlorJob job;
    ParlorStore *store;
    const ParlorRecord *record;
    ParlorSaveMark mark;
    bool saved;
    ParlorError error;
} Saver;

struct ParlorTable {
    ParlorTableDesc desc;
    ParlorMatch *match;
    ParlorThinker thinkers[PARLOR_MAX_SEATS];
    Saver saver;
    bool unpublished; /* the match has changed, and must not change again until that is saved */
    bool viewer_was_awaited; /* before that change, which was another seat's */
    int events_published;
    ParlorSeats sharers; /* the people who have not left, if there were several */
    int last_viewer;     /* of those */
    GQueue batches, notices;
    GArray *submitted; /* ParlorAction */
    bool conceding, hurrying;
    ParlorAdviser *adviser;
    char *save_problem;
};

static void save(void *context)
{
    Saver *saver = context;
    saver->saved = parlor_store_save(saver->store, &saver->mark, saver->record, &saver->error);
}

static void start_saving(ParlorTable *table)
{
    table->unpublished = true;
    if (table->desc.archive)
        parlor_worker_submit(table->desc.archive->worker, &table->saver.job, save, &table->saver);
}

int parlor_first_viewer(const ParlorRecord *record)
{
    return parlor_seats_count(parlor_record_people(record)) > 1 ? PARLOR_SPECTATOR
                                                                : parlor_record_person(record);
}

ParlorTable *parlor_table_create(const ParlorTableDesc *desc)
{
    ParlorTable *table = g_new0(ParlorTable, 1);
    table->desc = *desc;
    table->match = desc->match;
    ParlorSeats people = parlor_record_people(desc->match->record);
    table->sharers =
        parlor_seats_count(people) > 1 ? people & ~parlor_record_leavers(desc->match->record) : 0;
    table->submitted = g_array_new(FALSE, FALSE, sizeof(ParlorAction));
    table->saver.store = desc->archive ? desc->archive->store : NULL;
    table->saver.record = desc->match->record;
    table->saver.mark = desc->mark;
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++)
        table->thinkers[seat] = (ParlorThinker){desc->match, seat, desc->limits, desc->waker};
    /* A match that is continued starts with a jump to where it was. */
    if (desc->mark.id || desc->match->record->moves->len > 0)
        table->events_published = parlor_play_history(desc->match->play, desc->viewer).count;
    start_saving(table);
    return table;
}

static void free_batch(gpointer batch)
{
    parlor_batch_destroy(batch);
}

static void dismiss_bots(ParlorTable *table)
{
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++)
        parlor_thinker_cancel(&table->thinkers[seat]);
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++)
        parlor_thinker_dismiss(&table->thinkers[seat]);
    g_clear_pointer(&table->adviser, parlor_adviser_destroy);
}

void parlor_table_destroy(ParlorTable *table)
{
    if (!table)
        return;
    dismiss_bots(table);
    if (table->desc.archive)
        parlor_worker_wait(table->desc.archive->worker, &table->saver.job);
    g_queue_clear_full(&table->batches, free_batch);
    g_queue_clear_full(&table->notices, g_free);
    g_array_unref(table->submitted);
    if (table->desc.remains)
        *table->desc.remains = (ParlorRemains){g_steal_pointer(&table->match), table->saver.mark};
    parlor_match_destroy(table->match);
    g_free(table->save_problem);
    g_free(table);
}

static void publish(ParlorTable *table)
{
    if (table->desc.archive) {
        g_free(table->save_problem);
        table->save_problem = table->saver.saved ? NULL : g_strdup(table->saver.error.text);
    }
    ParlorBatch *batch =
        parlor_batch_create(table->match, table->desc.viewer, table->events_published);
    g_queue_push_tail(&table->batches, batch);
    table->events_published += batch->event_count;
    table->unpublished = false;
}

static bool is_person(const ParlorTable *table, int seat)
{
    const ParlorSeatInfo *info = &table->match->record->seats[seat];
    return !*info->bot && !info->left;
}

static void ask(ParlorTable *table, int seat)
{
    ParlorThinker *thinker = &table->thinkers[seat];
    parlor_thinker_ask(thinker);
    thinker->due_at = is_person(table, seat)
                          ? 0
                          : parlor_match_bot_due(table->match, seat, table->desc.hold_seconds);
}

static bool needs_bot(const ParlorTable *table, int seat)
{
    return parlor_seats_have(parlor_match_to_act(table->match), seat) &&
           (!is_person(table, seat) || parlor_match_time_left(table->match, seat) <= 0);
}

/* Seconds until the seat's bot needs attention; INFINITY if it will wake us or has no work. */
static double bot_wait(ParlorTable *table, int seat)
{
    ParlorThinker *thinker = &table->thinkers[seat];
    if (parlor_job_busy(&thinker->job))
        return INFINITY;
    if (!needs_bot(table, seat))
        return thinker->asked ? 0
                              : table->match->showing + parlor_match_time_left(table->match, seat);
    if (!thinker->asked || table->hurrying)
        return 0;
    return table->match->showing + fmax(0, thinker->due_at - table->match->clocks[seat].spent);
}

static ParlorBatch *jump_for(const ParlorTable *table, int viewer)
{
    return parlor_batch_create(table->match, viewer,
                               parlor_play_history(table->match->play, viewer).count);
}

static void change_viewer(ParlorTable *table, ParlorBatch *jump)
{
    parlor_table_want_hint(table, false);
    g_array_set_size(table->submitted, 0);
    table->desc.viewer = jump->viewer;
    table->events_published = jump->first_event;
    table->viewer_was_awaited = false;
    g_queue_push_tail(&table->batches, jump);
}

/* The seats that have neither dropped out nor left. */
static ParlorSeats contenders(const ParlorMatch *match)
{
    ParlorSeats seats = 0;
    for (int seat = 0; seat < match->record->seat_count; seat++)
        if (parlor_match_may_concede(match, seat))
            seats |= parlor_seat_bit(seat);
    return seats & ~parlor_record_leavers(match->record);
}

/* After that seat's step. What a last step turns up is for all to watch, even if its player is
   also the next to act. The last person who is still in the game keeps the screen. */
static bool is_turn_over(const ParlorTable *table, int seat)
{
    const ParlorMatch *match = table->match;
    int viewer = table->desc.viewer;
    bool has_company = table->sharers & contenders(match) & ~parlor_seat_bit(viewer);
    bool revealed = seat == viewer && table->submitted->len == 0 &&
                    (match->last_step & PARLOR_STEP_REVEALED) &&
                    !(match->last_step & PARLOR_STEP_CONTINUES);
    return match->record->finished ||
           (has_company && (revealed || !parlor_seats_have(parlor_match_to_act(match), viewer)));
}

static bool act(ParlorTable *table, int seat, ParlorAction action)
{
    if (!parlor_play_is_legal(table->match->play, seat, action))
        return false;
    int viewer = table->desc.viewer;
    if (seat == viewer)
        parlor_table_want_hint(table, false);
    table->viewer_was_awaited =
        seat != viewer && parlor_seats_have(parlor_match_to_act(table->match), viewer);
    ParlorBatch *before =
        table->sharers && viewer != PARLOR_SPECTATOR ? jump_for(table, PARLOR_SPECTATOR) : NULL;
    ParlorError error;
    if (!parlor_match_act(table->match, seat, action, &error)) {
        g_queue_push_tail(&table->notices, g_strdup(error.text));
        parlor_match_concede(table->match, parlor_all_seats(table->match->record->seat_count));
    }
    if (before && is_turn_over(table, seat))
        change_viewer(table, before);
    else
        parlor_batch_destroy(before);
    return true;
}

static bool play_answer(ParlorTable *table, int seat)
{
    ParlorThinker *thinker = &table->thinkers[seat];
    thinker->asked = false;
    if (!needs_bot(table, seat) || thinker->for_move != table->match->moves_made[seat])
        return false;
    if (thinker->answer.fault) {
        g_queue_push_tail(&table->notices, parlor_thinker_take_fault(thinker));
        return false;
    }
    if (!act(table, seat, thinker->answer.action))
        return false;
    if (is_person(table, seat))
        g_queue_push_tail(&table->notices,
                          g_strdup(_("Time ran out, so a move was made for you.")));
    return true;
}

static bool play_submitted(ParlorTable *table)
{
    if (table->submitted->len == 0)
        return false;
    ParlorAction action = g_array_index(table->submitted, ParlorAction, 0);
    g_array_remove_index(table->submitted, 0);
    if (act(table, table->desc.viewer, action))
        return true;
    g_array_set_size(table->submitted, 0);
    return false;
}

bool parlor_table_outlasts_viewer(const ParlorTable *table)
{
    const ParlorGame *game = table->match->play->game;
    ParlorSeats viewer = parlor_seat_bit(table->desc.viewer),
                others = contenders(table->match) & ~viewer;
    /* A lone rival has simply won. */
    return (others & table->sharers) &&
           (parlor_count_sides(game, others) > 1 || parlor_count_sides(game, others | viewer) == 1);
}

static void concede(ParlorTable *table)
{
    ParlorRecord *record = table->match->record;
    int seat = table->desc.viewer;
    if (!parlor_table_outlasts_viewer(table)) {
        parlor_match_concede(table->match, parlor_seat_bit(seat) | parlor_record_leavers(record));
        return;
    }
    g_auto(ParlorNames) names = parlor_record_names(record);
    g_queue_push_tail(&table->notices,
                      g_strdup_printf(_("%s conceded. A bot takes that seat."), names.of[seat]));
    record->seats[seat].left = true;
    table->sharers &= ~parlor_seat_bit(seat);
    table->conceding = false;
    change_viewer(table, jump_for(table, PARLOR_SPECTATOR));
}

static bool play_next_move(ParlorTable *table)
{
    if (table->conceding) {
        concede(table);
        return true;
    }
    if (play_submitted(table))
        return true;
    for (int seat = 0; seat < table->match->record->seat_count; seat++) {
        if (bot_wait(table, seat) > 0)
            continue;
        if (!table->thinkers[seat].asked)
            ask(table, seat);
        else if (play_answer(table, seat))
            return true;
    }
    return false;
}

static void pass_time(ParlorTable *table, double seconds)
{
    ParlorClock before[PARLOR_MAX_SEATS];
    memcpy(before, table->match->clocks, sizeof before);
    parlor_match_pass_time(table->match, seconds);
    for (ParlorSeats waiting = table->sharers & ~parlor_seat_bit(table->desc.viewer); waiting;
         waiting &= waiting - 1)
        table->match->clocks[parlor_seats_first(waiting)] = before[parlor_seats_first(waiting)];
}

void parlor_table_update(ParlorTable *table, double seconds)
{
    if (table->unpublished) {
        /* The time went on saving, and nobody could act in it. */
        seconds = 0;
        if (parlor_job_busy(&table->saver.job))
            return;
        publish(table);
    }
    for (int seat = 0; seat < table->match->record->seat_count; seat++)
        parlor_thinker_idle(&table->thinkers[seat], seconds);
    if (table->match->record->finished)
        return;
    table->hurrying &= !(parlor_match_to_act(table->match) &
                         (table->sharers | parlor_seat_bit(table->desc.viewer)));
    if (table->hurrying)
        table->match->showing = 0;
    pass_time(table, seconds);
    if (play_next_move(table))
        start_saving(table);
}

double parlor_table_sleep_seconds(ParlorTable *table)
{
    if (table->unpublished)
        return parlor_job_busy(&table->saver.job) ? INFINITY : 0;
    if (table->match->record->finished)
        return INFINITY;
    if (table->conceding || table->submitted->len > 0)
        return 0;
    double sleep = INFINITY;
    for (int seat = 0; seat < table->match->record->seat_count; seat++)
        sleep =
            fmin(sleep, fmin(bot_wait(table, seat), parlor_thinker_rest(&table->thinkers[seat])));
    return sleep;
}

ParlorBatch *parlor_table_take_batch(ParlorTable *table)
{
    return g_queue_pop_head(&table->batches);
}

bool parlor_table_awaits_viewer(ParlorTable *table)
{
    int viewer = table->desc.viewer;
    if (!parlor_seats_have(parlor_match_to_act(table->match), viewer) || needs_bot(table, viewer) ||
        table->conceding || table->submitted->len > 0 || !g_queue_is_empty(&table->batches))
        return false;
    /* Where all act at once, another seat's move that is being saved does not interrupt. */
    return !table->unpublished || table->viewer_was_awaited;
}

int parlor_table_next_person(ParlorTable *table)
{
    ParlorSeats due = parlor_match_to_act(table->match) & table->sharers;
    if (!due || table->desc.viewer != PARLOR_SPECTATOR || table->unpublished ||
        !g_queue_is_empty(&table->batches))
        return PARLOR_SPECTATOR;
    /* Where all act at once, the screen goes round from whoever has it. */
    ParlorSeats onwards = due & ~(parlor_seat_bit(table->last_viewer) - 1);
    return parlor_seats_first(onwards ? onwards : due);
}

void parlor_table_hand_over(ParlorTable *table, int seat)
{
    if (seat == PARLOR_SPECTATOR || seat != parlor_table_next_person(table))
        return;
    table->last_viewer = seat;
    change_viewer(table, jump_for(table, seat));
}

bool parlor_table_has_secrets(const ParlorTable *table, int seat)
{
    ParlorBatch *own = jump_for(table, seat), *public = jump_for(table, PARLOR_SPECTATOR);
    bool differ = own->first_event != public->first_event ||
                  memcmp(own->view, public->view, table->match->play->game->rules.state_bytes) != 0;
    parlor_batch_destroy(own);
    parlor_batch_destroy(public);
    return differ;
}

void parlor_table_submit(ParlorTable *table, const ParlorAction *actions, int count)
{
    g_array_append_vals(table->submitted, actions, (guint)count);
}

void parlor_table_concede(ParlorTable *table)
{
    table->conceding = table->desc.viewer != PARLOR_SPECTATOR;
}

bool parlor_table_may_undo(ParlorTable *table)
{
    return parlor_table_awaits_viewer(table) && !table->unpublished &&
           parlor_match_may_undo(table->match, table->desc.viewer);
}

void parlor_table_undo(ParlorTable *table)
{
    if (!parlor_table_may_undo(table))
        return;
    ParlorMatch *match = table->match;
    dismiss_bots(table);
    parlor_match_undo(match, table->desc.viewer);
    ParlorSaveMark *mark = &table->saver.mark;
    mark->undone = MAX(mark->undone, mark->moves - (int)match->record->moves->len);
    table->events_published = parlor_play_history(match->play, table->desc.viewer).count;
    table->viewer_was_awaited = false;
    start_saving(table);
}

void parlor_table_want_hint(ParlorTable *table, bool wanted)
{
    if (!wanted)
        g_clear_pointer(&table->adviser, parlor_adviser_destroy);
    else if (!table->adviser && parlor_table_awaits_viewer(table))
        table->adviser = parlor_adviser_create(table->match, table->desc.viewer, table->desc.limits,
                                               table->desc.waker);
}

bool parlor_table_wants_hint(const ParlorTable *table)
{
    return table->adviser != NULL;
}

const ParlorHint *parlor_table_hint(ParlorTable *table)
{
    return table->adviser ? parlor_adviser_hint(table->adviser) : NULL;
}

void parlor_table_skip(ParlorTable *table, double seconds)
{
    table->match->showing = fmax(0, table->match->showing - seconds);
}

void parlor_table_hurry(ParlorTable *table)
{
    table->hurrying = true;
}

bool parlor_table_is_hurrying(const ParlorTable *table)
{
    return table->hurrying;
}

const char *parlor_table_save_problem(const ParlorTable *table)
{
    return table->save_problem;
}

char *parlor_table_take_notice(ParlorTable *table)
{
    return g_queue_pop_head(&table->notices);
}
