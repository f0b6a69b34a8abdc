/* parlor bench */
#ifndef PARLOR_BENCH_BENCH_H
#define PARLOR_BENCH_BENCH_H

#include "context/context.h"

bool parlor_command_bench(const ParlorContext *context, ParlorError *error);

#endif
