/* A Lua file, which runs in the program parlor-sandbox. */
#include <string.h>

#include "base/clock.h"
#include "base/language.h"
#include "base/paths.h"
#include "base/words.h"
#include "bots/script_files.h"
#include "bots/script_wire.h"
#include "bots/tether.h"
#include "plugin/options.h"

enum {
    WHERE_MS = 8,
    LONGEST_TITLE = 40
};

static void send_bytes(ParlorTether *tether, const void *bytes, size_t length)
{
    g_byte_array_append(tether->child.outbox, bytes, (guint)length);
}

static void send_head(ParlorTether *tether, ParlorParcelKind kind, size_t length)
{
    send_bytes(tether, &(ParlorParcel){kind, (uint32_t)length}, sizeof(ParlorParcel));
}

static void send_text(ParlorTether *tether, ParlorParcelKind kind, const char *text)
{
    send_head(tether, kind, strlen(text));
    send_bytes(tether, text, strlen(text));
}

static void send_source(ParlorTether *tether, const char *module)
{
    const ParlorBriefing *briefing = tether->briefing;
    ParlorError error;
    g_autofree char *shown = NULL;
    g_autofree char *text =
        parlor_script_read(briefing->game, briefing->source, module, tether->files, &shown, &error);
    if (!text) {
        send_text(tether, PARLOR_PARCEL_REFUSAL, error.text);
        return;
    }
    send_head(tether, PARLOR_PARCEL_SOURCE, strlen(shown) + 1 + strlen(text));
    send_bytes(tether, shown, strlen(shown) + 1);
    send_bytes(tether, text, strlen(text));
}

/* What the next parcel holds, with a zero byte after it; or NULL if it has not all come. One that
   is too large comes empty, as no known kind. */
static char *take_parcel(ParlorTether *tether, ParlorParcel *parcel)
{
    GByteArray *inbox = tether->child.inbox;
    if (inbox->len < sizeof *parcel)
        return NULL;
    memcpy(parcel, inbox->data, sizeof *parcel);
    if (parcel->bytes > PARLOR_MOST_REPLY_BYTES)
        *parcel = (ParlorParcel){UINT32_MAX};
    if (inbox->len < sizeof *parcel + parcel->bytes)
        return NULL;
    char *contents = g_malloc0(parcel->bytes + 1);
    memcpy(contents, inbox->data + sizeof *parcel, parcel->bytes);
    g_byte_array_remove_range(inbox, 0, (guint)sizeof *parcel + parcel->bytes);
    return contents;
}

static void fail_for_time(ParlorTether *tether, double seconds)
{
    g_autofree char *where = NULL;
    for (int attempt = 0; attempt < 2 && !where; attempt++) {
        kill(tether->child.pid, PARLOR_WHERE_SIGNAL);
        parlor_child_listen(&tether->child, WHERE_MS);
        ParlorParcel parcel;
        for (char *contents; !where && (contents = take_parcel(tether, &parcel)); g_free(contents))
            if (parcel.kind == PARLOR_PARCEL_WHERE)
                where = g_strdup(contents);
    }
    parlor_tether_fail(tether, _("it ran out of time (%.0f ms)%s"), 1000 * seconds,
                       where ? where : "");
}

static bool fail_for_nonsense(ParlorTether *tether)
{
    return parlor_tether_fail(tether, _("its sandbox said something that makes no sense"));
}

/* Serves the script until it answers. NULL if it does not. Free with g_free. */
static char *await_answer(ParlorTether *tether, double asked_at, double seconds, size_t *bytes)
{
    ParlorDeadline deadline = {asked_at + seconds, tether->briefing->cancelled};
    while (tether->child.pid) {
        ParlorParcel parcel;
        g_autofree char *contents = take_parcel(tether, &parcel);
        if (!contents) {
            if (parlor_tether_wait(tether, &deadline) == PARLOR_CHILD_LATE)
                fail_for_time(tether, seconds);
        } else if (parcel.kind == PARLOR_PARCEL_ANSWER) {
            *bytes = parcel.bytes;
            return g_steal_pointer(&contents);
        } else if (parcel.kind == PARLOR_PARCEL_FAULT || parcel.kind == PARLOR_PARCEL_MALFORMED ||
                   parcel.kind == PARLOR_PARCEL_UNFIT) {
            tether->malformed = parcel.kind == PARLOR_PARCEL_MALFORMED;
            tether->unfit = parcel.kind == PARLOR_PARCEL_UNFIT;
            parlor_tether_fail(tether, "%s", contents);
        } else if (parcel.kind == PARLOR_PARCEL_PRINT && parcel.bytes > 0) {
            parlor_tether_print(tether, contents, parcel.bytes);
        } else if (parcel.kind != PARLOR_PARCEL_REQUIRE || tether->child.outbox->len > 0) {
            fail_for_nonsense(tether);
        } else if (parlor_child_is_late(&tether->child, &deadline)) {
            fail_for_time(tether, seconds);
        } else {
            send_source(tether, contents);
        }
    }
    return NULL;
}

/* It gets none of the user's own. */
static char **sandbox_environment(void)
{
    char **environment = g_new0(char *, 1);
    const char *libraries = g_getenv("LD_LIBRARY_PATH");
    return libraries ? g_environ_setenv(environment, "LD_LIBRARY_PATH", libraries, TRUE)
                     : environment;
}

static void send_briefing(ParlorTether *tether)
{
    const ParlorBriefing *briefing = tether->briefing;
    g_autoptr(json_t) json =
        json_pack("{si si si so sI si sf sb}", "seat", briefing->seat, "seats",
                  briefing->setup.seats, "rules_version", briefing->setup.rules_version, "options",
                  parlor_setup_json(briefing->game, &briefing->setup), "seed",
                  (json_int_t)briefing->seed, "effort", briefing->limits.effort, "move_seconds",
                  parlor_move_seconds(briefing->limits), "draws", briefing->limits.console != NULL);
    g_autofree char *text = json_dumps(json, JSON_COMPACT);
    send_text(tether, PARLOR_PARCEL_BRIEFING, text);
}

static bool start(ParlorTether *tether)
{
    g_autofree char *program = parlor_sandbox_program();
    g_auto(GStrv) environment = sandbox_environment();
    ParlorError error;
    if (!parlor_child_start(&tether->child, (char *[]){program, tether->briefing->game->path, NULL},
                            environment, &error))
        return parlor_tether_fail(tether, "%s", error.text);
    send_briefing(tether);
    size_t bytes = 0;
    g_autofree char *answer = await_answer(tether, parlor_now(), PARLOR_START_SECONDS, &bytes);
    if (!answer)
        return false;
    g_autofree char *title = g_strstrip(parlor_printable(answer));
    if (*title)
        tether->title = g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), LONGEST_TITLE));
    return true;
}

static void send_question(ParlorTether *tether, const ParlorQuestion *question, double asked_at)
{
    const ParlorTurnRules *rules = &tether->briefing->game->rules;
    ParlorScriptCall call;
    /* Padding too: nothing of this process's memory goes along. */
    memset(&call, 0, sizeof call);
    call.seed = question->seed;
    call.asked_at = asked_at;
    call.seconds = question->time.advised;
    call.new_events = question->history_count - tether->events_sent;
    call.is_last = question->result != NULL;
    if (question->result)
        call.result = *question->result;
    size_t length = sizeof call + rules->state_bytes;
    for (int i = tether->events_sent; i < question->history_count; i++)
        length += sizeof(int32_t) + rules->events[question->history[i].type].bytes;
    send_head(tether, PARLOR_PARCEL_QUESTION, length);
    send_bytes(tether, &call, sizeof call);
    send_bytes(tether, question->view, rules->state_bytes);
    for (; tether->events_sent < question->history_count; tether->events_sent++) {
        const ParlorEvent *event = &question->history[tether->events_sent];
        send_bytes(tether, &event->type, sizeof event->type);
        send_bytes(tether, event->data, rules->events[event->type].bytes);
    }
}

static bool read_input(ParlorTether *tether, ParlorScriptInput *input, size_t bytes,
                       ParlorTetherReply *reply)
{
    const ParlorBriefing *briefing = tether->briefing;
    const ParlorRealtimeRules *rules = &briefing->game->realtime;
    size_t head = offsetof(ParlorScriptInput, marks);
    if (bytes < head || bytes > sizeof *input)
        return fail_for_nonsense(tether);
    int count = (int)((bytes - head) / sizeof(ParlorMark));
    for (int i = 0; i < count; i++)
        parlor_copy_text(input->marks[i].text, input->marks[i].text, PARLOR_MARK_TEXT);
    parlor_console_sketch(briefing->limits.console, briefing->seat, input->marks, count);
    parlor_input_unpack(rules, input->controls, parlor_control_count(rules), &reply->input);
    return true;
}

static bool ask(ParlorTether *tether, const ParlorQuestion *question, ParlorTetherReply *reply)
{
    double asked_at = parlor_now();
    send_question(tether, question, asked_at);
    size_t bytes = 0;
    g_autofree void *answer = await_answer(tether, asked_at, question->time.limit, &bytes);
    reply->seconds = parlor_now() - asked_at;
    if (!answer || question->result)
        return answer != NULL;
    if (parlor_game_is_realtime(tether->briefing->game))
        return read_input(tether, answer, bytes, reply);
    if (bytes != sizeof reply->action)
        return fail_for_nonsense(tether);
    memcpy(&reply->action, answer, bytes);
    return true;
}

ParlorTether *parlor_script_tether(const ParlorBriefing *briefing)
{
    ParlorTether *tether = parlor_tether_create(briefing);
    tether->start = start;
    tether->ask = ask;
    return tether;
}
