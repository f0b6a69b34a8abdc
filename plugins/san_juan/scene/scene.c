/* Follows the events, and draws the parts in order. */
#include "scene/scene.h"

#include <stdlib.h>

static void *create(ParlorHost *host)
{
    SjScene *scene = calloc(1, sizeof *scene);
    if (!scene)
        return NULL;
    scene->host = host;
    scene->draw = host->draw;
    scene->ui = host->ui;
    scene->own = host->seat == PARLOR_SPECTATOR ? 0 : host->seat;
    scene->visited = scene->glanced = -1;
    scene->last_built = SJ_NO_CARD;
    return scene;
}

static void jump(void *instance, const void *view)
{
    SjScene *scene = instance;
    scene->shown = *(const SjState *)view;
    scene->flying = scene->was_asked = false;
    scene->last_built = SJ_NO_CARD;
}

/* The first view comes with its deal already made, so take that back to show it. */
static void gather_deal(SjState *view)
{
    for (int seat = 0; seat < view->seats; seat++) {
        SjPile *hand = &view->players[seat].hand;
        for (; hand->count > 0 && view->supply_pile.count < SJ_MAX_CARDS; hand->count--)
            view->supply_pile.cards[view->supply_pile.count++] = PARLOR_NULL;
    }
}

static void begin_event(void *instance, const ParlorEvent *event, const void *view_after)
{
    SjScene *scene = instance;
    const SjMove *move = sj_event_is_move(event->type) ? event->data : NULL;
    scene->was_asked = false;
    const SjState *after = view_after;
    if (event->type == SJ_EVENT_DRAW && after->round == 1 && after->pick_count == 0 &&
        scene->shown.supply_pile.count == after->supply_pile.count)
        gather_deal(&scene->shown);
    if (!sj_event_fits(&scene->shown, event))
        return;
    if (move)
        sj_start_flight(scene, move);
    if (event->type == SJ_EVENT_ROLE)
        scene->last_built = SJ_NO_CARD;
    if (move && move->to == SJ_PLACE_BUILDING && move->seat != scene->host->seat &&
        !scene->host->replay)
        scene->last_built = move->cards.cards[0];
    sj_show_event(&scene->shown, event);
    sj_play_event(scene, event);
}

static void end_event(void *instance, const ParlorEvent *event)
{
    (void)event;
    ((SjScene *)instance)->flying = false;
}

static void follow_turn(SjScene *scene)
{
    const ParlorFrame *frame = scene->frame;
    SjPlan *plan = &scene->plan;
    /* A step with one choice is no question. */
    if (frame->legal_count == 1)
        scene->host->submit(scene->host, frame->legal, 1);
    bool asked = frame->legal_count > 1, hinted = asked && frame->hint_count > 0;
    plan->view = frame->view;
    plan->legal = frame->legal;
    plan->legal_count = asked ? frame->legal_count : 0;
    if (asked && !scene->was_asked) {
        sj_plan_restart(plan);
        parlor_chime(scene->host->sound);
        scene->visited = -1;
        scene->refocus = true;
    }
    if (scene->refocus)
        scene->ui->focus(scene->ui, NULL);
    scene->refocus = false;
    if (hinted && !scene->was_hinted) {
        sj_plan_follow(plan, frame->hint, frame->hint_count);
        scene->ui->focus(scene->ui, sj_plan_is_ready(plan)      ? "confirm"
                                    : frame->hint[0] == SJ_PASS ? "pass"
                                                                : NULL);
    }
    scene->was_asked = asked;
    scene->was_hinted = hinted;
}

static void draw(void *instance, const ParlorFrame *frame)
{
    SjScene *scene = instance;
    scene->frame = frame;
    scene->layout = sj_lay_out(frame, scene->host->secrets_open);
    scene->pointed = (SjPointed){SJ_NO_CARD, -1};
    if (!frame->event)
        scene->shown = *(const SjState *)frame->view;
    follow_turn(scene);

    sj_draw_header(scene);
    sj_draw_rivals(scene);
    if (frame->finished) {
        sj_draw_town(scene);
        sj_draw_side(scene);
        sj_draw_scores(scene);
        return;
    }
    sj_draw_roles(scene);
    sj_draw_prices(scene);
    sj_draw_piles(scene);
    (sj_shows_drawn(scene) ? sj_draw_drawn : sj_draw_town)(scene);
    sj_draw_hand(scene);
    sj_draw_prompt(scene);
    sj_draw_side(scene);
    scene->draw->end_layer(scene->draw);
    sj_draw_flight(scene);
    sj_teach(scene);
}

const ParlorScene sj_scene = {
    sizeof(ParlorScene),
    create,
    free,
    draw,
    jump,
    begin_event,
    end_event,
    .flags = PARLOR_SCENE_MENU_ON_TOP | PARLOR_SCENE_SHOWS_RESULT | PARLOR_SCENE_FITS_LOW,
};
