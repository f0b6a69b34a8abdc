#include "net/loop.h"

#include <math.h>
#include <pthread.h>
#include <time.h>

#include "base/clock.h"
#include "net/chores.h"

enum {
    /* A chore may cause another, as reading causes writing, but a turn must end. */
    CHORE_ROUNDS = 4
};

static const double last_words_seconds = 1;
static const double longest_wait = 3600;

typedef struct Task {
    void (*run)(void *context);
    void *context;
} Task;

struct ParlorLoop {
    ParlorWaker waker;
    GSequence *timers;
    GQueue chores, holds;
    GArray *batch;
    bool in_turn;

    pthread_mutex_t lock; /* of what follows */
    pthread_cond_t woken;
    GArray *posted;
    bool awake; /* a turn is running, or the owner has been told to run one */
};

ParlorLoop *parlor_loop_create(ParlorWaker waker)
{
    ParlorLoop *loop = g_new0(ParlorLoop, 1);
    loop->waker = waker;
    loop->timers = g_sequence_new(NULL);
    loop->batch = g_array_new(false, false, sizeof(Task));
    loop->posted = g_array_new(false, false, sizeof(Task));
    pthread_mutex_init(&loop->lock, NULL);
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(&loop->woken, &steady);
    pthread_condattr_destroy(&steady);
    return loop;
}

/* Once the lock is gone the task may run and end the loop, so nothing of it is touched after. */
static void wake_with(ParlorLoop *loop, const Task *task)
{
    ParlorWaker waker = loop->waker;
    pthread_mutex_lock(&loop->lock);
    if (task)
        g_array_append_vals(loop->posted, task, 1);
    bool was_asleep = !loop->awake;
    loop->awake = true;
    if (was_asleep)
        pthread_cond_signal(&loop->woken);
    pthread_mutex_unlock(&loop->lock);
    if (was_asleep && waker.wake)
        waker.wake(waker.context);
}

void parlor_loop_post(ParlorLoop *loop, void (*run)(void *context), void *context)
{
    wake_with(loop, &(Task){run, context});
}

static int compare_timers(const void *left, const void *right, void *unused)
{
    (void)unused;
    const ParlorTimer *a = left, *b = right;
    return (a->due_at > b->due_at) - (a->due_at < b->due_at);
}

void parlor_timer_set(ParlorLoop *loop, ParlorTimer *timer, double due_at)
{
    g_clear_pointer(&timer->place, g_sequence_remove);
    timer->due_at = due_at;
    if (due_at == INFINITY)
        return;
    timer->place = g_sequence_insert_sorted(loop->timers, timer, compare_timers, NULL);
    if (!loop->in_turn && g_sequence_iter_is_begin(timer->place))
        wake_with(loop, NULL);
}

static void enqueue(GQueue *queue, ParlorChore *chore)
{
    if (chore->queue)
        return;
    chore->queue = queue;
    chore->link.data = chore;
    g_queue_push_tail_link(queue, &chore->link);
}

void parlor_loop_defer(ParlorLoop *loop, ParlorChore *chore)
{
    enqueue(&loop->chores, chore);
    if (!loop->in_turn)
        wake_with(loop, NULL);
}

void parlor_loop_hold(ParlorLoop *loop, ParlorChore *chore)
{
    enqueue(&loop->holds, chore);
}

void parlor_chore_cancel(ParlorChore *chore)
{
    if (chore->queue)
        g_queue_unlink(g_steal_pointer(&chore->queue), &chore->link);
}

static void run_tasks(ParlorLoop *loop)
{
    pthread_mutex_lock(&loop->lock);
    GArray *batch = loop->posted;
    loop->posted = loop->batch;
    loop->awake = true;
    pthread_mutex_unlock(&loop->lock);
    loop->batch = batch;
    for (guint i = 0; i < batch->len; i++) {
        Task task = g_array_index(batch, Task, i);
        task.run(task.context);
    }
    g_array_set_size(batch, 0);
}

static ParlorTimer *first_timer(ParlorLoop *loop)
{
    GSequenceIter *first = g_sequence_get_begin_iter(loop->timers);
    return g_sequence_iter_is_end(first) ? NULL : g_sequence_get(first);
}

static void run_timers(ParlorLoop *loop)
{
    double now = parlor_now();
    /* The count ends the turn of a timer that keeps setting itself into the past. */
    for (int left = g_sequence_get_length(loop->timers); left > 0; left--) {
        ParlorTimer *timer = first_timer(loop);
        if (!timer || timer->due_at > now)
            return;
        g_clear_pointer(&timer->place, g_sequence_remove);
        timer->run(timer->context);
    }
}

static void run_chores(ParlorLoop *loop)
{
    for (guint left = loop->chores.length; left > 0 && loop->chores.head; left--) {
        ParlorChore *chore = loop->chores.head->data;
        parlor_chore_cancel(chore);
        chore->run(chore->context);
    }
}

double parlor_loop_run(ParlorLoop *loop)
{
    g_assert(!loop->in_turn);
    loop->in_turn = true;
    run_tasks(loop);
    run_timers(loop);
    for (int round = 0; round < CHORE_ROUNDS; round++)
        run_chores(loop);
    loop->in_turn = false;

    pthread_mutex_lock(&loop->lock);
    bool more = loop->posted->len > 0 || loop->chores.length > 0;
    loop->awake = false;
    pthread_mutex_unlock(&loop->lock);
    if (more) {
        wake_with(loop, NULL);
        return 0;
    }
    const ParlorTimer *next = first_timer(loop);
    return next ? fmax(0, next->due_at - parlor_now()) : INFINITY;
}

void parlor_loop_wait(ParlorLoop *loop, double seconds)
{
    if (seconds <= 0)
        return;
    double until = parlor_now() + fmin(seconds, longest_wait);
    struct timespec time = {(time_t)until, (long)((until - floor(until)) * 1e9)};
    pthread_mutex_lock(&loop->lock);
    for (int late = 0; !loop->awake && !late;)
        late = pthread_cond_timedwait(&loop->woken, &loop->lock, &time);
    pthread_mutex_unlock(&loop->lock);
}

static void run_while_held(ParlorLoop *loop, double until)
{
    for (;;) {
        double rest = parlor_loop_run(loop), left = until - parlor_now();
        if (left <= 0 || (loop->holds.length == 0 && rest > 0))
            return;
        parlor_loop_wait(loop, fmin(rest, left));
    }
}

void parlor_loop_destroy(ParlorLoop *loop)
{
    if (!loop)
        return;
    run_while_held(loop, parlor_now() + last_words_seconds);
    for (GList *link = loop->holds.head; link; link = link->next) {
        const ParlorChore *hold = link->data;
        if (hold->run)
            hold->run(hold->context);
    }
    run_while_held(loop, INFINITY);
    pthread_cond_destroy(&loop->woken);
    pthread_mutex_destroy(&loop->lock);
    g_array_unref(loop->posted);
    g_array_unref(loop->batch);
    g_sequence_free(loop->timers);
    g_free(loop);
}
