#include "match/fork.h"

#include <string.h>

#include "base/language.h"
#include "match/log.h"

void parlor_match_take_fork(ParlorMatch *match, const ParlorFork *fork)
{
    ParlorPlay *play = match->play;
    const ParlorGame *game = play->game;
    ParlorSeed for_dealing = parlor_seed_derive(&fork->seed, "deal", 0);
    ParlorSecureChance dealing = parlor_secure_chance(&for_dealing);
    if (game->rules.hide) {
        game->rules.hide(play->state, fork->seat);
        game->rules.sample(play->state, fork->seat, &dealing.chance);
    }
    if (game->realtime.reseed)
        game->realtime.reseed(play->state, &dealing.chance);
    play->chance = parlor_secure_chance(&fork->seed);
    parlor_play_forget(play);
    match->revealed_after = match->record->moves->len;
    g_array_set_size(match->keyframes, 0);
    g_free(match->forked_state);
    match->forked_state = g_memdup2(play->state, game->rules.state_bytes);
}

bool parlor_may_fork(const ParlorPlayback *playback, int seat)
{
    const ParlorPlay *play = playback->play;
    const ParlorTurnRules *rules = &play->game->rules;
    return !parlor_play_is_over(play) && !(rules->is_out && rules->is_out(play->state, seat));
}

/* All of it has been in a record, so none of it is refused. */
static void copy_moves(ParlorMatch *match, const ParlorRecord *from, int count)
{
    ParlorRecord *record = match->record;
    if (from->controls) {
        json_decref(record->controls);
        record->controls = json_deep_copy(from->controls);
        g_byte_array_append(record->log, from->log->data,
                            (guint)count * parlor_log_row_bytes(from));
        return;
    }
    for (int i = 0; i < count; i++) {
        const ParlorMove *move = &g_array_index(from->moves, ParlorMove, i);
        parlor_record_add_move(record, move->seat, move->action, &(ParlorError){0});
        match->moves_made[move->seat]++;
    }
}

ParlorMatch *parlor_match_fork(const ParlorPlayback *playback, int seat, const ParlorSeed *seed,
                               const ParlorSeatInfo *seats, ParlorError *error)
{
    const ParlorRecord *from = playback->record;
    const ParlorPlay *play = playback->play;
    if (!parlor_may_fork(playback, seat)) {
        parlor_fail(error, _("That seat has nothing left to play here."));
        return NULL;
    }
    if (from->forks->len == PARLOR_MAX_FORKS) {
        parlor_fail(error, _("A match can be played on from a replay at most %d times."),
                    PARLOR_MAX_FORKS);
        return NULL;
    }
    ParlorMatch *match = parlor_match_create(play->game, &play->setup, &from->seed, seats);
    ParlorFork fork = {playback->tick, seat, *seed};
    match->record->position = json_deep_copy(from->position);
    g_array_append_vals(match->record->forks, from->forks->data, from->forks->len);
    g_array_append_val(match->record->forks, fork);
    copy_moves(match, from, playback->tick);
    memcpy(match->play->state, play->state, play->game->rules.state_bytes);
    parlor_match_take_fork(match, &fork);
    parlor_match_require_clock(match, 0);
    match->showing = 0;
    return match;
}
