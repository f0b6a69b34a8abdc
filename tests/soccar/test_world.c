/* What the reference runs do not reach: the ramps, the goals, crowds of cars, and bad input. */
#include <parlor/chance.h>

#include "sim/tick.h"
#include "support/check.h"

static const ParlorVec3 UP = {0, 0, 1};
static const ScControls idle[SC_MAX_CARS];

static ScWorld one_car(ParlorVec3 pos, ParlorVec3 forward, float speed)
{
    ScWorld world = {.car_count = 1, .ball = {{-2000, -2000, 1000}}, .cars = {{.fuel = 100}}};
    sc_place_car(&world.cars[0], (ScBody){pos, parlor_vec3_scale(forward, speed)}, forward, UP);
    return world;
}

static void run(ScWorld *world, ScControls controls, int ticks)
{
    while (ticks-- > 0)
        sc_step(world, (ScControls[SC_MAX_CARS]){controls});
}

/* New controls every 2 to 60 ticks, and a launched ball after each goal or kickoff. */
typedef struct Brawl {
    ScWorld world;
    ScControls controls[SC_MAX_CARS];
    int held_for[SC_MAX_CARS];
    ParlorChance chance;
} Brawl;

static ScReport brawl_on(Brawl *brawl, uint32_t kickoff_every)
{
    ParlorChance *chance = &brawl->chance;
    ScWorld *world = &brawl->world;
    if (world->tick % kickoff_every == 0 || sc_scoring_team(world) >= 0) {
        sc_kick_off(world);
        world->ball.vel.x = parlor_chance_between(chance, -2000, 2000);
        world->ball.vel.y = parlor_chance_between(chance, -2000, 2000);
        world->ball.vel.z = parlor_chance_between(chance, 0, 1000);
    }
    for (int car = 0; car < world->car_count; car++) {
        if (--brawl->held_for[car] > 0)
            continue;
        float axes[5];
        for (int i = 0; i < PARLOR_COUNT(axes); i++)
            axes[i] = parlor_chance_between(chance, -1, 1);
        int buttons = parlor_chance_below(chance, 32);
        brawl->controls[car] =
            (ScControls){axes[0], axes[1],          axes[2],         axes[3],
                         axes[4], buttons % 4 == 0, buttons / 4 % 2, buttons / 8 == 0};
        brawl->held_for[car] = 2 + parlor_chance_below(chance, 59);
    }
    return sc_step(world, brawl->controls);
}

static void assert_inside(const ScBody *body, float least_clearance)
{
    float sum = parlor_vec3_length(body->pos) + parlor_vec3_length(body->vel) +
                parlor_vec3_length(body->spin);
    if (!isfinite(sum) || sc_arena(body->pos).distance < least_clearance)
        fail_msg("a body is at %g %g %g", body->pos.x, body->pos.y, body->pos.z);
}

static void test_nothing_leaves_the_arena_in_an_hour(void **unused)
{
    Brawl brawl = {.world.car_count = SC_MAX_CARS, .chance = {1}};
    int sunk_for[SC_MAX_CARS] = {0};
    ScReport seen = {0};
    for (int tick = 0; tick < scaled_count(3600 * SC_TICK_RATE); tick++) {
        ScReport report = brawl_on(&brawl, 60 * SC_TICK_RATE);
        seen = (ScReport){seen.touched_ball | report.touched_ball, seen.bumped | report.bumped};
        assert_inside(&brawl.world.ball, 30);
        for (int index = 0; index < SC_MAX_CARS; index++) {
            ScCar *car = &brawl.world.cars[index];
            /* Fuel for ever, so that they reach the walls at speed. */
            car->fuel = 100;
            assert_inside(&car->body, -25);
            sunk_for[index] = sc_arena(sc_box_of(car).centre).distance < 12 && !car->respawn_ticks
                                  ? sunk_for[index] + 1
                                  : 0;
            assert_true(sunk_for[index] < 12);
        }
    }
    assert_true(seen.touched_ball && seen.bumped);
}

static uint64_t hash_of(const ScWorld *world)
{
    uint64_t hash = 0;
    for (int index = 0; index <= world->car_count; index++) {
        uint32_t words[sizeof(ScBody) / 4];
        memcpy(words, index < world->car_count ? &world->cars[index].body : &world->ball,
               sizeof words);
        for (int i = 0; i < PARLOR_COUNT(words); i++)
            hash = (hash ^ words[i]) * 0x100000001B3u;
    }
    return hash;
}

/* test_builds.py runs this under other compilers too. A change of the model changes the hash. */
static void test_every_build_reaches_the_same_state(void **unused)
{
    Brawl brawl = {.world = {.seed = 5, .car_count = SC_MAX_CARS}, .chance = {2}};
    uint64_t hash = 0;
    for (int tick = 0; tick < 100000; tick++) {
        brawl_on(&brawl, 1200);
        hash = hash * 31 + hash_of(&brawl.world);
    }
    assert_int_equal(hash, 0x70E40536CDBEDF52u);
}

static void test_a_copy_from_mid_collision_has_the_same_future(void **unused)
{
    Brawl brawl = {.world.car_count = SC_MAX_CARS, .chance = {3}};
    while (!brawl_on(&brawl, 1200).bumped)
        continue;
    Brawl copy = brawl;
    for (int tick = 0; tick < 2000; tick++)
        brawl_on(&brawl, 1200);
    for (int tick = 0; tick < 2000; tick++)
        brawl_on(&copy, 1200);
    assert_int_equal(hash_of(&copy.world), hash_of(&brawl.world));
}

static void test_a_car_drives_up_the_wall_onto_the_ceiling(void **unused)
{
    ScWorld world = one_car((ParlorVec3){3000, 500, 17}, (ParlorVec3){1, 0, 0}, 1390);
    const ScCar *car = &world.cars[0];
    while (car->body.pos.z < 256 && world.tick < 600)
        run(&world, (ScControls){1}, 1);
    assert_near(parlor_vec3_length(car->body.vel), 1300, 40);
    while (car->body.pos.x > 3500 && world.tick < 600) {
        run(&world, (ScControls){1, .boost = true}, 1);
        assert_true(car->on_ground);
    }
    assert_near(car->axes.up.z, -1, 0.01);
    assert_near(car->body.pos.z, SC_CEILING - 17, 5);
}

static void test_a_car_drives_along_the_wall_round_a_corner(void **unused)
{
    ScWorld world = one_car((ParlorVec3){0}, (ParlorVec3){0, 1, 0}, 0);
    ScCar *car = &world.cars[0];
    sc_place_car(car, (ScBody){{SC_SIDE_WALL - 17, 3000, 1100}, {0, 1800, 0}},
                 (ParlorVec3){0, 1, 0}, (ParlorVec3){-1, 0, 0});
    while (car->body.pos.x > 2000 && world.tick < 600) {
        run(&world, (ScControls){1, .boost = true}, 1);
        assert_true(car->on_ground);
    }
    assert_near(car->axes.up.y, -1, 0.01);
}

static void test_a_car_drives_into_a_goal_and_out(void **unused)
{
    ScWorld world = one_car((ParlorVec3){300, 4600, 17}, (ParlorVec3){0, 1, 0}, 0);
    while (world.cars[0].body.pos.y < 5700 && world.tick < 600)
        run(&world, (ScControls){0.4f}, 1);
    assert_true(world.tick < 600);
    run(&world, (ScControls){-1}, 330);
    assert_true(world.cars[0].body.pos.y < 4900 && world.cars[0].on_ground);
}

static void test_a_post_stops_a_car_and_deflects_the_ball(void **unused)
{
    ScWorld world = one_car((ParlorVec3){0}, (ParlorVec3){0, 1, 0}, 0);
    /* Nose first at the edge, so that no corner meets a wall before it does. */
    ParlorVec3 heading = parlor_vec3_unit((ParlorVec3){1, 1, 0}),
               post = {SC_GOAL_HALF_WIDTH, SC_BACK_WALL, 400};
    sc_place_car(&world.cars[0],
                 (ScBody){parlor_vec3_along(post, heading, -100), parlor_vec3_scale(heading, 600)},
                 heading, UP);
    world.ball = (ScBody){{-SC_GOAL_HALF_WIDTH + 60, 4900, 400}, {0, 1500, 0}};
    for (int tick = 0; tick < 20; tick++) {
        run(&world, idle[0], 1);
        assert_true(parlor_vec3_dot(parlor_vec3_sub(post, world.cars[0].body.pos), heading) > 68);
    }
    assert_true(world.ball.vel.x > 500);
}

/* Floor, side wall, corner wall, side ramp, back ramp, the back of a goal, and a post. */
static const ParlorVec3 pinning_places[] = {{0, 0, 93},      {4000, 0, 1000},   {3500, 4400, 1000},
                                            {3950, 0, 140},  {1000, 5020, 100}, {0, 5900, 256},
                                            {850, 5070, 400}};

/* The ball is awake on the nearest surface, and a row of cars points straight at it. */
static ScWorld pinned_ball(ParlorVec3 place, int cars, float gap, float speed)
{
    ParlorClearance field = sc_arena(place);
    ScWorld world = {
        .car_count = cars,
        .ball = {parlor_vec3_along(place, field.normal, SC_BALL_REST_Z - field.distance),
                 .spin = {0, 0, 0.01f}}};
    ParlorVec3 forward = parlor_vec3_scale(field.normal, -1),
               up = field.normal.z > 0.9f ? (ParlorVec3){1, 0, 0} : UP;
    for (int index = 0; index < cars; index++) {
        ScCar *car = &world.cars[index];
        sc_place_car(car, (ScBody){.vel = parlor_vec3_scale(forward, speed)}, forward, up);
        float behind = SC_BALL_RADIUS + gap + SC_BOX_HALF.x * (float)(2 * index + 1);
        car->body.pos = parlor_vec3_sub(parlor_vec3_along(world.ball.pos, forward, -behind),
                                        sc_box_of(car).centre);
    }
    return world;
}

typedef struct Sinking {
    float deepest;
    int longest; /* ticks in a row at more than 4 deep */
} Sinking;

/* Every car boosts, and is kept from turning so that it does not slip off the ball. */
static void push(ScWorld world, int ticks, Sinking *worst)
{
    const ScWorld start = world;
    ScControls controls[SC_MAX_CARS];
    bool touched = false;
    for (int sunk_for = 0; ticks > 0; ticks--) {
        for (int index = 0; index < world.car_count; index++) {
            controls[index] = (ScControls){1, .boost = true};
            world.cars[index].fuel = 100;
            world.cars[index].axes = start.cars[index].axes;
            world.cars[index].body.spin = (ParlorVec3){0};
        }
        touched |= sc_step(&world, controls).touched_ball != 0;
        float depth = SC_BALL_RADIUS - sc_arena(world.ball.pos).distance;
        assert_true(isfinite(depth));
        sunk_for = depth > 4 ? sunk_for + 1 : 0;
        *worst = (Sinking){fmaxf(worst->deepest, depth), MAX(worst->longest, sunk_for)};
    }
    assert_true(touched);
}

static void assert_shallow(const char *what, Sinking worst, float deepest, int longest)
{
    print_message("%s: %.1f deep, for %d ticks\n", what, worst.deepest, worst.longest);
    assert_true(worst.deepest < deepest && worst.longest <= longest);
}

static void test_a_pushed_ball_does_not_sink(void **unused)
{
    Sinking worst = {0};
    for (int place = 0; place < PARLOR_COUNT(pinning_places); place++)
        for (int cars = 1; cars <= 4; cars++)
            push(pinned_ball(pinning_places[place], cars, 0, 0), 5 * SC_TICK_RATE, &worst);
    assert_shallow("pushed", worst, 6, 1);
}

/* The gaps cover a tick's travel, which decides how far the car is in when the contact is found. */
static void test_a_rammed_ball_is_out_again_a_tick_later(void **unused)
{
    Sinking awake = {0}, asleep = {0};
    for (int gap = 0; gap < 20; gap++) {
        for (int place = 0; place < PARLOR_COUNT(pinning_places); place++)
            push(pinned_ball(pinning_places[place], 1, (float)gap, 2300), 30, &awake);
        /* A sleeping ball has no contact with the floor in the tick of the hit. */
        ScWorld world = pinned_ball(pinning_places[0], 1, (float)gap, 2300);
        world.ball.spin.z = 0;
        push(world, 30, &asleep);
    }
    assert_shallow("rammed", awake, 10.5f, 1);
    assert_shallow("rammed asleep", asleep, 25.5f, 1);
}

static ParlorVec3 in_cube(ParlorChance *chance)
{
    float x = parlor_chance_between(chance, -1, 1), y = parlor_chance_between(chance, -1, 1);
    return (ParlorVec3){x, y, parlor_chance_between(chance, -1, 1)};
}

/* Each comes at full speed from a free place of its own. */
static void aim_at_ball(ScWorld *world, int index, ParlorChance *chance)
{
    ParlorVec3 pos, away;
    bool is_free = false;
    for (int distance = 220; !is_free; distance++) {
        away = parlor_vec3_unit(in_cube(chance));
        pos = parlor_vec3_along(world->ball.pos, away, (float)distance);
        is_free = sc_arena(pos).distance > 70;
        for (int other = 0; other < index; other++)
            is_free &= !sc_within(pos, world->cars[other].body.pos, 150);
    }
    sc_place_car(&world->cars[index], (ScBody){pos, parlor_vec3_scale(away, -2300)},
                 parlor_vec3_scale(away, -1), in_cube(chance));
}

static void test_four_cars_cannot_pinch_the_ball_through_a_surface(void **unused)
{
    ParlorChance chance = {5};
    Sinking worst = {0};
    for (int i = 0; i < scaled_count(7000); i++) {
        ScWorld world = pinned_ball(pinning_places[i % PARLOR_COUNT(pinning_places)], 4, 0, 0);
        for (int index = 0; index < world.car_count; index++)
            aim_at_ball(&world, index, &chance);
        push(world, 30, &worst);
    }
    assert_shallow("pinched", worst, 55, 5);
}

static float speed_of(const ScWorld *world)
{
    return parlor_vec3_length(world->cars[0].body.vel);
}

static ScWorld on_open_floor(float speed)
{
    return one_car((ParlorVec3){0, -4000, 17.032f}, (ParlorVec3){0, 1, 0}, speed);
}

static void test_throttle_and_boost_reach_their_speeds_on_time(void **unused)
{
    static const struct {
        uint32_t tick;
        float speed;
    } marks[] = {{60, 624}, {120, 1002}, {240, 1360}, {600, 1410}};
    ScWorld world = on_open_floor(0);
    for (int i = 0; i < PARLOR_COUNT(marks); i++) {
        run(&world, (ScControls){1}, (int)(marks[i].tick - world.tick));
        assert_near(speed_of(&world), marks[i].speed, 1);
    }
    world = on_open_floor(0);
    while (speed_of(&world) < 2200 && world.tick < 600)
        run(&world, (ScControls){1, .boost = true}, 1);
    assert_int_equal(world.tick, 191);
    while (speed_of(&world) < 2299.99f && world.tick < 600)
        run(&world, (ScControls){1, .boost = true}, 1);
    assert_int_equal(world.tick, 203);
}

static float top_of_jump(int held_for, int second_press)
{
    ScWorld world = on_open_floor(0);
    run(&world, idle[0], SC_TICK_RATE);
    float top = 0;
    for (int tick = 0; tick < 2 * SC_TICK_RATE; tick++) {
        run(&world, (ScControls){.jump = tick < held_for || tick == second_press}, 1);
        top = fmaxf(top, world.cars[0].body.pos.z);
    }
    return top;
}

static void test_jumps_reach_their_heights(void **unused)
{
    assert_near(top_of_jump(1, -1), 89.2, 0.1);
    assert_near(top_of_jump(30, -1), 231.8, 0.1);
    assert_near(top_of_jump(25, 30), 476.2, 0.1);
}

static void test_full_lock_turns_on_its_radius(void **unused)
{
    for (int boost = 0; boost < 2; boost++) {
        ScWorld world = one_car((ParlorVec3){0, 0, 17}, (ParlorVec3){1, 0, 0}, boost ? 2300 : 1200);
        for (int tick = 0; tick < 10 * SC_TICK_RATE; tick++) {
            world.cars[0].fuel = 100;
            run(&world, (ScControls){1, 1, .boost = boost}, 1);
        }
        assert_near(speed_of(&world), boost ? 2300 : 1236, 1);
        assert_near(speed_of(&world) / world.cars[0].body.spin.z, boost ? 1162 : 528, 1);
    }
}

/* Where in a tick they meet moves these by up to 30, so the car starts as in `hit_centre`. */
static void test_a_hit_sends_the_resting_ball_off(void **unused)
{
    ScWorld world = one_car((ParlorVec3){0, -603, 17.032f}, (ParlorVec3){0, 1, 0}, 1400);
    world.ball = (ScBody){{0, 0, SC_BALL_REST_Z}};
    while (!sc_step(&world, (ScControls[]){{1}}).touched_ball)
        assert_true(world.tick < 600);
    assert_near(world.ball.vel.y, 1860, 2);
    assert_near(world.ball.vel.z, 563, 2);
    assert_near(world.cars[0].body.vel.y, 1236, 2);
}

static void test_the_tight_back_ramp_scrapes_speed_off(void **unused)
{
    ScWorld world = one_car((ParlorVec3){2000, 4500, 17}, (ParlorVec3){0, 1, 0}, 1390);
    while (world.cars[0].body.pos.z < 160 && world.tick < 600)
        run(&world, (ScControls){1}, 1);
    assert_near(speed_of(&world), 960, 20);
}

static void test_wheels_on_the_ball_give_the_dodge_back(void **unused)
{
    ScWorld world = one_car((ParlorVec3){-9, 0, 1099}, (ParlorVec3){1, 0, 0}, 0);
    world.ball = (ScBody){{0, 0, 1000}};
    world.cars[0].jump =
        (ScJump){.jumped = true, .jump_ticks = 200, .dodged = true, .dodge_ticks = 200};
    run(&world, idle[0], 1);
    assert_true(world.cars[0].on_ground);
    assert_false(world.cars[0].jump.dodged);
}

static void test_pads_fill_and_return(void **unused)
{
    ScWorld world = one_car((ParlorVec3){3584, 200, 17}, (ParlorVec3){1, 0, 0}, 0);
    ScCar *car = &world.cars[0];
    car->fuel = 0;
    run(&world, idle[0], 1);
    assert_near(car->fuel, 100, 0);
    car->fuel = 0;
    run(&world, idle[0], 10 * SC_TICK_RATE - 1);
    assert_near(car->fuel, 0, 0);
    run(&world, idle[0], 2);
    assert_near(car->fuel, 100, 0);
    for (int outside = 0; outside < 2; outside++) {
        world = one_car((ParlorVec3){0, -4240 - 140 - 8 * (float)outside, 17},
                        (ParlorVec3){1, 0, 0}, 0);
        car->fuel = 5;
        run(&world, idle[0], 5);
        assert_near(car->fuel, outside ? 5 : 17, 0);
    }
}

static void test_every_pad_is_found_out_to_its_rim(void **unused)
{
    for (int index = 0; index < SC_PADS; index++) {
        ScPad pad = sc_pads[index];
        for (int outside = 0; outside < 2; outside++) {
            float offset = (pad.big ? 207.0f : 143.0f) + 2 * (float)outside;
            ScWorld world =
                one_car((ParlorVec3){pad.x + offset, pad.y, 17}, (ParlorVec3){1, 0, 0}, 0);
            world.cars[0].fuel = 0;
            run(&world, idle[0], 1);
            assert_int_equal(world.pad_ticks[index] > 0, !outside);
        }
    }
}

static void test_a_demolished_car_returns_after_three_seconds(void **unused)
{
    ScWorld world = one_car((ParlorVec3){0, 0, 17}, (ParlorVec3){1, 0, 0}, 2300);
    world.car_count = 2;
    sc_place_car(&world.cars[1], (ScBody){{400, 0, 17}}, (ParlorVec3){0, 1, 0}, UP);
    while (!sc_step(&world, (ScControls[]){{1, .boost = true}, {0}}).demolished)
        assert_true(world.tick < 60);
    run(&world, idle[0], 3 * SC_TICK_RATE - 1);
    assert_true(world.cars[1].respawn_ticks > 0);
    run(&world, idle[0], 1);
    assert_near(world.cars[1].body.pos.y, 4608, 0);
    assert_near(world.cars[1].axes.forward.y, -1, 0);
    assert_near(world.cars[1].fuel, SC_STARTING_FUEL, 0);
}

static void test_a_kickoff_is_mirrored_and_ends_a_dodge(void **unused)
{
    ScWorld world = one_car((ParlorVec3){0, 0, 500}, (ParlorVec3){1, 0, 0}, 0);
    run(&world, (ScControls){.pitch = -1, .jump = true}, 10);
    assert_true(world.cars[0].jump.dodging);
    world.car_count = SC_MAX_CARS;
    sc_kick_off(&world);
    for (int index = 0; index < SC_MAX_CARS; index += 2) {
        assert_true(world.cars[index].body.pos.y < 0);
        assert_near(parlor_vec3_length(parlor_vec3_add(world.cars[index].body.pos,
                                                       world.cars[index + 1].body.pos)),
                    34, 0);
        for (int other = 0; other < index; other++)
            assert_false(sc_within(world.cars[index].body.pos, world.cars[other].body.pos, 500));
    }
    run(&world, idle[0], 120);
    assert_near(parlor_vec3_length(world.cars[0].body.spin), 0, 0.01);
}

static void test_wild_controls_are_clamped_or_zeroed(void **unused)
{
    ScWorld wild = one_car((ParlorVec3){0, 0, 40}, (ParlorVec3){1, 0, 0}, 0), tame = wild;
    run(&wild, (ScControls){INFINITY, -7, NAN, 1e30f, NAN}, 100);
    run(&tame, (ScControls){1, -1, 0, 1, 0}, 100);
    assert_int_equal(hash_of(&wild), hash_of(&tame));
}

static void test_the_shortcut_over_open_floor_is_true(void **unused)
{
    ParlorChance chance = {4};
    for (int i = 0; i < scaled_count(1000000); i++) {
        ParlorVec3 point = parlor_vec3_add(
            sc_times(in_cube(&chance), (ParlorVec3){4096, 5120, 1024}), (ParlorVec3){0, 0, 1024});
        if (!sc_only_floor_is_near(point))
            continue;
        point = parlor_vec3_along(point, parlor_vec3_unit(in_cube(&chance)), 149);
        assert_near(fminf(sc_arena(point).distance, 10), fminf(point.z, 10), 0);
    }
}

static void test_exact_trigonometry_agrees_with_libm(void **unused)
{
    for (int step = -2000; step <= 2000; step++) {
        float angle = (float)step / 200;
        assert_near(parlor_sin(angle), sinf(angle), 2e-6);
        assert_near(parlor_cos(angle), cosf(angle), 2e-6);
        assert_near(parlor_atan2(3 * sinf(angle), 3 * cosf(angle)),
                    atan2f(3 * sinf(angle), 3 * cosf(angle)), 2e-6);
    }
}

/* An argument picks tests by a pattern. */
int main(int argc, char **argv)
{
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_nothing_leaves_the_arena_in_an_hour),
        cmocka_unit_test(test_every_build_reaches_the_same_state),
        cmocka_unit_test(test_a_copy_from_mid_collision_has_the_same_future),
        cmocka_unit_test(test_a_car_drives_up_the_wall_onto_the_ceiling),
        cmocka_unit_test(test_a_car_drives_along_the_wall_round_a_corner),
        cmocka_unit_test(test_a_car_drives_into_a_goal_and_out),
        cmocka_unit_test(test_a_post_stops_a_car_and_deflects_the_ball),
        cmocka_unit_test(test_a_pushed_ball_does_not_sink),
        cmocka_unit_test(test_a_rammed_ball_is_out_again_a_tick_later),
        cmocka_unit_test(test_four_cars_cannot_pinch_the_ball_through_a_surface),
        cmocka_unit_test(test_throttle_and_boost_reach_their_speeds_on_time),
        cmocka_unit_test(test_jumps_reach_their_heights),
        cmocka_unit_test(test_full_lock_turns_on_its_radius),
        cmocka_unit_test(test_a_hit_sends_the_resting_ball_off),
        cmocka_unit_test(test_the_tight_back_ramp_scrapes_speed_off),
        cmocka_unit_test(test_wheels_on_the_ball_give_the_dodge_back),
        cmocka_unit_test(test_pads_fill_and_return),
        cmocka_unit_test(test_every_pad_is_found_out_to_its_rim),
        cmocka_unit_test(test_a_demolished_car_returns_after_three_seconds),
        cmocka_unit_test(test_a_kickoff_is_mirrored_and_ends_a_dodge),
        cmocka_unit_test(test_wild_controls_are_clamped_or_zeroed),
        cmocka_unit_test(test_the_shortcut_over_open_floor_is_true),
        cmocka_unit_test(test_exact_trigonometry_agrees_with_libm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
