#include "terminal/prompt.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "match/telling.h"

enum {
    MOST_NUMBERED = 20
};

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

void parlor_print_rules(const ParlorGame *game)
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

static void print_numbered(const ParlorGame *game, const ParlorAction *legal, int count)
{
    enum {
        COLUMNS = 4
    };
    for (int i = 0; i < count; i++) {
        char text[PARLOR_ACTION_TEXT];
        game->rules.write_action(legal[i], text);
        bool ends_row = i % COLUMNS == COLUMNS - 1 || i == count - 1;
        printf("%3d) %-*s%s", i + 1, ends_row ? 0 : 15, text, ends_row ? "\n" : "");
    }
}

/* A long list becomes the first and last action of each verb. */
static void print_ranges(const ParlorGame *game, const ParlorAction *legal, int count)
{
    char first[PARLOR_ACTION_TEXT] = "", last[PARLOR_ACTION_TEXT] = "",
         next[PARLOR_ACTION_TEXT] = "";
    for (int i = 0; i <= count; i++) {
        if (i < count)
            game->rules.write_action(legal[i], next);
        if (i == 0 || i == count || strncmp(next, first, strcspn(first, " ") + 1) != 0) {
            if (i > 0)
                printf(strcmp(first, last) == 0 ? "  %s\n" : "  %s … %s\n", first, last);
            g_strlcpy(first, next, sizeof first);
        }
        g_strlcpy(last, next, sizeof last);
    }
}

void parlor_print_prompt(ParlorPrompt prompt)
{
    double left = parlor_match_time_left(prompt.match, prompt.seat);
    if (isfinite(left))
        printf(_("Your move (%d s)> "), (int)ceil(left));
    else
        fputs(_("Your move> "), stdout);
}

void parlor_ask_for_move(ParlorPrompt prompt)
{
    const ParlorGame *game = prompt.match->play->game;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int count = game->rules.legal(prompt.view, prompt.seat, legal);
    puts("");
    print_lines(parlor_tell_view(prompt.match, prompt.view, prompt.seat));
    (count <= MOST_NUMBERED ? print_numbered : print_ranges)(game, legal, count);
    parlor_print_prompt(prompt);
}

void parlor_print_moves(ParlorPrompt prompt)
{
    const ParlorGame *game = prompt.match->play->game;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    print_numbered(game, legal, game->rules.legal(prompt.view, prompt.seat, legal));
}

bool parlor_read_move(ParlorPrompt prompt, const char *words, ParlorAction *action,
                      ParlorError *why)
{
    const ParlorGame *game = prompt.match->play->game;
    if (parlor_game_read_action(game, prompt.view, prompt.seat, words, action, why))
        return true;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int64_t number = 0;
    if (!parlor_parse_int(words, 1, game->rules.legal(prompt.view, prompt.seat, legal), &number))
        return false;
    *action = legal[number - 1];
    return true;
}
