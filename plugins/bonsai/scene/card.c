/* A card's face, large in the row and small once it is taken. */
#include "scene/scene.h"

enum {
    RADIUS = 9,
    BAND = 24
};

static const struct {
    const char *picture;
    ParlorColor color;
} looks[BN_CARD_TYPES] = {
    [BN_GROWTH] = {"cards.svg#growth", 0x3B7044FF},
    [BN_HELPER] = {"cards.svg#helper", 0x6D4594FF},
    [BN_MASTER] = {"cards.svg#master", 0x963B2EFF},
    [BN_PARCHMENT] = {"cards.svg#parchment", 0x80601CFF},
    [BN_TOOL] = {"cards.svg#tool", 0x43606FFF},
};

/* Of a Parchment that counts cards. */
static BnCardType counted_type(const BnCard *card)
{
    return card->subject == BN_PER_GROWTH   ? BN_GROWTH
           : card->subject == BN_PER_HELPER ? BN_HELPER
                                            : BN_MASTER;
}

/* The tiles are in the picture, so these can be short. */
static ParlorMessage brief(const BnCard *card)
{
    ParlorArgument subject =
        PARLOR_TERM(card->subject < BN_KINDS ? bn_kind_word(card->subject)
                                             : bn_card_type_word(counted_type(card)));
    switch (card->type) {
    case BN_GROWTH:
        return PARLOR_MESSAGE("Place 1 more {0} a turn", PARLOR_TERM(bn_kind_word(card->tiles[0])));
    case BN_HELPER:
        return PARLOR_PLAIN("Place these tiles now");
    case BN_MASTER:
        return card->tiles[0] == BN_ANY && card->tile_count == 1
                   ? PARLOR_PLAIN("Take any tile now")
                   : PARLOR_PLAIN("Take these tiles now");
    case BN_PARCHMENT:
        return PARLOR_PLURAL("{0} point for each {1}", "{0} points for each {1}",
                             PARLOR_NUMBER(card->points), subject);
    default:
        return PARLOR_MESSAGE("Hold {0} more tiles", PARLOR_NUMBER(BN_TOOL_ROOM));
    }
}

static const char *subject_image(const BnCard *card)
{
    return card->subject < BN_KINDS ? bn_tile_image(card->subject)
                                    : looks[counted_type(card)].picture;
}

static void draw_paper(ParlorDraw *draw, ParlorRect rect, float band, float radius,
                       ParlorColor color)
{
    draw->box(draw, rect, (ParlorBox){PARLOR_COLOR_PAPER, 0xEFE2C6FF, .radius = radius});
    draw->box(draw, (ParlorRect){rect.x, rect.y, rect.width, band},
              (ParlorBox){color, .radius = radius});
    draw->box(draw,
              (ParlorRect){rect.x, rect.y + roundf(band / 2), rect.width, band - roundf(band / 2)},
              (ParlorBox){color});
}

static void draw_picture(const BnScene *scene, const BnCard *card, ParlorRect room)
{
    ParlorDraw *draw = scene->draw;
    float side = floorf(fminf(room.width - 10, room.height)), tile = roundf(side * 0.44f);
    ParlorRect square = parlor_rect_centred(room, side, side);
    draw->image(draw, looks[card->type].picture, square, (ParlorImageStyle){0});
    if (card->type == BN_PARCHMENT)
        draw->image(draw, subject_image(card),
                    parlor_rect_centred(square, side * 0.5f, side * 0.5f), (ParlorImageStyle){0});
    float reach = room.width / 2 - tile / 2 - (card->tile_count == 3 ? 0 : 3);
    for (int i = 0; i < card->tile_count; i++) {
        float across = card->tile_count == 1 ? 1 : 2 * (float)i / (float)(card->tile_count - 1) - 1;
        bn_draw_tile(
            scene, card->tiles[i],
            (ParlorVec2){parlor_rect_centre(room).x + across * reach, square.y + side - tile / 2},
            tile, 1);
    }
}

void bn_draw_card_face(const BnScene *scene, const BnCard *card, ParlorRect rect)
{
    ParlorDraw *draw = scene->draw;
    const ParlorTextStyle style = {12, 500, PARLOR_COLOR_INK, PARLOR_CENTRE, true};
    draw_paper(draw, rect, BAND, RADIUS, looks[card->type].color);
    draw->text(draw, bn_say(scene, (ParlorMessage){bn_card_type_word(card->type)}),
               parlor_cut_top(&rect, BAND, 4), (ParlorTextStyle){13, 700, .align = PARLOR_CENTRE});
    const char *words = bn_say(scene, brief(card));
    float height = fmaxf(34, ceilf(draw->measure(draw, words, rect.width - 4, style).y));
    rect.height -= 4;
    draw->text(draw, words, parlor_rect_inset(parlor_cut_bottom(&rect, height, 2), 2, 0), style);
    draw_picture(scene, card, rect);
}

/* NULL is a card that lies face down. */
void bn_draw_small_card(const BnScene *scene, const BnCard *card, ParlorRect rect)
{
    ParlorDraw *draw = scene->draw;
    draw->box(draw, parlor_rect_inset(rect, -1, -1), (ParlorBox){0x00000080, .radius = 4});
    if (!card) {
        draw->image(draw, "back.svg", rect, (ParlorImageStyle){.radius = 3, .crop = true});
        return;
    }
    float band = roundf(rect.height / 5);
    draw_paper(draw, rect, band, 3, looks[card->type].color);
    /* A Parchment has a rod at each end, to tell it from a Growth card with the same tile. */
    if (card->type == BN_PARCHMENT) {
        draw->box(draw, parlor_rect_inset(parlor_cut_top(&rect, band - 2, 0), -3, 0),
                  (ParlorBox){0xC9964FFF, .radius = 3});
        draw->box(draw, parlor_rect_inset(parlor_cut_bottom(&rect, band - 2, 0), -3, 0),
                  (ParlorBox){0xC9964FFF, .radius = 3});
    } else {
        parlor_cut_top(&rect, band, 0);
    }
    const char *image = card->type == BN_GROWTH      ? bn_tile_image(card->tiles[0])
                        : card->type == BN_PARCHMENT ? subject_image(card)
                                                     : looks[card->type].picture;
    draw->image(draw, image, parlor_rect_centred(rect, rect.width - 2, rect.width - 2),
                (ParlorImageStyle){0});
}

const char *bn_explain_card(const BnScene *scene, const BnCard *card, int seat)
{
    const BnState *state = &scene->shown;
    ParlorArgument type = PARLOR_TERM(bn_card_type_word(card->type)),
                   text = PARLOR_TEXT(bn_say(scene, bn_card_text(card)));
    if (card->type != BN_PARCHMENT || bn_keeps_secrets(scene, seat))
        return bn_say(scene, PARLOR_MESSAGE("{0}: {1}.", type, text));
    int points = bn_parchment_points(&state->players[seat], card);
    return bn_say(scene, PARLOR_MESSAGE("{0}: {1} at the end, which now makes {2}.", type, text,
                                        PARLOR_NUMBER(points)));
}
