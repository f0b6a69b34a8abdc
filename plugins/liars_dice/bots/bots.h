/* The built-in players. Other bots are measured against these two, so their play never changes. */
#ifndef LD_BOTS_H
#define LD_BOTS_H

#include <parlor/bot.h>

ParlorAction ld_easy_think(void *bot, const ParlorTurn *turn);
ParlorAction ld_medium_think(void *bot, const ParlorTurn *turn);

#endif
