#include "netcode/pilots.h"

#include <string.h>
#include <sys/resource.h>

#include "base/worker.h"
#include "bots/driver.h"

enum {
    NICENESS = 10
};

typedef struct Pilot {
    ParlorSeatInput answer, latest;
    ParlorDriver *driver;
    ParlorJob job;
    void *state;
} Pilot;

struct ParlorPilots {
    Pilot of[PARLOR_MAX_SEATS];
    size_t state_bytes;
    bool own_thread;
    ParlorWorker *worker;
    ParlorJob first_job;
};

ParlorPilots *parlor_pilots_create(const ParlorMatch *match, bool own_thread)
{
    const ParlorGame *game = match->play->game;
    ParlorPilots *pilots = g_new0(ParlorPilots, 1);
    pilots->state_bytes = game->rules.state_bytes;
    pilots->own_thread = own_thread;
    for (int seat = 0; seat < match->record->seat_count; seat++) {
        const ParlorBotType *type = parlor_named_or_usual_bot(game, match->record->seats[seat].bot);
        pilots->of[seat].driver = parlor_driver_create(
            type, match->play, seat, parlor_driver_chance(match, seat), (ParlorBotLimits){0});
        pilots->of[seat].state = g_malloc(pilots->state_bytes);
    }
    return pilots;
}

void parlor_pilots_destroy(ParlorPilots *pilots)
{
    parlor_worker_destroy(pilots->worker);
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++) {
        parlor_driver_destroy(pilots->of[seat].driver);
        g_free(pilots->of[seat].state);
    }
    g_free(pilots);
}

/* So that any room's tick comes before any bot's thinking. On Linux this is for one thread. */
static void give_way(void *unused)
{
    (void)unused;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
}

static void think(void *context)
{
    Pilot *pilot = context;
    parlor_driver_drive(pilot->driver, pilot->state, &pilot->answer);
}

void parlor_pilots_ask(ParlorPilots *pilots, ParlorSeats seats, const void *state)
{
    if (seats && pilots->own_thread && !pilots->worker) {
        pilots->worker = parlor_worker_create((ParlorWaker){0});
        parlor_worker_submit(pilots->worker, &pilots->first_job, give_way, NULL);
    }
    for (; seats; seats &= seats - 1) {
        Pilot *pilot = &pilots->of[parlor_seats_first(seats)];
        if (parlor_job_busy(&pilot->job))
            continue;
        pilot->latest = pilot->answer;
        memcpy(pilot->state, state, pilots->state_bytes);
        if (pilots->worker)
            parlor_worker_submit(pilots->worker, &pilot->job, think, pilot);
        else
            think(pilot);
    }
}

const void *parlor_pilots_input(ParlorPilots *pilots, int seat)
{
    Pilot *pilot = &pilots->of[seat];
    if (!parlor_job_busy(&pilot->job))
        pilot->latest = pilot->answer;
    return &pilot->latest;
}
