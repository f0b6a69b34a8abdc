/* exec:COMMAND, a program that speaks JSON lines. docs/bots.md has the protocol. */
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/files.h"
#include "base/language.h"
#include "bots/link.h"
#include "bots/outside.h"
#include "plugin/fields.h"
#include "plugin/options.h"

static const double LEAVING_SECONDS = 0.5;

static void send_line(ParlorLink *link, GString *line)
{
    g_string_append(line, "}\n");
    g_byte_array_append(link->child.outbox, (const guint8 *)line->str, (guint)line->len);
}

static GString *begin_line(const ParlorLink *link, const char *type)
{
    GString *line = g_string_new(NULL);
    g_string_printf(line, "{\"type\":\"%s\",\"seat\":%d", type, link->briefing->seat);
    return line;
}

static void add_member(GString *line, const char *key, json_t *value)
{
    g_string_append_printf(line, ",\"%s\":", key);
    parlor_append_json(line, value);
}

/* 32 bits, which every language can hold. */
static json_t *seed_json(uint64_t seed)
{
    return json_integer((json_int_t)(seed >> 32));
}

static bool start(ParlorLink *link)
{
    const ParlorBriefing *briefing = link->briefing;
    char *arguments[] = {"/bin/sh", "-c", (char *)briefing->source + strlen(PARLOR_EXEC_PREFIX),
                         NULL};
    ParlorError error;
    if (!parlor_child_start(&link->child, arguments, environ, &error))
        return parlor_link_fail(link, "%s", error.text);
    g_autoptr(GString) line = begin_line(link, "start");
    add_member(line, "game", json_string(briefing->game->plugin.id));
    add_member(line, "seats", json_integer(briefing->setup.seats));
    add_member(line, "options", parlor_setup_json(briefing->game, &briefing->setup));
    add_member(line, "seed", seed_json(briefing->seed));
    send_line(link, line);
    return true;
}

static void add_turn(ParlorLink *link, const ParlorQuestion *question, GString *line)
{
    const ParlorBriefing *briefing = link->briefing;
    const ParlorTurnRules *rules = &briefing->game->rules;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    json_t *texts = json_array();
    for (int i = 0, count = rules->legal(question->view, briefing->seat, legal); i < count; i++) {
        char text[PARLOR_ACTION_TEXT];
        rules->write_action(legal[i], text);
        json_array_append_new(texts, json_string(text));
    }
    add_member(line, "legal", texts);
    for (; link->events_sent < question->history_count; link->events_sent++) {
        g_string_append(link->history, link->events_sent ? "," : "");
        parlor_append_json(link->history,
                           parlor_event_json(briefing->game, &question->history[link->events_sent],
                                             briefing->setup.seats));
    }
    g_string_append_printf(line, ",\"history\":[%s]", link->history->str);
}

static void send_question(ParlorLink *link, const ParlorQuestion *question)
{
    const ParlorBriefing *briefing = link->briefing;
    bool realtime = parlor_game_is_realtime(briefing->game);
    g_autoptr(GString) line = begin_line(link, question->result ? "finish"
                                               : realtime       ? "tick"
                                                                : "act");
    g_string_append(line, ",\"view\":");
    parlor_append_fields(line, briefing->game->rules.fields, question->view, briefing->setup.seats);
    if (question->result) {
        json_t *scores = json_array();
        for (int seat = 0; seat < briefing->setup.seats; seat++)
            json_array_append_new(scores, json_integer(question->result->scores[seat]));
        add_member(line, "scores", scores);
        add_member(line, "winners", parlor_seats_json(question->result->winners));
    } else {
        if (!realtime)
            add_turn(link, question, line);
        int ms = briefing->limits.effort ? (int)(1000 * parlor_move_seconds(briefing->limits))
                                         : (int)(1000 * question->seconds + 0.5);
        g_string_append_printf(line, ",\"time_ms\":%d", ms);
        if (briefing->limits.effort)
            add_member(line, "effort", json_integer(briefing->limits.effort));
    }
    send_line(link, line);
}

/* The next line that says something, or NULL. Free with g_free. */
static char *take_line(ParlorLink *link)
{
    GByteArray *inbox = link->child.inbox;
    for (const guint8 *end; inbox->len && (end = memchr(inbox->data, '\n', inbox->len));) {
        guint length = (guint)(end - inbox->data) + 1;
        g_autofree char *raw = g_strndup((const char *)inbox->data, length);
        g_autofree char *line = g_strstrip(g_strdup(parlor_skip_bom(raw)));
        g_byte_array_remove_range(inbox, 0, length);
        /* Some programs answer every line, `start` too. */
        if (*line && (link->has_answered || strcmp(line, "{}") != 0))
            return g_steal_pointer(&line);
        link->printed += length;
    }
    return NULL;
}

static bool read_answer(ParlorLink *link, const char *line, const ParlorQuestion *question,
                        ParlorReply *reply)
{
    const ParlorGame *game = link->briefing->game;
    bool realtime = parlor_game_is_realtime(game);
    g_autoptr(json_t) json = json_loads(line, 0, NULL);
    json_t *answer = json_object_get(json, realtime ? "input" : "action");
    ParlorError error;
    if (realtime ? !answer : !json_is_string(answer))
        return parlor_link_fail(link,
                                _("its answer is not a JSON line like %s, but: %.200s\n  Its log "
                                  "belongs on standard error."),
                                realtime ? "{\"input\":{…}}" : "{\"action\":\"…\"}", line);
    if (realtime && !parlor_input_read(&game->realtime, answer, &reply->input, &error))
        return parlor_link_fail(link, _("its input is wrong: %s"), error.text);
    if (!realtime && !parlor_game_read_action(game, question->view, link->briefing->seat,
                                              json_string_value(answer), &reply->action, &error))
        return parlor_link_fail(link, _("it chose the illegal action “%.80s”: %s"),
                                json_string_value(answer), error.text);
    link->has_answered = true;
    return true;
}

/* It may have something to save. */
static bool let_leave(ParlorLink *link)
{
    ParlorDeadline deadline = {parlor_now() + LEAVING_SECONDS, link->briefing->cancelled};
    ParlorChild *child = &link->child;
    parlor_child_hang_up(child);
    while (child->inbox->len <= PARLOR_MOST_OUTPUT_BYTES &&
           parlor_child_wait(child, &deadline) == PARLOR_CHILD_SPOKE &&
           parlor_link_print(link, child->remarked->data, child->remarked->len))
        g_byte_array_set_size(child->remarked, 0);
    parlor_child_end(child);
    return true;
}

static bool ask(ParlorLink *link, const ParlorQuestion *question, ParlorReply *reply)
{
    send_question(link, question);
    if (question->result)
        return let_leave(link);
    /* Nothing says when it has started, so its first answer has that time too. */
    double asked_at = parlor_now(), starting = link->has_answered ? 0 : PARLOR_START_SECONDS;
    ParlorDeadline deadline = {asked_at + starting + question->seconds, link->briefing->cancelled};
    for (;;) {
        reply->seconds = MAX(0, parlor_now() - asked_at - starting);
        /* An answer counts only once the whole question is out. */
        g_autofree char *line = link->child.outbox->len ? NULL : take_line(link);
        if (line)
            return read_answer(link, line, question, reply);
        if (link->printed + link->child.inbox->len > PARLOR_MOST_OUTPUT_BYTES)
            return parlor_link_fail(link, _("it wrote too much: more than %d KB for one answer"),
                                    PARLOR_MOST_OUTPUT_BYTES >> 10);
        ParlorChildNews news = parlor_link_wait(link, &deadline);
        if (news == PARLOR_CHILD_LATE) {
            reply->seconds = parlor_now() - asked_at - starting;
            return parlor_link_fail(
                link,
                link->child.outbox->len
                    ? _("it ran out of time (%.0f ms), and does not read its input")
                    : _("it ran out of time (%.0f ms). Does it end and flush each line?"),
                1000 * question->seconds);
        }
        if (news != PARLOR_CHILD_SPOKE)
            return false;
    }
}

ParlorLink *parlor_program_link(const ParlorBriefing *briefing)
{
    ParlorLink *link = parlor_link_create(briefing);
    link->start = start;
    link->ask = ask;
    return link;
}
