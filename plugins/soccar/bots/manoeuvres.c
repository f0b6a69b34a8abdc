/* Short routines that hold the controls until they end. They go by the world's clock and by what
   the car has really done, so a missed tick does not spoil them. */
#include "bots/bot.h"

static const float STUCK_SPEED = 60, STUCK_SECONDS = 1, BACK_OUT_SECONDS = 0.8f;
static const float HOP_SECONDS = 0.05f;     /* how long a flip holds its first jump */
static const float LIFT_OFF_SECONDS = 0.2f; /* on its wheels any later, it has landed */
static const float FLIP_SECONDS = 0.8f;

void sc_begin_manoeuvre(ScBot *bot, ScManoeuvre manoeuvre)
{
    bot->manoeuvre = manoeuvre;
    bot->manoeuvre_began = bot->moved_at = bot->world->tick;
}

void sc_watch_for_being_stuck(ScBot *bot, const ScControls *controls)
{
    if (parlor_vec3_length(bot->car->body.vel) > STUCK_SPEED || controls->throttle < 0.9f)
        bot->moved_at = bot->world->tick;
    else if (sc_seconds_since(bot, bot->moved_at) > STUCK_SECONDS)
        sc_begin_manoeuvre(bot, SC_BACK_OUT);
}

static bool back_out(ScBot *bot, float elapsed, ScControls *controls)
{
    bot->moved_at = bot->world->tick;
    controls->throttle = -1;
    controls->steer = -copysignf(1, sc_bearing(bot->car, bot->world->ball.pos));
    return elapsed < BACK_OUT_SECONDS;
}

/* A dodge needs a new press, so a held button is let go first. */
void sc_dodge(const ScCar *car, float bearing, ScControls *controls)
{
    controls->jump = !car->jump.held;
    controls->pitch = -parlor_cos(bearing);
    controls->yaw = parlor_sin(bearing);
}

static bool flip(const ScBot *bot, float elapsed, ScControls *controls)
{
    controls->throttle = 1;
    if (elapsed < HOP_SECONDS)
        controls->jump = true;
    else if (!bot->car->jump.dodged && !bot->car->on_ground)
        sc_dodge(bot->car, 0, controls);
    return elapsed < FLIP_SECONDS;
}

static bool strike(const ScBot *bot, float elapsed, ScControls *controls)
{
    const ScCar *car = bot->car;
    *controls = sc_strike_controls(&bot->strike, car, &bot->world->ball);
    if (car->jump.dodged)
        return car->jump.dodging;
    return elapsed < bot->strike.give_up_at && (car->on_ground || car->jump.jumped);
}

bool sc_continue_manoeuvre(ScBot *bot, ScControls *controls)
{
    float elapsed = sc_seconds_since(bot, bot->manoeuvre_began);
    ScControls wanted = {0};
    bool goes_on = false;
    if (bot->manoeuvre == SC_BACK_OUT)
        goes_on = back_out(bot, elapsed, &wanted);
    else if (bot->manoeuvre == SC_STRIKE)
        goes_on = strike(bot, elapsed, &wanted);
    else if (bot->car->on_ground && elapsed > LIFT_OFF_SECONDS)
        goes_on = false;
    else if (bot->manoeuvre == SC_FLIP)
        goes_on = flip(bot, elapsed, &wanted);
    else if (bot->manoeuvre == SC_AERIAL)
        goes_on = sc_fly_aerial(bot, &wanted);
    if (goes_on)
        *controls = wanted;
    else
        bot->manoeuvre = SC_NO_MANOEUVRE;
    return goes_on;
}
