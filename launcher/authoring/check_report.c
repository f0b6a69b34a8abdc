#include "authoring/check_report.h"

#include <string.h>
#include <unistd.h>

#include "base/columns.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/words.h"
#include "plugin/options.h"

enum {
    WIDTH = 93,
    FIRST_SHOWN = 10,
    LAST_SHOWN = 30,
    SHOWN_OUTPUT = 12,  /* lines */
    LONGEST_WORD = 2000 /* a longer run is kept in a file */
};

/* "key=value" for each option that the user set, or that is not as usual. */
static GPtrArray *assignments_of(const ParlorContext *context, const ParlorCheck *check,
                                 const ParlorSetup *setup)
{
    GPtrArray *assignments = g_ptr_array_new_with_free_func(g_free);
    const GPtrArray *given = context->arguments.values[PARLOR_FLAG_SET];
    for (guint i = 0; i < given->len; i++)
        g_ptr_array_add(assignments, g_strdup(given->pdata[i]));
    g_autoptr(json_t) values = parlor_setup_json(check->game, setup);
    for (int i = 0; i < parlor_option_count(check->game); i++) {
        if (setup->options[i] == check->survey.setup.options[i])
            continue;
        const char *name = check->game->plugin.options[i].name;
        const json_t *value = json_object_get(values, name);
        g_autofree char *text = json_is_string(value) ? g_strdup(json_string_value(value))
                                                      : json_dumps(value, JSON_ENCODE_ANY);
        g_ptr_array_add(assignments, g_strconcat(name, "=", text, NULL));
    }
    return assignments;
}

static char *run_argument(const ParlorGame *game, const ParlorTrialRun *run)
{
    g_autofree char *text = parlor_run_text(game, run);
    if (strlen(text) <= LONGEST_WORD)
        return g_steal_pointer(&text);
    g_autofree char *path = NULL;
    ParlorError error = {.text = "there is no folder for temporary files"};
    int file = g_file_open_tmp("parlor-run-XXXXXX.txt", &path, NULL);
    if (file >= 0 && close(file) == 0 && parlor_write_file(path, text, strlen(text), &error))
        return g_strconcat("@", path, NULL);
    parlor_warn("the run cannot be kept in a file: %s", error.text);
    return g_steal_pointer(&text);
}

static void append_word(GString *command, const char *flag, const char *word)
{
    g_autofree char *quoted = parlor_shell_word(word);
    g_string_append_printf(command, " %s%s%s", flag, *flag ? " " : "", quoted);
}

static char *repeating_command(const ParlorContext *context, const ParlorCheck *check,
                               const ParlorCheckVerdict *verdict)
{
    const ParlorDeal *deal = &verdict->run->deal;
    g_autofree char *program = parlor_program_word();
    g_autofree char *run = run_argument(check->game, verdict->run);
    g_autoptr(GPtrArray) assignments = assignments_of(context, check, &deal->setup);
    GString *command = g_string_new(program);
    g_string_append(command, " check");
    append_word(command, "", check->game->path);
    g_string_append_printf(command, " --seats %d --seed %" G_GUINT64_FORMAT, deal->setup.seats,
                           deal->seed);
    for (guint i = 0; i < assignments->len; i++)
        append_word(command, "--set", assignments->pdata[i]);
    if (deal->bot)
        append_word(command, "--bot", deal->bot->name);
    if (parlor_flag_given(&context->arguments, PARLOR_FLAG_MOVE_TIME))
        g_string_append_printf(command, " --move-time %d", check->call_ms);
    if (verdict->ignored)
        append_word(command, "--only", parlor_mistake_infos[verdict->finding.kind].name);
    append_word(command, "--repeat", run);
    return g_string_free(command, FALSE);
}

static char *debugging_command(const ParlorCheckVerdict *verdict, const char *repeating)
{
    GString *command = g_string_new("gdb -q -ex run");
    if (!verdict->finding.stops_debugger && verdict->symbol) {
        g_autofree char *stop = g_strconcat("tbreak ", verdict->symbol, NULL);
        append_word(command, "-ex", stop);
        g_string_append(command, " -ex continue");
    }
    g_string_append_printf(command, " -ex bt --args %s", repeating);
    return g_string_free(command, FALSE);
}

static void print_paragraph(const char *text)
{
    g_autofree char *safe = parlor_printable(text);
    int columns = parlor_terminal_columns(STDOUT_FILENO);
    g_autofree char *line = g_strconcat("  ", safe, NULL),
                    *rows = parlor_wrap(line, columns ? MIN(columns, WIDTH) : WIDTH, 2);
    puts(rows);
}

static void print_stride(const ParlorGame *game, const ParlorStride *stride, int number)
{
    g_autofree char *text = parlor_stride_text(game, stride);
    const char *inputs = strchr(text, ' ');
    if (parlor_game_is_realtime(game))
        printf("  %5d tick%s: %s\n", stride->ticks, stride->ticks == 1 ? "" : "s",
               inputs ? inputs + 1 : "no input");
    else
        printf("  %5d. seat %d: %s\n", number, stride->seat, stride->text);
}

static void print_run(const ParlorContext *context, const ParlorCheck *check,
                      const ParlorCheckVerdict *verdict)
{
    const ParlorTrialRun *run = verdict->run;
    int64_t length = parlor_run_length(run);
    g_autoptr(GPtrArray) assignments = assignments_of(context, check, &run->deal.setup);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "With %d seat%s, seed %" G_GUINT64_FORMAT, run->deal.setup.seats,
                    run->deal.setup.seats == 1 ? "" : "s", run->deal.seed);
    for (guint i = 0; i < assignments->len; i++)
        g_string_append_printf(text, ", %s", (const char *)assignments->pdata[i]);
    if (run->deal.bot)
        g_string_append_printf(text, ", the bot “%s”", run->deal.bot->name);
    if (length == 0)
        g_string_append(text, ", it shows before the first move.");
    else
        g_string_append_printf(text, ", it shows after %" G_GINT64_FORMAT " %s%s%s:", length,
                               parlor_game_is_realtime(check->game) ? "tick" : "action",
                               length == 1 ? "" : "s",
                               verdict->is_shortest ? ", and no sooner" : "");
    puts("");
    print_paragraph(text->str);
    for (int i = 0; i < run->count; i++)
        if (i < FIRST_SHOWN || i >= run->count - LAST_SHOWN)
            print_stride(check->game, &run->strides[i], i + 1);
        else if (i == FIRST_SHOWN)
            printf("         (%d more)\n", run->count - FIRST_SHOWN - LAST_SHOWN);
}

static void print_output(const char *output)
{
    g_autofree char *safe = g_strchomp(parlor_printable_lines(output));
    g_auto(GStrv) lines = g_strsplit(safe, "\n", -1);
    int count = (int)g_strv_length(lines);
    if (count > 0)
        puts("\n  The last that it printed:");
    for (int i = MAX(count - SHOWN_OUTPUT, 0); i < count; i++)
        printf("    %s\n", lines[i]);
}

static void print_verdict(const ParlorContext *context, const ParlorCheck *check,
                          const ParlorCheckVerdict *verdict)
{
    const ParlorMistakeInfo *info = &parlor_mistake_infos[verdict->finding.kind];
    printf("%s (%s)\n", info->title, info->name);
    print_paragraph(verdict->finding.text);
    if (verdict->run) {
        print_run(context, check, verdict);
        print_output(verdict->output);
    }
    puts("");
    print_paragraph(info->advice);
    if (verdict->run && !parlor_flag_given(&context->arguments, PARLOR_FLAG_REPEAT)) {
        g_autofree char *repeating = repeating_command(context, check, verdict);
        g_autofree char *debugging = debugging_command(verdict, repeating);
        g_autofree char *safe = parlor_printable(debugging);
        printf("\n  To stop there in the debugger:\n    %s\n", safe);
    }
    puts("");
}

static void print_text(const ParlorContext *context, const ParlorCheck *check)
{
    for (int i = 0; i < check->verdict_count; i++)
        print_verdict(context, check, &check->verdicts[i]);
    for (guint i = 0; check->notes && i < check->notes->len; i++)
        printf("Note: %s\n", (const char *)check->notes->pdata[i]);
    if (check->verdict_count == 0 && check->is_whole)
        printf("%s passes: no mistake in %" G_GINT64_FORMAT " game%s and %" G_GINT64_FORMAT
               " %s.\n",
               check->game->plugin.id, check->games, check->games == 1 ? "" : "s", check->moves,
               parlor_game_is_realtime(check->game) ? "ticks" : "actions");
}

static json_t *text_json(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

static json_t *stride_json(const ParlorGame *game, const ParlorTrialRun *run,
                           const ParlorStride *stride)
{
    const ParlorRealtimeRules *rules = &game->realtime;
    if (!parlor_game_is_realtime(game))
        return json_pack("{si ss}", "seat", stride->seat, "action", stride->text);
    json_t *inputs = json_array();
    for (int seat = 0; seat < run->deal.setup.seats; seat++) {
        ParlorSeatInput input;
        parlor_input_unpack(rules, stride->controls[seat], parlor_control_count(rules),
                            input.bytes);
        json_array_append_new(inputs, parlor_input_json(rules, input.bytes));
    }
    return json_pack("{si so}", "ticks", stride->ticks, "inputs", inputs);
}

static json_t *verdict_json(const ParlorContext *context, const ParlorCheck *check,
                            const ParlorCheckVerdict *verdict)
{
    const ParlorTrialFinding *finding = &verdict->finding;
    const ParlorTrialRun *run = verdict->run;
    json_t *json = json_pack("{ss so}", "kind", parlor_mistake_infos[finding->kind].name, "text",
                             text_json(finding->text));
    if (!run)
        return json;
    json_t *moves = json_array();
    for (int i = 0; i < run->count; i++)
        json_array_append_new(moves, stride_json(check->game, run, &run->strides[i]));
    g_autofree char *repeating = repeating_command(context, check, verdict);
    g_autofree char *debugging = debugging_command(verdict, repeating);
    json_object_update_new(
        json, json_pack("{ss? si sI so ss? so sb so so so}", "function", finding->culprit.function,
                        "seats", run->deal.setup.seats, "seed", (json_int_t)run->deal.seed,
                        "options", parlor_setup_json(check->game, &run->deal.setup), "bot",
                        run->deal.bot ? run->deal.bot->name : NULL, "run", moves, "shortest",
                        verdict->is_shortest, "output", text_json(verdict->output), "repeat",
                        text_json(repeating), "debug", text_json(debugging)));
    return json;
}

static void print_json(const ParlorContext *context, const ParlorCheck *check)
{
    json_t *mistakes = json_array(), *notes = json_array();
    for (int i = 0; i < check->verdict_count; i++)
        json_array_append_new(mistakes, verdict_json(context, check, &check->verdicts[i]));
    for (guint i = 0; check->notes && i < check->notes->len; i++)
        json_array_append_new(notes, json_string(check->notes->pdata[i]));
    parlor_print_json(json_pack(
        "{ss? sb sI sI so so}", "game", check->game ? check->game->plugin.id : NULL, "passed",
        check->is_whole && check->verdict_count == 0, "games", (json_int_t)check->games, "moves",
        (json_int_t)check->moves, "mistakes", mistakes, "notes", notes));
}

void parlor_report_check(const ParlorContext *context, const ParlorCheck *check)
{
    (parlor_flag_given(&context->arguments, PARLOR_FLAG_JSON) ? print_json : print_text)(context,
                                                                                         check);
}
