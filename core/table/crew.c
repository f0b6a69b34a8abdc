#include "table/crew.h"

#include <string.h>

#include "base/clock.h"

static const double LEAST_THINKING = 0.002; /* matters only when ticks are catching up */

typedef struct Member {
    ParlorSeatInput answer, latest;
    ParlorDriver *driver; /* NULL in a person's seat */
    ParlorWorker *worker;
    ParlorJob job;
    void *state;
    double asked_at;
} Member;

struct ParlorCrew {
    Member members[PARLOR_MAX_SEATS];
    const ParlorMatch *match;
};

ParlorCrew *parlor_crew_create(const ParlorMatch *match, ParlorBotLimits limits)
{
    ParlorCrew *crew = g_new0(ParlorCrew, 1);
    const ParlorGame *game = match->play->game;
    crew->match = match;
    for (int seat = 0; seat < match->record->seat_count; seat++) {
        const char *name = match->record->seats[seat].bot;
        if (!*name)
            continue;
        Member *member = &crew->members[seat];
        member->driver = parlor_driver_create(parlor_named_or_usual_bot(game, name), match->play,
                                              seat, parlor_driver_chance(match, seat), limits);
        member->worker = parlor_worker_create((ParlorWaker){0});
        member->state = g_malloc(game->rules.state_bytes);
    }
    return crew;
}

void parlor_crew_destroy(ParlorCrew *crew)
{
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++) {
        parlor_worker_destroy(crew->members[seat].worker);
        parlor_driver_destroy(crew->members[seat].driver);
        g_free(crew->members[seat].state);
    }
    g_free(crew);
}

static void think(void *context)
{
    Member *member = context;
    parlor_driver_drive(member->driver, member->state, &member->answer);
}

void parlor_crew_ask(ParlorCrew *crew)
{
    const ParlorPlay *play = crew->match->play;
    for (int seat = 0; seat < play->setup.seats; seat++) {
        Member *member = &crew->members[seat];
        if (!member->driver || parlor_job_busy(&member->job))
            continue;
        member->latest = member->answer;
        memcpy(member->state, play->state, play->game->rules.state_bytes);
        member->asked_at = parlor_now();
        parlor_worker_submit(member->worker, &member->job, think, member);
    }
}

void parlor_crew_collect(ParlorCrew *crew, ParlorInputs *inputs)
{
    const ParlorRealtimeRules *rules = &crew->match->play->game->realtime;
    for (int seat = 0; seat < crew->match->record->seat_count; seat++) {
        Member *member = &crew->members[seat];
        if (!member->driver)
            continue;
        while (parlor_job_busy(&member->job) && parlor_now() < member->asked_at + LEAST_THINKING)
            g_usleep(100);
        if (!parlor_job_busy(&member->job))
            member->latest = member->answer;
        memcpy(parlor_input_of(rules, inputs, seat), &member->latest, rules->input_bytes);
    }
}
