/* One town in full: the player's, or that of a rival who is visited. */
#include "rules/allowance.h"
#include "rules/score.h"
#include "scene/scene.h"

ParlorRect sj_draw_owner(SjScene *scene, int seat, const char *name, ParlorRect row)
{
    ParlorDraw *draw = scene->draw;
    const SjPlayer *player = &scene->shown.players[seat];
    const ParlorTextStyle name_style = {15, 700}, soft = {13, 500, PARLOR_COLOR_TEXT_SOFT};
    bool roomy = row.width >= 280, governs = scene->shown.governor == seat;
    float score = scene->ui->ease(scene->ui, scene->ui->id(scene->ui, "score", seat), player->score,
                                  player->score, 0.5f);
    if (row.width >= 380) {
        const char *word =
            sj_say(scene, PARLOR_PLURAL("point", "points", PARLOR_NUMBER(player->score)));
        draw->text(draw, word, parlor_cut_right(&row, parlor_text_width(draw, word, soft), 6),
                   soft);
    }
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

static const char *tell_status(const SjScene *scene, int seat, int index)
{
    const SjBuilding *building = &scene->shown.players[seat].buildings[index];
    int tile = sj_current_tile(&scene->shown);
    if (building->under.count > 0)
        return sj_say(scene, PARLOR_PLURAL("{0} card under it", "{0} cards under it",
                                           PARLOR_NUMBER(building->under.count)));
    if (sj_shows_good(scene, seat, index) && tile >= 0)
        return sj_say(scene, PARLOR_PLURAL("Sells for {0} card", "Sells for {0} cards",
                                           PARLOR_NUMBER(sj_sale_price(building->card, tile))));
    if (sj_shows_good(scene, seat, index))
        return sj_say(scene,
                      PARLOR_MESSAGE("Holds {0}", PARLOR_TERM(sj_cards[building->card].good)));
    return sj_is_production(building->card) ? sj_text(scene->host, N_("No good yet")) : NULL;
}

typedef struct Town {
    SjScene *scene;
    int seat;
} Town;

/* What a building that scores by a rule is worth now; NULL for the others. */
static const char *tell_worth(const SjScene *scene, int seat, int card)
{
    if (sj_cards[card].family != SJ_CLASS_GRAND)
        return NULL;
    SjScore score = sj_score(&scene->shown, seat);
    int points = sj_cards[card].points;
    for (int i = 0; i < score.row_count; i++)
        points += score.rows[i].card == card ? score.rows[i].points : 0;
    return sj_number(scene->host, points);
}

static void draw_building(void *context, int index, ParlorRect rect)
{
    const Town *town = context;
    SjScene *scene = town->scene;
    int card = scene->shown.players[town->seat].buildings[index].card;
    sj_draw_card(scene->host,
                 (SjFace){card, scene->shown.edition, true, tell_status(scene, town->seat, index),
                          tell_worth(scene, town->seat, card)},
                 rect);
    int under = scene->shown.players[town->seat].buildings[index].under.count;
    if (under > 0) {
        ParlorRect tag = {rect.x + 4, rect.y + (rect.height < 80 ? 28 : 42), 32, 20};
        scene->draw->box(scene->draw, tag,
                         (ParlorBox){PARLOR_COLOR_PAPER, .edge = PARLOR_COLOR_INK, .radius = 10});
        scene->draw->text(scene->draw, sj_say(scene, PARLOR_MESSAGE("+{0}", PARLOR_NUMBER(under))),
                          tag, (ParlorTextStyle){12, 800, PARLOR_COLOR_INK, PARLOR_CENTRE});
    }
    float height = rect.height >= 80 ? 42 : fminf(31, rect.height - 23);
    if (sj_shows_good(scene, town->seat, index))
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
    const ParlorTextStyle style = {13, 600, .align = PARLOR_CENTRE, .wrap = true};
    const char *words =
        sj_say(scene, PARLOR_MESSAGE("{0} goes here",
                                     PARLOR_TERM(sj_cards[sj_plan_building(&scene->plan)].name)));
    float height = ceilf(draw->measure(draw, words, rect.width - 12, style).y);
    if (rect.width >= 110 && rect.height >= height + 50) {
        rect = parlor_rect_centred(rect, rect.width - 12, height + 38);
        draw->text(draw, words, parlor_cut_bottom(&rect, height, 8), style);
    }
    draw->image(draw, SJ_ICON("builder"), parlor_rect_centred(rect, 30, 30),
                (ParlorImageStyle){PARLOR_COLOR_BRASS});
}

static void draw_buildings(SjScene *scene, int seat, ParlorRect rect)
{
    const SjPlayer *player = &scene->shown.players[seat];
    const SjPlan *plan = &scene->plan;
    bool mine = seat == scene->host->seat,
         has_site = mine && sj_plan_building(plan) != SJ_NO_CARD && !plan->over;
    ParlorHandCard cards[SJ_FULL_TOWN + 1] = {0};
    for (int i = 0; i < player->building_count; i++) {
        if (mine)
            cards[i] = sj_mark_pick(scene, (SjPick){SJ_PLACE_BUILDING, i});
        /* On a low card, a wide tag would hide the shield. */
        if (rect.height < 130)
            cards[i].tag_icon = NULL;
        cards[i].id = scene->ui->id(scene->ui, "building", i + 1);
        cards[i].away = sj_is_arriving(scene, SJ_PLACE_BUILDING, seat, i);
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
    ParlorRect rest = sj_draw_owner(scene, seat, name, parlor_cut_top(&inside, 28, 2));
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
