#include "terminal/prompt.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "match/telling.h"
#include "store/history.h"
#include "terminal/output.h"

enum {
    LESSONS = 3
};

/* Takes the lines. */
static void print_lines(GPtrArray *lines)
{
    for (guint i = 0; i < lines->len; i++)
        parlor_say("%s", (const char *)lines->pdata[i]);
    g_ptr_array_unref(lines);
}

void parlor_print_events(const ParlorMatch *match, const ParlorEvent *events, int count)
{
    for (int i = 0; i < count; i++)
        print_lines(parlor_tell_event(match, &events[i]));
}

void parlor_print_view(ParlorTypedChoice choice)
{
    parlor_say_blank();
    print_lines(parlor_tell_view(choice.match, choice.view, choice.seat));
}

void parlor_print_result(const ParlorRecord *record)
{
    g_auto(ParlorNames) names = parlor_record_names(record);
    g_autofree char *outcome = parlor_record_outcome(record);
    parlor_say_blank();
    parlor_say(_("Game over. %s."), outcome);
    for (int seat = 0; seat < record->seat_count; seat++)
        parlor_say("  %s: %d%s", names.of[seat], record->result.scores[seat],
                   parlor_seats_have(record->result.winners, seat) ? _(" (winner)") : "");
}

static void print_page(const ParlorGame *game, const ParlorHelpPage *page)
{
    const char *domain = game->plugin.id;
    parlor_say_blank();
    parlor_say("» %s", parlor_translate(domain, page->title));
    parlor_say_paragraph(parlor_translate(domain, page->text));
}

void parlor_print_rules(const ParlorGame *game)
{
    const char *domain = game->plugin.id;
    for (const ParlorHelpPage *page = game->plugin.help; page && page->title; page++) {
        if (page->window_only)
            continue;
        print_page(game, page);
        for (const ParlorHelpItem *item = page->items; item && item->title; item++)
            parlor_say("  %s: %s", parlor_translate(domain, item->title),
                       parlor_translate(domain, item->text));
    }
    if (!game->plugin.help)
        parlor_say("%s", _("This game does not explain its rules."));
}

ParlorPrompter parlor_prompter(const ParlorGame *game)
{
    ParlorError unread;
    ParlorStore *store = parlor_store_create(NULL);
    bool is_first =
        parlor_store_count(store, (ParlorMatchFilter){game->plugin.id}, 0, &unread) == 0;
    parlor_store_destroy(store);
    return (ParlorPrompter){
        .asked_move = -1, .lesson = game->plugin.help, .lessons_left = is_first ? LESSONS : 0};
}

/* One page of the rules with each of the first moves, where it cannot scroll away unread. */
static void teach(ParlorPrompter *prompter)
{
    if (prompter->lessons_left == 0)
        return;
    while (prompter->lesson && prompter->lesson->window_only)
        prompter->lesson++;
    if (prompter->lesson && prompter->lesson->title)
        print_page(prompter->choice.match->play->game, prompter->lesson++);
    if (prompter->lessons_left-- == LESSONS)
        parlor_say_paragraph(_("Type one of the moves below, or its number, and press Enter. Type "
                               "rules for all the rules, or help."));
    parlor_say_blank();
}

static void print_prompt(ParlorTypedChoice choice)
{
    double left = parlor_match_time_left(choice.match, choice.seat);
    if (isfinite(left))
        parlor_say_prompt(_("Your move (%d s)> "), (int)ceil(left));
    else
        parlor_say_prompt("%s", _("Your move> "));
}

void parlor_ask_for_move(ParlorPrompter *prompter)
{
    ParlorTypedChoice choice = prompter->choice;
    if (prompter->asked_move != choice.match->moves_made[choice.seat]) {
        prompter->asked_move = choice.match->moves_made[choice.seat];
        parlor_print_view(choice);
        teach(prompter);
        prompter->numbered = parlor_list_moves_briefly(choice);
    }
    if (!parlor_prompt_is_open())
        print_prompt(choice);
}

ParlorTyped parlor_read_typed(ParlorPrompter *prompter, const char *words, ParlorAction *action,
                              ParlorError *why)
{
    ParlorTypedChoice choice = prompter->choice;
    if (parlor_read_move(choice, words, action, why))
        return PARLOR_TYPED_MOVE;
    bool is_number = parlor_read_move_number(choice, words, action);
    /* A person cannot mean a number that they have not seen. A script can. */
    if (is_number && (prompter->numbered || !isatty(STDIN_FILENO)))
        return PARLOR_TYPED_MOVE;
    if (is_number || strcmp(words, "list") == 0) {
        parlor_list_moves(choice);
        prompter->numbered = true;
    } else if (strcmp(words, "look") == 0) {
        parlor_print_view(choice);
        parlor_list_moves_briefly(choice);
    } else {
        return PARLOR_TYPED_OTHER;
    }
    return PARLOR_TYPED_QUESTION;
}

bool parlor_asks_for_help(const char *words)
{
    return strcmp(words, "help") == 0 || g_str_has_prefix(words, "help ") ||
           strcmp(words, "?") == 0;
}
