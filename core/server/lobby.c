/* Before a match, and between two: who will play what, and starting it. */
#include "base/clock.h"
#include "bots/types.h"
#include "plugin/options.h"
#include "server/cluster_state.h"
#include "server/cup_state.h"

int parlor_room_places(const ParlorRoom *room)
{
    return room->seats ? room->seats : room->game->plugin.max_seats;
}

static bool will_play(const ParlorMember *member)
{
    return member->guest && !member->spectator;
}

/* Someone who is away keeps their place only while their match runs. */
int parlor_room_players(const ParlorRoom *room)
{
    int players = 0;
    for (guint i = 0; i < room->members->len; i++) {
        const ParlorMember *member = parlor_member_at(room, i);
        players += parlor_room_is_playing(room) ? !member->spectator : will_play(member);
    }
    return MIN(players, parlor_room_places(room));
}

/* Bots give way to people, and fill up teams. */
static int count_bots(const ParlorRoom *room)
{
    int people = parlor_room_players(room), seats = people + (int)json_array_size(room->bots),
        teams = parlor_team_count(room->game);
    g_auto(ParlorSetup) setup = parlor_setup_default(room->game);
    ParlorError unused;
    if (teams && !room->seats && parlor_setup_read(room->game, &setup, room->options, &unused) &&
        !parlor_game_is_endless(room->game, &setup))
        seats = MAX((seats + teams - 1) / teams, room->together ? people : 0) * teams;
    return MIN(seats, parlor_room_places(room)) - people;
}

/* One that only fills up a team is like the last that the host chose. */
static const char *bot_at(const ParlorRoom *room, int index)
{
    int chosen = (int)json_array_size(room->bots);
    return chosen ? json_string_value(json_array_get(room->bots, (size_t)MIN(index, chosen - 1)))
                  : parlor_bot_levels(room->game).of[0]->name;
}

static bool make_setup(const ParlorRoom *room, ParlorSetup *setup, ParlorError *why)
{
    const ParlorGame *game = room->game;
    const ParlorServer *server = room->server;
    int seats = parlor_room_players(room) + count_bots(room),
        needed = room->seats ? room->seats : game->plugin.min_seats;
    parlor_setup_clear(setup);
    *setup = parlor_setup_default(game);
    if (parlor_room_is_playing(room))
        return parlor_fail(why, "a match is being played");
    if (seats < needed || parlor_room_players(room) == 0)
        return parlor_fail(why, "%d of %d seats are taken", seats, needed);
    if (parlor_game_is_realtime(game) &&
        (int)server->ticking->len >= server->desc.limits.realtime_rooms)
        return parlor_fail(why, "this server is at its limit of %d matches in real time",
                           server->desc.limits.realtime_rooms);
    return parlor_setup_seats(game, setup, seats, why) &&
           parlor_setup_read(game, setup, room->options, why) &&
           parlor_setup_check(game, setup, why);
}

/* `order` lists people and then bots; this says which of them has each seat. */
static void draw_seats(const ParlorRoom *room, const ParlorSeed *seed, int count, int *order)
{
    int teams = parlor_team_count(room->game);
    ParlorChance chance = parlor_seed_fast_chance(seed, "seating", 0);
    for (int seat = 0; seat < count; seat++) {
        bool in_blocks = teams && room->together && count % teams == 0;
        order[seat] = in_blocks ? seat % teams * (count / teams) + seat / teams : seat;
        int other = teams ? seat : parlor_chance_below(&chance, seat + 1), moved = order[other];
        order[other] = order[seat];
        order[seat] = moved;
    }
}

static void start(ParlorRoom *room, const ParlorSetup *setup)
{
    ParlorMember *people[PARLOR_MAX_SEATS];
    int count = 0, order[PARLOR_MAX_SEATS];
    for (guint i = room->members->len; i-- > 0;)
        if (!parlor_member_at(room, i)->guest)
            g_ptr_array_remove_index(room->members, i);
    for (guint i = 0; i < room->members->len; i++) {
        ParlorMember *member = parlor_member_at(room, i);
        member->seat = PARLOR_SPECTATOR;
        member->wants_rematch = false;
        member->spectator |= count == parlor_room_places(room);
        if (!member->spectator)
            people[count++] = member;
    }
    ParlorSeed seed = parlor_seed_random();
    draw_seats(room, &seed, setup->seats, order);
    ParlorSeatInfo seats[PARLOR_MAX_SEATS] = {0};
    for (int seat = 0; seat < setup->seats; seat++) {
        ParlorSeatInfo *info = &seats[seat];
        if (order[seat] >= count) {
            g_strlcpy(info->bot, bot_at(room, order[seat] - count), sizeof info->bot);
            continue;
        }
        people[order[seat]]->seat = seat;
        info->remote = !parlor_member_is_bot(people[order[seat]]);
        if (!info->remote)
            g_strlcpy(info->bot, people[order[seat]]->name, sizeof info->bot);
        g_strlcpy(info->name, people[order[seat]]->name, sizeof info->name);
        g_strlcpy(info->look, people[order[seat]]->look, sizeof info->look);
    }
    parlor_room_log(room, "started", "a match");
    parlor_room_save(room, true);
    parlor_bout_begin(room, parlor_match_create(room->game, setup, &seed, seats), -1);
}

json_t *parlor_members_json(const ParlorRoom *room)
{
    json_t *list = json_array();
    for (guint i = 0; i < room->members->len; i++) {
        const ParlorMember *member = parlor_member_at(room, i),
                           *owner = parlor_member_owner(member);
        double awaited = member->away_since + room->server->desc.limits.away_seconds - parlor_now();
        json_array_append_new(
            list,
            json_pack("{si ss sb sb so? sb sb so? si}", "id", member->id, "name", member->name,
                      "spectator", member->spectator, "connected", member->guest != NULL, "seat",
                      member->seat == PARLOR_SPECTATOR ? NULL : json_integer(member->seat),
                      "rematch", member->wants_rematch, "bot", parlor_member_is_bot(member),
                      "owner", owner ? json_integer(owner->id) : NULL, "awaited_ms",
                      member->guest ? 0 : (int)(1000 * fmax(0, awaited))));
    }
    return list;
}

static bool starts_by_itself(const ParlorRoom *room)
{
    if (!room->bout && !room->match_lost)
        return room->seats > 0;
    /* Members' bots follow the others, and start nothing by themselves. */
    bool asked = false;
    for (guint i = 0; i < room->members->len; i++) {
        const ParlorMember *member = parlor_member_at(room, i);
        if (!will_play(member) || parlor_member_is_bot(member))
            continue;
        if (!member->wants_rematch)
            return false;
        asked = true;
    }
    return asked;
}

void parlor_lobby_changed(ParlorRoom *room)
{
    if (room->server->stopping)
        return;
    if (room->cup) {
        parlor_cup_changed(room);
        return;
    }
    g_auto(ParlorSetup) setup = {0};
    ParlorError obstacle;
    bool ready = make_setup(room, &setup, &obstacle);
    if (ready && starts_by_itself(room)) {
        start(room, &setup);
        ready = make_setup(room, &setup, &obstacle);
    }
    const ParlorMember *host = parlor_room_host(room);
    json_t *bots = json_array();
    for (int i = 0; i < count_bots(room); i++)
        json_array_append_new(bots, json_string(bot_at(room, i)));
    parlor_room_tell_all(
        room, json_pack("{ss ss so? so? so so sO sb ss? so*}", "type", "room", "status",
                        parlor_room_status(room), "host", host ? json_integer(host->id) : NULL,
                        "seats", room->seats ? json_integer(room->seats) : NULL, "members",
                        parlor_members_json(room), "bots", bots, "options", room->options,
                        "together", room->together, "obstacle", ready ? NULL : obstacle.text,
                        "match_lost", room->match_lost ? json_true() : NULL));
    parlor_room_watch_emptiness(room);
    parlor_turns_review(room->bout);
}

void parlor_lobby_set_up(ParlorMember *host, json_t *message)
{
    ParlorRoom *room = host->room;
    json_t *bots = json_object_get(message, "bots"), *options = json_object_get(message, "options"),
           *together = json_object_get(message, "together");
    g_auto(ParlorSetup) setup = parlor_setup_default(room->game);
    ParlorError error;
    if (parlor_room_is_playing(room)) {
        parlor_guest_refuse(host->guest, "playing", "a match is being played");
        return;
    }
    if ((bots && !parlor_check_bots(room->game, parlor_room_places(room), bots, &error)) ||
        !parlor_setup_read(room->game, &setup, room->options, &error) ||
        (options && !parlor_setup_read(room->game, &setup, options, &error))) {
        parlor_guest_refuse(host->guest, "bad_setup", error.text);
        return;
    }
    g_autoptr(json_t) merged = parlor_setup_json(room->game, &setup);
    if (!parlor_cluster_check_options(room->server, merged, &error)) {
        parlor_guest_refuse(host->guest, "bad_setup", error.text);
        return;
    }
    json_decref(room->options);
    room->options = g_steal_pointer(&merged);
    if (bots) {
        json_array_clear(room->bots);
        for (size_t i = 0; i < json_array_size(bots); i++)
            json_array_append_new(
                room->bots,
                json_string(
                    parlor_find_bot(room->game, json_string_value(json_array_get(bots, i)), &error)
                        ->name));
    }
    room->together = together ? json_is_true(together) : room->together;
    /* A host who changes something is not done yet. */
    host->wants_rematch = false;
    parlor_room_save(room, false);
    parlor_lobby_changed(room);
}

void parlor_lobby_start(ParlorMember *host, json_t *message)
{
    (void)message;
    g_auto(ParlorSetup) setup = {0};
    ParlorError obstacle;
    if (!make_setup(host->room, &setup, &obstacle)) {
        parlor_guest_refuse(host->guest, "not_ready", obstacle.text);
        return;
    }
    start(host->room, &setup);
    parlor_lobby_changed(host->room);
}

void parlor_lobby_rematch(ParlorMember *member, json_t *message)
{
    (void)message;
    if (member->room->cup && !parlor_room_is_playing(member->room)) {
        parlor_cup_take_ready(member);
        return;
    }
    if (member->room->bout ? !member->room->bout->over : !member->room->match_lost) {
        parlor_guest_refuse(member->guest, "not_ready", "no match has just ended");
        return;
    }
    member->wants_rematch = true;
    parlor_lobby_changed(member->room);
}
