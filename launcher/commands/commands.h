/* The commands of `parlor` and `parlor-server`. */
#ifndef PARLOR_COMMANDS_COMMANDS_H
#define PARLOR_COMMANDS_COMMANDS_H

#include "context/seating.h"

/* Runs the command line, and returns the exit status. */
int parlor_main(int argc, char **argv, const ParlorGraphics *graphics);

bool parlor_command_launcher(const ParlorContext *context, ParlorError *error);
bool parlor_command_play(const ParlorContext *context, ParlorError *error);
bool parlor_command_games(const ParlorContext *context, ParlorError *error);
bool parlor_command_match(const ParlorContext *context, ParlorError *error);
bool parlor_command_tournament(const ParlorContext *context, ParlorError *error);
bool parlor_command_replay(const ParlorContext *context, ParlorError *error);
bool parlor_command_history(const ParlorContext *context, ParlorError *error);
bool parlor_command_engine(const ParlorContext *context, ParlorError *error);
bool parlor_command_serve(const ParlorContext *context, ParlorError *error);
bool parlor_command_worker(const ParlorContext *context, ParlorError *error);
bool parlor_command_host(const ParlorContext *context, ParlorError *error);
bool parlor_command_join(const ParlorContext *context, ParlorError *error);

#endif
