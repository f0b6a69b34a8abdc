/* The commands for those who write a game or a bot. */
#ifndef PARLOR_AUTHORING_AUTHORING_H
#define PARLOR_AUTHORING_AUTHORING_H

#include "context/context.h"

bool parlor_command_new(const ParlorContext *context, ParlorError *error);
bool parlor_command_check(const ParlorContext *context, ParlorError *error);
bool parlor_command_decide(const ParlorContext *context, ParlorError *error);

/* Is the word a path, and not a game's id? */
bool parlor_names_plugin_file(const char *word);

#endif
