/* A panel for each other player, with their tree, supply and cards. It opens the tree. */
#include "scene/scene.h"

enum {
    GAP = 6,
    LINE = 22,
    STACKED_WITH_CARDS = 200 /* the least height */
};

int bn_rival_count(const BnScene *scene)
{
    return scene->shown.seats - !bn_is_watching(scene);
}

/* They come in the order of play after the viewer. */
ParlorRect bn_rival_rect(const BnScene *scene, int seat)
{
    int seats = scene->shown.seats,
        index = bn_is_watching(scene) ? seat : (seat + seats - scene->host->seat - 1) % seats;
    ParlorRect rect = scene->layout.rivals;
    float step = (rect.height + GAP) / (float)bn_rival_count(scene);
    return (ParlorRect){rect.x, roundf(rect.y + step * (float)index), rect.width,
                        floorf(step - GAP)};
}

static void draw_name(const BnScene *scene, int seat, ParlorRect line, float size)
{
    const ParlorTextStyle style = {size, 700};
    float badge = size + 4;
    scene->ui->seat_badge(scene->ui, seat,
                          parlor_rect_centred(parlor_cut_left(&line, badge, 6), badge, badge));
    scene->draw->text(scene->draw, bn_fitting_name(scene, seat, line.width, style), line, style);
}

static void draw_supply(const BnScene *scene, int seat, ParlorRect line)
{
    const BnPlayer *player = bn_supply_holder(scene, seat);
    line.width = fminf(line.width, 200);
    for (int kind = 0; kind < BN_KINDS; kind++) {
        ParlorRect cell = parlor_column(line, kind, BN_KINDS, 0);
        float size = cell.width < 40 ? 17 : 22;
        int count = player->supply[kind];
        bn_draw_tile(scene, kind, parlor_rect_centre(parlor_cut_left(&cell, size - 2, 2)), size,
                     count ? 1 : 0.45f);
        scene->draw->text(
            scene->draw, bn_figure(scene, count), cell,
            (ParlorTextStyle){size < 20 ? 12 : 14, 700, count ? 0 : PARLOR_COLOR_TEXT_DISABLED});
    }
}

static void draw_stacked(BnScene *scene, int seat, ParlorRect inside)
{
    bool roomy = inside.height >= STACKED_WITH_CARDS;
    draw_name(scene, seat, parlor_cut_top(&inside, LINE, roomy ? 8 : 4), roomy ? 15 : 13);
    if (roomy && scene->shown.players[seat].card_count > 0)
        bn_draw_held_cards(scene, seat, parlor_cut_bottom(&inside, 28, 6), false);
    draw_supply(scene, seat, parlor_cut_bottom(&inside, LINE, roomy ? 6 : 4));
    bn_draw_miniature(scene, seat, inside);
}

static void draw_side_by_side(BnScene *scene, int seat, ParlorRect inside)
{
    bn_draw_miniature(scene, seat,
                      parlor_cut_left(&inside, fminf(inside.height, inside.width - 136), 8));
    bool has_cards = inside.height >= 3 * LINE;
    float line = fminf(inside.height / (has_cards ? 3 : 2), 32);
    inside = parlor_rect_centred(inside, inside.width, line * (has_cards ? 3 : 2));
    draw_name(scene, seat, parlor_cut_top(&inside, line, 0), 13);
    draw_supply(scene, seat, parlor_cut_top(&inside, line, 0));
    if (has_cards)
        bn_draw_held_cards(scene, seat,
                           parlor_rect_centred(inside, inside.width, fminf(line - 2, 26)), false);
}

static void draw_rival(BnScene *scene, int seat)
{
    ParlorUi *ui = scene->ui;
    ParlorRect rect = bn_rival_rect(scene, seat);
    bool opened = seat == scene->opened_seat;
    ParlorTouch touch = ui->touch(ui, ui->id(ui, "tree", seat), rect, 0);
    ui->tooltip(ui, bn_say(scene, opened ? PARLOR_PLAIN("Close this tree")
                                         : PARLOR_PLAIN("See this tree at full size")));
    ui->panel(ui, rect,
              opened                      ? PARLOR_COLOR_TEXT
              : seat == scene->shown.turn ? parlor_seat_color(seat)
              : touch.hover > 0.5f        ? PARLOR_COLOR_HOVER_EDGE
                                          : 0);
    if (rect.height >= 0.6f * rect.width)
        draw_stacked(scene, seat, parlor_rect_inset(rect, 10, 8));
    else
        draw_side_by_side(scene, seat, parlor_rect_inset(rect, 6, rect.height < 56 ? 4 : 6));
    if (opened)
        scene->draw->image(
            scene->draw, "parlor:right",
            parlor_rect_around((ParlorVec2){rect.x + rect.width + 5, parlor_rect_centre(rect).y},
                               18, 18),
            (ParlorImageStyle){PARLOR_COLOR_TEXT});
    if (touch.focused)
        ui->focus_ring(ui, parlor_rect_inset(rect, 2, 2), PARLOR_PANEL_RADIUS - 2);
    if (touch.clicked)
        bn_open_tree(scene, opened ? BN_NONE : seat);
}

void bn_draw_rivals(BnScene *scene)
{
    int seats = scene->shown.seats;
    for (int i = 1; i <= bn_rival_count(scene); i++)
        draw_rival(scene, (scene->host->seat + i) % seats);
    if (scene->ui->take_character(scene->ui, 'v')) {
        int next = bn_next_tree(scene);
        bn_open_tree(scene, next == bn_home_seat(scene) ? BN_NONE : next);
    }
}
