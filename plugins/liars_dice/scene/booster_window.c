/* The three boosters on offer. The window stays clear of the viewer's dice. */
#include "rules/boosters.h"
#include "scene/die.h"
#include "scene/scene.h"

enum {
    WIDEST = 680,
    PADDING = 16,
    HEADER = 42,
    CARD_HEIGHT = 178
};

ParlorRect ld_booster_window_rect(const LdScene *scene)
{
    if (scene->frame->legal_count == 0 || scene->shown.phase != LD_PHASE_BOOST)
        return (ParlorRect){0};
    const LdLayout *layout = &scene->layout;
    float height = 2 * PADDING + HEADER + PARLOR_GAP + CARD_HEIGHT;
    float zone_top = parlor_project(&layout->camera, scene->table.zones[scene->host->seat]).y -
                     LD_ZONE_RADIUS * layout->unit;
    float y = fmaxf(PARLOR_MARGIN,
                    fminf(layout->camera.centre.y - height / 2, zone_top - PARLOR_GAP - height));
    /* No boosters are active now, so only the dice panel can be in the way. */
    ParlorRect panel = layout->dice_panel;
    float right = y < panel.y + panel.height ? panel.x - PARLOR_GAP
                                             : scene->frame->area.width - PARLOR_MARGIN;
    float width = fminf(WIDEST, right - PARLOR_MARGIN);
    return (ParlorRect){
        parlor_clamp(layout->camera.centre.x - width / 2, PARLOR_MARGIN, right - width), y, width,
        height};
}

static void pick(LdScene *scene, int booster, int die)
{
    scene->host->submit(scene->host, &(ParlorAction){ld_boost_action(booster, die)}, 1);
}

static const char *offer_id(ParlorUi *ui, int slot, int die)
{
    return die ? ui->id(ui, ui->id(ui, "offer", slot), die) : ui->id(ui, "offer", slot);
}

void ld_propose_booster(LdScene *scene, ParlorAction pick)
{
    for (int slot = 0; slot < LD_OFFER; slot++)
        if (scene->shown.players[scene->host->seat].offer[slot] == ld_action_booster(pick))
            scene->ui->focus(scene->ui, offer_id(scene->ui, slot, ld_action_die(pick)));
}

static void mark_if_hinted(LdScene *scene, ParlorAction pick, ParlorRect rect, float radius)
{
    if (pick == ld_hint(scene))
        scene->draw->box(
            scene->draw, parlor_rect_inset(rect, -2, -2),
            (ParlorBox){.edge = PARLOR_COLOR_BRASS, .edge_width = 3, .radius = radius});
}

static void draw_dice_to_name(LdScene *scene, int slot, int booster, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    const LdHand *hand = &scene->shown.players[scene->host->seat].dice;
    float size = fminf(31, floorf((rect.width - 4 * 5) / LD_MAX_DICE));
    ParlorRect row = parlor_cut_bottom(&rect, size, 4);
    scene->draw->text(scene->draw, ui->format(ui, PARLOR_PLAIN("Pick the die")),
                      parlor_cut_bottom(&rect, 16, 0),
                      (ParlorTextStyle){12, 600, PARLOR_COLOR_BRASS});
    for (int die = 1; die <= hand->count; die++) {
        ParlorRect cell = parlor_cut_left(&row, size, 5);
        ParlorTouch touch = ui->touch(ui, offer_id(ui, slot, die), cell,
                                      slot == 0 && die == 1 ? PARLOR_TOUCH_DEFAULT : 0);
        cell.y += touch.held ? 2 : -3 * touch.hover;
        ld_draw_face(scene->draw, hand->values[die - 1], cell,
                     parlor_blend(PARLOR_COLOR_WHITE, 0xFFE08CFF, touch.hover));
        mark_if_hinted(scene, ld_boost_action(booster, die), cell, 9);
        if (touch.focused)
            ui->focus_ring(ui, parlor_rect_inset(cell, 1, 1), 6);
        if (touch.clicked)
            pick(scene, booster, die);
    }
}

static void draw_card(LdScene *scene, int slot, ParlorRect card)
{
    ParlorUi *ui = scene->ui;
    ParlorDraw *draw = scene->draw;
    int booster = scene->shown.players[scene->host->seat].offer[slot];
    const LdBoosterInfo *info = &ld_boosters[booster];
    ParlorColor color = info->debuff ? PARLOR_COLOR_BAD : PARLOR_COLOR_GOOD;
    ParlorTouch touch = info->names_die ? (ParlorTouch){0}
                                        : ui->touch(ui, offer_id(ui, slot, 0), card,
                                                    slot == 0 ? PARLOR_TOUCH_DEFAULT : 0);
    card.y += touch.held ? 0 : -6 * touch.hover;
    draw->box(
        draw, card,
        (ParlorBox){parlor_blend(PARLOR_COLOR_CONTROL, PARLOR_COLOR_HOVER, touch.hover),
                    .edge = parlor_blend(PARLOR_COLOR_CONTROL_EDGE, PARLOR_COLOR_TEXT, touch.hover),
                    .radius = PARLOR_BUTTON_RADIUS});
    mark_if_hinted(scene, ld_boost_action(booster, 0), card, PARLOR_BUTTON_RADIUS + 2);
    if (touch.focused)
        ui->focus_ring(ui, card, PARLOR_BUTTON_RADIUS);
    if (touch.clicked)
        pick(scene, booster, 0);

    ParlorRect inside = parlor_rect_inset(card, card.width < 170 ? 9 : PARLOR_GAP, PARLOR_GAP),
               head = parlor_cut_top(&inside, 42, 7);
    ui->icon_tile(ui, info->icon, parlor_cut_left(&head, 42, 10), color);
    draw->text(draw, ui->format(ui, PARLOR_PLAIN(info->title)), parlor_cut_top(&head, 24, 0),
               (ParlorTextStyle){18, 700});
    draw->text(draw, ui->format(ui, info->debuff ? PARLOR_PLAIN("Debuff") : PARLOR_PLAIN("Buff")),
               head, (ParlorTextStyle){12, 600, color});
    draw->text(draw, ui->format(ui, PARLOR_PLAIN(info->effect)), parlor_cut_top(&inside, 55, 0),
               (ParlorTextStyle){13, 400, 0xE0D0BBFF, .wrap = true});
    if (info->names_die) {
        draw_dice_to_name(scene, slot, booster, inside);
        return;
    }
    ParlorRect label = parlor_cut_bottom(&inside, 31, 0);
    draw->box(draw, label,
              (ParlorBox){parlor_fade(PARLOR_COLOR_BRASS, 0.1f + 0.9f * touch.hover),
                          .edge = PARLOR_COLOR_BRASS, .radius = 8});
    draw->text(draw, ui->format(ui, PARLOR_PLAIN("Pick")), label,
               (ParlorTextStyle){14, 700,
                                 parlor_blend(PARLOR_COLOR_BRASS, PARLOR_COLOR_INK, touch.hover),
                                 PARLOR_CENTRE});
}

void ld_draw_booster_window(LdScene *scene)
{
    ParlorUi *ui = scene->ui;
    ParlorDraw *draw = scene->draw;
    const ParlorFrame *frame = scene->frame;
    ParlorRect window = ld_booster_window_rect(scene);
    if (window.width == 0)
        return;
    float shown = ui->ease(ui, "booster_window", 0, 1, 0.18f);
    window.y += 12 * (1 - shown);
    draw->begin_group(draw, (ParlorGroup){.transparency = 1 - shown});
    ui->panel(ui, window, PARLOR_COLOR_CONTROL_EDGE);
    ParlorRect inside = parlor_rect_inset(window, PADDING, PADDING),
               header = parlor_cut_top(&inside, HEADER, PARLOR_GAP);
    if (frame->time_limit > 0)
        scene->timer = parlor_cut_left(&header, HEADER, PARLOR_GAP);
    draw->text(draw, ui->format(ui, PARLOR_PLAIN("Pick a booster")), parlor_cut_top(&header, 24, 0),
               (ParlorTextStyle){20, 700});
    draw->text(draw, ui->format(ui, PARLOR_PLAIN("It lasts for this round. Your dice are below.")),
               header, (ParlorTextStyle){13, 400, PARLOR_COLOR_TEXT_SOFT});
    for (int slot = 0; slot < LD_OFFER; slot++)
        draw_card(scene, slot, parlor_column(inside, slot, LD_OFFER, PARLOR_GAP));
    draw->end_group(draw);
}
