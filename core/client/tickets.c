#include "client/tickets.h"

#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/paths.h"

enum {
    KEPT_SECONDS = 6 * 3600,
    TICKET_BYTES = 2048
};

/* In place and padded: replacing the file would lose its lock. */
void parlor_ticket_save(const ParlorTicket *ticket)
{
    g_autoptr(json_t) json = json_pack(
        "{ss ss ss ss ss ss}", "server", ticket->room.server, "code", ticket->room.code, "name",
        ticket->name, "token", ticket->token, "game", ticket->game, "hosted", ticket->hosted);
    char text[TICKET_BYTES];
    memset(text, ' ', sizeof text);
    if (ticket->file >= 0 && json && json_dumpb(json, text, sizeof text, 0) <= sizeof text &&
        pwrite(ticket->file, text, sizeof text, 0) != sizeof text)
        parlor_warn("%s cannot be written, so a restart would lose this seat", ticket->path);
}

static bool copy_member(const json_t *json, const char *key, char *to, size_t bytes)
{
    const char *text = parlor_text_in(json, key);
    return text && g_strlcpy(to, text, bytes) < bytes;
}

static void let_go(ParlorTicket *ticket)
{
    if (ticket->file >= 0)
        close(ticket->file);
    ticket->file = -1;
    g_clear_pointer(&ticket->path, g_free);
}

/* False if it is held by another program; or old or damaged, and then removed. */
static bool hold(ParlorTicket *ticket, const char *folder, const char *name)
{
    *ticket = (ParlorTicket){.path = g_build_filename(folder, name, NULL)};
    ticket->file = open(ticket->path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
    struct stat status;
    if (ticket->file >= 0 && flock(ticket->file, LOCK_EX | LOCK_NB) == 0 &&
        fstat(ticket->file, &status) == 0 && status.st_size > 0) {
        g_autoptr(json_t) json = json_loadfd(ticket->file, 0, NULL);
#define COPY(key, member) copy_member(json, key, ticket->member, sizeof ticket->member)
        if (time(NULL) - status.st_mtime < KEPT_SECONDS && COPY("server", room.server) &&
            COPY("code", room.code) && COPY("name", name) && COPY("token", token) &&
            COPY("game", game) && COPY("hosted", hosted))
            return true;
        unlink(ticket->path);
    }
    let_go(ticket);
    return false;
}

ParlorTicket parlor_ticket_take(const ParlorInvitation *room, const char *name)
{
    g_autofree char *folder = parlor_home_path("seats");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    ParlorTicket ticket;
    for (const char *entry; listing && (entry = g_dir_read_name(listing));) {
        if (!g_str_has_prefix(entry, room->code) || !hold(&ticket, folder, entry))
            continue;
        if (strcmp(ticket.room.server, room->server) == 0 && strcmp(ticket.name, name) == 0)
            return ticket;
        let_go(&ticket);
    }
    ticket = (ParlorTicket){*room, .path = g_strdup_printf("%s/%s-XXXXXX", folder, room->code)};
    g_strlcpy(ticket.name, name, sizeof ticket.name);
    parlor_make_token(ticket.token);
    g_mkdir_with_parents(folder, 0700);
    ticket.file = g_mkstemp_full(ticket.path, O_RDWR | O_CLOEXEC, 0600);
    if (ticket.file >= 0)
        flock(ticket.file, LOCK_EX);
    parlor_ticket_save(&ticket);
    return ticket;
}

void parlor_ticket_release(ParlorTicket *ticket)
{
    if (ticket->file >= 0 && !*ticket->game && !ticket->lasts)
        unlink(ticket->path);
    let_go(ticket);
}

GArray *parlor_tickets_left(void)
{
    GArray *tickets = g_array_new(FALSE, FALSE, sizeof(ParlorTicket));
    g_autofree char *folder = parlor_home_path("seats");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    ParlorTicket ticket;
    for (const char *entry; listing && (entry = g_dir_read_name(listing));) {
        if (!hold(&ticket, folder, entry))
            continue;
        let_go(&ticket);
        if (*ticket.game)
            g_array_append_val(tickets, ticket);
    }
    return tickets;
}
