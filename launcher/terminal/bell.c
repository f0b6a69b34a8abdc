#include "terminal/bell.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

bool parlor_bell_open(ParlorBell *bell, ParlorError *error)
{
    bell->descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return bell->descriptor >= 0 ||
           parlor_fail(error, "cannot wait for other threads: %s", g_strerror(errno));
}

void parlor_bell_close(ParlorBell *bell)
{
    close(bell->descriptor);
}

static void ring(void *bell)
{
    eventfd_write(((const ParlorBell *)bell)->descriptor, 1);
}

ParlorWaker parlor_bell_waker(ParlorBell *bell)
{
    return (ParlorWaker){ring, bell};
}

void parlor_bell_wait(const ParlorBell *bell, double seconds, ParlorLineReader *input)
{
    struct pollfd waits[] = {{bell->descriptor, POLLIN}, {input ? STDIN_FILENO : -1, POLLIN}};
    eventfd_t rings;
    if (poll(waits, 2, (int)ceil(fmin(fmax(seconds, 0), 3600) * 1000)) > 0 && waits[0].revents)
        eventfd_read(bell->descriptor, &rings);
    if (waits[1].revents)
        parlor_read_input(input);
}
