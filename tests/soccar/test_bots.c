/* The bots, driven straight through the rules. With --figures it plays the long runs of
   docs/figures.md. */
#include <stdio.h>
#include <time.h>

#include "bots/bots.h"
#include "bots/forecast.h"
#include "bots/plan_view.h"
#include "rules/rules.h"
#include "support/check.h"

typedef enum Level {
    EASY,
    MEDIUM,
    HARD
} Level;

static const ParlorVec3 UP = {0, 0, 1};
static const float CAR_REST_Z = 17;
static bool long_runs;

typedef struct Game {
    ScState state;
    const ParlorBotType *types[SC_MAX_CARS];
    void *bots[SC_MAX_CARS];
    ScControls controls[SC_MAX_CARS];
    ParlorChance chance;
    int miss_one_in; /* the bots miss ticks, if not 0 */
} Game;

static int runs(int usual, int for_figures)
{
    return long_runs ? for_figures : MAX(scaled_count(usual), 1);
}

/* A sanitized run is too short to give a figure, and only looks for faults. */
static void assert_figure(double figure, double least, double most)
{
    if (scaled_count(100) == 100 && !(figure >= least && figure <= most))
        fail_msg("%g is not between %g and %g", figure, least, most);
}

static Game start(Level blue, Level orange, int seats, ScMode mode, int seed)
{
    Game game = {.chance = {(uint64_t)seed * 0x9E3779B97F4A7C15u}};
    ParlorSetup setup = {.seats = seats,
                         .options = {[SC_OPTION_MINUTES] = 5, [SC_OPTION_MODE] = mode}};
    sc_rules.setup(&game.state, &setup, &game.chance, NULL);
    for (int seat = 0; seat < seats; seat++) {
        game.types[seat] = &sc_bots[seat % SC_TEAMS ? orange : blue];
        game.bots[seat] = game.types[seat]->create(
            &(ParlorBotSetup){sizeof(ParlorBotSetup), seat, .game = &setup, .realtime = &sc_rules});
    }
    return game;
}

static void finish(Game *game)
{
    for (int seat = 0; seat < game->state.world.car_count; seat++)
        game->types[seat]->destroy(game->bots[seat]);
}

/* As the host does. */
static float rounded_axis(float axis)
{
    if (!(axis >= -1 && axis <= 1))
        fail_msg("an axis is %g", axis);
    return roundf(axis * 100) / 100;
}

static void ask(Game *game, int seat)
{
    ScControls wish = {0};
    game->types[seat]->drive(game->bots[seat],
                             &(ParlorTick){sizeof(ParlorTick), seat, &game->state, &game->chance},
                             &wish);
    if (wish.reset_ball || (wish.jump && game->types[seat] == &sc_bots[EASY]))
        fail_msg("%s pressed a button that it must not", game->types[seat]->name);
    game->controls[seat] = (ScControls){rounded_axis(wish.throttle),
                                        rounded_axis(wish.steer),
                                        rounded_axis(wish.pitch),
                                        rounded_axis(wish.yaw),
                                        rounded_axis(wish.roll),
                                        wish.jump,
                                        wish.boost,
                                        wish.handbrake};
}

static void play_tick(Game *game)
{
    for (int seat = 0; seat < game->state.world.car_count; seat++) {
        if (game->state.phase == SC_GOAL)
            game->controls[seat] = (ScControls){0};
        else if (!game->miss_one_in || parlor_chance_below(&game->chance, game->miss_one_in))
            ask(game, seat);
    }
    sc_rules.step(&game->state, game->controls, NULL);
}

static ParlorVec3 anywhere(ParlorChance *chance, float low, float high)
{
    for (;;) {
        ParlorVec3 point;
        point.x = parlor_chance_between(chance, -SC_SIDE_WALL, SC_SIDE_WALL);
        point.y = parlor_chance_between(chance, -SC_BACK_WALL, SC_BACK_WALL);
        point.z = parlor_chance_between(chance, low, high);
        ParlorClearance below = sc_arena((ParlorVec3){point.x, point.y, 1});
        bool over_flat_floor = below.distance == 1 && below.normal.z == 1;
        if (over_flat_floor && sc_arena(point).distance > parlor_min(low, SC_BALL_RADIUS) - 1)
            return point;
    }
}

static ParlorVec3 any_vector(ParlorChance *chance, float most)
{
    ParlorVec3 vector;
    vector.x = parlor_chance_between(chance, -most, most);
    vector.y = parlor_chance_between(chance, -most, most);
    vector.z = parlor_chance_between(chance, -most, most);
    return vector;
}

static void scatter_on_the_floor(Game *game)
{
    ScWorld *world = &game->state.world;
    world->ball.pos = anywhere(&game->chance, SC_BALL_REST_Z, SC_BALL_REST_Z);
    ScBody car = {world->ball.pos};
    while (sc_flat_distance(car.pos, world->ball.pos) < 200)
        car.pos = anywhere(&game->chance, CAR_REST_Z, CAR_REST_Z);
    float heading = parlor_chance_between(&game->chance, -PARLOR_PI, PARLOR_PI);
    sc_place_car(&world->cars[0], car, sc_flat_turned((ParlorVec3){1, 0, 0}, heading), UP);
}

static double empty_pitch_share(int starts, int miss_one_in)
{
    int scored = 0;
    for (int seed = 0; seed < starts; seed++) {
        Game game = start(HARD, HARD, 1, SC_FREE_PLAY, 7000000 + seed);
        game.miss_one_in = miss_one_in;
        scatter_on_the_floor(&game);
        const uint32_t *score = game.state.score;
        while (game.state.world.tick < 10 * SC_TICK_RATE && score[0] + score[1] == 0)
            play_tick(&game);
        scored += (int)score[0];
        finish(&game);
    }
    return (double)scored / starts;
}

static void test_hard_scores_on_an_empty_pitch(void **unused)
{
    (void)unused;
    int starts = runs(1000, 10000);
    double share = empty_pitch_share(starts, 0), when_late = empty_pitch_share(starts, 4);
    printf("hard scores within 10 s from %.1f %% of %d starts; %.1f %% if it misses 1 tick in 4\n",
           100 * share, starts, 100 * when_late);
    assert_figure(share, 0.9, 1);
    assert_figure(when_late, 0.85, 1);
}

static void test_hard_flies_aerials(void **unused)
{
    (void)unused;
    int matches = runs(15, 100);
    /* The mean against easy is too near the bar for a short run. */
    for (Level rival = long_runs ? EASY : MEDIUM; rival <= HARD; rival++) {
        uint32_t touches = 0;
        for (int seed = 0; seed < matches; seed++) {
            Game game = start(HARD, rival, 2, SC_MATCH, 8000000 + seed);
            while (game.state.phase != SC_OVER)
                play_tick(&game);
            touches += game.state.world.cars[0].stats.aerial_touches;
            finish(&game);
        }
        double mean = (double)touches / matches;
        printf("hard makes %.1f aerial touches a match against %s, in %d\n", mean,
               sc_bots[rival].name, matches);
        assert_figure(mean, 2, INFINITY);
    }
}

/* The share of play in which two or more blue cars are at the ball. */
static double crowding(Level blue, int matches)
{
    int crowded = 0, ticks = 0;
    for (int seed = 0; seed < matches; seed++) {
        Game game = start(blue, MEDIUM, 6, SC_MATCH, 9000000 + seed);
        const ScWorld *world = &game.state.world;
        for (; game.state.clock > 0; play_tick(&game)) {
            int near = 0;
            for (int seat = 0; seat < world->car_count; seat += SC_TEAMS)
                near += sc_flat_distance(world->cars[seat].body.pos, world->ball.pos) < 1000;
            ticks += game.state.phase == SC_PLAY;
            crowded += game.state.phase == SC_PLAY && near >= 2;
        }
        finish(&game);
    }
    return (double)crowded / ticks;
}

static void test_hard_team_mates_do_not_all_chase(void **unused)
{
    (void)unused;
    int matches = runs(2, 20);
    double hard = crowding(HARD, matches), medium = crowding(MEDIUM, matches);
    printf(
        "two of three are within 10 m of the ball for %.1f %% of play if hard, %.1f %% if medium\n",
        100 * hard, 100 * medium);
    assert_figure(hard, 0, fmin(0.12, medium / 2));
}

static void test_one_car_a_team_takes_the_kickoff(void **unused)
{
    (void)unused;
    for (int seed = 0; seed < runs(120, 120); seed++) {
        Level level = (Level)(seed % 3);
        Game game = start(level, level, 2 + 2 * (seed % 4), SC_MATCH, seed);
        const ScWorld *world = &game.state.world;
        while (game.state.last_touch == PARLOR_NULL && world->tick < 6 * SC_TICK_RATE)
            play_tick(&game);
        assert_in_range(world->tick, SC_TICK_RATE, (level == EASY ? 5 : 3) * SC_TICK_RATE);
        int near[SC_TEAMS] = {0};
        for (int seat = 0; seat < world->car_count; seat++)
            near[seat % SC_TEAMS] +=
                sc_flat_distance(world->cars[seat].body.pos, world->ball.pos) < 1000;
        assert_int_equal(near[0], 1);
        assert_int_equal(near[1], 1);
        finish(&game);
    }
}

static void tumble(ScCar *car, ParlorChance *chance)
{
    ScBody body = {anywhere(chance, 150, 1500)};
    body.vel = any_vector(chance, 1200);
    body.spin = any_vector(chance, 3);
    ParlorVec3 forward = any_vector(chance, 1);
    sc_place_car(car, body, forward, any_vector(chance, 1));
}

/* `ask` checks the controls. */
static void test_any_seats_and_any_first_state_give_valid_controls(void **unused)
{
    (void)unused;
    for (int seed = 0; seed < runs(240, 240); seed++) {
        Game game = start((Level)(seed % 3), HARD, 1 + seed % SC_MAX_CARS, SC_FREE_PLAY, seed);
        ScWorld *world = &game.state.world;
        world->tick = seed % 5 ? parlor_chance_bits(&game.chance) : UINT32_MAX - SC_TICK_RATE;
        game.miss_one_in = seed % 2 * 2;
        for (int seat = 0; seat < world->car_count; seat++)
            tumble(&world->cars[seat], &game.chance);
        /* Straight above a car, there is no direction to the ball. */
        world->ball.pos = parlor_vec3_along(sc_flat(world->cars[0].body.pos), UP, 500);
        world->ball.vel = any_vector(&game.chance, (float)(seed % 7) * 500);
        for (int tick = 0; tick < 8 * SC_TICK_RATE; tick++)
            play_tick(&game);
        finish(&game);
    }
}

static bool touches_the_ball_soon(Game *game)
{
    ScWorld *world = &game->state.world;
    while (world->cars[0].stats.touches == 0 && world->tick < 15 * SC_TICK_RATE)
        play_tick(game);
    finish(game);
    return world->cars[0].stats.touches > 0;
}

static void test_every_level_gets_out_of_trouble(void **unused)
{
    (void)unused;
    static const struct {
        const char *name;
        ParlorVec3 pos, forward, up;
    } troubles[] = {
        {"its roof", {1000, -2000, 45}, {1, 0, 0}, {0, 0, -1}},
        {"its side", {1000, -2000, 45}, {0, 1, 0}, {1, 0, 0}},
        {"a wall", {SC_SIDE_WALL - 17, 0, 900}, {0, 0, 1}, {-1, 0, 0}},
        {"its own goal", {700, -5600, 30}, {0.3f, -1, 0}, {0, 0, 1}},
        {"the other goal", {-700, 5500, 30}, {-1, 0, 0}, {0, 0, 1}},
    };
    for (Level level = EASY; level <= HARD; level++) {
        for (int i = 0; i < PARLOR_COUNT(troubles); i++) {
            Game game = start(level, level, 1, SC_FREE_PLAY, i);
            game.state.world.ball.pos.x = 2000;
            sc_place_car(&game.state.world.cars[0], (ScBody){troubles[i].pos}, troubles[i].forward,
                         troubles[i].up);
            if (!touches_the_ball_soon(&game))
                fail_msg("%s does not get away from %s", sc_bots[level].name, troubles[i].name);
        }
    }
}

static void test_hard_does_not_wait_for_ever_for_an_idle_team_mate(void **unused)
{
    (void)unused;
    for (int at_kickoff = 0; at_kickoff < 2; at_kickoff++) {
        Game game = start(HARD, HARD, 3, SC_FREE_PLAY, 1);
        ScWorld *world = &game.state.world;
        world->ball.pos.x = at_kickoff ? 0 : 500;
        sc_place_car(&world->cars[2], (ScBody){{300, -600, CAR_REST_Z}}, (ParlorVec3){0, 1, 0}, UP);
        while (world->cars[0].stats.touches == 0 && world->tick < 20 * SC_TICK_RATE) {
            ask(&game, 0);
            sc_rules.step(&game.state, game.controls, NULL);
        }
        /* It gives the team-mate a turn first. */
        assert_in_range(world->tick, 5 * SC_TICK_RATE, 15 * SC_TICK_RATE);
        finish(&game);
    }
}

static void test_a_tumbling_car_lands_on_its_wheels(void **unused)
{
    (void)unused;
    int falls = runs(300, 3000), landed = 0;
    for (int seed = 0; seed < falls; seed++) {
        Game game = start(EASY, EASY, 1, SC_FREE_PLAY, seed);
        ScCar *car = &game.state.world.cars[0];
        tumble(car, &game.chance);
        car->body.pos = (ParlorVec3){0, 0, 1000};
        car->body.vel.z /= 4;
        while (!car->on_ground && !car->touched_arena)
            play_tick(&game);
        landed += parlor_vec3_dot(car->axes.up, sc_arena(car->body.pos).normal) > 0.9f;
        finish(&game);
    }
    printf("%d of %d falls from 10 m end on the wheels\n", landed, falls);
    assert_figure((double)landed / falls, 0.95, 1);
}

static void test_the_forecast_follows_the_simulation(void **unused)
{
    (void)unused;
    ParlorChance chance = {1};
    int flights = runs(300, 3000), followed = 0;
    for (int flight = 0; flight < flights; flight++) {
        ScWorld world = {.ball = {anywhere(&chance, 150, 1500)}};
        world.ball.vel = any_vector(&chance, 2000);
        ScForecast forecast = {0};
        assert_true(sc_update_forecast(&forecast, &world));
        int last = MIN(forecast.count - 1, SC_SLICES / 2);
        while (world.tick < sc_slice_tick(&forecast, last))
            sc_step(&world, NULL);
        followed +=
            parlor_vec3_length(parlor_vec3_sub(world.ball.pos, forecast.slices[last].pos)) < 20;
    }
    printf("%d of %d forecasts are within 20 cm after 3 s\n", followed, flights);
    assert_figure((double)followed / flights, 0.95, 1);
}

static void test_a_seed_gives_one_match(void **unused)
{
    (void)unused;
    Game games[] = {start(HARD, MEDIUM, 4, SC_MATCH, 1), start(HARD, MEDIUM, 4, SC_MATCH, 1)};
    for (int tick = 0; tick < 30 * SC_TICK_RATE; tick++) {
        play_tick(&games[0]);
        play_tick(&games[1]);
    }
    for (int seat = 0; seat < 4; seat++)
        assert_memory_equal(&games[0].state.world.cars[seat].body,
                            &games[1].state.world.cars[seat].body, sizeof(ScBody));
    finish(&games[0]);
    finish(&games[1]);
}

/* The time of matches with bots, less that of the same matches from their recorded controls. */
static void print_cost(Level level, int seats)
{
    enum {
        MATCHES = 20,
        TICKS = 5 * 60 * SC_TICK_RATE
    };
    static ScControls recorded[TICKS][SC_MAX_CARS];
    double seconds = 0, calls = 0;
    for (int seed = 0; seed < MATCHES; seed++) {
        Game game = start(level, level, seats, SC_MATCH, seed);
        ScState replay = game.state;
        clock_t began = clock();
        for (int tick = 0; tick < TICKS; tick++) {
            calls += game.state.phase == SC_PLAY ? seats : 0;
            play_tick(&game);
            memcpy(recorded[tick], game.controls, sizeof game.controls);
        }
        clock_t played = clock();
        for (int tick = 0; tick < TICKS; tick++)
            sc_rules.step(&replay, recorded[tick], NULL);
        seconds += (double)((played - began) - (clock() - played)) / CLOCKS_PER_SEC;
        finish(&game);
    }
    printf("%s takes %.2f us a call with %d seats\n", sc_bots[level].name, 1e6 * seconds / calls,
           seats);
}

int main(int argc, char **argv)
{
    long_runs = argc > 1 && strcmp(argv[1], "--figures") == 0;
    for (Level level = EASY; long_runs && level <= HARD; level++) {
        print_cost(level, 2);
        print_cost(level, 6);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_hard_scores_on_an_empty_pitch),
        cmocka_unit_test(test_hard_flies_aerials),
        cmocka_unit_test(test_hard_team_mates_do_not_all_chase),
        cmocka_unit_test(test_one_car_a_team_takes_the_kickoff),
        cmocka_unit_test(test_any_seats_and_any_first_state_give_valid_controls),
        cmocka_unit_test(test_every_level_gets_out_of_trouble),
        cmocka_unit_test(test_hard_does_not_wait_for_ever_for_an_idle_team_mate),
        cmocka_unit_test(test_a_tumbling_car_lands_on_its_wheels),
        cmocka_unit_test(test_the_forecast_follows_the_simulation),
        cmocka_unit_test(test_a_seed_gives_one_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
