/* What a seat is told of a turn-based match: all of it comes from its view and its events. */
#include <string.h>

#include "plugin/fields.h"
#include "server/state.h"

enum {
    USUAL_BYTES = 4000
};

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

static void append_view(GString *text, const ParlorPlay *play, const void *state, int seat,
                        void *view)
{
    parlor_game_view(play->game, state, seat, view);
    parlor_append_fields(text, play->game->rules.fields, view, play->setup.seats);
}

char *parlor_update_text(const ParlorMatch *match, int seat, guint first_event,
                         const void *state_before, json_t *more)
{
    const ParlorPlay *play = match->play;
    g_autoptr(json_t) turn =
        json_pack("{so}", "to_act", parlor_seats_json(parlor_match_to_act(match)));
    g_autoptr(json_t) last = more;
    g_autofree void *view = g_malloc(play->game->rules.state_bytes);
    g_autoptr(GString) text = g_string_sized_new(USUAL_BYTES);
    json_t *events = events_json(play, seat, first_event);
    /* Even an empty update would tell how many secret steps another seat takes. */
    g_autoptr(GString) old =
        state_before && json_array_size(events) == 0 ? g_string_new(NULL) : NULL;
    if (old)
        append_view(old, play, state_before, seat, view);
    g_string_append(text, "{\"type\":\"update\",\"events\":");
    parlor_append_json(text, events);
    g_string_append(text, ",\"view\":");
    size_t view_at = text->len;
    append_view(text, play, play->state, seat, view);
    if (old && strcmp(old->str, text->str + view_at) == 0)
        return NULL;
    add_turn(turn, match, seat, view);
    json_object_update(turn, last);
    size_t brace_at = text->len;
    parlor_append_json(text, g_steal_pointer(&turn));
    text->str[brace_at] = ',';
    return g_string_free(g_steal_pointer(&text), FALSE);
}
