/* The built-in players. */
#ifndef BN_BOTS_H
#define BN_BOTS_H

#include <parlor/bot.h>

ParlorAction bn_easy_think(void *bot, const ParlorTurn *turn);
ParlorAction bn_medium_think(void *bot, const ParlorTurn *turn);

/* `free` destroys it. */
void *bn_hard_create(const ParlorBotSetup *setup);
ParlorAction bn_hard_think(void *bot, const ParlorTurn *turn);

#endif
