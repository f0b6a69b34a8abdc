#include "http/game.h"

#include <stdlib.h>

#include "http/deal.h"
#include "http/words.h"
#include "rules/score.h"

bool sj_game_read(ParlorCall *call, const ParlorServedMatch *match, SjGame *game)
{
    *game = (SjGame){call, match, match->state};
    json_auto_t *note = json_loads(match->note, 0, NULL);
    const char *text = NULL;
    SjSeed seed;
    if (json_unpack(note, "{ss sI}", "seed", &text, "earlier_steps", &game->earlier_steps) != 0 ||
        !sj_seed_read(text, &seed))
        return false;
    memcpy(game->seed, text, strlen(text) + 1);
    sj_seat_players(&seed, game->state->seats, game->players);
    return true;
}

static json_int_t steps_of(const SjGame *game)
{
    return game->earlier_steps + game->match->moves;
}

/* `replaced` is NULL for a new game. */
static const ParlorServedMatch *deal_and_save(ParlorCall *call, const char *text,
                                              const ParlorSetup *setup, const SjGame *replaced)
{
    SjSeed seed;
    if (!sj_seed_read(text, &seed)) {
        sj_refuse(
            call, 400,
            PARLOR_MESSAGE("A seed has at most {0} bytes.", PARLOR_NUMBER(SJ_MOST_SEED_BYTES)));
        return NULL;
    }
    SjDeal deal;
    uint8_t players[SJ_MAX_SEATS];
    const char *bots[SJ_MAX_SEATS];
    sj_deal_from_seed(&seed, setup, &deal);
    sj_seat_players(&seed, setup->seats, players);
    for (int seat = 0; seat < setup->seats; seat++)
        bots[seat] = players[seat] == SJ_HUMAN_PLAYER ? NULL : SJ_HTTP_BOT;

    json_auto_t *facts =
        json_pack("{ss sI}", "seed", text, "earlier_steps", replaced ? steps_of(replaced) + 1 : 0);
    char *note = json_dumps(facts, JSON_COMPACT);
    const ParlorServedMatch *match =
        call->create(call, &(ParlorServedDesc){
                               .size = sizeof(ParlorServedDesc),
                               .setup = setup,
                               .seed = deal.later_chance,
                               .position = &deal.state,
                               .bots = bots,
                               .note = note,
                               .replaces = replaced ? replaced->match->id : 0,
                           });
    free(note);
    return match && call->save(call, match) ? match : NULL;
}

bool sj_game_create(ParlorCall *call, const char *seed, const ParlorSetup *setup, SjGame *game)
{
    const ParlorServedMatch *match = deal_and_save(call, seed, setup, NULL);
    return match && sj_game_read(call, match, game);
}

bool sj_game_restart(const SjGame *game)
{
    return deal_and_save(game->call, game->seed, game->match->setup, game) != NULL;
}

json_t *sj_free_roles_json(const SjState *state)
{
    json_t *roles = json_array();
    for (const SjRoleWords *words = sj_role_words; words < sj_role_words + SJ_ROLES; words++)
        if (sj_role_holder(state, (int)words->role) < 0)
            json_array_append_new(roles, json_sprintf("Games::Roles::%s", words->name));
    return roles;
}

static json_t *building_json(const SjBuilding *building)
{
    return json_pack("{so so* so*}", "id", sj_card_json(building->card), "good_id",
                     building->has_good ? sj_card_json(building->good) : NULL, "card_ids",
                     building->under.count ? sj_cards_json(&building->under) : NULL);
}

static json_t *player_json(const SjGame *game, int seat)
{
    const SjState *state = game->state;
    const SjPlayer *player = &state->players[seat];
    json_t *buildings = json_array();
    for (int i = 0; i < player->building_count; i++)
        json_array_append_new(buildings, building_json(&player->buildings[i]));
    return json_pack("{si so so so si}", "id", game->players[seat], "hand",
                     sj_cards_json(&player->hand), "draw_cards",
                     seat == state->turn ? sj_cards_json(&state->drawn) : json_array(), "buildings",
                     buildings, "score", player->score);
}

static json_t *winners_json(const SjGame *game)
{
    json_t *winners = json_array();
    for (ParlorSeats seats = sj_winners(game->state); seats; seats &= seats - 1)
        json_array_append_new(winners, json_integer(game->players[parlor_seats_first(seats)]));
    return winners;
}

json_t *sj_game_json(const SjGame *game)
{
    const SjState *state = game->state;
    bool over = state->phase == SJ_PHASE_GAME_OVER;
    json_t *prices = json_array(), *players = json_array();
    for (int good = 0; good < SJ_GOODS; good++)
        json_array_append_new(prices, json_integer(sj_tile_prices[state->tiles[0]][good]));
    for (int seat = 0; seat < state->seats; seat++)
        json_array_append_new(players, player_json(game, seat));
    json_t *data = json_pack("{si ss so so si so so so*}", "rounds", state->round, "phase",
                             sj_phase_name(state->phase), "current_price", prices, "supply_pile",
                             sj_cards_json(&state->supply_pile), "current_player_index",
                             state->turn, "roles", sj_free_roles_json(state), "players", players,
                             "winners", over ? winners_json(game) : NULL);
    return json_pack("{sI ss s{ss} sI so}", "id", (json_int_t)game->match->id, "status",
                     over ? "finished" : "playing", "game_config", "seed", game->seed, "game_steps",
                     steps_of(game), "game_data", data);
}
