#include "match/playback.h"

#include <string.h>

#include "match/keyframes.h"
#include "match/log.h"

static void keep_keyframe(ParlorPlayback *playback)
{
    GArray *kept = playback->keyframes;
    int apart = parlor_game_is_realtime(playback->play->game) ? PARLOR_TICKS_A_KEYFRAME
                                                              : PARLOR_ACTIONS_A_KEYFRAME;
    if (playback->tick % apart == 0 &&
        playback->tick > g_array_index(kept, ParlorKeyframe, kept->len - 1).tick)
        parlor_keyframes_add(kept, playback->play, playback->tick, playback->event_count);
}

ParlorPlayback *parlor_playback_create(const ParlorMatch *match)
{
    const ParlorRecord *record = match->record;
    const ParlorGame *game = match->play->game;
    const ParlorFork *fork = parlor_record_last_fork(record);
    ParlorPlay *start = parlor_play_create(game, &match->play->setup, &record->seed);
    if (fork) {
        memcpy(start->state, match->forked_state, game->rules.state_bytes);
        start->chance = parlor_secure_chance(&fork->seed);
        parlor_play_forget(start);
    } else if (record->position) {
        /* The match itself has started from this position, so it is not refused. */
        parlor_play_set(start, record->position, &(ParlorError){0});
    }
    ParlorPlayback *playback = g_new(ParlorPlayback, 1);
    *playback = (ParlorPlayback){record,
                                 start,
                                 .tick = fork ? fork->at : 0,
                                 .length = parlor_record_length(record),
                                 .first = fork ? fork->at : 0,
                                 .event_count = start->events->len,
                                 .keyframes = parlor_keyframes_create(),
                                 .actions = g_array_new(FALSE, FALSE, sizeof(ParlorAction))};
    parlor_keyframes_add(playback->keyframes, start, playback->first, playback->event_count);
    parlor_keyframes_add_all(playback->keyframes, match->keyframes);
    return playback;
}

void parlor_playback_destroy(ParlorPlayback *playback)
{
    if (!playback)
        return;
    g_array_unref(playback->keyframes);
    g_array_unref(playback->actions);
    parlor_play_destroy(playback->play);
    g_free(playback);
}

/* Reading an action's text takes much longer than playing it, so it is done once. */
static bool play_action(ParlorPlayback *playback)
{
    ParlorPlay *play = playback->play;
    const ParlorMove *move = &g_array_index(playback->record->moves, ParlorMove, playback->tick);
    guint index = (guint)(playback->tick - playback->first);
    if (index == playback->actions->len) {
        ParlorAction action = 0;
        /* Only rules that are not pure would now refuse what the match has played. */
        if (!parlor_game_read_action(play->game, play->state, move->seat, move->action, &action,
                                     &(ParlorError){0}))
            return false;
        g_array_append_val(playback->actions, action);
    }
    ParlorAction action = g_array_index(playback->actions, ParlorAction, index);
    playback->mid_turn = parlor_play_apply(play, move->seat, action) & PARLOR_STEP_CONTINUES;
    return true;
}

bool parlor_playback_step(ParlorPlayback *playback)
{
    ParlorPlay *play = playback->play;
    if (playback->tick == playback->length)
        return false;
    g_array_set_size(play->events, 0);
    if (parlor_game_is_realtime(play->game)) {
        ParlorInputs inputs;
        parlor_log_read(playback->record, &play->game->realtime, playback->tick, &inputs);
        parlor_play_step(play, &inputs);
    } else if (!play_action(playback)) {
        playback->length = playback->tick;
        return false;
    }
    playback->tick++;
    playback->event_count += play->events->len;
    keep_keyframe(playback);
    return true;
}

void parlor_playback_seek(ParlorPlayback *playback, int tick)
{
    const ParlorKeyframe *keyframe =
        parlor_keyframes_recall(playback->keyframes, tick, playback->play);
    playback->event_count = keyframe->event_count;
    playback->tick = keyframe->tick;
    while (playback->tick < tick && parlor_playback_step(playback))
        continue;
}

int parlor_playback_mover(const ParlorPlayback *playback, int tick)
{
    const GArray *moves = playback->record->moves;
    return tick >= 0 && tick < (int)moves->len ? g_array_index(moves, ParlorMove, tick).seat
                                               : PARLOR_SPECTATOR;
}
