/* People in a room: arriving, returning, talking and leaving. */
#include <string.h>

#include "base/clock.h"
#include "server/cup_state.h"

enum {
    LEAST_TOKEN_BYTES = 32
};
static const double BAN_SECONDS = 300;

/* In a match it takes a seat, or a newcomer could remove players who have only dropped. */
const ParlorMember *parlor_room_host(const ParlorRoom *room)
{
    for (guint i = 0; !room->cup && i < room->members->len; i++) {
        const ParlorMember *member = parlor_member_at(room, i);
        if (member->guest && !parlor_member_is_bot(member) &&
            (parlor_room_is_playing(room) ? member->seat != PARLOR_SPECTATOR : !member->spectator))
            return member;
    }
    return NULL;
}

bool parlor_room_awaits(const ParlorRoom *room, const char *address)
{
    for (guint i = 0; i < room->members->len; i++) {
        const ParlorMember *member = parlor_member_at(room, i);
        if (!member->guest && strcmp(member->address.text, address) == 0)
            return true;
    }
    return false;
}

ParlorMember *parlor_member_add(ParlorRoom *room)
{
    ParlorMember *member = g_new(ParlorMember, 1);
    *member = (ParlorMember){room, .id = ++room->next_id, .seat = PARLOR_SPECTATOR,
                             .away_since = parlor_now()};
    g_ptr_array_add(room->members, member);
    return member;
}

/* Only hashes are kept, so neither the database nor the time of a comparison gives a token away. */
static char *hash_of(const char *token)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, token, -1);
}

static ParlorMember *find_by_hash(const ParlorRoom *room, const char *hash)
{
    for (guint i = 0; i < room->members->len; i++)
        if (strcmp(parlor_member_at(room, i)->token_hash, hash) == 0)
            return parlor_member_at(room, i);
    return NULL;
}

static ParlorMember *find_by_token(const ParlorRoom *room, const char *token)
{
    g_autofree char *hash = hash_of(token);
    return find_by_hash(room, hash);
}

const ParlorMember *parlor_member_owner(const ParlorMember *member)
{
    const ParlorMember *owner =
        parlor_member_is_bot(member) ? find_by_hash(member->room, member->owner_hash) : NULL;
    /* Two that owned each other would remove each other. */
    return owner && !parlor_member_is_bot(owner) ? owner : NULL;
}

/* Each screen calls its own player "You". */
static bool is_name_taken(const ParlorRoom *room, const char *name)
{
    bool taken = g_ascii_strcasecmp(name, "You") == 0;
    for (guint i = 0; i < room->members->len; i++)
        taken |= g_ascii_strcasecmp(parlor_member_at(room, i)->name, name) == 0;
    return taken;
}

/* NULL if the guest has been sent away. */
static ParlorMember *enrol(ParlorRoom *room, ParlorGuest *guest, json_t *hello, const char *token)
{
    const ParlorRoomLimits *limits = &room->server->desc.limits;
    g_autofree char *name =
        parlor_tidy_text(parlor_text_in(hello, "name") ? parlor_text_in(hello, "name") : "");
    g_autofree char *rule = g_strdup_printf("a name has 1 to %d characters", limits->name_letters);
    if (!*name || g_utf8_strlen(name, -1) > limits->name_letters) {
        parlor_guest_dismiss_with(guest, "bad_name", rule,
                                  json_pack("{si}", "limit", limits->name_letters));
        return NULL;
    }
    if (json_real_value(json_object_get(room->bans, parlor_peer_address(guest->peer))) >
        parlor_now()) {
        parlor_guest_dismiss(guest, "removed", "the host has removed you");
        return NULL;
    }
    if ((int)room->members->len >= limits->members) {
        parlor_guest_dismiss(guest, "room_full", "this room is full");
        return NULL;
    }
    char unique[PARLOR_NAME_BYTES];
    g_strlcpy(unique, name, sizeof unique);
    for (int number = 2; is_name_taken(room, unique); number++)
        g_snprintf(unique, sizeof unique, "%s %d", name, number);
    bool spectator = json_is_true(json_object_get(hello, "spectator")) ||
                     (room->cup && room->cup->results) ||
                     parlor_room_players(room) >= parlor_room_places(room);
    ParlorMember *member = parlor_member_add(room);
    g_autofree char *hash = hash_of(token);
    member->spectator = spectator;
    g_strlcpy(member->name, unique, sizeof member->name);
    g_strlcpy(member->token_hash, hash, sizeof member->token_hash);
    return member;
}

/* Before it takes a place, with which a match might start that it cannot play. */
static bool check_rules(ParlorGuest *guest, const ParlorRoom *room, const json_t *version)
{
    int ours = room->game->plugin.rules_version;
    int64_t theirs = 0;
    if (!version || (parlor_json_int(version, 0, INT32_MAX, &theirs) && theirs == ours))
        return true;
    g_autofree char *text = g_strdup_printf("this server has version %d of the rules of %s, and "
                                            "you have version %d, so the older one needs an update",
                                            ours, room->game->plugin.id, (int)theirs);
    parlor_guest_dismiss_with(guest, "bad_rules", text, json_pack("{si}", "rules_version", ours));
    return false;
}

static bool check_hello(ParlorGuest *guest, const ParlorRoom *room, json_t *hello)
{
    const json_t *version = json_object_get(hello, "protocol"),
                 *old = json_object_get(hello, "token"),
                 *proposed = json_object_get(hello, "new_token");
    int64_t number = 0;
    if (!room && guest->server->cluster)
        parlor_guest_dismiss(guest, "moved", "this room is no longer here; look its code up again");
    else if (!room)
        parlor_guest_dismiss(guest, "no_room", "this room has closed");
    else if (version && !parlor_json_int(version, 1, PARLOR_PROTOCOL_VERSION, &number))
        parlor_guest_dismiss(guest, "bad_protocol", "this server speaks version 1 of the protocol");
    else if (old && !(json_is_string(old) && find_by_token(room, json_string_value(old))))
        parlor_guest_dismiss(guest, "bad_token", "that token has no seat in this room");
    else if (proposed && json_string_length(proposed) < LEAST_TOKEN_BYTES)
        parlor_guest_dismiss(guest, "bad_token", "a new token has at least 32 characters");
    else
        return check_rules(guest, room, json_object_get(hello, "rules_version"));
    return false;
}

static void take_owner(ParlorMember *member, const char *token)
{
    const ParlorRoom *room = member->room;
    g_autofree char *hash = token && !room->cup ? hash_of(token) : NULL;
    if (hash && strcmp(hash, member->token_hash) != 0)
        g_strlcpy(member->owner_hash, hash, sizeof member->owner_hash);
}

static void take_wishes(ParlorMember *member, const json_t *hello)
{
    const ParlorRoom *room = member->room;
    const char *look = parlor_text_in(hello, "look");
    member->paced = !room->cup && json_is_true(json_object_get(hello, "paced"));
    if (look && strlen(look) < sizeof member->look)
        g_strlcpy(member->look, look, sizeof member->look);
    take_owner(member, parlor_text_in(hello, "owner"));
    if (room->cup) {
        member->wants_rematch = !room->board;
        member->listed = false;
        member->edition = 0;
    }
}

static json_t *welcome_json(const ParlorMember *member, const char *token)
{
    const ParlorRoom *room = member->room;
    return json_pack("{ss si ss ss si si ss so*}", "type", "welcome", "protocol",
                     PARLOR_PROTOCOL_VERSION, "code", room->code, "game", room->game->plugin.id,
                     "rules_version", room->game->plugin.rules_version, "you", member->id, "token",
                     token, "tournament", room->cup ? parlor_cup_plan_json(room->cup) : NULL);
}

void parlor_greet(ParlorGuest *guest, json_t *hello)
{
    ParlorRoom *room = g_hash_table_lookup(guest->server->rooms, guest->code);
    if (!check_hello(guest, room, hello))
        return;
    char made[PARLOR_TOKEN_TEXT];
    parlor_make_token(made);
    const char *token = parlor_text_in(hello, "token");
    token = token ? token : parlor_text_in(hello, "new_token");
    token = token ? token : made;
    ParlorMember *member = find_by_token(room, token);
    /* An entrant of a tournament may be at a board. */
    room = member ? member->room : room;
    /* So that the clock that it is shown is right. */
    if (room->bout)
        parlor_turns_pass_time(room->bout);
    if (member)
        parlor_room_log(room, "returned", member->name);
    if (member && member->guest) {
        parlor_ticks_detach(member);
        parlor_guest_dismiss(member->guest, "replaced", "this seat is now played from elsewhere");
    }
    if (!member && (member = enrol(room, guest, hello, token)))
        parlor_room_log(room, "arrived", member->name);
    if (!member)
        return;
    member->guest = guest;
    g_strlcpy(member->address.text, parlor_peer_address(guest->peer), sizeof member->address.text);
    take_wishes(member, hello);
    guest->member = member;
    parlor_timer_set(guest->server->loop, &guest->deadline, INFINITY);
    parlor_guest_send(guest, welcome_json(member, token));
    if (parlor_room_is_playing(room) || member->seat != PARLOR_SPECTATOR)
        parlor_bout_show(member, true);
    parlor_lobby_changed(room);
    parlor_chat_repeat(member, json_object_get(hello, "chat_since"));
}

static void expel(ParlorMember *member, const char *why)
{
    parlor_room_log(member->room, "was removed", member->name);
    parlor_ticks_detach(member);
    if (member->guest)
        parlor_guest_dismiss(member->guest, "removed", why);
    g_ptr_array_remove(member->room->members, member);
}

/* True if it had any. */
static bool expel_bots_of(const ParlorMember *owner)
{
    const ParlorRoom *room = owner->room;
    guint before = room->members->len;
    for (guint i = before; i-- > 0;)
        if (parlor_member_owner(parlor_member_at(room, i)) == owner)
            expel(parlor_member_at(room, i), "its owner has gone");
    return room->members->len < before;
}

void parlor_member_depart(ParlorMember *member, bool on_purpose)
{
    ParlorRoom *room = member->room;
    parlor_room_log(room, on_purpose ? "left" : "dropped", member->name);
    parlor_ticks_detach(member);
    member->away_since = on_purpose ? -INFINITY : parlor_now();
    member->wants_rematch = false;
    if (on_purpose && expel_bots_of(member))
        parlor_room_save(room, false);
    bool is_entrant = room->cup && room->cup->results && !member->spectator;
    if (!is_entrant &&
        (member->seat == PARLOR_SPECTATOR || (on_purpose && !parlor_room_is_playing(room))))
        g_ptr_array_remove(room->members, member);
    parlor_lobby_changed(room);
}

/* Not where it would also shut out the neighbours of someone who stays, as in a classroom. */
static void ban(const ParlorMember *member)
{
    ParlorRoom *room = member->room;
    for (guint i = 0; i < room->members->len; i++) {
        const ParlorMember *other = parlor_member_at(room, i);
        if (other != member && strcmp(other->address.text, member->address.text) == 0)
            return;
    }
    if (!room->bans)
        room->bans = json_object();
    if (json_object_size(room->bans) == PARLOR_MOST_MEMBERS)
        json_object_del(room->bans, json_object_iter_key(json_object_iter(room->bans)));
    json_object_set_new(room->bans, member->address.text, json_real(parlor_now() + BAN_SECONDS));
}

void parlor_member_kick(ParlorMember *asker, json_t *message)
{
    ParlorRoom *room = asker->room;
    ParlorMember *member = NULL;
    int64_t id = 0;
    parlor_json_int(json_object_get(message, "member"), 1, INT32_MAX, &id);
    for (guint i = 0; i < room->members->len; i++)
        if (parlor_member_at(room, i)->id == id && parlor_member_at(room, i) != asker)
            member = parlor_member_at(room, i);
    bool owns = member && parlor_member_owner(member) == asker;
    if (!owns && parlor_room_host(room) != asker) {
        parlor_guest_refuse(asker->guest, "not_host", "only the host may do that");
    } else if (!member) {
        parlor_guest_refuse(asker->guest, "bad_message",
                            "“member” must be the id of someone else here");
    } else {
        expel_bots_of(member);
        if (!owns)
            ban(member);
        expel(member, owns ? "your owner has removed you" : "the host has removed you");
        parlor_room_save(room, false);
        parlor_lobby_changed(room);
    }
}
