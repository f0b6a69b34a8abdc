/* Tasks and timers of the one thread that owns some connections. Other threads only post to it. */
#ifndef PARLOR_NET_LOOP_H
#define PARLOR_NET_LOOP_H

#include <glib.h>

#include "base/worker.h"

typedef struct ParlorLoop ParlorLoop;

/* Starts with `run` and `context` set and the rest zero. It must not move while it is set. */
typedef struct ParlorTimer {
    void (*run)(void *context);
    void *context;
    double due_at; /* as parlor_now counts */
    GSequenceIter *place;
} ParlorTimer;

/* The waker, if any, is for an owner that sleeps in a way of its own, as a window does. */
ParlorLoop *parlor_loop_create(ParlorWaker waker);

/* After its listener has stopped and all its peers are closed. Lets their last words out, briefly,
   and runs the tasks that are left. */
void parlor_loop_destroy(ParlorLoop *loop);

/* Any thread. Tasks run in order. */
void parlor_loop_post(ParlorLoop *loop, void (*run)(void *context), void *context);

/* Runs what has been posted and what is due. Returns how long the owner may sleep, or INFINITY. */
double parlor_loop_run(ParlorLoop *loop);

/* Sleeps that long, or until something is posted. */
void parlor_loop_wait(ParlorLoop *loop, double seconds);

/* It runs once. Setting it again moves it, and INFINITY cancels it. */
void parlor_timer_set(ParlorLoop *loop, ParlorTimer *timer, double due_at);

#endif
