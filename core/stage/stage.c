#include "stage/stage.h"

#include <string.h>

#include "base/language.h"
#include "plugin/usual_bindings.h"
#include "stage/journal.h"
#include "stage/plain_scene.h"

static const float LARGEST_PICTURE = 2048;

struct ParlorStage {
    ParlorHosting hosting;
    ParlorStageDesc desc;
    const ParlorGame *game;
    ParlorScene scene;
    void *instance;
    ParlorNames names;
    ParlorAbsence absence;
    const char *looks[PARLOR_MAX_SEATS];

    void *view; /* the last one that has been shown in full; NULL before the first batch */
    GQueue batches;
    int event;  /* of the oldest batch */
    bool begun; /* that event */
    double event_seconds;
    bool finished;
    ParlorSeats winners;
    ParlorJournal journal;

    ParlorAction legal[PARLOR_MAX_ACTIONS];
    bool may_submit;
    GArray *submitted;
    bool skip_to_end, undo;
    ParlorVec2 picture;
};

static void submit(ParlorHost *host, const ParlorAction *actions, int count)
{
    ParlorStage *stage = (ParlorStage *)host;
    if (stage->may_submit && count > 0)
        g_array_append_vals(stage->submitted, actions, (guint)count);
    stage->may_submit = false;
}

static bool preview(ParlorHost *host, void *view, ParlorAction action)
{
    return parlor_game_preview(((ParlorStage *)host)->game, view, host->seat, action);
}

static void skip_to_end(ParlorHost *host)
{
    ((ParlorStage *)host)->skip_to_end = true;
}

static void undo(ParlorHost *host)
{
    ((ParlorStage *)host)->undo = true;
}

static void save_picture(ParlorHost *host, float width, float height)
{
    ParlorStage *stage = (ParlorStage *)host;
    if (stage->scene.draw_picture)
        stage->picture = (ParlorVec2){parlor_clamp(width, 1, LARGEST_PICTURE),
                                      parlor_clamp(height, 1, LARGEST_PICTURE)};
}

static void create_scene(ParlorStage *stage)
{
    const ParlorScene *own = stage->game->plugin.scene;
    if (own)
        parlor_copy_sized(&stage->scene, sizeof stage->scene, own, own->size);
    if (stage->scene.create && stage->scene.destroy && stage->scene.draw)
        stage->instance = stage->scene.create(&stage->hosting.host);
    if (stage->instance)
        return;
    if (own)
        parlor_warn("%s: its scene is incomplete or did not start, so the plain one is used",
                    stage->game->path);
    stage->scene = parlor_plain_scene;
    stage->instance = parlor_plain_scene_create(&stage->hosting, stage->desc.match);
}

ParlorStage *parlor_stage_create(const ParlorStageDesc *desc)
{
    ParlorStage *stage = g_new0(ParlorStage, 1);
    const ParlorRecord *record = desc->match->record;
    stage->desc = *desc;
    stage->game = desc->match->play->game;
    stage->names = parlor_record_names(record);
    stage->submitted = g_array_new(FALSE, FALSE, sizeof(ParlorAction));
    for (int seat = 0; seat < record->seat_count; seat++)
        stage->looks[seat] = record->seats[seat].look;
    parlor_hosting_start(&stage->hosting, stage->game, desc->services);
    stage->hosting.chance = parlor_seed_fast_chance(&record->seed, "scene", record->moves->len);
    ParlorHost *host = &stage->hosting.host;
    host->seat = desc->seat;
    host->people = desc->people;
    host->setup = &desc->match->play->setup;
    host->names = (const char *const *)stage->names.of;
    host->looks = stage->looks;
    host->submit = submit;
    host->preview = preview;
    host->skip_to_end = skip_to_end;
    host->undo = undo;
    host->save_picture = save_picture;
    host->replay = stage->hosting.deaf = desc->replay;
    host->free_camera = desc->free_camera;
    if (!desc->replay && desc->seat != PARLOR_SPECTATOR && desc->people)
        parlor_hosting_teach(&stage->hosting, record->seats[desc->seat].profile);
    stage->journal = parlor_journal_create();
    host->secrets_open = stage->journal.secrets_open = desc->secrets_open;
    parlor_hosting_enter(&stage->hosting);
    create_scene(stage);
    parlor_hosting_leave(&stage->hosting);
    return stage;
}

void parlor_stage_destroy(ParlorStage *stage)
{
    if (!stage)
        return;
    stage->scene.destroy(stage->instance);
    parlor_hosting_stop(&stage->hosting);
    while (!g_queue_is_empty(&stage->batches))
        parlor_batch_destroy(g_queue_pop_head(&stage->batches));
    parlor_names_clear(&stage->names);
    parlor_journal_clear(&stage->journal);
    g_array_unref(stage->submitted);
    g_free(stage->view);
    g_free(stage);
}

static void jump(ParlorStage *stage)
{
    if (stage->scene.jump)
        stage->scene.jump(stage->instance, stage->view);
}

static void finish_batch(ParlorStage *stage)
{
    ParlorBatch *batch = g_queue_pop_head(&stage->batches);
    memcpy(stage->view, batch->view, stage->game->rules.state_bytes);
    stage->finished = batch->finished;
    stage->winners = batch->winners;
    parlor_journal_seek(&stage->journal, stage->desc.match, stage->desc.seat,
                        batch->first_event + batch->event_count);
    if (!stage->game->rules.events)
        parlor_journal_list_moves(&stage->journal, stage->desc.match, stage->desc.seat,
                                  batch->moves);
    stage->event = 0;
    stage->begun = false;
    parlor_batch_destroy(batch);
}

static const ParlorEvent *current_event(const ParlorStage *stage)
{
    const ParlorBatch *batch = stage->batches.head ? stage->batches.head->data : NULL;
    return batch && stage->event < batch->event_count ? &batch->events[stage->event] : NULL;
}

void parlor_stage_pass_time(ParlorStage *stage, double seconds)
{
    stage->event_seconds += seconds;
    parlor_hosting_enter(&stage->hosting);
    while (parlor_stage_is_busy(stage)) {
        const ParlorBatch *batch = g_queue_peek_head(&stage->batches);
        const ParlorEvent *event = current_event(stage);
        if (!event) {
            bool bare = batch->event_count == 0;
            finish_batch(stage);
            if (bare)
                jump(stage);
            continue;
        }
        if (!stage->begun)
            parlor_journal_seek(&stage->journal, stage->desc.match, stage->desc.seat,
                                batch->first_event + stage->event + 1);
        if (!stage->begun && stage->scene.begin_event)
            stage->scene.begin_event(stage->instance, event, batch->view);
        stage->begun = true;
        if (stage->event_seconds < event->show_ms / 1000.0)
            break;
        stage->event_seconds -= event->show_ms / 1000.0;
        if (stage->scene.end_event)
            stage->scene.end_event(stage->instance, event);
        stage->event++;
        stage->begun = false;
    }
    parlor_hosting_leave(&stage->hosting);
}

void parlor_stage_push(ParlorStage *stage, ParlorBatch *batch)
{
    if (!stage->view) {
        stage->view = g_memdup2(batch->view, stage->game->rules.state_bytes);
        if (batch->event_count > 0)
            jump(stage);
    }
    if (!parlor_stage_is_busy(stage))
        stage->event_seconds = 0;
    g_queue_push_tail(&stage->batches, batch);
}

void parlor_stage_catch_up(ParlorStage *stage)
{
    if (!parlor_stage_is_busy(stage))
        return;
    while (parlor_stage_is_busy(stage))
        finish_batch(stage);
    jump(stage);
}

void parlor_stage_jump(ParlorStage *stage, const void *state)
{
    parlor_journal_seek(&stage->journal, stage->desc.match, stage->desc.seat, 0);
    stage->finished = false;
    g_free(stage->view);
    stage->view = g_memdup2(state, stage->game->rules.state_bytes);
    jump(stage);
}

void parlor_stage_tick(ParlorStage *stage, const void *state, const ParlorEvent *events, int count)
{
    memcpy(stage->view, state, stage->game->rules.state_bytes);
    parlor_hosting_enter(&stage->hosting);
    if (stage->scene.tick)
        stage->scene.tick(stage->instance, stage->view);
    for (int i = 0; i < count; i++) {
        parlor_journal_add(&stage->journal, stage->desc.match, &events[i]);
        if (stage->scene.begin_event)
            stage->scene.begin_event(stage->instance, &events[i], stage->view);
    }
    parlor_hosting_leave(&stage->hosting);
}

void parlor_stage_finish(ParlorStage *stage, ParlorSeats winners)
{
    stage->finished = true;
    stage->winners = winners;
}

void parlor_stage_drive(ParlorStage *stage, int seat, ParlorSeatInput *input)
{
    *input = (ParlorSeatInput){0};
    const ParlorUsualBindings *usual = stage->game->usual_bindings;
    const ParlorControl *controls = stage->game->realtime.controls;
    ParlorHost *host = &stage->hosting.host;
    for (int i = 0; usual && controls[i].name; i++)
        parlor_control_store(&controls[i], input,
                             controls[i].is_button
                                 ? (float)parlor_holds(host, seat, usual->first[i])
                                 : parlor_axis(host, seat, usual->first[i], usual->first[i] + 1));
    if (stage->scene.drive)
        stage->scene.drive(stage->instance, seat, input);
}

bool parlor_stage_advance(ParlorStage *stage, double seconds, float between)
{
    stage->skip_to_end = false;
    parlor_hosting_enter(&stage->hosting);
    if (stage->scene.advance)
        stage->scene.advance(stage->instance, (float)seconds, between);
    parlor_hosting_leave(&stage->hosting);
    return stage->skip_to_end;
}

bool parlor_game_has_free_camera(const ParlorGame *game)
{
    ParlorScene scene = {0};
    if (game->plugin.scene)
        parlor_copy_sized(&scene, sizeof scene, game->plugin.scene, game->plugin.scene->size);
    return scene.steer != NULL;
}

void parlor_stage_steer(ParlorStage *stage, const ParlorSteering *steering)
{
    if (stage->scene.steer)
        stage->scene.steer(stage->instance, steering);
}

ParlorBreakdown parlor_stage_breakdown(const ParlorStage *stage)
{
    ParlorBreakdown breakdown = {0};
    const char *const *names = stage->scene.figure_names;
    if (!names || !stage->scene.tally)
        return breakdown;
    for (; breakdown.count < PARLOR_MAX_FIGURES && names[breakdown.count]; breakdown.count++)
        breakdown.names[breakdown.count] =
            parlor_translate(stage->game->plugin.id, names[breakdown.count]);
    ParlorHistory history = parlor_play_history(stage->desc.match->play, stage->desc.seat);
    for (int i = 0; i < history.count; i++)
        stage->scene.tally(&history.events[i], breakdown.figures);
    return breakdown;
}

ParlorBindings *parlor_stage_bindings(ParlorStage *stage)
{
    return &stage->hosting.bindings;
}

void parlor_stage_deafen(ParlorStage *stage, bool deaf)
{
    stage->hosting.deaf = deaf;
}

void parlor_stage_mark_online(ParlorStage *stage)
{
    stage->hosting.online = true;
}

void parlor_stage_mark_away(ParlorStage *stage, const ParlorAbsence *absence)
{
    if (memcmp(absence, &stage->absence, sizeof *absence) == 0)
        return;
    stage->absence = *absence;
    parlor_names_clear(&stage->names);
    stage->names = parlor_record_names(stage->desc.match->record);
    for (ParlorSeats away = absence->seats; away; away &= away - 1) {
        int seconds = absence->seconds[parlor_seats_first(away)];
        char **name = &stage->names.of[parlor_seats_first(away)];
        g_autofree char *plain = *name;
        *name = !plain    ? NULL
                : seconds ? g_strdup_printf(_("%s (away, %d s)"), plain, seconds)
                          : g_strdup_printf(_("%s (away)"), plain);
    }
}

const ParlorMatch *parlor_stage_match(const ParlorStage *stage)
{
    return stage->desc.match;
}

bool parlor_stage_is_busy(const ParlorStage *stage)
{
    return stage->batches.length > 0;
}

int parlor_stage_backlog(const ParlorStage *stage)
{
    return (int)stage->batches.length;
}

bool parlor_stage_is_finished(const ParlorStage *stage)
{
    return stage->finished;
}

static double skip_if_asked(ParlorStage *stage, const ParlorEvent *event)
{
    if (!event || stage->desc.replay || !parlor_toolkit_take_skip(stage->desc.services.toolkit))
        return 0;
    double rest = fmax(0, event->show_ms / 1000.0 - stage->event_seconds);
    stage->event_seconds = event->show_ms / 1000.0;
    parlor_stage_pass_time(stage, 0);
    return rest;
}

ParlorStageRequests parlor_stage_draw(ParlorStage *stage, ParlorStageCue cue)
{
    if (!stage->view)
        return (ParlorStageRequests){0};
    const ParlorTurnRules *rules = &stage->game->rules;
    int seat = stage->hosting.host.seat;
    ParlorFrame frame = {
        sizeof frame,
        cue.area,
        cue.menu,
        stage->view,
        current_event(stage),
        (float)stage->event_seconds,
        stage->legal,
        .finished = stage->finished,
        .winners = stage->winners,
        .result = cue.result,
        .log = (const ParlorLogLine *)(void *)stage->journal.lines->data,
        .log_count = (int32_t)stage->journal.lines->len,
        .marks = cue.marks ? (const ParlorMark *)(void *)cue.marks->data : NULL,
        .mark_count = cue.marks ? (int32_t)cue.marks->len : 0,
    };
    stage->may_submit = cue.may_act && rules->to_act && !parlor_stage_is_busy(stage) &&
                        parlor_seats_have(rules->to_act(stage->view), seat);
    if (stage->may_submit) {
        frame.legal_count = rules->legal(stage->view, seat, stage->legal);
        frame.may_undo = cue.may_undo;
        frame.hint = cue.hint ? cue.hint->steps : NULL;
        frame.hint_count = cue.hint ? cue.hint->count : 0;
        double left = parlor_match_time_left(stage->desc.match, seat);
        frame.time_left = isfinite(left) ? (float)left : 0;
        frame.time_limit =
            isfinite(left) ? (float)stage->desc.match->clocks[seat].limit.seconds : 0;
    }
    g_array_set_size(stage->submitted, 0);
    stage->skip_to_end = stage->undo = false;
    stage->picture = (ParlorVec2){0};
    parlor_hosting_enter(&stage->hosting);
    parlor_prompts_begin(stage->hosting.prompts);
    stage->scene.draw(stage->instance, &frame);
    parlor_prompts_end(stage->hosting.prompts);
    parlor_hosting_leave(&stage->hosting);
    stage->may_submit = false;
    return (ParlorStageRequests){(const ParlorAction *)(void *)stage->submitted->data,
                                 (int)stage->submitted->len,
                                 skip_if_asked(stage, frame.event),
                                 stage->skip_to_end,
                                 stage->undo && frame.may_undo,
                                 stage->picture};
}

void parlor_stage_draw_picture(ParlorStage *stage, ParlorRect area)
{
    parlor_hosting_enter(&stage->hosting);
    stage->scene.draw_picture(stage->instance, area);
    parlor_hosting_leave(&stage->hosting);
}

const void *parlor_stage_view(const ParlorStage *stage)
{
    return stage->view;
}

uint32_t parlor_stage_flags(const ParlorStage *stage)
{
    return stage->scene.flags;
}
