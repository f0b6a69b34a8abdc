/* The picture fits the tree until the player zooms or pans. */
#include "scene/scene.h"

enum {
    LEAST_DRAG = 6,
    STEERING_STEP = 64,
    BUTTON = 30
};
static const float ZOOM_STEP = 1.25f, GLIDE_SECONDS = 0.35f;
static const float LARGEST_FIT = 0.64f, LARGEST_FINAL_FIT = 0.9f, LARGEST_SCALE = 1.6f;

static BnLens fitting_lens(const BnScene *scene, ParlorRect room, ParlorRect bounds)
{
    return bn_fit_lens(bounds, room, scene->frame->finished ? LARGEST_FINAL_FIT : LARGEST_FIT);
}

/* A zoom keeps the middle of the room where it is. */
static BnLens wanted_lens(const BnCamera *camera, ParlorRect room, BnLens fit)
{
    float zoom = powf(ZOOM_STEP, (float)camera->zoom_steps), scale = fit.scale * zoom;
    ParlorVec2 origin = parlor_vec2_lerp(parlor_rect_centre(room), fit.origin, zoom);
    return (BnLens){
        {origin.x + camera->pan.x * scale, origin.y + camera->pan.y * scale}, scale, scale};
}

static void pan_by(BnCamera *camera, float right, float down, float scale)
{
    camera->pan.x += right / scale;
    camera->pan.y += down / scale;
}

static void zoom_by(BnCamera *camera, int steps)
{
    camera->zoom_steps = camera->zoom_steps + steps > 0 ? camera->zoom_steps + steps : 0;
    if (camera->zoom_steps == 0 && steps < 0)
        camera->pan = (ParlorVec2){0};
}

/* What is under the pointer stays under it. */
static void follow_wheel(BnCamera *camera, const ParlorInput *input, ParlorRect room, BnLens fit)
{
    BnLens old = wanted_lens(camera, room, fit);
    if (input->wheel > 0 && old.scale * ZOOM_STEP > LARGEST_SCALE)
        return;
    zoom_by(camera, input->wheel > 0 ? 1 : -1);
    BnLens now = wanted_lens(camera, room, fit);
    ParlorVec2 kept = parlor_vec2_lerp(input->pointer, old.origin, now.scale / old.scale);
    if (camera->zoom_steps > 0)
        pan_by(camera, kept.x - now.origin.x, kept.y - now.origin.y, now.scale);
}

static void follow_drag(BnCamera *camera, const ParlorInput *input, ParlorRect room, float scale)
{
    /* It lasts through the frame of the release, in which a cell would see a click. */
    camera->dragged &= camera->gripped;
    if (input->pressed && parlor_rect_has(room, input->pointer)) {
        camera->gripped = true;
        camera->grip = input->pointer;
    }
    float right = input->pointer.x - camera->grip.x, down = input->pointer.y - camera->grip.y;
    camera->dragged |= camera->gripped && hypotf(right, down) > LEAST_DRAG;
    if (camera->dragged) {
        pan_by(camera, right, down, scale);
        camera->grip = input->pointer;
    }
    camera->gripped &= !input->released;
}

static void follow_arrows(BnScene *scene, float scale)
{
    ParlorUi *ui = scene->ui;
    int right =
            ui->take_command(ui, PARLOR_COMMAND_LEFT) - ui->take_command(ui, PARLOR_COMMAND_RIGHT),
        down = ui->take_command(ui, PARLOR_COMMAND_UP) - ui->take_command(ui, PARLOR_COMMAND_DOWN);
    pan_by(&scene->camera, (float)right * STEERING_STEP, (float)down * STEERING_STEP, scale);
    ParlorCommand command = ui->input(ui)->command;
    scene->camera.steered = command != PARLOR_COMMAND_NEXT && command != PARLOR_COMMAND_PREVIOUS &&
                            !ui->take_command(ui, PARLOR_COMMAND_BACK);
}

void bn_take_camera_input(BnScene *scene, ParlorRect room, ParlorRect bounds)
{
    BnCamera *camera = &scene->camera;
    const ParlorInput *input = scene->ui->input(scene->ui);
    BnLens fit = fitting_lens(scene, room, bounds);
    while (wanted_lens(camera, room, fit).scale > LARGEST_SCALE)
        camera->zoom_steps--;
    /* A press that a dialog has hidden is not meant for the tree. */
    bool covered =
        !parlor_rect_has(parlor_rect_inset(scene->frame->area, -500, -500), input->pointer);
    camera->gripped &= !covered;
    if (input->wheel != 0 && parlor_rect_has(room, input->pointer))
        follow_wheel(camera, input, room, fit);
    float scale = wanted_lens(camera, room, fit).scale;
    follow_drag(camera, input, room, scale);
    if (camera->steered)
        follow_arrows(scene, scale);
    /* The middle of the room stays over the tree, so that it cannot be lost. */
    ParlorVec2 middle = parlor_rect_centre(room);
    float x = (middle.x - fit.origin.x) / fit.scale - bounds.x,
          y = (middle.y - fit.origin.y) / fit.scale - bounds.y;
    camera->pan.x = parlor_clamp(camera->pan.x, fminf(0, x - bounds.width), fmaxf(0, x));
    camera->pan.y = parlor_clamp(camera->pan.y, fminf(0, y - bounds.height), fmaxf(0, y));
}

BnLens bn_camera_lens(BnScene *scene, ParlorRect room, ParlorRect bounds)
{
    ParlorUi *ui = scene->ui;
    BnLens lens = wanted_lens(&scene->camera, room, fitting_lens(scene, room, bounds));
    float seconds = scene->camera.dragged ? 0 : GLIDE_SECONDS;
    /* Another tree is cut to, not glided to. */
    int seat = bn_viewed_seat(scene);
    return (BnLens){
        {ui->ease(ui, ui->id(ui, "lens_x", seat), lens.origin.x, lens.origin.x, seconds),
         ui->ease(ui, ui->id(ui, "lens_y", seat), lens.origin.y, lens.origin.y, seconds)},
        ui->ease(ui, ui->id(ui, "lens_scale", seat), lens.scale, lens.scale, seconds),
        lens.scale};
}

void bn_keep_in_view(BnScene *scene, ParlorRect room, BnCell cell)
{
    ParlorRect bounds = bn_tree_bounds(&scene->shown.players[bn_viewed_seat(scene)].tree, true);
    BnLens lens = wanted_lens(&scene->camera, room, fitting_lens(scene, room, bounds));
    ParlorRect rect = bn_cell_rect(lens, cell);
    float right = parlor_clamp(rect.x, room.x, room.x + room.width - rect.width) - rect.x,
          down = parlor_clamp(rect.y, room.y, room.y + room.height - rect.height) - rect.y;
    if (hypotf(right, down) < 1)
        return;
    pan_by(&scene->camera, right, down, lens.scale);
    scene->ui->redraw_in(scene->ui, 0);
}

static bool camera_button(BnScene *scene, ParlorRect rect, const char *id, const char *icon,
                          ParlorMessage tooltip)
{
    return scene->ui->button(scene->ui, id, rect,
                             (ParlorButton){NULL, icon, .tooltip = bn_say(scene, tooltip)});
}

/* Takes their room from the right of the row. */
void bn_draw_camera_buttons(BnScene *scene, ParlorRect *row)
{
    ParlorUi *ui = scene->ui;
    BnCamera *camera = &scene->camera;
    bool moved = camera->zoom_steps > 0 || camera->pan.x != 0 || camera->pan.y != 0;
    int steps =
        ui->take_character(ui, '+') + ui->take_character(ui, '=') - ui->take_character(ui, '-');
    steps += camera_button(scene, parlor_cut_right(row, BUTTON, 4), "zoom_in", "icons.svg#zoom_in",
                           PARLOR_PLAIN("Zoom in: + or the wheel"));
    steps -= camera_button(scene, parlor_cut_right(row, BUTTON, 4), "zoom_out",
                           "icons.svg#zoom_out", PARLOR_PLAIN("Zoom out: − or the wheel"));
    zoom_by(camera, steps);
    if (!moved) {
        camera->steered = false;
        return;
    }
    ParlorRect move = parlor_cut_right(row, BUTTON, 4);
    if (camera_button(scene, move, "move", "icons.svg#move",
                      camera->steered
                          ? PARLOR_PLAIN("The arrows move the tree. Press again to stop.")
                          : PARLOR_PLAIN("Drag the tree, or press this and the arrows")))
        camera->steered = !camera->steered;
    if (camera->steered)
        scene->draw->box(scene->draw, move,
                         (ParlorBox){.edge = PARLOR_COLOR_BRASS,
                                     .edge_width = 2,
                                     .radius = PARLOR_BUTTON_RADIUS});
    if (camera_button(scene, parlor_cut_right(row, BUTTON, 4), "fit", "icons.svg#fit",
                      PARLOR_PLAIN("Show the whole tree: 0")) ||
        ui->take_character(ui, '0'))
        *camera = (BnCamera){0};
}
