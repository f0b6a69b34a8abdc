/* Bots from outside: Lua files and other programs. Only a word from this machine's user may be
   given to these; one from the network or from a replay file goes to parlor_find_bot. */
#ifndef PARLOR_BOTS_OUTSIDE_H
#define PARLOR_BOTS_OUTSIDE_H

#include "bots/types.h"
#include "match/record.h"

/* A registered name, the path of a .lua file, or exec:COMMAND. Any thread; it runs a Lua file once,
   in the sandbox, to learn its name, which need not be unique, and refuses one that does not
   compile or is no bot for the game. The type lasts for ever. */
const ParlorBotType *parlor_choose_bot(const ParlorGame *game, const char *word,
                                       ParlorError *error);

/* Its whole path or its exec: word; NULL for a registered bot. */
const char *parlor_bot_source(const ParlorBotType *type);

/* The word that chooses it again from any folder. */
const char *parlor_bot_word(const ParlorBotType *type);

/* ParlorBotType: the user's Lua bots that play the game, and then its examples. It reads the disk,
   and may run each file. */
GPtrArray *parlor_lua_bots(const ParlorGame *game);

void parlor_seat_bot(ParlorSeatInfo *seat, const ParlorBotType *type);

/* For a person, or a name that the game does not have, the usual bot. */
const ParlorBotType *parlor_seated_bot(const ParlorGame *game, const ParlorSeatInfo *seat);

#endif
