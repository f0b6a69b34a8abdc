/* A room's connections: what they send is checked and passed on, and what they are sent waits until
   it is saved. */
#include <string.h>

#include "base/clock.h"
#include "server/cup_state.h"

enum {
    MOST_HELD_BYTES = 8 << 20
};
static const ParlorRate TALK = {10, 40}, MISTAKES = {20, 200};

typedef struct Held {
    int64_t commit;
    int status; /* of an HTTP response; 0 for a message */
    char text[];
} Held;

static const struct {
    const char *type;
    void (*take)(ParlorMember *member, json_t *message);
    bool for_host;
} requests[] = {
    {"act", parlor_turns_act},
    {"chat", parlor_chat_take},
    {"concede", parlor_bout_concede},
    {"rematch", parlor_lobby_rematch},
    {"setup", parlor_lobby_set_up, true},
    {"start", parlor_lobby_start, true},
    {"kick", parlor_member_kick},
};

static void free_guest(ParlorGuest *guest)
{
    if (guest->commits)
        g_hash_table_remove(guest->commits->waiting, guest);
    g_queue_clear_full(&guest->held, g_free);
    parlor_timer_set(guest->server->loop, &guest->deadline, INFINITY);
    g_free(guest);
}

static void hold(ParlorGuest *guest, const ParlorRoom *room, int status, const char *text)
{
    size_t bytes = strlen(text) + 1;
    Held *held = g_malloc(sizeof *held + bytes);
    *held = (Held){room->needed_commit, status};
    memcpy(held->text, text, bytes);
    g_queue_push_tail(&guest->held, held);
    guest->held_bytes += bytes;
    guest->commits = parlor_room_commits(room);
    g_hash_table_add(guest->commits->waiting, guest);
}

static void release(ParlorGuest *guest)
{
    ParlorServer *server = guest->server;
    for (Held *next;
         (next = g_queue_peek_head(&guest->held)) && next->commit <= guest->commits->done;) {
        g_autofree Held *held = g_queue_pop_head(&guest->held);
        guest->held_bytes -= strlen(held->text) + 1;
        if (held->status) {
            parlor_peer_adopt(guest->peer, &parlor_matchmaker_handlers, server);
            parlor_peer_respond(guest->peer, (ParlorResponse){held->status, .body = held->text});
            free_guest(guest);
            return;
        }
        parlor_peer_send(guest->peer, false, held->text, strlen(held->text));
    }
    if (g_queue_is_empty(&guest->held))
        g_hash_table_remove(guest->commits->waiting, guest);
}

void parlor_commits_release(ParlorCommits *commits)
{
    g_autofree gpointer *guests = g_hash_table_get_keys_as_array(commits->waiting, NULL);
    for (guint i = 0; guests[i]; i++)
        release(guests[i]);
}

void parlor_commits_refuse_requests(ParlorCommits *commits, const char *why)
{
    g_autofree gpointer *guests = g_hash_table_get_keys_as_array(commits->waiting, NULL);
    for (guint i = 0; guests[i]; i++) {
        ParlorGuest *guest = guests[i];
        if (guest->member)
            continue;
        parlor_peer_adopt(guest->peer, &parlor_matchmaker_handlers, guest->server);
        parlor_refuse_request(guest->peer, 503, why);
        free_guest(guest);
    }
}

void parlor_guest_send_text(ParlorGuest *guest, const char *text)
{
    const ParlorRoom *room = guest->member ? guest->member->room : NULL;
    guest->overwhelmed |= guest->held_bytes > MOST_HELD_BYTES;
    if (guest->overwhelmed)
        parlor_timer_set(guest->server->loop, &guest->deadline, 0);
    else if (room && (!g_queue_is_empty(&guest->held) ||
                      room->needed_commit > parlor_room_commits(room)->done))
        hold(guest, room, 0, text);
    else
        parlor_peer_send(guest->peer, false, text, strlen(text));
}

void parlor_guest_send(ParlorGuest *guest, json_t *message)
{
    g_autofree char *text = json_dumps(message, JSON_COMPACT | JSON_REAL_PRECISION(9));
    json_decref(message);
    parlor_guest_send_text(guest, text);
}

void parlor_room_tell_all(ParlorRoom *room, json_t *message)
{
    g_autofree char *text = json_dumps(message, JSON_COMPACT);
    json_decref(message);
    for (guint i = 0; i < room->members->len; i++)
        if (parlor_member_at(room, i)->guest)
            parlor_guest_send_text(parlor_member_at(room, i)->guest, text);
}

static json_t *error_json(const char *code, const char *text, json_t *more)
{
    json_t *json = json_pack("{ss ss ss}", "type", "error", "code", code, "error", text);
    json_object_update_new(json, more);
    return json;
}

void parlor_guest_refuse_with(ParlorGuest *guest, const char *code, const char *text, json_t *more)
{
    parlor_guest_send(guest, error_json(code, text, more));
    if (!parlor_allowance_take(&guest->mistakes, MISTAKES, parlor_now()))
        parlor_timer_set(guest->server->loop, &guest->deadline, 0);
}

void parlor_guest_refuse(ParlorGuest *guest, const char *code, const char *text)
{
    parlor_guest_refuse_with(guest, code, text, NULL);
}

void parlor_guest_dismiss_with(ParlorGuest *guest, const char *code, const char *text, json_t *more)
{
    if (guest->member)
        guest->member->guest = NULL;
    if (code) {
        g_autoptr(json_t) farewell = error_json(code, text, more);
        json_object_set_new(farewell, "fatal", json_true());
        g_autofree char *dumped = json_dumps(farewell, JSON_COMPACT);
        parlor_peer_send(guest->peer, false, dumped, strlen(dumped));
    }
    parlor_peer_close(guest->peer);
    free_guest(guest);
}

void parlor_guest_dismiss(ParlorGuest *guest, const char *code, const char *text)
{
    parlor_guest_dismiss_with(guest, code, text, NULL);
}

static void send_away(void *context)
{
    ParlorGuest *guest = context;
    ParlorMember *member = guest->member;
    parlor_guest_dismiss(guest, member ? "too_fast" : "no_hello",
                         member ? "there were too many mistakes, or too much was waiting"
                                : "a client must first send its hello, and soon");
    if (member)
        parlor_member_depart(member, false);
}

/* A tournament of quick bots ends and starts more games a second than people may talk. */
static bool is_part_of_play(const ParlorMember *member, const char *type)
{
    const ParlorRoom *room = member->room;
    if (strcmp(type, "act") == 0)
        return true;
    return room->cup &&
           (parlor_room_is_playing(room) ? strcmp(type, "concede") == 0 && !room->bout->authority
                                         : strcmp(type, "rematch") == 0 && !member->wants_rematch);
}

static void take_request(ParlorGuest *guest, const char *type, json_t *message)
{
    ParlorMember *member = guest->member;
    if (strcmp(type, "leave") == 0) {
        parlor_guest_dismiss(guest, NULL, NULL);
        parlor_member_depart(member, true);
        return;
    }
    int i = 0;
    while (i < PARLOR_COUNT(requests) && strcmp(requests[i].type, type) != 0)
        i++;
    if (i == PARLOR_COUNT(requests))
        parlor_guest_refuse(guest, "bad_message", "there is no such “type” of message here");
    else if (!is_part_of_play(member, type) &&
             !parlor_allowance_take(&guest->talk, TALK, parlor_now()))
        parlor_guest_refuse(guest, "too_fast", "that was too much at once");
    else if (requests[i].for_host && parlor_room_host(member->room) != member)
        parlor_guest_refuse(guest, "not_host", "only the host may do that");
    else
        requests[i].take(member, message);
}

static void on_message(void *context, ParlorPeer *peer, bool binary, const char *bytes,
                       size_t length)
{
    (void)peer;
    ParlorGuest *guest = context;
    ParlorMember *member = guest->member;
    if (binary) {
        /* Inputs may still be on their way when a match ends. */
        bool late = member && !member->link && (member->room->bout || member->room->cup);
        if (!late &&
            !(member && member->link &&
              parlor_authority_receive(member->room->bout->authority, member->link, bytes, length)))
            parlor_guest_refuse(guest, "bad_message",
                                "that is not an input for a match in real time");
        return;
    }
    ParlorError error;
    g_autoptr(json_t) message =
        parlor_read_message(bytes, length, guest->server->desc.limits.nesting, &error);
    const char *type = parlor_text_in(message, "type");
    if (!type)
        parlor_guest_refuse(guest, "bad_message",
                            message ? "a message needs a “type”" : error.text);
    else if (member)
        take_request(guest, type, message);
    else if (strcmp(type, "hello") == 0)
        parlor_greet(guest, message);
    else
        parlor_guest_refuse(guest, "bad_message", "the first message must be a hello");
}

static void on_closed(void *context, ParlorPeer *peer, const char *why)
{
    (void)peer, (void)why;
    ParlorGuest *guest = context;
    ParlorMember *member = guest->member;
    free_guest(guest);
    if (!member)
        return;
    member->guest = NULL;
    parlor_member_depart(member, false);
}

static ParlorGuest *adopt(ParlorRoom *room, ParlorPeer *peer)
{
    static const ParlorPeerHandlers handlers = {.message = on_message, .closed = on_closed};
    ParlorGuest *guest = g_new(ParlorGuest, 1);
    *guest = (ParlorGuest){room->server, peer, .deadline = {send_away, guest}};
    g_strlcpy(guest->code, room->code, sizeof guest->code);
    parlor_peer_adopt(peer, &handlers, guest);
    return guest;
}

void parlor_guest_admit(ParlorRoom *room, ParlorPeer *peer)
{
    ParlorServer *server = room->server;
    parlor_timer_set(server->loop, &adopt(room, peer)->deadline,
                     parlor_now() + server->desc.listener.limits.request_seconds);
    parlor_peer_upgrade(peer);
}

void parlor_respond_when_saved(ParlorRoom *room, ParlorPeer *peer, int status, json_t *body)
{
    g_autofree char *text = json_dumps(body, JSON_COMPACT | JSON_REAL_PRECISION(9));
    json_decref(body);
    ParlorGuest *guest = adopt(room, peer);
    hold(guest, room, status, text);
    release(guest);
}
