/* A bot gets its seat's view and nothing more. `random` and `search` come with every game. */
#include <stdlib.h>

#include "game.h"

/* Keeps its high cards for the lots that matter most, give or take two, so that it is hard to read.
   The legal actions are its hand, in order. */
ParlorAction bot_think(void *bot, const ParlorTurn *turn)
{
    (void)bot;
    const Game *game = turn->view;
    int rank = parlor_chance_below(turn->chance, 5) - 2;
    for (int i = game->sold + 1; i < LOTS; i++)
        rank += abs(game->lots[i].worth) < abs(game->lots[game->sold].worth);
    return turn->legal[rank < 0 ? 0 : rank < turn->legal_count ? rank : turn->legal_count - 1];
}
