#ifndef PARLOR_COMMANDS_BENCH_LUA_H
#define PARLOR_COMMANDS_BENCH_LUA_H

#include "commands/commands.h"

bool parlor_measure_lua(const ParlorContext *context, const ParlorGame *game, json_t *figures,
                        ParlorError *error);

#endif
