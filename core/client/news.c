/* What the server says, message by message. None of it is trusted. */
#include <string.h>

#include "base/clock.h"
#include "base/language.h"
#include "client/state.h"
#include "protocol/cup_words.h"

enum {
    KEPT_CHAT = 100,
    MOST_NOTICES = 16,
    MOST_REFUSALS = 3
};

void parlor_client_notify(ParlorClient *client, const char *text)
{
    if (client->notices.length < MOST_NOTICES)
        g_queue_push_tail(&client->notices, g_strdup(text));
}

/* Takes the text. */
static void add_chat(ParlorSession *session, char *text, int seat)
{
    g_array_append_vals(session->chat, &(ParlorChatLine){text, seat, parlor_now()}, 1);
    session->chat_total++;
    if (session->chat->len > KEPT_CHAT)
        g_array_remove_index(session->chat, 0);
}

static bool hear_welcome(ParlorClient *client, json_t *message, ParlorError *error)
{
    ParlorSession *session = &client->session;
    int64_t id = 0;
    if (!parlor_json_int(json_object_get(message, "you"), 1, INT32_MAX, &id) ||
        g_strcmp0(parlor_text_in(message, "game"), session->game->plugin.id) != 0)
        return parlor_fail(error, "its welcome is malformed, or for another game");
    if (!parlor_check_rules_version(session->game, json_object_get(message, "rules_version"), false,
                                    error))
        return false;
    session->id = (int)id;
    session->presence = PARLOR_PRESENT;
    client->in_step = false;
    client->has_progressed = false;
    client->welcomed_at = parlor_now();
    if (session->roster.version)
        parlor_timer_set(client->loop, &client->retry, INFINITY);
    /* In a cluster, a server that has fallen silent must be noticed before its room moves on. */
    if (client->peer && !client->where.is_cluster)
        parlor_dial_set_rest(client->peer, parlor_rest_seconds(session->game));
    return true;
}

static const ParlorListed *find_connected(const GArray *members, const char *name)
{
    for (guint i = 0; i < members->len; i++) {
        const ParlorListed *member = &g_array_index(members, ParlorListed, i);
        if (member->connected && strcmp(member->name, name) == 0)
            return member;
    }
    return NULL;
}

static void tell_of_missing(ParlorSession *session, const GArray *in, const GArray *from,
                            const char *format)
{
    for (guint i = 0; i < in->len; i++) {
        const ParlorListed *member = &g_array_index(in, ParlorListed, i);
        if (member->connected && !find_connected(from, member->name))
            add_chat(session, g_strdup_printf(format, member->name), PARLOR_SPECTATOR);
    }
}

static void tell_of_rematch(ParlorSession *session, const GArray *before)
{
    for (guint i = 0; i < session->roster.members->len; i++) {
        const ParlorListed *member = parlor_listed(&session->roster, i),
                           *earlier = find_connected(before, member->name);
        if (member->wants_rematch && earlier && !earlier->wants_rematch &&
            member->id != session->id)
            add_chat(session, g_strdup_printf(_("%s wants to play again."), member->name),
                     PARLOR_SPECTATOR);
    }
}

static void set_seated(ParlorClient *client, bool seated)
{
    client->ticket.lasts |= seated && client->session.cup.is_one;
    g_strlcpy(client->ticket.game,
              seated && !client->ticket.lasts ? client->session.game->plugin.id : "",
              sizeof client->ticket.game);
    parlor_ticket_save(&client->ticket);
}

static bool hear_room(ParlorClient *client, json_t *message, ParlorError *error)
{
    ParlorSession *session = &client->session;
    g_autoptr(GArray) before =
        session->roster.members ? g_array_ref(session->roster.members) : NULL;
    if (!parlor_roster_read(&session->roster, session->game, message, error))
        return false;
    parlor_timer_set(client->loop, &client->retry, INFINITY);
    if (before) {
        tell_of_missing(session, before, session->roster.members, _("%s has left."));
        tell_of_missing(session, session->roster.members, before, _("%s is here."));
        tell_of_rematch(session, before);
    }
    if (!session->roster.playing && *client->ticket.game)
        set_seated(client, false);
    if (!session->roster.playing && session->mirror && !session->mirror->match->record->finished) {
        parlor_client_notify(
            client, session->roster.match_lost ? _("The server of this match has stopped, so the "
                                                   "match is over. You are back in the lobby.")
                    : session->roster.finished
                        ? _("The match ended while you were not connected.")
                        : _("The match was broken off while you were not connected."));
        g_clear_pointer(&session->mirror, parlor_mirror_release);
        g_clear_pointer(&session->prediction, parlor_prediction_destroy);
    }
    return true;
}

static bool hear_start(ParlorClient *client, json_t *message, ParlorError *error)
{
    ParlorSession *session = &client->session;
    ParlorMirror *mirror = parlor_mirror_create(session->game, message, error);
    if (!mirror)
        return false;
    if (session->mirror && strcmp(session->mirror->name, mirror->name) == 0 &&
        session->mirror->seat == mirror->seat) {
        parlor_mirror_release(mirror);
    } else {
        g_clear_pointer(&session->mirror, parlor_mirror_release);
        session->mirror = mirror;
        g_array_set_size(client->pending, 0);
    }
    mirror = session->mirror;
    set_seated(client, mirror->seat != PARLOR_SPECTATOR);
    g_clear_pointer(&session->prediction, parlor_prediction_destroy);
    if (parlor_game_is_realtime(session->game))
        session->prediction =
            parlor_prediction_create(session->game, &mirror->match->play->setup, mirror->seat);
    session->connections++;
    return true;
}

void parlor_client_send_pending(ParlorClient *client)
{
    json_t *steps = json_array();
    for (guint i = 0; i < client->pending->len; i++) {
        char text[PARLOR_ACTION_TEXT];
        client->session.game->rules.write_action(g_array_index(client->pending, ParlorAction, i),
                                                 text);
        json_array_append_new(steps, json_string(text));
    }
    parlor_client_send(client, json_pack("{ss si so}", "type", "act", "move", client->pending_move,
                                         "actions", steps));
}

static bool hear_update(ParlorClient *client, json_t *message, ParlorError *error)
{
    ParlorMirror *mirror = client->session.mirror;
    if (!mirror)
        return parlor_fail(error, "it sent an update before any match");
    if (!parlor_mirror_update(mirror, message, error))
        return false;
    bool returned = json_is_true(json_object_get(message, "catching_up"));
    client->in_step = true;
    client->has_progressed |= !json_object_get(message, "catching_up");
    client->refusals = 0;
    client->where.has_stalled = false;
    if (mirror->seat == PARLOR_SPECTATOR)
        return true;
    int move = mirror->match->moves_made[mirror->seat], made = move - client->pending_move;
    bool stood_in = json_is_true(json_object_get(message, "stand_in"));
    if (stood_in && !client->stood_in)
        parlor_client_notify(client, _("Time ran out, so a move was made for you."));
    client->stood_in |= stood_in;
    /* The steps of one message are played together, so after a return all are there, or none. */
    if (stood_in || made < 0 || made >= (int)client->pending->len || (returned && made > 0))
        g_array_set_size(client->pending, 0);
    else if (returned)
        parlor_client_send_pending(client);
    return true;
}

static bool hear_over(ParlorClient *client, json_t *message, ParlorError *error)
{
    ParlorMirror *mirror = client->session.mirror;
    if (!mirror)
        return parlor_fail(error, "it ended a match that had not begun");
    if (mirror->match->record->finished)
        return true;
    if (!parlor_mirror_finish(mirror, message, error))
        return false;
    g_array_set_size(client->pending, 0);
    parlor_client_keep(client, json_object_get(message, "replay"));
    return true;
}

static bool hear_chat(ParlorClient *client, json_t *message, ParlorError *error)
{
    (void)error;
    char name[PARLOR_NAME_BYTES];
    parlor_copy_name(name, parlor_text_in(message, "name"));
    g_autofree char *text =
        parlor_tidy_cut(parlor_text_in(message, "text"), PARLOR_MOST_LINE_LETTERS);
    int64_t id = 0;
    parlor_json_int(json_object_get(message, "at_ms"), 0, INT64_MAX, &client->chat_heard_ms);
    parlor_json_int(json_object_get(message, "from"), 1, INT32_MAX, &id);
    const ParlorListed *member = parlor_roster_find(&client->session.roster, (int)id);
    add_chat(&client->session, g_strdup_printf(_("%s: %s"), name, text),
             member ? member->seat : PARLOR_SPECTATOR);
    return true;
}

static bool hear_result(ParlorClient *client, json_t *message, ParlorError *error)
{
    (void)error;
    g_autofree char *line = parlor_tell_cup_game(message);
    parlor_client_notify(client, line);
    return true;
}

static bool hear_tournament(ParlorClient *client, json_t *message, ParlorError *error)
{
    (void)error;
    ParlorCupNews *cup = &client->session.cup;
    const ParlorListed *own = parlor_roster_find(&client->session.roster, client->session.id);
    int64_t entered = 0;
    parlor_json_int(json_object_get(message, "entered"), 0, PARLOR_MOST_CUP_ENTRANTS, &entered);
    cup->entered = (int)entered;
    cup->finished = g_strcmp0(parlor_text_in(message, "status"), "finished") == 0;
    json_decref(cup->bulletin);
    cup->bulletin = json_incref(message);
    client->ticket.lasts = own && !own->spectator && !cup->finished;
    return true;
}

static bool is_among(const char *code, const char *const *codes)
{
    return code && g_strv_contains(codes, code);
}

static void hear_farewell(ParlorClient *client, const char *code, const char *text)
{
    static const char *const passing[] = {"too_fast", "no_hello", NULL}, *const seat_gone[] = {
                                                                             "removed", "bad_token",
                                                                             "no_room", NULL};
    client->session.was_removed = g_strcmp0(code, "removed") == 0;
    if (is_among(code, seat_gone))
        set_seated(client, false);
    if (g_strcmp0(code, "stopping") == 0)
        parlor_client_lose_connection(client, _("it has stopped"));
    else if (g_strcmp0(code, "moved") == 0)
        parlor_client_lose_connection(client, _("the room has moved"));
    else if (is_among(code, passing))
        parlor_client_lose_connection(client, _("the connection is too slow"));
    else
        parlor_client_give_up(client, text);
}

static bool hear_error(ParlorClient *client, json_t *message, ParlorError *error)
{
    static const char *const about_moves[] = {"illegal",     "stale_move",    "not_your_turn",
                                              "not_playing", "not_your_seat", NULL};
    const char *code = parlor_text_in(message, "code");
    g_autofree char *text = parlor_word_refusal(&client->session, message);
    if (json_is_true(json_object_get(message, "fatal"))) {
        hear_farewell(client, code, text);
        return true;
    }
    /* A move that came too late is refused after the update that the next one answers. */
    const json_t *move = json_object_get(message, "move");
    bool is_current = !move || json_integer_value(move) == client->pending_move;
    if (is_among(code, about_moves) && is_current && client->pending->len > 0) {
        g_array_set_size(client->pending, 0);
        if (++client->refusals >= MOST_REFUSALS)
            return parlor_fail(error, "it refuses moves that the rules allow (%.200s)", text);
    }
    parlor_client_notify(client, text);
    return true;
}

bool parlor_client_hear(ParlorClient *client, json_t *message, ParlorError *error)
{
    static const struct {
        const char *type;
        bool (*hear)(ParlorClient *client, json_t *message, ParlorError *error);
        bool comes_first;
    } kinds[] = {{"welcome", hear_welcome, true},
                 {"error", hear_error, true},
                 {"stalled", parlor_client_hear_stalled, true},
                 {"room", hear_room},
                 {"start", hear_start},
                 {"update", hear_update},
                 {"over", hear_over},
                 {"chat", hear_chat},
                 {"result", hear_result},
                 {"tournament", hear_tournament}};
    const char *type = parlor_text_in(message, "type");
    for (int i = 0; i < PARLOR_COUNT(kinds); i++)
        if (g_strcmp0(type, kinds[i].type) == 0)
            return kinds[i].comes_first || client->session.presence == PARLOR_PRESENT
                       ? kinds[i].hear(client, message, error)
                       : parlor_fail(error, "it did not begin with a welcome");
    /* A later server may have more to say. */
    return true;
}
