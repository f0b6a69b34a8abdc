/* A choice that must be made before the turn goes on. One of tiles to take lies over the prompt,
   and one about a goal over the card row, so that all that the answer depends on stays in view. */
#include "scene/scene.h"

enum {
    WIDEST_TILE_BUTTON = 96
};
static const ParlorColor SOFT_INK = 0x6B4E35FF;

static void draw_paper(const BnScene *scene, ParlorRect rect, float radius)
{
    scene->draw->box(scene->draw, rect,
                     (ParlorBox){PARLOR_COLOR_PAPER, 0xEADCBCFF, PARLOR_COLOR_BRASS, 2, radius});
}

static void offer_tile(BnScene *scene, ParlorAction action, ParlorRect rect, bool first)
{
    ParlorUi *ui = scene->ui;
    ParlorDraw *draw = scene->draw;
    int kind = (int)bn_action_kind(action);
    ParlorTouch touch =
        ui->touch(ui, ui->id(ui, "take", kind), rect, first ? PARLOR_TOUCH_DEFAULT : 0);
    rect.y += touch.held ? 2 : 0;
    draw->box(draw, rect,
              (ParlorBox){parlor_blend(PARLOR_COLOR_CONTROL, 0x6A554AFF, touch.hover),
                          .edge = touch.focused ? PARLOR_COLOR_BRASS : 0, .edge_width = 4,
                          .radius = PARLOR_BUTTON_RADIUS});
    ParlorRect inside = parlor_rect_inset(rect, 2, 3);
    draw->text(draw, bn_say(scene, (ParlorMessage){bn_kind_word(kind)}),
               parlor_cut_bottom(&inside, 18, 0),
               (ParlorTextStyle){13, 600, .align = PARLOR_CENTRE});
    bn_draw_tile(scene, kind, parlor_rect_centre(inside), 36, 1);
    bn_mark_hint(scene, action, rect);
    if (touch.clicked || ui->take_character(ui, (uint32_t)('1' + kind)))
        bn_play(scene, action);
}

static void ask_for_tile(BnScene *scene, ParlorMessage question)
{
    const BnTurn *turn = &scene->turn;
    ParlorRect rect = parlor_rect_inset(scene->layout.bar, 4, 4);
    parlor_cut_left(&rect, BN_SUPPLY_WIDTH - 4, 0);
    draw_paper(scene, rect, PARLOR_PANEL_RADIUS - 4);
    ParlorRect inside = parlor_rect_inset(rect, 10, 7);
    scene->draw->text(scene->draw, bn_say(scene, question), parlor_cut_top(&inside, 20, 4),
                      (ParlorTextStyle){16, 700, PARLOR_COLOR_INK, PARLOR_CENTRE});
    inside = parlor_rect_centred(
        inside, fminf(inside.width, (float)turn->legal_count * WIDEST_TILE_BUTTON), inside.height);
    for (int i = 0; i < turn->legal_count; i++)
        offer_tile(scene, turn->legal[i], parlor_column(inside, i, turn->legal_count, 8), i == 0);
}

static ParlorMessage tell_stakes(const BnState *state, BnGoal goal)
{
    BnGoalSet higher = bn_goals_open(state, state->turn) & bn_goals_of_color(goal.color) &
                       ~(2 * bn_goal_bit(goal) - 1);
    if (!higher)
        return PARLOR_PLAIN("Renouncing is final, and no higher goal of this kind is left.");
    return PARLOR_MESSAGE("You may claim one of this kind. Renounce it to try for {0} points. "
                          "Renouncing is final.",
                          PARLOR_NUMBER(bn_goal_points(bn_first_goal(higher))));
}

static void offer_answer(BnScene *scene, const char *id, ParlorRect rect, ParlorButton button,
                         ParlorAction action)
{
    ParlorUi *ui = scene->ui;
    /* The cream ring of the focus would not show on bare paper. */
    scene->draw->box(scene->draw, parlor_rect_inset(rect, -6, -6),
                     (ParlorBox){ui->input(ui)->device == PARLOR_MOUSE ? 0 : PARLOR_COLOR_PANEL,
                                 .radius = PARLOR_BUTTON_RADIUS + 6});
    if (ui->button(ui, id, rect, button))
        bn_play(scene, action);
    bn_mark_hint(scene, action, rect);
}

static void ask_about_goal(BnScene *scene)
{
    ParlorDraw *draw = scene->draw;
    BnGoal goal = bn_offered_goal(&scene->latest);
    const char *need = bn_say(scene, bn_goal_text(goal)),
               *stakes = bn_say(scene, tell_stakes(&scene->latest, goal));
    const ParlorTextStyle large = {18, 700, PARLOR_COLOR_INK, .wrap = true},
                          small = {14, 500, PARLOR_COLOR_INK, .wrap = true};
    draw_paper(scene, scene->layout.row, PARLOR_PANEL_RADIUS);
    ParlorRect inside = parlor_rect_inset(scene->layout.row, 18, 18);
    const float icon = 52, width = inside.width,
                height = 18 + ceilf(draw->measure(draw, need, width - icon - 10, large).y);
    ParlorRect head = parlor_cut_top(&inside, fmaxf(icon, height), PARLOR_GAP);
    bn_draw_goal_icon(scene, goal.color,
                      parlor_rect_centred(parlor_cut_left(&head, icon, 10), icon, icon));
    head = parlor_rect_centred(head, head.width, height);
    draw->text(draw, bn_say(scene, PARLOR_PLAIN("Goal reached")), parlor_cut_top(&head, 18, 0),
               (ParlorTextStyle){12, 700, SOFT_INK, .capitals = true});
    draw->text(draw, need, head, large);
    draw->text(draw, stakes, parlor_cut_top(&inside, inside.height - PARLOR_BUTTON_HEIGHT - 8, 8),
               small);
    offer_answer(scene, "renounce", parlor_cut_left(&inside, roundf(width * 0.4f), 14),
                 (ParlorButton){bn_say(scene, PARLOR_PLAIN("Renounce")), NULL, PARLOR_BUTTON_RISKY},
                 bn_renounce_action(goal));
    offer_answer(scene, "claim", inside,
                 (ParlorButton){bn_say(scene, PARLOR_MESSAGE("Claim {0} points",
                                                             PARLOR_NUMBER(bn_goal_points(goal)))),
                                NULL, PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT},
                 bn_claim_action(goal));
}

void bn_draw_question(BnScene *scene)
{
    const BnState *state = &scene->latest;
    if (bn_is_asked(scene, BN_PHASE_GOAL))
        ask_about_goal(scene);
    if (bn_is_asked(scene, BN_PHASE_TAKE))
        ask_for_tile(scene, state->progress.wood_or_leaf
                                ? PARLOR_PLAIN("Take wood or a leaf")
                                : PARLOR_PLAIN("The Master gives you any tile"));
}
