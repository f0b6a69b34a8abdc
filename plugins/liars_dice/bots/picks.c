#include "bots/picks.h"

#include "rules/boosters.h"

enum {
    OUTCOMES = 48,
    /* Five of a kind is too rare to learn about. It counts as four, and that much more. */
    LARGEST_GROUP = 4,
    FIFTH_DIE = LD_PICK_SCALE / 50,
};

LdGroup ld_best_group(const LdHand *hand)
{
    uint8_t copies[LD_FACES + 1] = {0};
    for (int die = 0; die < hand->count; die++)
        copies[hand->values[die] == PARLOR_NULL ? 0 : hand->values[die]]++;
    LdGroup best = {0, 1};
    for (int value = 1; value <= LD_FACES; value++)
        if (copies[value] >= best.size)
            best = (LdGroup){copies[value], value};
    return best;
}

static LdGroup best_group_with_wilds(const LdState *view, LdHand hand)
{
    int wilds = 0;
    for (int die = 0; view->wild_ones && die < hand.count; die++)
        if (hand.values[die] == 1) {
            hand.values[die] = PARLOR_NULL;
            wilds++;
        }
    LdGroup group = ld_best_group(&hand);
    return (LdGroup){group.size + wilds, group.value};
}

void ld_pick_terms(const LdState *view, int seat, int booster, const LdHand *hand,
                   int terms[LD_PICK_TERMS])
{
    int next = ld_next_player(view, seat), dice = hand->count;
    bool crowded = ld_next_player(view, next) != seat, opens = view->opener == seat;
    int table = view->dice_in_play <= 3 ? 0 : view->dice_in_play <= 6 ? 1 : 2;
    LdGroup group = best_group_with_wilds(view, *hand);
    int size = group.size < LARGEST_GROUP ? group.size : LARGEST_GROUP;
    bool strict = booster == LD_MUZZLE && view->strict_muzzle;
    const int cells[LD_PICK_TERMS][2] = {
        {booster, dice},
        {booster, view->players[next].dice.count},
        {booster, 2 * table + opens},
        {booster, strict ? LARGEST_GROUP + 1 : size},
        {dice + LD_MAX_DICE * opens - 1, size},
        {2 * table + opens, group.value - 1},
    };
    for (int term = 0; term < LD_PICK_TERMS; term++)
        terms[term] =
            ((crowded * LD_PICK_TERMS + term) * LD_TERM_ROWS + cells[term][0]) * LD_TERM_COLUMNS +
            cells[term][1];
}

float ld_pick_value(const int8_t *weights, const LdState *view, int seat, ParlorAction pick)
{
    int booster = ld_action_booster(pick), sum = 0;
    int outcomes =
        booster == LD_REROLL || booster == LD_POLISH || booster == LD_TWIN ? OUTCOMES : 1;
    ParlorChance chance = {.fast = 1};
    for (int outcome = 0; outcome < outcomes; outcome++) {
        LdHand hand = view->players[seat].dice;
        ld_fire_buff(&hand, booster, ld_action_die(pick), &chance);
        int terms[LD_PICK_TERMS];
        ld_pick_terms(view, seat, booster, &hand, terms);
        for (int term = 0; term < LD_PICK_TERMS; term++)
            sum += weights[terms[term]];
        sum += best_group_with_wilds(view, hand).size > LARGEST_GROUP ? FIFTH_DIE : 0;
    }
    return (float)sum / (float)(outcomes * LD_PICK_SCALE);
}
