/* The cards that the player picks from: the hand, and those that are drawn to be looked at. */
#include <stdio.h>

#include "scene/scene.h"

/* On the paper of an enlarged card. */
static const ParlorColor ADVICE = 0x1D6B45FF, REFUSAL = 0xA32A22FF;

static bool is_building(const SjPlan *plan, SjPick pick)
{
    return plan->legal_count && pick.place == SJ_PLACE_HAND && pick.index == plan->building;
}

static bool is_covered(const SjPlan *plan, SjPick pick)
{
    return plan->legal_count && pick.place == SJ_PLACE_BUILDING && pick.index + 1 == plan->over;
}

ParlorHandCard sj_mark_pick(const SjScene *scene, SjPick pick)
{
    const SjPlan *plan = &scene->plan;
    const SjAsking *asking = sj_asking(plan);
    ParlorMessage why;
    if (is_building(plan, pick) || is_covered(plan, pick))
        return (ParlorHandCard){
            .glow = PARLOR_COLOR_BRASS,
            .tag = sj_text(scene->host, is_covered(plan, pick) ? N_("Cover") : N_("Building")),
            .tag_icon = SJ_ICON("builder")};
    if (sj_plan_has(plan, pick))
        return (ParlorHandCard){
            .glow = PARLOR_COLOR_GOOD,
            .tag = sj_text(scene->host, pick.place == asking->place ? asking->tag : N_("Spend")),
            .tag_icon = "parlor:check"};
    if (!sj_plan_may_click(plan, pick, &why))
        return (ParlorHandCard){.dimmed = why.id != NULL};
    /* Where every card can be picked, none needs to stand out. */
    bool stands_out = pick.place == SJ_PLACE_BUILDING ||
                      (plan->view->step == SJ_STEP_BUILD && plan->building == SJ_NO_CARD);
    bool leads = pick.place == asking->place && !sj_plan_is_ready(plan);
    return (ParlorHandCard){.glow = stands_out ? PARLOR_COLOR_BRASS : 0,
                            .flags = leads ? PARLOR_TOUCH_DEFAULT : 0};
}

static ParlorMessage advise(const SjPlan *plan, SjPick pick, int card)
{
    if (is_building(plan, pick) || is_covered(plan, pick) || sj_plan_has(plan, pick))
        return PARLOR_PLAIN("Click to change your mind");
    SjPlan tried = *plan;
    sj_plan_click(&tried, pick);
    if (plan->building == SJ_NO_CARD && tried.building != SJ_NO_CARD) {
        int price = sj_plan_price(&tried).price;
        return price == 0 ? PARLOR_PLAIN("Click to build it for nothing")
                          : PARLOR_PLURAL("Click to build it for {0} card",
                                          "Click to build it for {0} cards", PARLOR_NUMBER(price));
    }
    if (pick.place == sj_asking(plan)->place)
        return PARLOR_PLAIN(sj_asking(plan)->advice);
    return is_covered(&tried, pick)
               ? PARLOR_PLAIN("Click to build over it")
               : PARLOR_MESSAGE("Click to pay with its {0}", PARLOR_TERM(sj_cards[card].good));
}

void sj_point_at_pick(SjScene *scene, SjPick pick, int card)
{
    ParlorMessage why;
    scene->pointed.card = card == PARLOR_NULL ? SJ_NO_CARD : card;
    if (sj_plan_may_click(&scene->plan, pick, &why))
        scene->pointed.note = (SjNote){sj_say(scene, advise(&scene->plan, pick, card)), ADVICE};
    else if (why.id)
        scene->pointed.note = (SjNote){sj_say(scene, why), REFUSAL};
}

typedef struct Row {
    SjScene *scene;
    SjPlace place;
    const SjPile *pile;
} Row;

static int card_of(const Row *row, int index)
{
    return index < row->pile->count ? row->pile->cards[index] : SJ_CATHEDRAL;
}

static void draw_card(void *context, int index, ParlorRect rect)
{
    const Row *row = context;
    sj_draw_card(row->scene->host, (SjFace){card_of(row, index), row->scene->shown.edition}, rect);
}

/* Such as "hand.smithy.0": it stays with the card when others leave. */
static const char *name_card(const Row *row, int index)
{
    int card = card_of(row, index), copy = 0;
    for (int i = 0; i < index; i++)
        copy += card_of(row, i) == card;
    ParlorUi *ui = row->scene->ui;
    char name[64];
    snprintf(name, sizeof name, "%s.%s", row->place == SJ_PLACE_HAND ? "hand" : "drawn",
             card == PARLOR_NULL ? "back" : sj_cards[card].key);
    return ui->id(ui, name, copy);
}

/* With all secrets open, the hand goes with the town that is shown. */
static int hand_owner(const SjScene *scene)
{
    return scene->host->secrets_open ? sj_viewed_seat(scene) : scene->own;
}

static void draw_row(Row row, int count, ParlorRect rect, ParlorRect *places)
{
    SjScene *scene = row.scene;
    bool in_hand = row.place == SJ_PLACE_HAND;
    int arrived = sj_is_awaiting(scene, row.place, in_hand ? hand_owner(scene) : scene->move.seat)
                      ? count - scene->move.cards.count
                      : count;
    ParlorHandCard cards[SJ_MAX_CARDS + 1];
    for (int i = 0; i < count; i++) {
        cards[i] = sj_mark_pick(scene, (SjPick){row.place, i});
        cards[i].id = name_card(&row, i);
        cards[i].away = i >= arrived;
        /* The drawn cards hide the town, so they say what it has. */
        if (!in_hand && !cards[i].tag && !sj_is_production(card_of(&row, i)) &&
            scene->plan.legal_count &&
            sj_find_building(&scene->shown.players[scene->own], card_of(&row, i)))
            cards[i].tag = sj_text(scene->host, N_("Owned"));
        if (i == row.pile->count && !cards[i].tag)
            cards[i].tag = sj_text(scene->host, N_("On the table"));
    }
    ParlorHandTouch touch =
        scene->ui->hand(scene->ui, rect,
                        &(ParlorHand){cards, count, in_hand ? 138 : 124, in_hand ? 84 : 69,
                                      draw_card, &row, .laid_out = !in_hand});
    for (int i = 0; i < count; i++)
        places[i] = cards[i].place;
    if (touch.clicked >= 0) {
        SjPlan *plan = &scene->plan;
        sj_plan_click(plan, (SjPick){row.place, touch.clicked});
        if (sj_plan_is_ready(plan) && plan->pick_count == sj_plan_most(plan))
            scene->ui->focus(scene->ui, "confirm");
        else
            scene->refocus = is_building(plan, (SjPick){row.place, touch.clicked});
    }
    if (touch.pointed >= 0)
        sj_point_at_pick(scene, (SjPick){row.place, touch.pointed}, card_of(&row, touch.pointed));
}

void sj_draw_hand(SjScene *scene)
{
    int seat = hand_owner(scene);
    const SjPile *hand = &scene->shown.players[seat].hand;
    ParlorRect rivals_places[SJ_MAX_CARDS + 1];
    ParlorRect rect = parlor_rect_inset(scene->layout.hand, 4, 0);
    rect.height = fminf(rect.height - 6, 220);
    scene->places.hands[scene->own] = parlor_rect_centred(rect, 40, 56);
    bool offers_cathedral =
        scene->plan.legal_count && scene->shown.step == SJ_STEP_BUILD && scene->shown.cathedral;
    if (hand->count + offers_cathedral == 0)
        scene->draw->text(scene->draw, sj_text(scene->host, N_("No cards in hand")), rect,
                          (ParlorTextStyle){15, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE});
    draw_row((Row){scene, SJ_PLACE_HAND, hand}, hand->count + offers_cathedral, rect,
             seat == scene->own ? scene->places.hand : rivals_places);
}

bool sj_shows_drawn(const SjScene *scene)
{
    const SjPile *drawn = &scene->shown.drawn;
    return drawn->count > 0 && drawn->cards[0] != PARLOR_NULL && scene->glanced < 0;
}

void sj_draw_drawn(SjScene *scene)
{
    ParlorRect rect = scene->layout.town;
    bool council = scene->shown.phase == SJ_PHASE_COUNCILLOR;
    SjLook look = sj_role_look(council ? SJ_COUNCILLOR : SJ_PROSPECTOR);
    scene->ui->panel(scene->ui, rect, 0);
    scene->draw->box(scene->draw, rect,
                     (ParlorBox){look.color, .edge = parlor_fade(look.ink, 0.6f),
                                 .radius = PARLOR_PANEL_RADIUS});
    ParlorRect inside = parlor_rect_inset(rect, 12, 8), title = parlor_cut_top(&inside, 22, 2);
    scene->draw->image(scene->draw, look.icon,
                       parlor_rect_centred(parlor_cut_left(&title, 20, 8), 20, 20),
                       (ParlorImageStyle){look.ink});
    scene->draw->text(
        scene->draw,
        sj_text(scene->host, council ? N_("The councillor’s cards") : N_("Cards turned up")), title,
        (ParlorTextStyle){15, 700});
    inside = parlor_rect_centred(inside, fminf(inside.width, 130 * (float)scene->shown.drawn.count),
                                 inside.height - 4);
    draw_row((Row){scene, SJ_PLACE_DRAWN, &scene->shown.drawn}, scene->shown.drawn.count, inside,
             scene->places.drawn);
}
