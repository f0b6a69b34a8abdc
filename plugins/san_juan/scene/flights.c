/* Cards on their way from one place to another. */
#include "scene/scene.h"

enum {
    MOST_SHOWN = 10
};

/* Where a card of a move lies: the `index`th of the hand, or of the drawn cards. */
static ParlorRect find_place(const SjScene *scene, SjPlace place, int index)
{
    const SjMove *move = &scene->move;
    const SjPlaces *places = &scene->places;
    bool face_up = move->cards.cards[0] != PARLOR_NULL;
    switch (place) {
    case SJ_PLACE_SUPPLY:
        return places->supply;
    case SJ_PLACE_DISCARDS:
    case SJ_PLACE_REMOVED:
        return places->discards;
    case SJ_PLACE_HAND:
        return move->seat == scene->own && index >= 0 ? places->hand[index]
                                                      : places->hands[move->seat];
    case SJ_PLACE_DRAWN:
        return face_up && index >= 0 ? places->drawn[index] : places->hands[move->seat];
    case SJ_PLACE_TABLE:
        return scene->layout.header;
    default: {
        int number = place == SJ_PLACE_UNDER ? move->target : move->building;
        return places->buildings[move->seat][number > 0 ? number - 1 : 0];
    }
    }
}

static const SjPile *pile_at(const SjScene *scene, SjPlace place)
{
    return place == SJ_PLACE_DRAWN ? &scene->shown.drawn
                                   : &scene->shown.players[scene->move.seat].hand;
}

void sj_start_flight(SjScene *scene, const SjMove *move)
{
    scene->move = *move;
    scene->flying = move->cards.count > 0;
    SjPile left = *pile_at(scene, move->from);
    for (int i = 0; i < move->cards.count; i++) {
        int index = left.count - 1;
        while (index >= 0 && left.cards[index] != move->cards.cards[i])
            index--;
        /* Of two copies, the one that the player picked to build. */
        int picked = scene->plan.building;
        if (move->to == SJ_PLACE_BUILDING && picked >= 0 && picked < left.count &&
            left.cards[picked] == move->cards.cards[i])
            index = picked;
        if (index >= 0)
            left.cards[index] = SJ_KINDS;
        scene->starts[i] = parlor_rect_centre(find_place(scene, move->from, index));
    }
}

static void draw_flying(const SjScene *scene, int card, ParlorVec2 at, ParlorRect goal,
                        float progress)
{
    ParlorDraw *draw = scene->draw;
    bool face_up = card != PARLOR_NULL, lands = face_up && goal.height >= 80;
    /* One size all the way: each new size of a picture is rasterised afresh. */
    ParlorRect rect = lands     ? parlor_rect_around(at, goal.width, goal.height)
                      : face_up ? parlor_rect_around(at, 104, 124)
                                : parlor_rect_around(at, 50, 70);
    rect.x = roundf(rect.x);
    rect.y = roundf(rect.y);
    draw->begin_group(
        draw, (ParlorGroup){.transparency = lands ? 0 : parlor_progress(progress, 0.8f, 0.2f)});
    draw->box(draw, parlor_rect_moved(rect, 0, 6),
              (ParlorBox){0x00000073, .radius = 12, .blur = 7});
    sj_draw_card(scene->host,
                 (SjFace){card, scene->shown.edition, scene->move.to == SJ_PLACE_BUILDING && lands},
                 rect);
    draw->end_group(draw);
}

void sj_draw_flight(SjScene *scene)
{
    const SjMove *move = &scene->move;
    if (!scene->flying || !scene->frame->event)
        return;
    int count = move->cards.count < MOST_SHOWN ? move->cards.count : MOST_SHOWN;
    float length = (float)scene->frame->event->show_ms / 1000,
          apart = fminf(0.06f, length / 2 / (float)count),
          flight = fminf(0.45f, length - apart * (float)(count - 1));
    for (int i = 0; i < count; i++) {
        float progress = parlor_progress(scene->frame->event_seconds, apart * (float)i, flight),
              eased = scene->ui->reduced_motion ? 1 : parlor_ease_in_out(progress);
        ParlorRect goal =
            find_place(scene, move->to, pile_at(scene, move->to)->count - move->cards.count + i);
        ParlorVec2 from = scene->starts[i], to = parlor_rect_centre(goal);
        if (move->from == SJ_PLACE_SUPPLY)
            from = parlor_rect_centre(scene->places.supply);
        if (progress > 0 || move->from != SJ_PLACE_SUPPLY)
            draw_flying(scene, move->cards.cards[i],
                        (ParlorVec2){parlor_lerp(from.x, to.x, eased),
                                     parlor_lerp(from.y, to.y, eased) - 90 * eased * (1 - eased)},
                        goal, progress);
    }
}
