#include "match/keyframes.h"

#include <string.h>

static void clear_keyframe(gpointer keyframe)
{
    g_bytes_unref(((ParlorKeyframe *)keyframe)->state);
}

GArray *parlor_keyframes_create(void)
{
    GArray *keyframes = g_array_new(FALSE, FALSE, sizeof(ParlorKeyframe));
    g_array_set_clear_func(keyframes, clear_keyframe);
    return keyframes;
}

void parlor_keyframes_add(GArray *keyframes, const ParlorPlay *play, int tick, guint event_count)
{
    ParlorKeyframe keyframe = {tick, g_bytes_new(play->state, play->game->rules.state_bytes),
                               play->chance, event_count};
    g_array_append_val(keyframes, keyframe);
}

void parlor_keyframes_add_all(GArray *keyframes, const GArray *later)
{
    for (guint i = 0; i < later->len; i++)
        g_bytes_ref(g_array_index(later, ParlorKeyframe, i).state);
    g_array_append_vals(keyframes, later->data, later->len);
}

const ParlorKeyframe *parlor_keyframes_recall(const GArray *keyframes, int tick, ParlorPlay *play)
{
    guint index = keyframes->len - 1;
    while (index > 0 && g_array_index(keyframes, ParlorKeyframe, index).tick > tick)
        index--;
    const ParlorKeyframe *keyframe = &g_array_index(keyframes, ParlorKeyframe, index);
    memcpy(play->state, g_bytes_get_data(keyframe->state, NULL), play->game->rules.state_bytes);
    play->chance = keyframe->chance;
    return keyframe;
}
