/* nng's locks are pthreads', which the thread sanitizer sees. But a TCP dialer is freed by whoever
   drops its last reference (nni_posix_tcp_dialer_rele), and it cannot see that atomic count. So
   when nng, and nothing else, destroys a mutex, it is told that the last unlock came before. */
#include <dlfcn.h>
#include <pthread.h>
#include <sanitizer/tsan_interface.h>
#include <string.h>

__attribute__((visibility("default"))) int pthread_mutex_destroy(pthread_mutex_t *mutex)
{
    Dl_info caller;
    if (dladdr(__builtin_return_address(0), &caller) && strstr(caller.dli_fname, "/libnng."))
        __tsan_acquire(mutex);
    int (*destroy)(pthread_mutex_t *) = NULL;
    void *next = dlsym(RTLD_NEXT, "pthread_mutex_destroy");
    memcpy(&destroy, &next, sizeof destroy);
    return destroy(mutex);
}
