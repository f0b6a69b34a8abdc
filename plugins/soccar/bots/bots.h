/* Soccar's bots. docs/soccar-bots.md says how each level plays. */
#ifndef SC_BOTS_H
#define SC_BOTS_H

#include <parlor/bot.h>

/* easy, medium and hard, and then {0}. */
extern const ParlorBotType sc_bots[];

#endif
