/* A room in a terminal: its lobby, its chat and its turn-based matches. */
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/words.h"
#include "bots/outside.h"
#include "plugin/options.h"
#include "terminal/bell.h"
#include "terminal/output.h"
#include "terminal/terminal.h"

typedef struct Terminal {
    const ParlorContext *context;
    ParlorVisit visit;
    ParlorSession *session;
    ParlorLineReader input;
    ParlorMirror *mirror;
    ParlorPresence presence;
    char *lobby; /* as it was last printed */
    ParlorPrompter prompter;
    int chat_printed;
    bool typed_by_person, told_result, leaving;
    int awaited_roster; /* a script's next line waits for the answer to its last */
} Terminal;

static void print_help(void)
{
    parlor_say("%s",
               _("Type: say TEXT, rules, help, quit. In a match: a move or its number, list, look, "
                 "concede. After it: again."));
    parlor_say("%s", _("bring FILE.lua seats a bot of yours, which runs on this computer."));
    parlor_say("%s", _("The host also has: start, bots NAME..., set KEY=VALUE, remove NAME."));
}

static void print_lobby(Terminal *terminal)
{
    const ParlorSession *session = terminal->session;
    const ParlorRoster *roster = &session->roster;
    GString *text = g_string_new(_("In the room:"));
    for (guint i = 0; i < roster->members->len; i++) {
        const ParlorListed *member = parlor_listed(roster, i);
        g_string_append_printf(text, "%s %s%s", i ? "," : "", member->name,
                               member->id == roster->host ? _(" (host)")
                               : member->spectator        ? _(" (watching)")
                               : !member->connected       ? _(" (away)")
                               : member->bot              ? _(" (a bot)")
                                                          : "");
    }
    for (int i = 0; i < roster->bot_count; i++)
        g_string_append_printf(text, _(", a bot (%s)"), roster->bots[i]);
    g_autoptr(json_t) options = parlor_setup_json(session->game, &roster->setup);
    const char *key = NULL;
    json_t *value = NULL;
    g_string_append_printf(text, "\n%s", _("Options:"));
    json_object_foreach (options, key, value) {
        g_autofree char *dumped = json_is_object(value)   ? g_strdup("…")
                                  : json_is_string(value) ? g_strdup(json_string_value(value))
                                                          : json_dumps(value, JSON_ENCODE_ANY);
        if (!json_is_null(value))
            g_string_append_printf(text, " %s=%s", key, dumped);
    }
    g_string_append_c(text, '\n');
    if (roster->obstacle)
        g_string_append_printf(text, _("Waiting: %s."), roster->obstacle);
    else
        g_string_append(text, parlor_session_is_host(session) ? _("Type start to begin.")
                                                              : _("The host may start."));
    if (g_strcmp0(text->str, terminal->lobby) != 0)
        parlor_say("%s", text->str);
    g_free(terminal->lobby);
    terminal->lobby = g_string_free(text, FALSE);
}

static void print_match(Terminal *terminal)
{
    ParlorMirror *mirror = terminal->session->mirror;
    if (mirror != terminal->mirror) {
        g_clear_pointer(&terminal->mirror, parlor_mirror_release);
        terminal->mirror = mirror ? parlor_mirror_acquire(mirror) : NULL;
        terminal->prompter.asked_move = -1;
        terminal->told_result = false;
        if (mirror)
            parlor_say("%s", mirror->seat == PARLOR_SPECTATOR ? _("You are watching.")
                                                              : _("The match is on."));
    }
    if (!mirror)
        return;
    for (ParlorBatch *batch; (batch = g_queue_pop_head(&mirror->batches));
         parlor_batch_destroy(batch))
        parlor_print_events(mirror->match, batch->events, batch->event_count);
    terminal->prompter.choice =
        (ParlorTypedChoice){mirror->match, mirror->match->play->state, mirror->seat};
    if (mirror->match->record->finished && !terminal->told_result) {
        if (mirror->has_view)
            parlor_print_view(terminal->prompter.choice);
        parlor_print_result(mirror->match->record);
        parlor_say("%s", _("Type again for a rematch, or quit."));
        terminal->told_result = true;
    }
}

static void print_invitation(const Terminal *terminal)
{
    g_autofree char *invitation = parlor_visit_invitation(&terminal->visit),
                    *line = g_strdup_printf(_("Room %s. Others join with: parlor join %s\n"),
                                            terminal->session->room.code, invitation);
    parlor_say_whole("%s", g_strchomp(line));
}

static void print_news(Terminal *terminal)
{
    ParlorSession *session = terminal->session;
    if (session->presence != terminal->presence && terminal->presence == PARLOR_ARRIVING) {
        terminal->prompter = parlor_prompter(session->game);
        print_invitation(terminal);
        if (terminal->visit.inside && !parlor_inside_is_open(terminal->visit.inside))
            parlor_say("%s",
                       _("Only this machine can reach it. Type open to open it to your network."));
        print_help();
    } else if (session->presence != terminal->presence) {
        parlor_say("%s", session->presence == PARLOR_PRESENT
                             ? _("Connected again.")
                             : _("The connection is lost. Trying again…"));
    }
    terminal->presence = session->presence;
    for (char *notice; (notice = parlor_session_take_notice(session)); g_free(notice)) {
        parlor_say("%s", notice);
        terminal->awaited_roster = 0;
    }
    int unread = MIN(session->chat_total - terminal->chat_printed, (int)session->chat->len);
    for (int i = (int)session->chat->len - unread; i < (int)session->chat->len; i++)
        parlor_say("» %s", g_array_index(session->chat, ParlorChatLine, i).text);
    terminal->chat_printed = session->chat_total;
    print_match(terminal);
    if (session->roster.version && !session->roster.playing)
        print_lobby(terminal);
    if (parlor_session_awaits_player(session))
        parlor_ask_for_move(&terminal->prompter);
}

/* NULL, with the reason in `why`, for a line that asks nothing of the lobby. */
static json_t *read_request(const ParlorSession *session, const char *verb, const char *rest,
                            ParlorError *why)
{
    if (strcmp(verb, "start") == 0 || strcmp(verb, "concede") == 0 || strcmp(verb, "again") == 0)
        return json_pack("{ss}", "type", *verb == 'a' ? "rematch" : verb);
    if (strcmp(verb, "bots") == 0) {
        g_autofree char *words = parlor_normal_words(rest);
        g_auto(GStrv) names = g_strsplit(words, " ", -1);
        json_t *bots = json_array();
        for (char **name = names; *name; name++)
            json_array_append_new(bots, json_string(*name));
        return json_pack("{ss so}", "type", "setup", "bots", bots);
    }
    if (strcmp(verb, "set") == 0) {
        g_auto(ParlorSetup) setup = parlor_setup_copy(&session->roster.setup);
        return parlor_setup_assign(session->game, &setup, rest, why)
                   ? json_pack("{ss so}", "type", "setup", "options",
                               parlor_setup_json(session->game, &setup))
                   : NULL;
    }
    if (strcmp(verb, "remove") != 0)
        return NULL;
    for (guint i = 0; i < session->roster.members->len; i++)
        if (g_ascii_strcasecmp(parlor_listed(&session->roster, i)->name, rest) == 0)
            return json_pack("{ss si}", "type", "kick", "member",
                             parlor_listed(&session->roster, i)->id);
    parlor_fail(why, _("Nobody here is called “%.80s”."), rest);
    return NULL;
}

static void open_to_network(Terminal *terminal)
{
    ParlorError error;
    if (parlor_visit_open(&terminal->visit, true, &error))
        print_invitation(terminal);
    else
        parlor_say("%s", error.text);
}

static void bring_bot(Terminal *terminal, const char *word)
{
    ParlorError error;
    const ParlorBotType *type = parlor_choose_bot(terminal->session->game, word, &error);
    if (type)
        parlor_visit_bring(&terminal->visit, parlor_own_bot(terminal->context, type));
    else
        parlor_say("%s", error.text);
}

static void obey(Terminal *terminal, const char *line)
{
    ParlorSession *session = terminal->session;
    g_autofree char *tidy = parlor_tidy_text(line), *words = parlor_typed_words(tidy),
                    *verb = g_strndup(words, strcspn(words, " "));
    const char *space = strchr(tidy, ' '), *rest = space ? space + 1 : "";
    bool asked = parlor_session_awaits_player(session);
    ParlorAction action = 0;
    ParlorError why;
    parlor_fail(&why, _("It is not your turn. Type help to see what you can do."));
    ParlorTyped typed =
        asked ? parlor_read_typed(&terminal->prompter, words, &action, &why) : PARLOR_TYPED_OTHER;
    if (typed == PARLOR_TYPED_MOVE)
        parlor_session_submit(session, &action, 1);
    if (typed != PARLOR_TYPED_OTHER)
        return;
    json_t *request = NULL;
    if (strcmp(words, "quit") == 0)
        terminal->leaving = true;
    else if (session->presence != PARLOR_PRESENT)
        parlor_say("%s", _("You are not connected. Wait, or type quit."));
    else if (strcmp(verb, "say") == 0)
        parlor_session_send(session, json_pack("{ss ss}", "type", "chat", "text", rest));
    else if (strcmp(verb, "bring") == 0)
        bring_bot(terminal, rest);
    else if (strcmp(words, "open") == 0 && terminal->visit.inside)
        open_to_network(terminal);
    else if (strcmp(words, "look") == 0 && terminal->mirror && terminal->mirror->has_view)
        parlor_print_view(terminal->prompter.choice);
    else if (strcmp(words, "hint") == 0 || strcmp(words, "undo") == 0)
        parlor_say("%s", _("A room has no hints and no undo."));
    else if (strcmp(words, "rules") == 0)
        parlor_print_rules(session->game);
    else if (parlor_asks_for_help(words))
        print_help();
    else if ((request = read_request(session, verb, rest, &why)))
        parlor_session_send(session, request);
    else if (*words)
        parlor_say("%s", why.text);
    terminal->awaited_roster = request ? session->roster.version + 1 : 0;
}

/* A person may type at any time. A script's lines wait for the moments that they are meant for. */
static bool wants_input(const Terminal *terminal)
{
    const ParlorSession *session = terminal->session;
    const ParlorRoster *roster = &session->roster;
    const ParlorListed *own = parlor_roster_find(roster, session->id);
    if (roster->version == 0 || terminal->typed_by_person)
        return roster->version > 0;
    /* A host whose server is inside their program takes it with them when they quit. */
    if (session->presence != PARLOR_PRESENT)
        return terminal->told_result;
    if (roster->version < terminal->awaited_roster || parlor_visit_awaits_bot(&terminal->visit) ||
        (own && own->wants_rematch && !roster->obstacle))
        return false;
    return session->mirror && !session->mirror->match->record->finished
               ? parlor_session_awaits_player(session)
               : roster->finished ||
                     (parlor_session_is_host(session) && !roster->seats && !roster->playing);
}

static bool run(Terminal *terminal, const ParlorBell *bell, ParlorError *error)
{
    ParlorSession *session = terminal->session;
    while (!terminal->leaving) {
        double wait = parlor_visit_update(&terminal->visit);
        if (session->game && parlor_game_is_realtime(session->game))
            return parlor_fail_usage(
                error,
                _("%s is played in real time, so it needs the window of `parlor`, not a terminal"),
                parlor_game_name(session->game));
        if (session->presence == PARLOR_GONE) {
            print_match(terminal);
            return parlor_fail(error, "%s", session->problem.text);
        }
        print_news(terminal);
        bool reading = wants_input(terminal);
        ParlorLineStatus status =
            reading ? parlor_take_line(&terminal->input) : PARLOR_LINE_PENDING;
        if (status == PARLOR_LINE_READY || status == PARLOR_LINE_TOO_LONG)
            parlor_close_prompt();
        if (status == PARLOR_LINE_READY)
            obey(terminal, terminal->input.line->str);
        else if (status == PARLOR_LINE_TOO_LONG)
            parlor_say("%s", _("That line is too long to be a move."));
        terminal->leaving |= status == PARLOR_LINE_END;
        fflush(stdout);
        if (status == PARLOR_LINE_PENDING)
            parlor_bell_wait(bell, wait, reading ? &terminal->input : NULL);
    }
    return true;
}

bool parlor_visit_in_terminal(const ParlorContext *context, const ParlorErrand *errand,
                              ParlorSessionDesc desc, ParlorError *error)
{
    ParlorBell bell;
    if (!parlor_bell_open(&bell, error))
        return false;
    Terminal terminal = {context, .input = parlor_line_reader(PARLOR_MOST_TYPED_BYTES),
                         .typed_by_person = isatty(STDIN_FILENO)};
    desc.waker = parlor_bell_waker(&bell);
    bool done = parlor_visit_start(&terminal.visit, errand, desc, error);
    if (done) {
        const ParlorSession *session = terminal.session = terminal.visit.session;
        done = run(&terminal, &bell, error);
        if (done && terminal.mirror && terminal.mirror->seat != PARLOR_SPECTATOR &&
            !terminal.told_result) {
            g_autofree char *name = g_shell_quote(errand->name);
            parlor_say("%s", terminal.visit.inside
                                 ? _("The room is inside this program, so the match waits for you.")
                                 : _("A bot plays for you."));
            printf(_("Return with: parlor join %s@%s --name %s --text\n"), session->room.code,
                   parlor_short_server(session->room.server), name);
        }
        g_clear_pointer(&terminal.mirror, parlor_mirror_release);
        parlor_visit_end(&terminal.visit, true);
    }
    g_free(terminal.lobby);
    parlor_line_reader_clear(&terminal.input);
    parlor_bell_close(&bell);
    return done;
}
