#include "check/check.h"

#include <string.h>

#include "base/words.h"
#include "check/course.h"
#include "check/debugger.h"
#include "check/description.h"
#include "check/shrink.h"
#include "check/tripwires.h"

typedef struct Session {
    ParlorCheck *check;
    ParlorSubject subject;
    const ParlorTrialRun *run; /* to play */
    const char *path;          /* to load */
} Session;

static bool open_session(Session *session, ParlorCheck *check, ParlorError *error)
{
    *session = (Session){check, {check->game, .board = parlor_board_create(), check->ignored}};
    return !check->game || (session->subject.elf = parlor_elf_read(check->game->path, error));
}

static void close_session(Session *session)
{
    parlor_elf_free((ParlorElf *)session->subject.elf);
    parlor_board_destroy(session->subject.board);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Session, close_session)

static ParlorChildJob job_of(Session *session, void (*work)(void *context), GString *output)
{
    return (ParlorChildJob){session->subject.board,  work,   session,
                            session->check->call_ms, output, session->check->goes_on};
}

static bool in_child(Session *session, void (*work)(void *context), GString *output,
                     ParlorError *error)
{
    ParlorChildJob job = job_of(session, work, output);
    return parlor_run_in_child(&job, error);
}

static void add_plain_verdict(ParlorCheck *check, ParlorMistake kind, const char *text)
{
    if (check->ignored >> kind & 1)
        return;
    ParlorCheckVerdict *verdict = &check->verdicts[check->verdict_count++];
    *verdict = (ParlorCheckVerdict){{kind, "description"}};
    g_strlcpy(verdict->finding.text, text, sizeof verdict->finding.text);
}

static void load(void *context)
{
    const Session *session = context;
    ParlorError error;
    session->subject.board->call.function = "dlopen";
    parlor_game_load(session->path, &error);
}

bool parlor_check_load(ParlorCheck *check, const char *path, ParlorGame **game, ParlorError *error)
{
    g_auto(Session) session;
    open_session(&session, check, error);
    session.path = path;
    if (!in_child(&session, load, NULL, error))
        return false;
    const ParlorTrialBoard *board = session.subject.board;
    ParlorError refusal;
    if (board->finding.rule) {
        g_autofree char *text = g_strconcat(
            "It cannot even be loaded: does each table end with {0}, and is there a constructor? ",
            board->finding.text, NULL);
        add_plain_verdict(check, board->finding.kind, text);
    } else if (board->finished && !(*game = parlor_game_load(path, &refusal))) {
        check->ignored = 0;
        g_autofree char *text = g_strdup_printf("Parlor would skip %s.", refusal.text);
        add_plain_verdict(check, PARLOR_MISTAKE_FILE, text);
    }
    check->game = *game;
    return true;
}

static void survey(void *context)
{
    const Session *session = context;
    parlor_survey(parlor_trial_open(&session->subject, false), &session->check->survey);
}

static void replay(void *context)
{
    const Session *session = context;
    session->subject.board->games = session->subject.board->moves = 0;
    parlor_play_run(parlor_trial_open(&session->subject, false), session->run);
}

static const char *name_at(const Session *session, uintptr_t address)
{
    return parlor_elf_name_at(session->subject.elf,
                              address - parlor_load_address(session->subject.game));
}

/* GCC adds ".0" to the name of a function's static variable, and Clang puts "function." first. */
static char *source_name(const char *symbol)
{
    const char *dot = symbol ? strchr(symbol, '.') : NULL;
    return dot && g_ascii_isdigit(dot[1]) ? g_strndup(symbol, (size_t)(dot - symbol))
                                          : g_strdup(symbol);
}

static void add_verdict(Session *session, const ParlorTrialFinding *finding,
                        const ParlorTrialRun *run, const char *output)
{
    ParlorCheckVerdict *verdict = &session->check->verdicts[session->check->verdict_count++];
    *verdict =
        (ParlorCheckVerdict){*finding, parlor_run_create(), .ignored = session->subject.ignored,
                             .symbol = source_name(name_at(session, finding->culprit.address)),
                             .output = g_strdup(output)};
    parlor_run_copy(verdict->run, run);
    if (!finding->variable)
        return;
    g_autofree char *variable = source_name(name_at(session, finding->variable));
    g_autofree char *name = variable ? g_strdup_printf(", `%s`.", variable) : g_strdup(".");
    g_strlcat(verdict->finding.text, name, sizeof verdict->finding.text);
}

/* Plays a run in a fresh process, as the command that repeats it will. */
static bool confirm(Session *session, const ParlorTrialRun *run, GString *output,
                    ParlorError *error)
{
    session->run = run;
    return in_child(session, replay, output, error);
}

/* Makes a verdict of the finding on the board. */
static bool explain(Session *session, ParlorError *error)
{
    ParlorCheck *check = session->check;
    const ParlorTrialBoard *board = session->subject.board;
    g_autoptr(ParlorTrialRun) first = parlor_run_create();
    g_autoptr(ParlorTrialRun) best = parlor_run_create();
    g_autoptr(GString) output = g_string_new(NULL);
    ParlorShrinking shrinking = {&session->subject, &check->survey, job_of(session, NULL, NULL),
                                 board->finding, best};
    parlor_run_copy(first, board->run);
    if (!board->finding.culprit.is_bots)
        first->deal.bot = NULL;
    parlor_run_copy(best, first);
    if (!parlor_shrink(&shrinking, error) || !confirm(session, best, output, error))
        return false;
    if (!board->finding.rule) {
        shrinking.is_shortest = false;
        if (!confirm(session, first, output, error))
            return false;
    }
    if (board->finding.rule) {
        add_verdict(session, &board->finding, board->run, output->str);
        check->verdicts[check->verdict_count - 1].is_shortest = shrinking.is_shortest;
        return true;
    }
    if (board->finished)
        g_strlcat(shrinking.finding.text,
                  " It did not happen again in a fresh process, so it depends on earlier games or "
                  "on luck.",
                  sizeof shrinking.finding.text);
    add_verdict(session, &shrinking.finding, best, "");
    return true;
}

static void check_description(Session *session)
{
    ParlorError mistake;
    if (!parlor_check_file(session->subject.game, session->subject.elf, &mistake))
        add_plain_verdict(session->check, PARLOR_MISTAKE_FILE, mistake.text);
    if (!parlor_check_fields(session->subject.game, &mistake)) {
        add_plain_verdict(session->check, PARLOR_MISTAKE_FIELDS, mistake.text);
        session->subject.ignored |= 1u << PARLOR_MISTAKE_FIELDS;
    }
}

bool parlor_check_game(ParlorCheck *check, ParlorError *error)
{
    g_auto(Session) session;
    if (!open_session(&session, check, error))
        return false;
    check_description(&session);
    ParlorTrialBoard *board = session.subject.board;
    for (;;) {
        board->games = board->moves = board->note_count = 0;
        if (!in_child(&session, survey, NULL, error))
            return false;
        check->games = board->games;
        check->moves = board->moves;
        check->is_whole = board->finished;
        if (!board->finding.rule)
            break;
        if (!explain(&session, error))
            return false;
        ParlorMistake kind = check->verdicts[check->verdict_count - 1].finding.kind;
        if (!parlor_mistake_infos[kind].is_harmless)
            return true;
        session.subject.ignored |= 1u << kind;
    }
    check->notes = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < board->note_count; i++)
        g_ptr_array_add(check->notes, parlor_printable(board->notes[i]));
    return check->games > 0 || !check->is_whole ||
           parlor_fail(error, "`accepts` refuses all the seats and options that were tried");
}

bool parlor_check_run(ParlorCheck *check, const ParlorTrialRun *run, ParlorError *error)
{
    g_auto(Session) session;
    g_autoptr(GString) output = g_string_new(NULL);
    if (!open_session(&session, check, error) || !confirm(&session, run, output, error))
        return false;
    const ParlorTrialBoard *board = session.subject.board;
    check->games = board->games;
    check->moves = board->moves;
    check->is_whole = board->finished;
    if (board->finding.rule)
        add_verdict(&session, &board->finding, board->run, output->str);
    if (!board->finished)
        return true;
    if (board->games == 0)
        return parlor_fail_usage(error, "%s does not accept these seats and options",
                                 check->game->plugin.id);
    if (!board->skipped)
        return true;
    g_autofree char *move = parlor_stride_text(check->game, &run->strides[board->skipped - 1]);
    return parlor_fail(error, "move %d of the run, “%.80s”, cannot be played there", board->skipped,
                       move);
}

void parlor_check_debug(const ParlorCheck *check)
{
    const ParlorCheckVerdict *verdict = &check->verdicts[MAX(check->verdict_count - 1, 0)];
    if (!verdict->run || !parlor_is_debugged())
        return;
    g_auto(Session) session;
    if (open_session(&session, (ParlorCheck *)check, &(ParlorError){0}))
        parlor_play_for_debugger(&session.subject, verdict->run, &verdict->finding, check->call_ms);
}

void parlor_check_clear(ParlorCheck *check)
{
    for (int i = 0; i < check->verdict_count; i++) {
        parlor_run_destroy(check->verdicts[i].run);
        g_free(check->verdicts[i].symbol);
        g_free(check->verdicts[i].output);
    }
    g_clear_pointer(&check->notes, g_ptr_array_unref);
}
