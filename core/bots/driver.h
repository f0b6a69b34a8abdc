/* A bot in a seat of a real-time game. */
#ifndef PARLOR_BOTS_DRIVER_H
#define PARLOR_BOTS_DRIVER_H

#include "bots/bot.h"

typedef struct ParlorDriver ParlorDriver;

ParlorDriver *parlor_driver_create(const ParlorBotType *type, const ParlorPlay *play, int seat,
                                   ParlorChance chance, ParlorBotLimits limits);
void parlor_driver_destroy(ParlorDriver *driver);

/* Writes the seat's input for the next tick. The answer has no action. */
ParlorAnswer parlor_driver_drive(ParlorDriver *driver, const void *state, void *input);

/* As for a ParlorBot. */
void parlor_driver_finish(ParlorDriver *driver, const ParlorMatch *match);
bool parlor_driver_reload(ParlorDriver *driver);
void parlor_driver_cancel(ParlorDriver *driver);

/* The generator that a seat's driver starts with, in a new match or one that is continued. */
ParlorChance parlor_driver_chance(const ParlorMatch *match, int seat);

#endif
