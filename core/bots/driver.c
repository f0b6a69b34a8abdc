#include "bots/driver.h"

#include <string.h>

#include "base/clock.h"
#include "base/language.h"
#include "bots/outsider.h"

struct ParlorDriver {
    const ParlorBotType *type;
    const ParlorRealtimeRules *rules;
    void *instance;
    ParlorSetup setup;
    ParlorChance chance;
    ParlorBotLimits limits;
    int seat;
    ParlorOutsider *outsider;
    atomic_bool cancelled;
};

ParlorDriver *parlor_driver_create(const ParlorBotType *type, const ParlorPlay *play, int seat,
                                   ParlorChance chance, ParlorBotLimits limits)
{
    ParlorDriver *driver = g_new(ParlorDriver, 1);
    *driver = (ParlorDriver){type, &play->game->realtime, NULL, play->setup, chance, limits, seat};
    driver->outsider = parlor_outsider_create(type, play, seat, limits, &driver->cancelled);
    if (type->create)
        driver->instance = type->create(&(ParlorBotSetup){
            sizeof(ParlorBotSetup), seat, NULL, &driver->setup, play->game->assets, driver->rules});
    return driver;
}

void parlor_driver_destroy(ParlorDriver *driver)
{
    if (!driver)
        return;
    if (driver->type->destroy)
        driver->type->destroy(driver->instance);
    parlor_outsider_destroy(driver->outsider);
    g_free(driver);
}

static ParlorAnswer ask_outsider(ParlorDriver *driver, const void *state, void *input)
{
    ParlorTetherReply reply = {0};
    ParlorQuestion question = {state, .time = parlor_move_time(driver->limits)};
    const char *fault = parlor_outsider_ask(driver->outsider, question, &driver->chance, &reply);
    memcpy(input, &reply.input, driver->rules->input_bytes);
    return (ParlorAnswer){.seconds = reply.seconds, .fault = fault};
}

ParlorAnswer parlor_driver_drive(ParlorDriver *driver, const void *state, void *input)
{
    if (driver->outsider)
        return ask_outsider(driver, state, input);
    double start = parlor_now();
    memset(input, 0, driver->rules->input_bytes);
    driver->type->drive(driver->instance,
                        &(ParlorTick){sizeof(ParlorTick), driver->seat, state, &driver->chance},
                        input);
    ParlorAnswer answer = {.seconds = parlor_now() - start};
    if (parlor_bot_overran(driver->limits, answer.seconds))
        answer.fault = _("it ran out of time");
    return answer;
}

void parlor_driver_finish(ParlorDriver *driver, const ParlorMatch *match)
{
    if (driver && driver->outsider)
        parlor_outsider_finish(
            driver->outsider,
            (ParlorQuestion){match->play->state, .result = &match->record->result});
}

bool parlor_driver_reload(ParlorDriver *driver)
{
    return driver->outsider && parlor_outsider_reload(driver->outsider);
}

void parlor_driver_cancel(ParlorDriver *driver)
{
    atomic_store(&driver->cancelled, true);
}

ParlorChance parlor_driver_chance(const ParlorMatch *match, int seat)
{
    uint64_t tick = (uint64_t)parlor_record_length(match->record);
    return parlor_seed_fast_chance(&match->record->seed, "driver",
                                   tick * PARLOR_MAX_SEATS + (uint64_t)seat);
}
