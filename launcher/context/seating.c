#include "context/seating.h"

#include <string.h>

#include "bots/outside.h"

int parlor_most_people(const ParlorGame *game)
{
    /* A binding has keys for two. */
    int driving = game->plugin.bindings ? 2 : 1;
    return MIN(game->plugin.max_seats, parlor_game_is_realtime(game) ? driving : PARLOR_MAX_SEATS);
}

ParlorMatch *parlor_seated_match(const ParlorGame *game, const ParlorSetup *setup,
                                 const ParlorSeed *seed, const ParlorSeatInfo *players, bool fixed)
{
    ParlorSeatInfo seats[PARLOR_MAX_SEATS];
    memcpy(seats, players, (size_t)setup->seats * sizeof *seats);
    if (!fixed)
        parlor_draw_seating(game, seed, seats, setup->seats);
    ParlorMatch *match = parlor_match_create(game, setup, seed, seats);
    match->record->fixed_seating = fixed;
    return match;
}

ParlorMatch *parlor_rematch(const ParlorContext *context, const ParlorMatch *match)
{
    const ParlorPlay *play = match->play;
    ParlorSetup setup = play->setup;
    setup.rules_version = play->game->plugin.rules_version;
    ParlorSeed seed = parlor_flag_given(&context->arguments, PARLOR_FLAG_SEED)
                          ? parlor_seed_derive(&play->seed, "rematch", 0)
                          : parlor_seed_random();
    return parlor_seated_match(play->game, &setup, &seed, match->record->seats,
                               match->record->fixed_seating);
}

ParlorMatch *parlor_unshuffled_match(const ParlorGame *game, const ParlorSetup *setup,
                                     const ParlorSeed *seed)
{
    ParlorSeatInfo seats[PARLOR_MAX_SEATS] = {0};
    for (int seat = 1; seat < setup->seats; seat++)
        parlor_seat_bot(&seats[seat], parlor_usual_bot(game));
    return parlor_match_create(game, setup, seed, seats);
}
