/* A tournament's results. The standings follow from their list alone, which is what is stored. */
#include <string.h>

#include "protocol/cup_words.h"
#include "rating/standings.h"
#include "server/cup_state.h"

static int find_entrant(const ParlorCup *cup, const json_t *name)
{
    for (int i = 0; i < cup->plan.entrants; i++)
        if (g_strcmp0(cup->entrants[i]->name, json_string_value(name)) == 0)
            return i;
    return -1;
}

static ParlorPairing *find_pairing(const ParlorCup *cup, const json_t *names)
{
    int first = find_entrant(cup, json_array_get(names, 0)),
        second = find_entrant(cup, json_array_get(names, 1));
    for (ParlorPairing *pairing = cup->pairings; pairing < cup->pairings + cup->pairing_count;
         pairing++)
        if (parlor_pairing_player(pairing, 0) == first &&
            parlor_pairing_player(pairing, 1) == second)
            return pairing->settled < cup->plan.games_a_pair ? pairing : NULL;
    return NULL;
}

static void count_faults(ParlorCup *cup, const ParlorPairing *pairing, const json_t *faults)
{
    for (int seat = 0; seat < PARLOR_BOARD_SEATS; seat++) {
        const char *cause = json_string_value(json_array_get(faults, (size_t)seat));
        int player = parlor_pairing_player(pairing, seat);
        if (!cause)
            continue;
        cup->results->entrants[player].faults++;
        cup->results->entrants[player].disqualified = cup->rules.fault_excludes;
        g_free(cup->causes[player]);
        cup->causes[player] = g_strdup(cause);
    }
}

bool parlor_cup_count(ParlorCup *cup, json_t *result)
{
    ParlorPairing *pairing = find_pairing(cup, json_object_get(result, "entrants"));
    const char *status = parlor_text_in(result, "status");
    const json_t *winner = json_object_get(result, "winner");
    if (!pairing || !status)
        return false;
    json_array_append(cup->games, result);
    cup->moves += json_integer_value(json_object_get(result, "moves"));
    cup->has_news = true;
    if (strcmp(status, "void") == 0) {
        pairing->replays++;
        return true;
    }
    count_faults(cup, pairing, json_object_get(result, "faults"));
    if (strcmp(status, "cancelled") != 0)
        parlor_results_add(cup->results, parlor_pairing_player(pairing, 0),
                           parlor_pairing_player(pairing, 1),
                           !json_is_integer(winner)     ? PARLOR_OUTCOME_DRAW
                           : json_integer_value(winner) ? PARLOR_OUTCOME_LOSS
                                                        : PARLOR_OUTCOME_WIN);
    pairing->settled++;
    pairing->replays = 0;
    cup->settled++;
    return true;
}

static bool is_void(const ParlorCup *cup, const ParlorPairing *pairing, const ParlorMatch *match)
{
    return pairing->replays < cup->rules.most_replays && !match->record->result.conceded &&
           cup->rules.is_void && cup->rules.is_void(match->play->state);
}

static void store(ParlorCup *cup, const ParlorMatch *match, int number, const json_t *result)
{
    GArray *changes = parlor_scribe_changes(cup->hall);
    if (changes)
        parlor_change_cup_game(changes, cup->hall->code, number, result,
                               match ? match->record : NULL);
}

json_t *parlor_cup_settle(ParlorCup *cup, ParlorPairing *pairing, const ParlorMatch *match,
                          ParlorSeats absent, const char *const *faults)
{
    const ParlorResult *outcome = match ? &match->record->result : NULL;
    ParlorSeats winners = match ? outcome->winners : (parlor_seat_bit(2) - 1) & ~absent;
    const char *status = !match                         ? winners ? "forfeited" : "cancelled"
                         : is_void(cup, pairing, match) ? "void"
                                                        : "played";
    int number = (int)json_array_size(cup->games) + 1;
    g_autoptr(json_t) result = json_pack(
        "{si s[ss] ss so? so? si s[s?s?] sb}", "number", number, "entrants",
        cup->entrants[parlor_pairing_player(pairing, 0)]->name,
        cup->entrants[parlor_pairing_player(pairing, 1)]->name, "status", status, "winner",
        parlor_seats_count(winners) == 1 ? json_integer(parlor_seats_first(winners)) : NULL,
        "scores", match ? json_pack("[ii]", outcome->scores[0], outcome->scores[1]) : NULL, "moves",
        match ? parlor_record_length(match->record) : 0, "faults", faults[0], faults[1], "excludes",
        cup->rules.fault_excludes && (faults[0] || faults[1]));
    parlor_cup_count(cup, result);
    store(cup, match, number, result);
    if (match && cup->watcher.played)
        cup->watcher.played(cup->watcher.context, number, match->record);
    g_autofree char *line = parlor_tell_cup_game(result);
    if (cup->hall->server->desc.logs)
        parlor_warn("room %s: %s", cup->hall->code, line);
    return result;
}

static json_t *standings_json(const ParlorCup *cup)
{
    g_autoptr(ParlorRatings) ratings = parlor_rate(cup->results);
    json_t *standings = parlor_standings_json(cup->results, ratings);
    for (int place = 0; place < cup->plan.entrants; place++)
        json_object_update_new(json_array_get(standings, (size_t)place),
                               json_pack("{ss?}", "cause", cup->causes[ratings->order[place]]));
    return standings;
}

json_t *parlor_cup_json(const ParlorCup *cup)
{
    return json_pack("{ss ss ss so si si so}", "code", cup->hall->code, "game",
                     cup->plan.game->plugin.id, "status", parlor_cup_status(cup), "plan",
                     parlor_cup_plan_json(cup), "entered",
                     cup->results ? cup->plan.entrants : parlor_room_players(cup->hall), "games",
                     cup->results ? cup->results->games : 0, "standings",
                     cup->results ? standings_json(cup) : json_array());
}
