/* The rivals' towns in small, and one town in full. */
#include "scene/scene.h"

#include "rules/allowance.h"

static const ParlorTextStyle name_style = {15, 700}, soft_style = {13, 500, PARLOR_COLOR_TEXT_SOFT};

static bool is_arriving(const SjScene *scene, SjPlace place, int seat, int index)
{
    return sj_is_awaiting(scene, place, seat) && scene->move.building == index + 1;
}

static bool shows_good(const SjScene *scene, int seat, int index)
{
    return scene->shown.players[seat].buildings[index].has_good &&
           !is_arriving(scene, SJ_PLACE_GOOD, seat, index);
}

static bool is_acting(const SjScene *scene, int seat)
{
    return !scene->frame->finished &&
           seat == (scene->flying ? scene->move.seat : ((const SjState *)scene->frame->view)->turn);
}

/* The seat's badge, name and crown on the left, and its hand and score on the right. Returns the
   room between them. */
static ParlorRect draw_owner(SjScene *scene, int seat, const char *name, ParlorRect row)
{
    ParlorDraw *draw = scene->draw;
    const SjPlayer *player = &scene->shown.players[seat];
    bool roomy = row.width >= 280, governs = scene->shown.governor == seat;
    float score = scene->ui->ease(scene->ui, scene->ui->id(scene->ui, "score", seat), player->score,
                                  player->score, 0.5f);
    sj_draw_points(scene->host, (int)roundf(score),
                   parlor_rect_centred(parlor_cut_right(&row, 26, roomy ? 10 : 4), 26, 26));
    draw->text(draw, sj_number(scene->host, player->hand.count),
               parlor_cut_right(&row, player->hand.count > 9 ? 22 : 12, 3), name_style);
    scene->places.hands[seat] = parlor_rect_centred(parlor_cut_right(&row, 18, 4), 18, 18);
    draw->image(draw, SJ_ICON("cards"), scene->places.hands[seat],
                (ParlorImageStyle){PARLOR_COLOR_TEXT_SOFT});
    scene->ui->seat_badge(scene->ui, seat,
                          parlor_rect_centred(parlor_cut_left(&row, 22, roomy ? 8 : 4), 22, 22));
    const ParlorTextStyle style = {roomy ? 15 : 13, 700};
    float width =
        fminf(parlor_text_width(scene->draw, name, style), row.width - (governs ? 20 : 0));
    draw->text(draw, name, parlor_cut_left(&row, width, roomy ? 10 : 2), style);
    if (!governs)
        return row;
    draw->image(draw, SJ_ICON("governor"),
                parlor_rect_centred(parlor_cut_left(&row, 18, 4), 18, 18),
                (ParlorImageStyle){PARLOR_COLOR_BRASS});
    const ParlorTextStyle brass = {13, 600, PARLOR_COLOR_BRASS};
    const char *title = sj_text(scene->host, N_("Governor"));
    if (parlor_text_width(scene->draw, title, brass) <= row.width)
        draw->text(draw, title,
                   parlor_cut_left(&row, parlor_text_width(scene->draw, title, brass), 12), brass);
    return row;
}

static void draw_small_card(SjScene *scene, int card, ParlorRect slot)
{
    ParlorDraw *draw = scene->draw;
    const ParlorInput *input = scene->ui->input(scene->ui);
    if (input->device == PARLOR_MOUSE && parlor_rect_has(slot, input->pointer))
        scene->pointed.card = card;
    if (slot.width >= 96 && slot.height >= 50) {
        sj_draw_card(scene->host, (SjFace){card, scene->shown.edition, true}, slot);
        return;
    }
    SjLook look = sj_card_look(card);
    ParlorRect art = parlor_rect_inset(slot, 2, 2);
    draw->box(draw, slot, (ParlorBox){look.color, .radius = 5});
    draw->image(draw, look.icon, parlor_rect_centred(parlor_cut_left(&art, 16, 1), 14, 14),
                (ParlorImageStyle){look.ink});
    draw->image(draw, sj_picture_of(scene->host, card), art,
                (ParlorImageStyle){.radius = 3, .crop = true});
}

/* A long hand overlaps, so that its cards keep their size. */
static void draw_open_hand(SjScene *scene, int seat, ParlorRect row)
{
    ParlorDraw *draw = scene->draw;
    const SjPile *hand = &scene->shown.players[seat].hand;
    int count =
        hand->count - (sj_is_awaiting(scene, SJ_PLACE_HAND, seat) ? scene->move.cards.count : 0);
    draw->box(draw, row, (ParlorBox){parlor_fade(PARLOR_COLOR_PAPER, 0.12f), .radius = 7});
    row = parlor_rect_inset(row, 3, 3);
    const char *label = sj_text(scene->host, N_("Hand"));
    parlor_cut_left(&row, 5, 0);
    draw->text(draw, label,
               parlor_cut_left(&row, parlor_text_width(scene->draw, label, soft_style), 8),
               soft_style);
    const float width = 56,
                step = floorf(fminf(width + 3, (row.width - width) / fmaxf(1, (float)count - 1)));
    for (int i = 0; i < count; i++)
        draw_small_card(scene, hand->cards[i],
                        (ParlorRect){roundf(row.x) + step * (float)i, row.y, width, row.height});
}

static void draw_slot(SjScene *scene, int seat, int index, ParlorRect slot)
{
    ParlorDraw *draw = scene->draw;
    const SjPlayer *player = &scene->shown.players[seat];
    if (index >= player->building_count || is_arriving(scene, SJ_PLACE_BUILDING, seat, index)) {
        draw->box(draw, slot,
                  (ParlorBox){PARLOR_COLOR_ROOM, .edge = PARLOR_COLOR_PANEL_EDGE, .radius = 5});
        return;
    }
    int card = player->buildings[index].card;
    SjLook look = sj_card_look(card);
    draw_small_card(scene, card, slot);
    if (shows_good(scene, seat, index)) {
        ParlorRect token = {slot.x + slot.width - 19, slot.y + slot.height - 20, 21, 21};
        draw->box(draw, token,
                  (ParlorBox){PARLOR_COLOR_GOOD, .edge = PARLOR_COLOR_INK, .edge_width = 1.5f,
                              .radius = 11});
        draw->image(draw, sj_is_production(card) ? look.icon : SJ_ICON("coin"),
                    parlor_rect_centred(token, 13, 13), (ParlorImageStyle){PARLOR_COLOR_INK});
    }
}

static void draw_rival(SjScene *scene, int seat, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    ParlorTouch touch = ui->touch(ui, ui->id(ui, "rival", seat), rect, 0);
    if (touch.clicked)
        scene->visited = scene->visited == seat ? -1 : seat;
    const ParlorInput *input = ui->input(ui);
    if (touch.focused || (input->device == PARLOR_MOUSE && parlor_rect_has(rect, input->pointer)))
        scene->glanced = seat;
    ui->panel(ui, rect,
              scene->visited == seat   ? PARLOR_COLOR_TEXT
              : is_acting(scene, seat) ? parlor_seat_color(seat)
              : scene->glanced == seat ? PARLOR_COLOR_CONTROL_EDGE
                                       : 0);
    ParlorRect inside = parlor_rect_inset(rect, 10, 7);
    ParlorRect rest =
        draw_owner(scene, seat, scene->host->names[seat], parlor_cut_top(&inside, 28, 5));
    const char *status = sj_text(scene->host, N_("To move"));
    if (is_acting(scene, seat) && parlor_text_width(scene->draw, status, soft_style) <= rest.width)
        scene->draw->text(scene->draw, status, rest, soft_style);
    if (scene->layout.open_hand > 0)
        draw_open_hand(scene, seat, parlor_cut_bottom(&inside, scene->layout.open_hand - 5, 5));
    for (int i = 0; i < SJ_FULL_TOWN; i++) {
        scene->places.buildings[seat][i] = sj_grid_place(inside, i, SJ_FULL_TOWN, 96, 4);
        draw_slot(scene, seat, i, scene->places.buildings[seat][i]);
    }
    if (touch.focused)
        ui->focus_ring(ui, rect, PARLOR_PANEL_RADIUS);
}

void sj_draw_rivals(SjScene *scene)
{
    int seats = scene->shown.seats;
    scene->glanced = -1;
    for (int i = 1; i < seats; i++)
        draw_rival(scene, (scene->own + i) % seats,
                   parlor_column(scene->layout.rivals, i - 1, seats - 1, PARLOR_GAP));
}

static const char *tell_status(const SjScene *scene, int seat, int index)
{
    const SjBuilding *building = &scene->shown.players[seat].buildings[index];
    int tile = sj_current_tile(&scene->shown);
    if (building->under.count > 0)
        return sj_say(scene, PARLOR_PLURAL("{0} card under it", "{0} cards under it",
                                           PARLOR_NUMBER(building->under.count)));
    if (shows_good(scene, seat, index) && tile >= 0)
        return sj_say(scene, PARLOR_PLURAL("Sells for {0} card", "Sells for {0} cards",
                                           PARLOR_NUMBER(sj_sale_price(building->card, tile))));
    if (shows_good(scene, seat, index))
        return sj_say(scene,
                      PARLOR_MESSAGE("Holds {0}", PARLOR_TERM(sj_cards[building->card].good)));
    return sj_is_production(building->card) ? sj_text(scene->host, N_("No good yet")) : NULL;
}

typedef struct Town {
    SjScene *scene;
    int seat;
} Town;

static void draw_building(void *context, int index, ParlorRect rect)
{
    const Town *town = context;
    SjScene *scene = town->scene;
    int card = scene->shown.players[town->seat].buildings[index].card;
    sj_draw_card(scene->host,
                 (SjFace){card, scene->shown.edition, true, tell_status(scene, town->seat, index)},
                 rect);
    int under = scene->shown.players[town->seat].buildings[index].under.count;
    if (under > 0) {
        ParlorRect tag = {rect.x + 4, rect.y + (rect.height < 80 ? 28 : 42), 32, 20};
        scene->draw->box(scene->draw, tag,
                         (ParlorBox){PARLOR_COLOR_PAPER, .edge = PARLOR_COLOR_INK, .radius = 10});
        scene->draw->text(scene->draw, sj_say(scene, PARLOR_MESSAGE("+{0}", PARLOR_NUMBER(under))),
                          tag, (ParlorTextStyle){12, 800, PARLOR_COLOR_INK, PARLOR_CENTRE});
    }
    float height = rect.height >= 80 ? 42 : 31;
    if (shows_good(scene, town->seat, index))
        sj_draw_good(scene->host, card,
                     (ParlorRect){rect.x + 5,
                                  rect.y + (rect.height < 80  ? 22
                                            : rect.width < 96 ? 41
                                                              : 28),
                                  roundf(height / 1.4f), height});
}

static void draw_site(const SjScene *scene, ParlorRect rect)
{
    ParlorDraw *draw = scene->draw;
    draw->box(draw, rect,
              (ParlorBox){0xFFFFFF0F, .edge = PARLOR_COLOR_BRASS, .edge_width = 2,
                          .radius = PARLOR_BUTTON_RADIUS, .dashed = true});
    draw->image(draw, SJ_ICON("builder"), parlor_rect_centred(rect, 30, 30),
                (ParlorImageStyle){PARLOR_COLOR_BRASS});
}

static void draw_buildings(SjScene *scene, int seat, ParlorRect rect)
{
    const SjPlayer *player = &scene->shown.players[seat];
    const SjPlan *plan = &scene->plan;
    bool mine = seat == scene->host->seat,
         has_site = mine && plan->legal_count && plan->building != SJ_NO_CARD && !plan->over;
    ParlorHandCard cards[SJ_FULL_TOWN + 1] = {0};
    for (int i = 0; i < player->building_count; i++) {
        if (mine)
            cards[i] = sj_mark_pick(scene, (SjPick){SJ_PLACE_BUILDING, i});
        cards[i].id = scene->ui->id(scene->ui, "building", i + 1);
        cards[i].away = is_arriving(scene, SJ_PLACE_BUILDING, seat, i);
    }
    cards[player->building_count].away = true;
    Town town = {scene, seat};
    ParlorHandTouch touch =
        scene->ui->hand(scene->ui, rect,
                        &(ParlorHand){cards, player->building_count + has_site, 124, 69,
                                      draw_building, &town, .laid_out = true});
    if (has_site)
        draw_site(scene, cards[player->building_count].place);
    for (int i = 0; seat == scene->own && i < player->building_count; i++)
        scene->places.buildings[seat][i] = cards[i].place;
    if (mine && touch.clicked >= 0)
        sj_plan_click(&scene->plan, (SjPick){SJ_PLACE_BUILDING, touch.clicked});
    if (touch.pointed >= 0)
        scene->pointed.card = player->buildings[touch.pointed].card;
    if (mine && touch.pointed >= 0)
        sj_point_at_pick(scene, (SjPick){SJ_PLACE_BUILDING, touch.pointed}, scene->pointed.card);
}

void sj_draw_town(SjScene *scene)
{
    int seat = sj_viewed_seat(scene);
    const SjPlayer *player = &scene->shown.players[seat];
    ParlorRect rect = scene->layout.town, hand = scene->places.hands[seat];
    scene->ui->panel(scene->ui, rect, 0);
    scene->draw->box(
        scene->draw, rect,
        seat == scene->own
            ? (ParlorBox){0x1F5243FF, 0x173E33FF, 0x2F7561FF, .radius = PARLOR_PANEL_RADIUS}
            : (ParlorBox){0x43322AFF, 0x33261FFF, parlor_seat_color(seat), 2, PARLOR_PANEL_RADIUS});
    ParlorRect inside = parlor_rect_inset(rect, 12, 8);
    const char *name = parlor_is_you(scene->host, seat) ? sj_text(scene->host, N_("Your town"))
                                                        : scene->host->names[seat];
    ParlorRect rest = draw_owner(scene, seat, name, parlor_cut_top(&inside, 28, 2));
    scene->places.hands[seat] = hand;
    scene->draw->text(
        scene->draw,
        sj_say(scene,
               PARLOR_MESSAGE("{0} of {1} buildings · hand limit {2}",
                              PARLOR_NUMBER(player->building_count), PARLOR_NUMBER(SJ_FULL_TOWN),
                              PARLOR_NUMBER(sj_hand_limit(&scene->shown, seat)))),
        rest, (ParlorTextStyle){13, 500, 0xD9D6C2FF});
    inside.height -= 4;
    draw_buildings(scene, seat, inside);
}
