/* Finding the room, getting in, and getting back in. */
#include <parlor/plugin.h>
#include <string.h>

#include "base/clock.h"
#include "base/language.h"
#include "bots/bot.h"
#include "client/state.h"

enum {
    MOST_NESTING = 32
};
static const double LONGEST_PAUSE = 2, RETURNING_SECONDS = 180, WELCOME_SECONDS = 10,
                    STEADY_SECONDS = 3;

void parlor_client_hang_up(ParlorClient *client)
{
    g_clear_pointer(&client->peer, parlor_peer_close);
    g_clear_pointer(&client->where.scout, parlor_peer_close);
    parlor_timer_set(client->loop, &client->retry, INFINITY);
}

void parlor_client_give_up(ParlorClient *client, const char *problem)
{
    parlor_client_hang_up(client);
    g_autofree char *tidy = parlor_tidy_text(problem);
    parlor_fail(&client->session.problem, "%.400s", tidy);
    client->session.presence = PARLOR_GONE;
}

void parlor_client_lose_connection(ParlorClient *client, const char *why)
{
    ParlorSession *session = &client->session;
    double now = parlor_now();
    parlor_client_hang_up(client);
    client->where.is_known &= !client->where.is_cluster;
    /* A server that only welcomes and hangs up is not tried at full speed, or for ever. */
    if (session->presence == PARLOR_PRESENT) {
        session->presence = PARLOR_RETURNING;
        if (client->has_progressed || now - client->welcomed_at > STEADY_SECONDS) {
            client->trying_since = now;
            client->pause = 0;
        }
    }
    if (now - client->trying_since >=
        (session->presence == PARLOR_ARRIVING ? client->desc.patience : RETURNING_SECONDS)) {
        g_autofree char *problem = g_strdup_printf(_("The server at %s cannot be reached: %s."),
                                                   parlor_short_server(session->room.server), why);
        parlor_client_give_up(client, problem);
        return;
    }
    /* At random, so that a whole server's clients do not all come back at once. */
    client->pause = fmin(LONGEST_PAUSE, client->pause * 1.5 + 0.05);
    parlor_timer_set(client->loop, &client->retry,
                     now + client->pause * g_random_double_range(0.5, 1));
}

void parlor_client_send(ParlorClient *client, json_t *message)
{
    g_autofree char *text = json_dumps(message, JSON_COMPACT);
    json_decref(message);
    if (client->peer && text)
        parlor_peer_send(client->peer, false, text, strlen(text));
}

static void fail_on_nonsense(ParlorClient *client, const ParlorError *error)
{
    g_autofree char *problem =
        g_strdup_printf(_("This Parlor cannot play with the server at %s: %s."),
                        parlor_short_server(client->session.room.server), error->text);
    parlor_client_give_up(client, problem);
}

static void say_hello(ParlorClient *client)
{
    const ParlorSession *session = &client->session;
    const ParlorSessionDesc *desc = &client->desc;
    /* In a lobby the server has forgotten one who dropped. A seat it must still know. */
    bool seated = session->mirror && session->mirror->seat != PARLOR_SPECTATOR &&
                  !session->mirror->match->record->finished &&
                  !session->mirror->match->record->controls;
    parlor_client_send(
        client,
        json_pack("{ss si si ss ss sb sb sI ss* ss*}", "type", "hello", "protocol",
                  PARLOR_PROTOCOL_VERSION, "rules_version", session->game->plugin.rules_version,
                  "name", desc->name, seated ? "token" : "new_token", client->ticket.token,
                  "spectator", desc->spectator, "paced", desc->paced, "chat_since",
                  (json_int_t)client->chat_heard_ms, "look",
                  desc->settings ? parlor_settings_get(desc->settings, session->game->plugin.id,
                                                       PARLOR_LOOK_KEY)
                                 : NULL,
                  "owner", *desc->owner ? desc->owner : NULL));
    parlor_timer_set(client->loop, &client->retry, parlor_now() + WELCOME_SECONDS);
}

/* False if the session has given up. */
static bool prepare_entry(ParlorClient *client, const json_t *plan)
{
    ParlorSession *session = &client->session;
    ParlorSessionDesc *desc = &client->desc;
    int64_t entrants = 0, move_ms = 0, turn_ms = 0;
    parlor_json_int(json_object_get(plan, "entrants"), 0, PARLOR_MOST_CUP_ENTRANTS, &entrants);
    parlor_json_int(json_object_get(plan, "move_ms"), 0, PARLOR_MOST_MOVE_MS, &move_ms);
    parlor_json_int(json_object_get(plan, "turn_ms"), 0, INT32_MAX, &turn_ms);
    session->cup.is_one = json_is_object(plan);
    session->cup.entrants = (int)entrants;
    session->cup.move_ms = (int)move_ms;
    session->cup.turn_seconds = (int)(turn_ms / 1000);
    bool ready =
        desc->prepare_bot
            ? desc->prepare_bot(desc->context, session, desc->name, &session->problem)
            : !session->cup.is_one || parlor_fail(&session->problem,
                                                  _("%s is a tournament for bots. Enter one with: "
                                                    "parlor join %s@%s --bot FILE"),
                                                  session->room.code, session->room.code,
                                                  parlor_short_server(session->room.server));
    if (!ready) {
        parlor_client_hang_up(client);
        session->presence = PARLOR_GONE;
    }
    return ready;
}

static void go_to_owner(ParlorClient *client, const json_t *answer)
{
    ParlorError error;
    parlor_client_hang_up(client);
    if (parlor_client_note_owner(client, answer, &error))
        parlor_client_connect(client);
    else
        fail_on_nonsense(client, &error);
}

static void find_room(ParlorClient *client, json_t *answer)
{
    ParlorSession *session = &client->session;
    const char *code = parlor_text_in(answer, "code"), *id = parlor_text_in(answer, "game");
    ParlorInvitation named;
    ParlorError error;
    if (!code || !id || strlen(code) != PARLOR_CODE_LENGTH ||
        !parlor_read_invitation(code, "", &named, &error) || !*named.code) {
        parlor_fail(&error, "its answer names no room");
        fail_on_nonsense(client, &error);
        return;
    }
    session->game = parlor_catalog_find(client->desc.catalog, id, NULL);
    if (!session->game) {
        g_autofree char *problem =
            g_strdup_printf(_("That room plays “%.80s”, which you have not installed."), id);
        parlor_client_give_up(client, problem);
        return;
    }
    memcpy(session->room.code, named.code, sizeof named.code);
    if (!prepare_entry(client, json_object_get(answer, "tournament")))
        return;
    /* A member's bot does not outlast this program, so its token is not stored. */
    ParlorTicket ticket = {.file = -1};
    if (*client->desc.owner)
        parlor_make_token(ticket.token);
    else
        ticket = parlor_ticket_take(&session->room, client->desc.name);
    memcpy(ticket.hosted, client->ticket.hosted, sizeof ticket.hosted);
    client->ticket = ticket;
    go_to_owner(client, answer);
}

static void on_response(void *context, ParlorPeer *peer, int status, const char *body)
{
    (void)peer;
    ParlorClient *client = context;
    ParlorSession *session = &client->session;
    if (status == 101 && session->game) {
        say_hello(client);
        return;
    }
    ParlorError error;
    g_autoptr(json_t) answer = parlor_read_message(body, strlen(body), MOST_NESTING, &error);
    g_autofree char *why = parlor_word_status(status, parlor_text_in(answer, "error"));
    g_autofree char *problem = NULL;
    if (status / 100 == 2 && !session->game) {
        find_room(client, answer);
    } else if (status == 200 && !client->where.is_known) {
        go_to_owner(client, answer);
    } else if (status == 307 ? client->where.is_cluster : status == 429 || status >= 500) {
        parlor_client_lose_connection(client, why);
    } else if (status == 404 && parlor_text_in(answer, "error") &&
               (session->game || !client->desc.order)) {
        ParlorTicket stale =
            session->game ? client->ticket : parlor_ticket_take(&session->room, client->desc.name);
        *stale.game = '\0';
        stale.lasts = false;
        parlor_ticket_release(&stale);
        client->ticket = stale;
        problem = g_strdup_printf(
            session->game ? _("The room %s at %s has closed.")
                          : _("There is no room %s at %s. Check the code with the host."),
            session->room.code, parlor_short_server(session->room.server));
    } else if (status == 405 && !*session->room.code && !client->desc.order) {
        problem = g_strdup_printf(_("The server at %s has many rooms, so you need a room’s code."),
                                  parlor_short_server(session->room.server));
    } else {
        problem = g_strdup_printf(_("The server at %s refused: %s."),
                                  parlor_short_server(session->room.server), why);
    }
    if (problem)
        parlor_client_give_up(client, problem);
}

static void on_message(void *context, ParlorPeer *peer, bool binary, const char *bytes,
                       size_t length)
{
    (void)peer;
    ParlorClient *client = context;
    ParlorError error = {0};
    g_autoptr(json_t) message =
        binary ? NULL : parlor_read_message(bytes, length, MOST_NESTING, &error);
    ParlorPrediction *prediction = client->session.prediction;
    if (binary ? prediction &&
                     !parlor_prediction_receive(prediction, bytes, length, parlor_now(), &error)
               : !message || !parlor_client_hear(client, message, &error))
        fail_on_nonsense(client, &error);
}

static void on_closed(void *context, ParlorPeer *peer, const char *why)
{
    (void)peer;
    ParlorClient *client = context;
    client->peer = NULL;
    parlor_client_lose_connection(client, why);
}

void parlor_client_connect(void *context)
{
    static const ParlorPeerHandlers handlers = {NULL, on_response, on_message, on_closed};
    ParlorClient *client = context;
    const ParlorInvitation *room = &client->session.room;
    /* The timer also runs out on a server that takes the hello and never answers. */
    if (client->peer && client->session.presence == PARLOR_PRESENT) {
        ParlorError error;
        parlor_fail(&error, "it never said who is in the room");
        fail_on_nonsense(client, &error);
        return;
    }
    if (client->peer) {
        parlor_client_lose_connection(client, _("it does not answer"));
        return;
    }
    if (client->session.game && !client->where.is_known) {
        client->peer = parlor_client_look_up(client, &handlers);
        return;
    }
    bool found = client->session.game != NULL, opens = !found && client->desc.order;
    g_autofree char *order = opens ? json_dumps(client->desc.order, JSON_COMPACT) : NULL;
    g_autofree char *url =
        found ? g_strconcat("ws", client->where.owner + strlen("http"), "/ws/", room->code, NULL)
              : g_strconcat(room->server, "/api/rooms", *room->code ? "/" : "", room->code, NULL);
    client->peer = parlor_dial(client->loop, url, order, &handlers, client);
}
