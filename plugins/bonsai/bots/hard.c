/* Plans with a network that has learned from its own games, and looks ahead. */
#include <stdio.h>
#include <stdlib.h>

#include "bots/bots.h"
#include "bots/hard/lookahead.h"

void *bn_hard_create(const ParlorBotSetup *setup)
{
    BnNetwork *network = aligned_alloc(_Alignof(BnNetwork), sizeof *network);
    if (network && bn_network_read(network, setup->assets, setup->game->seats))
        return network;
    fprintf(stderr, "bonsai: %s/%s is missing or damaged, so hard plays as medium\n", setup->assets,
            bn_network_name(setup->game->seats));
    free(network);
    return NULL;
}

ParlorAction bn_hard_think(void *bot, const ParlorTurn *turn)
{
    if (turn->legal_count == 1)
        return turn->legal[0];
    return bot ? bn_look_ahead(bot, turn) : bn_medium_think(NULL, turn);
}
