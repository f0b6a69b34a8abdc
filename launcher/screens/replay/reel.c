#include "screens/replay/reel.h"

/* Between the steps of one seat. Between two seats it is a bot's usual hold. */
static const double STEP_HOLD = 0.15;

/* While it plays, a leap back passes a mark that it has only just left. */
static const double JUST_LEFT_SECONDS = 1.5;

static bool is_at_end(const ParlorReel *reel)
{
    return reel->playback->tick == reel->playback->length;
}

static int seen_count(const ParlorReel *reel, guint events)
{
    return g_array_index(reel->seen_counts, int, MIN(events, reel->seen_counts->len - 1));
}

static void count_seen_events(ParlorReel *reel)
{
    const ParlorPlay *play = reel->match->play;
    int count = 0;
    g_array_set_size(reel->seen_counts, 0);
    g_array_append_val(reel->seen_counts, count);
    for (guint i = 0; i < play->events->len; i++) {
        ParlorEvent seen;
        bool shown = parlor_play_redact(play, i, reel->viewpoint.seat, &seen);
        if (shown)
            g_free((void *)seen.data);
        count += shown || reel->viewpoint.secrets_open;
        g_array_append_val(reel->seen_counts, count);
    }
}

/* Shows the playback's state, after the match's events from that one on. */
static void show_action(ParlorReel *reel, guint first_event)
{
    const ParlorPlay *now = reel->playback->play;
    ParlorPlay *whole = reel->match->play;
    const ParlorEvent *events = reel->viewpoint.secrets_open
                                    ? (const ParlorEvent *)(void *)whole->events->data
                                    : parlor_play_history(whole, reel->viewpoint.seat).events;
    ParlorBatch batch = {.first_event = seen_count(reel, first_event),
                         .moves = reel->playback->tick,
                         .view = now->state,
                         .finished = is_at_end(reel),
                         .winners = is_at_end(reel) ? reel->match->record->result.winners : 0};
    batch.event_count = seen_count(reel, reel->playback->event_count) - batch.first_event;
    batch.events = batch.event_count ? (ParlorEvent *)events + batch.first_event : NULL;
    ParlorBatch *shown = parlor_batch_copy(&batch, now->game);
    if (!reel->viewpoint.secrets_open)
        parlor_game_view(now->game, now->state, reel->viewpoint.seat, shown->view);
    parlor_stage_push(reel->stage, shown);
    parlor_stage_pass_time(reel->stage, 0);
    reel->surplus = 0;
}

static void show_next_action(ParlorReel *reel)
{
    guint before = reel->playback->event_count;
    if (parlor_playback_step(reel->playback))
        show_action(reel, before);
}

static void note_end(ParlorReel *reel)
{
    if (!is_at_end(reel) || parlor_stage_is_busy(reel->stage))
        return;
    parlor_stage_finish(reel->stage, reel->match->record->result.winners);
    reel->playing = false;
}

void parlor_reel_seek(ParlorReel *reel, int tick)
{
    tick = CLAMP(tick, reel->playback->first, reel->playback->length);
    reel->stepping = false;
    reel->surplus = 0;
    if (reel->tick_rate) {
        parlor_seek_on_stage(reel->stage, reel->playback, tick);
    } else {
        parlor_stage_catch_up(reel->stage);
        parlor_playback_seek(reel->playback, tick);
        show_action(reel, reel->playback->event_count);
    }
    note_end(reel);
}

static void set_stage(ParlorReel *reel, ParlorViewpoint viewpoint)
{
    ParlorSeats own = parlor_seat_bit(viewpoint.seat) & parlor_record_people(reel->match->record);
    reel->viewpoint = viewpoint;
    parlor_stage_destroy(reel->stage);
    reel->stage = parlor_stage_create(&(ParlorStageDesc){
        reel->match, viewpoint.seat, own, parlor_display_services(reel->display), .replay = true,
        .secrets_open = viewpoint.secrets_open, .free_camera = viewpoint.free_camera});
    if (!reel->tick_rate)
        count_seen_events(reel);
}

void parlor_reel_view(ParlorReel *reel, ParlorViewpoint viewpoint)
{
    set_stage(reel, viewpoint);
    parlor_reel_seek(reel, reel->playback->tick);
}

void parlor_reel_toggle(ParlorReel *reel)
{
    reel->playing = !reel->playing;
    reel->stepping = false;
    if (reel->playing && is_at_end(reel) && !parlor_stage_is_busy(reel->stage))
        parlor_reel_seek(reel, reel->playback->first);
}

void parlor_reel_step(ParlorReel *reel, int direction)
{
    reel->playing = false;
    if (direction < 0) {
        parlor_reel_seek(reel, reel->playback->tick - 1);
    } else if (reel->tick_rate) {
        parlor_play_on_stage(reel->stage, reel->playback, reel->playback->tick + 1);
        parlor_stage_advance(reel->stage, 1.0 / reel->tick_rate, 1);
    } else {
        parlor_stage_catch_up(reel->stage);
        show_next_action(reel);
    }
    reel->stepping = parlor_stage_is_busy(reel->stage);
    note_end(reel);
}

void parlor_reel_leap(ParlorReel *reel, int direction)
{
    int now = reel->playback->tick,
        target = direction < 0 ? reel->playback->first : reel->playback->length;
    if (direction < 0 && reel->playing)
        now -= reel->tick_rate ? (int)(JUST_LEFT_SECONDS * reel->speed * reel->tick_rate) : 1;
    for (guint i = 0; i < reel->marks->len; i++) {
        int from = g_array_index(reel->marks, ParlorMilestone, i).from;
        if (direction < 0 ? from < now : from > now && from < target)
            target = from;
    }
    parlor_reel_seek(reel, target);
}

static void survey(void *context)
{
    ParlorScout *scout = context;
    scout->marks = parlor_find_marks(scout->match, &scout->cancelled);
}

static void take_findings(ParlorReel *reel)
{
    ParlorScout *scout = &reel->scout;
    g_clear_pointer(&scout->worker, parlor_worker_destroy);
    g_array_unref(reel->marks);
    reel->marks = g_steal_pointer(&scout->marks);
}

static double hold_seconds(const ParlorReel *reel)
{
    const ParlorPlayback *playback = reel->playback;
    return parlor_playback_mover(playback, playback->tick) ==
                   parlor_playback_mover(playback, playback->tick - 1)
               ? STEP_HOLD
               : PARLOR_BOT_HOLD_SECONDS;
}

static void run_actions(ParlorReel *reel, double seconds)
{
    if (parlor_stage_is_busy(reel->stage)) {
        parlor_stage_pass_time(reel->stage, seconds);
        reel->stepping &= parlor_stage_is_busy(reel->stage);
        return;
    }
    reel->surplus += seconds;
    if (reel->surplus >= hold_seconds(reel))
        show_next_action(reel);
}

static void run_ticks(ParlorReel *reel, double seconds)
{
    double ticks = reel->surplus + seconds * reel->tick_rate;
    reel->surplus = fmod(ticks, 1);
    parlor_play_on_stage(reel->stage, reel->playback, reel->playback->tick + (int)ticks);
    parlor_stage_advance(reel->stage, seconds, (float)reel->surplus);
}

void parlor_reel_pass_time(ParlorReel *reel, double seconds)
{
    if (reel->scout.worker && !parlor_job_busy(&reel->scout.job))
        take_findings(reel);
    if (!reel->playing && !reel->stepping)
        return;
    (reel->tick_rate ? run_ticks : run_actions)(reel, seconds * reel->speed);
    note_end(reel);
}

double parlor_reel_sleep_seconds(const ParlorReel *reel)
{
    if (!reel->playing && !reel->stepping)
        return INFINITY;
    return reel->tick_rate || parlor_stage_is_busy(reel->stage)
               ? 0
               : fmax(0, hold_seconds(reel) - reel->surplus) / reel->speed;
}

ParlorReel *parlor_reel_create(ParlorDisplay *display, ParlorMatch *match)
{
    ParlorReel *reel = g_new(ParlorReel, 1);
    *reel = (ParlorReel){
        display,
        match,
        parlor_playback_create(match),
        {parlor_worker_create(display->waker), .match = match},
        g_array_new(FALSE, FALSE, sizeof(ParlorMilestone)),
        match->play->game->realtime.tick_rate,
        .seen_counts = g_array_new(FALSE, FALSE, sizeof(int)),
        .speed = 1,
        .playing = true,
    };
    int person = parlor_record_person(match->record);
    set_stage(reel, (ParlorViewpoint){person,
                                      person == PARLOR_SPECTATOR && match->play->game->rules.hide});
    if (reel->tick_rate)
        parlor_reel_seek(reel, reel->playback->first);
    else
        show_action(reel, 0);
    parlor_worker_submit(reel->scout.worker, &reel->scout.job, survey, &reel->scout);
    return reel;
}

void parlor_reel_destroy(ParlorReel *reel)
{
    atomic_store(&reel->scout.cancelled, true);
    parlor_worker_destroy(reel->scout.worker);
    g_clear_pointer(&reel->scout.marks, g_array_unref);
    parlor_stage_destroy(reel->stage);
    parlor_playback_destroy(reel->playback);
    parlor_match_destroy(reel->match);
    g_array_unref(reel->marks);
    g_array_unref(reel->seen_counts);
    g_free(reel);
}
