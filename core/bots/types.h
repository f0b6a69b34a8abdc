/* The bots that a game has: its own, `random`, and if it is turn-based `search`. */
#ifndef PARLOR_BOTS_TYPES_H
#define PARLOR_BOTS_TYPES_H

#include "plugin/game.h"

enum {
    PARLOR_MAX_BOT_TYPES = 32
};

typedef struct ParlorBotTypes {
    const ParlorBotType *of[PARLOR_MAX_BOT_TYPES];
    int count;
} ParlorBotTypes;

extern const ParlorBotType parlor_random_bot, parlor_search_bot;

ParlorBotTypes parlor_bot_types(const ParlorGame *game);

/* What a player picks from: the game's own bots or, if it has none, the generic ones. */
ParlorBotTypes parlor_bot_levels(const ParlorGame *game);

/* Its name for players, translated. */
const char *parlor_bot_label(const ParlorGame *game, const ParlorBotType *type);

/* `medium`, or else the last level. */
const ParlorBotType *parlor_usual_bot(const ParlorGame *game);

/* `hard`, else `medium`, else `search`: other names say nothing of strength. */
const ParlorBotType *parlor_best_bot(const ParlorGame *game);

/* The bot that a record names or, if there is no such bot, the usual one. */
const ParlorBotType *parlor_named_or_usual_bot(const ParlorGame *game, const char *name);

const ParlorBotType *parlor_find_bot(const ParlorGame *game, const char *name, ParlorError *error);

#endif
