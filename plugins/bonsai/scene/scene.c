/* Follows the events, and draws the parts in order. */
#include "scene/scene.h"

#include <stdlib.h>

static void *create(ParlorHost *host)
{
    BnScene *scene = calloc(1, sizeof *scene);
    if (!scene)
        return NULL;
    scene->host = host;
    scene->draw = host->draw;
    scene->ui = host->ui;
    scene->opened_seat = BN_NONE;
    scene->turn.kind = scene->turn.queued = scene->turn.phase = BN_NONE;
    return scene;
}

static void jump(void *instance, const void *view)
{
    BnScene *scene = instance;
    scene->before = scene->shown = scene->latest = *(const BnState *)view;
    scene->turn.queued = BN_NONE;
}

static void begin_event(void *instance, const ParlorEvent *event, const void *view_after)
{
    BnScene *scene = instance;
    scene->latest = *(const BnState *)view_after;
    scene->before = scene->shown;
    scene->event_fits = bn_event_fits(&scene->shown, event);
    if (!scene->event_fits)
        return;
    bn_show_event(&scene->shown, event);
    if (event->type == BN_EVENT_PLACE)
        scene->turn.sent = false;
    if (event->type == BN_EVENT_OVER) {
        scene->opened_seat = BN_NONE;
        scene->camera = (BnCamera){0};
    }
    bn_play_event_sound(scene, event);
}

static void draw_side(BnScene *scene)
{
    if (bn_is_solo(&scene->shown))
        bn_draw_target(scene);
    else
        bn_draw_rivals(scene);
}

/* Draws either the parts that may be moving now, or the others. */
static void draw_parts(BnScene *scene, bool moving)
{
    bool idle = !scene->frame->event,
         slides = bn_showing(scene, BN_EVENT_REFILL) || bn_showing(scene, BN_EVENT_DROP),
         grows = bn_showing(scene, BN_EVENT_PLACE) || bn_showing(scene, BN_EVENT_PRUNE);
    if (moving == (grows && scene->shown.turn != scene->host->seat))
        draw_side(scene);
    if (moving == (idle || slides) && !bn_is_asked(scene, BN_PHASE_GOAL))
        bn_draw_row(scene);
    if (moving == (idle || (grows && scene->shown.turn == bn_viewed_seat(scene))))
        bn_draw_garden(scene);
}

/* What stands still comes first, in a layer whose picture the host can keep. */
static void draw_game(BnScene *scene)
{
    scene->layout = bn_lay_out_game(scene->frame, bn_rival_count(scene));
    bn_draw_backdrop(scene);
    bn_draw_goals(scene);
    bn_draw_score_pad(scene);
    bn_draw_header(scene);
    if (!bn_is_asked(scene, BN_PHASE_GOAL))
        bn_draw_row_panel(scene);
    scene->ui->panel(scene->ui, scene->layout.bar, scene->turn.active ? PARLOR_COLOR_BRASS : 0);
    draw_parts(scene, false);
    scene->draw->end_layer(scene->draw);
    draw_parts(scene, true);
    bn_draw_question(scene);
    bn_draw_bar(scene);
    bn_draw_flights(scene);
    bn_teach(scene);
    bn_draw_log(scene);
}

static void draw(void *instance, const ParlorFrame *frame)
{
    BnScene *scene = instance;
    scene->frame = frame;
    scene->pointed_color = BN_NONE;
    scene->objection = (ParlorMessage){0};
    if (!frame->event)
        scene->shown = scene->latest = *(const BnState *)frame->view;
    bn_follow_turn(scene);
    if (frame->finished)
        bn_draw_ending(scene);
    else
        draw_game(scene);
    scene->frame = NULL;
}

const ParlorScene bn_scene = {
    .size = sizeof(ParlorScene),
    .create = create,
    .destroy = free,
    .draw = draw,
    .jump = jump,
    .begin_event = begin_event,
    .flags = PARLOR_SCENE_MENU_ON_TOP | PARLOR_SCENE_SHOWS_RESULT | PARLOR_SCENE_FITS_LOW,
    .draw_picture = bn_draw_picture,
};
