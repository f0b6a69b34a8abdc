/* A hand of cards. */
#include "ui/state.h"

enum {
    GAP = 10,
    LIFT = 8, /* pointed at */
    CHOSEN_LIFT = 14,
    TAG_HEIGHT = 22,
    LEAST_TWO_ROWS = 100,
    LEAST_WIDTH = 70
};

/* Where a card lies. `strip` is the part of it that the next one leaves open. */
static ParlorRect place_card(const ParlorHand *hand, ParlorRect rect, int index, ParlorRect *strip)
{
    const float gap = hand->laid_out ? 6 : GAP;
    int fitting = MAX(1, (int)((rect.width + gap) / (hand->narrowest + gap)));
    int rows = hand->count > fitting && rect.height >= LEAST_TWO_ROWS ? 2 : 1,
        columns = (hand->count + rows - 1) / rows;
    float width = floorf(parlor_clamp(
        parlor_column(rect, 0, columns, gap).width,
        rows > 1 ? fminf(hand->narrowest, LEAST_WIDTH) : hand->narrowest, hand->widest));
    float pitch = columns > 1 ? fminf(width + gap, (rect.width - width) / (float)(columns - 1)) : 0;
    float spare = hand->laid_out ? 0 : rect.width - width - pitch * (float)(columns - 1);
    parlor_cut_top(&rect, rows == 1 && !hand->laid_out ? CHOSEN_LIFT : 4, 0);
    float height =
        floorf(fminf((rect.height - (float)(rows - 1) * gap) / (float)rows, 1.9f * width));
    int row = index / columns, column = index % columns;
    ParlorRect place = {roundf(rect.x + spare / 2 + pitch * (float)column),
                        rect.y + (float)row * (height + gap), width, height};
    *strip = place;
    if (column + 1 < columns && index + 1 < hand->count)
        strip->width = fminf(width, floorf(pitch));
    return place;
}

static void draw_tag(ParlorDraw *draw, const ParlorHandCard *card, float y)
{
    const ParlorTextStyle style = {13, 700, PARLOR_COLOR_INK};
    float icon = card->tag_icon && card->place.width >= 90 ? 18 : 0;
    ParlorRect tag =
        parlor_rect_around((ParlorVec2){parlor_rect_centre(card->place).x, y},
                           draw->measure(draw, card->tag, 0, style).x + 18 + icon, TAG_HEIGHT);
    draw->box(draw, tag,
              (ParlorBox){card->glow ? card->glow : PARLOR_COLOR_BRASS, .edge = PARLOR_COLOR_INK,
                          .radius = TAG_HEIGHT / 2.0f});
    if (icon > 0)
        draw->image(draw, card->tag_icon, (ParlorRect){tag.x + 8, tag.y + 4, 14, 14},
                    (ParlorImageStyle){PARLOR_COLOR_INK});
    draw->text(draw, card->tag,
               (ParlorRect){tag.x + 9 + icon, tag.y, tag.width - 12 - icon, tag.height}, style);
}

static void draw_card(ParlorUi *ui, const ParlorHand *hand, int index, ParlorTouch touch)
{
    ParlorDraw *draw = parlor_toolkit_of(ui)->draw;
    const ParlorHandCard *card = &hand->cards[index];
    ParlorRect rect = card->place;
    parlor_draw_shadow(draw, rect, PARLOR_BUTTON_RADIUS);
    hand->draw_card(hand->context, index, rect);
    if (card->dimmed)
        draw->box(draw, rect,
                  (ParlorBox){parlor_fade(PARLOR_COLOR_ROOM, 0.3f * (1 - touch.hover)),
                              .radius = PARLOR_BUTTON_RADIUS});
    ParlorColor outline = card->glow ? card->glow : parlor_fade(PARLOR_COLOR_TEXT, touch.hover);
    if (outline & 0xFF)
        draw->box(draw, parlor_rect_inset(rect, -3, -3),
                  (ParlorBox){.edge = outline,
                              .edge_width = card->tag ? 3.5f : 2,
                              .radius = PARLOR_BUTTON_RADIUS + 3});
    if (touch.focused)
        ui->focus_ring(ui, parlor_rect_inset(rect, -1, -1), PARLOR_BUTTON_RADIUS);
    if (card->tag)
        draw_tag(draw, card,
                 rect.y + rect.height +
                     (rect.height > 110  ? (hand->laid_out ? 5 : 8)
                      : rect.height > 80 ? 2
                                         : -8));
}

static ParlorHandTouch draw_hand(ParlorUi *ui, ParlorRect rect, const ParlorHand *hand)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    ParlorHandTouch result = {-1, -1};
    ParlorTouch top = {0};
    for (int i = 0; i < hand->count; i++) {
        ParlorHandCard *card = &hand->cards[i];
        ParlorRect strip;
        card->place = place_card(hand, rect, i, &strip);
        if (card->away)
            continue;
        ParlorTouch touch = ui->touch(ui, card->id, strip, card->flags);
        card->place.x =
            roundf(ui->ease(ui, parlor_part_id(toolkit, card->id, "x"), strip.x, strip.x, 0.18f));
        float rise =
            ui->ease(ui, parlor_part_id(toolkit, card->id, "rise"), 0, card->tag != NULL, 0.12f);
        /* Two rows leave no room to rise far. */
        float room = card->place.height > rect.height / 2 && !hand->laid_out ? 1 : 0.25f;
        card->place.y -= roundf(room * fmaxf(rise * CHOSEN_LIFT, touch.hover * LIFT));
        result.clicked = touch.clicked ? i : result.clicked;
        const ParlorInput *input = ui->input(ui);
        if (touch.focused ||
            (input->device == PARLOR_MOUSE && parlor_rect_has(strip, input->pointer))) {
            result.pointed = i;
            top = touch;
        } else {
            draw_card(ui, hand, i, touch);
        }
    }
    if (result.pointed >= 0)
        draw_card(ui, hand, result.pointed, top);
    return result;
}

void parlor_hand_start(ParlorUi *ui)
{
    ui->hand = draw_hand;
}
