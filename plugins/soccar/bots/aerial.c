/* Aerials: two jumps, then boost to make up the gap between a free fall and the ball. */
#include "bots/bot.h"

static const float JUMP_SECONDS = 0.2f; /* how long the first jump pushes */
static const float SECOND_JUMP_AT = 0.22f, SECOND_JUMP_BY = 0.4f;

static const float FURTHEST_BALL = 2800;
static const float LONGEST_FLIGHT = 2;
static const float WORST_AIM = 0.67f;    /* from its heading to the ball, seen from above */
static const float WORST_CUT = 1.6f;     /* from there to where the ball should go */
static const float THRUST_SHARE = 0.83f; /* the rest is kept for corrections */
static const float TILT_SECONDS = 0.15f; /* a radian */
static const float SPARE_FUEL = 2.3f;

static const float CONTACT_DISTANCE = 110;
static const float HIT_BELOW = 23;
static const float LINED_UP = 0.86f;   /* the cosine at which it boosts */
static const float LEAST_THRUST = 400; /* any less can wait */
static const float NEAR_ENOUGH = 37;
static const float HOPELESS = 2.6f; /* times its thrust */

static ParlorVec3 contact_point(const ScBot *bot, const ScShot *shot)
{
    ParlorVec3 push = sc_easiest_push(shot, bot->car->body.pos);
    ParlorVec3 contact = parlor_vec3_along(shot->ball, push, -CONTACT_DISTANCE);
    contact.z -= HIT_BELOW;
    return contact;
}

/* What boost must add to the car's path, counting what is left of the jumps. */
static ParlorVec3 gap_to(const ScBot *bot, const ScShot *shot, float elapsed)
{
    const ScCar *car = bot->car;
    float seconds = sc_seconds_until(bot, shot->tick);
    float pushing = parlor_max(JUMP_SECONDS - elapsed, 0);
    float lift = SC_JUMP_THRUST * pushing * (seconds - pushing / 2);
    if (elapsed == 0)
        lift += SC_JUMP_SPEED * seconds;
    if (!car->jump.doubled && elapsed < SECOND_JUMP_BY)
        lift += SC_JUMP_SPEED * (seconds - pushing);
    ParlorVec3 end = parlor_vec3_along(parlor_vec3_along(car->body.pos, car->body.vel, seconds),
                                       car->axes.up, lift);
    end.z -= SC_GRAVITY / 2 * seconds * seconds;
    return parlor_vec3_sub(contact_point(bot, shot), end);
}

/* Is there time to point the nose along the gap, and then the thrust and fuel to close it? */
static bool can_close(const ScBot *bot, ParlorVec3 gap, float seconds)
{
    const ScCar *car = bot->car;
    float distance = parlor_vec3_length(gap);
    float tilt = parlor_atan2(parlor_vec3_length(parlor_vec3_cross(gap, car->axes.forward)),
                              parlor_vec3_dot(gap, car->axes.forward));
    float burning = seconds - TILT_SECONDS * tilt;
    if (burning <= 0)
        return false;
    float share = 2 * distance / (burning * burning * SC_AIR_THRUST);
    return share < THRUST_SHARE && share * burning * SC_FUEL_PER_SECOND + SPARE_FUEL < car->fuel;
}

static bool is_in_range(const ScBot *bot, ParlorVec3 ball)
{
    ParlorVec3 offset = sc_flat(parlor_vec3_sub(ball, bot->car->body.pos));
    float distance = parlor_vec3_length(offset);
    return ball.z > SC_JUMPING_REACH && ball.z < bot->skills->reach && distance < FURTHEST_BALL &&
           parlor_vec3_dot(offset, bot->car->axes.forward) > parlor_cos(WORST_AIM) * distance;
}

bool sc_can_take_off(const ScBot *bot, const ScShot *shot)
{
    if (!sc_is_on_floor(bot->car) || !is_in_range(bot, shot->ball))
        return false;
    float cut = sc_flat_angle(parlor_vec3_sub(shot->ball, bot->car->body.pos), shot->push);
    return fabsf(cut) < shot->slack + WORST_CUT &&
           can_close(bot, gap_to(bot, shot, 0), sc_seconds_until(bot, shot->tick));
}

bool sc_find_aerial(const ScBot *bot, uint32_t before, ScShot *shot)
{
    const ScForecast *forecast = &bot->forecast;
    if (bot->skills->reach <= SC_JUMPING_REACH || !sc_is_on_floor(bot->car) ||
        bot->car->fuel < SPARE_FUEL)
        return false;
    float longest = parlor_min(LONGEST_FLIGHT, sc_seconds_until(bot, before) - SECOND_JUMP_AT);
    int first = sc_slice_after(forecast, bot->world->tick + SC_TICK_RATE / 2);
    for (int slice = first; slice < forecast->count; slice += 2) {
        if (sc_seconds_until(bot, sc_slice_tick(forecast, slice)) > longest)
            break;
        ParlorVec3 ball = forecast->slices[slice].pos;
        if (!is_in_range(bot, ball))
            continue;
        ScShot candidate = sc_aim_shot(bot, slice);
        if (sc_can_take_off(bot, &candidate)) {
            *shot = candidate;
            return true;
        }
    }
    return false;
}

bool sc_retarget_aerial(ScBot *bot)
{
    const ScForecast *forecast = &bot->forecast;
    float elapsed = sc_seconds_since(bot, bot->manoeuvre_began);
    for (int slice = sc_slice_after(forecast, bot->world->tick); slice < forecast->count;
         slice += 2) {
        ScShot shot = bot->plan.shot;
        shot.tick = sc_slice_tick(forecast, slice);
        shot.ball = forecast->slices[slice].pos;
        float seconds = sc_seconds_until(bot, shot.tick);
        if (seconds > LONGEST_FLIGHT)
            break;
        if (shot.ball.z > SC_JUMPING_REACH &&
            can_close(bot, gap_to(bot, &shot, elapsed), seconds)) {
            bot->plan.shot = shot;
            return true;
        }
    }
    return false;
}

bool sc_fly_aerial(const ScBot *bot, ScControls *controls)
{
    const ScCar *car = bot->car;
    const ScShot *shot = &bot->plan.shot;
    float elapsed = sc_seconds_since(bot, bot->manoeuvre_began);
    float seconds = parlor_max(sc_seconds_until(bot, shot->tick), SC_DT);
    ParlorVec3 gap = gap_to(bot, shot, elapsed);
    float distance = parlor_vec3_length(gap), needed = 2 * distance / (seconds * seconds);

    /* As the gap closes its direction means less and less, so the nose goes to the ball. */
    ParlorVec3 to_ball = parlor_vec3_unit(parlor_vec3_sub(shot->ball, car->body.pos));
    ParlorVec3 nose = parlor_vec3_unit(parlor_vec3_along(gap, to_ball, NEAR_ENOUGH));
    ParlorVec3 roof = {car->axes.up.x, car->axes.up.y, car->axes.up.z + 0.5f};
    sc_turn_towards(car, nose, roof, controls);
    float helping = parlor_vec3_dot(gap, car->axes.forward);
    controls->boost = helping > LINED_UP * distance && needed > LEAST_THRUST;
    controls->throttle = parlor_clamp(helping / NEAR_ENOUGH, -1, 1);

    controls->jump = elapsed < JUMP_SECONDS;
    if (!controls->jump && elapsed < SECOND_JUMP_BY && !car->jump.doubled) {
        /* With the stick off centre, the second press would be a dodge. */
        controls->jump = !car->jump.held;
        controls->pitch = controls->yaw = controls->roll = 0;
    }
    bool hopeless = distance > SC_BALL_RADIUS * 2 && needed > HOPELESS * SC_AIR_THRUST;
    return sc_seconds_until(bot, shot->tick) > -0.1f && !hopeless;
}
