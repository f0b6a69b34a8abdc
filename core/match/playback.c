#include "match/playback.h"

#include <string.h>

#include "match/log.h"

enum {
    TICKS_A_KEYFRAME = 600
};

static void keep_keyframe(ParlorPlayback *playback)
{
    if (playback->tick == (int)playback->keyframes->len * TICKS_A_KEYFRAME)
        g_ptr_array_add(playback->keyframes,
                        g_memdup2(playback->play->state, playback->play->game->rules.state_bytes));
}

ParlorPlayback *parlor_playback_create(const ParlorMatch *match)
{
    const ParlorRecord *record = match->record;
    const ParlorGame *game = match->play->game;
    ParlorPlay *start = parlor_play_create(game, &match->play->setup, &record->seed);
    /* The match itself has started from this position, so it is not refused. */
    if (record->position)
        parlor_play_set(start, record->position, &(ParlorError){0});
    ParlorPlayback *playback = g_new(ParlorPlayback, 1);
    *playback = (ParlorPlayback){record, start, 0, parlor_record_length(record),
                                 g_ptr_array_new_with_free_func(g_free)};

    keep_keyframe(playback);
    return playback;
}

void parlor_playback_destroy(ParlorPlayback *playback)
{
    if (!playback)
        return;
    g_ptr_array_unref(playback->keyframes);
    parlor_play_destroy(playback->play);
    g_free(playback);
}

bool parlor_playback_step(ParlorPlayback *playback)
{
    if (playback->tick == playback->length)
        return false;
    ParlorInputs inputs;
    parlor_log_read(playback->record, &playback->play->game->realtime, playback->tick++, &inputs);
    g_array_set_size(playback->play->events, 0);
    parlor_play_step(playback->play, &inputs);
    keep_keyframe(playback);
    return true;
}

void parlor_playback_seek(ParlorPlayback *playback, int tick)
{
    tick = CLAMP(tick, 0, playback->length);
    int keyframe = MIN(tick / TICKS_A_KEYFRAME, (int)playback->keyframes->len - 1);
    memcpy(playback->play->state, playback->keyframes->pdata[keyframe],
           playback->play->game->rules.state_bytes);
    playback->tick = keyframe * TICKS_A_KEYFRAME;
    while (playback->tick < tick)
        parlor_playback_step(playback);
}
