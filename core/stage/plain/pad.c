/* The controls of a real-time game, with their keys. They light up, and the mouse can hold them. */
#include <string.h>

#include "base/language.h"
#include "plugin/controls.h"
#include "plugin/usual_bindings.h"
#include "stage/plain/scene.h"

enum {
    PADDING = 12,
    GAP = 8,
    ROW = 36,
    STICK = 2 * ROW + GAP
};
static const ParlorTextStyle label_style = {14, 600};

static int driver(const ParlorPlainScene *scene)
{
    return parlor_seats_first(scene->host->people);
}

static float key_width(const ParlorPlainScene *scene, int binding)
{
    const char *key = scene->host->key_label(scene->host, driver(scene), binding);
    return fmaxf(22, parlor_text_width(scene->draw, key, (ParlorTextStyle){12, 700}) + 13) + 16;
}

static const char *control_label(const ParlorPlainScene *scene, int control)
{
    return parlor_translate(scene->game->plugin.id, scene->game->usual_bindings->labels[control]);
}

static float control_width(const ParlorPlainScene *scene, int control)
{
    int binding = scene->game->usual_bindings->first[control];
    float width = parlor_text_width(scene->draw, control_label(scene, control), label_style) +
                  key_width(scene, binding) + 2;
    return width + (scene->game->realtime.controls[control].is_button
                        ? PADDING
                        : key_width(scene, binding + 1));
}

/* A button, or one half of an axis. */
static void draw_press(ParlorPlainScene *scene, int control, int binding, float direction,
                       ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    ParlorHost *host = scene->host;
    ParlorTouch touch = ui->touch(ui, scene->game->plugin.bindings[binding].name, rect, 0);
    scene->mouse[control] += touch.held ? direction : 0;
    float amount =
        fmaxf(host->press(host, driver(scene), binding).amount, scene->mouse[control] * direction);
    scene->draw->box(
        scene->draw, parlor_rect_inset(rect, 1, 1),
        (ParlorBox){parlor_fade(PARLOR_COLOR_BRASS, 0.45f * fminf(amount, 1) + 0.1f * touch.hover),
                    .radius = PARLOR_BUTTON_RADIUS - 1});
    const char *key = host->key_label(host, driver(scene), binding);
    float width = key_width(scene, binding);
    bool at_right = direction > 0 && !scene->game->realtime.controls[control].is_button;
    ParlorRect cap = at_right ? parlor_cut_right(&rect, width, 0) : rect;
    if (key)
        ui->key_cap(ui, parlor_rect_inset(cap, 8, 0), key, key);
}

static void draw_control(ParlorPlainScene *scene, int control, ParlorRect rect)
{
    ParlorDraw *draw = scene->draw;
    int binding = scene->game->usual_bindings->first[control];
    draw->box(draw, rect,
              (ParlorBox){PARLOR_COLOR_ROOM, .edge = PARLOR_COLOR_CONTROL_EDGE,
                          .radius = PARLOR_BUTTON_RADIUS});
    if (scene->game->realtime.controls[control].is_button) {
        draw_press(scene, control, binding, 1, rect);
    } else {
        draw_press(scene, control, binding, -1, parlor_column(rect, 0, 2, 0));
        draw_press(scene, control, binding + 1, 1, parlor_column(rect, 1, 2, 0));
    }
    parlor_cut_left(&rect, key_width(scene, binding), 0);
    draw->text(draw, control_label(scene, control), rect, label_style);
}

/* One pointer can hold only one half of an axis, so the first two axes also have a stick. */
static void draw_stick(ParlorPlainScene *scene, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    ParlorDraw *draw = scene->draw;
    const ParlorUsualBindings *usual = scene->game->usual_bindings;
    const ParlorHeld *held = scene->hosting->services.held;
    const float reach = rect.width / 2 - 14;
    ParlorVec2 centre = parlor_rect_centre(rect), pointer = ui->input(ui)->pointer;
    scene->holds_stick =
        ui->touch(ui, "stick", rect, 0).held ||
        (scene->holds_stick && held->down[parlor_key_named("mouse_left")] && pointer.x > -1000);
    if (scene->holds_stick) {
        scene->mouse[usual->sideways] = parlor_clamp((pointer.x - centre.x) / reach, -1, 1);
        scene->mouse[usual->upwards] = parlor_clamp((centre.y - pointer.y) / reach, -1, 1);
    }
    float tilts[2];
    for (int i = 0; i < 2; i++) {
        int control = i ? usual->upwards : usual->sideways, binding = usual->first[control];
        tilts[i] = parlor_clamp(scene->mouse[control] +
                                    parlor_axis(scene->host, driver(scene), binding, binding + 1),
                                -1, 1);
    }
    draw->box(draw, rect,
              (ParlorBox){PARLOR_COLOR_ROOM, .edge = PARLOR_COLOR_CONTROL_EDGE, .radius = 16});
    draw->box(draw,
              parlor_rect_around(
                  (ParlorVec2){centre.x + tilts[0] * reach, centre.y - tilts[1] * reach}, 24, 24),
              (ParlorBox){PARLOR_COLOR_BRASS, .radius = 12});
}

/* Returns the height, and draws them if `shown`. */
static float lay_out_controls(ParlorPlainScene *scene, ParlorRect room, bool shown)
{
    ParlorRect rect = {room.x, room.y, 0, ROW};
    for (int control = 0; scene->game->realtime.controls[control].name; control++) {
        rect.width = fminf(room.width, control_width(scene, control));
        if (rect.x + rect.width > room.x + room.width)
            rect = (ParlorRect){room.x, rect.y + ROW + GAP, rect.width, ROW};
        if (shown)
            draw_control(scene, control, rect);
        rect.x += rect.width + GAP;
    }
    return rect.y + ROW - room.y;
}

void parlor_plain_pad(ParlorPlainScene *scene, ParlorRect *room)
{
    const ParlorUsualBindings *usual = scene->game->usual_bindings;
    if (!usual)
        return;
    memset(scene->mouse, 0, sizeof scene->mouse);
    bool has_stick = usual->sideways >= 0 && usual->upwards >= 0;
    float width = room->width - 2 * PADDING - (has_stick ? STICK + PADDING : 0),
          height = lay_out_controls(scene, (ParlorRect){.width = width}, false);
    ParlorRect rect =
        parlor_cut_bottom(room, fmaxf(height, has_stick ? STICK : 0) + 2 * PADDING, PARLOR_GAP);
    scene->ui->panel(scene->ui, rect, 0);
    scene->host->teach(scene->host, "plain.controls",
                       _("Play with these keys, or hold a control with the mouse."), rect);
    ParlorRect inside = parlor_rect_inset(rect, PADDING, PADDING);
    if (has_stick)
        draw_stick(scene,
                   parlor_rect_centred(parlor_cut_left(&inside, STICK, PADDING), STICK, STICK));
    lay_out_controls(scene, parlor_rect_centred(inside, width, height), true);
}

/* The host has filled in the keys. The right button is the first of the game's. */
void parlor_plain_drive(void *instance, int seat, void *input)
{
    const ParlorPlainScene *scene = instance;
    if (seat != driver(scene) || scene->hosting->deaf)
        return;
    bool right = scene->hosting->services.held->down[parlor_key_named("mouse_right")];
    const ParlorControl *controls = scene->game->realtime.controls;
    for (int i = 0; controls[i].name; i++) {
        float value = controls[i].is_button && right ? 1 : scene->mouse[i];
        right &= !controls[i].is_button;
        if (value != 0)
            parlor_control_store(&controls[i], input, value);
    }
}
