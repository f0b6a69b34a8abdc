/* The referee's thread, its clock and its lock. */
#include "netcode/authority.h"

#include <math.h>
#include <pthread.h>
#include <time.h>

#include "base/clock.h"
#include "netcode/referee.h"

static const double MOST_CAUGHT_UP = 0.25; /* after a longer stall the match just goes on */

struct ParlorAuthority {
    ParlorWaker waker;
    double tick_seconds;
    pthread_t thread;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    ParlorReferee *referee;
    ParlorTickCounts counts;
    bool closing;
};

static bool is_running(const ParlorAuthority *authority)
{
    return !authority->closing && !parlor_referee_has_finished(authority->referee);
}

static void wait_until(ParlorAuthority *authority, double time)
{
    struct timespec until = {(time_t)time, (long)((time - floor(time)) * 1e9)};
    pthread_cond_timedwait(&authority->changed, &authority->lock, &until);
}

/* The owner is woken without the lock, which it is about to want. */
static void wake_owner(ParlorAuthority *authority)
{
    pthread_mutex_unlock(&authority->lock);
    if (authority->waker.wake)
        authority->waker.wake(authority->waker.context);
    pthread_mutex_lock(&authority->lock);
}

/* Returns when the next is due. */
static double run_tick(ParlorAuthority *authority, double due_at)
{
    bool has_snapshot = parlor_referee_tick(authority->referee);
    double now = parlor_now(), next = due_at + authority->tick_seconds;
    authority->counts.ticks++;
    authority->counts.late += now > next;
    if (has_snapshot && is_running(authority))
        wake_owner(authority);
    return fmax(next, now - MOST_CAUGHT_UP);
}

static void *run_ticks(void *context)
{
    ParlorAuthority *authority = context;
    pthread_mutex_lock(&authority->lock);
    for (double due_at = parlor_now(); is_running(authority);) {
        if (!parlor_referee_has_links(authority->referee)) {
            pthread_cond_wait(&authority->changed, &authority->lock);
            due_at = parlor_now();
        } else if (parlor_now() < due_at) {
            wait_until(authority, due_at);
        } else {
            due_at = run_tick(authority, due_at);
        }
    }
    if (!authority->closing)
        wake_owner(authority);
    pthread_mutex_unlock(&authority->lock);
    return NULL;
}

ParlorAuthority *parlor_authority_create(ParlorMatch *match, ParlorWaker waker)
{
    ParlorAuthority *authority = g_new0(ParlorAuthority, 1);
    authority->waker = waker;
    authority->tick_seconds = 1.0 / match->play->game->realtime.tick_rate;
    authority->referee = parlor_referee_create(match, true);
    pthread_mutex_init(&authority->lock, NULL);
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC); /* that of parlor_now */
    pthread_cond_init(&authority->changed, &attributes);
    pthread_condattr_destroy(&attributes);
    int failure = pthread_create(&authority->thread, NULL, run_ticks, authority);
    if (failure)
        g_error("cannot start a thread: %s", g_strerror(failure));
    return authority;
}

void parlor_authority_destroy(ParlorAuthority *authority)
{
    if (!authority)
        return;
    pthread_mutex_lock(&authority->lock);
    authority->closing = true;
    pthread_cond_signal(&authority->changed);
    pthread_mutex_unlock(&authority->lock);
    pthread_join(authority->thread, NULL);
    parlor_referee_destroy(authority->referee);
    pthread_cond_destroy(&authority->changed);
    pthread_mutex_destroy(&authority->lock);
    g_free(authority);
}

ParlorLink *parlor_authority_attach(ParlorAuthority *authority, int seat)
{
    pthread_mutex_lock(&authority->lock);
    ParlorLink *link = parlor_referee_attach(authority->referee, seat);
    pthread_cond_signal(&authority->changed);
    pthread_mutex_unlock(&authority->lock);
    return link;
}

void parlor_authority_detach(ParlorAuthority *authority, ParlorLink *link)
{
    pthread_mutex_lock(&authority->lock);
    parlor_referee_detach(authority->referee, link);
    pthread_mutex_unlock(&authority->lock);
}

bool parlor_authority_receive(ParlorAuthority *authority, ParlorLink *link, const void *bytes,
                              size_t length)
{
    pthread_mutex_lock(&authority->lock);
    bool accepted = parlor_referee_receive(authority->referee, link, bytes, length);
    pthread_mutex_unlock(&authority->lock);
    return accepted;
}

GBytes *parlor_authority_take_message(ParlorAuthority *authority, ParlorLink *link)
{
    pthread_mutex_lock(&authority->lock);
    GBytes *message = parlor_referee_take_message(authority->referee, link);
    pthread_mutex_unlock(&authority->lock);
    return message;
}

void parlor_authority_concede(ParlorAuthority *authority, ParlorSeats seats)
{
    pthread_mutex_lock(&authority->lock);
    parlor_referee_concede(authority->referee, seats);
    pthread_cond_signal(&authority->changed);
    pthread_mutex_unlock(&authority->lock);
}

bool parlor_authority_has_finished(ParlorAuthority *authority)
{
    pthread_mutex_lock(&authority->lock);
    bool finished = parlor_referee_has_finished(authority->referee);
    pthread_mutex_unlock(&authority->lock);
    return finished;
}

ParlorTickCounts parlor_authority_counts(ParlorAuthority *authority)
{
    pthread_mutex_lock(&authority->lock);
    ParlorTickCounts counts = authority->counts;
    pthread_mutex_unlock(&authority->lock);
    return counts;
}

void parlor_authority_forbid_stand_ins(ParlorAuthority *authority)
{
    pthread_mutex_lock(&authority->lock);
    parlor_referee_forbid_stand_ins(authority->referee);
    pthread_mutex_unlock(&authority->lock);
}

ParlorSeats parlor_authority_driving(ParlorAuthority *authority)
{
    pthread_mutex_lock(&authority->lock);
    ParlorSeats driving = parlor_referee_driving(authority->referee);
    pthread_mutex_unlock(&authority->lock);
    return driving;
}
