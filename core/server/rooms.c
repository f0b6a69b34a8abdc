/* Opening, storing, restoring and closing rooms. */
#include <string.h>

#include "base/clock.h"
#include "plugin/options.h"
#include "server/cluster_state.h"
#include "server/cup_state.h"

const char *parlor_room_status(const ParlorRoom *room)
{
    if (room->cup)
        return parlor_cup_status(room->cup);
    return !room->bout ? "lobby" : room->bout->over ? "finished" : "playing";
}

void parlor_room_log(const ParlorRoom *room, const char *what, const char *who)
{
    if (room->server->desc.logs)
        parlor_warn("room %s: %s %s", room->code, who, what);
}

void parlor_room_save(ParlorRoom *room, bool forgets_match)
{
    GArray *changes = parlor_scribe_changes(room);
    if (!changes && !room->tenure)
        return;
    json_t *seated = json_array();
    for (guint i = 0; i < room->members->len; i++) {
        const ParlorMember *member = parlor_member_at(room, i);
        if (member->seat != PARLOR_SPECTATOR)
            json_array_append_new(seated,
                                  json_pack("{si ss ss}", "seat", member->seat, "name",
                                            member->name, "token_sha256", member->token_hash));
    }
    g_autoptr(json_t) json = json_pack("{ss si sO sO sb so}", "game", room->game->plugin.id,
                                       "seats", room->seats, "options", room->options, "bots",
                                       room->bots, "together", room->together, "members", seated);
    if (room->cup)
        json_object_set_new(json, "tournament", parlor_cup_stored_json(room->cup));
    if (room->tenure)
        parlor_tenure_note_room(room, json, forgets_match);
    else
        parlor_change_room(changes, room->code, json, forgets_match);
}

static void close_room(void *context)
{
    ParlorRoom *room = context;
    ParlorServer *server = room->server;
    if (room == server->only_room) {
        g_clear_pointer(&room->bout, parlor_bout_drop);
        g_ptr_array_set_size(room->members, 0);
        json_array_clear(room->chat);
        parlor_room_save(room, true);
        return;
    }
    parlor_room_log(room, "closed", "it");
    GArray *changes = parlor_scribe_changes(room);
    if (changes)
        parlor_change_room(changes, room->code, NULL, false);
    if (room->tenure)
        parlor_tenure_note_closing(room->tenure);
    g_hash_table_remove(server->rooms, room->code);
}

void parlor_room_watch_emptiness(ParlorRoom *room)
{
    bool empty = true;
    for (guint i = 0; i < room->members->len; i++)
        empty &= !parlor_member_at(room, i)->guest;
    parlor_timer_set(room->server->loop, &room->closing,
                     empty ? parlor_now() + room->server->desc.limits.empty_seconds : INFINITY);
}

static ParlorRoom *create(ParlorServer *server, const char *code, const ParlorGame *game, int seats,
                          json_t *options)
{
    ParlorRoom *room = g_new(ParlorRoom, 1);
    *room = (ParlorRoom){server,
                         game,
                         .seats = seats,
                         .options = json_incref(options),
                         .bots = json_array(),
                         .members = g_ptr_array_new_with_free_func(g_free),
                         .closing = {close_room, room}};
    g_strlcpy(room->code, code, sizeof room->code);
    g_hash_table_insert(server->rooms, room->code, room);
    if (server->cluster)
        parlor_tenure_attach(room);
    parlor_room_watch_emptiness(room);
    return room;
}

void parlor_draw_code(GHashTable *taken, char code[PARLOR_CODE_LENGTH + 1])
{
    ParlorSeed seed = parlor_seed_random();
    ParlorSecureChance chance = parlor_secure_chance(&seed);
    code[PARLOR_CODE_LENGTH] = '\0';
    do {
        for (int i = 0; i < PARLOR_CODE_LENGTH; i++)
            code[i] = PARLOR_CODE_LETTERS[parlor_chance_below(&chance.chance,
                                                              sizeof PARLOR_CODE_LETTERS - 1)];
    } while (g_hash_table_contains(taken, code));
}

ParlorRoom *parlor_room_open(ParlorServer *server, const ParlorGame *game, int seats,
                             json_t *options, const char *opener)
{
    char code[PARLOR_CODE_LENGTH + 1];
    parlor_draw_code(server->rooms, code);
    return parlor_room_open_as(server, code, (ParlorRoomOrder){game, seats, options}, opener);
}

ParlorRoom *parlor_room_open_as(ParlorServer *server, const char *code, ParlorRoomOrder order,
                                const char *opener)
{
    ParlorRoom *room = create(server, code, order.game, (int)order.seats, order.options);
    room->opener = g_strdup(opener);
    if (opener)
        parlor_quota(server, opener)->rooms++;
    parlor_room_log(room, "opened", order.game->plugin.id);
    parlor_room_save(room, true);
    return room;
}

void parlor_room_free(gpointer data)
{
    ParlorRoom *room = data;
    g_clear_pointer(&room->cup, parlor_cup_free);
    g_clear_pointer(&room->bout, parlor_bout_drop);
    for (guint i = 0; i < room->members->len; i++)
        if (parlor_member_at(room, i)->guest)
            parlor_guest_dismiss(parlor_member_at(room, i)->guest, "stopping",
                                 "the server is stopping");
    if (room->opener)
        parlor_quota(room->server, room->opener)->rooms--;
    parlor_timer_set(room->server->loop, &room->closing, INFINITY);
    g_ptr_array_unref(room->members);
    json_decref(room->options);
    json_decref(room->bots);
    json_decref(room->chat);
    json_decref(room->bans);
    g_free(room->opener);
    g_free(room);
}

/* `stored` is an id in the database, or a journal. */
static bool restore_match(ParlorRoom *room, json_t *stored, const json_t *members,
                          ParlorError *error)
{
    g_autoptr(ParlorRecord) record =
        room->tenure
            ? parlor_journal_record(stored, error)
            : parlor_store_load(room->server->scribe.store, json_integer_value(stored), error);
    ParlorMatch *match = record ? parlor_match_restore(room->game, record, error) : NULL;
    if (!match)
        return false;
    for (size_t i = 0; i < json_array_size(members); i++) {
        const char *name = "", *hash = "";
        int seat = PARLOR_SPECTATOR;
        json_unpack(json_array_get(members, i), "{si ss ss}", "seat", &seat, "name", &name,
                    "token_sha256", &hash);
        if (seat < 0 || seat >= record->seat_count)
            continue;
        ParlorMember *member = parlor_member_add(room);
        member->seat = seat;
        g_strlcpy(member->name, name, sizeof member->name);
        g_strlcpy(member->token_hash, hash, sizeof member->token_hash);
    }
    parlor_bout_begin(room, match, parlor_record_length(record));
    return true;
}

bool parlor_room_restore(ParlorServer *server, const char *code, json_t *row, ParlorError *error)
{
    json_t *options = NULL, *bots = NULL, *members = NULL, *match = NULL;
    const char *id = NULL;
    int seats = 0, together = 0;
    if (strlen(code) != PARLOR_CODE_LENGTH ||
        json_unpack(row, "[{ss si so so sb so} o]", "game", &id, "seats", &seats, "options",
                    &options, "bots", &bots, "together", &together, "members", &members,
                    &match) != 0)
        return parlor_fail(error, "it cannot be read");
    const ParlorGame *game = parlor_catalog_find(server->desc.catalog, id, error);
    if (!game)
        return false;
    ParlorRoom *room = create(server, code, game, CLAMP(seats, 0, game->plugin.max_seats), options);
    json_array_extend(room->bots, bots);
    room->together = together;
    json_t *tournament = json_object_get(json_array_get(row, 0), "tournament");
    if (tournament && !server->cluster) {
        bool restored = parlor_cup_restore(room, tournament, error);
        if (!restored)
            g_hash_table_remove(server->rooms, code);
        return restored;
    }
    if (game == server->desc.only_game && !server->only_room)
        server->only_room = room;
    return json_is_null(match) || restore_match(room, match, members, error);
}

bool parlor_rooms_restore(ParlorServer *server, ParlorError *error)
{
    if (!server->scribe.store)
        return true;
    g_autoptr(json_t) rows = parlor_store_load_rooms(server->scribe.store, error);
    const char *code = NULL;
    json_t *row = NULL;
    json_object_foreach (rows, code, row) {
        ParlorError problem;
        if (!parlor_room_restore(server, code, row, &problem))
            parlor_warn("room %s does not go on, but its match stays stored: %s", code,
                        problem.text);
    }
    return rows != NULL;
}
