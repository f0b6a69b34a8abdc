/* On the wheels: steering, speed, and the ways off a wall and out of a goal. */
#include "bots/bot.h"

static const float STEER_GAIN = 6;
static const float STEER_DAMPING = 0.16f;
static const float SLIDE_ANGLE = 2.2f; /* a sharper turn takes the handbrake */
static const float SLIDE_SPEED = 700;
static const float BOOST_ANGLE = 0.39f;
static const float GENTLE_TURN = 0.2f; /* needs no slowing */
static const float SLOWEST_TURN = 500;
static const float SHARP_TURN_SPEED = 910;
static const float BRAKE_MARGIN = 56; /* it coasts off less excess speed than this */
static const float THROTTLE_GAIN = 0.02f, CRUISING_THROTTLE = 0.2f;
static const float BOOST_MARGIN = 30;
static const float SLOW_BOOST_MARGIN = 400; /* for a speed that the engine alone can reach */
static const float POST_CLEARANCE = 200, WALL_HEIGHT = 150, DESCENT_RUN = 500;
static const float PARKING_RADIUS = 450, PARKING_ANGLE = 0.5f, PARKING_SPEED = 450,
                   APPROACH_RATE = 1.5f;

void sc_sprint_on(ScSprint *sprint, float seconds, float top_speed)
{
    static const ParlorKnot engine[] = {{-1, 3500}, {0, 1600}, {1400, 160}, {SC_ENGINE_SPEED, 0}};
    float acceleration = PARLOR_CURVE(sprint->speed, engine);
    if (sprint->fuel > 0)
        acceleration += SC_GROUND_THRUST;
    float speed = parlor_min(sprint->speed + acceleration * seconds, top_speed);
    sprint->distance += (sprint->speed + speed) / 2 * seconds;
    sprint->speed = speed;
    sprint->fuel -= SC_FUEL_PER_SECOND * seconds;
}

float sc_turning_radius(float speed)
{
    static const ParlorKnot radius[] = {
        {0, 145}, {500, 255}, {1000, 430}, {1500, 730}, {2300, 1160}};
    return PARLOR_CURVE(speed, radius);
}

float sc_cornering_speed(float radius)
{
    static const ParlorKnot speed[] = {
        {145, 0}, {255, 500}, {430, 1000}, {730, 1500}, {1160, 2300}};
    return parlor_max(PARLOR_CURVE(radius, speed), SLOWEST_TURN);
}

/* In the plane of the car, so that it holds on a wall too. */
float sc_bearing(const ScCar *car, ParlorVec3 place)
{
    ParlorVec3 offset = parlor_vec3_sub(place, car->body.pos);
    return parlor_atan2(parlor_vec3_dot(offset, car->axes.right),
                        parlor_vec3_dot(offset, car->axes.forward));
}

/* What to steer for when the straight line would lead through a post or along a wall. */
static ParlorVec3 way_towards(const ScCar *car, ParlorVec3 place)
{
    ParlorVec3 pos = car->body.pos;
    const float mouth = SC_GOAL_HALF_WIDTH - POST_CLEARANCE;
    if (fabsf(pos.y) > SC_BACK_WALL && fabsf(place.y) < SC_BACK_WALL) {
        float line = copysignf(SC_BACK_WALL - POST_CLEARANCE / 2, pos.y);
        float part = parlor_clamp((pos.y - line) / (pos.y - place.y), 0, 1);
        float crossing = parlor_lerp(pos.x, place.x, part);
        if (fabsf(crossing) > mouth)
            return (ParlorVec3){copysignf(mouth, crossing), line, 0};
    } else if (pos.z > WALL_HEIGHT) {
        return parlor_vec3_along(sc_flat(pos), sc_flat_direction(pos, place), DESCENT_RUN);
    }
    return sc_flat(place);
}

static void hold_speed(const ScBot *bot, float wanted, bool may_boost, ScControls *controls)
{
    float speed = sc_forward_speed(bot->car), lack = wanted - speed;
    /* With no throttle, a car slides down a wall. */
    float least = sc_is_on_floor(bot->car) ? 0 : CRUISING_THROTTLE / 2;
    if (lack < -BRAKE_MARGIN && sc_is_on_floor(bot->car))
        controls->throttle = parlor_max((lack + BRAKE_MARGIN) / BRAKE_MARGIN, -1);
    else
        controls->throttle = parlor_clamp(THROTTLE_GAIN * lack + CRUISING_THROTTLE, least, 1);
    controls->boost = may_boost && bot->skills->boosts &&
                      lack > (wanted > SC_ENGINE_SPEED ? BOOST_MARGIN : SLOW_BOOST_MARGIN);
}

void sc_drive_to(const ScBot *bot, ParlorVec3 place, float speed, ScControls *controls)
{
    const ScCar *car = bot->car;
    place = way_towards(car, place);
    float bearing = sc_bearing(car, place), turn = fabsf(bearing);
    float turning = parlor_vec3_dot(car->body.spin, car->axes.up);
    controls->steer = parlor_clamp(STEER_GAIN * bearing - STEER_DAMPING * turning, -1, 1);
    speed = parlor_min(speed, bot->skills->top_speed);
    if (!sc_is_on_floor(car)) {
        speed = parlor_max(speed, 2 * SLOWEST_TURN);
    } else if (turn > GENTLE_TURN) {
        /* Any faster, and it would circle the place. */
        float radius = sc_flat_distance(car->body.pos, place) /
                       (2 * parlor_sin(parlor_min(turn, PARLOR_PI / 2)));
        speed = parlor_min(speed, sc_cornering_speed(radius));
        if (turn > SLIDE_ANGLE)
            speed = parlor_min(speed, SHARP_TURN_SPEED);
        controls->handbrake = turn > SLIDE_ANGLE && sc_forward_speed(car) > SLIDE_SPEED;
    }
    hold_speed(bot, speed, turn < BOOST_ANGLE, controls);
}

void sc_wait_at(const ScBot *bot, ParlorVec3 place, float speed, ScControls *controls)
{
    const ScCar *car = bot->car;
    float distance = sc_flat_distance(car->body.pos, place);
    float to_ball = sc_bearing(car, bot->world->ball.pos);
    /* Once it has turned to the ball it stays further out, or it would never come to rest. */
    bool settling = sc_forward_speed(car) < 1.5f * PARKING_SPEED;
    if (distance > (settling ? 2 : 1) * PARKING_RADIUS || !sc_is_on_floor(car)) {
        sc_drive_to(bot, place, parlor_min(speed, APPROACH_RATE * distance), controls);
        return;
    }
    controls->steer = parlor_clamp(STEER_GAIN * to_ball, -1, 1);
    hold_speed(bot, PARKING_SPEED * parlor_clamp(4 * (fabsf(to_ball) - PARKING_ANGLE), -0.1f, 1),
               false, controls);
}
