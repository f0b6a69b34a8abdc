#include "screens/bots/desk.h"

#include <string.h>

#include "base/clock.h"
#include "base/language.h"
#include "screens/bots/jobs.h"

static const double POLL_SECONDS = 0.3;

struct ParlorDesk {
    ParlorDisplay *display;
    ParlorBoard board;
    int64_t chosen;
    ParlorGameQuery query;
    bool stale, follows_start;
    double read_at;

    /* Each has a thread, so that neither a tournament nor an export holds up the board. */
    ParlorBoardJob reading;
    ParlorPlayJob playing;
    ParlorErrandJob errand;
};

static ParlorDeskJob hire(const ParlorDisplay *display, const ParlorContext *context)
{
    return (ParlorDeskJob){.worker = parlor_worker_create(display->waker),
                           .store = parlor_store_create(NULL),
                           .catalog = context->catalog};
}

static void dismiss(ParlorDeskJob *job)
{
    parlor_worker_destroy(job->worker);
    parlor_store_destroy(job->store);
    g_free(job->notice);
}

static void submit(ParlorDeskJob *job, void (*run)(void *))
{
    job->awaited = true;
    parlor_worker_submit(job->worker, &job->job, run, job);
}

/* True once, when it has been done. */
static bool collect(ParlorDesk *desk, ParlorDeskJob *job)
{
    if (!job->awaited || parlor_job_busy(&job->job))
        return false;
    job->awaited = false;
    g_autofree char *notice = g_steal_pointer(&job->notice);
    if (notice)
        parlor_toolkit_notify(desk->display->toolkit, notice);
    return true;
}

ParlorDesk *parlor_desk_create(ParlorDisplay *display, const ParlorContext *context)
{
    ParlorDesk *desk = g_new0(ParlorDesk, 1);
    desk->display = display;
    desk->reading.base = hire(display, context);
    desk->playing.base = hire(display, context);
    desk->errand.base = hire(display, context);
    return desk;
}

void parlor_desk_destroy(ParlorDesk *desk)
{
    parlor_desk_stop(desk);
    dismiss(&desk->playing.base);
    dismiss(&desk->errand.base);
    dismiss(&desk->reading.base);
    parlor_match_destroy(desk->errand.match);
    parlor_tournament_destroy(desk->reading.followed);
    parlor_board_clear(&desk->reading.board);
    parlor_board_clear(&desk->board);
    g_free(desk);
}

static bool is_live(const ParlorDesk *desk)
{
    const GPtrArray *entries = desk->board.entries;
    for (guint i = 0; entries && i < entries->len; i++)
        if (((const ParlorTournamentEntry *)entries->pdata[i])->running)
            return true;
    return desk->playing.base.awaited;
}

static void keep_reading(ParlorDesk *desk)
{
    if (collect(desk, &desk->reading.base)) {
        parlor_board_clear(&desk->board);
        desk->board = desk->reading.board;
        desk->reading.board = (ParlorBoard){0};
    }
    if (desk->reading.base.awaited)
        return;
    double due = desk->read_at + POLL_SECONDS - parlor_now();
    if (desk->stale || (is_live(desk) && due <= 0)) {
        desk->stale = false;
        desk->read_at = parlor_now();
        desk->reading.wanted = desk->chosen;
        desk->reading.query = desk->query;
        submit(&desk->reading.base, parlor_read_board);
    } else if (is_live(desk)) {
        desk->display->ui->redraw_in(desk->display->ui, (float)due);
    }
}

const ParlorBoard *parlor_desk_update(ParlorDesk *desk, ParlorOpening *next)
{
    desk->stale |= collect(desk, &desk->playing.base);
    if (desk->follows_start && atomic_load(&desk->playing.id)) {
        desk->follows_start = false;
        parlor_desk_choose(desk, atomic_load(&desk->playing.id));
    }
    if (collect(desk, &desk->errand.base)) {
        desk->stale = true;
        if (desk->errand.match)
            *next = (ParlorOpening){g_steal_pointer(&desk->errand.match), .replay = true};
    }
    keep_reading(desk);
    return &desk->board;
}

void parlor_desk_refresh(ParlorDesk *desk)
{
    desk->stale = true;
    desk->display->ui->redraw_in(desk->display->ui, 0);
}

void parlor_desk_choose(ParlorDesk *desk, int64_t id)
{
    desk->chosen = id;
    parlor_desk_refresh(desk);
}

void parlor_desk_ask_for_games(ParlorDesk *desk, ParlorGameQuery query)
{
    const ParlorGameQuery *old = &desk->query;
    if (old->most != query.most || old->skipped != query.skipped || old->faults != query.faults ||
        memcmp(old->bots, query.bots, sizeof query.bots) != 0)
        parlor_desk_refresh(desk);
    desk->query = query;
}

static void play(ParlorDesk *desk, int64_t id, int games)
{
    ParlorPlayJob *playing = &desk->playing;
    atomic_store(&playing->id, id);
    atomic_store(&playing->stop, false);
    atomic_store(&playing->microseconds_per_game, 0);
    playing->games = games;
    submit(&playing->base, parlor_play_tournament);
    parlor_desk_refresh(desk);
}

void parlor_desk_start(ParlorDesk *desk, ParlorPlan *plan, const GPtrArray *bots)
{
    desk->playing.plan = plan;
    desk->playing.bots = g_ptr_array_copy((GPtrArray *)bots, NULL, NULL);
    desk->follows_start = true;
    play(desk, 0, plan->games);
}

void parlor_desk_resume(ParlorDesk *desk, int64_t id, int games)
{
    desk->follows_start = false;
    play(desk, id, games);
}

void parlor_desk_stop(ParlorDesk *desk)
{
    atomic_store(&desk->playing.stop, true);
}

ParlorDeskState parlor_desk_state(ParlorDesk *desk)
{
    ParlorPlayJob *playing = &desk->playing;
    if (!playing->base.awaited)
        return (ParlorDeskState){0};
    return (ParlorDeskState){true, atomic_load(&playing->stop), atomic_load(&playing->id),
                             (double)atomic_load(&playing->microseconds_per_game) / 1e6};
}

void parlor_desk_send(ParlorDesk *desk, ParlorDeskErrand errand, int number)
{
    if (desk->errand.base.awaited)
        return;
    desk->errand.kind = errand;
    desk->errand.id = desk->board.id;
    desk->errand.number = number;
    submit(&desk->errand.base, parlor_run_desk_errand);
}
