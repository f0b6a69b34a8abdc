#ifndef PARLOR_BENCH_BENCH_LUA_H
#define PARLOR_BENCH_BENCH_LUA_H

#include "context/context.h"

bool parlor_measure_lua(const ParlorContext *context, const ParlorGame *game, json_t *figures,
                        ParlorError *error);

#endif
