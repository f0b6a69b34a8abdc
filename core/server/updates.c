/* What a seat is told of a turn-based match: all of it comes from its view and its events. */
#include "plugin/fields.h"
#include "server/state.h"

static json_t *events_json(const ParlorPlay *play, int seat, guint first)
{
    json_t *list = json_array();
    ParlorEvent event;
    for (guint i = first; i < play->events->len; i++) {
        if (!parlor_play_redact(play, i, seat, &event))
            continue;
        json_t *json = parlor_event_json(play->game, &event, play->setup.seats);
        json_object_set_new(json, "show_ms", json_integer(event.show_ms));
        json_array_append_new(list, json);
        g_free((void *)event.data);
    }
    return list;
}

static void add_turn(json_t *update, const ParlorMatch *match, int seat, const void *view)
{
    const ParlorTurnRules *rules = &match->play->game->rules;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    bool acts = parlor_seats_have(parlor_match_to_act(match), seat);
    json_t *texts = json_array();
    for (int i = 0, count = acts ? rules->legal(view, seat, legal) : 0; i < count; i++) {
        char text[PARLOR_ACTION_TEXT];
        rules->write_action(legal[i], text);
        json_array_append_new(texts, json_string(text));
    }
    json_object_set_new(update, "legal", texts);
    if (seat != PARLOR_SPECTATOR)
        json_object_set_new(update, "move", json_integer(match->moves_made[seat]));
    if (acts)
        json_object_set_new(update, "clock",
                            json_pack("{si si si}", "limit_ms",
                                      match->clocks[seat].limit.seconds * 1000, "left_ms",
                                      (int)(parlor_match_time_left(match, seat) * 1000),
                                      "starts_in_ms", (int)(match->showing * 1000)));
}

json_t *parlor_update_json(const ParlorMatch *match, int seat, guint first_event,
                           const void *state_before)
{
    const ParlorPlay *play = match->play;
    const ParlorTurnRules *rules = &play->game->rules;
    g_autofree void *view = g_malloc(rules->state_bytes);
    parlor_game_view(play->game, play->state, seat, view);
    g_autoptr(json_t) events = events_json(play, seat, first_event);
    g_autoptr(json_t) fields = parlor_fields_json(rules->fields, view, play->setup.seats);
    /* Even an empty update would tell how many secret steps another seat takes. */
    if (state_before && json_array_size(events) == 0) {
        g_autofree void *old = g_malloc(rules->state_bytes);
        parlor_game_view(play->game, state_before, seat, old);
        g_autoptr(json_t) old_fields = parlor_fields_json(rules->fields, old, play->setup.seats);
        if (json_equal(fields, old_fields))
            return NULL;
    }
    json_t *update = json_pack("{ss sO sO so}", "type", "update", "events", events, "view", fields,
                               "to_act", parlor_seats_json(parlor_match_to_act(match)));
    add_turn(update, match, seat, view);
    return update;
}
