#include "cluster/directory.h"

#include <string.h>

#define PREFIX "$KV.parlor_rooms."

const ParlorStreamPlan parlor_directory_bucket = {"KV_parlor_rooms", PREFIX ">", .is_bucket = true};

bool parlor_is_room_code(const char *text)
{
    return strlen(text) == PARLOR_CODE_LENGTH &&
           strspn(text, PARLOR_CODE_LETTERS) == PARLOR_CODE_LENGTH;
}

/* The server's id becomes a part of subjects. */
static void read_listing(ParlorListing *listing, const ParlorStored *stored)
{
    const char *server = "", *game = "";
    *listing = (ParlorListing){.revision = stored->sequence};
    g_strlcpy(listing->code, stored->subject + strlen(PREFIX), sizeof listing->code);
    if (json_unpack(stored->body, "{ss ss si}", "server", &server, "game", &game, "rules_version",
                    &listing->rules_version) != 0 ||
        !*server || server[strspn(server, "0123456789abcdef")]) {
        parlor_warn_malformed(stored->subject);
        return;
    }
    g_strlcpy(listing->server, server, sizeof listing->server);
    g_strlcpy(listing->game, game, sizeof listing->game);
}

ParlorBusVerdict parlor_directory_find(ParlorBus *bus, ParlorListing *listing, ParlorError *error)
{
    g_autofree char *subject = g_strconcat(PREFIX, listing->code, NULL);
    g_auto(ParlorStored) stored = {0};
    ParlorBusVerdict found =
        parlor_jetstream_last(bus, parlor_directory_bucket.name, subject, &stored, error);
    if (found == PARLOR_YES)
        read_listing(listing, &stored);
    return found;
}

ParlorBusVerdict parlor_directory_next(ParlorBus *bus, ParlorListing *listing, ParlorError *error)
{
    g_auto(ParlorStored) stored = {listing->revision};
    for (;;) {
        ParlorBusVerdict found = parlor_jetstream_next(bus, parlor_directory_bucket.name,
                                                       PREFIX ">", stored.sequence, &stored, error);
        if (found != PARLOR_YES)
            return found;
        if (parlor_is_room_code(stored.subject + strlen(PREFIX)))
            break;
        parlor_warn_malformed(stored.subject);
        if (!parlor_directory_free(bus, stored.sequence, error))
            return PARLOR_UNSURE;
    }
    read_listing(listing, &stored);
    return PARLOR_YES;
}

ParlorBusVerdict parlor_directory_claim(ParlorBus *bus, ParlorListing *listing, ParlorError *error)
{
    g_autofree char *subject = g_strconcat(PREFIX, listing->code, NULL);
    g_autoptr(json_t) body = json_pack("{ss ss si}", "server", parlor_bus_id(bus), "game",
                                       listing->game, "rules_version", listing->rules_version);
    return parlor_jetstream_append(bus, (ParlorAppend){subject, body, listing->revision},
                                   &listing->revision, error);
}

bool parlor_directory_free(ParlorBus *bus, int64_t revision, ParlorError *error)
{
    return parlor_jetstream_delete(bus, parlor_directory_bucket.name, revision, error);
}
