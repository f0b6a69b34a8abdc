#include "table/batch.h"

ParlorBatch *parlor_batch_create(const ParlorMatch *match, int viewer, int first_event)
{
    const ParlorGame *game = match->play->game;
    ParlorHistory history = parlor_play_history(match->play, viewer);
    ParlorBatch *batch = g_new0(ParlorBatch, 1);
    batch->event_count = history.count - first_event;
    if (batch->event_count > 0)
        batch->events = g_memdup2(history.events + first_event,
                                  (size_t)batch->event_count * sizeof(ParlorEvent));
    batch->view = g_malloc(game->rules.state_bytes);
    parlor_game_view(game, match->play->state, viewer, batch->view);
    batch->viewer = viewer;
    batch->first_event = first_event;
    batch->moves = (int)match->record->moves->len;
    batch->finished = match->record->finished;
    batch->winners = match->record->result.winners;
    return batch;
}

ParlorBatch *parlor_batch_copy(const ParlorBatch *batch, const ParlorGame *game)
{
    ParlorBatch *copy = g_memdup2(batch, sizeof *batch);
    copy->events = g_memdup2(batch->events, (size_t)batch->event_count * sizeof(ParlorEvent));
    copy->view = g_memdup2(batch->view, game->rules.state_bytes);
    return copy;
}

void parlor_batch_destroy(ParlorBatch *batch)
{
    if (!batch)
        return;
    g_free(batch->events);
    g_free(batch->view);
    g_free(batch);
}
