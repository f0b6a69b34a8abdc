/* A thread that runs jobs in order, so that its owner never waits for a disk or a bot. */
#ifndef PARLOR_BASE_WORKER_H
#define PARLOR_BASE_WORKER_H

#include <stdatomic.h>
#include <stdbool.h>

/* Ends the owner's sleep. Called from any thread. */
typedef struct ParlorWaker {
    void (*wake)(void *context);
    void *context;
} ParlorWaker;

/* Starts zeroed, and may be used again when it is done. While it is busy, whatever its function
   touches belongs to the worker. */
typedef struct ParlorJob {
    void (*run)(void *context);
    void *context;
    atomic_bool busy;
} ParlorJob;

typedef struct ParlorWorker ParlorWorker;

/* The waker, if any, is called after each job. */
ParlorWorker *parlor_worker_create(ParlorWaker waker);

/* Finishes the jobs that are waiting. */
void parlor_worker_destroy(ParlorWorker *worker);

void parlor_worker_submit(ParlorWorker *worker, ParlorJob *job, void (*run)(void *), void *context);
void parlor_worker_wait(ParlorWorker *worker, ParlorJob *job);

static inline bool parlor_job_busy(ParlorJob *job)
{
    return atomic_load(&job->busy);
}

#endif
