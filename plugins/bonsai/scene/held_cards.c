/* The cards that a player has taken, in piles of those that do the same. */
#include "scene/scene.h"

typedef struct Pile {
    const BnCard *card; /* NULL if they are face down */
    int count;
} Pile;

static bool belong_together(const BnCard *a, const BnCard *b)
{
    if (!a || !b)
        return a == b;
    return a->type == b->type && a->type != BN_PARCHMENT &&
           (a->type != BN_GROWTH || a->tiles[0] == b->tiles[0]);
}

static int sort_into_piles(const BnScene *scene, int seat, Pile piles[BN_MAX_CARDS])
{
    static const BnCardType order[] = {BN_GROWTH, BN_TOOL, BN_MASTER, BN_HELPER, BN_PARCHMENT};
    /* A card on its way is not yet there. */
    const BnState *state = bn_showing(scene, BN_EVENT_CARD) ? &scene->before : &scene->shown;
    const BnPlayer *player = &state->players[seat];
    int count = 0;
    for (int type = 0; type < PARLOR_COUNT(order); type++)
        for (int i = 0; i < player->card_count; i++) {
            const BnCard *card = bn_card(state, player->cards[i]);
            if (card->type != order[type])
                continue;
            if (bn_card_is_face_down(card) && bn_keeps_secrets(scene, seat))
                card = NULL;
            int pile = 0;
            while (pile < count && !belong_together(piles[pile].card, card))
                pile++;
            if (pile == count)
                piles[count++] = (Pile){card};
            piles[pile].count++;
        }
    return count;
}

static const char *explain_pile(const BnScene *scene, Pile pile, int seat)
{
    ParlorArgument count = PARLOR_NUMBER(pile.count);
    if (!pile.card)
        return bn_say(scene, PARLOR_PLURAL("{0} card lies face down until the end.",
                                           "{0} cards lie face down until the end.", count));
    if (pile.card->type == BN_MASTER || pile.card->type == BN_HELPER)
        return bn_say(scene, PARLOR_PLURAL("{0} {1} card, used. A Parchment may count it.",
                                           "{0} {1} cards, used. A Parchment may count them.",
                                           count, PARLOR_TERM(bn_card_type_word(pile.card->type))));
    return bn_explain_card(scene, pile.card, seat);
}

void bn_draw_held_cards(BnScene *scene, int seat, ParlorRect row, bool touchable)
{
    ParlorUi *ui = scene->ui;
    Pile piles[BN_MAX_CARDS];
    int count = sort_into_piles(scene, seat, piles);
    if (count == 0 && touchable && parlor_is_you(scene->host, seat) && !scene->frame->finished)
        scene->draw->text(scene->draw, bn_say(scene, PARLOR_PLAIN("Cards that you take lie here")),
                          row, (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE});
    float width = roundf(row.height / 1.4f),
          step = floorf(fminf(width + 13, (row.width - 8) / fmaxf(1, (float)count)));
    for (int i = 0; i < count; i++) {
        ParlorRect rect = {row.x + step * (float)i, row.y, width, row.height};
        bn_draw_small_card(scene, piles[i].card, rect);
        if (!touchable)
            continue;
        rect.width = fminf(width, step);
        if (ui->touch(ui, ui->id(ui, "held", i), rect, PARLOR_TOUCH_DISABLED).focused)
            ui->focus_ring(ui, rect, 3);
        ui->tooltip(ui, explain_pile(scene, piles[i], seat));
    }
    for (int i = 0; i < count; i++)
        if (piles[i].count > 1)
            bn_draw_count(scene, piles[i].count,
                          (ParlorVec2){row.x + step * (float)i + width, row.y + row.height - 6},
                          false);
}
