/* A tournament's hall: who plays whom next, who has stayed away, and what those in it are told. */
#include "base/clock.h"
#include "server/cup_state.h"

static const double BULLETIN_SECONDS = 0.25, RETRY_SECONDS = 0.02;

static bool is_in_hall(const ParlorMember *member)
{
    return !member->room->board;
}

/* A game's clock must not run while its start would wait behind something that is not yet saved. */
static bool is_held_up(const ParlorMember *member)
{
    return member->guest && member->guest->held.length > 0;
}

static bool is_free(const ParlorCup *cup, int player)
{
    const ParlorMember *member = cup->entrants[player];
    return is_in_hall(member) && member->guest && member->wants_rematch && !is_held_up(member);
}

/* When one who is not ready counts as absent. With nobody there, as after a restart, all rests. */
static double absent_at(const ParlorCup *cup, int player)
{
    const ParlorMember *member = cup->entrants[player];
    if (member->guest && (member->wants_rematch || is_held_up(member)))
        return INFINITY;
    if (!member->guest && isinf(member->away_since))
        return -INFINITY;
    return fmax(member->away_since, cup->attended_since) +
           cup->hall->server->desc.limits.away_seconds;
}

static void note_attendance(ParlorCup *cup)
{
    bool attended = false;
    for (int i = 0; cup->results && i < cup->plan.entrants; i++)
        attended |= cup->entrants[i]->guest != NULL;
    cup->attended_since = attended ? fmin(cup->attended_since, parlor_now()) : INFINITY;
}

void parlor_cup_changed(ParlorRoom *room)
{
    ParlorCup *cup = room->cup;
    if (room->board)
        parlor_board_review(room->board);
    note_attendance(cup);
    for (guint i = 0; !cup->results && i < room->members->len; i++)
        parlor_member_at(room, i)->listed = false;
    cup->has_news |= !cup->results;
    if (!cup->results && !cup->held)
        parlor_room_watch_emptiness(room);
    parlor_timer_set(room->server->loop, &cup->timer, 0);
}

void parlor_cup_take_ready(ParlorMember *member)
{
    member->wants_rematch = true;
    parlor_timer_set(member->room->server->loop, &member->room->cup->timer, 0);
}

static void begin_if_full(ParlorCup *cup)
{
    ParlorRoom *hall = cup->hall;
    if (cup->results || parlor_room_players(hall) < cup->plan.entrants)
        return;
    for (guint i = 0, count = 0; i < hall->members->len; i++)
        if (!parlor_member_at(hall, i)->spectator)
            cup->entrants[count++] = parlor_member_at(hall, i);
    parlor_cup_begin(cup);
    note_attendance(cup);
    parlor_room_log(hall, "began", "the tournament");
    parlor_room_save(hall, true);
    parlor_timer_set(hall->server->loop, &hall->closing, INFINITY);
    cup->published_at = -INFINITY;
}

static bool is_open(const ParlorCup *cup, const ParlorPairing *pairing)
{
    return pairing->settled < cup->plan.games_a_pair;
}

static void forfeit_games(ParlorCup *cup, ParlorPairing *pairing, const bool *absent)
{
    while (is_open(cup, pairing)) {
        const char *faults[PARLOR_BOARD_SEATS] = {0};
        ParlorSeats losers = 0;
        for (int seat = 0; seat < PARLOR_BOARD_SEATS; seat++) {
            int player = parlor_pairing_player(pairing, seat);
            const ParlorMember *member = cup->entrants[player];
            bool excluded = cup->results->entrants[player].disqualified;
            losers |= excluded || absent[player] ? parlor_seat_bit(seat) : 0;
            if (absent[player] && !excluded)
                faults[seat] = member->guest               ? "it did not ask for its next game"
                               : isinf(member->away_since) ? "it left"
                                                           : "it stayed away";
        }
        if (!losers)
            return;
        parlor_cup_settle(cup, pairing, NULL, losers, faults);
    }
}

static void forfeit_for_excluded(ParlorCup *cup)
{
    const bool nobody[PARLOR_MOST_CUP_ENTRANTS] = {0};
    for (int i = 0; i < cup->pairing_count; i++)
        forfeit_games(cup, &cup->pairings[i], nobody);
}

/* Only when nothing else is left to play, so that one who comes back late still gets its games.
   Returns when to look again. */
static double forfeit_for_absent(ParlorCup *cup)
{
    bool absent[PARLOR_MOST_CUP_ENTRANTS] = {0}, waits = false;
    double now = parlor_now(), next = INFINITY;
    for (int i = 0; i < cup->plan.entrants; i++)
        absent[i] = absent_at(cup, i) <= now;
    for (int i = 0; i < cup->pairing_count; i++) {
        const int *players = cup->pairings[i].players;
        if (!is_open(cup, &cup->pairings[i]) || absent[players[0]] || absent[players[1]])
            continue;
        waits = true;
        next = fmin(next, fmin(absent_at(cup, players[0]), absent_at(cup, players[1])));
    }
    for (int i = 0; !waits && i < cup->pairing_count; i++)
        forfeit_games(cup, &cup->pairings[i], absent);
    return next;
}

/* Of the pairs that are free, the one that is furthest behind; or NULL. */
static ParlorPairing *next_pairing(const ParlorCup *cup)
{
    ParlorPairing *next = NULL;
    for (ParlorPairing *pairing = cup->pairings; pairing < cup->pairings + cup->pairing_count;
         pairing++)
        if (is_open(cup, pairing) && (!next || pairing->settled < next->settled) &&
            is_free(cup, pairing->players[0]) && is_free(cup, pairing->players[1]))
            next = pairing;
    return next;
}

/* Returns when to look again. */
static double arrange_games(ParlorCup *cup)
{
    const ParlorServer *server = cup->hall->server;
    double now = parlor_now(), next = INFINITY;
    forfeit_for_excluded(cup);
    for (int i = 0; i < cup->plan.entrants; i++) {
        if (!is_held_up(cup->entrants[i]))
            continue;
        cup->entrants[i]->away_since = now;
        next = now + RETRY_SECONDS;
    }
    for (ParlorPairing *pairing; (pairing = next_pairing(cup));) {
        if (parlor_game_is_realtime(cup->plan.game) &&
            (int)server->ticking->len >= server->desc.limits.realtime_rooms)
            return now + BULLETIN_SECONDS;
        g_ptr_array_add(cup->boards, parlor_board_open(cup, pairing));
    }
    return cup->boards->len > 0 ? next : fmin(next, forfeit_for_absent(cup));
}

/* Its status is the member's own, so a client that asks for rematches plays game after game. */
static json_t *listing_for(const ParlorCup *cup, const ParlorMember *member)
{
    const char *status = !is_in_hall(member)                          ? "playing"
                         : member->wants_rematch || member->spectator ? "lobby"
                                                                      : "finished";
    return json_pack("{ss ss sn sn so s[] sO sb sn}", "type", "room", "status", status, "host",
                     "seats", "members", parlor_members_json(cup->hall), "bots", "options",
                     cup->plan.options, "together", false, "obstacle");
}

/* Returns when there is more to tell. */
static double tell_members(ParlorCup *cup)
{
    double now = parlor_now();
    if (cup->has_news && (!cup->results || parlor_cup_is_finished(cup) ||
                          now >= cup->published_at + BULLETIN_SECONDS)) {
        g_autoptr(json_t) message = json_pack("{ss}", "type", "tournament");
        json_object_update_new(message, parlor_cup_json(cup));
        g_free(cup->bulletin);
        cup->bulletin = json_dumps(message, JSON_COMPACT | JSON_REAL_PRECISION(9));
        cup->edition++;
        cup->has_news = false;
        cup->published_at = now;
    }
    for (guint i = 0; i < cup->hall->members->len; i++) {
        ParlorMember *member = parlor_member_at(cup->hall, i);
        if (!member->guest)
            continue;
        if (!member->listed)
            parlor_guest_send(member->guest, listing_for(cup, member));
        member->listed = true;
        if (is_in_hall(member) && member->edition != cup->edition) {
            parlor_guest_send_text(member->guest, cup->bulletin);
            member->edition = cup->edition;
        }
    }
    return cup->has_news ? cup->published_at + BULLETIN_SECONDS : INFINITY;
}

/* Returns when to look again. One who dropped in the last game may still come for the standings. */
static double see_off(ParlorCup *cup)
{
    const ParlorCupWatcher *watcher = &cup->watcher;
    double now = parlor_now(), until = -INFINITY;
    if (isinf(cup->finished_at) && watcher->finished)
        watcher->finished(watcher->context);
    cup->finished_at = fmin(cup->finished_at, now);
    for (int i = 0; i < cup->plan.entrants; i++) {
        const ParlorMember *member = cup->entrants[i];
        if (member->guest || member->edition != cup->edition)
            until = fmax(until, (member->guest ? cup->finished_at
                                               : fmin(member->away_since, cup->finished_at)) +
                                    cup->hall->server->desc.limits.away_seconds);
    }
    if (until > now)
        return until;
    if (watcher->deserted)
        watcher->deserted(watcher->context);
    return INFINITY;
}

void parlor_cup_review(void *context)
{
    ParlorCup *cup = context;
    for (guint i = cup->boards->len; i-- > 0;)
        if (((ParlorCupBoard *)cup->boards->pdata[i])->room.bout->over)
            g_ptr_array_remove_index(cup->boards, i);
    begin_if_full(cup);
    /* Before, so that no game starts until the entrants are saved; and after, for its listing. */
    tell_members(cup);
    double next = cup->results ? arrange_games(cup) : INFINITY;
    next = fmin(next, tell_members(cup));
    /* What was just told may be waiting for the disk, and nothing says when it no longer is. */
    for (int i = 0; cup->results && i < cup->plan.entrants; i++)
        next = is_held_up(cup->entrants[i]) ? fmin(next, parlor_now() + RETRY_SECONDS) : next;
    if (parlor_cup_is_finished(cup))
        next = fmin(next, see_off(cup));
    parlor_timer_set(cup->hall->server->loop, &cup->timer, next);
}
