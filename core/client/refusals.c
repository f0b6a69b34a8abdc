/* A server's refusals are in English, or in the language of a host whose program it runs in. They
   are worded anew here. */
#include <string.h>

#include "base/language.h"
#include "client/state.h"

static const char *const wordings[][2] = {
    {"bad_message", N_("The server did not understand this Parlor.")},
    {"bad_protocol", N_("That server is too old for this Parlor.")},
    {"bad_setup", N_("The server cannot use those bots or options.")},
    {"bad_token", N_("Your seat in that room is gone.")},
    {"cannot_concede", N_("You cannot concede this match. If you leave, a bot plays on for you.")},
    {"illegal", N_("The server does not allow that move.")},
    {"no_room", N_("That room has closed.")},
    {"not_host", N_("Only the host may do that.")},
    {"not_playing", N_("No match is being played.")},
    {"not_ready", N_("The match cannot start yet.")},
    {"not_your_seat", N_("You have no seat in this match.")},
    {"not_your_turn", N_("It is not your turn.")},
    {"playing", N_("That must wait until this match is over.")},
    {"removed", N_("The host has removed you from the room.")},
    {"replaced", N_("Your seat is now played from another program.")},
    {"room_full", N_("That room is full.")},
    {"stale_move", N_("Your move came too late.")},
    {"too_fast", N_("That was too much at once. Wait a moment.")},
};

char *parlor_word_refusal(const ParlorSession *session, const json_t *message)
{
    const char *code = parlor_text_in(message, "code");
    for (int i = 0; i < PARLOR_COUNT(wordings); i++)
        if (g_strcmp0(code, wordings[i][0]) == 0)
            return g_strdup(_(wordings[i][1]));
    int64_t limit = 0;
    bool has_limit = parlor_json_int(json_object_get(message, "limit"), 1, INT32_MAX, &limit);
    if (has_limit && g_strcmp0(code, "bad_name") == 0)
        return g_strdup_printf(_("On that server a name has 1 to %d characters."), (int)limit);
    if (has_limit && g_strcmp0(code, "bad_chat") == 0)
        return g_strdup_printf(_("A line of chat has 1 to %d characters."), (int)limit);
    ParlorError why;
    if (g_strcmp0(code, "bad_rules") == 0 &&
        !parlor_check_rules_version(session->game, json_object_get(message, "rules_version"), false,
                                    &why))
        return g_strdup_printf(_("This Parlor cannot play with the server at %s: %s."),
                               parlor_short_server(session->room.server), why.text);
    return parlor_tidy_cut(parlor_text_in(message, "error"), PARLOR_MOST_LINE_LETTERS);
}

char *parlor_word_status(int status, const char *sent)
{
    if (!sent)
        return g_strdup_printf(_("it answered with the status %d"), status);
    /* The empty id would give a catalogue's header. */
    const char *known = *sent ? _(sent) : sent;
    if (parlor_language() == PARLOR_ENGLISH || strcmp(known, sent) != 0)
        return g_strdup(known);
    return g_strdup(status == 400   ? _("it does not have this game, or these options")
                    : status == 410 ? _("that room cannot go on")
                    : status == 503 ? _("it cannot do that at the moment")
                                    : sent);
}
