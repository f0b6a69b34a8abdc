/* In a cluster, the server that has the room is looked up before each connection. */
#include <string.h>

#include "base/language.h"
#include "client/state.h"

enum {
    MOST_NESTING = 8,
    SELDOM = 9 /* the look-ups before it outlast a lease */
};
static const double LOOK_UP_SECONDS = 5;

/* A token that has gone through TLS never goes without. */
static bool read_address(const ParlorClient *client, const json_t *json,
                         char address[PARLOR_ADDRESS_BYTES])
{
    ParlorError unused;
    return json_is_string(json) && parlor_read_server(json_string_value(json), address, &unused) &&
           (g_str_has_prefix(address, "https:") ||
            !g_str_has_prefix(client->session.room.server, "https:"));
}

bool parlor_client_note_owner(ParlorClient *client, const json_t *answer, ParlorError *error)
{
    ParlorWhereabouts *where = &client->where;
    const json_t *owner = json_object_get(answer, "server"),
                 *others = json_object_get(answer, "servers");
    where->is_cluster = owner != NULL;
    where->count = where->next = 0;
    for (size_t i = 0; i < json_array_size(others) && where->count < PARLOR_MOST_NAMED_SERVERS; i++)
        where->count +=
            read_address(client, json_array_get(others, i), where->others[where->count]);
    if (!owner)
        g_strlcpy(where->owner, client->session.room.server, sizeof where->owner);
    where->is_known = !owner || read_address(client, owner, where->owner);
    return where->is_known ||
           parlor_fail(error, "it sends you to an address that is malformed, or has no TLS");
}

ParlorPeer *parlor_client_look_up(ParlorClient *client, const ParlorPeerHandlers *handlers)
{
    ParlorWhereabouts *where = &client->where;
    const ParlorInvitation *room = &client->session.room;
    /* Every other time it is the address that the player gave, which may be a load balancer's. If
       it is the server that has just failed, each try may take long, so it is seldom tried. */
    bool has_failed = strcmp(room->server, where->owner) == 0;
    int turn = where->next++, period = has_failed ? SELDOM : 2;
    bool asks_given = !where->count || (turn + has_failed) % period == 0;
    const char *server =
        asks_given ? room->server : where->others[(has_failed ? turn : turn / 2) % where->count];
    g_autofree char *url = g_strconcat(server, "/api/rooms/", room->code, NULL);
    ParlorPeer *peer = parlor_dial(client->loop, url, NULL, handlers, client);
    parlor_dial_set_patience(peer, LOOK_UP_SECONDS);
    return peer;
}

static void hear_scout(void *context, ParlorPeer *peer, int status, const char *body)
{
    (void)peer;
    ParlorClient *client = context;
    ParlorError unused;
    char owner[PARLOR_ADDRESS_BYTES];
    g_autoptr(json_t) answer = parlor_read_message(body, strlen(body), MOST_NESTING, &unused);
    if (status == 200 && read_address(client, json_object_get(answer, "server"), owner) &&
        strcmp(owner, client->where.owner) != 0)
        parlor_client_lose_connection(client, _("the room has moved"));
}

static void lose_scout(void *context, ParlorPeer *peer, const char *why)
{
    (void)peer, (void)why;
    ((ParlorClient *)context)->where.scout = NULL;
}

bool parlor_client_hear_stalled(ParlorClient *client, json_t *message, ParlorError *error)
{
    (void)message, (void)error;
    static const ParlorPeerHandlers handlers = {.response = hear_scout, .closed = lose_scout};
    ParlorWhereabouts *where = &client->where;
    if (!where->has_stalled)
        parlor_client_notify(client, _("The server cannot save at the moment, so play waits."));
    where->has_stalled = true;
    if (where->is_cluster && !where->scout)
        where->scout = parlor_client_look_up(client, &handlers);
    return true;
}
