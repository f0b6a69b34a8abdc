/* The order of a tick, and where cars start. */
#include <parlor/chance.h>

#include "sim/tick.h"

static const float GOAL_LINE = 5215.5f; /* for the ball's centre */
static const float KICKOFF_Z = 17, RESPAWN_Z = 36;

/* A client that knows the seed can predict it. */
static ParlorChance chance_now(const ScWorld *world, int purpose)
{
    uint64_t mixed =
        ((uint64_t)world->seed << 32 | world->tick) * 0x9E3779B97F4A7C15u + (uint64_t)purpose;
    mixed = (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93u;
    return (ParlorChance){.fast = mixed ^ mixed >> 32};
}

static void spawn(ScCar *car, ParlorVec3 pos, ParlorVec3 forward)
{
    car->fuel = SC_STARTING_FUEL;
    sc_place_car(car, (ScBody){pos}, forward, (ParlorVec3){0, 0, 1});
}

void sc_kick_off(ScWorld *world)
{
    struct Spot {
        float x, y, heading_x;
    } spots[] = {{-2048, -2560, 1}, {2048, -2560, -1}, {-256, -3840}, {256, -3840}, {0, -4608}};
    ParlorChance chance = chance_now(world, SC_MAX_CARS);
    for (int index = 0; index < world->car_count; index++) {
        int pair = index / 2;
        if (index % 2 == 0) {
            int drawn = pair + parlor_chance_below(&chance, PARLOR_COUNT(spots) - pair);
            struct Spot spot = spots[drawn];
            spots[drawn] = spots[pair];
            spots[pair] = spot;
        }
        float side = index % 2 ? -1.0f : 1.0f;
        spawn(&world->cars[index],
              (ParlorVec3){side * spots[pair].x, side * spots[pair].y, KICKOFF_Z},
              (ParlorVec3){side * spots[pair].heading_x, side, 0});
    }
    world->ball = (ScBody){{0, 0, SC_BALL_REST_Z}};
    world->ball_gone = false;
    memset(world->pad_ticks, 0, sizeof world->pad_ticks);
}

static void wait_for_respawn(ScWorld *world, int index)
{
    ScCar *car = &world->cars[index];
    car->body.vel = car->body.spin = (ParlorVec3){0};
    if (--car->respawn_ticks > 0)
        return;
    static const float places[] = {-2688, -2304, 2304, 2688};
    ParlorChance chance = chance_now(world, index);
    float side = index % 2 ? -1.0f : 1.0f;
    spawn(car,
          (ParlorVec3){places[parlor_chance_below(&chance, PARLOR_COUNT(places))], -4608 * side,
                       RESPAWN_Z},
          (ParlorVec3){0, side, 0});
}

int sc_scoring_team(const ScWorld *world)
{
    return world->ball.pos.y > GOAL_LINE ? 0 : world->ball.pos.y < -GOAL_LINE ? 1 : -1;
}

/* Where all the cars are, so that four can be tested at once. */
typedef struct Places {
    float x[SC_MAX_CARS], y[SC_MAX_CARS], z[SC_MAX_CARS];
} Places;

static ParlorSeats cars_near(const Places *places, ParlorVec3 pos)
{
    ParlorSeats near = 0;
    for (int first = 0; first < SC_MAX_CARS; first += 4) {
        ScLanes3 apart = sc_sub((ScLanes3){sc_load(&places->x[first]), sc_load(&places->y[first]),
                                           sc_load(&places->z[first])},
                                sc_all3(pos));
        near |= (ParlorSeats)sc_bits(sc_dot(apart, apart) < 4 * SC_CAR_REACH * SC_CAR_REACH)
                << first;
    }
    return near;
}

/* Finds what a car is near, so that the rest of the tick can skip all that it is not. */
static void look_around(ScTick *tick, int index, const Places *places)
{
    const ScWorld *world = tick->world;
    ParlorVec3 pos = world->cars[index].body.pos;
    ScCarTick *car = &tick->cars[index];
    *car = (ScCarTick){{0, 0, -SC_GRAVITY}};
    /* The ramps change their radius, so the field is a little steeper than a true distance. */
    const float reach = SC_CAR_REACH + 16;
    if (sc_only_floor_is_near(pos))
        car->surroundings = pos.z < reach ? SC_FLOOR_NEAR : SC_NOTHING_NEAR;
    else
        car->surroundings = sc_arena(pos).distance < reach ? SC_WALL_NEAR : SC_NOTHING_NEAR;
    if (sc_within(pos, world->ball.pos, SC_CAR_REACH + SC_BALL_RADIUS + 2) && !world->ball_gone)
        car->nearby = parlor_seat_bit(SC_BALL);
    car->nearby |= cars_near(places, pos) & tick->driving & ~parlor_seat_bit(index);
}

static void survey(ScTick *tick)
{
    Places places = {0};
    for (int index = 0; index < tick->world->car_count; index++) {
        const ScCar *car = &tick->world->cars[index];
        if (car->demolished) {
            wait_for_respawn(tick->world, index);
            continue;
        }
        tick->driving |= parlor_seat_bit(index);
        places.x[index] = car->body.pos.x;
        places.y[index] = car->body.pos.y;
        places.z[index] = car->body.pos.z;
    }
    for (ParlorSeats cars = tick->driving; cars; cars &= cars - 1)
        look_around(tick, parlor_seats_first(cars), &places);
}

/* Over open floor, the lowest corner of the box decides. */
static bool could_touch_arena(const ScTick *tick, int index)
{
    if (tick->cars[index].surroundings != SC_FLOOR_NEAR)
        return tick->cars[index].surroundings == SC_WALL_NEAR;
    const ScCar *car = &tick->world->cars[index];
    ScLanes up = {car->axes.forward.z, car->axes.right.z, car->axes.up.z};
    ScLanes lowest = sc_pack(SC_BOX_CENTRE) * up - sc_pack(SC_BOX_HALF) * sc_abs(up);
    return car->body.pos.z + sc_sum(lowest) < SC_CAR_CONTACT_GAP + 0.01f;
}

static bool is_zero(ParlorVec3 v)
{
    return v.x == 0 && v.y == 0 && v.z == 0;
}

ScReport sc_step(ScWorld *world, const ScControls *controls)
{
    /* Its list of contacts is too long to clear in every tick. */
    ScTick tick;
    tick.world = world;
    tick.driving = 0;
    tick.ball_asleep = is_zero(world->ball.vel) && is_zero(world->ball.spin);
    tick.ball_kick = (ParlorVec3){0};
    tick.report = (ScReport){0};
    tick.contact_count = 0;
    world->tick++;
    sc_refill_pads(world);
    survey(&tick);

    for (ParlorSeats cars = tick.driving; cars; cars &= cars - 1)
        sc_drive_car(&tick, parlor_seats_first(cars), &controls[parlor_seats_first(cars)]);
    for (ParlorSeats cars = tick.driving; cars; cars &= cars - 1) {
        int index = parlor_seats_first(cars);
        if (could_touch_arena(&tick, index))
            sc_find_wall_contacts(&tick, index);
        for (ParlorSeats later = tick.cars[index].nearby & cars; later; later &= later - 1)
            sc_find_car_contacts(&tick, index, parlor_seats_first(later));
    }
    sc_find_ball_contacts(&tick);
    sc_solve(&tick);

    for (ParlorSeats cars = tick.driving; cars; cars &= cars - 1) {
        sc_move_car(&tick, parlor_seats_first(cars));
        sc_collect_pads(world, &world->cars[parlor_seats_first(cars)]);
    }
    sc_move_ball(&tick);
    return tick.report;
}
