#include "table/adviser.h"

enum {
    STEP_MS = 300
};

struct ParlorAdviser {
    ParlorWorker *worker;
    ParlorJob job;
    ParlorBot *bot;
    ParlorChance chance;
    ParlorHint hint;
};

static void advise(void *context)
{
    ParlorAdviser *adviser = context;
    ParlorHint *hint = &adviser->hint;
    for (bool going_on = true; going_on && hint->count < PARLOR_MOST_HINTED_STEPS;) {
        ParlorAnswer answer = parlor_bot_think(adviser->bot, &adviser->chance, NULL);
        if (answer.fault)
            return;
        hint->steps[hint->count++] = answer.action;
        going_on = parlor_bot_go_on(adviser->bot, answer.action);
    }
}

ParlorAdviser *parlor_adviser_create(ParlorMatch *match, int seat, ParlorBotLimits limits,
                                     ParlorWaker waker)
{
    ParlorAdviser *adviser = g_new0(ParlorAdviser, 1);
    limits.move_ms = STEP_MS;
    adviser->bot = parlor_bot_create(parlor_best_bot(match->play->game), match->play, seat, limits);
    adviser->chance = parlor_bot_chance(match, seat);
    parlor_bot_prepare(adviser->bot, match->play);
    adviser->worker = parlor_worker_create(waker);
    parlor_worker_submit(adviser->worker, &adviser->job, advise, adviser);
    return adviser;
}

void parlor_adviser_destroy(ParlorAdviser *adviser)
{
    if (!adviser)
        return;
    parlor_bot_cancel(adviser->bot);
    parlor_worker_destroy(adviser->worker);
    parlor_bot_destroy(adviser->bot);
    g_free(adviser);
}

const ParlorHint *parlor_adviser_hint(ParlorAdviser *adviser)
{
    return parlor_job_busy(&adviser->job) ? NULL : &adviser->hint;
}
