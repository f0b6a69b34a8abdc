#include "context/visit.h"

#include <string.h>

#include "base/language.h"

const char *parlor_usual_server(ParlorSettings *settings)
{
    const char *variable = g_getenv("PARLOR_SERVER"),
               *setting = parlor_settings_get(settings, PARLOR_DOMAIN, PARLOR_SERVER_SETTING);
    return variable && *variable ? variable : *setting ? setting : PARLOR_BUILT_SERVER;
}

char *parlor_usual_name(ParlorSettings *settings)
{
    const char *setting = parlor_settings_get(settings, PARLOR_DOMAIN, PARLOR_NAME_SETTING);
    g_autofree char *name = parlor_tidy_text(*setting ? setting : g_get_user_name());
    return g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), PARLOR_USUAL_NAME_LETTERS));
}

ParlorAutoplayerDesc parlor_own_bot(const ParlorContext *context, const ParlorBotType *type)
{
    return (ParlorAutoplayerDesc){type, parlor_chosen_limits(context, (int)g_get_num_processors()),
                                  parlor_chosen_seed(context)};
}

static ParlorErrand *errand_for(const char *name, ParlorError *error)
{
    g_autofree char *tidy = parlor_tidy_text(name);
    if (!*tidy || g_utf8_strlen(tidy, -1) > PARLOR_MOST_NAME_LETTERS) {
        parlor_fail_usage(error, _("a name has 1 to %d characters"), PARLOR_USUAL_NAME_LETTERS);
        return NULL;
    }
    ParlorErrand *errand = g_new0(ParlorErrand, 1);
    g_strlcpy(errand->name, tidy, sizeof errand->name);
    return errand;
}

ParlorErrand *parlor_errand_to_host(const ParlorGame *game, const char *server, const char *name,
                                    ParlorError *error)
{
    g_autoptr(ParlorErrand) errand = errand_for(name, error);
    if (!errand || (*server && !parlor_read_server(server, errand->room.server, error)))
        return NULL;
    errand->needs_server = !*server;
    errand->order = json_pack("{ss}", "game", game->plugin.id);
    return g_steal_pointer(&errand);
}

ParlorErrand *parlor_errand_to_join(const char *invitation, const char *server, const char *name,
                                    ParlorError *error)
{
    g_autoptr(ParlorErrand) errand = errand_for(name, error);
    if (!errand || !parlor_read_invitation(invitation, server, &errand->room, error))
        return NULL;
    /* A host who comes back to a room of their own brings its server with them. */
    g_autoptr(GArray) tickets = parlor_tickets_left();
    for (guint i = 0; i < tickets->len; i++) {
        const ParlorTicket *ticket = &g_array_index(tickets, ParlorTicket, i);
        if (*ticket->hosted && strcmp(ticket->room.code, errand->room.code) == 0 &&
            strcmp(ticket->name, errand->name) == 0)
            return parlor_errand_to_return(ticket);
    }
    return g_steal_pointer(&errand);
}

ParlorErrand *parlor_errand_to_return(const ParlorTicket *ticket)
{
    ParlorErrand *errand = g_new(ParlorErrand, 1);
    *errand = (ParlorErrand){ticket->room, .needs_server = *ticket->hosted != '\0'};
    g_strlcpy(errand->listen, ticket->hosted, sizeof errand->listen);
    g_strlcpy(errand->name, ticket->name, sizeof errand->name);
    return errand;
}

void parlor_errand_destroy(ParlorErrand *errand)
{
    if (!errand)
        return;
    json_decref(errand->order);
    json_decref(errand->bots);
    g_free(errand);
}

bool parlor_visit_start(ParlorVisit *visit, const ParlorErrand *errand, ParlorSessionDesc desc,
                        ParlorError *error)
{
    *visit = (ParlorVisit){0};
    desc.room = errand->room;
    if (errand->needs_server) {
        visit->inside =
            parlor_inside_start(desc.catalog, *errand->listen ? errand->listen : NULL, error);
        if (!visit->inside)
            return false;
        g_snprintf(desc.room.server, sizeof desc.room.server, "http://%s",
                   parlor_inside_own_address(visit->inside));
    }
    desc.order = json_incref(errand->order);
    desc.spectator = errand->spectator;
    g_strlcpy(desc.name, errand->name, sizeof desc.name);
    visit->bots = json_incref(errand->bots);
    visit->awaited = g_array_new(FALSE, FALSE, sizeof(ParlorAutoplayerDesc));
    g_array_append_vals(visit->awaited, errand->companions, (guint)errand->companion_count);
    visit->companions = g_ptr_array_new_with_free_func((GDestroyNotify)parlor_companion_destroy);
    visit->session = parlor_session_create(&desc);
    if (visit->inside)
        parlor_session_note_hosting(visit->session, parlor_inside_address(visit->inside));
    return true;
}

void parlor_visit_end(ParlorVisit *visit, bool on_purpose)
{
    g_ptr_array_unref(visit->companions);
    g_array_unref(visit->awaited);
    parlor_session_destroy(visit->session, on_purpose);
    parlor_inside_stop(visit->inside);
    json_decref(visit->bots);
    *visit = (ParlorVisit){0};
}

void parlor_visit_bring(ParlorVisit *visit, ParlorAutoplayerDesc bot)
{
    g_array_append_val(visit->awaited, bot);
    parlor_session_wake(visit->session);
}

bool parlor_visit_awaits_bot(const ParlorVisit *visit)
{
    for (guint i = 0; i < visit->companions->len; i++)
        if (!parlor_companion_has_arrived(visit->companions->pdata[i]))
            return true;
    return visit->awaited->len > 0;
}

static void update_companions(ParlorVisit *visit)
{
    for (guint i = visit->companions->len; i-- > 0;)
        if (!parlor_companion_update(visit->companions->pdata[i]))
            g_ptr_array_remove_index(visit->companions, i);
    if (visit->session->presence != PARLOR_PRESENT)
        return;
    for (guint i = 0; i < visit->awaited->len; i++)
        g_ptr_array_add(
            visit->companions,
            parlor_companion_create(visit->session,
                                    g_array_index(visit->awaited, ParlorAutoplayerDesc, i)));
    g_array_set_size(visit->awaited, 0);
}

double parlor_visit_update(ParlorVisit *visit)
{
    double wait = parlor_session_update(visit->session);
    update_companions(visit);
    if (!visit->bots || !parlor_session_is_host(visit->session))
        return wait;
    parlor_session_send(visit->session, json_pack("{ss so}", "type", "setup", "bots",
                                                  g_steal_pointer(&visit->bots)));
    return 0;
}

bool parlor_visit_open(ParlorVisit *visit, bool to_network, ParlorError *error)
{
    if (!parlor_inside_open(visit->inside, to_network, error))
        return false;
    parlor_session_note_hosting(visit->session, parlor_inside_address(visit->inside));
    return true;
}

char *parlor_visit_invitation(const ParlorVisit *visit)
{
    const ParlorInvitation *room = &visit->session->room;
    return g_strconcat(room->code, "@",
                       visit->inside ? parlor_inside_public_address(visit->inside)
                                     : parlor_short_server(room->server),
                       NULL);
}
