/* The large picture of one tree, with its title and the owner's cards, and the small pictures. */
#include "scene/scene.h"

enum {
    TITLE_HEIGHT = 30,
    LEDGE_HEIGHT = 46,
    DASH = 7
};
static const float LARGEST_MINIATURE = 0.36f, UNFOLDING_SECONDS = 1.2f;

void bn_draw_backdrop(BnScene *scene)
{
    scene->ui->panel(scene->ui, scene->layout.garden, 0);
    scene->draw->image(scene->draw, "backdrop.svg", parlor_rect_inset(scene->layout.garden, 1, 1),
                       (ParlorImageStyle){.radius = PARLOR_PANEL_RADIUS - 1, .crop = true});
}

BnPlant bn_plant_of(const BnScene *scene, int seat, BnLens lens, ParlorRect bounds)
{
    const BnPlaceEvent *placed = bn_showing(scene, BN_EVENT_PLACE);
    BnPlant plant = {&scene->shown.players[seat].tree, seat, lens, bounds.y + bounds.height,
                     placed && placed->seat == seat ? bn_motion_progress(scene) : 1};
    if (scene->frame->finished)
        plant.natural = scene->ui->ease(scene->ui, "foliage", 0, !scene->shows_tiles,
                                        scene->shows_tiles ? 0.3f : UNFOLDING_SECONDS);
    return plant;
}

void bn_draw_miniature(const BnScene *scene, int seat, ParlorRect rect)
{
    ParlorDraw *draw = scene->draw;
    float ledge = roundf(parlor_clamp(rect.height / 14, 4, 12));
    draw->box(draw, rect, (ParlorBox){0x1A2038FF, 0x47344EFF, .radius = 8});
    ParlorRect room = rect, board = parlor_cut_bottom(&room, ledge, 0);
    draw->begin_group(draw, (ParlorGroup){board});
    draw->box(draw, rect, (ParlorBox){0x6A4126FF, .radius = 8});
    draw->end_group(draw);
    ParlorRect bounds = bn_tree_bounds(&scene->shown.players[seat].tree, false);
    room = parlor_rect_moved(parlor_rect_inset(room, 4, ledge / 2), 0, ledge * 0.8f);
    BnPlant plant = bn_plant_of(scene, seat, bn_fit_lens(bounds, room, LARGEST_MINIATURE), bounds);
    bn_draw_stand(draw, &plant);
    bn_draw_plant(draw, &plant);
}

static void draw_dashes(ParlorDraw *draw, ParlorRect strip, ParlorColor color)
{
    bool upright = strip.height > strip.width;
    while (strip.width > 0 && strip.height > 0)
        draw->box(draw,
                  upright ? parlor_cut_top(&strip, fminf(DASH, strip.height), DASH)
                          : parlor_cut_left(&strip, fminf(DASH, strip.width), DASH),
                  (ParlorBox){color});
}

/* Where tiles begin to protrude, while a goal asks for that. Pointing at the goal lights it up. */
static void draw_flanks(BnScene *scene, ParlorRect view, BnLens lens)
{
    ParlorDraw *draw = scene->draw;
    BnGoalSet open = bn_goals_open(&scene->shown, bn_viewed_seat(scene));
    bool lit = scene->pointed_color == BN_PINK || scene->pointed_color == BN_BLUE;
    if (!lit && !(open & (bn_goals_of_color(BN_PINK) | bn_goals_of_color(BN_BLUE))))
        return;
    ParlorColor color = scene->pointed_color == BN_PINK ? 0xF58AB4FF : 0x5AA8F5FF,
                line = parlor_fade(color, lit ? 0.9f : 0.28f);
    ParlorVec2 left = bn_on_screen(lens, (ParlorVec2){(BN_LEFT_X + 0.5f) * BN_CELL_WIDTH / 2,
                                                      (BN_BELOW_R - 0.5f) * BN_ROW_STEP}),
               right = bn_on_screen(lens, (ParlorVec2){(BN_RIGHT_X - 0.5f) * BN_CELL_WIDTH / 2, 0});
    const ParlorRect flanks[] = {{view.x, view.y, left.x - view.x, view.height},
                                 {right.x, view.y, view.x + view.width - right.x, view.height}};
    for (int side = 0; side < PARLOR_COUNT(flanks); side++) {
        if (lit)
            draw->box(draw, flanks[side], (ParlorBox){parlor_fade(color, 0.22f)});
        draw_dashes(draw, (ParlorRect){side ? right.x : left.x, view.y, 1, view.height}, line);
        if (scene->pointed_color == BN_BLUE || (open & bn_goal_bit(bn_goal(BN_BLUE, 2))))
            draw_dashes(draw, (ParlorRect){flanks[side].x, left.y, flanks[side].width, 1}, line);
    }
}

static void draw_title(BnScene *scene, ParlorRect row)
{
    ParlorUi *ui = scene->ui;
    int seat = bn_viewed_seat(scene);
    bn_draw_camera_buttons(scene, &row);
    if (scene->opened_seat != BN_NONE && !scene->frame->finished) {
        ParlorMessage way_back = bn_is_watching(scene) ? PARLOR_PLAIN("Follow the turn again")
                                 : scene->host->replay ? PARLOR_PLAIN("Close this tree")
                                                       : PARLOR_PLAIN("Back to your tree");
        if (ui->button(ui, "own_tree", parlor_cut_left(&row, TITLE_HEIGHT, 6),
                       (ParlorButton){NULL, "parlor:left", .tooltip = bn_say(scene, way_back)}) ||
            ui->take_command(ui, PARLOR_COMMAND_BACK))
            bn_open_tree(scene, BN_NONE);
    }
    const ParlorTextStyle style = {15, 700};
    const char *name = parlor_is_you(scene->host, seat)
                           ? bn_say(scene, PARLOR_PLAIN("Your tree"))
                           : bn_fitting_name(scene, seat, row.width - 44, style);
    row.width = fminf(row.width, ceilf(scene->draw->measure(scene->draw, name, 0, style).x) + 44);
    scene->draw->box(scene->draw, row, (ParlorBox){0x1B1411C0, .radius = TITLE_HEIGHT / 2.0f});
    ui->seat_badge(ui, seat, parlor_rect_inset(parlor_cut_left(&row, TITLE_HEIGHT, 3), 4, 4));
    scene->draw->text(scene->draw, name, row, style);
}

/* The front edge of the table, on which the owner's cards lie. */
static void draw_ledge(BnScene *scene, ParlorRect whole, ParlorRect ledge)
{
    ParlorDraw *draw = scene->draw;
    draw->begin_group(draw, (ParlorGroup){ledge});
    whole = parlor_cut_bottom(&whole, 2 * LEDGE_HEIGHT, 0);
    draw->box(draw, whole, (ParlorBox){0x4A2C19FF, 0x2A190FFF, .radius = PARLOR_PANEL_RADIUS - 1});
    draw->end_group(draw);
    bn_draw_held_cards(scene, bn_viewed_seat(scene), parlor_rect_inset(ledge, 12, 5), true);
}

void bn_draw_garden(BnScene *scene)
{
    ParlorDraw *draw = scene->draw;
    ParlorUi *ui = scene->ui;
    const ParlorRect whole = parlor_rect_inset(scene->layout.garden, 1, 1);
    ParlorRect view = whole, ledge = parlor_cut_bottom(&view, LEDGE_HEIGHT, 0);
    ParlorRect room = parlor_rect_inset(view, 8, 8), title = parlor_cut_top(&room, TITLE_HEIGHT, 2);
    bool finished = scene->frame->finished;
    if (finished)
        room = parlor_rect_inset(room, 20, 6);
    int seat = bn_viewed_seat(scene);
    ParlorRect bounds = bn_tree_bounds(&scene->shown.players[seat].tree, !finished);
    bn_take_camera_input(scene, room, bounds);
    BnPlant plant = bn_plant_of(scene, seat, bn_camera_lens(scene, room, bounds), bounds);
    plant.floor = ui->ease(ui, ui->id(ui, "floor", seat), plant.floor, plant.floor, 0.35f);

    draw->begin_group(draw, (ParlorGroup){view});
    bn_draw_floor(draw, &plant, view);
    if (!finished)
        draw_flanks(scene, (ParlorRect){view.x, room.y, view.width, room.height}, plant.lens);
    bn_draw_plant(draw, &plant);
    if (seat == scene->host->seat)
        bn_draw_cells(scene, room, plant.lens);
    bn_draw_tree_effects(scene, seat, plant.lens);
    draw->end_group(draw);
    draw_title(scene, title);
    draw_ledge(scene, whole, ledge);
}
