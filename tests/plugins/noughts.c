/* Noughts and crosses with rules only. Each other build is one change that its author might make.
 */
#include <parlor/plugin.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef CHANGE
#define CHANGE NONE
#endif
enum {
    NONE,
    RENAMED,
    NO_CENTRE,
    FOR_THREE,
    CRASHES,
    HANGS
};
#define MADE(change) (1 << CHANGE >> (change)&1)

enum {
    CELLS = 9,
    CENTRE = 4
};

typedef struct Noughts {
    uint8_t board[CELLS];
    uint8_t free_cells, turn, winner;
} Noughts;

static const ParlorField fields[] = {
    {PARLOR_ARRAY(Noughts, board), PARLOR_SEAT, .flags = PARLOR_FIELD_OPTIONAL},
    {PARLOR_VALUE(Noughts, free_cells), PARLOR_INT(0, CELLS)},
    {PARLOR_VALUE(Noughts, turn), PARLOR_SEAT},
    {PARLOR_VALUE(Noughts, winner), PARLOR_SEAT, .flags = PARLOR_FIELD_OPTIONAL},
    {0},
};

static void setup(void *state, const ParlorSetup *chosen, ParlorChance *chance,
                  ParlorEvents *events)
{
    (void)chosen, (void)chance, (void)events;
    Noughts *game = state;
    memset(game->board, PARLOR_NULL, CELLS);
    game->free_cells = CELLS;
    game->winner = PARLOR_NULL;
}

static ParlorSeats to_act(const void *view)
{
    const Noughts *game = view;
    return game->free_cells && game->winner == PARLOR_NULL ? parlor_seat_bit(game->turn) : 0;
}

static int legal(const void *view, int seat, ParlorAction *actions)
{
    (void)seat;
    const Noughts *game = view;
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        if (game->board[cell] == PARLOR_NULL &&
            !(MADE(NO_CENTRE) && cell == CENTRE && game->free_cells > 1))
            actions[count++] = cell;
    return count;
}

static ParlorStep apply(void *state, int seat, ParlorAction action, ParlorChance *chance,
                        ParlorEvents *events)
{
    static const struct {
        int first, step;
    } lines[] = {{0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}};
    (void)chance, (void)events;
    if (MADE(CRASHES))
        abort();
    for (volatile bool hangs = MADE(HANGS); hangs;)
        continue;
    Noughts *game = state;
    game->board[action] = (uint8_t)seat;
    game->free_cells--;
    game->turn = (uint8_t)(1 - seat);
    for (int i = 0; i < PARLOR_COUNT(lines); i++) {
        int first = lines[i].first, step = lines[i].step;
        if (game->board[first] == seat && game->board[first + step] == seat &&
            game->board[first + 2 * step] == seat)
            game->winner = (uint8_t)seat;
    }
    return 0;
}

static int score(const void *view, int seat)
{
    return ((const Noughts *)view)->winner == seat;
}

static void write_action(ParlorAction action, char text[PARLOR_ACTION_TEXT])
{
    snprintf(text, PARLOR_ACTION_TEXT, "mark %d", action + 1);
}

static ParlorAction first_free(void *bot, const ParlorTurn *turn)
{
    (void)bot;
    return turn->legal[0];
}

static const ParlorTurnRules rules = {
    sizeof(ParlorTurnRules),
    sizeof(Noughts),
    fields,
    setup,
    to_act,
    legal,
    apply,
    score,
    write_action,
};

const ParlorPlugin parlor_plugin = {
    .abi_version = PARLOR_ABI_VERSION,
    .size = sizeof(ParlorPlugin),
    .id = "noughts",
    .name = MADE(RENAMED) ? "Tic-tac-toe" : "Noughts and crosses",
    .min_seats = MADE(FOR_THREE) ? 3 : 2,
    .max_seats = MADE(FOR_THREE) ? 3 : 2,
    .turns = &rules,
    .options = MADE(NO_CENTRE) ? NULL
                               : (const ParlorOption[]){{"chalk", "Chalk", "Nothing changes.",
                                                         PARLOR_OPTION_BOOL},
                                                        {0}},
    .bots = (const ParlorBotType[]){{"first", .think = first_free}, {0}},
};
