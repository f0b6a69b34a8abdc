/* The viewer's turn: the tile in hand, and the steps that a choice stands for.

   The player never chooses Cultivate as such. A turn starts with a tile in hand and the cards on
   offer, and the first tile that is placed brings the step with it. */
#include <string.h>

#include "scene/scene.h"

bool bn_is_legal(const BnScene *scene, ParlorAction action)
{
    return parlor_action_index(scene->turn.legal, scene->turn.legal_count, action) >= 0;
}

bool bn_is_offered_pruning(const BnScene *scene)
{
    return scene->turn.pruning_count > 0 && !scene->turn.pruning_declined;
}

ParlorMessage bn_why_not_pick(const BnScene *scene, int kind)
{
    if (!bn_may_place(scene))
        return PARLOR_PLAIN("You can place tiles in your own turn.");
    ParlorMessage why = bn_why_not_kind(&scene->latest, kind);
    BnCell cells[BN_MAX_CELLS];
    if (why.id || bn_grid_cells(&scene->turn.grid, (BnKind)kind, cells) > 0)
        return why;
    static const char *const no_room[BN_KINDS] = {
        N_("No free cell touches wood."), N_("No free cell touches wood."),
        N_("No free cell touches a leaf."),
        N_("A fruit needs a free cell on two leaves that touch, away from other fruit.")};
    return (ParlorMessage){no_room[kind]};
}

/* It waits for the next frame, as this one may already have marked its default control. */
void bn_reset_focus(BnScene *scene)
{
    scene->turn.refocus = true;
    scene->camera.steered = false;
    scene->ui->redraw_in(scene->ui, 0);
}

void bn_open_tree(BnScene *scene, int seat)
{
    if (seat != scene->opened_seat)
        scene->camera = (BnCamera){0};
    scene->opened_seat = seat;
}

void bn_pick(BnScene *scene, int kind)
{
    if (bn_why_not_pick(scene, kind).id)
        return;
    scene->turn.kind = kind;
    scene->turn.kind_chosen = scene->turn.pruning_declined = true;
    bn_open_tree(scene, BN_NONE);
    bn_reset_focus(scene);
}

void bn_play(BnScene *scene, ParlorAction action)
{
    BnTurn *turn = &scene->turn;
    if (!turn->active || turn->sent || turn->queued != BN_NONE)
        return;
    if (scene->frame->legal_count == 0) {
        turn->queued = action;
        return;
    }
    BnVerb verb = bn_action_verb(action);
    bool cultivates =
        scene->latest.phase == BN_PHASE_START && (verb == BN_PLACE || verb == BN_DONE);
    const ParlorAction steps[] = {bn_cultivate_action(), action};
    scene->host->submit(scene->host, steps + !cultivates, 1 + cultivates);
    turn->sent = true;
    if (verb == BN_PLACE)
        turn->last_cell = bn_action_cell(action);
}

/* The controls stay while a step is saved and while a tile grows, so that nothing flickers and a
   quick player loses no click. */
static bool stays_active(const BnScene *scene)
{
    if (scene->frame->finished || scene->latest.turn != scene->host->seat)
        return false;
    return !scene->frame->event ||
           (scene->latest.phase == BN_PHASE_PLACE &&
            (bn_showing(scene, BN_EVENT_PLACE) || bn_showing(scene, BN_EVENT_ALLOW)));
}

static void list_choices(BnScene *scene)
{
    BnTurn *turn = &scene->turn;
    const BnTree *tree = &scene->latest.players[scene->host->seat].tree;
    turn->legal_count = bn_legal(&scene->latest, scene->host->seat, turn->legal);
    bn_grid_lay_out(&turn->grid, tree);
    if (scene->latest.phase == BN_PHASE_START)
        turn->pruning_count = bn_tree_prunings(tree, turn->prunings);
}

static void enter_phase(BnScene *scene)
{
    BnTurn *turn = &scene->turn;
    turn->phase = scene->latest.phase;
    if (turn->phase == BN_PHASE_START) {
        turn->kind = BN_NONE;
        turn->kind_chosen = turn->pruning_declined = false;
    }
    bn_open_tree(scene, BN_NONE);
    bn_reset_focus(scene);
}

static void keep_a_tile_in_hand(BnScene *scene)
{
    BnTurn *turn = &scene->turn;
    if (bn_is_offered_pruning(scene)) {
        turn->kind = BN_NONE;
    } else if (turn->kind == BN_NONE || bn_why_not_pick(scene, turn->kind).id) {
        turn->kind = BN_NONE;
        for (int kind = BN_KINDS - 1; kind >= 0; kind--)
            turn->kind = bn_why_not_pick(scene, kind).id ? turn->kind : kind;
    }
}

/* So that Enter then follows the hint. */
static void focus_on(const BnScene *scene, ParlorAction action)
{
    static const char *const names[] = {
        [BN_PRUNE] = "prune",       [BN_MEDITATE] = "card",  [BN_TAKE] = "take",
        [BN_PLACE] = "cell",        [BN_DONE] = "done",      [BN_CLAIM] = "claim",
        [BN_RENOUNCE] = "renounce", [BN_DISCARD] = "discard"};
    ParlorUi *ui = scene->ui;
    int verb = (int)bn_action_verb(action);
    const char *id =
        verb == BN_DONE && scene->latest.phase == BN_PHASE_START ? "pass" : names[verb];
    if (verb == BN_PLACE || verb == BN_PRUNE)
        id = ui->id(ui, ui->id(ui, id, bn_action_cell(action).q), bn_action_cell(action).r);
    else if (verb == BN_MEDITATE || verb == BN_TAKE || verb == BN_DISCARD)
        id = ui->id(ui, id, bn_action_detail(action));
    ui->focus(ui, id);
}

static void follow_hint(BnScene *scene)
{
    const ParlorFrame *frame = scene->frame;
    int first = frame->hint_count > 0 && frame->hint[0] == bn_cultivate_action();
    ParlorAction hinted = first < frame->hint_count ? frame->hint[first] : BN_NONE;
    if (hinted != scene->turn.hinted && hinted != BN_NONE) {
        if (bn_action_verb(hinted) == BN_PLACE)
            bn_pick(scene, (int)bn_action_kind(hinted));
        if (bn_action_verb(hinted) == BN_PRUNE)
            scene->turn.pruning_declined = false;
        focus_on(scene, hinted);
    }
    scene->turn.hinted = hinted;
}

/* Cultivate came with the first tile, so it is undone with it. */
static void undo_bare_cultivate(BnScene *scene)
{
    const BnState *state = &scene->latest;
    uint8_t untouched[BN_KINDS + 1];
    bn_cultivate_allowance(&state->players[state->turn], untouched);
    if (scene->frame->may_undo && state->phase == BN_PHASE_PLACE &&
        state->progress.activity == BN_CULTIVATING &&
        memcmp(untouched, state->progress.allowance, sizeof untouched) == 0)
        scene->host->undo(scene->host);
}

void bn_follow_turn(BnScene *scene)
{
    BnTurn *turn = &scene->turn;
    bool awaited = scene->frame->legal_count > 0, was_active = turn->active;
    turn->active = awaited || (was_active && stays_active(scene));
    turn->sent &= !awaited;
    turn->legal_count = turn->pruning_count = 0;
    if (!turn->active) {
        turn->queued = turn->hinted = turn->kind = turn->phase = BN_NONE;
        return;
    }
    list_choices(scene);
    if (scene->latest.phase != turn->phase)
        enter_phase(scene);
    if (!was_active && scene->latest.progress.activity == BN_UNDECIDED &&
        !scene->latest.progress.has_acted && !bn_is_solo(&scene->latest))
        bn_play_turn_sound(scene);
    follow_hint(scene);
    keep_a_tile_in_hand(scene);
    /* No control has this id, so the focus goes to the default. */
    if (turn->refocus)
        scene->ui->focus(scene->ui, "");
    turn->refocus = false;
    if (!awaited)
        return;
    undo_bare_cultivate(scene);
    ParlorAction queued = turn->queued;
    turn->queued = BN_NONE;
    if (bn_is_legal(scene, queued))
        bn_play(scene, queued);
}
