/* What a first game teaches, each thing when it first matters. The host shows the first lesson
   that is offered and new to the player, so the more pressing come first. */
#include "rules/score.h"
#include "scene/scene.h"

enum {
    FEW_CARDS = 1,
    NEARLY_FULL = 10
};

static void teach(const SjScene *scene, const char *id, ParlorMessage text, ParlorRect about)
{
    scene->host->teach(scene->host, id, sj_say(scene, text), about);
}

static void teach_picking(const SjScene *scene)
{
    const SjState *view = scene->plan.view;
    const SjLayout *layout = &scene->layout;
    teach(scene, "roles",
          PARLOR_PLAIN("Pick a role. Everyone takes its action, but only you get its privilege. "
                       "Point at a role or a card to read it."),
          layout->roles);
    if (sj_largest_town(view) >= NEARLY_FULL)
        teach(scene, "end",
              PARLOR_PLAIN("A town is nearly full, and its twelfth building ends the game. Cards "
                           "in hand score nothing, so build while you can."),
              layout->rivals);
    if (view->players[view->turn].hand.count <= FEW_CARDS)
        teach(scene, "income",
              PARLOR_PLAIN("Your hand does not refill by itself. Produce goods and sell them, or "
                           "pick the Councillor or the Prospector."),
              layout->roles);
    teach(scene, "points",
          PARLOR_PLAIN("Each building scores the points on its shield. When a town has 12 "
                       "buildings, the most points win."),
          layout->town);
}

static void teach_acting(const SjScene *scene)
{
    const SjPlan *plan = &scene->plan;
    const SjLayout *layout = &scene->layout;
    /* With the prompt line, so that no lesson lies over the sums or the buttons. */
    ParlorRect hand = parlor_rect_joined(layout->hand, layout->prompt),
               town = parlor_rect_joined(layout->town, layout->prompt);
    if (plan->view->step == SJ_STEP_BUILD && plan->building == SJ_NO_CARD)
        teach(scene, "build",
              PARLOR_PLAIN("Pick a lit card to build it in your town. Its coin shows the price."),
              hand);
    else if (plan->view->step == SJ_STEP_BUILD && sj_plan_most(plan) > 0)
        teach(scene, "pay",
              PARLOR_PLAIN("Cards are also money. Pay with those that you want least: they are "
                           "discarded."),
              hand);
    else if (plan->view->step == SJ_STEP_PRODUCE)
        teach(scene, "produce",
              PARLOR_PLAIN("Each production building can hold one good. When someone picks the "
                           "Trader, you can sell it for new cards."),
              town);
    else if (plan->view->step == SJ_STEP_SELL)
        teach(scene, "sell",
              PARLOR_PLAIN("You draw this many cards for each good that you sell. The prices "
                           "change with every Trader."),
              layout->prices);
}

void sj_teach(const SjScene *scene)
{
    const SjState *view = scene->plan.view;
    if (scene->plan.legal_count == 0)
        return;
    if (view->step == SJ_STEP_ROLE)
        teach_picking(scene);
    teach_acting(scene);
    if (sj_in_role_phase(view) && sj_chooser(view) != view->turn && !sj_shows_drawn(scene))
        teach(scene, "follow",
              PARLOR_PLAIN("A rival picked this role. You take its action too, but without the "
                           "privilege."),
              sj_role_rect(scene, view->phase));
}
