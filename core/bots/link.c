#include "bots/link.h"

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

ParlorLink *parlor_link_create(const ParlorBriefing *briefing)
{
    ParlorLink *link = g_new0(ParlorLink, 1);
    link->briefing = briefing;
    link->unended = g_string_new(NULL);
    link->history = g_string_new(NULL);
    link->files = json_object();
    return link;
}

void parlor_link_destroy(ParlorLink *link)
{
    if (!link)
        return;
    parlor_child_clear(&link->child);
    g_queue_clear_full(&link->last_lines, g_free);
    g_string_free(link->unended, TRUE);
    g_string_free(link->history, TRUE);
    json_decref(link->files);
    g_free(link->fault);
    g_free(link->title);
    g_free(link);
}

static void end_line(ParlorLink *link)
{
    const ParlorBriefing *briefing = link->briefing;
    g_autofree char *line = g_strchomp(parlor_printable(link->unended->str));
    g_string_truncate(link->unended, 0);
    parlor_console_add(briefing->limits.console, briefing->seat, PARLOR_LINE_PRINTED, line);
    if (briefing->limits.echoes_log)
        fprintf(stderr, "%s: %s\n", briefing->name, line);
    g_queue_push_tail(&link->last_lines, g_strndup(line, LONGEST_LAST_LINE));
    if (link->last_lines.length > LAST_LINES)
        g_free(g_queue_pop_head(&link->last_lines));
}

bool parlor_link_fail(ParlorLink *link, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
    parlor_child_end(&link->child);
    g_string_truncate(text, LONGEST_FAULT);
    if (link->unended->len > 0)
        end_line(link);
    const ParlorBotLimits *limits = &link->briefing->limits;
    if (link->last_lines.length > 0 && !limits->console && !limits->echoes_log) {
        g_string_append_printf(text, "\n  %s", _("The end of its log:"));
        for (const GList *line = link->last_lines.head; line; line = line->next)
            g_string_append_printf(text, "\n    %s", (const char *)line->data);
    }
    if (!link->fault)
        link->fault = parlor_printable_lines(text->str);
    return false;
}

bool parlor_link_print(ParlorLink *link, const void *bytes, size_t length)
{
    link->printed += length;
    if (link->printed > PARLOR_MOST_OUTPUT_BYTES)
        return parlor_link_fail(link, _("it printed too much: more than %d KB in one call"),
                                PARLOR_MOST_OUTPUT_BYTES >> 10);
    for (const char *at = bytes; length > 0; at++, length--) {
        if (*at != '\n')
            g_string_append_c(link->unended, *at ? *at : ' ');
        if (*at == '\n' || link->unended->len >= PARLOR_MOST_OUTPUT_BYTES)
            end_line(link);
    }
    return true;
}

static void fail_for_ending(ParlorLink *link)
{
    /* A program closes its output a moment before it has a status. */
    siginfo_t info = {0};
    for (int ms = 0; ms < 50 && info.si_pid == 0; ms++) {
        waitid(P_PID, (id_t)link->child.pid, &info, WEXITED | WNOHANG | WNOWAIT);
        g_usleep(info.si_pid ? 0 : 1000);
    }
    int status = parlor_child_end(&link->child);
    if (info.si_pid == 0)
        parlor_link_fail(link, _("it closed its output without an answer"));
    else if (WIFSIGNALED(status))
        parlor_link_fail(link, _("it crashed: %s"), g_strsignal(WTERMSIG(status)));
    else
        parlor_link_fail(link, _("it ended without an answer, with exit status %d"),
                         WEXITSTATUS(status));
}

ParlorChildNews parlor_link_wait(ParlorLink *link, ParlorDeadline *deadline)
{
    ParlorChildNews news = parlor_child_wait(&link->child, deadline);
    GByteArray *remarked = link->child.remarked;
    bool within_limit = parlor_link_print(link, remarked->data, remarked->len);
    g_byte_array_set_size(remarked, 0);
    if (!within_limit)
        return PARLOR_CHILD_ENDED;
    if (news == PARLOR_CHILD_ENDED)
        fail_for_ending(link);
    if (news == PARLOR_CHILD_UNWANTED)
        parlor_child_end(&link->child);
    return news;
}
