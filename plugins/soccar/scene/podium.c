/* The end of a match: the winners stand round the trophy, beside the scoreboard. */
#include "rules/rules.h"
#include "scene/scene.h"
#include "teams.h"

enum {
    MOST_CARS = SC_MAX_CARS / SC_TEAMS,
    CONFETTI = 160
};
static const float SPACING = 132, DISTANCE = 560;
static const ParlorVec3 TROPHY = {0, 170, 0};

/* The best players of those seats, from left to right. */
static int line_up(const ScState *state, ParlorSeats seats, int order[MOST_CARS])
{
    int count = parlor_seats_count(seats) < MOST_CARS ? parlor_seats_count(seats) : MOST_CARS;
    for (int rank = 0; rank < count; rank++) {
        int seat = sc_best_player(state, seats);
        seats &= ~parlor_seat_bit(seat);
        order[(count - 1) / 2 + (rank % 2 ? 1 : -1) * ((rank + 1) / 2)] = seat;
    }
    return count;
}

/* It has all landed before the host lets the picture rest. */
static void add_confetti(ScLines *lines, ParlorColor color, float seconds)
{
    const ParlorColor colors[] = {color, color, PARLOR_COLOR_BRASS, PARLOR_COLOR_TEXT};
    ParlorChance chance = {11};
    for (int i = 0; i < CONFETTI; i++) {
        ParlorVec3 at = parlor_random_direction(&chance);
        float phase = parlor_chance_between(&chance, 0, 2 * PARLOR_PI),
              lands = parlor_chance_between(&chance, 1, 5.5f), left = fmaxf(0, lands - seconds);
        at = (ParlorVec3){420 * at.x + 16 * sinf(3 * left + phase), 300 * at.y, 2 + 110 * left};
        ParlorVec3 along = parlor_vec3_polar(phase + 4 * left, 4, 4 * sinf(7 * left));
        sc_add_line(lines, (ParlorStroke){parlor_vec3_sub(at, along), parlor_vec3_add(at, along),
                                          4.5f, colors[i % 4], .lying = left == 0});
    }
}

static void draw_winners(ScScene *scene, ParlorSeats winners, ParlorRect stage)
{
    ParlorDraw *draw = scene->host->draw;
    bool still = scene->host->ui->reduced_motion;
    int seats[MOST_CARS] = {0}, count = line_up(&scene->state, winners, seats),
        team = seats[0] % SC_TEAMS;
    bool has_won = winners != parlor_all_seats(scene->state.world.car_count);
    /* Their own goal is behind them. */
    ParlorPose ground = {.rotation = parlor_quat_about(PARLOR_Z_AXIS, team ? 0 : PARLOR_PI)};
    float swing =
        still ? 0 : 0.3f * (1 - parlor_ease_out(parlor_progress(scene->since_the_end, 0, 4)));
    ParlorCamera camera = {
        sc_on_car(ground, parlor_vec3_polar(swing - PARLOR_PI / 2, DISTANCE, 135)),
        {0, 0, 62},
        parlor_rect_centre(stage),
        DISTANCE * fminf(stage.width / (SPACING * (float)count + 130), stage.height / 270),
        15,
        40000};
    ParlorLight light = sc_floodlight((ParlorVec3){0});
    light.direction = sc_on_car(ground, (ParlorVec3){-0.5f, -0.6f, 1});
    light.pool_inner = 500;
    draw->look(draw, &camera, &light);
    ScCarPose cars[MOST_CARS];
    for (int i = 0; i < count; i++) {
        float x = ((float)i - (float)(count - 1) / 2) * SPACING;
        cars[i] = sc_parked_car(sc_on_car(ground, (ParlorVec3){x, 0.4f * fabsf(x) - 30, 0}),
                                (team ? -PARLOR_PI : PARLOR_PI) / 2 + (x == 0 ? -0.55f : x / 700));
        sc_draw_car(draw, &scene->car_model, &scene->looks[seats[i]], seats[i] % SC_TEAMS,
                    &cars[i]);
    }
    draw->meshes(draw, scene->props.trophy,
                 (ParlorMaterial){.gloss = 1.2f, .glow = 0.55f, .metal = 0.45f},
                 &(ParlorInstance){{sc_on_car(ground, TROPHY)}}, has_won);
    sc_draw_stadium(&scene->stadium, draw);
    for (int i = 0; i < count; i++) {
        sc_draw_car_shadow(draw, cars[i].pose);
        sc_draw_car_lights(draw, &scene->looks[seats[i]], &cars[i]);
    }
    scene->trails.count = 0;
    if (has_won)
        add_confetti(&scene->trails, sc_teams[team].color, still ? INFINITY : scene->since_the_end);
    draw->strokes(draw, scene->trails.strokes, scene->trails.count);
    draw->end_layer(draw);
}

static void draw_best_player(const ScScene *scene, int seat, ParlorRect stage)
{
    ParlorDraw *draw = scene->host->draw;
    ParlorUi *ui = scene->host->ui;
    const char *title = ui->format(ui, PARLOR_PLAIN("Player of the match")),
               *name = scene->host->names[seat];
    const ParlorTextStyle title_style = {12, 700, PARLOR_COLOR_BRASS, .capitals = true},
                          name_style = {20, 700};
    float width = fmaxf(parlor_text_width(draw, title, title_style),
                        parlor_text_width(draw, name, name_style));
    ParlorRect panel = parlor_rect_centred(parlor_cut_bottom(&stage, 64, 0),
                                           fminf(stage.width, width + 76), 64),
               inside = parlor_rect_inset(panel, PARLOR_MARGIN, 10);
    ui->panel(ui, panel, PARLOR_COLOR_BRASS);
    draw->image(draw, "parlor:star",
                parlor_rect_centred(parlor_cut_left(&inside, 30, PARLOR_GAP), 30, 30),
                (ParlorImageStyle){PARLOR_COLOR_BRASS});
    draw->text(draw, title, parlor_cut_top(&inside, 17, 0), title_style);
    draw->text(draw, name, inside, name_style);
}

/* Everyone, if nobody won. A concession is not in the state. */
static ParlorSeats find_winners(const ScState *state, const ParlorFrame *frame)
{
    ParlorSeats all = parlor_all_seats(state->world.car_count), winners = frame->winners & all;
    for (int seat = 0; state->phase == SC_OVER && seat < state->world.car_count; seat++)
        if (state->score[seat % SC_TEAMS] > state->score[!(seat % SC_TEAMS)])
            winners |= parlor_seat_bit(seat);
    return winners ? winners : all;
}

void sc_draw_podium(ScScene *scene, const ParlorFrame *frame)
{
    ParlorSeats winners = find_winners(&scene->state, frame);
    ParlorRect stage = parlor_rect_inset(frame->area, PARLOR_MARGIN, PARLOR_MARGIN);
    if (frame->result.height > 0)
        stage.height = frame->result.y - PARLOR_GAP - stage.y;
    ParlorVec2 size = sc_scoreboard_size(scene);
    ParlorRect board =
        frame->area.width > frame->area.height
            ? parlor_cut_right(&stage, size.x + 0.15f * fmaxf(0, stage.width - 960), PARLOR_GAP)
            : parlor_cut_bottom(&stage, size.y, PARLOR_GAP);
    draw_winners(scene, winners, stage);
    sc_draw_scoreboard(scene, board);
    int best = sc_best_player(&scene->state, winners);
    if (sc_merit(&scene->state.world.cars[best].stats) > 0)
        draw_best_player(scene, best, stage);
}
