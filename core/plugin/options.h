/* Builds a checked ParlorSetup from text or JSON. Every refusal is a usage error. */
#ifndef PARLOR_PLUGIN_OPTIONS_H
#define PARLOR_PLUGIN_OPTIONS_H

#include "plugin/game.h"
#include "plugin/json.h"

int parlor_option_count(const ParlorGame *game);

/* The usual number of seats, and every option's default. */
ParlorSetup parlor_setup_default(const ParlorGame *game);

bool parlor_setup_seats(const ParlorGame *game, ParlorSetup *setup, int seats, ParlorError *error);

/* Once the seats and all options are chosen: do they go together? */
bool parlor_setup_check(const ParlorGame *game, const ParlorSetup *setup, ParlorError *error);

/* Takes "key=value". */
bool parlor_setup_assign(const ParlorGame *game, ParlorSetup *setup, const char *assignment,
                         ParlorError *error);

/* Takes an object with some of the options. */
bool parlor_setup_read(const ParlorGame *game, ParlorSetup *setup, json_t *options,
                       ParlorError *error);

/* The value of every option. */
json_t *parlor_setup_json(const ParlorGame *game, const ParlorSetup *setup);

/* The description of every option. */
json_t *parlor_options_json(const ParlorGame *game);

#endif
