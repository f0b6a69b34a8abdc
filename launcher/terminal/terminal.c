#include "terminal/terminal.h"

#include <math.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/language.h"
#include "base/words.h"
#include "table/people.h"
#include "table/preferences.h"
#include "terminal/bell.h"

typedef struct Terminal {
    ParlorTable *table;
    const ParlorMatch *match;
    const ParlorGame *game;
    ParlorLineReader *input;
    int seat;
    void *view;
    int prompted_move; /* the person's move that has been asked for, or -1 */
    bool told_unsaved, finished, leaving;
    bool shows_secrets; /* of one of several people */
    bool calling;       /* the next person has been asked to come */
} Terminal;

static ParlorPrompt prompt_of(const Terminal *terminal)
{
    return (ParlorPrompt){terminal->match, terminal->view, terminal->seat};
}

static void print_help(void)
{
    puts(_("Type a move, or its number. Also: list, hint, undo, rules, help, concede, quit."));
}

static void print_hint(const Terminal *terminal)
{
    parlor_table_want_hint(terminal->table, true);
    const ParlorHint *hint = NULL;
    while (parlor_table_wants_hint(terminal->table) && !(hint = parlor_table_hint(terminal->table)))
        g_usleep(1000);
    for (int i = 0; hint && i < hint->count; i++) {
        char text[PARLOR_ACTION_TEXT];
        terminal->game->rules.write_action(hint->steps[i], text);
        printf(i ? _(", then %s") : _("A bot would play: %s"), text);
    }
    puts(hint && hint->count ? "" : _("The bot has no advice."));
}

/* True if the table has something to do. */
static bool obey(Terminal *terminal, const char *line)
{
    g_autofree char *words = parlor_normal_words(line);
    ParlorAction action = 0;
    ParlorError why;
    if (parlor_read_move(prompt_of(terminal), words, &action, &why)) {
        parlor_table_submit(terminal->table, &action, 1);
    } else if (strcmp(words, "concede") == 0) {
        parlor_table_concede(terminal->table);
    } else if (strcmp(words, "undo") == 0 && parlor_table_may_undo(terminal->table)) {
        parlor_table_undo(terminal->table);
    } else if (strcmp(words, "quit") == 0) {
        terminal->leaving = true;
    } else {
        if (strcmp(words, "list") == 0)
            parlor_print_moves(prompt_of(terminal));
        else if (strcmp(words, "hint") == 0)
            print_hint(terminal);
        else if (strcmp(words, "undo") == 0)
            puts(_("Only your own steps can be undone, and none that showed something new."));
        else if (strcmp(words, "rules") == 0)
            parlor_print_rules(terminal->game);
        else if (strcmp(words, "help") == 0 || strcmp(words, "?") == 0)
            print_help();
        else if (*words)
            puts(why.text);
        return false;
    }
    return true;
}

/* True if it now waits for more input. */
static bool take_input(Terminal *terminal)
{
    if (terminal->prompted_move != terminal->match->moves_made[terminal->seat])
        parlor_ask_for_move(prompt_of(terminal));
    terminal->prompted_move = terminal->match->moves_made[terminal->seat];
    for (;;) {
        ParlorLineStatus status = parlor_take_line(terminal->input);
        if (status == PARLOR_LINE_PENDING)
            return true;
        if (!isatty(STDIN_FILENO) || status == PARLOR_LINE_END)
            puts("");
        terminal->leaving = status == PARLOR_LINE_END;
        if (status == PARLOR_LINE_TOO_LONG)
            puts(_("That line is too long to be a move."));
        else if (terminal->leaving || obey(terminal, terminal->input->line->str))
            return false;
        parlor_print_prompt(prompt_of(terminal));
    }
}

static void change_viewer(Terminal *terminal, int seat)
{
    /* The lines that have scrolled out too. */
    if (terminal->shows_secrets)
        fputs(isatty(STDOUT_FILENO) ? "\033[H\033[2J\033[3J" : "\f\n", stdout);
    terminal->shows_secrets = seat != PARLOR_SPECTATOR && terminal->game->rules.hide != NULL;
    terminal->seat = seat;
    terminal->prompted_move = -1;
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
        printf(secret ? _("Pass the screen to %s, and press Enter.") : _("It is the turn of %s."),
               names.of[next]);
        puts("");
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
        printf("\n%s\n", notice);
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
        parlor_table_skip(terminal->table, INFINITY);
    }
}

static void run(Terminal *terminal, const ParlorBell *bell)
{
    for (double before = parlor_now();;) {
        double now = parlor_now();
        if (!terminal->calling)
            parlor_table_update(terminal->table, now - before);
        before = now;
        tell_news(terminal);
        bool reading = call_next_person(terminal);
        tell_news(terminal);
        reading |= parlor_table_awaits_viewer(terminal->table) && take_input(terminal);
        fflush(stdout);
        if (terminal->finished || terminal->leaving)
            return;
        parlor_bell_wait(bell,
                         terminal->calling ? INFINITY : parlor_table_sleep_seconds(terminal->table),
                         reading ? terminal->input : NULL);
    }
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
    const ParlorGame *game = opening->match->play->game;
    g_autofree void *view = g_malloc0(game->rules.state_bytes);
    Terminal terminal = {.match = opening->match,
                         .game = game,
                         .input = input,
                         .seat = parlor_first_viewer(opening->match->record),
                         .view = view,
                         .prompted_move = -1};
    terminal.table = parlor_table_create(&(ParlorTableDesc){
        .match = opening->match,
        .archive = &archive,
        .mark = opening->mark,
        .viewer = terminal.seat,
        .limits = parlor_chosen_limits(context, (int)g_get_num_processors()),
        .hold_seconds = hold_seconds,
        .waker = waker,
    });
    puts(parlor_game_name(game));
    if (parlor_record_people(terminal.match->record))
        print_help();
    run(&terminal, &bell);
    if (terminal.finished) {
        parlor_print_result(terminal.match->record);
    } else if (!terminal.told_unsaved) {
        printf(_("Saved. Go on with: parlor play %s --continue --text"), game->plugin.id);
        puts("");
    }
    parlor_table_destroy(terminal.table);
    parlor_archive_close(&archive);
    parlor_bell_close(&bell);
    return true;
}
