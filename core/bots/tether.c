#include "bots/tether.h"

#include <string.h>
#include <sys/wait.h>

#include "base/language.h"
#include "base/words.h"
#include "bots/console.h"

enum {
    LAST_LINES = 6,
    LONGEST_LAST_LINE = 200,
    LONGEST_FAULT = 2000,
};

ParlorTether *parlor_tether_create(const ParlorBriefing *briefing)
{
    ParlorTether *tether = g_new0(ParlorTether, 1);
    tether->briefing = briefing;
    tether->unended = g_string_new(NULL);
    tether->history = g_string_new(NULL);
    tether->files = json_object();
    return tether;
}

void parlor_tether_destroy(ParlorTether *tether)
{
    if (!tether)
        return;
    parlor_child_clear(&tether->child);
    g_queue_clear_full(&tether->last_lines, g_free);
    g_string_free(tether->unended, TRUE);
    g_string_free(tether->history, TRUE);
    json_decref(tether->files);
    g_free(tether->fault);
    g_free(tether->title);
    g_free(tether);
}

static void end_line(ParlorTether *tether)
{
    const ParlorBriefing *briefing = tether->briefing;
    g_autofree char *line = g_strchomp(parlor_printable(tether->unended->str));
    g_string_truncate(tether->unended, 0);
    parlor_console_add(briefing->limits.console, briefing->seat, PARLOR_LINE_PRINTED, line);
    if (briefing->limits.echoes_log)
        fprintf(stderr, "%s: %s\n", briefing->name, line);
    g_queue_push_tail(&tether->last_lines, g_strndup(line, LONGEST_LAST_LINE));
    if (tether->last_lines.length > LAST_LINES)
        g_free(g_queue_pop_head(&tether->last_lines));
}

bool parlor_tether_fail(ParlorTether *tether, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
    parlor_child_end(&tether->child);
    g_string_truncate(text, LONGEST_FAULT);
    if (tether->unended->len > 0)
        end_line(tether);
    const ParlorBotLimits *limits = &tether->briefing->limits;
    if (tether->last_lines.length > 0 && !limits->console && !limits->echoes_log) {
        g_string_append_printf(text, "\n  %s", _("The end of its log:"));
        for (const GList *line = tether->last_lines.head; line; line = line->next)
            g_string_append_printf(text, "\n    %s", (const char *)line->data);
    }
    if (!tether->fault)
        tether->fault = parlor_printable_lines(text->str);
    return false;
}

bool parlor_tether_print(ParlorTether *tether, const void *bytes, size_t length)
{
    tether->printed += length;
    if (tether->printed > PARLOR_MOST_OUTPUT_BYTES)
        return parlor_tether_fail(tether, _("it printed too much: more than %d KB in one call"),
                                  PARLOR_MOST_OUTPUT_BYTES >> 10);
    for (const char *at = bytes; length > 0; at++, length--) {
        if (*at != '\n')
            g_string_append_c(tether->unended, *at ? *at : ' ');
        if (*at == '\n' || tether->unended->len >= PARLOR_MOST_OUTPUT_BYTES)
            end_line(tether);
    }
    return true;
}

static void fail_for_ending(ParlorTether *tether)
{
    /* A program closes its output a moment before it has a status. */
    siginfo_t info = {0};
    for (int ms = 0; ms < 50 && info.si_pid == 0; ms++) {
        waitid(P_PID, (id_t)tether->child.pid, &info, WEXITED | WNOHANG | WNOWAIT);
        g_usleep(info.si_pid ? 0 : 1000);
    }
    int status = parlor_child_end(&tether->child);
    if (info.si_pid == 0)
        parlor_tether_fail(tether, _("it closed its output without an answer"));
    else if (WIFSIGNALED(status))
        parlor_tether_fail(tether, _("it crashed: %s"), g_strsignal(WTERMSIG(status)));
    else
        parlor_tether_fail(tether, _("it ended without an answer, with exit status %d"),
                           WEXITSTATUS(status));
}

ParlorChildNews parlor_tether_wait(ParlorTether *tether, ParlorDeadline *deadline)
{
    ParlorChildNews news = parlor_child_wait(&tether->child, deadline);
    GByteArray *remarked = tether->child.remarked;
    bool within_limit = parlor_tether_print(tether, remarked->data, remarked->len);
    g_byte_array_set_size(remarked, 0);
    if (!within_limit)
        return PARLOR_CHILD_ENDED;
    if (news == PARLOR_CHILD_ENDED)
        fail_for_ending(tether);
    if (news == PARLOR_CHILD_UNWANTED)
        parlor_child_end(&tether->child);
    return news;
}
