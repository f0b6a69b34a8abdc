#include "bots/driver.h"

#include <string.h>

#include "base/clock.h"
#include "base/language.h"

struct ParlorDriver {
    const ParlorBotType *type;
    const ParlorRealtimeRules *rules;
    void *instance;
    ParlorSetup setup;
    ParlorChance chance;
    ParlorBotLimits limits;
    int seat;
};

ParlorDriver *parlor_driver_create(const ParlorBotType *type, const ParlorPlay *play, int seat,
                                   ParlorChance chance, ParlorBotLimits limits)
{
    ParlorDriver *driver = g_new(ParlorDriver, 1);
    *driver = (ParlorDriver){type, &play->game->realtime, NULL, play->setup, chance, limits, seat};
    if (type->create)
        driver->instance = type->create(&(ParlorBotSetup){
            sizeof(ParlorBotSetup), seat, NULL, &driver->setup, play->game->assets, driver->rules});
    return driver;
}

void parlor_driver_destroy(ParlorDriver *driver)
{
    if (driver && driver->type->destroy)
        driver->type->destroy(driver->instance);
    g_free(driver);
}

ParlorAnswer parlor_driver_drive(ParlorDriver *driver, const void *state, void *input)
{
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

ParlorChance parlor_driver_chance(const ParlorMatch *match, int seat)
{
    uint64_t tick = (uint64_t)parlor_record_length(match->record);
    return parlor_seed_fast_chance(&match->record->seed, "driver",
                                   tick * PARLOR_MAX_SEATS + (uint64_t)seat);
}
