#include "client/companion.h"

#include <string.h>

#include "base/clock.h"
#include "base/language.h"
#include "client/state.h"

static const double PATIENCE_SECONDS = 10, LAST_WORDS_SECONDS = 1;

struct ParlorCompanion {
    ParlorClient *owner;
    GThread *thread;
    GAsyncQueue *notices;
    atomic_int id;
    atomic_bool plays, stopping, ended;

    /* The thread's. */
    ParlorSession *session;
    ParlorAutoplayer *player;
    const char *name;
};

static void wake_owner(const ParlorCompanion *companion)
{
    parlor_session_wake(&companion->owner->session);
}

/* Takes the text. */
static void tell_owner(ParlorCompanion *companion, char *notice)
{
    g_async_queue_push(companion->notices, notice);
    wake_owner(companion);
}

/* False once it has no place in the room. */
static bool report(ParlorCompanion *companion)
{
    ParlorSession *session = companion->session;
    const ParlorListed *own = parlor_roster_find(&session->roster, session->id);
    for (char *notice; (notice = parlor_session_take_notice(session));)
        tell_owner(companion, notice);
    atomic_store(&companion->plays, session->mirror && !session->mirror->match->record->finished);
    if (atomic_exchange(&companion->id, session->id) != session->id)
        wake_owner(companion);
    const char *problem = own && own->spectator ? _("Every seat is taken.")
                          : session->presence == PARLOR_GONE && !session->was_removed
                              ? session->problem.text
                              : NULL;
    if (problem)
        tell_owner(companion, g_strdup_printf(_("%s cannot play. %s"), companion->name, problem));
    return !problem && session->presence != PARLOR_GONE;
}

static gpointer run(gpointer data)
{
    ParlorCompanion *companion = data;
    while (!atomic_load(&companion->stopping)) {
        double wait = parlor_session_update(companion->session);
        wait = fmin(wait, parlor_autoplayer_update(companion->player));
        if (!report(companion))
            break;
        parlor_session_wait(companion->session, wait);
    }
    parlor_session_leave(companion->session);
    atomic_store(&companion->ended, true);
    wake_owner(companion);
    return NULL;
}

ParlorCompanion *parlor_companion_create(ParlorSession *owner, ParlorAutoplayerDesc desc)
{
    ParlorClient *client = (ParlorClient *)owner;
    ParlorSessionDesc stay = {client->desc.catalog, .room = owner->room,
                              .patience = PATIENCE_SECONDS};
    parlor_name_after_bot(stay.name, desc.type);
    g_strlcpy(stay.owner, client->ticket.token, sizeof stay.owner);
    desc.paced = client->desc.paced;
    ParlorCompanion *companion = g_new(ParlorCompanion, 1);
    *companion =
        (ParlorCompanion){client, .notices = g_async_queue_new_full(g_free),
                          .session = parlor_session_create(&stay), .name = desc.type->name};
    companion->player = parlor_autoplayer_create(companion->session, desc);
    companion->thread = g_thread_new("companion", run, companion);
    return companion;
}

void parlor_companion_destroy(ParlorCompanion *companion)
{
    const ParlorMirror *mirror = companion->owner->session.mirror;
    double until = parlor_now() + LAST_WORDS_SECONDS;
    while (mirror && mirror->match->record->finished && atomic_load(&companion->plays) &&
           !atomic_load(&companion->ended) && parlor_now() < until)
        g_usleep(G_TIME_SPAN_MILLISECOND);
    atomic_store(&companion->stopping, true);
    parlor_autoplayer_cancel(companion->player);
    parlor_session_wake(companion->session);
    g_thread_join(companion->thread);
    parlor_autoplayer_destroy(companion->player);
    parlor_session_destroy(companion->session, false);
    g_async_queue_unref(companion->notices);
    g_free(companion);
}

bool parlor_companion_update(ParlorCompanion *companion)
{
    bool ended = atomic_load(&companion->ended);
    for (char *notice; (notice = g_async_queue_try_pop(companion->notices)); g_free(notice)) {
        /* A traceback is too much for a notice. */
        char *details = strchr(notice, '\n');
        if (details) {
            fprintf(stderr, "parlor: %s\n", notice);
            *details = '\0';
        }
        parlor_client_notify(companion->owner, notice);
    }
    return !ended;
}

bool parlor_companion_has_arrived(const ParlorCompanion *companion)
{
    return parlor_roster_find(&companion->owner->session.roster, atomic_load(&companion->id));
}
