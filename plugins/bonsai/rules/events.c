#include "rules/events.h"

#include <string.h>

#include "rules/player.h"

static void show_card(BnState *shown, const BnCardEvent *event, bool is_taken)
{
    BnPlayer *player = &shown->players[event->seat];
    if (event->position == BN_FROM_DECK)
        shown->deck[--shown->deck_count] = 0;
    else
        shown->board[event->position] = BN_NO_CARD;
    if (is_taken)
        player->cards[player->card_count++] = event->card.id;
    else
        shown->discards[shown->discard_count++] = event->card.id;
}

static void show_refill(BnState *shown, const BnRefillEvent *event)
{
    memcpy(shown->board, event->board, sizeof shown->board);
    while (shown->deck_count > event->deck_count)
        shown->deck[--shown->deck_count] = 0;
}

static void show_allowance(BnState *shown, const BnAllowEvent *event)
{
    shown->phase = BN_PHASE_PLACE;
    shown->progress.activity = event->by_helper ? BN_MEDITATING : BN_CULTIVATING;
    memcpy(shown->progress.allowance, event->allowance, sizeof event->allowance);
}

static void show_placement(BnState *shown, const BnPlaceEvent *event)
{
    BnPlayer *player = &shown->players[event->seat];
    bn_use_allowance(&shown->progress, event->tile.kind);
    player->supply[event->tile.kind]--;
    bn_tree_add(&player->tree, event->tile);
}

static void show_pruning(BnState *shown, const BnPruneEvent *event)
{
    for (int i = 0; i < event->pruning.count; i++)
        bn_tree_remove(&shown->players[event->seat].tree, event->pruning.tiles[i].cell);
}

static void show_goal(BnState *shown, const BnGoalEvent *event, bool is_claimed)
{
    BnPlayer *player = &shown->players[event->seat];
    BnGoalList *list = is_claimed ? &player->claimed : &player->renounced;
    list->goals[list->count++] = event->goal;
}

static void show_end_of_turn(BnState *shown, BnPhase next, int seat)
{
    if (bn_is_last_round(shown) && shown->turns_left > 0)
        shown->turns_left--;
    shown->progress = (BnProgress){0};
    shown->phase = (uint8_t)next;
    shown->turn = (uint8_t)seat;
}

static bool card_fits(const BnState *shown, const BnCardEvent *event)
{
    const BnCard *known = bn_card(shown, event->card.id);
    return known && memcmp(known, &event->card, sizeof *known) == 0 &&
           (event->position != BN_FROM_DECK || shown->deck_count > 0) &&
           shown->players[event->seat].card_count < BN_MAX_CARDS &&
           shown->discard_count < BN_MAX_CARDS;
}

static bool refill_fits(const BnState *shown, const BnRefillEvent *event)
{
    for (int position = 0; position < BN_POSITIONS; position++)
        if (event->board[position] != BN_NO_CARD && !bn_card(shown, event->board[position]))
            return false;
    return true;
}

static bool placement_fits(const BnState *shown, const BnPlaceEvent *event)
{
    BnGrid grid;
    bn_grid_lay_out(&grid, &shown->players[event->seat].tree);
    return shown->players[event->seat].supply[event->tile.kind] > 0 &&
           bn_is_allowed(&shown->progress, event->tile.kind) &&
           bn_grid_fault(&grid, event->tile) == BN_FITS;
}

static bool pruning_fits(const BnState *shown, const BnPruneEvent *event)
{
    BnTree tree = shown->players[event->seat].tree;
    for (int i = 0; i < event->pruning.count; i++) {
        BnCell cell = event->pruning.tiles[i].cell;
        if (bn_is_bud(cell) || bn_tree_kind_at(&tree, cell) < 0)
            return false;
        bn_tree_remove(&tree, cell);
    }
    BnTile culprit;
    return event->pruning.count > 0 && bn_tree_fault(&tree, &culprit) == BN_FITS;
}

bool bn_event_fits(const BnState *shown, const ParlorEvent *event)
{
    const BnGoalEvent *goal = event->data;
    const BnDiscardEvent *discard = event->data;
    switch (event->type) {
    case BN_EVENT_CARD:
    case BN_EVENT_DROP:
        return card_fits(shown, event->data);
    case BN_EVENT_REFILL:
        return refill_fits(shown, event->data);
    case BN_EVENT_PLACE:
        return placement_fits(shown, event->data);
    case BN_EVENT_PRUNE:
        return pruning_fits(shown, event->data);
    case BN_EVENT_CLAIM:
    case BN_EVENT_RENOUNCE:
        return shown->players[goal->seat].claimed.count +
                   shown->players[goal->seat].renounced.count <
               BN_GOALS;
    case BN_EVENT_DISCARD:
        return shown->players[discard->seat].supply[discard->kind] > 0;
    default:
        return true;
    }
}

void bn_show_event(BnState *shown, const ParlorEvent *event)
{
    const BnGainEvent *gain = event->data;
    const BnDiscardEvent *discard = event->data;
    switch (event->type) {
    case BN_EVENT_TURN:
        show_end_of_turn(shown, BN_PHASE_START, ((const BnSeatEvent *)event->data)->seat);
        break;
    case BN_EVENT_CARD:
    case BN_EVENT_DROP:
        show_card(shown, event->data, event->type == BN_EVENT_CARD);
        break;
    case BN_EVENT_REFILL:
        show_refill(shown, event->data);
        break;
    case BN_EVENT_LAST_ROUND:
        shown->turns_left = shown->seats + 1;
        break;
    case BN_EVENT_GAIN:
        bn_add_to_supply(&shown->players[gain->seat], gain->tiles);
        break;
    case BN_EVENT_ALLOW:
        show_allowance(shown, event->data);
        break;
    case BN_EVENT_PLACE:
        show_placement(shown, event->data);
        break;
    case BN_EVENT_PRUNE:
        show_pruning(shown, event->data);
        break;
    case BN_EVENT_CLAIM:
    case BN_EVENT_RENOUNCE:
        show_goal(shown, event->data, event->type == BN_EVENT_CLAIM);
        break;
    case BN_EVENT_DISCARD:
        shown->players[discard->seat].supply[discard->kind]--;
        break;
    case BN_EVENT_OVER:
        show_end_of_turn(shown, BN_PHASE_OVER, shown->turn);
        break;
    default:
        break;
    }
    bn_derive_all(shown, &shown->players[shown->turn]);
}
