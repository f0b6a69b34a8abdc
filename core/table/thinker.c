#include "table/thinker.h"

#include <math.h>

#include "bots/outside.h"
#include "table/incident.h"

static const ParlorSeatInfo *seat_of(const ParlorThinker *thinker)
{
    return &thinker->match->record->seats[thinker->seat];
}

static ParlorIncident incident_in(const ParlorThinker *thinker, const ParlorRecord *record)
{
    return (ParlorIncident){thinker->match->play->game, record,          thinker->seat,
                            thinker->moves_then,        thinker->limits, thinker->fault};
}

static void reload(void *context)
{
    ParlorThinker *thinker = context;
    if (parlor_bot_reload(thinker->bot))
        thinker->faults = 0;
}

static void tell_fault(void *context)
{
    ParlorThinker *thinker = context;
    ParlorIncident incident = incident_in(thinker, thinker->untold);
    parlor_incident_tell(&incident);
    g_clear_pointer(&thinker->untold, parlor_record_destroy);
    g_clear_pointer(&thinker->fault, g_free);
}

static void think(void *context)
{
    ParlorThinker *thinker = context;
    reload(thinker);
    thinker->answer = parlor_bot_think(thinker->faults ? thinker->understudy : thinker->bot,
                                       &thinker->chance, NULL);
}

static void finish(void *context)
{
    ParlorThinker *thinker = context;
    parlor_bot_finish(thinker->bot, thinker->match);
}

static void engage(ParlorThinker *thinker, ParlorBot **bot, const ParlorBotType *type)
{
    parlor_bot_destroy(*bot);
    *bot = parlor_bot_create(type, thinker->match->play, thinker->seat, thinker->limits);
}

void parlor_thinker_ask(ParlorThinker *thinker)
{
    ParlorMatch *match = thinker->match;
    const ParlorGame *game = match->play->game;
    const ParlorBotType *type =
        *seat_of(thinker)->bot || seat_of(thinker)->left
            ? parlor_seated_bot(game, seat_of(thinker))
            : parlor_named_or_usual_bot(game, match->clocks[thinker->seat].limit.stand_in);
    if (type != thinker->type)
        engage(thinker, &thinker->bot, type);
    thinker->type = type;
    if (thinker->faults && !thinker->understudy)
        engage(thinker, &thinker->understudy,
               seat_of(thinker)->source && thinker->faults == 1 ? parlor_usual_bot(game)
                                                                : &parlor_random_bot);
    if (!thinker->worker)
        thinker->worker = parlor_worker_create(thinker->waker);
    parlor_bot_prepare(thinker->bot, match->play);
    if (thinker->understudy)
        parlor_bot_prepare(thinker->understudy, match->play);
    thinker->chance = parlor_bot_chance(match, thinker->seat);
    thinker->asked = true;
    thinker->for_move = match->moves_made[thinker->seat];
    thinker->moves_then = parlor_record_length(match->record);
    parlor_worker_submit(thinker->worker, &thinker->job, think, thinker);
}

char *parlor_thinker_take_fault(ParlorThinker *thinker)
{
    thinker->faults++;
    thinker->fault = g_strdup(thinker->answer.fault);
    thinker->untold = parlor_record_copy(thinker->match->record);
    g_clear_pointer(&thinker->understudy, parlor_bot_destroy);
    ParlorIncident incident = incident_in(thinker, thinker->untold);
    char *notice = parlor_incident_notice(&incident);
    parlor_worker_submit(thinker->worker, &thinker->job, tell_fault, thinker);
    return notice;
}

static bool is_idle_outsider(ParlorThinker *thinker)
{
    return thinker->bot && seat_of(thinker)->source && !parlor_job_busy(&thinker->job) &&
           !thinker->told_end;
}

void parlor_thinker_idle(ParlorThinker *thinker, double seconds)
{
    if (!is_idle_outsider(thinker))
        return;
    thinker->since_look += seconds;
    if (thinker->match->record->finished) {
        thinker->told_end = true;
        parlor_bot_prepare(thinker->bot, thinker->match->play);
        parlor_worker_submit(thinker->worker, &thinker->job, finish, thinker);
    } else if (!thinker->asked && thinker->since_look >= PARLOR_RELOAD_SECONDS) {
        thinker->since_look = 0;
        parlor_worker_submit(thinker->worker, &thinker->job, reload, thinker);
    }
}

double parlor_thinker_rest(ParlorThinker *thinker)
{
    return is_idle_outsider(thinker) && !thinker->asked
               ? fmax(0, PARLOR_RELOAD_SECONDS - thinker->since_look)
               : INFINITY;
}

void parlor_thinker_cancel(ParlorThinker *thinker)
{
    if (thinker->bot && !thinker->told_end)
        parlor_bot_cancel(thinker->bot);
    if (thinker->understudy)
        parlor_bot_cancel(thinker->understudy);
}

void parlor_thinker_dismiss(ParlorThinker *thinker)
{
    parlor_worker_destroy(thinker->worker);
    parlor_bot_destroy(thinker->bot);
    parlor_bot_destroy(thinker->understudy);
    /* An outside bot starts afresh, and so gets another chance. */
    *thinker = (ParlorThinker){thinker->match, thinker->seat, thinker->limits, thinker->waker,
                               .faults = seat_of(thinker)->source ? 0 : thinker->faults};
}
