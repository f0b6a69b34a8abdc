/* What the seat in turn may do. */
#include "rules/rules.h"

static int list_openings(const BnState *state, ParlorAction *actions)
{
    BnPruning prunings[BN_MAX_TILES];
    const BnPlayer *player = &state->players[state->turn];
    int count = bn_may_be_blocked(&player->tally) ? bn_tree_prunings(&player->tree, prunings) : 0;
    for (int i = 0; i < count; i++)
        actions[i] = bn_prune_action(bn_pruning_cell(&prunings[i]));
    for (int position = 0; position < BN_POSITIONS; position++)
        if (state->board[position] != BN_NO_CARD)
            actions[count++] = bn_meditate_action(position);
    actions[count++] = bn_cultivate_action();
    return count;
}

static int list_choices(const BnProgress *progress, ParlorAction *actions)
{
    int count = progress->wood_or_leaf ? 2 : BN_KINDS;
    for (int kind = 0; kind < count; kind++)
        actions[kind] = bn_take_action(kind);
    return count;
}

static int list_placements(const BnState *state, ParlorAction *actions)
{
    const BnPlayer *player = &state->players[state->turn];
    BnGrid grid;
    bool is_laid_out = false;
    BnCell cells[BN_MAX_CELLS];
    int count = 0, cell_count = 0;
    for (int kind = 0; kind < BN_KINDS; kind++) {
        if (!player->supply[kind] || !bn_is_allowed(&state->progress, kind) ||
            !bn_may_fit(&player->tally, kind))
            continue;
        if (!is_laid_out)
            bn_grid_lay_out(&grid, &player->tree);
        is_laid_out = true;
        /* A leaf goes wherever wood goes. */
        if (kind != BN_LEAF || cell_count == 0)
            cell_count = bn_grid_cells(&grid, (BnKind)kind, cells);
        for (int i = 0; i < cell_count; i++)
            actions[count++] = bn_place_action(kind, cells[i]);
    }
    actions[count++] = bn_done_action();
    return count;
}

static int list_discards(const BnPlayer *player, ParlorAction *actions)
{
    int count = 0;
    for (int kind = 0; kind < BN_KINDS; kind++)
        if (player->supply[kind])
            actions[count++] = bn_discard_action(kind);
    return count;
}

int bn_legal(const void *view, int seat, ParlorAction *actions)
{
    const BnState *state = view;
    switch (state->phase) {
    case BN_PHASE_START:
        return list_openings(state, actions);
    case BN_PHASE_TAKE:
        return list_choices(&state->progress, actions);
    case BN_PHASE_PLACE:
        return list_placements(state, actions);
    case BN_PHASE_GOAL:
        actions[0] = bn_claim_action(bn_offered_goal(state));
        actions[1] = bn_renounce_action(bn_offered_goal(state));
        return 2;
    case BN_PHASE_DISCARD:
        return list_discards(&state->players[seat], actions);
    default:
        return 0;
    }
}
