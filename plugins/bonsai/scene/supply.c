/* The tiles that the player holds, at the left of the bar. One of them is in hand, or
   all are on offer to be discarded. */
#include "scene/scene.h"

enum {
    TILE = 50,
    SLOT = 52
};

const BnPlayer *bn_supply_holder(const BnScene *scene, int seat)
{
    return &(bn_showing(scene, BN_EVENT_GAIN) ? &scene->before : &scene->shown)->players[seat];
}

ParlorRect bn_supply_rect(const BnScene *scene, int kind)
{
    ParlorRect bar = scene->layout.bar;
    return (ParlorRect){bar.x + 10 + SLOT * (float)kind, bar.y + 36, SLOT, 62};
}

static const char *explain_kind(const BnScene *scene, int kind)
{
    static const char *const uses[BN_KINDS] = {
        N_("Wood scores nothing, but bears more wood and leaves. Key 1."),
        N_("A leaf grows on wood, and scores 3. Key 2."),
        N_("A flower grows on a leaf, and scores 1 for each free side. Key 3."),
        N_("A fruit grows on two leaves, and scores 7. Key 4.")};
    ParlorMessage why = bn_why_not_pick(scene, kind);
    return bn_say(scene, why.id && bn_may_place(scene) ? why : (ParlorMessage){uses[kind]});
}

static void draw_kind(BnScene *scene, int kind, int count)
{
    ParlorUi *ui = scene->ui;
    ParlorRect rect = bn_supply_rect(scene, kind);
    bool discards = bn_is_legal(scene, bn_discard_action(kind)), in_hand = kind == scene->turn.kind,
         usable = discards || !bn_why_not_pick(scene, kind).id;
    ParlorTouch touch = ui->touch(ui, ui->id(ui, discards ? "discard" : "supply", kind), rect,
                                  discards ? PARLOR_TOUCH_DEFAULT
                                  : usable ? 0
                                           : PARLOR_TOUCH_DISABLED);
    ui->tooltip(ui, discards ? NULL : explain_kind(scene, kind));
    ParlorVec2 centre = parlor_rect_centre(rect);
    centre.y -= 2 + roundf(3 * touch.hover);
    float ring = TILE + (discards ? 7 : 12);
    if (in_hand || discards)
        scene->draw->image(scene->draw, "tiles.svg#hex_edge",
                           parlor_rect_around(centre, ring, ring),
                           (ParlorImageStyle){discards ? PARLOR_COLOR_BAD : PARLOR_COLOR_BRASS});
    bool barred = !usable && bn_may_place(scene);
    bn_draw_tile(scene, kind, centre, TILE, count == 0 ? 0.25f : barred ? 0.5f : 1);
    bn_draw_count(scene, count, (ParlorVec2){centre.x + 15, centre.y + 20}, in_hand);
    if (touch.focused)
        ui->focus_ring(ui, parlor_rect_inset(rect, 3, 3), 8);
    bn_mark_hint(scene, bn_discard_action(kind), rect);
    if (!touch.clicked && !ui->take_character(ui, (uint32_t)('1' + kind)))
        return;
    if (discards)
        bn_play(scene, bn_discard_action(kind));
    else
        bn_pick(scene, kind);
}

static void cycle_kinds(BnScene *scene)
{
    ParlorUi *ui = scene->ui;
    int step =
        ui->take_command(ui, PARLOR_COMMAND_MORE) - ui->take_command(ui, PARLOR_COMMAND_LESS);
    for (int i = 1; step != 0 && i <= BN_KINDS; i++) {
        int kind = (scene->turn.kind + 2 * BN_KINDS + i * step) % BN_KINDS;
        if (!bn_why_not_pick(scene, kind).id) {
            bn_pick(scene, kind);
            return;
        }
    }
}

void bn_draw_supply(BnScene *scene)
{
    const BnPlayer *player = bn_supply_holder(scene, bn_home_seat(scene));
    ParlorRect bar = scene->layout.bar;
    int size = bn_supply_size(player);
    scene->draw->text(
        scene->draw,
        bn_say(scene, PARLOR_MESSAGE("Supply: {0} of {1}", PARLOR_NUMBER(size),
                                     PARLOR_NUMBER(player->limit))),
        (ParlorRect){bar.x + 16, bar.y + 10, BN_SUPPLY_WIDTH - 32, 20},
        (ParlorTextStyle){13, 600,
                          size > player->limit ? PARLOR_COLOR_BAD : PARLOR_COLOR_TEXT_SOFT});
    for (int kind = 0; kind < BN_KINDS; kind++)
        draw_kind(scene, kind, player->supply[kind]);
    cycle_kinds(scene);
}
