/* Follows the events, and draws the parts in order. */
#include "scene/scene.h"

#include <stdlib.h>
#include <string.h>

#include "scene/die.h"

static void *create(ParlorHost *host)
{
    LdScene *scene = calloc(1, sizeof *scene);
    if (!scene)
        return NULL;
    scene->host = host;
    scene->draw = host->draw;
    scene->ui = host->ui;
    scene->table = ld_plan_table(host->setup->seats, host->seat);
    ld_build_models(host->draw, &scene->table, scene->models);
    return scene;
}

static void destroy(void *instance)
{
    LdScene *scene = instance;
    for (int model = 0; model < LD_MODEL_END; model++)
        scene->draw->destroy_mesh(scene->draw, scene->models[model]);
    free(scene);
}

/* The viewer's dice in `shown`; none for a spectator. */
static LdHand own_hand(const LdScene *scene)
{
    int seat = scene->host->seat;
    return seat == PARLOR_SPECTATOR ? (LdHand){0} : scene->shown.players[seat].dice;
}

static void show_view(LdScene *scene, const LdState *view)
{
    scene->shown = *view;
    scene->revealing = view->phase == LD_PHASE_OVER && view->has_reveal;
    if (scene->revealing)
        scene->reveal = view->last_reveal;
}

static void jump(void *instance, const void *view)
{
    LdScene *scene = instance;
    show_view(scene, view);
    for (int seat = 0; seat < scene->table.seats; seat++)
        ld_scatter_dice(scene, seat);
    scene->throw.frame_count = 0;
}

/* Throws the viewer's dice that `throw.thrown` names, and turns over others that have changed. */
static void move_own_dice(LdScene *scene)
{
    LdThrow *throw = &scene->throw;
    throw->hand = own_hand(scene);
    if (throw->hand.count > 0)
        memcpy(throw->start, scene->resting[scene->host->seat], sizeof throw->start);
    ld_simulate_throw(throw, scene->host->physics, scene->host->chance);
    for (int die = 0; die < throw->hand.count; die++) {
        ParlorPose *resting = &scene->resting[scene->host->seat][die];
        *resting = ld_throw_pose(throw, die, LD_LONG_AGO);
        resting->rotation = ld_turn_up(resting->rotation, throw->hand.values[die]);
    }
}

static void begin_roll(LdScene *scene, const LdState *view_after)
{
    jump(scene, view_after);
    for (int die = 0; die < LD_MAX_DICE; die++)
        scene->throw.thrown[die] = true;
    move_own_dice(scene);
}

static void turn_up(LdScene *scene, int seat)
{
    const LdHand *hand = &scene->shown.players[seat].dice;
    for (int die = 0; die < hand->count; die++)
        scene->resting[seat][die].rotation =
            ld_turn_up(scene->resting[seat][die].rotation, hand->values[die]);
}

static void begin_reveal(LdScene *scene, const LdReveal *reveal)
{
    scene->revealing = true;
    scene->reveal = *reveal;
    for (int seat = 0; seat < scene->table.seats; seat++) {
        scene->shown.players[seat].dice = reveal->dice[seat];
        turn_up(scene, seat);
    }
}

static void begin_event(void *instance, const ParlorEvent *event, const void *view_after)
{
    LdScene *scene = instance;
    const LdPickEvent *pick = event->data;
    const LdChangeEvent *change = event->data;
    scene->heard_until = -1;
    switch (event->type) {
    case LD_EVENT_ROLL:
        begin_roll(scene, view_after);
        break;
    case LD_EVENT_PICK:
        scene->shown.players[pick->seat].booster = pick->booster;
        break;
    case LD_EVENT_CHANGE:
        memset(scene->throw.thrown, 0, sizeof scene->throw.thrown);
        for (int i = 0; i < change->thrown_count; i++)
            if (change->thrown[i] != PARLOR_NULL)
                scene->throw.thrown[change->thrown[i] - 1] = true;
        break;
    case LD_EVENT_BOOSTERS:
        scene->before_boosters = own_hand(scene);
        show_view(scene, view_after);
        move_own_dice(scene);
        for (int seat = 0; scene->host->secrets_open && seat < scene->table.seats; seat++)
            turn_up(scene, seat);
        break;
    case LD_EVENT_BID:
        show_view(scene, view_after);
        break;
    case LD_EVENT_REVEAL:
        begin_reveal(scene, event->data);
        break;
    default:
        break;
    }
}

static void end_event(void *instance, const ParlorEvent *event)
{
    LdScene *scene = instance;
    if (event->type != LD_EVENT_REVEAL)
        return;
    LdHand *hand = &scene->shown.players[scene->reveal.loser].dice;
    if (hand->count == 0)
        return;
    hand->values[--hand->count] = 0;
    scene->shown.dice_in_play--;
}

static void draw_round(LdScene *scene)
{
    const ParlorFrame *frame = scene->frame;
    ParlorUi *ui = scene->ui;
    ParlorRect corner = {frame->area.width - PARLOR_MARGIN - 200, frame->menu.y, 200,
                         frame->menu.height};
    if (scene->shown.wild_ones)
        scene->draw->text(scene->draw, ui->format(ui, PARLOR_PLAIN("Ones are wild")),
                          parlor_cut_top(&corner, roundf(corner.height / 2), 0),
                          (ParlorTextStyle){13, 600, PARLOR_COLOR_BRASS, PARLOR_RIGHT});
    scene->draw->text(
        scene->draw, ui->format(ui, PARLOR_MESSAGE("Round {0}", PARLOR_NUMBER(scene->shown.round))),
        corner, (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT});
}

static bool same_size(ParlorRect a, ParlorRect b)
{
    return a.width == b.width && a.height == b.height;
}

static void keep_layout(LdScene *scene)
{
    const ParlorFrame *frame = scene->frame;
    uint32_t names = 0;
    for (int seat = 0; seat < scene->table.seats; seat++)
        for (const char *at = scene->host->names[seat]; *at; at++)
            names = 31 * names + (uint8_t)*at;
    if (!same_size(frame->area, scene->laid_out_area) ||
        !same_size(frame->menu, scene->laid_out_menu) || names != scene->laid_out_names)
        scene->layout = ld_lay_out(scene->host, &scene->table, frame);
    scene->laid_out_area = frame->area;
    scene->laid_out_menu = frame->menu;
    scene->laid_out_names = names;
}

/* When the viewer's turn begins, and when a hint comes. */
static void ready_controls(LdScene *scene)
{
    bool asked = scene->frame->legal_count > 0, hinted = ld_hint(scene) >= 0,
         bidding = scene->shown.phase == LD_PHASE_BID;
    if (asked && !scene->was_asked) {
        parlor_chime(scene->host->sound);
        if (bidding)
            ld_start_bidding(scene);
    }
    if (hinted && !scene->was_hinted)
        (bidding ? ld_propose_in_bar : ld_propose_booster)(scene, ld_hint(scene));
    scene->was_asked = asked;
    scene->was_hinted = hinted;
}

static void draw(void *instance, const ParlorFrame *frame)
{
    LdScene *scene = instance;
    scene->frame = frame;
    keep_layout(scene);
    ready_controls(scene);
    ld_play_sounds(scene);

    ld_draw_room(scene);
    scene->draw->end_layer(scene->draw);
    ld_draw_cup_shadows(scene);
    ld_draw_seat_dice(scene);
    ld_draw_cups(scene);
    scene->draw->end_layer(scene->draw);
    ld_draw_centre_dice(scene);
    scene->draw->end_layer(scene->draw);

    ParlorRect window = ld_booster_window_rect(scene);
    ld_mark_matches(scene);
    if (window.width == 0)
        ld_draw_centre_words(scene);
    ld_draw_signs(scene, window);
    ld_draw_booster_window(scene);
    ld_draw_bar(scene);
    ld_draw_panels(scene);
    draw_round(scene);
    ld_teach(scene);
    /* While a player thinks, only the timer has to be drawn again. */
    scene->draw->end_layer(scene->draw);
    if (frame->time_limit > 0)
        scene->ui->timer(scene->ui, scene->timer, frame->time_left, frame->time_limit);
}

const ParlorScene ld_scene = {
    sizeof(ParlorScene),
    create,
    destroy,
    draw,
    jump,
    begin_event,
    end_event,
    .flags = PARLOR_SCENE_FITS_LOW,
    .figure_names = ld_figure_names,
    .tally = ld_tally,
};
