/* What the player can do on their tree: the cells for the tile in hand, and the sets to prune. */
#include <stdio.h>

#include "scene/scene.h"

/* Dark enough for a cell to show in front of the moon. */
static const ParlorColor CELL_SHADE = 0x231C30B0;

static void draw_hexagon(const BnScene *scene, BnLens lens, const char *image, BnCell cell,
                         ParlorColor color)
{
    bn_draw_sprite(scene->draw, lens, image, bn_cell_centre(cell), 1, color);
}

/* Its id is the name and the cell, as in "cell.2.-1". Only what is inside the room counts. */
static ParlorTouch touch_cell(BnScene *scene, const char *name, BnCell cell, ParlorRect room,
                              BnLens lens, bool first)
{
    char id[32];
    snprintf(id, sizeof id, "%s.%d.%d", name, cell.q, cell.r);
    scene->draw->begin_group(scene->draw, (ParlorGroup){room});
    ParlorTouch touch =
        scene->ui->touch(scene->ui, id, parlor_rect_inset(bn_cell_rect(lens, cell), 0.25f, 0.25f),
                         first ? PARLOR_TOUCH_DEFAULT : 0);
    scene->draw->end_group(scene->draw);
    touch.clicked &= !scene->camera.dragged;
    if (touch.focused)
        bn_keep_in_view(scene, room, cell);
    return touch;
}

static bool is_pointed_at(const BnScene *scene, BnCell cell, ParlorRect room, BnLens lens)
{
    return !scene->camera.dragged &&
           bn_is_under_mouse(scene, parlor_rect_common(room, bn_cell_rect(lens, cell)));
}

static void draw_tag_above(const BnScene *scene, BnLens lens, BnCell cell, ParlorMessage words,
                           ParlorColor color)
{
    ParlorVec2 top = bn_on_screen(lens, bn_cell_centre(cell));
    top.y -= BN_CELL_HEIGHT / 2 * lens.scale + 3;
    bn_draw_tag(scene, bn_say(scene, words), top, color);
}

/* The tile as it would lie, with its points and whether it reaches a goal. */
static void draw_preview(const BnScene *scene, BnLens lens, BnTile tile)
{
    const BnState *state = &scene->latest;
    const BnPlayer *player = &state->players[state->turn];
    BnTree grown = player->tree;
    bn_tree_add(&grown, tile);
    BnTally tally = bn_tree_tally(&grown);
    int points = bn_placement_points(player, tile);
    draw_hexagon(scene, lens, tile.kind == BN_WOOD ? bn_tile_image(BN_WOOD) : bn_tile_variant(tile),
                 tile.cell, 0);
    bn_draw_sprite(scene->draw, lens, "tiles.svg#hex_edge", bn_cell_centre(tile.cell), 1.06f,
                   PARLOR_COLOR_TEXT);
    ParlorMessage words = points < 0 ? PARLOR_MESSAGE("−{0}", PARLOR_NUMBER(-points))
                                     : PARLOR_MESSAGE("+{0}", PARLOR_NUMBER(points));
    if (bn_goals_met(&tally) & bn_goals_open(state, state->turn))
        draw_tag_above(scene, lens, tile.cell,
                       PARLOR_MESSAGE("{0} and a goal", PARLOR_TEXT(bn_say(scene, words))),
                       PARLOR_COLOR_GOOD);
    else if (points != 0 || tile.kind != BN_WOOD)
        draw_tag_above(scene, lens, tile.cell, words,
                       points < 0 ? PARLOR_COLOR_BAD : PARLOR_COLOR_BRASS);
}

/* Only cells on or beside the tree say why not: the rest is just sky. */
static void draw_objection(BnScene *scene, ParlorRect room, BnLens lens)
{
    BnCell cell = bn_cell_under(lens, scene->ui->input(scene->ui)->pointer);
    bool near = false;
    for (int side = 0; side < BN_SIDES; side++)
        near |= bn_grid_kind_at(&scene->turn.grid, bn_neighbor(cell, side)) >= 0;
    /* The pointer rests on a tile that has just been placed, and that is no mistake. */
    if (!near || !is_pointed_at(scene, cell, room, lens) ||
        bn_same_cell(cell, scene->turn.last_cell))
        return;
    scene->objection = bn_why_not_place(&scene->latest, (BnTile){cell, (uint8_t)scene->turn.kind});
    if (!scene->objection.id)
        return;
    draw_hexagon(scene, lens, "tiles.svg#hex", cell, parlor_fade(PARLOR_COLOR_RISKY, 0.35f));
    draw_hexagon(scene, lens, "tiles.svg#hex_edge", cell, PARLOR_COLOR_BAD);
    bn_draw_sprite(scene->draw, lens, "parlor:close", bn_cell_centre(cell), 0.45f,
                   PARLOR_COLOR_BAD);
}

/* Where the focus starts: on the hint, or else near the last tile. */
static int first_cell(const BnScene *scene, const BnCell *cells, int count)
{
    ParlorVec2 last = bn_cell_centre(scene->turn.last_cell);
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        ParlorVec2 centre = bn_cell_centre(cells[i]);
        float distance = hypotf(centre.x - last.x, centre.y - last.y);
        if (bn_place_action(scene->turn.kind, cells[i]) == scene->turn.hinted)
            return i;
        nearest = distance < least ? i : nearest;
        least = fminf(least, distance);
    }
    return nearest;
}

/* The tiles that the hint would place after its first. */
static void draw_hinted_plan(const BnScene *scene, BnLens lens)
{
    for (int i = 0; i < scene->frame->hint_count; i++) {
        ParlorAction step = scene->frame->hint[i];
        if (bn_action_verb(step) != BN_PLACE || step == scene->turn.hinted)
            continue;
        BnTile tile = bn_action_tile(step);
        bn_draw_sprite(scene->draw, lens, bn_tile_image(tile.kind), bn_cell_centre(tile.cell), 0.7f,
                       parlor_fade(PARLOR_COLOR_WHITE, 0.7f));
        bn_draw_sprite(scene->draw, lens, "tiles.svg#hex_edge", bn_cell_centre(tile.cell), 0.76f,
                       BN_COLOR_HINT);
    }
}

static void draw_placements(BnScene *scene, ParlorRect room, BnLens lens)
{
    const BnTurn *turn = &scene->turn;
    BnCell cells[BN_MAX_CELLS];
    int count = bn_grid_cells(&turn->grid, (BnKind)turn->kind, cells), previewed = BN_NONE;
    bool leads = turn->kind_chosen || turn->phase == BN_PHASE_PLACE;
    int first = leads ? first_cell(scene, cells, count) : BN_NONE;
    for (int i = 0; i < count; i++) {
        ParlorAction action = bn_place_action(turn->kind, cells[i]);
        ParlorColor color = action == turn->hinted ? BN_COLOR_HINT : PARLOR_COLOR_BRASS;
        ParlorTouch touch = touch_cell(scene, "cell", cells[i], room, lens, i == first);
        bn_draw_sprite(scene->draw, lens, "tiles.svg#hex", bn_cell_centre(cells[i]), 0.88f,
                       parlor_blend(CELL_SHADE, color, action == turn->hinted ? 0.4f : 0.12f));
        draw_hexagon(scene, lens, "tiles.svg#hex_dashed", cells[i], color);
        if (touch.focused || is_pointed_at(scene, cells[i], room, lens))
            previewed = i;
        if (touch.clicked)
            bn_play(scene, action);
    }
    draw_hinted_plan(scene, lens);
    if (previewed == BN_NONE)
        draw_objection(scene, room, lens);
    else
        draw_preview(scene, lens, (BnTile){cells[previewed], (uint8_t)turn->kind});
    for (int i = 0; i < count; i++)
        bn_mark_hint(scene, bn_place_action(turn->kind, cells[i]), bn_cell_rect(lens, cells[i]));
}

/* All that would go with the cut, and what it costs. */
static void draw_cut(const BnScene *scene, BnLens lens, const BnPruning *pruning)
{
    const BnPlayer *player = &scene->latest.players[scene->latest.turn];
    BnPlayer pruned = *player;
    for (int i = 0; i < pruning->count; i++) {
        BnCell cell = pruning->tiles[i].cell;
        bn_tree_remove(&pruned.tree, cell);
        draw_hexagon(scene, lens, "tiles.svg#hex", cell, parlor_fade(PARLOR_COLOR_RISKY, 0.6f));
        draw_hexagon(scene, lens, "tiles.svg#hex_edge", cell, PARLOR_COLOR_TEXT);
    }
    bn_derive_all(&scene->latest, &pruned);
    int cost = player->score.total - pruned.score.total;
    draw_tag_above(scene, lens, bn_pruning_cell(pruning),
                   cost > 0 ? PARLOR_MESSAGE("−{0}", PARLOR_NUMBER(cost))
                            : PARLOR_MESSAGE("+{0}", PARLOR_NUMBER(-cost)),
                   PARLOR_COLOR_BAD);
}

static void draw_prunings(BnScene *scene, ParlorRect room, BnLens lens)
{
    const BnPruning *previewed = NULL;
    for (int i = 0; i < scene->turn.pruning_count; i++) {
        const BnPruning *pruning = &scene->turn.prunings[i];
        BnCell cell = bn_pruning_cell(pruning);
        ParlorVec2 centre = bn_cell_centre(cell);
        ParlorTouch touch = touch_cell(scene, "prune", cell, room, lens, i == 0);
        for (int tile = 0; tile < pruning->count; tile++)
            draw_hexagon(scene, lens, "tiles.svg#hex_edge", pruning->tiles[tile].cell,
                         PARLOR_COLOR_BAD);
        bn_draw_sprite(scene->draw, lens, "tiles.svg#hex", centre, 0.62f, 0x24170FD0);
        bn_draw_sprite(scene->draw, lens, "icons.svg#prune", centre, 0.42f, PARLOR_COLOR_TEXT);
        bn_mark_hint(scene, bn_prune_action(cell), bn_cell_rect(lens, cell));
        if (touch.focused || is_pointed_at(scene, cell, room, lens))
            previewed = pruning;
        if (touch.clicked)
            bn_play(scene, bn_prune_action(cell));
    }
    if (previewed)
        draw_cut(scene, lens, previewed);
}

void bn_draw_cells(BnScene *scene, ParlorRect room, BnLens lens)
{
    if (bn_is_offered_pruning(scene))
        draw_prunings(scene, room, lens);
    else if (scene->turn.kind != BN_NONE)
        draw_placements(scene, room, lens);
}
