/* The files that a Lua bot may read: its own, those in its folder, and its game's helpers. */
#ifndef PARLOR_BOTS_SCRIPT_FILES_H
#define PARLOR_BOTS_SCRIPT_FILES_H

#include "plugin/game.h"
#include "plugin/json.h"

/* The text of a module or, for an empty name, of the bot itself; or NULL. `shown` is its name in
   messages. Free both with g_free. Each file that was looked for is noted in the object `files`. */
char *parlor_script_read(const ParlorGame *game, const char *bot_path, const char *module,
                         json_t *files, char **shown, ParlorError *error);

/* Has one of them been saved since? It is then noted as it is now. */
bool parlor_script_files_changed(json_t *files);

#endif
