/* Time in seconds, from no particular start. */
#ifndef PARLOR_BASE_CLOCK_H
#define PARLOR_BASE_CLOCK_H

#include <sys/types.h>

double parlor_now(void);
double parlor_thread_cpu_time(void);

/* Of any process; 0 if it is gone. */
double parlor_process_cpu_time(pid_t process);

#endif
