/* The line that says what to do, does the arithmetic, and confirms. */
#include "rules/allowance.h"
#include "rules/refusals.h"
#include "scene/scene.h"

typedef struct Words {
    const char *title, *detail;
} Words;

static const char *tell_price(const SjScene *scene, SjPrice price)
{
    const char *sum = sj_say(scene, PARLOR_MESSAGE("Cost {0}", PARLOR_NUMBER(price.cost)));
    for (int i = 0; i < price.discount_count; i++)
        sum = sj_say(scene, PARLOR_MESSAGE("{0} − {1} {2}", PARLOR_TEXT(sum),
                                           PARLOR_NUMBER(price.discounts[i].amount),
                                           PARLOR_TERM(price.discounts[i].name)));
    return price.discount_count == 0 ? sum
                                     : sj_say(scene, PARLOR_MESSAGE("{0} = {1}", PARLOR_TEXT(sum),
                                                                    PARLOR_NUMBER(price.price)));
}

static Words tell_build(const SjScene *scene)
{
    const SjPlan *plan = &scene->plan;
    SjPrice price = sj_plan_price(plan);
    int missing = price.price - plan->pick_count;
    int card = sj_plan_building(plan);
    ParlorMessage title =
        price.price > price.cards + price.goods ? PARLOR_PLAIN("You cannot pay that much")
        : missing > 0 && plan->pick_count > 0
            ? PARLOR_PLURAL("Pick {0} more card to pay", "Pick {0} more cards to pay",
                            PARLOR_NUMBER(missing))
        : missing > 0
            ? PARLOR_PLURAL("Pick {0} card to pay", "Pick {0} cards to pay", PARLOR_NUMBER(missing))
            : PARLOR_MESSAGE("{0}: ready to build", PARLOR_TERM(sj_cards[card].name));
    return (Words){sj_say(scene, title), tell_price(scene, price)};
}

static ParlorMessage tell_detail(const SjPlan *plan)
{
    int earned = 0;
    switch (plan->view->step) {
    case SJ_STEP_ROLE:
        return PARLOR_PLAIN("Everyone takes its action, and you get its privilege.");
    case SJ_STEP_BUILD:
        return PARLOR_PLAIN("You pay for it with other cards from your hand.");
    case SJ_STEP_SELL:
        for (int i = 0; i < plan->pick_count; i++)
            earned +=
                sj_sale_price(sj_plan_card(plan, plan->picks[i]), sj_current_tile(plan->view));
        return PARLOR_PLURAL("These goods sell for {0} card.", "These goods sell for {0} cards.",
                             PARLOR_NUMBER(earned));
    default:
        return PARLOR_MESSAGE("{0} of {1} picked", PARLOR_NUMBER(plan->pick_count),
                              PARLOR_NUMBER(sj_plan_most(plan)));
    }
}

static Words choose_words(const SjScene *scene)
{
    const SjPlan *plan = &scene->plan;
    const ParlorFrame *frame = scene->frame;
    if (sj_plan_building(plan) != SJ_NO_CARD)
        return tell_build(scene);
    if (plan->legal_count)
        return (Words){sj_say(scene, sj_prompt(plan->view)), sj_say(scene, tell_detail(plan))};
    int turn = plan->view->turn;
    const char *latest = frame->log_count ? frame->log[frame->log_count - 1].text : NULL;
    if (frame->event || turn == scene->host->seat || scene->host->replay)
        return (Words){NULL, latest};
    return (Words){sj_say(scene, PARLOR_MESSAGE("Waiting for {0}", PARLOR_PLAYER(turn)))};
}

static bool button(const SjScene *scene, const char *id, ParlorRect *row, ParlorButton style)
{
    float width = fmaxf(76, scene->ui->button_width(scene->ui, style) - 4);
    return scene->ui->button(scene->ui, id, parlor_cut_right(row, width, 8), style);
}

static void draw_build_buttons(SjScene *scene, ParlorRect *row)
{
    SjPlan *plan = &scene->plan;
    if (button(scene, "cancel", row, (ParlorButton){sj_text(scene->host, N_("Cancel"))}) ||
        scene->ui->take_command(scene->ui, PARLOR_COMMAND_BACK))
        sj_plan_restart(plan);
    else if (sj_plan_allows(plan, SJ_WAIVE) &&
             (plan->waived ||
              sj_find_building(&plan->view->players[plan->view->turn], SJ_POOR_HOUSE)) &&
             button(scene, "waive", row,
                    (ParlorButton){sj_text(scene->host, N_("Waive")),
                                   plan->waived ? "parlor:check" : NULL, PARLOR_BUTTON_QUIET,
                                   .tooltip = sj_text(
                                       scene->host, N_("Give up the builder’s discount, so as to "
                                                       "end with fewer cards for a poor house"))}))
        sj_plan_waive(plan, !plan->waived);
}

static void draw_buttons(SjScene *scene, ParlorRect *row, const char *title)
{
    SjPlan *plan = &scene->plan;
    ParlorHost *host = scene->host;
    const SjAsking *asking = sj_asking(plan);
    bool building = plan->building != SJ_NO_CARD, ready = sj_plan_is_ready(plan);
    if (asking->confirm && (building || plan->view->step != SJ_STEP_BUILD) &&
        button(scene, "confirm", row,
               (ParlorButton){sj_text(host, asking->confirm), "parlor:check", PARLOR_BUTTON_LEAD,
                              ready ? PARLOR_TOUCH_DEFAULT : PARLOR_TOUCH_DISABLED,
                              ready ? NULL : title})) {
        ParlorAction steps[SJ_MOST_STEPS];
        host->submit(host, steps, sj_plan_steps(plan, steps));
    }
    if (building)
        draw_build_buttons(scene, row);
    else if (sj_plan_allows(plan, SJ_PASS) &&
             (button(scene, "pass", row,
                     (ParlorButton){sj_text(host, N_("Pass")),
                                    .tooltip = sj_text(host, N_("P does it too"))}) ||
              scene->ui->take_character(scene->ui, 'p') ||
              scene->ui->take_command(scene->ui, PARLOR_COMMAND_ALTERNATE)))
        host->submit(host, &(ParlorAction){SJ_PASS}, 1);

    bool may_save = false;
    for (int role = 0; role < SJ_ROLES; role++)
        may_save |= sj_plan_allows(plan, sj_role_action(role, true));
    if (may_save &&
        button(scene, "library", row,
               (ParlorButton){
                   sj_text(host, plan->saves_library ? N_("Library: later") : N_("Library: now")),
                   .tooltip = sj_text(host, N_("It doubles only one of your two "
                                               "privileges in this round"))}))
        plan->saves_library = !plan->saves_library;
}

static void draw_payment(const SjScene *scene, ParlorRect *row)
{
    int price = sj_plan_most(&scene->plan);
    ParlorRect pips = parlor_cut_right(row, 21 * (float)price, 8);
    for (int i = 0; i < price; i++) {
        ParlorRect pip = parlor_rect_centred(parlor_cut_left(&pips, 18, 3), 18, 26);
        bool paid = i < scene->plan.pick_count;
        scene->draw->box(
            scene->draw, pip,
            paid ? (ParlorBox){PARLOR_COLOR_GOOD, .radius = 4}
                 : (ParlorBox){.edge = PARLOR_COLOR_TEXT_SOFT, .radius = 4, .dashed = true});
        if (paid)
            scene->draw->image(scene->draw, "parlor:check", parlor_rect_centred(pip, 14, 14),
                               (ParlorImageStyle){PARLOR_COLOR_INK});
    }
}

static void draw_emblem(const SjScene *scene, ParlorRect rect)
{
    const ParlorFrame *frame = scene->frame;
    if (frame->time_limit > 0 && scene->plan.legal_count)
        scene->ui->timer(scene->ui, parlor_rect_inset(rect, -3, -3), frame->time_left,
                         frame->time_limit);
    else
        sj_draw_disc(scene->host,
                     sj_in_role_phase(&scene->shown)
                         ? sj_role_look(scene->shown.phase)
                         : (SjLook){PARLOR_COLOR_CONTROL, PARLOR_COLOR_BRASS, SJ_ICON("governor")},
                     rect);
}

void sj_draw_prompt(SjScene *scene)
{
    ParlorDraw *draw = scene->draw;
    const SjPlan *plan = &scene->plan;
    Words words = choose_words(scene);
    scene->ui->panel(scene->ui, scene->layout.prompt, plan->legal_count ? PARLOR_COLOR_BRASS : 0);
    ParlorRect row = parlor_rect_centred(scene->layout.prompt, scene->layout.prompt.width - 20, 38);
    draw_emblem(scene, parlor_rect_centred(parlor_cut_left(&row, 36, 10), 36, 36));
    if (plan->legal_count)
        draw_buttons(scene, &row, words.title);
    ParlorTextStyle title = {17, 700}, detail = {13, 500, PARLOR_COLOR_TEXT_SOFT};
    if (sj_plan_building(plan) != SJ_NO_CARD &&
        row.width > fmaxf(240, parlor_text_width(scene->draw, words.detail, detail)) +
                        21 * (float)sj_plan_most(plan) + 16)
        draw_payment(scene, &row);
    if (!words.title || !words.detail) {
        draw->text(draw, words.title ? words.title : words.detail, row,
                   (ParlorTextStyle){row.width > 700 ? 15 : 13, 500, PARLOR_COLOR_TEXT_SOFT});
        return;
    }
    while (title.size > 13 && parlor_text_width(scene->draw, words.title, title) > row.width)
        title.size--;
    draw->text(draw, words.title, parlor_cut_top(&row, 21, 0), title);
    draw->text(draw, words.detail, row, detail);
}
