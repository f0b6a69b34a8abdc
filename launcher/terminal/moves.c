#include "terminal/moves.h"

#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "match/telling.h"
#include "terminal/output.h"

enum {
    MOST_NUMBERED = 20,
    SHORTEST_RANGE = 5
};

typedef struct Moves {
    int count;
    ParlorAction actions[PARLOR_MAX_ACTIONS];
    char texts[PARLOR_MAX_ACTIONS][PARLOR_ACTION_TEXT];
} Moves;

static Moves *moves_of(ParlorTypedChoice choice)
{
    const ParlorTurnRules *rules = &choice.match->play->game->rules;
    Moves *moves = g_new(Moves, 1);
    moves->count = rules->legal(choice.view, choice.seat, moves->actions);
    for (int i = 0; i < moves->count; i++)
        rules->write_action(moves->actions[i], moves->texts[i]);
    return moves;
}

static void list_numbered(ParlorTypedChoice choice, const Moves *moves, bool explained)
{
    int longest = 0;
    for (int i = 0; i < moves->count; i++)
        longest = MAX(longest, (int)strlen(moves->texts[i]));
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < moves->count; i++) {
        g_autofree char *meaning =
            explained && choice.match->play->game->rules.tell_action
                ? parlor_tell_steps(choice.match, choice.view, choice.seat, &moves->actions[i], 1)
                : NULL;
        g_autofree char *cell =
            meaning ? g_strdup_printf("%3d) %-*s  %s", i + 1, longest, moves->texts[i], meaning)
                    : g_strdup_printf("%3d) %s", i + 1, moves->texts[i]);
        g_ptr_array_add(cells, parlor_printable(cell));
    }
    parlor_say_cells(cells);
}

/* Those of "place wood 0 -1" are "0 -1". */
static const char *numbers_in(const char *text)
{
    for (const char *space = text; (space = strchr(space, ' ')); space++)
        if (g_ascii_isdigit(space[1 + (space[1] == '-')]))
            return space + 1;
    return strchr(text, '\0');
}

static bool have_same_words(const char *text, const char *other)
{
    size_t length = (size_t)(numbers_in(text) - text);
    return other + length == numbers_in(other) && strncmp(text, other, length) == 0;
}

/* As "2 5" is followed by "2 6", and that by "3 1". */
static bool counts_on(const char *before, const char *after)
{
    char *before_rest = NULL, *after_rest = NULL;
    gint64 rise =
        g_ascii_strtoll(after, &after_rest, 10) - g_ascii_strtoll(before, &before_rest, 10);
    return rise == 1 || (rise == 0 && before_rest > before && counts_on(before_rest, after_rest));
}

/* The moves from `first` on that have its words, which are then blanked. */
static char *gather(Moves *moves, int first)
{
    const char *text = moves->texts[first];
    g_autoptr(GString) all = g_string_new(text);
    g_autofree char *last = g_strdup(text);
    int count = 1;
    bool gapless = true;
    for (int i = first + 1; i < moves->count; i++) {
        if (!have_same_words(text, moves->texts[i]))
            continue;
        gapless &= counts_on(numbers_in(last), numbers_in(moves->texts[i]));
        count++;
        g_free(last);
        last = g_strdup(moves->texts[i]);
        g_string_append_printf(all, ", %s", numbers_in(last));
        *moves->texts[i] = '\0';
    }
    if (gapless && count >= SHORTEST_RANGE)
        g_string_printf(all, "%s … %s", text, last);
    return parlor_printable(g_string_prepend(all, "  ")->str);
}

bool parlor_list_moves_briefly(ParlorTypedChoice choice)
{
    g_autofree Moves *moves = moves_of(choice);
    if (moves->count <= MOST_NUMBERED) {
        /* What is typed stays English. */
        list_numbered(choice, moves, parlor_language() != PARLOR_ENGLISH);
        return true;
    }
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < moves->count; i++)
        if (*moves->texts[i])
            g_ptr_array_add(cells, gather(moves, i));
    parlor_say_cells(cells);
    return false;
}

void parlor_list_moves(ParlorTypedChoice choice)
{
    g_autofree Moves *moves = moves_of(choice);
    list_numbered(choice, moves, moves->count <= MOST_NUMBERED);
}

bool parlor_read_move(ParlorTypedChoice choice, const char *words, ParlorAction *action,
                      ParlorError *why)
{
    if (parlor_game_read_action(choice.match->play->game, choice.view, choice.seat, words, action,
                                why))
        return true;
    /* One number alone is a place in the list. */
    if (words[strspn(words, "+-0123456789")] == '\0')
        return false;
    g_autofree Moves *moves = moves_of(choice);
    g_autofree char *wanted = g_strdelimit(g_strdup(words), "_", ' ');
    int fitting = 0;
    for (int i = 0; i < moves->count; i++) {
        const char *rest = strchr(moves->texts[i], ' ');
        g_strdelimit(moves->texts[i], "_", ' ');
        if (strcmp(moves->texts[i], wanted) == 0 || (rest && strcmp(rest + 1, wanted) == 0)) {
            *action = moves->actions[i];
            fitting++;
        }
    }
    return fitting == 1;
}

bool parlor_read_move_number(ParlorTypedChoice choice, const char *words, ParlorAction *action)
{
    g_autofree Moves *moves = moves_of(choice);
    int64_t number = 0;
    if (!parlor_parse_int(words, 1, moves->count, &number))
        return false;
    *action = moves->actions[number - 1];
    return true;
}
