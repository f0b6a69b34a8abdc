/* Tug of war: a real-time game with rules only, and bots that misbehave. */
#include <math.h>
#include <parlor/plugin.h>
#include <threads.h>

enum {
    TICK_RATE = 100,
    LENGTH = 3 * TICK_RATE
};

typedef struct Tug {
    float rope; /* seat 0 pulls it above zero */
    uint32_t time_left, shouts;
} Tug;

typedef struct Grip {
    float pull;
    bool shout;
} Grip;

static void setup(void *state, const ParlorSetup *setup, ParlorChance *chance, ParlorEvents *events)
{
    (void)setup, (void)chance, (void)events;
    ((Tug *)state)->time_left = LENGTH;
}

static void step(void *state, const void *inputs, ParlorEvents *events)
{
    (void)events;
    Tug *tug = state;
    const Grip *grips = inputs;
    tug->rope += grips[0].pull - grips[1].pull;
    tug->shouts += grips[0].shout;
    tug->time_left--;
}

static ParlorPace pace(const void *state)
{
    return ((const Tug *)state)->time_left ? PARLOR_PACE_PLAYING : PARLOR_PACE_OVER;
}

static int score(const void *state, int seat)
{
    return (int)((const Tug *)state)->rope * (seat ? -1 : 1);
}

static void pull_wildly(void *bot, const ParlorTick *tick, void *input)
{
    (void)bot;
    const float pulls[] = {INFINITY, 7, NAN};
    ((Grip *)input)->pull = pulls[((const Tug *)tick->state)->time_left % 3];
}

static void pull_late(void *bot, const ParlorTick *tick, void *input)
{
    (void)bot, (void)tick;
    thrd_sleep(&(struct timespec){.tv_nsec = 600000000}, NULL);
    ((Grip *)input)->pull = 1;
}

static const ParlorRealtimeRules rules = {
    sizeof(ParlorRealtimeRules),
    sizeof(Tug),
    (const ParlorField[]){{PARLOR_VALUE(Tug, rope), PARLOR_FLOAT(-1000, 1000)},
                          {PARLOR_VALUE(Tug, time_left), PARLOR_SECONDS(TICK_RATE, 3)},
                          {PARLOR_VALUE(Tug, shouts), PARLOR_INT(0, LENGTH)},
                          {0}},
    TICK_RATE,
    sizeof(Grip),
    (const ParlorControl[]){{PARLOR_AXIS(Grip, pull)}, {PARLOR_BUTTON(Grip, shout, 0.5f)}, {0}},
    setup,
    step,
    pace,
    score,
};

const ParlorPlugin parlor_plugin = {
    PARLOR_ABI_VERSION,
    sizeof(ParlorPlugin),
    "tug",
    "Tug of war",
    2,
    2,
    .realtime = &rules,
    .bots =
        (const ParlorBotType[]){{"wild", .drive = pull_wildly}, {"late", .drive = pull_late}, {0}},
};
