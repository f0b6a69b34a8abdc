/* Completes or refuses a position that a script has set. No goal is offered. */
#include <string.h>

#include "rules/rules.h"

/* The cards that have been found so far, by their index in the game's list. */
typedef struct Census {
    const BnState *state;
    uint64_t found;
    ParlorMessage *why;
} Census;

static bool count_cards(Census *census, const BnCardId *ids, int count)
{
    for (int i = 0; i < count; i++) {
        const BnCard *card = bn_card(census->state, ids[i]);
        ParlorArgument id = PARLOR_NUMBER(ids[i]);
        if (ids[i] == BN_NO_CARD)
            continue;
        if (!card)
            return parlor_refuse(census->why, PARLOR_MESSAGE("There is no card {0}.", id));
        if (!bn_card_is_used(card, census->state->seats))
            return parlor_refuse(census->why,
                                 PARLOR_MESSAGE("Card {0} is only used with {1} seats or more.", id,
                                                PARLOR_NUMBER(card->min_seats)));
        if (census->found & bn_card_bit(census->state, ids[i]))
            return parlor_refuse(census->why, PARLOR_MESSAGE("Card {0} is in two places.", id));
        census->found |= bn_card_bit(census->state, ids[i]);
    }
    return true;
}

static void remove_found(const Census *census, BnCardId *ids, uint8_t *count)
{
    int kept = 0;
    for (int i = 0; i < *count; i++)
        if (!(census->found & bn_card_bit(census->state, ids[i])))
            ids[kept++] = ids[i];
    memset(ids + kept, 0, (size_t)(*count - kept) * sizeof *ids);
    *count = (uint8_t)kept;
}

/* A card that the position names leaves those piles that the position leaves out. */
static bool complete_cards(BnState *state, const BnState *given, bool *board_lost_card,
                           ParlorMessage *why)
{
    Census census = {state, 0, why};
    for (int seat = 0; seat < state->seats; seat++)
        if (!count_cards(&census, state->players[seat].cards, state->players[seat].card_count))
            return false;
    if ((given->board[0] && !count_cards(&census, state->board, BN_POSITIONS)) ||
        (given->deck_count && !count_cards(&census, state->deck, state->deck_count)) ||
        (given->discard_count && !count_cards(&census, state->discards, state->discard_count)))
        return false;
    if (!given->deck_count)
        remove_found(&census, state->deck, &state->deck_count);
    if (!given->discard_count)
        remove_found(&census, state->discards, &state->discard_count);
    for (int position = 0; position < BN_POSITIONS && !given->board[0]; position++)
        if (census.found & bn_card_bit(state, state->board[position])) {
            state->board[position] = BN_NO_CARD;
            *board_lost_card = true;
        }
    return true;
}

static bool complete_piles(BnState *state, const BnState *given, ParlorMessage *why)
{
    bool had_deck = state->deck_count > 0, board_lost_card = false;
    uint8_t turns_left = state->turns_left;
    if (!complete_cards(state, given, &board_lost_card, why))
        return false;
    if (board_lost_card)
        bn_refill(state, NULL);
    /* Only a deck that runs out here, unasked, starts the last round by itself. */
    bool ran_out = had_deck && !state->deck_count && !given->turns_left;
    state->turns_left = ran_out && turns_left == PARLOR_NULL ? state->seats + 1 : turns_left;

    if (state->deck_count)
        return !bn_is_last_round(state) ||
               parlor_refuse(why,
                             PARLOR_PLAIN("turns_left must be null while the deck has cards."));
    int least = state->phase != BN_PHASE_OVER, most = state->seats + 1;
    return (state->turns_left >= least && state->turns_left <= most) ||
           parlor_refuse(why, PARLOR_MESSAGE("With an empty deck, turns_left must be {0} to {1}.",
                                             PARLOR_NUMBER(least), PARLOR_NUMBER(most)));
}

static bool check_tree(const BnTree *tree, int seat, ParlorMessage *why)
{
    BnTile tile;
    BnFault fault = bn_tree_fault(tree, &tile);
    return !fault ||
           parlor_refuse(why,
                         PARLOR_MESSAGE("The tree of seat {0} cannot have the {1} at {2} {3}. {4}",
                                        PARLOR_NUMBER(seat), PARLOR_TERM(bn_kind_word(tile.kind)),
                                        PARLOR_NUMBER(tile.cell.q), PARLOR_NUMBER(tile.cell.r),
                                        PARLOR_TERM(bn_fault_text(fault, tile.kind).id)));
}

static bool check_colors(const BnState *state, ParlorMessage *why)
{
    for (int i = 0; i < state->color_count; i++)
        if (memchr(state->colors, state->colors[i], (size_t)i))
            return parlor_refuse(why,
                                 PARLOR_MESSAGE("The goal colour {0} is named twice.",
                                                PARLOR_TEXT(bn_color_names[state->colors[i]])));
    return state->color_count >= BN_MIN_COLORS ||
           parlor_refuse(why, PARLOR_PLAIN("At least three goal colours must be in play."));
}

static bool refuse_goal(ParlorMessage *why, const char *reason, BnGoal goal, int seat)
{
    return parlor_refuse(why, PARLOR_MESSAGE(reason, PARLOR_TEXT(bn_color_names[goal.color]),
                                             PARLOR_NUMBER(goal.tier), PARLOR_NUMBER(seat)));
}

static bool check_goal_list(const BnState *state, const BnGoalList *list, int seat,
                            ParlorMessage *why)
{
    BnGoalSet listed = 0;
    for (int i = 0; i < list->count; i++) {
        BnGoal goal = list->goals[i];
        if (!(bn_goals_in_play(state) & bn_goal_bit(goal)))
            return refuse_goal(why, N_("The goal {0} {1} of seat {2} is not in play."), goal, seat);
        if (listed & bn_goal_bit(goal))
            return refuse_goal(why, N_("Seat {2} lists the goal {0} {1} twice."), goal, seat);
        listed |= bn_goal_bit(goal);
    }
    return true;
}

static bool check_goals(const BnState *state, int seat, ParlorMessage *why)
{
    const BnPlayer *player = &state->players[seat];
    if (!check_goal_list(state, &player->claimed, seat, why) ||
        !check_goal_list(state, &player->renounced, seat, why))
        return false;
    for (int i = 0; i < player->claimed.count; i++) {
        BnGoal goal = player->claimed.goals[i];
        if (bn_goal_holder(state, goal) != seat)
            return refuse_goal(why, N_("The goal {0} {1} is claimed by two seats."), goal, seat);
        if ((bn_goal_set(&player->claimed) & bn_goals_of_color(goal.color)) != bn_goal_bit(goal))
            return refuse_goal(why, N_("Seat {2} holds more than one {0} goal."), goal, seat);
    }
    return true;
}

/* Drops what the phase cannot use. Placing that follows no action is taken for Cultivate. */
static void complete_progress(BnState *state, const BnState *given)
{
    static const uint8_t unnamed[BN_KINDS + 1];
    BnProgress *progress = &state->progress;
    bool places = state->phase == BN_PHASE_PLACE || state->phase == BN_PHASE_GOAL;
    if (state->phase == BN_PHASE_OVER) {
        *progress = (BnProgress){0};
    } else if (state->phase == BN_PHASE_START) {
        bool begins_afresh = given->phase && !given->progress.has_acted;
        *progress = (BnProgress){.has_acted = progress->has_acted && !begins_afresh};
    } else if (state->phase == BN_PHASE_TAKE) {
        progress->activity = BN_MEDITATING;
    } else {
        progress->wood_or_leaf = false;
        progress->free_choices = 0;
    }
    if (places && progress->activity == BN_UNDECIDED) {
        progress->activity = BN_CULTIVATING;
        if (memcmp(given->progress.allowance, unnamed, sizeof unnamed) == 0)
            bn_cultivate_allowance(&state->players[state->turn], progress->allowance);
    }
}

static bool check_phase(const BnState *state, ParlorMessage *why)
{
    const BnPlayer *player = &state->players[state->turn];
    const BnProgress *progress = &state->progress;
    if (state->phase == BN_PHASE_TAKE && !progress->wood_or_leaf && !progress->free_choices)
        return parlor_refuse(why,
                             PARLOR_PLAIN("Phase “take” needs a tile that is still to be chosen."));
    if (state->phase == BN_PHASE_GOAL && !bn_goals_offered(state))
        return parlor_refuse(why, PARLOR_PLAIN("Phase “goal” needs a goal that can be claimed."));
    if (state->phase == BN_PHASE_DISCARD && bn_supply_size(player) <= player->limit)
        return parlor_refuse(why, PARLOR_PLAIN("Phase “discard” needs a supply above its limit."));
    return true;
}

bool bn_complete(void *position, const void *named, ParlorMessage *why)
{
    BnState *state = position;
    const BnState *given = named;
    if (!check_colors(state, why) || !complete_piles(state, given, why))
        return false;
    for (int seat = 0; seat < state->seats; seat++) {
        if (!check_tree(&state->players[seat].tree, seat, why) || !check_goals(state, seat, why))
            return false;
        bn_derive_all(state, &state->players[seat]);
    }
    complete_progress(state, given);
    return check_phase(state, why);
}
