/* The files of a folder option. A setup holds their texts, and never the path. `index` is that of
   the option. Every refusal is a usage error, and leaves the setup as it was. */
#ifndef PARLOR_PLUGIN_OPTION_FILES_H
#define PARLOR_PLUGIN_OPTION_FILES_H

#include "plugin/game.h"
#include "plugin/json.h"

/* File names match in any letter case. An empty path stands for no folder. */
bool parlor_setup_read_folder(const ParlorGame *game, ParlorSetup *setup, int index,
                              const char *path, ParlorError *error);

/* Takes what `parlor_setup_files_json` gives. */
bool parlor_setup_read_files(const ParlorGame *game, ParlorSetup *setup, int index, json_t *files,
                             ParlorError *error);

/* An object with the text of each file by its name, or null. */
json_t *parlor_setup_files_json(const ParlorGame *game, const ParlorSetup *setup, int index);

#endif
