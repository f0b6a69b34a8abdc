/* The arena, drawn between the last two ticks, and the keys. */
#include <parlor/mesh.h>
#include <stdlib.h>

#include "debris.h"

enum {
    KEY_UP,
    KEY_LEFT,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_DASH
};

enum {
    SIDES = 48
};

/* Players can rebind these. The second keys are for a friend at the same keyboard. */
const ParlorBinding game_bindings[] = {
    [KEY_UP] = {"up", N_("Up"), "w", "up", "stick_up", N_("Move")},
    [KEY_LEFT] = {"left", N_("Left"), "a", "left", "stick_left", N_("Move")},
    [KEY_DOWN] = {"down", N_("Down"), "s", "down", "stick_down", N_("Move")},
    [KEY_RIGHT] = {"right", N_("Right"), "d", "right", "stick_right", N_("Move")},
    [KEY_DASH] = {"dash", N_("Dash"), "space", "right_shift", "pad_a", N_("Dash")},
    {0},
};

typedef struct Scene {
    ParlorHost *host;
    Game before, now;
    float between;
    float flash; /* of the ring, from 1 at a burst */
    ParlorMesh floor, puck, shard;
    Debris debris;
} Scene;

static void build_meshes(Scene *scene, ParlorDraw *draw)
{
    static const ParlorProfilePoint floor[] = {{0.97f, -0.07f}, {1, -0.01f}, {0.99f, 0}, {0, 0}};
    static const ParlorProfilePoint puck[] = {{0.88f, 0},     {1, 0.15f},    {1, 0.4f},
                                              {0.92f, 0.58f}, {0.74f, 0.7f}, {0, 0.7f}};
    const ParlorVec3 origin = {0};
    ParlorBuilder builder = {0};
    PARLOR_ADD_TURNED(&builder, origin, PARLOR_Z_AXIS, floor, 2 * SIDES);
    for (int i = 0; i < builder.vertex_count; i++) {
        ParlorVertex *vertex = &builder.vertices[i];
        vertex->uv = (ParlorVec2){(1 + vertex->position.x) / 2, (1 - vertex->position.y) / 2};
    }
    scene->floor = parlor_finish_mesh(&builder, draw);
    PARLOR_ADD_TURNED(&builder, origin, PARLOR_Z_AXIS, puck, SIDES / 2);
    scene->puck = parlor_finish_mesh(&builder, draw);
    const ParlorVec3 wedge[] = {{-1, -1, -1}, {1, -0.6f, -1}, {0, 1, -1},
                                {-1, -1, 1},  {1, -0.6f, 1},  {0, 1, 1}};
    parlor_add_hull(&builder, wedge, 2, 3, PARLOR_COLOR_WHITE);
    scene->shard = parlor_finish_mesh(&builder, draw);
}

static void *create(ParlorHost *host)
{
    Scene *scene = calloc(1, sizeof *scene);
    if (!scene)
        return NULL;
    scene->host = host;
    build_meshes(scene, host->draw);
    debris_start(&scene->debris, host);
    return scene;
}

static void destroy(void *data)
{
    Scene *scene = data;
    ParlorDraw *draw = scene->host->draw;
    draw->destroy_mesh(draw, scene->floor);
    draw->destroy_mesh(draw, scene->puck);
    draw->destroy_mesh(draw, scene->shard);
    debris_stop(&scene->debris);
    free(scene);
}

static void drive(void *data, int seat, void *input)
{
    ParlorHost *host = ((Scene *)data)->host;
    *(Input *)input = (Input){
        parlor_axis(host, seat, KEY_LEFT, KEY_RIGHT), parlor_axis(host, seat, KEY_DOWN, KEY_UP),
        parlor_holds(host, seat, KEY_DASH) || host->press(host, seat, KEY_DASH).fresh};
}

static void jump(void *data, const void *state)
{
    Scene *scene = data;
    scene->before = scene->now = *(const Game *)state;
}

static void tick(void *data, const void *state)
{
    Scene *scene = data;
    scene->before = scene->now;
    scene->now = *(const Game *)state;
}

static void begin_event(void *data, const ParlorEvent *event, const void *state)
{
    (void)state;
    static const ParlorTone knock[] = {{PARLOR_WAVE_SINE, 320, 0.5f, 0.12f, .end_pitch = 140}};
    static const ParlorTone shatter[] = {{PARLOR_WAVE_NOISE, 2600, 0.4f, 0.45f},
                                         {PARLOR_WAVE_SAW, 500, 0.2f, 0.35f, .end_pitch = 60}};
    Scene *scene = data;
    const Crash *crash = event->data;
    ParlorSound *sound = scene->host->sound;
    ParlorVoice voice = {.pan = parlor_clamp(crash->position.x / FIRST_RING, -1, 1)};
    if (event->type == EVENT_BURST) {
        scene->flash = scene->host->ui->reduced_motion ? 0 : 1;
        debris_throw(&scene->debris, crash, parlor_seat_color(crash->seat), 18, 0.17f);
        PARLOR_PLAY_TONES(sound, shatter, voice);
    } else {
        voice.gain = parlor_clamp(parlor_vec3_length(crash->velocity) / 10, 0.1f, 1);
        debris_throw(&scene->debris, crash, PARLOR_COLOR_PAPER, (int)(voice.gain * 5), 0.06f);
        PARLOR_PLAY_TONES(sound, knock, voice);
    }
}

static void advance(void *data, float seconds, float between)
{
    Scene *scene = data;
    scene->between = between;
    scene->flash = fmaxf(0, scene->flash - 3 * seconds);
    debris_advance(&scene->debris, seconds);
}

static void draw_circle(ParlorDraw *draw, ParlorVec3 centre, float radius, float share,
                        ParlorStroke style)
{
    ParlorStroke strokes[2 * SIDES];
    int count = (int)ceilf(share * 2 * SIDES);
    for (int i = 0; i < count; i++) {
        float from = PARLOR_PI * (float)i / SIDES, to = PARLOR_PI * (float)(i + 1) / SIDES;
        strokes[i] = style;
        strokes[i].from = parlor_vec3_add(centre, parlor_vec3_polar(from, radius, 0.02f));
        strokes[i].to = parlor_vec3_add(centre, parlor_vec3_polar(to, radius, 0.02f));
    }
    draw->strokes(draw, strokes, count);
}

static void draw_puck(const Scene *scene, const ParlorCamera *camera, int seat)
{
    ParlorDraw *draw = scene->host->draw;
    const Puck *puck = &scene->now.pucks[seat];
    ParlorColor color = parlor_seat_color(seat);
    ParlorVec3 at = puck->position;
    if (puck->away) {
        draw_circle(draw, at, PUCK_RADIUS, 1 - (float)puck->away / AWAY_TICKS,
                    (ParlorStroke){.width = 0.1f, .color = color, .lying = true});
    } else {
        at = parlor_vec3_lerp(scene->before.pucks[seat].position, at, scene->between);
        ParlorVec3 under = {at.x + 0.1f, at.y - 0.1f, 0.01f};
        draw->sprites(draw, &(ParlorSprite){under, 0.9f, 0.5f, 0x00000090, .lying = true}, 1);
        ParlorStroke trail = {under,
                              parlor_vec3_along(under, puck->velocity, -0.2f),
                              2 * PUCK_RADIUS,
                              parlor_fade(color, 0.6f),
                              .softness = 0.5f,
                              .end_width = 0.3f,
                              .end_color = parlor_fade(color, 0),
                              .lying = true};
        draw->strokes(draw, &trail, 1);
        if (parlor_seats_have(scene->host->people, seat))
            draw_circle(draw, at, PUCK_RADIUS + 0.22f, 1 - (float)puck->dash_wait / DASH_TICKS,
                        (ParlorStroke){.width = 0.07f, .color = PARLOR_COLOR_TEXT, .lying = true});
        ParlorInstance body = {{at}, {PUCK_RADIUS, PUCK_RADIUS, PUCK_RADIUS}, color};
        draw->meshes(draw, scene->puck, (ParlorMaterial){.gloss = 0.6f, .glow = 0.2f}, &body, 1);
        at.z = 0.7f * PUCK_RADIUS;
    }
    draw->image(draw, parlor_seat_icon(seat),
                parlor_rect_around(parlor_project(camera, at), 20, 20),
                (ParlorImageStyle){puck->away ? color : PARLOR_COLOR_INK});
}

static void draw_scores(const Scene *scene, ParlorRect row)
{
    ParlorHost *host = scene->host;
    ParlorUi *ui = host->ui;
    int seats = scene->now.seats;
    row = parlor_rect_centred(row, fminf(row.width, (float)seats * 170), row.height);
    for (int seat = 0; seat < seats; seat++) {
        ParlorRect rect = parlor_column(row, seat, seats, 8);
        ui->panel(ui, rect, parlor_is_you(host, seat) ? PARLOR_COLOR_BRASS : 0);
        rect = parlor_rect_inset(rect, 10, 6);
        ui->seat_badge(ui, seat, parlor_rect_centred(parlor_cut_left(&rect, 26, 8), 26, 26));
        ParlorTextStyle style = {13, 600, PARLOR_COLOR_TEXT_SOFT};
        host->draw->text(host->draw, ui->shorten(ui, host->names[seat], rect.width, style),
                         parlor_cut_top(&rect, 18, 0), style);
        ParlorMessage points = PARLOR_MESSAGE("{0}", PARLOR_NUMBER(scene->now.pucks[seat].points));
        host->draw->text(host->draw, ui->format(ui, points), rect,
                         (ParlorTextStyle){22, 800, PARLOR_COLOR_TEXT});
    }
}

static void draw(void *data, const ParlorFrame *frame)
{
    const Scene *scene = data;
    ParlorHost *host = scene->host;
    ParlorDraw *draw = host->draw;
    ParlorRect room = parlor_rect_inset(frame->area, PARLOR_MARGIN, PARLOR_MARGIN);
    ParlorRect scores = parlor_cut_top(&room, 58, 0);
    ParlorCamera camera = {{0, -19, 23},
                           {0, -0.9f, 0},
                           parlor_rect_centre(room),
                           fminf(1.75f * room.width, 2.25f * room.height),
                           1,
                           100};
    ParlorLight lamp = {{-0.4f, -0.2f, 0.9f}, 0xA8A090FF, 0x74747EFF, {0}, 6, 14, 0.6f};
    draw->box(draw, frame->area, (ParlorBox){PARLOR_COLOR_ROOM, PARLOR_COLOR_PANEL});
    draw->look(draw, &camera, &lamp);
    draw->meshes(draw, scene->floor, (ParlorMaterial){"floor.svg", 1024, .no_shadow = true},
                 &(ParlorInstance){.scale = {8, 8, 8}, .color = PARLOR_COLOR_WHITE}, 1);
    draw->end_layer(draw);

    ParlorColor glow = parlor_blend(0xFF5A3CFF, PARLOR_COLOR_WHITE, scene->flash);
    draw_circle(draw, (ParlorVec3){0}, scene->now.ring, 1,
                (ParlorStroke){.width = 0.7f,
                               .color = parlor_fade(glow, 0.6f),
                               .softness = 1,
                               .lying = true,
                               .shining = true});
    draw_circle(draw, (ParlorVec3){0}, scene->now.ring, 1,
                (ParlorStroke){.width = 0.08f, .color = 0xFFE2C8FF, .lying = true});
    debris_draw(&scene->debris, scene->shard);
    for (int seat = 0; seat < scene->now.seats; seat++)
        draw_puck(scene, &camera, seat);
    draw_scores(scene, scores);
    /* The host shows each such prompt once to a new player. */
    ParlorMessage aim = PARLOR_PLAIN("Knock the others into the ring, and keep off it yourself.");
    if (host->people)
        host->teach(host, "aim", host->ui->format(host->ui, aim), (ParlorRect){0});
    host->ui->timer(host->ui, (ParlorRect){room.x + room.width - 64, room.y + PARLOR_GAP, 64, 64},
                    (float)scene->now.time_left / TICK_RATE,
                    (float)host->setup->options[OPTION_SECONDS]);
}

const ParlorScene game_scene = {
    .size = sizeof(ParlorScene),
    .create = create,
    .destroy = destroy,
    .draw = draw,
    .jump = jump,
    .begin_event = begin_event,
    .drive = drive,
    .tick = tick,
    .advance = advance,
};
