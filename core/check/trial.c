#include "check/trial.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "check/tripwires.h"
#include "check/world.h"

ParlorTrial *parlor_trial_open(const ParlorSubject *subject, bool is_debugged)
{
    ParlorTrial *trial = g_new(ParlorTrial, 1);
    *trial = (ParlorTrial){
        .game = subject->game,
        .rules = &subject->game->rules,
        .board = subject->board,
        .ignored = subject->ignored,
        .deal = &subject->board->run->deal,
        .bytes = subject->game->rules.state_bytes,
        .is_debugged = is_debugged,
        .texts = g_hash_table_new(NULL, NULL),
        .spellings = g_hash_table_new(g_str_hash, g_str_equal),
    };
    uint8_t **const states[] = {&trial->before, &trial->stranger, &trial->guess,
                                &trial->guessed_view, &trial->marks};
    for (int i = 0; i < PARLOR_COUNT(states); i++)
        *states[i] = parlor_fenced_alloc(trial->bytes);
    for (int i = 0; i <= subject->game->plugin.max_seats; i++)
        trial->views[i] = parlor_fenced_alloc(trial->bytes);
    parlor_world_open(&trial->real, trial);
    parlor_world_open(&trial->other, trial);
    parlor_tripwires_lay(trial, subject->elf, !is_debugged);
    return trial;
}

void parlor_announce(ParlorTrial *trial, const char *function, uintptr_t address)
{
    ParlorTrialBoard *board = trial->board;
    board->call = (ParlorCulprit){function, address, board->call.serial + 1};
    /* Nobody else writes it, so this spares a locked instruction. */
    atomic_store_explicit(&board->pulse,
                          atomic_load_explicit(&board->pulse, memory_order_relaxed) + 1,
                          memory_order_relaxed);
    if (board->call.serial == trial->stop_before)
        raise(SIGTRAP);
}

static _Noreturn G_GNUC_PRINTF(3, 0) void conclude(ParlorTrial *trial, ParlorTrialFinding finding,
                                                   const char *format, va_list arguments)
{
    g_vsnprintf(finding.text, sizeof finding.text, format, arguments);
    finding.rule = format;
    trial->board->finding = finding;
    if (trial->is_debugged && finding.stops_debugger)
        raise(SIGTRAP);
    _exit(1);
}

bool parlor_found(ParlorTrial *trial, ParlorMistake kind, const ParlorCulprit *culprit,
                  const char *format, ...)
{
    if (!parlor_looks_for(trial, kind))
        return false;
    va_list arguments;
    va_start(arguments, format);
    conclude(trial, (ParlorTrialFinding){kind, .culprit = culprit ? *culprit : trial->board->call},
             format, arguments);
}

void parlor_caught(ParlorTrial *trial, ParlorMistake kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    conclude(trial,
             (ParlorTrialFinding){kind, .culprit = trial->board->call, .stops_debugger = true},
             format, arguments);
}

ParlorChance parlor_chance_of(const ParlorTrial *trial, const uint8_t *state, int purpose)
{
    const uint64_t odd = 0x9E3779B97F4A7C15u;
    uint64_t hash = (uint64_t)purpose * odd;
    for (size_t at = 0; at < trial->bytes; at += sizeof hash) {
        uint64_t word = 0;
        if (trial->bytes - at >= sizeof word)
            memcpy(&word, state + at, sizeof word);
        else
            memcpy(&word, state + at, trial->bytes - at);
        hash = (hash ^ word ^ hash >> 32) * odd;
    }
    return (ParlorChance){hash};
}

ParlorAudienceText parlor_audience(int viewer)
{
    ParlorAudienceText made = {"a spectator"};
    if (viewer == PARLOR_EVERY_SEAT)
        made = (ParlorAudienceText){"every seat"};
    else if (viewer != PARLOR_SPECTATOR)
        g_snprintf(made.text, sizeof made.text, "seat %d", viewer);
    return made;
}
