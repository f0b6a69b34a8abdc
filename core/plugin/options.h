/* Builds a checked ParlorSetup from text or JSON. Every refusal is a usage error. */
#ifndef PARLOR_PLUGIN_OPTIONS_H
#define PARLOR_PLUGIN_OPTIONS_H

#include "plugin/game.h"
#include "plugin/json.h"

int parlor_option_count(const ParlorGame *game);

/* The usual number of seats, and every option's default. */
ParlorSetup parlor_setup_default(const ParlorGame *game);

/* A setup that options are read into owns its files. A plain copy only borrows them. */
ParlorSetup parlor_setup_copy(const ParlorSetup *setup);
void parlor_setup_clear(ParlorSetup *setup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ParlorSetup, parlor_setup_clear)

bool parlor_setup_seats(const ParlorGame *game, ParlorSetup *setup, int seats, ParlorError *error);

static inline bool parlor_option_applies(const ParlorOption *option, const ParlorSetup *setup)
{
    return !option->applies || option->applies(setup);
}

/* Once the seats and all options are chosen: do they go together? */
bool parlor_setup_check(const ParlorGame *game, const ParlorSetup *setup, ParlorError *error);

/* Takes "key=value". The value of a folder option is a path, which is read at once. */
bool parlor_setup_assign(const ParlorGame *game, ParlorSetup *setup, const char *assignment,
                         ParlorError *error);

/* Takes an object with some of the options. It opens no file, so the object may come from anyone:
   a folder option is null, or the text of each file by its name. */
bool parlor_setup_read(const ParlorGame *game, ParlorSetup *setup, json_t *options,
                       ParlorError *error);

/* The same for the user of this machine, who may also give a folder's path. */
bool parlor_setup_read_local(const ParlorGame *game, ParlorSetup *setup, json_t *options,
                             ParlorError *error);

/* The value of a set as it is typed. Free with g_free. */
char *parlor_set_text(const ParlorOption *option, int32_t value);

/* The value of every option. */
json_t *parlor_setup_json(const ParlorGame *game, const ParlorSetup *setup);

/* The description of every option. */
json_t *parlor_options_json(const ParlorGame *game);

#endif
