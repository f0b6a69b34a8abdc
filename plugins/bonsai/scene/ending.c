/* The finished trees in full leaf, the final scores, and the picture that a player can keep. */
#include "scene/scene.h"

enum {
    PICTURE_SIDE = 900,
    PLAQUE_HEIGHT = 84
};

static void draw_choice_of_tree(BnScene *scene, int seat, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    ParlorTouch touch = ui->touch(ui, ui->id(ui, "tree", seat), rect, 0);
    ui->tooltip(ui, scene->host->names[seat]);
    ui->panel(ui, rect,
              seat == bn_viewed_seat(scene) ? PARLOR_COLOR_BRASS
              : touch.hover > 0.5f          ? PARLOR_COLOR_HOVER_EDGE
                                            : 0);
    ParlorRect inside = parlor_rect_inset(rect, 6, 6), line = parlor_cut_bottom(&inside, 22, 4);
    bn_draw_miniature(scene, seat, inside);
    const ParlorTextStyle style = {13, 700};
    ui->seat_badge(ui, seat, parlor_rect_centred(parlor_cut_left(&line, 18, 4), 16, 16));
    scene->draw->text(scene->draw, bn_fitting_name(scene, seat, line.width, style), line, style);
    if (touch.focused)
        ui->focus_ring(ui, parlor_rect_inset(rect, 2, 2), PARLOR_PANEL_RADIUS - 2);
    if (touch.clicked)
        bn_open_tree(scene, seat);
}

static void draw_keepsake_buttons(BnScene *scene)
{
    ParlorUi *ui = scene->ui;
    ParlorRect row = scene->layout.keepsake;
    if (ui->button(
            ui, "save_picture", parlor_column(row, 0, 2, 8),
            (ParlorButton){bn_say(scene, PARLOR_PLAIN("Save picture")), "icons.svg#picture"}))
        scene->host->save_picture(scene->host, PICTURE_SIDE, PICTURE_SIDE);
    ParlorMessage other =
        scene->shows_tiles ? PARLOR_PLAIN("Show foliage") : PARLOR_PLAIN("Show tiles");
    if (ui->button(ui, "look", parlor_column(row, 1, 2, 8),
                   (ParlorButton){bn_say(scene, other), "icons.svg#eye"}))
        scene->shows_tiles = !scene->shows_tiles;
}

void bn_draw_ending(BnScene *scene)
{
    int seats = scene->shown.seats;
    scene->layout = bn_lay_out_ending(scene->frame);
    bn_draw_backdrop(scene);
    bn_draw_score_pad(scene);
    scene->draw->end_layer(scene->draw);
    bn_draw_garden(scene);
    if (bn_is_solo(&scene->shown))
        bn_draw_target(scene);
    for (int seat = 0; seats > 1 && seat < seats; seat++)
        draw_choice_of_tree(scene, seat, parlor_column(scene->layout.rivals, seat, seats, 8));
    draw_keepsake_buttons(scene);
    if (scene->ui->take_character(scene->ui, 'v'))
        bn_open_tree(scene, bn_next_tree(scene));
}

static void draw_plaque(const BnScene *scene, int seat, ParlorRect ledge)
{
    ParlorDraw *draw = scene->draw;
    ParlorArgument points = PARLOR_NUMBER(scene->shown.players[seat].score.total);
    const char *words =
        bn_say(scene, parlor_is_you(scene->host, seat)
                          ? PARLOR_PLURAL("My bonsai · {0} point", "My bonsai · {0} points", points)
                          : PARLOR_PLURAL("{1} · {0} point", "{1} · {0} points", points,
                                          PARLOR_PLAYER(seat)));
    const ParlorTextStyle style = {18, 700, PARLOR_COLOR_INK, PARLOR_CENTRE};
    ParlorRect plaque = parlor_rect_centred(
        ledge, fminf(ledge.width - 40, parlor_text_width(draw, words, style) + 64), 40);
    draw->box(draw, ledge, (ParlorBox){0x4A2C19FF, 0x2A190FFF});
    draw->box(draw, parlor_rect_moved(plaque, 0, 3),
              (ParlorBox){0x00000080, .radius = 6, .blur = 2});
    draw->box(draw, plaque, (ParlorBox){0xEBC877FF, 0xC2933CFF, 0xFFE2A0FF, .radius = 5});
    draw->text(draw, words, plaque, style);
}

void bn_draw_picture(void *instance, ParlorRect area)
{
    const BnScene *scene = instance;
    ParlorDraw *draw = scene->draw;
    int seat = bn_viewed_seat(scene);
    const BnTree *tree = &scene->shown.players[seat].tree;
    draw->image(draw, "backdrop.svg", area, (ParlorImageStyle){.crop = true});
    ParlorRect ledge = parlor_cut_bottom(&area, PLAQUE_HEIGHT, 0),
               bounds = bn_tree_bounds(tree, false),
               room = parlor_rect_moved(parlor_rect_inset(area, 70, 50), 0, 26);
    const BnPlant plant = {tree,
                           seat,
                           bn_fit_lens(bounds, room, 1.2f),
                           bounds.y + bounds.height,
                           1,
                           !scene->shows_tiles};
    bn_draw_floor(draw, &plant, area);
    bn_draw_plant(draw, &plant);
    draw_plaque(scene, seat, ledge);
}
