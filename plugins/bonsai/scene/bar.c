/* The bar under the tree: the supply, the prompt, what may still be placed, and the buttons. */
#include <string.h>

#include "scene/scene.h"

enum {
    BUTTON_HEIGHT = 38,
    TOKEN = 24
};

static void draw_allowance(const BnScene *scene, ParlorRect rect)
{
    const BnState *state = &scene->latest;
    uint8_t allowance[BN_KINDS + 1];
    memcpy(allowance, state->progress.allowance, sizeof allowance);
    if (state->phase == BN_PHASE_START)
        bn_cultivate_allowance(&state->players[state->turn], allowance);
    int total = 0, kinds = 0;
    for (int kind = 0; kind <= BN_ANY; kind++) {
        total += allowance[kind];
        kinds += allowance[kind] > 0;
    }
    if (total == 0)
        return;
    if (scene->ui->touch(scene->ui, "allowance", rect, PARLOR_TOUCH_DISABLED).focused)
        scene->ui->focus_ring(scene->ui, rect, 4);
    scene->ui->tooltip(scene->ui, bn_say(scene, PARLOR_PLAIN("What this turn still lets you place. "
                                                             "The star stands for any tile.")));
    scene->draw->text(scene->draw, bn_say(scene, PARLOR_PLAIN("You may place")),
                      parlor_cut_top(&rect, 14, 1),
                      (ParlorTextStyle){12, 600, PARLOR_COLOR_TEXT_SOFT});
    /* One token a tile, or where they would not fit, one a kind with a number. */
    bool each = (float)total * (TOKEN - 2) <= rect.width;
    float step = each ? TOKEN - 2 : fminf(TOKEN + 10, rect.width / (float)kinds);
    ParlorVec2 centre = {rect.x + TOKEN / 2.0f - 2, rect.y + TOKEN / 2.0f};
    for (int kind = 0; kind <= BN_ANY; kind++)
        for (int i = 0; i < allowance[kind] && (each || i == 0); i++) {
            bn_draw_tile(scene, kind, centre, TOKEN, 1);
            if (!each && allowance[kind] > 1)
                bn_draw_count(scene, allowance[kind], (ParlorVec2){centre.x + 9, centre.y + 8},
                              false);
            centre.x += step;
        }
}

static ParlorRect cut_button(const BnScene *scene, ParlorRect *row, ParlorButton button)
{
    return parlor_cut_right(row, button.label ? scene->ui->button_width(scene->ui, button) : 40, 6);
}

static void draw_end_button(BnScene *scene, ParlorRect *row)
{
    ParlorUi *ui = scene->ui;
    bool passes = scene->latest.phase == BN_PHASE_START;
    ParlorButton button = {bn_say(scene, PARLOR_PLAIN("End turn")), NULL, PARLOR_BUTTON_LEAD,
                           scene->turn.kind == BN_NONE ? PARLOR_TOUCH_DEFAULT : 0,
                           bn_say(scene, PARLOR_PLAIN("E, or X on a gamepad"))};
    if (passes)
        button = (ParlorButton){bn_say(scene, PARLOR_PLAIN("Pass")),
                                .tooltip = bn_say(scene, PARLOR_PLAIN("Do nothing this turn"))};
    ParlorRect rect = cut_button(scene, row, button);
    /* A key that is pressed once too often must not pass the next turn. */
    if (ui->button(ui, passes ? "pass" : "done", rect, button) ||
        (!passes &&
         (ui->take_character(ui, 'e') || ui->take_command(ui, PARLOR_COMMAND_ALTERNATE))))
        bn_play(scene, bn_done_action());
    bn_mark_hint(scene, bn_done_action(), rect);
}

static void draw_pruning_button(BnScene *scene, ParlorRect *row)
{
    BnTurn *turn = &scene->turn;
    ParlorButton button = {bn_say(scene, PARLOR_PLAIN("Do not prune"))};
    if (turn->pruning_declined)
        button = (ParlorButton){NULL, "icons.svg#prune",
                                .tooltip = bn_say(scene, PARLOR_PLAIN("Prune after all"))};
    if (!scene->ui->button(scene->ui, turn->pruning_declined ? "prune" : "keep",
                           cut_button(scene, row, button), button))
        return;
    turn->pruning_declined = !turn->pruning_declined;
    bn_open_tree(scene, BN_NONE);
    bn_reset_focus(scene);
}

static void draw_buttons(BnScene *scene, ParlorRect row)
{
    ParlorUi *ui = scene->ui;
    if (!bn_is_offered_pruning(scene))
        draw_end_button(scene, &row);
    if (scene->turn.pruning_count > 0)
        draw_pruning_button(scene, &row);
    if (scene->latest.phase == BN_PHASE_PLACE) {
        bool barred = scene->frame->legal_count > 0 && !scene->frame->may_undo;
        ParlorButton undo = {NULL, "parlor:undo", .flags = barred ? PARLOR_TOUCH_DISABLED : 0,
                             .tooltip =
                                 bn_say(scene, barred ? PARLOR_PLAIN("A card cannot be put back")
                                                      : PARLOR_PLAIN("Undo the last step"))};
        if (row.width >= 250)
            undo.label = bn_say(scene, PARLOR_PLAIN("Undo"));
        if (ui->button(ui, "take_back", cut_button(scene, &row, undo), undo))
            scene->host->undo(scene->host);
    }
    if (scene->turn.kind != BN_NONE)
        draw_allowance(scene, row);
}

static void draw_skip_button(BnScene *scene, ParlorRect *room)
{
    ParlorButton button = {NULL, "parlor:skip",
                           .tooltip = bn_say(scene, PARLOR_PLAIN("Skip to the end"))};
    if (scene->ui->button(scene->ui, "skip_to_end",
                          parlor_rect_centred(cut_button(scene, room, button), 40, BUTTON_HEIGHT),
                          button))
        scene->host->skip_to_end(scene->host);
}

void bn_draw_bar(BnScene *scene)
{
    ParlorDraw *draw = scene->draw;
    bn_draw_supply(scene);
    if (bn_is_asked(scene, BN_PHASE_TAKE))
        return;
    ParlorRect room = parlor_rect_inset(scene->layout.bar, 0, 10);
    parlor_cut_left(&room, BN_SUPPLY_WIDTH, 0);
    draw->box(draw, parlor_cut_left(&room, 1, 13), (ParlorBox){PARLOR_COLOR_PANEL_EDGE});
    room.width -= 12;
    BnPrompt prompt = bn_prompt(scene);
    if (scene->objection.id) {
        draw->text(draw, bn_say(scene, scene->objection), parlor_cut_top(&room, 44, 0),
                   (ParlorTextStyle){15, 600, PARLOR_COLOR_BAD, .wrap = true});
    } else {
        draw->text(draw, bn_say(scene, prompt.title), parlor_cut_top(&room, 24, 0),
                   (ParlorTextStyle){17, 700});
        draw->text(draw, bn_say(scene, prompt.detail), room,
                   (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT, .wrap = true});
    }
    if (bn_is_watching(scene) && !scene->host->replay)
        draw_skip_button(scene, &room);
    if (!scene->turn.active)
        scene->ui->log(scene->ui, "news", parlor_rect_inset(room, 0, 3), scene->frame->log,
                       scene->frame->log_count);
    if (bn_may_place(scene))
        draw_buttons(scene, parlor_cut_bottom(&room, BUTTON_HEIGHT, 0));
}
