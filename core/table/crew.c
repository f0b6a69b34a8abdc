#include "table/crew.h"

#include <string.h>

#include "base/clock.h"
#include "bots/outside.h"
#include "table/incident.h"
#include "table/thinker.h"

static const double LEAST_THINKING = 0.002; /* matters only when ticks are catching up */

typedef struct Member {
    ParlorSeatInput answer, latest;
    ParlorDriver *driver; /* NULL in a person's seat */
    ParlorWorker *worker;
    ParlorJob job;
    void *state;
    double asked_at;

    /* Of an outside bot. */
    ParlorDriver *understudy;
    bool faulty;
    ParlorIncident incident;
    double looked_at; /* for a saved file */
} Member;

struct ParlorCrew {
    Member members[PARLOR_MAX_SEATS];
    const ParlorMatch *match;
    GQueue notices;
};

ParlorCrew *parlor_crew_create(const ParlorMatch *match, ParlorBotLimits limits)
{
    ParlorCrew *crew = g_new0(ParlorCrew, 1);
    const ParlorGame *game = match->play->game;
    crew->match = match;
    for (int seat = 0; seat < match->record->seat_count; seat++) {
        const ParlorSeatInfo *info = &match->record->seats[seat];
        if (!*info->bot)
            continue;
        Member *member = &crew->members[seat];
        ParlorChance chance = parlor_driver_chance(match, seat);
        member->driver =
            parlor_driver_create(parlor_seated_bot(game, info), match->play, seat, chance, limits);
        if (info->source)
            member->understudy =
                parlor_driver_create(parlor_usual_bot(game), match->play, seat, chance, limits);
        member->incident = (ParlorIncident){game, .seat = seat, .limits = limits};
        member->worker = parlor_worker_create((ParlorWaker){0});
        member->state = g_malloc(game->rules.state_bytes);
    }
    return crew;
}

void parlor_crew_destroy(ParlorCrew *crew)
{
    bool finished = crew->match->record->finished;
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++) {
        Member *member = &crew->members[seat];
        if (member->driver && !finished)
            parlor_driver_cancel(member->driver);
        parlor_worker_destroy(member->worker);
        parlor_driver_destroy(member->driver);
        parlor_driver_destroy(member->understudy);
        g_free(member->state);
    }
    g_queue_clear_full(&crew->notices, g_free);
    g_free(crew);
}

static void think(void *context)
{
    Member *member = context;
    if (member->understudy && member->asked_at > member->looked_at + PARLOR_RELOAD_SECONDS) {
        member->looked_at = member->asked_at;
        member->faulty &= !parlor_driver_reload(member->driver);
    }
    ParlorDriver *driver = member->faulty ? member->understudy : member->driver;
    const char *fault = parlor_driver_drive(driver, member->state, &member->answer).fault;
    if (fault && member->understudy && !member->faulty) {
        member->faulty = true;
        member->incident.fault = fault;
    }
}

static void tell_fault(void *context)
{
    ParlorIncident *incident = context;
    parlor_incident_tell(incident);
    parlor_record_destroy((ParlorRecord *)incident->record);
    incident->fault = NULL;
}

static void take_fault(ParlorCrew *crew, Member *member)
{
    const ParlorPlay *play = crew->match->play;
    member->incident.record = parlor_record_copy(crew->match->record);
    if (parlor_game_is_endless(play->game, &play->setup))
        member->incident.moves = -1;
    g_queue_push_tail(&crew->notices, parlor_incident_notice(&member->incident));
    parlor_worker_submit(member->worker, &member->job, tell_fault, &member->incident);
}

char *parlor_crew_take_notice(ParlorCrew *crew)
{
    return g_queue_pop_head(&crew->notices);
}

void parlor_crew_finish(ParlorCrew *crew)
{
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++) {
        Member *member = &crew->members[seat];
        if (!member->understudy)
            continue;
        parlor_worker_wait(member->worker, &member->job);
        parlor_driver_finish(member->driver, crew->match);
    }
}

void parlor_crew_ask(ParlorCrew *crew)
{
    const ParlorPlay *play = crew->match->play;
    for (int seat = 0; seat < play->setup.seats; seat++) {
        Member *member = &crew->members[seat];
        if (!member->driver || parlor_job_busy(&member->job))
            continue;
        if (member->incident.fault) {
            take_fault(crew, member);
            continue;
        }
        member->incident.moves = parlor_record_length(crew->match->record);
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
