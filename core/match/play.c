#include "match/play.h"

#include <string.h>

#include "plugin/fields.h"
#include "plugin/options.h"

static void free_event(gpointer event)
{
    g_free((void *)((ParlorEvent *)event)->data);
}

static GArray *new_event_list(void)
{
    GArray *events = g_array_new(FALSE, FALSE, sizeof(ParlorEvent));
    g_array_set_clear_func(events, free_event);
    return events;
}

static ParlorEvent copy_event(const ParlorPlay *play, const ParlorEvent *event)
{
    return (ParlorEvent){event->type, event->show_ms,
                         g_memdup2(event->data, play->game->rules.events[event->type].bytes)};
}

static void keep_event(ParlorEvents *sink, const ParlorEvent *event)
{
    ParlorPlay *play = (ParlorPlay *)sink;
    ParlorEvent copy = copy_event(play, event);
    g_array_append_val(play->events, copy);
}

void parlor_play_forget(ParlorPlay *play)
{
    g_array_set_size(play->events, 0);
    for (int i = 0; i < PARLOR_COUNT(play->seen); i++) {
        g_clear_pointer(&play->seen[i].events, g_array_unref);
        play->seen[i].read = 0;
    }
}

ParlorPlay *parlor_play_create(const ParlorGame *game, const ParlorSetup *setup,
                               const ParlorSeed *seed)
{
    ParlorPlay *play = g_new(ParlorPlay, 1);
    *play = (ParlorPlay){
        .sink = {keep_event},
        .game = game,
        .setup = parlor_setup_copy(setup),
        .seed = *seed,
        .state = g_malloc0(game->rules.state_bytes),
        .events = new_event_list(),
    };
    parlor_play_restart(play);
    return play;
}

void parlor_play_restart(ParlorPlay *play)
{
    parlor_play_forget(play);
    play->chance = parlor_secure_chance(&play->seed);
    memset(play->state, 0, play->game->rules.state_bytes);
    play->game->rules.setup(play->state, &play->setup, &play->chance.chance, &play->sink);
}

void parlor_play_destroy(ParlorPlay *play)
{
    if (!play)
        return;
    parlor_play_forget(play);
    g_array_unref(play->events);
    parlor_setup_clear(&play->setup);
    g_free(play->state);
    g_free(play);
}

bool parlor_play_is_over(const ParlorPlay *play)
{
    if (parlor_game_is_realtime(play->game))
        return play->game->realtime.pace(play->state) == PARLOR_PACE_OVER;
    return !parlor_play_to_act(play);
}

ParlorSeats parlor_play_to_act(const ParlorPlay *play)
{
    return parlor_game_is_realtime(play->game) ? 0 : play->game->rules.to_act(play->state);
}

int parlor_play_legal(const ParlorPlay *play, int seat, ParlorAction *actions)
{
    return parlor_seats_have(parlor_play_to_act(play), seat)
               ? play->game->rules.legal(play->state, seat, actions)
               : 0;
}

bool parlor_play_is_legal(const ParlorPlay *play, int seat, ParlorAction action)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    return parlor_action_index(legal, parlor_play_legal(play, seat, legal), action) >= 0;
}

ParlorStep parlor_play_apply(ParlorPlay *play, int seat, ParlorAction action)
{
    return play->game->rules.apply(play->state, seat, action, &play->chance.chance, &play->sink);
}

void parlor_play_step(ParlorPlay *play, const ParlorInputs *inputs)
{
    play->game->realtime.step(play->state, inputs->bytes, &play->sink);
}

bool parlor_play_set(ParlorPlay *play, json_t *position, ParlorError *error)
{
    if (!parlor_game_set_position(play->game, play->state, play->setup.seats, position, error))
        return false;
    parlor_play_forget(play);
    return true;
}

bool parlor_play_redact(const ParlorPlay *play, guint index, int seat, ParlorEvent *seen)
{
    const ParlorTurnRules *rules = &play->game->rules;
    *seen = copy_event(play, &g_array_index(play->events, ParlorEvent, index));
    if (!rules->hide_event || rules->hide_event(seen->type, (void *)seen->data, seat))
        return true;
    free_event(seen);
    return false;
}

static GArray *seen_by(ParlorPlay *play, int seat)
{
    if (!play->seen[seat + 1].events)
        play->seen[seat + 1].events = new_event_list();
    return play->seen[seat + 1].events;
}

void parlor_play_witness(ParlorPlay *play, int seat, ParlorEvent event)
{
    g_array_append_val(seen_by(play, seat), event);
}

ParlorHistory parlor_play_history(ParlorPlay *play, int seat)
{
    GArray *seen = seen_by(play, seat);
    ParlorEvent event;
    for (guint *read = &play->seen[seat + 1].read; *read < play->events->len; ++*read)
        if (parlor_play_redact(play, *read, seat, &event))
            g_array_append_val(seen, event);
    return (ParlorHistory){(const ParlorEvent *)(void *)seen->data, (int)seen->len};
}
