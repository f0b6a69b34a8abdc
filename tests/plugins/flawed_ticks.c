/* A short race. Most of its mistakes wait until seat 1 has jumped for the seventh tick. */
#include <math.h>
#include <time.h>

#include "flaw.h"

enum {
    TICK_RATE = 10,
    LENGTH = 30 * TICK_RATE,
    THE_JUMP = 7
};

typedef struct Race {
    float places[2];
    uint32_t time_left;
    uint16_t jumps;
    bool halted;
    uint8_t undescribed;
} Race;

typedef struct Legs {
    float run;
    bool jump;
} Legs;

static ParlorField fields[] = {
    {PARLOR_PER_SEAT(Race, places), PARLOR_FLOAT(-LENGTH, LENGTH)},
    {PARLOR_VALUE(Race, time_left), PARLOR_SECONDS(TICK_RATE, 30)},
    {PARLOR_VALUE(Race, jumps), PARLOR_INT(0, LENGTH), .flags = PARLOR_FIELD_INTERNAL},
    {PARLOR_VALUE(Race, halted), PARLOR_BOOL},
    {0},
};

static void setup(void *state, const ParlorSetup *setup, ParlorChance *chance, ParlorEvents *events)
{
    (void)setup, (void)chance, (void)events;
    ((Race *)state)->time_left = LENGTH;
}

static void go_wrong(Race *race, const ParlorEvents *events)
{
    static float wind;
    if (makes("crash"))
        write_to(NULL);
    if (makes("hang"))
        spin();
    if (makes("global"))
        race->places[0] = ++wind;
    if (makes("clock"))
        race->places[0] = (float)(clock() % 2);
    if (makes("libm"))
        race->places[0] = sinf(race->places[1]);
    if (makes("only_when_watched") && events)
        race->places[0] = 0.125f;
    if (makes("not_a_number"))
        race->places[1] = NAN;
    race->undescribed = makes("undescribed");
    race->halted = makes("interlude");
}

static void step(void *state, const void *inputs, ParlorEvents *events)
{
    Race *race = state;
    const Legs *legs = inputs;
    if (race->halted)
        return;
    if (race->time_left == 1 && makes("endless"))
        return;
    race->time_left--;
    for (int seat = 0; seat < 2; seat++)
        race->places[seat] += legs[seat].run;
    if (legs[1].jump && ++race->jumps == THE_JUMP)
        go_wrong(race, events);
}

static void predict(void *state, const void *inputs, ParlorEvents *events)
{
    step(state, inputs, events);
    if (makes("prediction_crashes") && ((Race *)state)->jumps == THE_JUMP)
        write_to(NULL);
}

static ParlorPace pace(const void *state)
{
    const Race *race = state;
    return race->halted      ? PARLOR_PACE_INTERLUDE
           : race->time_left ? PARLOR_PACE_PLAYING
                             : PARLOR_PACE_OVER;
}

static int score(const void *state, int seat)
{
    return (int)((const Race *)state)->places[seat];
}

__attribute__((constructor)) static void spoil_the_tables(void)
{
    learn_flaw();
    if (makes("secret"))
        fields[0].flags = PARLOR_FIELD_SECRET;
}

static const ParlorRealtimeRules rules = {
    .size = sizeof(ParlorRealtimeRules),
    .state_bytes = sizeof(Race),
    .fields = fields,
    .tick_rate = TICK_RATE,
    .input_bytes = sizeof(Legs),
    .controls =
        (const ParlorControl[]){{PARLOR_AXIS(Legs, run)}, {PARLOR_BUTTON(Legs, jump, 0.2f)}, {0}},
    .setup = setup,
    .step = step,
    .pace = pace,
    .score = score,
    .predict = predict,
};

const ParlorPlugin parlor_plugin = {
    .abi_version = PARLOR_ABI_VERSION,
    .size = sizeof(ParlorPlugin),
    .id = "flawed",
    .name = "Flawed",
    .min_seats = 2,
    .max_seats = 2,
    .realtime = &rules,
};
