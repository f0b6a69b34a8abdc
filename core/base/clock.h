/* Time in seconds, from no particular start. */
#ifndef PARLOR_BASE_CLOCK_H
#define PARLOR_BASE_CLOCK_H

double parlor_now(void);
double parlor_thread_cpu_time(void);
double parlor_process_cpu_time(void);

#endif
