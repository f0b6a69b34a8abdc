/* exec:COMMAND, a program that speaks JSON lines. docs/bots.md has the protocol. */
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/files.h"
#include "base/language.h"
#include "bots/outside.h"
#include "bots/tether.h"
#include "plugin/fields.h"
#include "plugin/options.h"

static const double LEAVING_SECONDS = 0.5;

static void send_line(ParlorTether *tether, GString *line)
{
    g_string_append(line, "}\n");
    g_byte_array_append(tether->child.outbox, (const guint8 *)line->str, (guint)line->len);
}

static GString *begin_line(const ParlorTether *tether, const char *type)
{
    GString *line = g_string_new(NULL);
    g_string_printf(line, "{\"type\":\"%s\",\"seat\":%d", type, tether->briefing->seat);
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

static bool start(ParlorTether *tether)
{
    const ParlorBriefing *briefing = tether->briefing;
    char *arguments[] = {"/bin/sh", "-c", (char *)briefing->source + strlen(PARLOR_EXEC_PREFIX),
                         NULL};
    ParlorError error;
    if (!parlor_child_start(&tether->child, arguments, environ, &error))
        return parlor_tether_fail(tether, "%s", error.text);
    g_autoptr(GString) line = begin_line(tether, "start");
    add_member(line, "game", json_string(briefing->game->plugin.id));
    add_member(line, "seats", json_integer(briefing->setup.seats));
    add_member(line, "options", parlor_setup_json(briefing->game, &briefing->setup));
    add_member(line, "seed", seed_json(briefing->seed));
    send_line(tether, line);
    return true;
}

static void add_turn(ParlorTether *tether, const ParlorQuestion *question, GString *line)
{
    const ParlorBriefing *briefing = tether->briefing;
    const ParlorTurnRules *rules = &briefing->game->rules;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    json_t *texts = json_array();
    for (int i = 0, count = rules->legal(question->view, briefing->seat, legal); i < count; i++) {
        char text[PARLOR_ACTION_TEXT];
        rules->write_action(legal[i], text);
        json_array_append_new(texts, json_string(text));
    }
    add_member(line, "legal", texts);
    for (; tether->events_sent < question->history_count; tether->events_sent++) {
        g_string_append(tether->history, tether->events_sent ? "," : "");
        parlor_append_json(tether->history,
                           parlor_event_json(briefing->game,
                                             &question->history[tether->events_sent],
                                             briefing->setup.seats));
    }
    g_string_append_printf(line, ",\"history\":[%s]", tether->history->str);
}

static void send_question(ParlorTether *tether, const ParlorQuestion *question)
{
    const ParlorBriefing *briefing = tether->briefing;
    bool realtime = parlor_game_is_realtime(briefing->game);
    g_autoptr(GString) line = begin_line(tether, question->result ? "finish"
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
            add_turn(tether, question, line);
        g_string_append_printf(line, ",\"time_ms\":%.0f", 1000 * question->time.advised);
        if (briefing->limits.effort)
            add_member(line, "effort", json_integer(briefing->limits.effort));
    }
    send_line(tether, line);
}

/* The next line that says something, or NULL. Free with g_free. */
static char *take_line(ParlorTether *tether)
{
    GByteArray *inbox = tether->child.inbox;
    for (const guint8 *end; inbox->len && (end = memchr(inbox->data, '\n', inbox->len));) {
        guint length = (guint)(end - inbox->data) + 1;
        g_autofree char *raw = g_strndup((const char *)inbox->data, length);
        g_autofree char *line = g_strstrip(g_strdup(parlor_skip_bom(raw)));
        g_byte_array_remove_range(inbox, 0, length);
        /* Some programs answer every line, `start` too. */
        if (*line && (tether->has_answered || strcmp(line, "{}") != 0))
            return g_steal_pointer(&line);
        tether->printed += length;
    }
    return NULL;
}

static bool read_answer(ParlorTether *tether, const char *line, const ParlorQuestion *question,
                        ParlorTetherReply *reply)
{
    const ParlorGame *game = tether->briefing->game;
    bool realtime = parlor_game_is_realtime(game);
    g_autoptr(json_t) json = json_loads(line, 0, NULL);
    json_t *answer = json_object_get(json, realtime ? "input" : "action");
    ParlorError error;
    if (realtime ? !answer : !json_is_string(answer))
        return parlor_tether_fail(tether,
                                  _("its answer is not a JSON line like %s, but: %.200s\n  Its log "
                                    "belongs on standard error."),
                                  realtime ? "{\"input\":{…}}" : "{\"action\":\"…\"}", line);
    if (realtime && !parlor_input_read(&game->realtime, answer, &reply->input, &error))
        return parlor_tether_fail(tether, _("its input is wrong: %s"), error.text);
    if (!realtime && !parlor_game_read_action(game, question->view, tether->briefing->seat,
                                              json_string_value(answer), &reply->action, &error))
        return parlor_tether_fail(tether, _("it chose the illegal action “%.80s”: %s"),
                                  json_string_value(answer), error.text);
    tether->has_answered = true;
    return true;
}

/* It may have something to save. */
static bool let_leave(ParlorTether *tether)
{
    ParlorDeadline deadline = {parlor_now() + LEAVING_SECONDS, tether->briefing->cancelled};
    ParlorChild *child = &tether->child;
    parlor_child_hang_up(child);
    while (child->inbox->len <= PARLOR_MOST_OUTPUT_BYTES &&
           parlor_child_wait(child, &deadline) == PARLOR_CHILD_SPOKE &&
           parlor_tether_print(tether, child->remarked->data, child->remarked->len))
        g_byte_array_set_size(child->remarked, 0);
    parlor_child_end(child);
    return true;
}

static bool ask(ParlorTether *tether, const ParlorQuestion *question, ParlorTetherReply *reply)
{
    send_question(tether, question);
    if (question->result)
        return let_leave(tether);
    /* Nothing says when it has started, so its first answer has that time too. */
    double asked_at = parlor_now(), starting = tether->has_answered ? 0 : PARLOR_START_SECONDS;
    ParlorDeadline deadline = {asked_at + starting + question->time.limit,
                               tether->briefing->cancelled};
    for (;;) {
        reply->seconds = MAX(0, parlor_now() - asked_at - starting);
        /* An answer counts only once the whole question is out. */
        g_autofree char *line = tether->child.outbox->len ? NULL : take_line(tether);
        if (line)
            return read_answer(tether, line, question, reply);
        if (tether->printed + tether->child.inbox->len > PARLOR_MOST_OUTPUT_BYTES)
            return parlor_tether_fail(tether,
                                      _("it wrote too much: more than %d KB for one answer"),
                                      PARLOR_MOST_OUTPUT_BYTES >> 10);
        ParlorChildNews news = parlor_tether_wait(tether, &deadline);
        if (news == PARLOR_CHILD_LATE) {
            reply->seconds = parlor_now() - asked_at - starting;
            return parlor_tether_fail(
                tether,
                tether->child.outbox->len
                    ? _("it ran out of time (%.0f ms), and does not read its input")
                    : _("it ran out of time (%.0f ms). Does it end and flush each line?"),
                1000 * question->time.limit);
        }
        if (news != PARLOR_CHILD_SPOKE)
            return false;
    }
}

ParlorTether *parlor_program_tether(const ParlorBriefing *briefing)
{
    ParlorTether *tether = parlor_tether_create(briefing);
    tether->start = start;
    tether->ask = ask;
    return tether;
}
