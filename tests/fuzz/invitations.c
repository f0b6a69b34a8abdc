/* What people type or paste: invitations, servers' addresses, names and chat. */
#include "client/invitation.h"
#include "fuzz.h"

void fuzz_start(void)
{
    FUZZ_SEED("k7-qm");
    FUZZ_SEED("K7QM@games.example:8020");
    FUZZ_SEED("K7QM@https://games.example/parlor/");
    FUZZ_SEED("ws://[::1]/a:1");
    FUZZ_SEED("http://games.example/a:1");
    FUZZ_SEED(" A\x1b[2J\xe2\x80\xae"
              "e\xcc\x81\xcc\x81\xe2\x80\x8d\xe3\x85\xa4\xff\r\n");
}

static void check_tidying(const char *typed)
{
    g_autofree char *tidy = parlor_tidy_text(typed), *again = parlor_tidy_text(tidy);
    g_assert(g_utf8_validate(tidy, -1, NULL));
    g_assert_cmpstr(tidy, ==, again);
    for (const char *at = tidy; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        g_assert(!g_unichar_iscntrl(letter) && (letter == ' ' || !g_unichar_isspace(letter)));
        g_assert(g_unichar_type(letter) != G_UNICODE_FORMAT || letter == 0x200C ||
                 letter == 0x200D);
    }
}

void fuzz_one(const char *bytes, size_t length)
{
    (void)length;
    check_tidying(bytes);
    ParlorInvitation read, passed_on;
    ParlorError error = {0};
    if (!parlor_read_invitation(bytes, "", &read, &error)) {
        g_assert(*error.text);
        return;
    }
    g_assert(g_str_has_prefix(read.server, "http://") || g_str_has_prefix(read.server, "https://"));
    /* What a host is shown must lead a friend to the same room. */
    g_autofree char *shown = g_strconcat(read.code, "@", parlor_short_server(read.server), NULL);
    bool understood = parlor_read_invitation(shown, "", &passed_on, &error);
    g_assert(understood);
    g_assert_cmpstr(passed_on.code, ==, read.code);
    g_assert_cmpstr(passed_on.server, ==, read.server);
}
