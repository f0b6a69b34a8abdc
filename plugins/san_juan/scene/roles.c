/* The row that all share: the roles, the price tile and the piles. */
#include <stdio.h>

#include "rules/allowance.h"
#include "rules/refusals.h"
#include "scene/scene.h"

static void draw_holder(SjScene *scene, int holder, ParlorRect line, ParlorColor color)
{
    const ParlorTextStyle style = {13, 500, color};
    scene->ui->seat_badge(scene->ui, holder,
                          parlor_rect_centred(parlor_cut_left(&line, 15, 5), 15, 15));
    scene->draw->text(scene->draw,
                      scene->ui->shorten(scene->ui, scene->host->names[holder], line.width, style),
                      line, style);
}

static void draw_role_face(SjScene *scene, int role, ParlorRect rect, ParlorBox face, bool active)
{
    ParlorDraw *draw = scene->draw;
    int holder = sj_role_holder(&scene->shown, role);
    draw->box(draw, rect, face);
    ParlorRect inside = parlor_rect_centred(rect, rect.width - 16, 40);
    SjLook look = sj_role_look(role);
    look.ink = holder < 0 || active ? look.ink : parlor_fade(look.ink, 0.5f);
    if (rect.width >= 146)
        sj_draw_disc(scene->host, look, parlor_cut_left(&inside, 40, 8));
    ParlorColor soft = active ? PARLOR_COLOR_INK : PARLOR_COLOR_TEXT_SOFT;
    draw->text(draw, sj_text(scene->host, sj_roles[role].name), parlor_cut_top(&inside, 21, 0),
               (ParlorTextStyle){15, 700, holder < 0 ? PARLOR_COLOR_TEXT : soft});
    if (holder >= 0) {
        draw_holder(scene, holder, inside, soft);
        return;
    }
    if (rect.width < 146)
        draw->image(draw, look.icon, parlor_rect_centred(parlor_cut_left(&inside, 16, 4), 16, 16),
                    (ParlorImageStyle){look.ink});
    static const char *const gists[SJ_ROLES] = {
        [SJ_BUILDER] = N_("Build"),          [SJ_PRODUCER] = N_("Make goods"),
        [SJ_TRADER] = N_("Sell goods"),      [SJ_COUNCILLOR] = N_("Pick a card"),
        [SJ_PROSPECTOR] = N_("Draw a card"),
    };
    draw->text(draw, sj_text(scene->host, gists[role]), inside,
               (ParlorTextStyle){rect.width >= 146 ? 13 : 12, 500, soft});
}

static void draw_role(SjScene *scene, int role, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    const SjPlan *plan = &scene->plan;
    ParlorAction action = sj_role_action(role, plan->saves_library);
    bool offered = sj_plan_allows(plan, action), active = scene->shown.phase == role,
         hinted = offered && scene->frame->hint_count && scene->frame->hint[0] == action;
    char id[32];
    snprintf(id, sizeof id, "role.%s", sj_role_keys[role]);
    ParlorTouch touch = ui->touch(ui, id, rect,
                                  !offered                              ? PARLOR_TOUCH_DISABLED
                                  : hinted || !scene->frame->hint_count ? PARLOR_TOUCH_DEFAULT
                                                                        : 0);
    if (touch.focused || sj_is_under_mouse(scene, rect)) {
        scene->pointed.role = role;
        if (plan->legal_count && plan->view->step == SJ_STEP_ROLE && !offered)
            scene->pointed.note =
                (SjNote){sj_say(scene, sj_why_not_role(plan->view, role)), PARLOR_COLOR_BAD};
    }
    if (touch.clicked)
        scene->host->submit(scene->host, &action, 1);
    ParlorBox face = {parlor_blend(PARLOR_COLOR_CONTROL, PARLOR_COLOR_HOVER, touch.hover),
                      .edge = hinted    ? PARLOR_COLOR_GOOD
                              : offered ? PARLOR_COLOR_BRASS
                                        : PARLOR_COLOR_CONTROL_EDGE,
                      .edge_width = hinted    ? 3.5f
                                    : offered ? 2
                                              : 1,
                      .radius = 12};
    if (active)
        face = (ParlorBox){0xF9CD6CFF, 0xEBAA36FF, 0xFFE2A0FF, .radius = 12};
    else if (sj_role_holder(&scene->shown, role) >= 0)
        face = (ParlorBox){0x211915FF, .edge = PARLOR_COLOR_PANEL_EDGE, .radius = 12};
    rect.y += touch.held ? 2 : -roundf(2 * touch.hover);
    draw_role_face(scene, role, rect, face, active);
    if (touch.focused)
        ui->focus_ring(ui, rect, 12);
}

ParlorRect sj_role_rect(const SjScene *scene, int role)
{
    return parlor_column(scene->layout.roles, role, SJ_ROLES, 8);
}

void sj_draw_roles(SjScene *scene)
{
    for (int role = 0; role < SJ_ROLES; role++)
        draw_role(scene, role, sj_role_rect(scene, role));
}

void sj_draw_prices(SjScene *scene)
{
    ParlorDraw *draw = scene->draw;
    const SjState *shown = &scene->shown;
    ParlorRect rect = scene->layout.prices;
    bool trading = sj_current_tile(shown) >= 0;
    int tile = trading ? sj_current_tile(shown) : shown->tiles[SJ_TILES - 1];
    scene->ui->touch(scene->ui, "prices", rect, PARLOR_TOUCH_DISABLED);
    scene->ui->tooltip(
        scene->ui, sj_text(scene->host, N_("How many cards each good sells for. The trader turns "
                                           "up the next of five price tiles.")));
    draw->box(draw, rect,
              (ParlorBox){PARLOR_COLOR_PAPER, 0xE6D5B0FF, trading ? PARLOR_COLOR_BRASS : 0, 3, 12});
    ParlorRect inside = parlor_rect_centred(rect, rect.width - 16, 46);
    const ParlorTextStyle label = {12, 700, PARLOR_COLOR_INK, .wrap = true};
    const char *words = sj_text(scene->host, trading ? N_("Prices now") : N_("Last prices"));
    draw->text(draw, words,
               parlor_rect_centred(parlor_cut_left(&inside, 44, 0), 44,
                                   draw->measure(draw, words, 44, label).y),
               label);
    for (int good = 0; good < SJ_GOODS; good++) {
        ParlorRect cell = parlor_column(inside, good, SJ_GOODS, 0);
        sj_draw_disc(scene->host, sj_card_look(good),
                     parlor_rect_centred(parlor_cut_top(&cell, 25, 1), 24, 24));
        draw->text(draw, tile < SJ_TILES ? sj_number(scene->host, sj_tile_prices[tile][good]) : "?",
                   cell, (ParlorTextStyle){16, 800, PARLOR_COLOR_INK, PARLOR_CENTRE});
    }
}

static ParlorRect draw_pile(SjScene *scene, const char *id, const char *explanation, int count,
                            ParlorRect cell)
{
    scene->ui->touch(scene->ui, id, cell, PARLOR_TOUCH_DISABLED);
    scene->ui->tooltip(scene->ui, sj_text(scene->host, explanation));
    ParlorRect card = parlor_rect_centred(parlor_cut_left(&cell, 27, 3), 27, 38);
    scene->draw->text(scene->draw, sj_number(scene->host, count), cell,
                      (ParlorTextStyle){count > 99 ? 12 : 15, 700});
    return card;
}

void sj_draw_piles(SjScene *scene)
{
    ParlorDraw *draw = scene->draw;
    const SjState *shown = &scene->shown;
    scene->ui->panel(scene->ui, scene->layout.piles, 0);
    ParlorRect inside = parlor_rect_inset(scene->layout.piles, 7, 6);
    scene->places.supply = draw_pile(scene, "supply", N_("Cards left to draw"),
                                     shown->supply_pile.count, parlor_column(inside, 0, 2, 2));
    scene->places.discards =
        draw_pile(scene, "discards", N_("Discards, shuffled when the supply runs out"),
                  shown->discard_pile.count, parlor_column(inside, 1, 2, 2));
    draw->image(draw, "back.svg", scene->places.supply,
                (ParlorImageStyle){shown->supply_pile.count ? 0 : 0xFFFFFF40});
    draw->box(draw, scene->places.discards,
              (ParlorBox){PARLOR_COLOR_ROOM, .edge = PARLOR_COLOR_CONTROL_EDGE, .radius = 4,
                          .dashed = true});
    draw->image(draw, SJ_ICON("discard"), parlor_rect_centred(scene->places.discards, 18, 18),
                (ParlorImageStyle){PARLOR_COLOR_TEXT_SOFT});
}
