#include "net/runtime.h"

#include <glib.h>
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>

/* A new thread inherits this, which leaves signals to the program's own threads. */
static sigset_t block_signals(void)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    return before;
}

static void start(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
#if NNG_MAJOR_VERSION == 1 && NNG_MINOR_VERSION >= 8
    /* They only copy bytes and shake hands. Before 1.8 the number of cores decides. */
    nng_init_set_parameter(NNG_INIT_MAX_TASK_THREADS, 4);
    nng_init_set_parameter(NNG_INIT_NUM_EXPIRE_THREADS, 1);
    nng_init_set_parameter(NNG_INIT_NUM_POLLER_THREADS, 1);
    nng_init_set_parameter(NNG_INIT_NUM_RESOLVER_THREADS, 1);
#endif
    sigset_t before = block_signals();
    nng_aio_free(parlor_aio_create(NULL, NULL)); /* nng starts at its first use */
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void parlor_runtime_start(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start);
}

nng_aio *parlor_aio_create(void (*done)(void *context), void *context)
{
    nng_aio *aio = NULL;
    int failure = nng_aio_alloc(&aio, done, context);
    if (failure)
        g_error("cannot use nng: %s", nng_strerror(failure));
    return aio;
}

bool parlor_runtime_spawn(void *(*run)(void *context), void *context)
{
    sigset_t before = block_signals();
    pthread_t thread;
    bool started = pthread_create(&thread, NULL, run, context) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (started)
        pthread_detach(thread);
    return started;
}
