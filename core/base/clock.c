#include "base/clock.h"

#include <time.h>

static double read_clock(clockid_t clock)
{
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double parlor_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double parlor_thread_cpu_time(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

double parlor_process_cpu_time(pid_t process)
{
    clockid_t clock = 0;
    return clock_getcpuclockid(process, &clock) == 0 ? read_clock(clock) : 0;
}
