/* The scene's life: it films the ticks, picks the moment to show, and aims the cameras. */
#include "scene/scene.h"

#include <stdlib.h>
#include <string.h>

#include "scene/controls.h"
#include "teams.h"

enum {
    NEWS_TICKS = 3 * SC_TICK_RATE,
    MOST_TICKS_HEARD = SC_TICK_RATE / 2, /* in one frame; more is a jump */
    STEADYING_TICKS = 36,
    TICKING_SECONDS = 10,
    /* Someone who is mashing the jump button has not asked to skip. */
    SKIPPABLE_AFTER = SC_EXPLOSION_TICKS,
};

static void *create(ParlorHost *host)
{
    ScScene *scene = calloc(1, sizeof *scene);
    if (!scene)
        return NULL;
    scene->host = scene->debris.host = host;
    sc_stadium_build(&scene->stadium, host->draw);
    scene->car_model = sc_car_model_build(host->draw);
    scene->props = sc_props_build(host->draw);
    for (int seat = 0; seat < host->setup->seats; seat++) {
        if (parlor_seats_have(host->people, seat) && scene->view_count < SC_MOST_VIEWS)
            scene->views[scene->view_count++] = (ScView){seat, {seat}};
    }
    if (scene->view_count == 0)
        scene->views[scene->view_count++] = (ScView){PARLOR_SPECTATOR, {host->seat}};
    scene->views[0].rig.on_ball = host->replay;
    return scene;
}

static void destroy(void *instance)
{
    ScScene *scene = instance;
    sc_clear_debris(&scene->debris);
    sc_props_destroy(&scene->props, scene->host->draw);
    sc_car_model_destroy(&scene->car_model, scene->host->draw);
    sc_stadium_destroy(&scene->stadium, scene->host->draw);
    free(scene);
}

static void swing_rigs(ScScene *scene, float seconds)
{
    for (int i = 0; i < scene->view_count; i++)
        sc_swing_rig(&scene->views[i].rig, &scene->picture, seconds);
}

/* A bot's car follows from the match, so that it is the same on every screen. */
static void dress_cars(ScScene *scene)
{
    const ParlorHost *host = scene->host;
    ParlorChance chance = {scene->state.world.seed};
    for (int seat = 0; seat < host->setup->seats; seat++)
        scene->looks[seat] =
            *host->looks[seat] ? sc_look_read(host->looks[seat]) : sc_look_drawn(&chance);
}

static void jump(void *instance, const void *state)
{
    ScScene *scene = instance;
    scene->state = *(const ScState *)state;
    dress_cars(scene);
    sc_film_cut(&scene->film, state);
    sc_clear_debris(&scene->debris);
    scene->tick = scene->goal_tick = scene->news_count = 0;
    scene->knows_goal = scene->finished = false;
    scene->since_the_end = 0;
    scene->picture = sc_film_at(&scene->film, 0);
    swing_rigs(scene, INFINITY);
}

static void tick(void *instance, const void *data)
{
    ScScene *scene = instance;
    const ScState *state = data;
    if (state->phase == SC_COUNTDOWN && scene->state.phase != SC_COUNTDOWN)
        jump(scene, state);
    else if (state->world.tick != scene->state.world.tick)
        sc_film_add(&scene->film, &scene->state, state);
    scene->state = *state;
    for (int i = scene->news_count - 1; i >= 0; i--)
        if (++scene->news[i].ticks > NEWS_TICKS)
            scene->news_count = i;
}

static void add_news(ScScene *scene, ScNews news)
{
    memmove(scene->news + 1, scene->news, (SC_MOST_NEWS - 1) * sizeof news);
    scene->news[0] = news;
    scene->news_count += scene->news_count < SC_MOST_NEWS;
}

static void begin_event(void *instance, const ParlorEvent *event, const void *state)
{
    (void)state;
    ScScene *scene = instance;
    const ScTouch *touch = event->data;
    const ScDemolition *demolition = event->data;
    if (event->type == SC_EVENT_GOAL) {
        scene->goal = *(const ScGoal *)event->data;
        scene->knows_goal = true;
        /* Online the news comes a round trip after the ball crossed the line. */
        uint32_t late = scene->state.phase == SC_GOAL ? scene->state.phase_ticks : 0;
        scene->goal_tick = scene->film.count - 1 - (late < SC_TICK_RATE ? (int)late : 0);
        sc_film_note_goal(&scene->film, &scene->goal);
    } else if (event->type == SC_EVENT_SHOT || event->type == SC_EVENT_SAVE) {
        add_news(scene, (ScNews){event->type, touch->seat});
    } else if (event->type == SC_EVENT_DEMOLITION) {
        add_news(scene, (ScNews){event->type, demolition->attacker, demolition->victim});
    }
}

static void drive(void *instance, int seat, void *input)
{
    *(ScControls *)input = sc_read_controls(((ScScene *)instance)->host, seat);
}

static void read_keys(ScScene *scene, ScView *view)
{
    ParlorHost *host = scene->host;
    ScRig *rig = &view->rig;
    scene->shows_scoreboard |= host->press(host, view->person, SC_KEY_SCOREBOARD).amount > 0;
    rig->backwards = host->press(host, view->person, SC_KEY_LOOK_BEHIND).amount > 0;
    if (scene->state.phase == SC_GOAL) {
        if (scene->state.phase_ticks > SKIPPABLE_AFTER &&
            host->press(host, view->person, SC_KEY_SKIP).fresh)
            host->skip_to_end(host);
    } else if (host->press(host, view->person, SC_KEY_BALL_CAMERA).fresh) {
        bool watching = view->person == PARLOR_SPECTATOR;
        rig->on_ball = watching || !rig->on_ball;
        if (watching) {
            rig->seat = rig->seat + 1 < scene->picture.car_count ? rig->seat + 1 : PARLOR_SPECTATOR;
            sc_swing_rig(rig, &scene->picture, INFINITY);
        }
    }
}

/* The film's tick that is shown. It moves on between two ticks only while the world does. */
static double shown_tick(const ScScene *scene, float between, float *pace)
{
    const ScState *state = &scene->state;
    *pace = 1;
    if (!sc_is_replaying(state)) {
        bool moving = state->phase == SC_PLAY || state->phase == SC_GOAL;
        return fmax(0, (double)scene->film.count - (moving ? 2 - between : 1));
    }
    double played = (double)state->phase_ticks - SC_EXPLOSION_TICKS - 1 + between;
    double at_full_speed = fmax(0, (double)state->replayed_ticks - SC_SLOWED_TICKS);
    if (played > at_full_speed) {
        *pace = 1.0f / SC_SLOWNESS;
        played = at_full_speed + (played - at_full_speed) / SC_SLOWNESS;
    }
    return scene->goal_tick - (double)state->replayed_ticks + played;
}

static ParlorCamera replay_camera(const ScScene *scene, ParlorRect area)
{
    ParlorVec3 target = {0};
    for (int offset = -STEADYING_TICKS; offset <= STEADYING_TICKS; offset += STEADYING_TICKS / 4)
        target = parlor_vec3_along(
            target, sc_film_at(&scene->film, scene->tick + offset).ball.position, 1.0f / 9);
    /* It comes round to end behind the shot. */
    float seconds_left =
        scene->host->ui->reduced_motion ? 3 : (float)(scene->goal_tick - scene->tick) * SC_DT;
    float behind = sc_film_tick(&scene->film, scene->goal_tick)->ball.position.y > 0
                       ? -PARLOR_PI / 2
                       : PARLOR_PI / 2;
    return sc_orbit_camera(target, behind + 0.35f + 0.22f * seconds_left, 850 + 60 * seconds_left,
                           area);
}

static void steer(void *instance, const ParlorSteering *steering)
{
    ScScene *scene = instance;
    if (!scene->drone_launched)
        scene->drone = sc_drone_facing(scene->picture.ball.position);
    scene->drone_launched = true;
    sc_steer_drone(&scene->drone, steering);
}

/* Returns how many views there are. */
static int aim_cameras(ScScene *scene, ParlorRect area)
{
    if (scene->drone_launched) {
        scene->views[0].area = area;
        scene->views[0].camera = sc_drone_camera(&scene->drone, area);
        return 1;
    }
    if (sc_is_replaying(&scene->state)) {
        scene->views[0].area = area;
        scene->views[0].camera = replay_camera(scene, area);
        return 1;
    }
    ScLens lens = sc_lens_load(scene->host);
    for (int i = 0; i < scene->view_count; i++) {
        ScView *view = &scene->views[i];
        float height = area.height / (float)scene->view_count;
        view->area = area.width >= area.height
                         ? parlor_column(area, i, scene->view_count, 0)
                         : (ParlorRect){area.x, area.y + height * (float)i, area.width, height};
        view->camera = sc_rig_camera(&view->rig, &scene->picture, lens, view->area);
        if (!scene->host->ui->reduced_motion)
            sc_jolt_camera(&view->camera, &view->rig, &scene->picture);
    }
    return scene->view_count;
}

static void react_to_tick(ScScene *scene, const ScListener *listener, const ScPicture *picture)
{
    sc_play_tick_sounds(listener, picture);
    if (scene->host->ui->reduced_motion)
        return;
    if (picture->burst_ticks == 1)
        sc_throw_debris(&scene->debris, picture->burst_at,
                        (ParlorVec3){0, picture->burst_at.y > 0 ? -1000.0f : 1000.0f, 100},
                        sc_teams[picture->burst_team].color, 36);
    for (int seat = 0; seat < picture->car_count; seat++)
        if (picture->cars[seat].wrecked_ticks == 1)
            sc_throw_debris(&scene->debris, picture->cars[seat].shape.pose.position,
                            (ParlorVec3){0, 0, 150},
                            sc_item_of(&scene->looks[seat], SC_PAINT)->colors[seat % SC_TEAMS], 14);
}

static void sound_the_clock(ScScene *scene)
{
    const ScState *state = &scene->state;
    int seconds_left = (int)sc_seconds_left(state);
    if (sc_countdown_number(state) != scene->counted)
        sc_play_countdown(scene->host->sound, state->phase != SC_COUNTDOWN);
    if (seconds_left == scene->seconds_left - 1 && seconds_left <= TICKING_SECONDS)
        sc_play_last_second(scene->host->sound);
    scene->counted = sc_countdown_number(state);
    scene->seconds_left = seconds_left;
}

static void advance(void *instance, float seconds, float between)
{
    ScScene *scene = instance;
    scene->shows_scoreboard = false;
    for (int i = 0; i < scene->view_count; i++)
        read_keys(scene, &scene->views[i]);
    ScListener listener = {scene->host->sound, .own_cars = scene->host->people};
    int last = (int)floor(scene->tick);
    scene->tick = shown_tick(scene, between, &listener.pace);
    int now = (int)floor(scene->tick);
    bool jumped = now < last || now > last + MOST_TICKS_HEARD;
    scene->picture = sc_film_at(&scene->film, scene->tick);
    scene->spin += scene->state.phase == SC_COUNTDOWN ? 0 : seconds * listener.pace;
    swing_rigs(scene, jumped ? INFINITY : seconds);
    if (jumped)
        sc_clear_debris(&scene->debris);
    sc_move_debris(&scene->debris, seconds * listener.pace);
    if (seconds == 0)
        return;

    if (scene->finished) {
        if (scene->since_the_end == 0)
            sc_play_final_whistle(scene->host->sound);
        scene->since_the_end += seconds;
        return;
    }
    int cameras = aim_cameras(scene, (ParlorRect){0, 0, 16, 9});
    listener.camera_count = cameras;
    for (int i = 0; i < cameras; i++)
        listener.cameras[i] = scene->views[i].camera;
    for (int passed = last + 1; !jumped && passed <= now; passed++)
        react_to_tick(scene, &listener, sc_film_tick(&scene->film, passed));
    sc_hold_sounds(&listener, &scene->picture);
    sound_the_clock(scene);
}

static void draw_scene(void *instance, const ParlorFrame *frame)
{
    ScScene *scene = instance;
    ParlorDraw *draw = scene->host->draw;
    scene->finished = frame->finished || scene->state.phase == SC_OVER;
    if (scene->finished && !scene->drone_launched) {
        sc_draw_podium(scene, frame);
        return;
    }
    int views = aim_cameras(scene, frame->area);
    for (int i = 0; i < views; i++) {
        draw->begin_group(draw, (ParlorGroup){scene->views[i].area});
        sc_draw_world(scene, &scene->views[i]);
        draw->end_group(draw);
    }
    draw->end_layer(draw);
    for (int i = 0; i < views; i++) {
        ParlorRect area = scene->views[i].area;
        draw->begin_group(draw, (ParlorGroup){area});
        sc_draw_markers(scene, &scene->views[i]);
        if (!sc_is_replaying(&scene->state)) {
            sc_draw_bot_marks(scene, &scene->views[i], frame);
            sc_draw_boost_gauge(scene, &scene->views[i]);
        }
        draw->end_group(draw);
        if (i > 0)
            draw->box(draw,
                      area.x > frame->area.x ? (ParlorRect){area.x - 2, area.y, 4, area.height}
                                             : (ParlorRect){area.x, area.y - 2, area.width, 4},
                      (ParlorBox){PARLOR_COLOR_ROOM});
    }
    if (scene->shows_scoreboard)
        sc_draw_scoreboard(scene, frame->area);
    else
        sc_draw_banners(scene, frame->area);
    sc_draw_hud(scene, frame);
}

const ParlorScene sc_scene = {
    sizeof(ParlorScene),
    create,
    destroy,
    draw_scene,
    .jump = jump,
    .begin_event = begin_event,
    .drive = drive,
    .tick = tick,
    .advance = advance,
    .flags = PARLOR_SCENE_SHOWS_RESULT | PARLOR_SCENE_FITS_LOW,
    .steer = steer,
};
