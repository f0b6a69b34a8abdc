/* The prompts of a first game. Each applies until the player does what it says. */
#include "scene/controls.h"
#include "scene/scene.h"

static const float UNDER_WAY = 1100, PLENTY_OF_FUEL = 25, LOW_FUEL = 10;

/* On a split screen, both players' keys. */
static ParlorArgument keys_for(const ScScene *scene, int binding)
{
    ParlorHost *host = scene->host;
    const char *keys = NULL;
    for (int i = 0; i < scene->view_count; i++) {
        const char *key = host->key_label(host, scene->views[i].person, binding);
        key = host->ui->keep(host->ui, key ? key : "–");
        keys = keys ? host->ui->format(host->ui, PARLOR_MESSAGE("{0} / {1}", PARLOR_TEXT(keys),
                                                                PARLOR_TEXT(key)))
                    : key;
    }
    return (ParlorArgument)PARLOR_TEXT(keys);
}

static void teach(const ScScene *scene, const char *id, ParlorMessage words, ParlorRect about)
{
    scene->host->teach(scene->host, id, scene->host->ui->format(scene->host->ui, words), about);
}

static void teach_driving(const ScScene *scene, const ScCar *car, ParlorRect camera_hint)
{
    const ParlorRect area = scene->views[0].area;
    /* The host's own place for a prompt would hide the ball, unless the screen is split. */
    const ParlorRect below = scene->view_count > 1 ? (ParlorRect){0}
                                                   : (ParlorRect){parlor_rect_centre(area).x,
                                                                  area.y + area.height - 2, 1, 1};
    const ParlorRect gauge = sc_gauge_rect(scene, &scene->views[0]);
    if (parlor_vec3_length(car->body.vel) < UNDER_WAY)
        teach(scene, "drive",
              PARLOR_MESSAGE("Drive with {0} and brake with {1}. Steer with {2} and {3}.",
                             keys_for(scene, SC_KEY_FORWARD), keys_for(scene, SC_KEY_REVERSE),
                             keys_for(scene, SC_KEY_LEFT), keys_for(scene, SC_KEY_RIGHT)),
              below);
    if (car->fuel > PLENTY_OF_FUEL)
        teach(scene, "boost", PARLOR_MESSAGE("Hold {0} to boost.", keys_for(scene, SC_KEY_BOOST)),
              gauge);
    if (car->fuel < LOW_FUEL)
        teach(scene, "pads",
              PARLOR_PLAIN("Drive over a lit pad for more boost. An orb fills the tank."), gauge);
    if (!scene->views[0].rig.on_ball)
        teach(scene, "ball_camera",
              PARLOR_MESSAGE("Lost the ball? {0} keeps the camera on it.",
                             keys_for(scene, SC_KEY_BALL_CAMERA)),
              camera_hint);
    if (car->stats.jumps == 0)
        teach(scene, "jump",
              PARLOR_MESSAGE("Jump with {0}. Hold it to go higher.", keys_for(scene, SC_KEY_JUMP)),
              below);
    else if (car->stats.dodges == 0)
        teach(scene, "flip",
              PARLOR_MESSAGE("Hold {0} and press {1} twice to flip: your hardest shot.",
                             keys_for(scene, SC_KEY_NOSE_DOWN), keys_for(scene, SC_KEY_JUMP)),
              below);
}

void sc_teach(const ScScene *scene, ParlorRect camera_hint)
{
    const ScState *state = &scene->state;
    const ScView *view = &scene->views[0];
    if (view->person == PARLOR_SPECTATOR || scene->shows_scoreboard || state->phase == SC_GOAL)
        return;
    const ScCar *car = &state->world.cars[view->person];
    if (state->phase == SC_PLAY && !car->demolished)
        teach_driving(scene, car, camera_hint);
    ParlorRect sign = sc_goal_sign_rect(view, !car->team);
    if (sign.width > 0 && (state->phase == SC_COUNTDOWN || state->mode == SC_FREE_PLAY))
        teach(scene, "goal", PARLOR_PLAIN("Hit the ball into this goal."), sign);
}
