#include "check/bots.h"

#include <string.h>
#include <sys/resource.h>

#include "base/clock.h"
#include "check/tripwires.h"
#include "check/world.h"

enum {
    EFFORT = 10,
    SECONDS = 2,
    MOST_QUESTIONS = 1000 /* after which a bot that only watches the clock is told to stop */
};

typedef struct ParlorTrialBots {
    void *instances[PARLOR_MAX_SEATS];
    GArray *histories[PARLOR_MAX_SEATS];
    double wall, cpu; /* when they were let loose */
    long sleeps;
} ParlorTrialBots;

typedef struct Question {
    ParlorTurn turn;
    atomic_int asked;
} Question;

#define ASK_BOT(trial, function, ...)                                            \
    (parlor_announce(trial, #function, (uintptr_t)(trial)->deal->bot->function), \
     (trial)->board->call.is_bots = true, (trial)->deal->bot->function(__VA_ARGS__))

static long sleeps_so_far(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_THREAD, &usage);
    return usage.ru_nvcsw;
}

static void let_loose(ParlorTrial *trial)
{
    parlor_tripwires_set(false);
    trial->bots->sleeps = sleeps_so_far();
    trial->bots->cpu = parlor_thread_cpu_time();
    trial->bots->wall = parlor_now();
}

/* Unless it slept, a bot is not charged for a busy machine. */
static void rein_in(ParlorTrial *trial)
{
    const ParlorTrialBots *bots = trial->bots;
    trial->bot_seconds += sleeps_so_far() == bots->sleeps ? parlor_thread_cpu_time() - bots->cpu
                                                          : parlor_now() - bots->wall;
    parlor_tripwires_set(true);
}

bool parlor_bots_are_spent(const ParlorTrial *trial)
{
    return trial->bot_seconds > SECONDS;
}

void parlor_bots_open(ParlorTrial *trial)
{
    const ParlorGame *game = trial->game;
    bool ticks = parlor_game_is_realtime(game);
    ParlorTrialBots *bots = trial->bots = g_new0(ParlorTrialBots, 1);
    let_loose(trial);
    for (int seat = 0; seat < trial->seats; seat++) {
        ParlorBotSetup setup = {sizeof setup,        seat,         ticks ? NULL : &game->rules,
                                &trial->deal->setup, game->assets, ticks ? &game->realtime : NULL};
        if (trial->deal->bot->create)
            bots->instances[seat] = ASK_BOT(trial, create, &setup);
        bots->histories[seat] = parlor_event_list();
    }
    rein_in(trial);
}

void parlor_bots_close(ParlorTrial *trial)
{
    if (!trial->bots)
        return;
    let_loose(trial);
    for (int seat = 0; seat < trial->seats; seat++) {
        if (trial->deal->bot->destroy && trial->bots->instances[seat])
            ASK_BOT(trial, destroy, trial->bots->instances[seat]);
        g_array_unref(trial->bots->histories[seat]);
    }
    rein_in(trial);
    g_clear_pointer(&trial->bots, g_free);
}

void parlor_bots_witness(ParlorTrial *trial)
{
    for (guint i = 0; i < trial->real.events->len; i++)
        for (int seat = 0; seat < trial->seats; seat++) {
            ParlorEvent event = *parlor_world_event(&trial->real, i);
            event.data = parlor_event_seen(trial, &event, seat);
            if (event.data)
                g_array_append_val(trial->bots->histories[seat], event);
        }
}

static bool must_stop(const ParlorTurn *turn)
{
    return ++((Question *)turn)->asked > MOST_QUESTIONS;
}

int parlor_bots_think(ParlorTrial *trial, int seat, const ParlorTrialChoices *choices)
{
    const GArray *history = trial->bots->histories[seat];
    uint8_t *view = memcpy(trial->guess, trial->real.state, trial->bytes);
    if (trial->rules->hide)
        PARLOR_ASK(trial, trial->rules, hide, view, seat);
    ParlorChance chance = parlor_chance_of(trial, view, seat);
    Question question = {{
        .size = sizeof(ParlorTurn),
        .seat = seat,
        .view = view,
        .legal = choices->of,
        .legal_count = choices->count,
        .history_count = (int32_t)history->len,
        .history = (const ParlorEvent *)(void *)history->data,
        .chance = &chance,
        .effort = EFFORT,
        .threads = 1,
        .must_stop = must_stop,
    }};
    let_loose(trial);
    ParlorAction action = ASK_BOT(trial, think, trial->bots->instances[seat], &question.turn);
    rein_in(trial);
    int index = parlor_action_index(choices->of, choices->count, action);
    if (index < 0)
        parlor_found(trial, PARLOR_MISTAKE_BOT, NULL,
                     "For seat %d the bot “%s” picks the action %d, which is not legal.", seat,
                     trial->deal->bot->name, action);
    return MAX(index, 0);
}

void parlor_bots_drive(ParlorTrial *trial, ParlorStride *stride)
{
    const ParlorRealtimeRules *rules = &trial->game->realtime;
    ParlorChance chance = parlor_chance_of(trial, trial->real.state, 0);
    memcpy(trial->guess, trial->real.state, trial->bytes);
    let_loose(trial);
    for (int seat = 0; seat < trial->seats; seat++) {
        ParlorSeatInput input = {0};
        ParlorTick tick = {sizeof tick, seat, trial->guess, &chance};
        ASK_BOT(trial, drive, trial->bots->instances[seat], &tick, input.bytes);
        parlor_input_pack(rules, input.bytes, stride->controls[seat], parlor_control_count(rules));
    }
    rein_in(trial);
}
