/* GLib is not built with the thread sanitizer, and its locks are bare futexes, which that cannot
   see. The linker puts these in place of GLib's calls, to tell it of the order that each promises.
   Unlike a suppression, that leaves the data behind the lock checked. */
#include <glib.h>
#include <sanitizer/tsan_interface.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker and the sanitizer choose the names. */
void AnnotateIgnoreWritesBegin(const char *file, int line);
void AnnotateIgnoreWritesEnd(const char *file, int line);

/* Visible, or the linker refuses a library that makes the same call. */
#define WRAP(type, name, ...)                                               \
    type __real_##name(__VA_ARGS__);                                        \
    __attribute__((visibility("default"))) type __wrap_##name(__VA_ARGS__); \
    type __wrap_##name(__VA_ARGS__)

/* For a call that allocates or frees GLib's own nodes, under a lock that cannot be wrapped. */
#define UNWATCHED(call)                                \
    do {                                               \
        AnnotateIgnoreWritesBegin(__FILE__, __LINE__); \
        call;                                          \
        AnnotateIgnoreWritesEnd(__FILE__, __LINE__);   \
    } while (0)

WRAP(void, g_mutex_lock, GMutex *mutex)
{
    __real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

WRAP(void, g_mutex_unlock, GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_mutex_unlock(mutex);
}

WRAP(void, g_cond_wait, GCond *cond, GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_cond_wait(cond, mutex);
    __tsan_acquire(mutex);
}

WRAP(gboolean, g_cond_wait_until, GCond *cond, GMutex *mutex, gint64 until)
{
    __tsan_release(mutex);
    gboolean signalled = __real_g_cond_wait_until(cond, mutex, until);
    __tsan_acquire(mutex);
    return signalled;
}

static gpointer receive(gpointer item)
{
    if (item)
        __tsan_acquire(item);
    return item;
}

WRAP(void, g_async_queue_push, GAsyncQueue *queue, gpointer item)
{
    __tsan_release(item);
    UNWATCHED(__real_g_async_queue_push(queue, item));
}

WRAP(gpointer, g_async_queue_try_pop, GAsyncQueue *queue)
{
    return receive(__real_g_async_queue_try_pop(queue));
}

WRAP(gpointer, g_async_queue_timeout_pop, GAsyncQueue *queue, guint64 microseconds)
{
    return receive(__real_g_async_queue_timeout_pop(queue, microseconds));
}

typedef struct Pool {
    GFunc run;
    gpointer context;
    gboolean is_serial;
} Pool;

static void run_task(gpointer task, gpointer data)
{
    receive(task);
    Pool *pool = data;
    if (pool->is_serial)
        __tsan_acquire(pool);
    pool->run(task, pool->context);
    __tsan_release(pool);
}

WRAP(GThreadPool *, g_thread_pool_new, GFunc run, gpointer context, gint threads,
     gboolean exclusive, GError **error)
{
    Pool *pool = g_memdup2(&(Pool){run, context, threads == 1}, sizeof *pool);
    GThreadPool *made = NULL;
    UNWATCHED(made = __real_g_thread_pool_new(run_task, pool, threads, exclusive, error));
    return made;
}

WRAP(gboolean, g_thread_pool_push, GThreadPool *pool, gpointer task, GError **error)
{
    __tsan_release(task);
    gboolean pushed = FALSE;
    UNWATCHED(pushed = __real_g_thread_pool_push(pool, task, error));
    return pushed;
}

WRAP(void, g_thread_pool_free, GThreadPool *pool, gboolean at_once, gboolean waits)
{
    g_assert(waits);
    gpointer own = NULL;
    UNWATCHED(own = pool->user_data; __real_g_thread_pool_free(pool, at_once, waits));
    g_free(receive(own));
}

static _Thread_local GDestroyNotify box_clearer;

static void clear_box(gpointer box)
{
    box_clearer(receive(box));
}

WRAP(void, g_atomic_rc_box_release_full, gpointer box, GDestroyNotify clear)
{
    box_clearer = clear;
    __tsan_release(box);
    __real_g_atomic_rc_box_release_full(box, clear_box);
}
/* NOLINTEND(bugprone-reserved-identifier) */
