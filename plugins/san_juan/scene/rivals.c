/* A panel for each rival, with their town in small. It shows that town in full. */
#include "scene/scene.h"

enum {
    LEAST_PICTURED = 30, /* the width of a card that has more than its icon */
    LEAST_WORDED = 96
};
static const ParlorTextStyle soft_style = {13, 500, PARLOR_COLOR_TEXT_SOFT};

static bool is_acting(const SjScene *scene, int seat)
{
    return !scene->frame->finished &&
           seat == (scene->flying ? scene->move.seat : ((const SjState *)scene->frame->view)->turn);
}

static void draw_small_card(SjScene *scene, int card, ParlorRect slot)
{
    ParlorDraw *draw = scene->draw;
    if (sj_is_under_mouse(scene, slot))
        scene->pointed.card = card;
    if (slot.width >= LEAST_WORDED && slot.height >= 50) {
        sj_draw_card(scene->host, (SjFace){card, scene->shown.edition, true}, slot);
        return;
    }
    SjLook look = sj_card_look(card);
    ParlorRect art = parlor_rect_inset(slot, 2, 2);
    draw->box(draw, slot, (ParlorBox){look.color, .radius = 5});
    if (slot.width >= LEAST_PICTURED) {
        slot = parlor_cut_left(&art, 16, 1);
        draw->image(draw, sj_picture_of(scene->host, card), art,
                    (ParlorImageStyle){.radius = 3, .crop = true});
    }
    draw->image(draw, look.icon, parlor_rect_centred(slot, 14, 14), (ParlorImageStyle){look.ink});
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
    if (index >= player->building_count || sj_is_arriving(scene, SJ_PLACE_BUILDING, seat, index)) {
        draw->box(draw, slot,
                  (ParlorBox){PARLOR_COLOR_ROOM, .edge = PARLOR_COLOR_PANEL_EDGE, .radius = 5});
        return;
    }
    int card = player->buildings[index].card;
    SjLook look = sj_card_look(card);
    draw_small_card(scene, card, slot);
    if (sj_shows_good(scene, seat, index)) {
        ParlorRect token = {slot.x + slot.width - 19, slot.y + slot.height - 20, 21, 21};
        if (slot.width < LEAST_PICTURED)
            token = (ParlorRect){slot.x + slot.width - 13, slot.y + slot.height - 11, 15, 15};
        draw->box(draw, token,
                  (ParlorBox){PARLOR_COLOR_GOOD, .edge = PARLOR_COLOR_INK, .edge_width = 1.5f,
                              .radius = 11});
        draw->image(draw, sj_is_production(card) ? look.icon : SJ_ICON("coin"),
                    parlor_rect_inset(token, token.width / 5, token.width / 5),
                    (ParlorImageStyle){PARLOR_COLOR_INK});
    }
}

/* In one row, or in two if that is narrow and there is the height. */
static ParlorRect find_slot(ParlorRect rect, int index)
{
    const float gap = 4;
    bool narrow = parlor_column(rect, 0, SJ_FULL_TOWN, gap).width < LEAST_WORDED;
    int rows = narrow && rect.height >= 48 ? 2 : 1, columns = SJ_FULL_TOWN / rows,
        row = index / columns;
    rect.height = floorf((rect.height - gap * (float)(rows - 1)) / (float)rows);
    rect.y += (float)row * (rect.height + gap);
    ParlorRect place = parlor_column(rect, index % columns, columns, gap);
    return (ParlorRect){roundf(place.x), place.y, floorf(place.width), place.height};
}

static void draw_rival(SjScene *scene, int seat, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    ParlorTouch touch = ui->touch(ui, ui->id(ui, "rival", seat), rect, 0);
    if (touch.clicked)
        scene->visited = scene->visited == seat ? -1 : seat;
    if (touch.focused || sj_is_under_mouse(scene, rect))
        scene->glanced = seat;
    ui->panel(ui, rect,
              scene->visited == seat   ? PARLOR_COLOR_TEXT
              : is_acting(scene, seat) ? parlor_seat_color(seat)
              : scene->glanced == seat ? PARLOR_COLOR_CONTROL_EDGE
                                       : 0);
    ParlorRect inside = parlor_rect_inset(rect, 10, 7);
    ParlorRect rest =
        sj_draw_owner(scene, seat, scene->host->names[seat], parlor_cut_top(&inside, 28, 5));
    const char *status = sj_text(scene->host, N_("To move"));
    if (is_acting(scene, seat) && parlor_text_width(scene->draw, status, soft_style) <= rest.width)
        scene->draw->text(scene->draw, status, rest, soft_style);
    if (scene->layout.open_hand > 0)
        draw_open_hand(scene, seat, parlor_cut_bottom(&inside, scene->layout.open_hand - 5, 5));
    for (int i = 0; i < SJ_FULL_TOWN; i++) {
        scene->places.buildings[seat][i] = find_slot(inside, i);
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
