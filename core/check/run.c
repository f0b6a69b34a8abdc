#include "check/run.h"

#include <string.h>

#include "base/words.h"
#include "check/board.h"

enum {
    MOST_TICKS = 10000000
};

ParlorTrialRun *parlor_run_create(void)
{
    return parlor_shared_alloc(sizeof(ParlorTrialRun));
}

void parlor_run_destroy(ParlorTrialRun *run)
{
    parlor_shared_free(run, sizeof *run);
}

void parlor_run_copy(ParlorTrialRun *to, const ParlorTrialRun *from)
{
    memcpy(to, from,
           offsetof(ParlorTrialRun, strides) + (size_t)from->count * sizeof(ParlorStride));
}

int64_t parlor_run_length(const ParlorTrialRun *run)
{
    int64_t length = 0;
    for (int i = 0; i < run->count; i++)
        length += run->strides[i].ticks;
    return length;
}

static void append_controls(GString *text, const ParlorControl *controls, int seat,
                            const int8_t *values)
{
    bool first = true;
    for (int i = 0; controls[i].name; i++) {
        if (values[i] == 0)
            continue;
        g_string_append_printf(text, first ? " %d:" : ",", seat);
        g_string_append_uri_escaped(text, controls[i].name, NULL, TRUE);
        if (!controls[i].is_button)
            g_string_append_printf(text, "=%g", values[i] / 100.0);
        first = false;
    }
}

char *parlor_stride_text(const ParlorGame *game, const ParlorStride *stride)
{
    GString *text = g_string_new(NULL);
    if (parlor_game_is_realtime(game)) {
        g_string_printf(text, "%d", stride->ticks);
        for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++)
            append_controls(text, game->realtime.controls, seat, stride->controls[seat]);
    } else {
        g_string_printf(text, "%d ", stride->seat);
        g_string_append_uri_escaped(text, stride->text, " !#$&()*+,/:<=>?@[]^{|}", TRUE);
    }
    return g_string_free(text, FALSE);
}

char *parlor_run_text(const ParlorGame *game, const ParlorTrialRun *run)
{
    GString *text = g_string_new("deal");
    for (int i = 0; i < run->count; i++) {
        g_autofree char *stride = parlor_stride_text(game, &run->strides[i]);
        g_string_append_printf(text, "; %s", stride);
    }
    const ParlorWatch *watch = &run->deal.watch;
    if (*watch->name && watch->audience == PARLOR_SPECTATOR)
        g_string_append_printf(text, "; hide spectators %s", watch->name);
    else if (*watch->name && watch->audience == PARLOR_EVERY_SEAT)
        g_string_append_printf(text, "; hide somebody %s", watch->name);
    else if (*watch->name)
        g_string_append_printf(text, "; hide %d %s", watch->audience, watch->name);
    if (run->deal.must_end)
        g_string_append(text, "; end");
    return g_string_free(text, FALSE);
}

static bool read_seat(const ParlorTrialRun *run, const char *text, int *seat, ParlorError *error)
{
    int64_t number = 0;
    if (!parlor_parse_int(text, 0, run->deal.setup.seats - 1, &number))
        return parlor_fail(error, "“%.80s” is not a seat from 0 to %d", text,
                           run->deal.setup.seats - 1);
    *seat = (int)number;
    return true;
}

static bool read_control(const ParlorRealtimeRules *rules, const char *text, int8_t *values,
                         ParlorError *error)
{
    g_autofree char *name = g_uri_unescape_segment(text, text + strcspn(text, "="), NULL);
    const ParlorControl *control = parlor_find_control(rules, name ? name : text, error);
    if (!control)
        return false;
    const char *equals = strchr(text, '=');
    char *end = NULL;
    double value = equals ? g_ascii_strtod(equals + 1, &end) : 1;
    if ((end && (*end || end == equals + 1)) || !(value >= -1 && value <= 1))
        return parlor_fail(error, "%s takes a number from -1 to 1", control->name);
    double hundredths = value * 100 + (value < 0 ? -0.5 : 0.5);
    values[control - rules->controls] = (int8_t)(control->is_button ? value != 0 : hundredths);
    return true;
}

static bool read_inputs(const ParlorGame *game, const ParlorTrialRun *run, char **words,
                        ParlorStride *stride, ParlorError *error)
{
    int64_t ticks = 0;
    if (!parlor_parse_int(words[0], 1, MOST_TICKS, &ticks))
        return parlor_fail(error, "it must start with 1 to %d ticks", MOST_TICKS);
    stride->ticks = (int32_t)ticks;
    g_auto(GStrv) inputs = g_strsplit(words[1] ? words[1] : "", " ", -1);
    for (char **input = inputs; *input; input++) {
        g_auto(GStrv) parts = g_strsplit_set(*input, ":,", -1);
        int seat = 0;
        if (*parts && !read_seat(run, parts[0], &seat, error))
            return false;
        for (int i = 1; *parts && parts[i]; i++)
            if (!read_control(&game->realtime, parts[i], stride->controls[seat], error))
                return false;
    }
    return true;
}

static bool read_action(const ParlorTrialRun *run, char **words, ParlorStride *stride,
                        ParlorError *error)
{
    if (!read_seat(run, words[0], &stride->seat, error))
        return false;
    g_autofree char *plain = g_uri_unescape_string(words[1], NULL);
    g_autofree char *text = parlor_normal_words(plain ? plain : "");
    stride->ticks = 1;
    return (*text && g_strlcpy(stride->text, text, sizeof stride->text) < sizeof stride->text) ||
           parlor_fail(error, "the seat must be followed by an action of up to %d bytes",
                       PARLOR_ACTION_TEXT - 1);
}

static bool read_watch(ParlorTrialRun *run, const char *text, ParlorError *error)
{
    ParlorWatch *watch = &run->deal.watch;
    g_auto(GStrv) words = g_strsplit(text ? text : "", " ", 2);
    if (g_strv_length(words) != 2)
        return parlor_fail(error, "it must name an audience and a field");
    g_strlcpy(watch->name, words[1], sizeof watch->name);
    watch->audience = strcmp(words[0], "somebody") == 0 ? PARLOR_EVERY_SEAT : PARLOR_SPECTATOR;
    return strcmp(words[0], "spectators") == 0 || watch->audience == PARLOR_EVERY_SEAT ||
           read_seat(run, words[0], &watch->audience, error);
}

static bool read_clause(const ParlorGame *game, const char *clause, ParlorTrialRun *run,
                        ParlorError *error)
{
    g_auto(GStrv) words = g_strsplit(clause, " ", 2);
    if (!*clause || strcmp(clause, "deal") == 0)
        return true;
    if (strcmp(clause, "end") == 0)
        return run->deal.must_end = true;
    if (strcmp(words[0], "hide") == 0)
        return read_watch(run, words[1], error);
    if (run->count == PARLOR_MAX_MOVES)
        return parlor_fail(error, "a run has at most %d moves", PARLOR_MAX_MOVES);
    ParlorStride *stride = memset(&run->strides[run->count++], 0, sizeof *stride);
    return parlor_game_is_realtime(game) ? read_inputs(game, run, words, stride, error)
                                         : read_action(run, words, stride, error);
}

bool parlor_run_read(const ParlorGame *game, const char *text, ParlorTrialRun *run,
                     ParlorError *error)
{
    run->count = 0;
    for (const char *at = text; *at; at += *at != '\0') {
        size_t length = strcspn(at, ";\n");
        g_autofree char *clause = g_strstrip(g_strndup(at, length));
        at += length;
        if (!read_clause(game, clause, run, error)) {
            parlor_fail_in(error, "“%.80s” in the run", clause);
            error->usage = true;
            return false;
        }
    }
    return true;
}
