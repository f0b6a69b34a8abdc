/* Moves a view forward, event by event, while a scene shows an action. */
#include <string.h>

#include "rules/events.h"
#include "rules/piles.h"
#include "rules/powers.h"
#include "rules/score.h"
#include "rules/turns.h"

/* A view may hold the card face down, though the event shows it. */
static void take_from(SjPile *pile, int card)
{
    if (memchr(pile->cards, card, pile->count))
        sj_remove(pile, card);
    else if (pile->count)
        sj_pop(pile);
}

static void lift(SjState *view, const SjMove *move, int card)
{
    SjPlayer *player = &view->players[move->seat];
    switch (move->from) {
    case SJ_PLACE_SUPPLY:
        take_from(&view->supply_pile, PARLOR_NULL);
        break;
    case SJ_PLACE_DRAWN:
        take_from(&view->drawn, card);
        break;
    case SJ_PLACE_HAND:
        take_from(&player->hand, card);
        break;
    case SJ_PLACE_TABLE:
        view->cathedral = false;
        break;
    case SJ_PLACE_GOOD:
        player->buildings[move->building - 1].has_good = false;
        break;
    default: /* a covered building shows until the new one lands on it */
        break;
    }
}

static void land_building(SjState *view, const SjMove *move, int card)
{
    SjPlayer *player = &view->players[move->seat];
    player->buildings[move->building - 1].card = (uint8_t)card;
    player->buildings[move->building - 1].good = PARLOR_NULL;
    player->just_built = move->building;
    if (move->building > player->building_count)
        player->building_count = move->building;
    sj_derive_working(player);
}

static void land(SjState *view, const SjMove *move, int card)
{
    SjPlayer *player = &view->players[move->seat];
    switch (move->to) {
    case SJ_PLACE_DISCARDS:
        sj_push(&view->discard_pile, PARLOR_NULL);
        break;
    case SJ_PLACE_DRAWN:
        sj_push(&view->drawn, card);
        break;
    case SJ_PLACE_REMOVED:
        sj_push(&view->removed, card);
        break;
    case SJ_PLACE_HAND:
        sj_push(&player->hand, card);
        break;
    case SJ_PLACE_BUILDING:
        land_building(view, move, card);
        break;
    case SJ_PLACE_GOOD:
        player->buildings[move->building - 1].has_good = true;
        break;
    default:
        sj_push(&player->buildings[move->target - 1].under, card);
        break;
    }
}

static void show_phase_end(SjState *view)
{
    if (view->phase == SJ_PHASE_TRADER)
        sj_return_tile(view);
    for (int seat = 0; seat < view->seats; seat++)
        sj_put_to_work(&view->players[seat]);
    view->chooser = PARLOR_NULL;
    view->doubled = false;
    view->phase = SJ_PHASE_CHOOSE_ROLE;
}

static bool has_room(const SjPile *pile, const SjMove *move)
{
    return pile->count + move->cards.count <= SJ_MAX_CARDS;
}

static bool move_fits(const SjState *view, const SjMove *move)
{
    const SjPlayer *player = &view->players[move->seat];
    bool on_building = move->building >= 1 && move->building <= player->building_count;
    if (move->cards.count == 0 || (move->from == SJ_PLACE_GOOD && !on_building))
        return false;
    switch (move->to) {
    case SJ_PLACE_DISCARDS:
        return has_room(&view->discard_pile, move);
    case SJ_PLACE_DRAWN:
        return has_room(&view->drawn, move);
    case SJ_PLACE_REMOVED:
        return has_room(&view->removed, move);
    case SJ_PLACE_HAND:
        return has_room(&player->hand, move);
    case SJ_PLACE_BUILDING:
        return move->cards.count == 1 && move->cards.cards[0] < SJ_KINDS &&
               (on_building || move->building == player->building_count + 1);
    case SJ_PLACE_GOOD:
        return on_building;
    default:
        return move->target >= 1 && move->target <= player->building_count &&
               has_room(&player->buildings[move->target - 1].under, move);
    }
}

bool sj_event_fits(const SjState *view, const ParlorEvent *event)
{
    if (sj_event_is_move(event->type))
        return move_fits(view, event->data);
    if (event->type == SJ_EVENT_ROLE)
        return view->pick_count < sj_picks_a_round(view);
    return view->supply_pile.count + view->discard_pile.count <= SJ_MAX_CARDS;
}

void sj_show_event(SjState *view, const ParlorEvent *event)
{
    const SjMove *move = event->data;
    const SjRoundEvent *round = event->data;
    const SjRoleEvent *role = event->data;
    if (sj_event_is_move(event->type)) {
        for (int i = 0; i < move->cards.count; i++) {
            lift(view, move, move->cards.cards[i]);
            land(view, move, move->cards.cards[i]);
        }
        sj_derive_scores(view, move->seat);
    } else if (event->type == SJ_EVENT_ROUND) {
        sj_open_round(view, round->round, round->governor);
    } else if (event->type == SJ_EVENT_ROLE) {
        sj_open_phase(view, role->seat, role->role, role->doubled);
    } else if (event->type == SJ_EVENT_PHASE_END) {
        show_phase_end(view);
    } else if (event->type == SJ_EVENT_TILE) {
        view->tiles[0] = ((const SjTileEvent *)event->data)->tile;
    } else if (event->type == SJ_EVENT_RESHUFFLE) {
        while (view->discard_pile.count)
            sj_push(&view->supply_pile, sj_pop(&view->discard_pile));
    } else if (event->type == SJ_EVENT_GAME_OVER) {
        view->phase = SJ_PHASE_GAME_OVER;
    }
}
