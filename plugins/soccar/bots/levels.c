/* The three levels are one player with different skills. */
#include <stdlib.h>

#include "bots/bot.h"
#include "bots/bots.h"

enum {
    PLAN_TICKS = 8
};

static const ScSkills easy = {.top_speed = 1100, .reach = SC_ROLLING_REACH};
static const ScSkills medium = {.top_speed = SC_TOP_SPEED,
                                .reach = SC_JUMPING_REACH,
                                .boosts = true,
                                .jumps = true,
                                .defends = true};
static const ScSkills hard = {.top_speed = SC_TOP_SPEED,
                              .reach = 1750,
                              .boosts = true,
                              .jumps = true,
                              .defends = true,
                              .flips_for_speed = true,
                              .reads_opponents = true,
                              .rotates = true,
                              .rehearses = true};

static void *create(const ScSkills *skills)
{
    ScBot *bot = calloc(1, sizeof *bot);
    if (bot)
        bot->skills = skills;
    return bot;
}

static void *create_easy(const ParlorBotSetup *setup)
{
    (void)setup;
    return create(&easy);
}

static void *create_medium(const ParlorBotSetup *setup)
{
    (void)setup;
    return create(&medium);
}

static void *create_hard(const ParlorBotSetup *setup)
{
    (void)setup;
    return create(&hard);
}

/* After a goal, a demolition or a long gap between calls, what it meant to do is stale. */
static void start_afresh(ScBot *bot, ParlorChance *chance)
{
    bot->plan = (ScPlan){0};
    bot->has_plan = false;
    bot->manoeuvre = SC_NO_MANOEUVRE;
    bot->moved_at = bot->rehearsed_at = bot->ball_played_at = bot->world->tick;
    bot->whim = parlor_chance_between(chance, -1, 1);
}

static void think(ScBot *bot)
{
    bool ball_deviated = sc_update_forecast(&bot->forecast, bot->world);
    if (ball_deviated)
        bot->ball_played_at = bot->world->tick;
    if (bot->manoeuvre == SC_AERIAL && ball_deviated && !sc_retarget_aerial(bot))
        bot->manoeuvre = SC_NO_MANOEUVRE;
    /* A strike can be called off until the car jumps. */
    if (bot->manoeuvre == SC_STRIKE && ball_deviated && !bot->car->jump.jumped)
        bot->manoeuvre = SC_NO_MANOEUVRE;
    if (bot->manoeuvre == SC_NO_MANOEUVRE)
        sc_make_plan(bot, ball_deviated);
    bot->planned_at = bot->world->tick;
    bot->has_plan = true;
}

static void drive(void *data, const ParlorTick *tick, void *input)
{
    ScBot *bot = data;
    const ScState *state = tick->state;
    if (!bot)
        return;
    bot->world = &state->world;
    bot->seat = tick->seat;
    bot->car = &state->world.cars[tick->seat];
    bot->attack = sc_attack_sign(bot->car->team);
    uint32_t age = state->world.tick - bot->planned_at;
    if (!bot->has_plan || age > SC_TICK_RATE || state->phase == SC_COUNTDOWN ||
        bot->car->demolished)
        start_afresh(bot, tick->chance);
    if (state->phase == SC_COUNTDOWN || bot->car->demolished)
        return;
    if (!bot->has_plan || age >= PLAN_TICKS)
        think(bot);
    if (bot->manoeuvre != SC_NO_MANOEUVRE) {
        if (sc_continue_manoeuvre(bot, input))
            return;
        /* The shot that it was for is spent. */
        bot->plan = (ScPlan){0};
        think(bot);
    }
    if (bot->car->on_ground)
        sc_follow_plan(bot, input);
    else
        sc_land(bot, input);
    sc_watch_for_being_stuck(bot, input);
    if (bot->manoeuvre != SC_NO_MANOEUVRE)
        sc_continue_manoeuvre(bot, input);
}

const ParlorBotType sc_bots[] = {
    {N_("easy"), N_("Easy"), N_("Drives slowly and never jumps."), .create = create_easy,
     .destroy = free, .drive = drive},
    {N_("medium"), N_("Medium"), N_("Aims, boosts, defends and dodges."), .create = create_medium,
     .destroy = free, .drive = drive},
    {N_("hard"), N_("Hard"), N_("Flies for high balls; plays as a team."), .create = create_hard,
     .destroy = free, .drive = drive},
    {0},
};
