#include "commands/terminal.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <string.h>
#include <sys/eventfd.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/language.h"
#include "base/words.h"
#include "match/telling.h"

enum {
    MOST_NUMBERED = 20
};

typedef struct Terminal {
    ParlorTable *table;
    const ParlorMatch *match;
    const ParlorGame *game;
    ParlorLineReader *input;
    int seat;
    void *view;
    int prompted_move; /* the person's move that has been asked for, or -1 */
    bool told_unsaved, finished, leaving;
} Terminal;

/* Takes the lines. */
static void print_lines(GPtrArray *lines)
{
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *safe = parlor_printable(lines->pdata[i]);
        puts(safe);
    }
    g_ptr_array_unref(lines);
}

void parlor_print_events(const ParlorMatch *match, const ParlorEvent *events, int count)
{
    for (int i = 0; i < count; i++)
        print_lines(parlor_tell_event(match, &events[i]));
}

void parlor_print_result(const ParlorRecord *record)
{
    g_auto(ParlorNames) names = parlor_record_names(record);
    g_autofree char *outcome = parlor_record_outcome(record);
    puts("");
    printf(_("Game over. %s."), outcome);
    puts("");
    for (int seat = 0; seat < record->seat_count; seat++)
        printf("  %s: %d%s\n", names.of[seat], record->result.scores[seat],
               parlor_seats_have(record->result.winners, seat) ? _(" (winner)") : "");
}

static void print_rules(const ParlorGame *game)
{
    const char *domain = game->plugin.id;
    for (const ParlorHelpPage *page = game->plugin.help; page && page->title; page++) {
        printf("\n%s\n%s\n", parlor_translate(domain, page->title),
               parlor_translate(domain, page->text));
        for (const ParlorHelpItem *item = page->items; item && item->title; item++)
            printf("  %s: %s\n", parlor_translate(domain, item->title),
                   parlor_translate(domain, item->text));
    }
    if (!game->plugin.help)
        puts(_("This game does not explain its rules."));
}

static void print_numbered(const Terminal *terminal, const ParlorAction *legal, int count)
{
    enum {
        COLUMNS = 4
    };
    for (int i = 0; i < count; i++) {
        char text[PARLOR_ACTION_TEXT];
        terminal->game->rules.write_action(legal[i], text);
        bool ends_row = i % COLUMNS == COLUMNS - 1 || i == count - 1;
        printf("%3d) %-*s%s", i + 1, ends_row ? 0 : 15, text, ends_row ? "\n" : "");
    }
}

/* A long list becomes the first and last action of each verb. */
static void print_ranges(const Terminal *terminal, const ParlorAction *legal, int count)
{
    char first[PARLOR_ACTION_TEXT] = "", last[PARLOR_ACTION_TEXT] = "",
         next[PARLOR_ACTION_TEXT] = "";
    for (int i = 0; i <= count; i++) {
        if (i < count)
            terminal->game->rules.write_action(legal[i], next);
        if (i == 0 || i == count || strncmp(next, first, strcspn(first, " ") + 1) != 0) {
            if (i > 0)
                printf(strcmp(first, last) == 0 ? "  %s\n" : "  %s … %s\n", first, last);
            g_strlcpy(first, next, sizeof first);
        }
        g_strlcpy(last, next, sizeof last);
    }
}

static void print_prompt(const Terminal *terminal)
{
    double left = parlor_match_time_left(terminal->match, terminal->seat);
    if (isfinite(left))
        printf(_("Your move (%d s)> "), (int)ceil(left));
    else
        fputs(_("Your move> "), stdout);
}

static void ask_for_move(Terminal *terminal)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int count = terminal->game->rules.legal(terminal->view, terminal->seat, legal);
    puts("");
    print_lines(parlor_tell_view(terminal->match, terminal->view, terminal->seat));
    (count <= MOST_NUMBERED ? print_numbered : print_ranges)(terminal, legal, count);
    print_prompt(terminal);
    terminal->prompted_move = terminal->match->moves_made[terminal->seat];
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
    ParlorAction legal[PARLOR_MAX_ACTIONS], action = 0;
    int count = terminal->game->rules.legal(terminal->view, terminal->seat, legal);
    int64_t number = 0;
    ParlorError why;
    if (parlor_game_read_action(terminal->game, terminal->view, terminal->seat, words, &action,
                                &why)) {
        parlor_table_submit(terminal->table, &action, 1);
    } else if (parlor_parse_int(words, 1, count, &number)) {
        parlor_table_submit(terminal->table, &legal[number - 1], 1);
    } else if (strcmp(words, "concede") == 0) {
        parlor_table_concede(terminal->table);
    } else if (strcmp(words, "undo") == 0 && parlor_table_may_undo(terminal->table)) {
        parlor_table_undo(terminal->table);
    } else if (strcmp(words, "quit") == 0) {
        terminal->leaving = true;
    } else {
        if (strcmp(words, "list") == 0)
            print_numbered(terminal, legal, count);
        else if (strcmp(words, "hint") == 0)
            print_hint(terminal);
        else if (strcmp(words, "undo") == 0)
            puts(_("Only your own steps can be undone, and none that showed something new."));
        else if (strcmp(words, "rules") == 0)
            print_rules(terminal->game);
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
        ask_for_move(terminal);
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
        print_prompt(terminal);
    }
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
        parlor_print_events(terminal->match, batch->events, batch->event_count);
        memcpy(terminal->view, batch->view, terminal->game->rules.state_bytes);
        terminal->finished = batch->finished;
        parlor_table_skip(terminal->table, INFINITY);
    }
}

static void wake(void *context)
{
    eventfd_write(*(const int *)context, 1);
}

static void run(Terminal *terminal, int wakeup)
{
    for (double before = parlor_now();;) {
        double now = parlor_now();
        parlor_table_update(terminal->table, now - before);
        before = now;
        tell_news(terminal);
        bool reading = parlor_table_awaits_viewer(terminal->table) && take_input(terminal);
        fflush(stdout);
        if (terminal->finished || terminal->leaving)
            return;
        struct pollfd waits[] = {{wakeup, POLLIN}, {reading ? STDIN_FILENO : -1, POLLIN}};
        double sleep = fmin(parlor_table_sleep_seconds(terminal->table), 3600);
        eventfd_t wakes;
        if (poll(waits, 2, (int)ceil(sleep * 1000)) > 0 && waits[0].revents)
            eventfd_read(wakeup, &wakes);
        if (waits[1].revents)
            parlor_read_input(terminal->input);
    }
}

bool parlor_terminal_play(const ParlorContext *context, ParlorOpening *opening,
                          ParlorLineReader *input, ParlorError *error)
{
    int wakeup = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (wakeup < 0) {
        parlor_match_destroy(opening->match);
        return parlor_fail(error, "cannot wait for the bots: %s", g_strerror(errno));
    }
    ParlorWaker waker = {wake, &wakeup};
    ParlorArchive archive = parlor_archive_open(NULL, waker);
    const ParlorGame *game = opening->match->play->game;
    g_autofree void *view = g_malloc0(game->rules.state_bytes);
    Terminal terminal = {.match = opening->match,
                         .game = game,
                         .input = input,
                         .seat = parlor_record_person(opening->match->record),
                         .view = view,
                         .prompted_move = -1};
    terminal.table = parlor_table_create(&(ParlorTableDesc){
        .match = opening->match,
        .archive = &archive,
        .mark = opening->mark,
        .viewer = terminal.seat,
        .limits = parlor_chosen_limits(context, (int)g_get_num_processors()),
        .hold_seconds = isatty(STDOUT_FILENO) ? PARLOR_BOT_HOLD_SECONDS : 0,
        .waker = waker,
    });
    puts(parlor_game_name(game));
    if (terminal.seat != PARLOR_SPECTATOR)
        print_help();
    run(&terminal, wakeup);
    if (terminal.finished) {
        parlor_print_result(terminal.match->record);
    } else if (!terminal.told_unsaved) {
        printf(_("Saved. Go on with: parlor play %s --continue --text"), game->plugin.id);
        puts("");
    }
    parlor_table_destroy(terminal.table);
    parlor_archive_close(&archive);
    close(wakeup);
    return true;
}
