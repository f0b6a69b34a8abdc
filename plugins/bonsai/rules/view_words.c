/* The table in text, for the terminal. */
#include <stdio.h>
#include <string.h>

#include "rules/rules.h"

enum {
    LABEL_WIDTH = 7, /* "  r -12" */
    MOST_X = 2 * BN_MAX_REACH + 4,
    LINE_BYTES = LABEL_WIDTH + 4 * MOST_X + 16,
};

typedef struct Bounds {
    int left, right; /* in half tile widths */
    int top, bottom;
} Bounds;

/* The tree and the pot, with the free cells around them. */
static Bounds bounds_of(const BnTree *tree)
{
    Bounds bounds = {-4, 6, -1, 2};
    for (int i = 0; i < tree->count; i++) {
        int x = bn_cell_x(tree->tiles[i].cell), r = (int)tree->tiles[i].cell.r;
        bounds.left = x - 2 < bounds.left ? x - 2 : bounds.left;
        bounds.right = x + 2 > bounds.right ? x + 2 : bounds.right;
        bounds.top = r - 1 < bounds.top ? r - 1 : bounds.top;
        bounds.bottom = r + 1 > bounds.bottom ? r + 1 : bounds.bottom;
    }
    return bounds;
}

static bool takes_any_tile(const BnGrid *grid, BnCell cell)
{
    return !bn_grid_fault(grid, (BnTile){cell, BN_WOOD}) ||
           !bn_grid_fault(grid, (BnTile){cell, BN_FLOWER});
}

/* A cell is four characters wide. With `shows_q`, one that can be used shows its q. */
static void draw_row(const BnGrid *grid, Bounds bounds, int r, bool shows_q, ParlorLines *lines)
{
    char line[LINE_BYTES];
    int label = snprintf(line, sizeof line, "  r %3d", r), length = label;
    for (int x = bounds.left + ((bounds.left + r) & 1); x <= bounds.right; x += 2) {
        BnCell cell = bn_cell((x - r) / 2, r);
        int kind = bn_grid_kind_at(grid, cell), width = label + 2 * (x - bounds.left) + 4 - length;
        char *end = line + length;
        size_t room = sizeof line - (size_t)length;
        if (kind >= 0)
            length += snprintf(end, room, "%*c", width, bn_is_bud(cell) ? 'B' : "WL*O"[kind]);
        else if (bn_is_pot(cell))
            length += snprintf(end, room, "%*c", width, '#');
        else if (shows_q && takes_any_tile(grid, cell))
            length += snprintf(end, room, "%*d", width, cell.q);
    }
    if (length > label)
        lines->add(lines, PARLOR_MESSAGE("{0}", PARLOR_TEXT(line)));
}

static void draw_tree(const BnTree *tree, bool shows_q, ParlorLines *lines)
{
    BnGrid grid;
    bn_grid_lay_out(&grid, tree);
    Bounds bounds = bounds_of(tree);
    for (int r = bounds.top; r <= bounds.bottom; r++)
        draw_row(&grid, bounds, r, shows_q, lines);
    if (shows_q)
        lines->add(lines, PARLOR_PLAIN("  B bud, W wood, L leaf, * flower, O fruit, # pot. A "
                                       "number is the q of a free cell."));
}

static ParlorMessage with_counts(const char *form, const uint8_t counts[BN_KINDS], int last)
{
    return PARLOR_MESSAGE(form, PARLOR_NUMBER(counts[BN_WOOD]), PARLOR_NUMBER(counts[BN_LEAF]),
                          PARLOR_NUMBER(counts[BN_FLOWER]), PARLOR_NUMBER(counts[BN_FRUIT]),
                          PARLOR_NUMBER(last));
}

static void tell_score(const BnScore *score, int seat, bool is_open, ParlorLines *lines)
{
    /* An opponent's Parchments lie face down until the end. */
    lines->add(lines, is_open ? PARLOR_PLURAL("{1}: {0} point", "{1}: {0} points",
                                              PARLOR_NUMBER(score->total), PARLOR_PLAYER(seat))
                              : PARLOR_PLURAL("{1}: {0} point without Parchments",
                                              "{1}: {0} points without Parchments",
                                              PARLOR_NUMBER(score->total - score->parchments),
                                              PARLOR_PLAYER(seat)));
    lines->add(lines,
               PARLOR_MESSAGE(
                   is_open ? N_("  Leaves {0}, flowers {1}, fruit {2}, Parchments {3}, goals {4}")
                           : N_("  Leaves {0}, flowers {1}, fruit {2}, Parchments ?, goals {4}"),
                   PARLOR_NUMBER(score->leaves), PARLOR_NUMBER(score->flowers),
                   PARLOR_NUMBER(score->fruit), PARLOR_NUMBER(is_open ? score->parchments : 0),
                   PARLOR_NUMBER(score->goals)));
}

static void tell_player(const BnState *state, int seat, bool is_own, ParlorLines *lines)
{
    const BnPlayer *player = &state->players[seat];
    uint8_t allowance[BN_KINDS + 1];
    bn_cultivate_allowance(player, allowance);
    tell_score(&player->score, seat, is_own || state->phase == BN_PHASE_OVER, lines);
    draw_tree(&player->tree, is_own, lines);
    lines->add(lines,
               with_counts(N_("  Supply: wood {0}, leaf {1}, flower {2}, fruit {3}; limit {4}"),
                           player->supply, player->limit));
    lines->add(
        lines,
        with_counts(N_("  Cultivate allows: wood {0}, leaf {1}, flower {2}, fruit {3}, any {4}"),
                    allowance, allowance[BN_ANY]));
    for (int i = 0; i < player->card_count && is_own; i++) {
        const BnCard *card = bn_card(state, player->cards[i]);
        if (card->type == BN_PARCHMENT)
            lines->add(lines,
                       PARLOR_MESSAGE("  Parchment: {0} for each {1}", PARLOR_NUMBER(card->points),
                                      PARLOR_TERM(bn_subject_words(card->subject))));
    }
}

static void tell_goal(const BnState *state, int seat, BnGoal goal, ParlorLines *lines)
{
    static const char *const subjects[] = {N_("wood"), N_("leaves that touch"), N_("fruit"),
                                           N_("flowers past one side of the pot")};
    static const char *const forms[] = {
        [BN_GOAL_HELD] = N_("  {0} {1}, {2} points: yours"),
        [BN_GOAL_TAKEN] = N_("  {0} {1}, {2} points: held by {3}"),
        [BN_GOAL_RENOUNCED] = N_("  {0} {1}, {2} points: renounced"),
        [BN_GOAL_CLOSED] = N_("  {0} {1}, {2} points: you hold another of this colour"),
        [BN_GOAL_OPEN] = N_("  {0} {1}, {2} points: {5} ({3} of {4})"),
    };
    BnGoalStatus status = bn_goal_status(state, seat, goal);
    BnGoalProgress progress = bn_goal_progress(&state->players[seat].tally, goal);
    ParlorMessage line = PARLOR_MESSAGE(
        forms[status], PARLOR_TEXT(bn_color_names[goal.color]), PARLOR_NUMBER(goal.tier),
        PARLOR_NUMBER(bn_goal_points(goal)), PARLOR_NUMBER(progress.have),
        PARLOR_NUMBER(progress.need),
        PARLOR_TERM(goal.color == BN_BLUE ? bn_goal_text(goal).id : subjects[goal.color]));
    if (status == BN_GOAL_TAKEN)
        line.arguments[3] = (ParlorArgument)PARLOR_PLAYER(bn_goal_holder(state, goal));
    lines->add(lines, line);
}

static void tell_card(const BnCard *card, int position, ParlorLines *lines)
{
    static const char *const forms[BN_CARD_TYPES] = {
        [BN_GROWTH] = N_("  {0}, with {1}: Growth, for one more {2} whenever you cultivate"),
        [BN_HELPER] = N_("  {0}, with {1}: Helper, to place {2} and {3} now"),
        [BN_PARCHMENT] = N_("  {0}, with {1}: Parchment, worth {2} for each {3}"),
        [BN_TOOL] = N_("  {0}, with {1}: Tool, to keep two more tiles"),
    };
    static const char *const masters[] = {N_("  {0}, with {1}: Master, to take {2}"),
                                          N_("  {0}, with {1}: Master, to take {2} and {3}"),
                                          N_("  {0}, with {1}: Master, to take {2}, {3} and {4}")};
    /* The card's own text has the arguments that these need. */
    ParlorMessage text = bn_card_text(card);
    lines->add(
        lines,
        PARLOR_MESSAGE(card->type == BN_MASTER ? masters[card->tile_count - 1] : forms[card->type],
                       PARLOR_NUMBER(position), PARLOR_TERM(bn_position_words(position)),
                       text.arguments[0], text.arguments[1], text.arguments[2]));
}

static void tell_step(const BnState *state, ParlorLines *lines)
{
    const BnProgress *progress = &state->progress;
    if (state->phase == BN_PHASE_PLACE)
        lines->add(
            lines,
            with_counts(N_("Still allowed: wood {0}, leaf {1}, flower {2}, fruit {3}, any {4}"),
                        progress->allowance, progress->allowance[BN_ANY]));
    if (state->phase == BN_PHASE_GOAL)
        lines->add(lines, PARLOR_PLAIN("A goal is met. Renouncing it is final."));
    if (state->phase == BN_PHASE_DISCARD)
        lines->add(lines, PARLOR_PLAIN("The supply is above its limit."));
}

void bn_tell_view(const void *view, int seat, ParlorLines *lines)
{
    const BnState *state = view;
    int viewer = seat == PARLOR_SPECTATOR ? state->turn : seat;
    lines->add(lines, bn_tell_progress(view));
    if (bn_is_solo(state))
        lines->add(lines, PARLOR_MESSAGE("To win: three goals and {0} points.",
                                         PARLOR_NUMBER(state->target)));
    /* The viewer's own tree comes last, nearest to the prompt. */
    for (int i = 1; i <= state->seats; i++) {
        int owner = (viewer + i) % state->seats;
        tell_player(state, owner, owner == seat, lines);
    }
    lines->add(lines, PARLOR_PLAIN("Goals:"));
    for (BnGoalSet goals = bn_goals_in_play(state); goals; goals &= goals - 1)
        tell_goal(state, viewer, bn_first_goal(goals), lines);
    lines->add(lines, PARLOR_PLAIN("Cards:"));
    for (int position = 0; position < BN_POSITIONS; position++)
        if (state->board[position] != BN_NO_CARD)
            tell_card(bn_card(state, state->board[position]), position, lines);
    tell_step(state, lines);
}

ParlorMessage bn_tell_progress(const void *view)
{
    const BnState *state = view;
    if (state->phase == BN_PHASE_OVER)
        return PARLOR_PLAIN("The game is over");
    if (bn_is_last_round(state))
        return PARLOR_PLURAL("Last round · {0} turn left", "Last round · {0} turns left",
                             PARLOR_NUMBER(state->turns_left));
    return PARLOR_PLURAL("{0} card left in the deck", "{0} cards left in the deck",
                         PARLOR_NUMBER(state->deck_count));
}
