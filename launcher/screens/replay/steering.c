#include "screens/replay/steering.h"

#include "base/language.h"

static const float TURN_RATE = 1.8f;                       /* radians a second */
static const float DRAG_TURN = 0.004f, DRAG_MOVE = 0.003f; /* for each unit that the mouse moves */
static const float WHEEL_MOVE = 0.12f, DEAD_ZONE = 0.2f;
static const double STICK_INTERVAL = 0.05; /* sticks wake nobody, so they are looked at */

enum {
    RIGHT,
    AHEAD,
    UP,
    TURN_RIGHT,
    TURN_UP,
    AXES
};

static float pad_amount(const ParlorHeld *held, const char *name)
{
    int key = parlor_key_named(name) - PARLOR_FIRST_PAD_KEY;
    float most = 0;
    for (int pad = 0; pad < held->gamepad_count; pad++)
        most = fmaxf(most, held->gamepads[pad].amounts[key]);
    return parlor_progress(most, DEAD_ZONE, 1 - DEAD_ZONE);
}

static float read_axis(const ParlorHeld *held, int axis)
{
    static const struct {
        const char *less, *more, *pad_less, *pad_more;
    } axes[AXES] = {
        [RIGHT] = {"a", "d", "stick_left", "stick_right"},
        [AHEAD] = {"s", "w", "stick_down", "stick_up"},
        [UP] = {"q", "e", "pad_lt", "pad_rt"},
        [TURN_RIGHT] = {"j", "l", "right_stick_left", "right_stick_right"},
        [TURN_UP] = {"k", "i", "right_stick_down", "right_stick_up"},
    };
    float amount = (float)(held->down[parlor_key_named(axes[axis].more)] -
                           held->down[parlor_key_named(axes[axis].less)]);
    if (held->gamepad_count)
        amount += pad_amount(held, axes[axis].pad_more) - pad_amount(held, axes[axis].pad_less);
    return parlor_clamp(amount, -1, 1);
}

/* The stick's commands cannot be told from the d-pad's, except by the d-pad not being held. */
static void drop_stick_commands(ParlorDisplay *display)
{
    static const char *const arrows[] = {[PARLOR_COMMAND_UP] = "pad_up",
                                         [PARLOR_COMMAND_DOWN] = "pad_down",
                                         [PARLOR_COMMAND_LEFT] = "pad_left",
                                         [PARLOR_COMMAND_RIGHT] = "pad_right"};
    ParlorUi *ui = display->ui;
    const ParlorInput *input = ui->input(ui);
    if (input->device == PARLOR_GAMEPAD && input->command >= PARLOR_COMMAND_UP &&
        input->command <= PARLOR_COMMAND_RIGHT &&
        pad_amount(&display->held, arrows[input->command]) == 0 &&
        (read_axis(&display->held, RIGHT) != 0 || read_axis(&display->held, AHEAD) != 0))
        ui->take_command(ui, input->command);
}

static void follow_mouse(ParlorHelm *helm, ParlorDisplay *display, ParlorRect scene,
                         ParlorSteering *steering)
{
    const ParlorInput *input = display->ui->input(display->ui);
    const ParlorHeld *held = &display->held;
    int left = parlor_key_named("mouse_left"), right = parlor_key_named("mouse_right");
    bool over = parlor_rect_has(scene, input->pointer);
    ParlorVec2 moved = {input->pointer.x - helm->grip.x, input->pointer.y - helm->grip.y};
    if (helm->gripped && over && held->down[right])
        steering->move =
            parlor_vec3_along(steering->move, (ParlorVec3){-moved.x, 0, moved.y}, DRAG_MOVE);
    else if (helm->gripped && over && held->down[left])
        steering->turn = (ParlorVec2){steering->turn.x + moved.x * DRAG_TURN,
                                      steering->turn.y - moved.y * DRAG_TURN};
    if (over)
        steering->move.y += input->wheel * WHEEL_MOVE;
    helm->gripped = over && (held->down[left] || held->down[right]) &&
                    (helm->gripped || held->fresh[left] || held->fresh[right]);
    helm->grip = input->pointer;
}

ParlorSteering parlor_helm_steer(ParlorHelm *helm, ParlorDisplay *display, ParlorRect scene,
                                 double seconds)
{
    float amounts[AXES];
    helm->under_way = false;
    for (int axis = 0; axis < AXES; axis++) {
        amounts[axis] = read_axis(&display->held, axis);
        helm->under_way |= amounts[axis] != 0;
        amounts[axis] *= (float)seconds;
    }
    ParlorSteering steering = {sizeof steering,
                               {amounts[RIGHT], amounts[AHEAD], amounts[UP]},
                               {amounts[TURN_RIGHT] * TURN_RATE, amounts[TURN_UP] * TURN_RATE}};
    drop_stick_commands(display);
    follow_mouse(helm, display, scene, &steering);
    return steering;
}

double parlor_helm_sleep_seconds(const ParlorHelm *helm, const ParlorDisplay *display)
{
    return helm->under_way ? 0 : display->held.gamepad_count ? STICK_INTERVAL : INFINITY;
}

/* What is printed on the keys in those places. */
static const char *label_keys(ParlorUi *ui, const char *places)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (; *places; places++)
        g_string_append(text, parlor_key_label(parlor_key_named((char[]){*places, 0}), true));
    return ui->keep(ui, text->str);
}

void parlor_helm_draw_hints(ParlorDisplay *display, ParlorRect row)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    const ParlorTextStyle style = {13, 500};
    const char *const hints[][4] = {
        {_("Wheel"), label_keys(ui, "wasd"), _("Left stick"), _("Fly")},
        {_("Drag"), label_keys(ui, "ijkl"), _("Right stick"), _("Look")},
        {_("Right drag"), label_keys(ui, "qe"), "LT RT", _("Sink and rise")},
    };
    ParlorDevice device = ui->input(ui)->device;
    for (int i = 0; i < PARLOR_COUNT(hints); i++) {
        const char *key = hints[i][device], *words = hints[i][3];
        float width = ceilf(draw->measure(draw, key, 0, (ParlorTextStyle){12, 700}).x) +
                      ceilf(draw->measure(draw, words, 0, style).x) + 39;
        ParlorRect hint = parlor_cut_left(&row, width, 8);
        draw->box(draw, hint, (ParlorBox){PARLOR_COLOR_PANEL, .radius = PARLOR_BUTTON_RADIUS});
        hint = parlor_rect_inset(hint, 6, 0);
        parlor_cut_left(&hint, ui->key_cap(ui, hint, key, key), 8);
        draw->text(draw, words, hint, style);
    }
}
