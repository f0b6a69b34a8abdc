#include "terminal/terminal.h"

#include <math.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/language.h"
#include "base/paths.h"
#include "base/words.h"
#include "context/reloader.h"
#include "profile/people.h"
#include "profile/preferences.h"
#include "terminal/bell.h"
#include "terminal/output.h"

typedef struct Terminal {
    ParlorTable *table;
    const ParlorMatch *match;
    const ParlorGame *game;
    ParlorLineReader *input;
    int seat;
    void *view;
    ParlorPrompter prompter;
    ParlorReloader *reloader;
    const ParlorGame *rebuilt; /* with --dev: the game goes on with this, at another table */
    bool told_unsaved, finished, leaving;
    bool shows_secrets; /* of one of several people */
    bool calling;       /* the next person has been asked to come */
    bool studying;      /* the rules, while the clock waits */
} Terminal;

static void print_help(void)
{
    static const char *const words[][2] = {
        {"list", N_("Every move that you can make")},  {"look", N_("The table again")},
        {"hint", N_("What a bot would play")},         {"undo", N_("Take back your last step")},
        {"rules", N_("How to play; the clock waits")}, {"concede", N_("Give up")},
        {"quit", N_("Leave, and go on another time")},
    };
    parlor_say("%s", _("Type a move, or its number. Its first word may be left out. Also:"));
    for (int i = 0; i < PARLOR_COUNT(words); i++)
        parlor_say_term(words[i][0], 8, _(words[i][1]));
}

static void print_hint(const Terminal *terminal)
{
    parlor_table_want_hint(terminal->table, true);
    const ParlorHint *hint = NULL;
    while (parlor_table_wants_hint(terminal->table) && !(hint = parlor_table_hint(terminal->table)))
        g_usleep(1000);
    g_autoptr(GString) advice = g_string_new(NULL);
    for (int i = 0; hint && i < hint->count; i++) {
        char text[PARLOR_ACTION_TEXT];
        terminal->game->rules.write_action(hint->steps[i], text);
        g_string_append_printf(advice, i ? _(", then %s") : _("A bot would play: %s"), text);
    }
    parlor_say("%s", advice->len ? advice->str : _("The bot has no advice."));
}

/* `why` is why they are no move. */
static void answer(Terminal *terminal, const char *words, const ParlorError *why)
{
    terminal->studying = strcmp(words, "rules") == 0;
    if (terminal->studying)
        parlor_print_rules(terminal->game);
    else if (strcmp(words, "hint") == 0)
        print_hint(terminal);
    else if (strcmp(words, "undo") == 0)
        parlor_say("%s",
                   _("Only your own steps can be undone, and none that showed something new."));
    else if (parlor_asks_for_help(words))
        print_help();
    else if (*words)
        parlor_say("%s", why->text);
}

/* True if the table has something to do. */
static bool obey(Terminal *terminal, const char *line)
{
    g_autofree char *words = parlor_typed_words(line);
    ParlorAction action = 0;
    ParlorError why;
    ParlorTyped typed = parlor_read_typed(&terminal->prompter, words, &action, &why);
    terminal->studying = false;
    if (typed == PARLOR_TYPED_QUESTION)
        return false;
    if (typed == PARLOR_TYPED_MOVE) {
        parlor_table_submit(terminal->table, &action, 1);
    } else if (strcmp(words, "concede") == 0) {
        parlor_table_concede(terminal->table);
    } else if (strcmp(words, "undo") == 0 && parlor_table_may_undo(terminal->table)) {
        parlor_table_undo(terminal->table);
        parlor_say("%s", _("Your last step is undone."));
    } else if (strcmp(words, "quit") == 0) {
        terminal->leaving = true;
    } else {
        answer(terminal, words, &why);
        return false;
    }
    return true;
}

/* True if it now waits for more input. */
static bool take_input(Terminal *terminal)
{
    terminal->prompter.choice =
        (ParlorTypedChoice){terminal->match, terminal->view, terminal->seat};
    for (;;) {
        parlor_ask_for_move(&terminal->prompter);
        ParlorLineStatus status = parlor_take_line(terminal->input);
        if (status == PARLOR_LINE_PENDING)
            return true;
        terminal->leaving = status == PARLOR_LINE_END;
        if (terminal->leaving)
            return false;
        parlor_close_prompt();
        if (status == PARLOR_LINE_TOO_LONG)
            parlor_say("%s", _("That line is too long to be a move."));
        else if (obey(terminal, terminal->input->line->str))
            return false;
    }
}

static void change_viewer(Terminal *terminal, int seat)
{
    /* The lines that have scrolled out too. */
    if (terminal->shows_secrets)
        fputs(isatty(STDOUT_FILENO) ? "\033[H\033[2J\033[3J" : "\f\n", stdout);
    terminal->shows_secrets = seat != PARLOR_SPECTATOR && terminal->game->rules.hide != NULL;
    terminal->seat = seat;
    terminal->prompter.asked_move = -1;
}

/* True if it now waits for that person to press Enter. */
static bool call_next_person(Terminal *terminal)
{
    int next = parlor_table_next_person(terminal->table);
    if (next == PARLOR_SPECTATOR)
        return false;
    g_auto(ParlorNames) names = parlor_record_names(terminal->match->record);
    bool secret = parlor_table_has_secrets(terminal->table, next);
    if (!terminal->calling) {
        tcflush(STDIN_FILENO, TCIFLUSH);
        parlor_say(secret ? _("Pass the screen to %s, and press Enter.")
                          : _("It is the turn of %s."),
                   names.of[next]);
    }
    ParlorLineStatus status = secret ? parlor_take_line(terminal->input) : PARLOR_LINE_READY;
    terminal->calling = status == PARLOR_LINE_PENDING;
    terminal->leaving = status == PARLOR_LINE_END;
    if (!terminal->calling && !terminal->leaving)
        parlor_table_hand_over(terminal->table, next);
    return terminal->calling;
}

static void tell_news(Terminal *terminal)
{
    for (char *notice; (notice = parlor_table_take_notice(terminal->table)); g_free(notice)) {
        /* What was typed for the move that has passed must not become the next one. */
        tcflush(STDIN_FILENO, TCIFLUSH);
        parlor_say("%s", notice);
    }
    const char *problem = parlor_table_save_problem(terminal->table);
    if (problem && !terminal->told_unsaved)
        parlor_warn(_("This game is not saved. %s"), problem);
    terminal->told_unsaved = problem != NULL;
    for (ParlorBatch *batch; (batch = parlor_table_take_batch(terminal->table));
         parlor_batch_destroy(batch)) {
        if (batch->viewer != terminal->seat)
            change_viewer(terminal, batch->viewer);
        parlor_print_events(terminal->match, batch->events, batch->event_count);
        memcpy(terminal->view, batch->view, terminal->game->rules.state_bytes);
        terminal->finished = batch->finished;
        terminal->studying = false;
        parlor_table_skip(terminal->table, INFINITY);
    }
}

static bool is_rebuilt(Terminal *terminal)
{
    while ((terminal->rebuilt = parlor_reloader_take(terminal->reloader)) &&
           strcmp(terminal->rebuilt->plugin.id, terminal->game->plugin.id) != 0)
        parlor_reloader_adopt(terminal->reloader, terminal->rebuilt);
    return terminal->rebuilt != NULL;
}

static void run(Terminal *terminal, const ParlorBell *bell)
{
    for (double before = parlor_now();;) {
        double now = parlor_now();
        if (!terminal->calling)
            parlor_table_update(terminal->table, terminal->studying ? 0 : now - before);
        before = now;
        tell_news(terminal);
        bool reading = call_next_person(terminal);
        tell_news(terminal);
        reading |= parlor_table_awaits_viewer(terminal->table) && take_input(terminal);
        fflush(stdout);
        if (terminal->finished || terminal->leaving || is_rebuilt(terminal))
            return;
        parlor_bell_wait(bell,
                         terminal->calling || terminal->studying
                             ? INFINITY
                             : parlor_table_sleep_seconds(terminal->table),
                         reading ? terminal->input : NULL);
    }
}

static void print_way_back(const ParlorContext *context, const ParlorGame *game)
{
    g_autofree char *program = parlor_program_word(),
                    *plugin = parlor_shell_word(game->origin ? game->origin : game->path);
    bool named = parlor_flag_given(&context->arguments, PARLOR_FLAG_PLUGIN);
    g_autofree char *command = g_strconcat(program, " play ", game->plugin.id, " --continue --text",
                                           named ? " --plugin " : NULL, plugin, NULL);
    parlor_say_whole(_("Saved. Go on with: %s"), command);
}

static void print_ending(const ParlorContext *context, const Terminal *terminal)
{
    if (terminal->finished) {
        parlor_print_view((ParlorTypedChoice){terminal->match, terminal->view, terminal->seat});
        parlor_print_result(terminal->match->record);
    } else if (!terminal->told_unsaved && !terminal->rebuilt) {
        print_way_back(context, terminal->game);
    } else if (parlor_prompt_is_open()) {
        puts("");
    }
}

/* Takes the match of `desc`, and leaves one there if it goes on with a new build. */
static void play_one_build(ParlorReloader *reloader, ParlorTableDesc *desc, ParlorLineReader *input,
                           const ParlorBell *bell)
{
    const ParlorGame *game = desc->match->play->game;
    g_autofree void *view = g_malloc0(game->rules.state_bytes);
    ParlorRemains remains = {0};
    ParlorTableDesc own = *desc;
    own.viewer = parlor_first_viewer(desc->match->record);
    own.remains = &remains;
    Terminal terminal = {.match = desc->match,
                         .game = game,
                         .input = input,
                         .seat = own.viewer,
                         .view = view,
                         .prompter = parlor_prompter(game),
                         .reloader = reloader};
    terminal.table = parlor_table_create(&own);
    run(&terminal, bell);
    print_ending(reloader->context, &terminal);
    fflush(stdout);
    parlor_table_destroy(terminal.table);
    ParlorOpening next = {0};
    if (terminal.rebuilt)
        next = parlor_reloader_carry(reloader, terminal.rebuilt, remains);
    else
        parlor_match_destroy(remains.match);
    desc->match = next.match;
    desc->mark = next.mark;
}

bool parlor_terminal_play(const ParlorContext *context, ParlorOpening *opening,
                          ParlorLineReader *input, ParlorError *error)
{
    ParlorBell bell;
    if (!parlor_bell_open(&bell, error)) {
        parlor_match_destroy(opening->match);
        return false;
    }
    ParlorWaker waker = parlor_bell_waker(&bell);
    ParlorArchive archive = parlor_archive_open(NULL, waker);
    ParlorSettings *settings = parlor_settings_create(&archive);
    if (!opening->mark.id)
        parlor_seat_current_person(settings, opening->match->record);
    double hold_seconds = isatty(STDOUT_FILENO) ? parlor_bot_hold_seconds(settings) : 0;
    g_autofree char *complaint = parlor_settings_take_complaint(settings);
    if (complaint)
        parlor_warn("%s", complaint);
    parlor_settings_destroy(settings);
    parlor_say("%s", parlor_game_name(opening->match->play->game));
    if (parlor_record_people(opening->match->record))
        parlor_say("%s", _("Type a move, or its number. Also: list, look, hint, undo, rules, help, "
                           "concede, quit."));
    ParlorReloader reloader = parlor_reloader_start(context, waker);
    ParlorTableDesc desc = {.match = opening->match,
                            .archive = &archive,
                            .mark = opening->mark,
                            .limits = parlor_chosen_limits(context, (int)g_get_num_processors()),
                            .hold_seconds = hold_seconds,
                            .waker = waker};
    while (desc.match)
        play_one_build(&reloader, &desc, input, &bell);
    parlor_reloader_stop(&reloader);
    parlor_archive_close(&archive);
    parlor_bell_close(&bell);
    return true;
}
