#include "client/session.h"

#include "base/clock.h"
#include "client/state.h"

static void free_chat_line(gpointer line)
{
    g_free(((ParlorChatLine *)line)->text);
}

ParlorSession *parlor_session_create(const ParlorSessionDesc *desc)
{
    ParlorClient *client = g_new(ParlorClient, 1);
    *client = (ParlorClient){
        .session = {.room = desc->room, .chat = g_array_new(FALSE, FALSE, sizeof(ParlorChatLine))},
        .desc = *desc,
        .loop = parlor_loop_create(desc->waker),
        .retry = {parlor_client_connect, client},
        .trying_since = parlor_now(),
        .updated_at = parlor_now(),
        .ticket.file = -1,
        .pending = g_array_new(FALSE, FALSE, sizeof(ParlorAction)),
    };
    g_array_set_clear_func(client->session.chat, free_chat_line);
    parlor_client_connect(client);
    return &client->session;
}

void parlor_session_leave(ParlorSession *session)
{
    parlor_session_send(session, json_pack("{ss}", "type", "leave"));
    parlor_client_hang_up((ParlorClient *)session);
    session->presence = PARLOR_GONE;
}

void parlor_session_destroy(ParlorSession *session, bool on_purpose)
{
    ParlorClient *client = (ParlorClient *)session;
    if (on_purpose)
        parlor_session_leave(session);
    parlor_client_hang_up(client);
    parlor_loop_destroy(client->loop);
    if (client->desc.archive)
        parlor_worker_wait(client->desc.archive->worker, &client->keeper.job);
    parlor_client_report_keeping(client);
    parlor_match_destroy(client->keeper.match);
    if (session->mirror && session->mirror->match->record->finished)
        *client->ticket.game = '\0';
    parlor_ticket_release(&client->ticket);
    g_clear_pointer(&session->prediction, parlor_prediction_destroy);
    g_clear_pointer(&session->mirror, parlor_mirror_release);
    parlor_roster_clear(&session->roster);
    g_array_unref(session->chat);
    g_array_unref(client->pending);
    g_queue_clear_full(&client->notices, g_free);
    json_decref(client->desc.order);
    json_decref(session->cup.bulletin);
    g_free(client);
}

double parlor_session_update(ParlorSession *session)
{
    ParlorClient *client = (ParlorClient *)session;
    double now = parlor_now();
    if (session->mirror && session->mirror->has_view)
        parlor_match_pass_time(session->mirror->match, now - client->updated_at);
    client->updated_at = now;
    double wait = parlor_loop_run(client->loop);
    parlor_client_report_keeping(client);
    if (!session->prediction)
        return wait;
    bool running = !session->mirror->match->record->finished;
    double tick = parlor_prediction_update(session->prediction, parlor_now());
    for (GBytes *bytes; (bytes = parlor_prediction_take_message(session->prediction));
         g_bytes_unref(bytes))
        if (session->presence == PARLOR_PRESENT && running)
            parlor_peer_send(client->peer, true, g_bytes_get_data(bytes, NULL),
                             g_bytes_get_size(bytes));
    return running ? fmin(wait, tick) : wait;
}

void parlor_session_wait(ParlorSession *session, double seconds)
{
    parlor_loop_wait(((ParlorClient *)session)->loop, seconds);
}

static void do_nothing(void *context)
{
    (void)context;
}

void parlor_session_wake(ParlorSession *session)
{
    parlor_loop_post(((ParlorClient *)session)->loop, do_nothing, NULL);
}

static int count_places(const ParlorSession *session)
{
    return session->roster.seats ? session->roster.seats : session->game->plugin.max_seats;
}

void parlor_session_send(ParlorSession *session, json_t *message)
{
    ParlorClient *client = (ParlorClient *)session;
    const json_t *bots = json_object_get(message, "bots");
    ParlorError error;
    if (session->presence != PARLOR_PRESENT) {
        json_decref(message);
    } else if (bots && !parlor_check_bots(session->game, count_places(session), bots, &error)) {
        /* The server would say the same, but not in the player's language. */
        parlor_client_notify(client, error.text);
        json_decref(message);
    } else {
        parlor_client_send(client, message);
    }
}

bool parlor_session_awaits_player(const ParlorSession *session)
{
    const ParlorClient *client = (const ParlorClient *)session;
    const ParlorMirror *mirror = session->mirror;
    return session->presence == PARLOR_PRESENT && client->in_step && mirror && mirror->has_view &&
           client->pending->len == 0 && mirror->batches.length == 0 &&
           parlor_seats_have(parlor_match_to_act(mirror->match), mirror->seat);
}

void parlor_session_submit(ParlorSession *session, const ParlorAction *actions, int count)
{
    ParlorClient *client = (ParlorClient *)session;
    if (count == 0 || !parlor_session_awaits_player(session))
        return;
    g_array_append_vals(client->pending, actions, (guint)count);
    client->pending_move = session->mirror->match->moves_made[session->mirror->seat];
    client->stood_in = false;
    parlor_client_send_pending(client);
}

const ParlorMatch *parlor_session_replay(ParlorSession *session)
{
    ParlorKeeper *keeper = &((ParlorClient *)session)->keeper;
    return parlor_job_busy(&keeper->job) ? NULL : keeper->match;
}

bool parlor_session_is_host(const ParlorSession *session)
{
    return session->presence == PARLOR_PRESENT && session->roster.host == session->id;
}

void parlor_session_note_hosting(ParlorSession *session, const char *address)
{
    ParlorTicket *ticket = &((ParlorClient *)session)->ticket;
    g_strlcpy(ticket->hosted, address, sizeof ticket->hosted);
    parlor_ticket_save(ticket);
}

char *parlor_session_take_notice(ParlorSession *session)
{
    return g_queue_pop_head(&((ParlorClient *)session)->notices);
}
