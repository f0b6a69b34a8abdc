/* The built-in players. Other bots are measured against `easy` and `medium`, so their play never
   changes. */
#ifndef LD_BOTS_H
#define LD_BOTS_H

#include <parlor/bot.h>

ParlorAction ld_easy_think(void *bot, const ParlorTurn *turn);
ParlorAction ld_medium_think(void *bot, const ParlorTurn *turn);

/* Without `assets` in the setup, it plays without its tables. */
void *ld_hard_create(const ParlorBotSetup *setup);
void ld_hard_destroy(void *bot);
ParlorAction ld_hard_think(void *bot, const ParlorTurn *turn);

#endif
