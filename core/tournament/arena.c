#include "tournament/arena.h"

#include <string.h>
#include <zlib.h>

#include "base/language.h"
#include "bots/outside.h"
#include "match/replay.h"
#include "plugin/options.h"
#include "table/series.h"
#include "tournament/sources.h"

enum {
    MOST_REPLAY_BYTES = 64 << 20
};

struct ParlorArena {
    const ParlorPlan *plan;
    const ParlorGame *game;
    ParlorSetup setup;
    const ParlorBotType *types[PARLOR_MOST_ENTRANTS];
    ParlorSources *sources[PARLOR_MOST_ENTRANTS];
};

void parlor_played_destroy(ParlorPlayed *played)
{
    if (!played)
        return;
    g_bytes_unref(played->replay);
    g_free(played->fault);
    g_free(played);
}

static GBytes *pack_replay(const ParlorRecord *record)
{
    g_autofree char *text = parlor_replay_text(record);
    uLong length = strlen(text), packed_length = compressBound(length);
    Bytef *packed = g_malloc(packed_length);
    if (compress2(packed, &packed_length, (const Bytef *)text, length, Z_BEST_SPEED) != Z_OK)
        g_error("no memory to pack a replay");
    return g_bytes_new_take(packed, packed_length);
}

char *parlor_played_replay_text(const ParlorPlayed *played, ParlorError *error)
{
    if (!played->replay) {
        parlor_fail(error, _("game %d has no replay, as it was cut off after %d actions"),
                    played->number + 1, played->moves);
        return NULL;
    }
    gsize packed_length = 0;
    const Bytef *packed = g_bytes_get_data(played->replay, &packed_length);
    int status = Z_BUF_ERROR;
    for (uLong room = 1 << 16; status == Z_BUF_ERROR && room <= MOST_REPLAY_BYTES; room *= 4) {
        g_autofree char *text = g_malloc(room + 1);
        uLong length = room;
        status = uncompress((Bytef *)text, &length, packed, packed_length);
        if (status == Z_OK)
            return g_strndup(text, length);
    }
    parlor_fail(error, _("the replay of game %d is damaged"), played->number + 1);
    return NULL;
}

static bool set_up(ParlorArena *arena, const ParlorCatalog *catalog, ParlorError *error)
{
    const ParlorPlan *plan = arena->plan;
    const ParlorGame *game = parlor_catalog_find(catalog, plan->game, NULL);
    if (!game)
        return parlor_fail(error, _("it needs the game “%.80s”, which is not installed"),
                           plan->game);
    if (plan->rules_version > game->plugin.rules_version)
        return parlor_fail(
            error, _("it needs version %d of the rules of %s, and this Parlor has version %d"),
            plan->rules_version, plan->game, game->plugin.rules_version);
    arena->game = game;
    arena->setup = parlor_setup_default(game);
    arena->setup.rules_version = plan->rules_version;
    return parlor_setup_seats(game, &arena->setup, plan->seats, error) &&
           parlor_setup_read(game, &arena->setup, plan->options, error) &&
           parlor_duel_check(game, &arena->setup, error);
}

static bool find_bot(ParlorArena *arena, int index, ParlorError *error)
{
    const ParlorPlanBot *bot = &arena->plan->bots[index];
    arena->sources[index] = parlor_sources_find(bot->word);
    arena->types[index] = parlor_choose_bot(arena->game, bot->word, error);
    return arena->types[index] &&
           parlor_same_sources(bot->word, bot->digest, arena->sources[index]->digest, error);
}

ParlorArena *parlor_arena_open(const ParlorCatalog *catalog, const ParlorPlan *plan,
                               ParlorError *error)
{
    g_autoptr(ParlorArena) arena = g_new0(ParlorArena, 1);
    arena->plan = plan;
    bool ready = set_up(arena, catalog, error);
    for (int i = 0; ready && i < plan->count; i++)
        ready = find_bot(arena, i, error);
    return ready ? g_steal_pointer(&arena) : NULL;
}

void parlor_arena_close(ParlorArena *arena)
{
    if (!arena)
        return;
    for (int i = 0; i < PARLOR_MOST_ENTRANTS; i++)
        parlor_sources_destroy(arena->sources[i]);
    parlor_setup_clear(&arena->setup);
    g_free(arena);
}

bool parlor_arena_check(ParlorArena *arena, ParlorError *error)
{
    for (int i = 0; i < arena->plan->count; i++)
        if (parlor_sources_changed(arena->sources[i]))
            return parlor_fail_changed(error, arena->plan->bots[i].word);
    return true;
}

static ParlorPlayed *judge(const ParlorLineup *lineup, int number)
{
    const ParlorRecord *record = lineup->match->record;
    ParlorPlayed *played = g_new(ParlorPlayed, 1);
    *played = (ParlorPlayed){number, PARLOR_OUTCOME_DRAW, .moves = parlor_record_length(record)};
    if (!record->finished)
        return played;
    const ParlorResult *result = &record->result;
    bool won[2] = {false, false};
    for (int seat = 0; seat < record->seat_count; seat++) {
        int side = seat % 2;
        won[side] |= parlor_seats_have(result->winners, seat);
        if (seat == side || result->scores[seat] > played->points[side])
            played->points[side] = result->scores[seat];
    }
    if (result->conceded) {
        won[0] = parlor_seats_first(result->conceded) % 2;
        won[1] = !won[0];
        played->fault = g_utf8_make_valid(lineup->fault, -1);
    }
    played->outcome = (ParlorOutcome)(PARLOR_OUTCOME_DRAW + won[0] - won[1]);
    played->replay = pack_replay(record);
    return played;
}

/* Bots that would go on for ever have drawn. */
static bool is_over(const ParlorRecord *record)
{
    return record->finished || record->moves->len == PARLOR_MAX_MOVES;
}

bool parlor_arena_play(const ParlorArena *arena, int number, const atomic_bool *stop,
                       ParlorPlayed **played, ParlorError *error)
{
    ParlorFixture fixture = parlor_plan_fixture(arena->plan, number);
    ParlorSeatInfo seats[PARLOR_MAX_SEATS] = {0};
    for (int seat = 0; seat < arena->setup.seats; seat++)
        parlor_seat_bot(&seats[seat], arena->types[fixture.bots[seat % 2]]);
    g_autoptr(ParlorMatch) match =
        parlor_match_create(arena->game, &arena->setup, &fixture.seed, seats);
    ParlorBotLimits limits = arena->plan->limits;
    limits.stop = stop;
    ParlorLineup lineup = parlor_lineup_create(match, limits);
    bool sound = true;
    while (sound && !is_over(match->record) && !atomic_load(stop))
        sound = parlor_lineup_move(&lineup, error);
    *played = sound && is_over(match->record) ? judge(&lineup, number) : NULL;
    parlor_lineup_clear(&lineup);
    return sound || parlor_fail_in(error, _("game %d"), number + 1);
}
