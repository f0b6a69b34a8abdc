/* A room's chat. Its last lines are kept, in memory alone, for those who come or return. */
#include "base/clock.h"
#include "server/state.h"

enum {
    KEPT_LINES = 20
};
static const ParlorRate CHAT = {1, 6};

static json_int_t time_of(const json_t *line)
{
    return json_integer_value(json_object_get(line, "at_ms"));
}

static void say(const ParlorMember *member, const char *text)
{
    ParlorRoom *room = member->room;
    if (!room->chat)
        room->chat = json_array();
    /* By the calendar, so that it still grows after a restart or on another server. */
    json_int_t at_ms =
        MAX(g_get_real_time() / G_TIME_SPAN_MILLISECOND,
            time_of(json_array_get(room->chat, json_array_size(room->chat) - 1)) + 1);
    json_t *line = json_pack("{ss si ss ss sI}", "type", "chat", "from", member->id, "name",
                             member->name, "text", text, "at_ms", at_ms);
    json_array_append(room->chat, line);
    if (json_array_size(room->chat) > KEPT_LINES)
        json_array_remove(room->chat, 0);
    parlor_room_tell_all(room, line);
}

void parlor_chat_take(ParlorMember *member, json_t *message)
{
    int most = member->room->server->desc.limits.chat_letters;
    const char *given = parlor_text_in(message, "text");
    g_autofree char *text = parlor_tidy_text(given ? given : "");
    g_autofree char *rule = g_strdup_printf("a line of chat has 1 to %d characters", most);
    if (!*text || g_utf8_strlen(text, -1) > most)
        parlor_guest_refuse_with(member->guest, "bad_chat", rule, json_pack("{si}", "limit", most));
    else if (!parlor_allowance_take(&member->guest->chat, CHAT, parlor_now()))
        parlor_guest_refuse(member->guest, "too_fast", "that was too much at once");
    else
        say(member, text);
}

void parlor_chat_repeat(const ParlorMember *member, const json_t *since)
{
    const json_t *lines = member->room->chat;
    for (size_t i = 0; json_is_integer(since) && i < json_array_size(lines); i++)
        if (time_of(json_array_get(lines, i)) > json_integer_value(since))
            parlor_guest_send(member->guest, json_incref(json_array_get(lines, i)));
}
