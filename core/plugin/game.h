/* A loaded plugin, and the questions to its rules that have a default answer. */
#ifndef PARLOR_PLUGIN_GAME_H
#define PARLOR_PLUGIN_GAME_H

#include <parlor/bench.h>
#include <parlor/plugin.h>

#include "base/error.h"

typedef struct ParlorGame {
    /* Copies at the host's size: what an older plugin lacks is zero. */
    ParlorPlugin plugin;
    ParlorTurnRules rules; /* of a real-time game, only what both kinds have */
    ParlorRealtimeRules realtime;
    char *path, *assets;
    char *origin; /* with --dev: the file that `path` is a private copy of */
    void *library;
    struct ParlorUsualBindings *usual_bindings; /* if the host made `plugin.bindings` */
} ParlorGame;

/* Errors name the file. */
ParlorGame *parlor_game_load(const char *path, ParlorError *error);
void parlor_game_unload(ParlorGame *game);

/* Copies a struct that starts with its size into one of `bytes`, padding with zeros. */
void parlor_copy_sized(void *to, size_t bytes, const void *from, uint32_t from_bytes);

const char *parlor_game_name(const ParlorGame *game);

/* What a player reads for an option, bot, binding or page: its label or, with none, its name. */
const char *parlor_game_label(const ParlorGame *game, const char *label, const char *name);
const void *parlor_game_extension(const ParlorGame *game, const char *name);

/* All zero if the game has none. */
ParlorBench parlor_bench_hints(const ParlorGame *game);
ParlorTournamentRules parlor_tournament_rules(const ParlorGame *game);

static inline bool parlor_game_is_realtime(const ParlorGame *game)
{
    return game->plugin.realtime != NULL;
}

bool parlor_game_is_endless(const ParlorGame *game, const ParlorSetup *setup);

/* 0 if each seat plays for itself. */
int parlor_team_count(const ParlorGame *game);

/* The seats with all their team-mates. */
ParlorSeats parlor_with_teams(const ParlorGame *game, ParlorSeats seats, int seat_count);

/* How many teams, or seats that play for themselves, are among them. */
int parlor_count_sides(const ParlorGame *game, ParlorSeats seats);

/* Copies a state and erases what the seat may not know. */
void parlor_game_view(const ParlorGame *game, const void *state, int seat, void *view);

ParlorSeats parlor_rules_winners(const ParlorTurnRules *rules, const void *state, int seats);

/* The highest scorers among some seats. */
ParlorSeats parlor_rules_leaders(const ParlorTurnRules *rules, const void *state,
                                 ParlorSeats among);

/* Plays a legal step on a view, unless it turns out to reveal something. */
ParlorStep parlor_game_try(const ParlorGame *game, void *view, int seat, ParlorAction action);

/* Plays a step on a view, and returns true, if it reveals nothing. */
bool parlor_game_preview(const ParlorGame *game, void *view, int seat, ParlorAction action);

/* Finds a typed action in the seat's legal list, or says why it is not there. */
bool parlor_game_read_action(const ParlorGame *game, const void *view, int seat, const char *text,
                             ParlorAction *action, ParlorError *error);

#endif
