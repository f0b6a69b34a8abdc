#include "base/worker.h"

#include <glib.h>
#include <pthread.h>

struct ParlorWorker {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    GQueue jobs;
    bool closing;
    ParlorWaker waker;
};

static ParlorJob *take_job(ParlorWorker *worker)
{
    pthread_mutex_lock(&worker->lock);
    while (g_queue_is_empty(&worker->jobs) && !worker->closing)
        pthread_cond_wait(&worker->changed, &worker->lock);
    ParlorJob *job = g_queue_pop_head(&worker->jobs);
    pthread_mutex_unlock(&worker->lock);
    return job;
}

static void *work(void *context)
{
    ParlorWorker *worker = context;
    for (ParlorJob *job = take_job(worker); job; job = take_job(worker)) {
        job->run(job->context);
        pthread_mutex_lock(&worker->lock);
        atomic_store(&job->busy, false);
        pthread_cond_broadcast(&worker->changed);
        pthread_mutex_unlock(&worker->lock);
        if (worker->waker.wake)
            worker->waker.wake(worker->waker.context);
    }
    return NULL;
}

ParlorWorker *parlor_worker_create(ParlorWaker waker)
{
    ParlorWorker *worker = g_new0(ParlorWorker, 1);
    worker->waker = waker;
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    int failure = pthread_create(&worker->thread, NULL, work, worker);
    if (failure)
        g_error("cannot start a thread: %s", g_strerror(failure));
    return worker;
}

void parlor_worker_destroy(ParlorWorker *worker)
{
    if (!worker)
        return;
    pthread_mutex_lock(&worker->lock);
    worker->closing = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->lock);
    g_free(worker);
}

void parlor_worker_submit(ParlorWorker *worker, ParlorJob *job, void (*run)(void *), void *context)
{
    g_assert(!parlor_job_busy(job));
    job->run = run;
    job->context = context;
    atomic_store(&job->busy, true);
    pthread_mutex_lock(&worker->lock);
    g_queue_push_tail(&worker->jobs, job);
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

void parlor_worker_wait(ParlorWorker *worker, ParlorJob *job)
{
    pthread_mutex_lock(&worker->lock);
    while (parlor_job_busy(job))
        pthread_cond_wait(&worker->changed, &worker->lock);
    pthread_mutex_unlock(&worker->lock);
}
